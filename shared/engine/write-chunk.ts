// From a chunk's results to its stretch of each result file.
import type { Chunk } from "../io/chunk.ts";
import { lineWriter, refusalLine } from "../io/results/formats.ts";
import type { InputFile, ResultFormat } from "../io/types.ts";
import { flagsOf, type Operation, type Results, type Wanted } from "../operations/operation.ts";
import type { ResultRecord } from "../puzzles/any-kind.ts";
import { listsSquares } from "../puzzles/test-case.ts";
import { puzzlesOf, resultReader } from "./results.ts";
import { tallyAnswers, type Tallies } from "./summary.ts";

/** Records in small batches die young, which spares the garbage collector. */
const BATCH = 512;

/** Those of a chunk's puzzles that come from one file. A refused file has none. */
export interface FileSpan {
  readonly file: InputFile;
  /** The number that the first has within its file, from 1. */
  readonly number: number;
  /** Their places in the chunk, up to and not including `end`. */
  readonly first: number;
  readonly end: number;
}

export interface WrittenChunk {
  /** For each format asked for. */
  readonly texts: Uint8Array[];
  readonly tallies: Tallies;
  /** Each puzzle's kind, by its place in the registry. */
  readonly kinds: Uint8Array;
  /** Each puzzle's bits, if the operation has `flags`. */
  readonly flags?: Uint8Array;
}

/**
 * The files of the `count` puzzles that follow `offset` others. Chunks name no files: the counts in
 * `files` place them. A refused file goes with the puzzle before it, or else with the first chunk.
 */
export function fileSpans(files: readonly InputFile[], offset: number, count: number): FileSpan[] {
  const spans = [];
  // Where the current file starts, counted from the chunk's first puzzle.
  let start = -offset;
  for (const file of files) {
    if (start > count) break;
    const [first, end] = [Math.max(start, 0), Math.min(start + file.puzzles, count)];
    const isHere = file.refused ? start > 0 || offset === 0 : first < end;
    if (isHere) spans.push({ file, number: first - start + 1, first, end });
    start += file.puzzles;
  }
  return spans;
}

/** What the result files of these formats show. */
export function wantedFor(
  operation: Operation,
  formats: readonly ResultFormat[],
  files: readonly InputFile[],
): Wanted {
  const isBare = (file: InputFile): boolean =>
    formats.every((format) => showsBareAnswers(operation, format, file));
  return files.every(isBare) ? "answers" : "routes";
}

export async function writeChunk(
  operation: Operation,
  chunk: Chunk,
  results: Results,
  {
    formats,
    spans,
  }: { readonly formats: readonly ResultFormat[]; readonly spans: readonly FileSpan[] },
): Promise<WrittenChunk> {
  const puzzles = puzzlesOf(operation, chunk, results);
  const resultAt = resultReader(results);
  const kinds = new Uint8Array(chunk.count);
  for (let place = 0; place < chunk.count; place++) kinds[place] = puzzles.tag(place);
  const flags = operation.flags && new Uint8Array(chunk.count);
  const tallies = tallyAnswers(results.answers, kinds);
  const writers = await Promise.all(formats.map((format) => lineWriter(format, operation)));
  const texts = formats.map((): Uint8Array[] => []);

  for (const { file, number, first, end } of spans) {
    if (file.refused)
      formats.forEach((format, at) => texts[at].push(Buffer.from(refusalLine(format, file))));
    const needsRecords = wantedFor(operation, formats, [file]) === "routes";
    for (let from = first; from < end; from += BATCH) {
      const to = Math.min(from + BATCH, end);
      const records: ResultRecord[] = [];
      for (let place = from; needsRecords && place < to; place++) {
        const record = operation.record(
          file.name,
          number + place - first,
          puzzles,
          place,
          resultAt(place),
        );
        const { totals, fingerprints } = tallies[record.kind];
        if (operation.fingerprint) fingerprints.push(operation.fingerprint(record));
        operation.count?.(
          record,
          (label, amount = 1) => (totals[label] = (totals[label] ?? 0) + amount),
        );
        if (flags) flags[place] = flagsOf(operation, record);
        records.push(record);
      }
      formats.forEach((format, at) => {
        const text = showsBareAnswers(operation, format, file)
          ? answerLines(results.answers.subarray(from, to))
          : Buffer.from(writers[at](records, file));
        texts[at].push(text);
      });
    }
  }
  return { texts: texts.map((parts) => Buffer.concat(parts)), tallies, kinds, flags };
}

/** Whether a file's lines are its answers alone, so that they need no records. */
function showsBareAnswers(
  operation: Operation,
  format: ResultFormat,
  { form }: InputFile,
): boolean {
  return (
    !!operation.showsOnlyAnswers && (format === "txt" || format === "zip") && !listsSquares(form)
  );
}

function answerLines(answers: Float64Array): Uint8Array {
  return Buffer.from(`${answers.join("\n")}\n`, "latin1");
}
