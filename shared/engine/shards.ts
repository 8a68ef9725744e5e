import { WHOLE } from "../puzzles/meter.ts";
import type { Load } from "./chunker.ts";
import { shardsOf, type Task } from "./run-task.ts";

/** A task is planned to spend this share of its budget, so that most need no further round. */
export const PLANNED_SHARE = 0.4;

/**
 * A few heavy puzzles are cut into about this many tasks, to keep every worker busy. But a puzzle's
 * shard has to be worth the work that every shard repeats.
 */
const SPREAD = { tasks: 256, leastShardWork: 5e6 };

/** A task has to be worth sending. In a job it costs six requests, which on AWS take 0.2 to 0.7 s. */
export const LEAST_TASK_WORK = { thread: 25e6, job: 250e6 };

/** The shards that a chunk needs to spread a job of `jobWork`, in tasks from `least` to `budget`. */
export function shardsNeeded(
  load: Readonly<Load>,
  jobWork: number,
  least: number,
  budget: number,
): number {
  const { work, shardable, mostShards } = load;
  const taskWork = Math.max(jobWork / SPREAD.tasks, least);
  const spread = work / Math.max(taskWork, shardable * SPREAD.leastShardWork);
  return Math.min(
    2 ** Math.ceil(Math.log2(Math.max(1, spread, work / (PLANNED_SHARE * budget)))),
    mostShards,
  );
}

/** Into how many ranges of puzzles each shard is cut. Only a chunk that shares a common has several. */
export function rangesNeeded(
  { work, puzzles }: Readonly<Load>,
  shards: number,
  taskWork: number,
): number {
  return Math.min(Math.max(Math.ceil(work / shards / taskWork), 1), puzzles);
}

export function firstTasks(puzzles: number, shards: number, ranges = 1): Task[] {
  const startOf = (range: number): number => Math.floor((range * puzzles) / ranges);
  return Array.from({ length: ranges }, (_, range) => {
    const [first, end] = [startOf(range), startOf(range + 1)];
    return shardsOf({ first, count: end - first, shard: WHOLE }, shards);
  }).flat();
}
