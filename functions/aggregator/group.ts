import { pMapIterable } from "p-map";
import { Merge } from "../../shared/engine/merge.ts";
import { fileSpans, writeChunk } from "../../shared/engine/write-chunk.ts";
import type { Chunk } from "../../shared/io/chunk.ts";
import { InputError } from "../../shared/io/diagnostics.ts";
import { hasUnicode, opening } from "../../shared/io/results/formats.ts";
import {
  createFrame,
  decodeChunk,
  decodePart,
  indexFrame,
  partFrame,
  type Part,
} from "../../shared/jobs/frames.ts";
import { keys, type RoundRef } from "../../shared/jobs/keys.ts";
import type {
  FileList,
  MergedGroup,
  Plan,
  PlannedChunk,
  TaskList,
} from "../../shared/jobs/model.ts";
import {
  createDocument,
  DamagedError,
  requireDocument,
  requireObject,
  sealOf,
} from "../../shared/jobs/objects.ts";
import type { ObjectStore, Services } from "../../shared/jobs/ports.ts";
import { firstRound } from "../../shared/jobs/rounds.ts";
import { writingBehind } from "../../shared/jobs/step.ts";
import { operationOf } from "../../shared/operations/registry.ts";
import { sum } from "../../shared/sums.ts";

/** Enough to hide S3's latency behind the merging, with some tens of megabytes in hand. */
const READ_AHEAD = { chunks: 4, parts: 16 };

/** Merges a group, stores its piece of each result file and what its pages need, and marks it. */
export async function writeGroup(
  { store, scratch }: Services,
  ref: RoundRef,
  plan: Plan,
  roundSizes: readonly number[],
): Promise<void> {
  const { formats } = plan;
  const operation = operationOf(plan.operation);
  const { files } = await requireDocument<FileList>(store, keys.files(ref));
  const texts = formats.map((format): Uint8Array[] => [
    Buffer.from(ref.group === 0 ? opening(format, operation, hasUnicode(files)) : ""),
  ]);

  const mark = await writingBehind(async (addWrite): Promise<MergedGroup> => {
    const tallies = [];
    const count = sum(plan.groups[ref.group], ({ puzzles }) => puzzles);
    const index = {
      answers: new Float64Array(count),
      kinds: new Uint8Array(count),
      flags: operation.flags && new Uint8Array(count),
    };
    let [place, routeBytes, computeMs] = [0, 0, 0];
    for await (const { offset, chunk, merged } of mergeChunks(store, ref, plan, roundSizes)) {
      if (!scratch) await addWrite(createFrame(store, keys.minima(ref, offset), partFrame(merged)));
      const spans = fileSpans(files, offset, chunk.count);
      const written = await writeChunk(operation, chunk, merged, { formats, spans });
      written.texts.forEach((text, at) => texts[at].push(text));
      tallies.push(written.tallies);
      index.answers.set(merged.answers, place);
      index.kinds.set(written.kinds, place);
      index.flags?.set(written.flags!, place);
      place += chunk.count;
      routeBytes += Math.max(merged.routes.length - chunk.count, 0);
      computeMs += merged.computeMs;
    }
    if (!scratch) await addWrite(createFrame(store, keys.index(ref, ref.group), indexFrame(index)));
    const pieces: MergedGroup["pieces"] = {};
    for (const [at, format] of formats.entries()) {
      const piece = Buffer.concat(texts[at].splice(0));
      pieces[format] = sealOf(piece);
      await addWrite(store.create(keys.piece(ref, ref.group, format), piece));
    }
    return { pieces, tallies, routeBytes, computeMs };
  });
  await createDocument(store, keys.merged(ref, ref.group), mark);
}

/** Each chunk of a group, in input order, with its results over all shards and rounds. */
async function* mergeChunks(
  store: ObjectStore,
  ref: RoundRef,
  plan: Plan,
  roundSizes: readonly number[],
): AsyncGenerator<{ offset: number; chunk: Chunk; merged: Part }> {
  const chunks = plan.groups[ref.group];
  const rounds = await Promise.all(
    roundSizes.map(async (size, round) => {
      const list =
        round > 0 && (await requireDocument<TaskList>(store, keys.round({ ...ref, round }, size)));
      const tasks = list ? list.tasks : firstRound(chunks);
      return tasks.map((task, at) => ({ ...task, key: keys.part({ ...ref, round }, at) }));
    }),
  );

  async function mergeParts({ name, offset, puzzles }: PlannedChunk): Promise<Part> {
    const parts = pMapIterable(
      rounds.flat().filter((task) => task.offset === offset),
      async (task) => ({ task, part: decodePart(task.key, await requireObject(store, task.key)) }),
      { concurrency: READ_AHEAD.parts },
    );
    const merge = new Merge(operationOf(plan.operation), puzzles);
    let computeMs = 0;
    for await (const { task, part } of parts) {
      if (part.errors) throw new InputError(part.errors);
      merge.add(task, part);
      computeMs += part.computeMs;
    }
    const results = merge.end();
    // A failed job is better than a result that lacks a shard, or has one twice.
    if (!results) throw new DamagedError(keys.chunk(ref, name), "has parts that do not add up");
    return { ...results, computeMs };
  }

  yield* pMapIterable(
    chunks,
    async (planned) => {
      const key = keys.chunk(ref, planned.name);
      const [bytes, merged] = await Promise.all([requireObject(store, key), mergeParts(planned)]);
      return { offset: planned.offset, chunk: decodeChunk(key, bytes), merged };
    },
    { concurrency: READ_AHEAD.chunks },
  );
}
