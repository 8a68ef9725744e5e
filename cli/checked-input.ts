import { deserialize, serialize } from "node:v8";
import { CHUNK_SIZES } from "../local/in-process.ts";
import { Chunker, type CutChunk } from "../shared/engine/chunker.ts";
import { cutInput } from "../shared/engine/input.ts";
import { fileSpans } from "../shared/engine/write-chunk.ts";
import { NO_PUZZLES, type Chunk } from "../shared/io/chunk.ts";
import type { Diagnostic } from "../shared/io/diagnostics.ts";
import type { InputFile, ReadOptions, Source } from "../shared/io/types.ts";
import { sum } from "../shared/sums.ts";
import { MIB } from "../shared/limits.ts";
import type { Operation } from "../shared/operations/operation.ts";
import { SOLVE } from "../shared/operations/solve.ts";
import { entriesOf } from "../shared/puzzles/packed.ts";
import type { Entry } from "../shared/puzzles/any-kind.ts";
import { printDiagnostics } from "./failure.ts";
import { Spool } from "./spool.ts";

export interface Batch {
  readonly file: InputFile;
  /** The number of the first entry within its file, from 1. */
  readonly firstNumber: number;
  readonly entries: readonly Entry[];
}

export interface CheckedInput {
  /** Every file that was read, whether accepted or refused. */
  readonly files: readonly InputFile[];
  /** Why each refused file was refused. */
  readonly refusals: ReadonlyMap<InputFile, readonly Diagnostic[]>;
  /** The accepted files' puzzles. */
  readonly chunks: readonly CutChunk<() => Chunk>[];
  /** The same as objects, in order. A refused file comes as one empty batch. */
  batches(): Generator<Batch>;
}

/** A million mazes fit. */
const MEMORY_BYTES = 32 * MIB;
/** What an id or a note takes beside its text. */
const LABEL_BYTES = 32;

/**
 * Reads the input through and prints its errors and warnings. A file is refused whole, so nothing
 * may be solved before its end. Its chunks wait until then.
 */
export async function checkInput(
  sources: readonly Source[],
  options: ReadOptions,
  operation: Operation = SOLVE,
): Promise<CheckedInput> {
  const chunker = new Chunker(operation, CHUNK_SIZES, chunkKeeper());
  const files: InputFile[] = [];
  const refusals = new Map<InputFile, readonly Diagnostic[]>();
  for await (const { file, errors, warnings } of cutInput(operation, sources, chunker, options)) {
    printDiagnostics(errors, warnings);
    if (file) files.push(file);
    if (file?.refused) refusals.set(file, errors);
  }

  const chunks = chunker.closed;
  function* batches(): Generator<Batch> {
    let offset = 0;
    for (const { name: load } of chunks.length > 0 ? chunks : [{ name: () => NO_PUZZLES }]) {
      const entries = entriesOf(load());
      for (const { file, number, first, end } of fileSpans(files, offset, entries.length)) {
        yield { file, firstNumber: number, entries: entries.slice(first, end) };
      }
      offset += entries.length;
    }
  }
  return { files, refusals, chunks, batches };
}

/** Keeps chunks in memory while they are few. For each it returns the function that gives it back. */
function chunkKeeper(): (chunk: Chunk) => () => Chunk {
  const spool = new Spool();
  const readBack = (start: number, end: number) => (): Chunk =>
    deserialize(spool.read(start, end)) as Chunk;
  let held = 0;
  return (chunk) => {
    const labels = [chunk.ids, chunk.notes, chunk.commons?.texts ?? []].flatMap((texts) =>
      Object.values(texts),
    );
    held += chunk.words.byteLength + sum(labels, (text) => LABEL_BYTES + text.length);
    if (held <= MEMORY_BYTES) return () => chunk;
    const start = spool.size;
    spool.append(serialize(chunk));
    return readBack(start, spool.size);
  };
}
