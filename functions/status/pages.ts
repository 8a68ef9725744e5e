// What a job's pages are made from, in any stored format.
import { pMapIterable } from "p-map";
import { puzzlesOf, resultReader } from "../../shared/engine/results.ts";
import type { Chunk } from "../../shared/io/chunk.ts";
import type { InputFile } from "../../shared/io/types.ts";
import type { AnswerIndex } from "../../shared/jobs/frames.ts";
import { requireObject } from "../../shared/jobs/objects.ts";
import type { ObjectStore } from "../../shared/jobs/ports.ts";
import type { Result, Results } from "../../shared/operations/operation.ts";
import { operationOf } from "../../shared/operations/registry.ts";
import type { Puzzles } from "../../shared/puzzles/packed.ts";
import { sum } from "../../shared/sums.ts";

const CHUNKS_READ_AT_ONCE = 12;

export interface Pages {
  readonly operation?: string;
  readonly files: readonly InputFile[];
  readonly chunks: readonly StoredChunk[];
  /** In order, and together of all the puzzles. Kinds may be left out unless asked for. */
  readonly indexes: (withKinds: boolean) => Promise<AnswerIndex[]>;
  /** Takes the objects at a chunk's two keys. */
  readonly decode: (at: StoredChunk, objects: Uint8Array[], operation?: string) => [Chunk, Results];
}

export interface StoredChunk {
  /** How many of the job's puzzles come before it. */
  readonly offset: number;
  readonly puzzles: number;
  readonly chunkKey: string;
  readonly minimaKey: string;
}

export interface OpenChunk {
  readonly puzzles: Puzzles;
  readonly resultAt: (place: number) => Result;
  /** Of its stored objects. */
  readonly bytes: number;
}

/** Chunks are fetched ahead, but one is decoded only when it is asked for. */
export async function* openChunks(
  store: ObjectStore,
  pages: Pages,
  chunks: Iterable<StoredChunk>,
): AsyncGenerator<OpenChunk> {
  const fetched = pMapIterable(
    chunks,
    async (stored) => {
      const keys = [stored.chunkKey, stored.minimaKey];
      return { stored, objects: await Promise.all(keys.map((key) => requireObject(store, key))) };
    },
    { concurrency: CHUNKS_READ_AT_ONCE },
  );
  for await (const { stored, objects } of fetched) {
    const [chunk, results] = pages.decode(stored, objects, pages.operation);
    yield {
      puzzles: puzzlesOf(operationOf(pages.operation), chunk, results),
      resultAt: resultReader(results),
      bytes: sum(objects, ({ length }) => length),
    };
  }
}
