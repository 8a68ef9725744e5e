// The scheduler with no store: a small input runs on the calling thread, a large one on every core.
import { availableParallelism } from "node:os";
import { pMapIterable } from "p-map";
import type { Piscina } from "piscina";
import type { ChunkSizes, CutChunk } from "../shared/engine/chunker.ts";
import { Merge } from "../shared/engine/merge.ts";
import {
  firstTasks,
  LEAST_TASK_WORK,
  rangesNeeded,
  shardsNeeded,
} from "../shared/engine/shards.ts";
import type { Chunk } from "../shared/io/chunk.ts";
import { InputError } from "../shared/io/diagnostics.ts";
import { sum } from "../shared/sums.ts";
import { LIMITS, MIB } from "../shared/limits.ts";
import type { Operation, Wanted } from "../shared/operations/operation.ts";
import { answerCall, type Call, type Reply, type Target, type Written } from "./chunk-calls.ts";

/** A call costs far less than a job's task, so chunks are small, which keeps every core busy. */
export const CHUNK_SIZES: ChunkSizes = { ...LIMITS, work: 150e6, chunkBytes: MIB };
/** About twice what starting the threads takes, as a `Meter` would count it. */
const WORTH_THREADS = 200e6;

export interface Batch<T extends Target> {
  readonly operation: Operation;
  readonly wanted: Wanted;
  /** Each is named by a function that gives it. */
  readonly chunks: readonly CutChunk<() => Chunk>[];
  /** For the chunk of `count` puzzles that `offset` others precede. */
  targetOf(offset: number, count: number): T;
  onProgress?(tasksDone: number, tasks: number): void;
}

/** Which thread runs a call never changes its reply, so the cores have no say in the results. */
export class InProcess {
  private readonly cores = availableParallelism();
  private pool: Promise<Piscina> | undefined;
  private spent = 0;

  /** For a caller who expects much work, so that the threads start while it reads. */
  startThreads(): void {
    if (this.cores === 1) return;
    this.pool ??= import("./pool.ts").then(({ startPool }) =>
      startPool({ concurrentTasksPerWorker: 2 }),
    );
  }

  /** Yields what each chunk's target asks for, in order. */
  async *run<T extends Target>(batch: Batch<T>): AsyncGenerator<Written<T>> {
    const { operation, wanted, chunks } = batch;
    const work = sum(chunks, (chunk) => chunk.work);
    let [offset, done, total] = [0, 0, 0];
    const planned = chunks.map((cut) => {
      const shards = shardsNeeded(cut, work, LEAST_TASK_WORK.thread, LIMITS.taskWork);
      const first = firstTasks(cut.puzzles, shards, rangesNeeded(cut, shards, CHUNK_SIZES.work));
      [offset, total] = [offset + cut.puzzles, total + first.length];
      return { ...cut, offset: offset - cut.puzzles, first };
    });
    if (work > WORTH_THREADS && total > 1) this.startThreads();

    const runChunk = async ({
      name: load,
      offset,
      puzzles,
      first,
    }: (typeof planned)[number]): Promise<Reply> => {
      const call = {
        operation: operation.name,
        wanted,
        chunk: load(),
        target: batch.targetOf(offset, puzzles),
      };
      const merge = new Merge(operation, puzzles);
      for (let tasks = first; tasks.length > 0;) {
        const replies = await Promise.all(
          tasks.map(async (next) => {
            const reply = await this.call({ ...call, next });
            batch.onProgress?.(++done, (total += reply.outcome?.rest.length ?? 0));
            return reply;
          }),
        );
        if (replies[0].written) return replies[0];
        replies.forEach(({ outcome }, at) => merge.add(tasks[at], outcome!.results));
        tasks = replies.flatMap(({ outcome }) => outcome!.rest);
      }
      return this.call({ ...call, next: merge.end()! });
    };
    // On the calling thread one chunk goes at a time, so that a long one can still start the others.
    while (planned.length > 0 && !this.pool)
      yield (await runChunk(planned.shift()!)).written as Written<T>;
    for await (const { written } of pMapIterable(planned, runChunk, {
      concurrency: 3 * this.cores,
    })) {
      yield written as Written<T>;
    }
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async call(call: Call): Promise<Reply> {
    if (this.spent > WORTH_THREADS) this.startThreads();
    const reply = this.pool
      ? ((await (await this.pool).run(call, { name: "answerCall" })) as Reply)
      : await answerCall(call);
    if (reply.errors) throw new InputError(reply.errors);
    this.spent += reply.spent;
    return reply;
  }
}
