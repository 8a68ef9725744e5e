// The results of ended jobs in the stored formats 1 and 2. Both have the same chunks and minima.
// Format 1 kept them under other keys, with no checksums and no index.
import pMap from "p-map";
import { ResultList } from "../../shared/engine/results.ts";
import type { Chunk } from "../../shared/io/chunk.ts";
import {
  decodeChunk,
  decodeFrame,
  decodePart,
  type AnswerIndex,
} from "../../shared/jobs/frames.ts";
import { padded, prefixOf } from "../../shared/jobs/keys.ts";
import type { FileList } from "../../shared/jobs/model.ts";
import {
  DamagedError,
  MissingObjectError,
  requireDocument,
  requireObject,
} from "../../shared/jobs/objects.ts";
import type { ObjectStore, Piece } from "../../shared/jobs/ports.ts";
import type { Result } from "../../shared/operations/operation.ts";
import { KIND_NAMES, type Entry } from "../../shared/puzzles/any-kind.ts";
import { entriesOf } from "../../shared/puzzles/packed.ts";
import { sum } from "../../shared/sums.ts";
import type { Pages, StoredChunk } from "./pages.ts";

const [LINE_FEED, HASH, MINUS, ZERO, NINE] = Buffer.from("\n#-09");

interface Format1Plan {
  readonly run: string;
  /** `counts` are by kind. */
  readonly chunks: readonly { chunk: number; counts: Record<string, number> }[];
}

type JsonResult = Result & { readonly lengths?: object; readonly drawn?: Entry };

export async function format1File(store: ObjectStore, id: string, format: string): Promise<Piece> {
  const key = `${prefixOf("oldResults", id)}results.${format}`;
  const size = await store.size(key);
  if (size === undefined) throw new MissingObjectError(key);
  return { key, size };
}

export async function format1Pages(store: ObjectStore, jobId: string): Promise<Pages> {
  const plan = await requireDocument<Format1Plan>(store, `${prefixOf("oldPlans", jobId)}plan.json`);
  const run = `${prefixOf("oldChunks", jobId)}${plan.run}/`;
  const { files } = await requireDocument<FileList>(store, `${run}files.json`);
  let total = 0;
  const chunks = plan.chunks.map(({ chunk, counts }) => {
    const [offset, puzzles] = [total, sum(Object.values(counts), (count) => count)];
    total += puzzles;
    const minimaKey = `${prefixOf("oldResults", jobId)}minima/${padded(chunk)}.bin`;
    return { offset, puzzles, counts, chunkKey: `${run}${padded(chunk)}.bin`, minimaKey };
  });

  /** Only a chunk of several kinds has to be read. */
  async function kindsOf(chunk: (typeof chunks)[number]): Promise<Uint8Array> {
    const only = KIND_NAMES.findIndex((kind) => chunk.counts[kind] === chunk.puzzles);
    if (only >= 0) return new Uint8Array(chunk.puzzles).fill(only);
    const entries = entriesOf(decodeOldChunk(chunk, await requireObject(store, chunk.chunkKey)));
    return Uint8Array.from(entries, ({ kind }) => KIND_NAMES.indexOf(kind));
  }

  /** From the `txt` results, which are far smaller than the minima with their routes. */
  async function indexes(withKinds: boolean): Promise<AnswerIndex[]> {
    const { key } = await format1File(store, jobId, "txt");
    const answers = answersIn(await requireObject(store, key), total);
    if (!answers) throw new DamagedError(key, "does not have one answer for each puzzle");
    const kinds = await pMap(withKinds ? chunks : [], kindsOf, { concurrency: 32 });
    return [{ answers, kinds: Buffer.concat(kinds) }];
  }
  return { files, chunks, indexes, decode: decodeOld };
}

/** Each line starts with its answer, or with `#` for a refused file. */
function answersIn(txt: Uint8Array, count: number): Float64Array | undefined {
  const answers = new Float64Array(count);
  let found = 0;
  for (let at = 0; at < txt.length; at++) {
    if ((at > 0 && txt[at - 1] !== LINE_FEED) || txt[at] === HASH) continue;
    let answer = txt[at] === MINUS ? -1 : 0;
    for (; txt[at] >= ZERO && txt[at] <= NINE; at++) answer = 10 * answer + txt[at] - ZERO;
    answers[found++] = answer;
  }
  return found === count ? answers : undefined;
}

/** Its header had no count, and listed its notes as pairs. A grading's was the list of attempts. */
function decodeOldChunk({ chunkKey, puzzles }: StoredChunk, bytes: Uint8Array): Chunk {
  const chunk = decodeChunk(chunkKey, bytes);
  const pairs = (chunk.notes ?? []) as unknown as [number, unknown][];
  const notes = Object.fromEntries(
    pairs.map(([place, note]) => [
      place,
      JSON.stringify(Array.isArray(note) ? { attempts: note } : note),
    ]),
  );
  return { ...chunk, count: puzzles, notes };
}

/**
 * The minima of a census and of a generated set were JSON. Some of a set's puzzles were only
 * placeholders in the chunk, and the real ones are in the minima as `drawn`.
 */
export const decodeOld: Pages["decode"] = (stored, [words, minima], operation) => {
  const { minimaKey, offset } = stored;
  const chunk = decodeOldChunk(stored, words);
  if (operation !== "census" && operation !== "generate")
    return [chunk, decodePart(minimaKey, minima)];
  const json = new TextDecoder().decode(decodeFrame(minimaKey, minima).body);
  const found = JSON.parse(json) as JsonResult[];
  const results = new ResultList(chunk.count, true);
  entriesOf(chunk).forEach((entry, place) => {
    const { answer, route, lengths, drawn = entry } = found[place];
    if (operation === "census") return results.add({ answer, route, extra: lengths });
    const note = entry.note as { seed: number };
    const id = `${entry.kind}-${note.seed}-${offset + place + 1}`;
    results.add({ answer, route, extra: { ...drawn, id, note } });
  });
  return [chunk, results.end()];
};
