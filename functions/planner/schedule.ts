// From chunks to tasks and groups. Nothing here knows how many workers there are, so the same
// input and options always give the same plan.
import type { CutChunk, Load } from "../../shared/engine/chunker.ts";
import {
  LEAST_TASK_WORK,
  PLANNED_SHARE,
  rangesNeeded,
  shardsNeeded,
} from "../../shared/engine/shards.ts";
import { InputError } from "../../shared/io/diagnostics.ts";
import type { InputFile } from "../../shared/io/types.ts";
import type { Plan, PlannedChunk } from "../../shared/jobs/model.ts";
import { checkRouteBytes } from "../../shared/jobs/job-limits.ts";
import { DEFAULT_SHARDS } from "../../shared/jobs/states.ts";
import { sum } from "../../shared/sums.ts";
import type { Limits } from "../../shared/limits.ts";
import { counted, formatBytes, formatCount, formatWork } from "../../shared/wording.ts";

/** Shards repeat some of each other's work, so only a job this small gets several by default. */
const SMALL_JOB_PUZZLES = 4_096;
/** About what a record takes in `jsonl`, beside its names and its route. */
const RECORD_BYTES = 150;
/** A long route of a die has about this many moves for each step of the straight way. */
const DETOUR = 2;

type Sharded = Readonly<Load> & { readonly shards: number };

/** Throws `InputError` for a job that is past a limit, before any of it is solved. */
export function schedule(
  chunks: readonly CutChunk<string>[],
  files: readonly InputFile[],
  asked: number | undefined,
  limits: Limits,
): Pick<Plan, "shards" | "work" | "groups"> {
  const least = sum(chunks, ({ puzzles }) => puzzles) <= SMALL_JOB_PUZZLES ? DEFAULT_SHARDS : 1;
  const work = sum(chunks, (chunk) => chunk.work);
  const sharded = chunks.map((chunk) => {
    const needed = shardsNeeded(chunk, work, LEAST_TASK_WORK.job, limits.taskWork);
    const shards = asked ?? Math.max(least, needed);
    return { ...chunk, shards: Math.min(shards, chunk.mostShards) };
  });
  checkSize(sharded, asked, limits);
  // In a huge job, ranges grow to stay within the limit on tasks. Further rounds cut them down.
  const spareTasks = limits.tasks - sum(sharded, ({ shards }) => shards);
  const rangeWork = Math.max(PLANNED_SHARE * limits.taskWork, work / spareTasks);

  const nameBytes = Math.max(0, ...files.map(({ name }) => Buffer.byteLength(name)));
  const groups: PlannedChunk[][] = [];
  let [offset, bytes, tasks] = [0, Infinity, 0];
  for (const chunk of sharded) {
    const { name, puzzles, shards, extraBytes, fewestMoves } = chunk;
    const ranges = rangesNeeded(chunk, shards, rangeWork);
    if (bytes >= limits.groupBytes || tasks >= limits.groupTasks) {
      groups.push([]);
      bytes = tasks = 0;
    }
    groups[groups.length - 1].push({
      name,
      offset,
      puzzles,
      shards,
      ...(ranges > 1 && { ranges }),
    });
    offset += puzzles;
    tasks += shards * ranges;
    bytes += puzzles * (RECORD_BYTES + nameBytes) + extraBytes + DETOUR * fewestMoves;
  }
  return { shards: asked ?? Math.max(1, ...sharded.map(({ shards }) => shards)), work, groups };
}

function checkSize(chunks: readonly Sharded[], asked: number | undefined, limits: Limits): void {
  const cut = chunks.filter(({ shards }) => shards > 1);
  const split = "make several smaller jobs";
  // Fewer shards can help only if the user chose their number.
  const remedy = asked && cut.length > 0 ? `use fewer shards, or ${split}` : split;
  if (sum(cut, ({ shardable, shards }) => shardable * shards) > limits.shardedPuzzles) {
    const [{ shards }] = cut;
    const most = formatCount(Math.floor(limits.shardedPuzzles / shards));
    const message = `puzzles × shards is past the limit of ${formatCount(limits.shardedPuzzles)}: ${shards} shards allow ${most} puzzles; ${remedy}`;
    throw new InputError([{ code: "too_many_shards", message }]);
  }
  const work = sum(chunks, (chunk) => chunk.work);
  const puzzles = sum(chunks, (chunk) => chunk.puzzles);
  const estimate = `about ${formatWork(work)} of work in its first ${counted(puzzles, "puzzle")}`;
  if (work > limits.jobWork) {
    const message = `the job is past the limit of ${formatWork(limits.jobWork)} of work, with ${estimate}; ${split}, or have the limit raised`;
    throw new InputError([{ code: "too_much_work", message }]);
  }
  if (sum(chunks, ({ shards }) => shards) > limits.tasks) {
    const message = `the job is past the limit of ${formatCount(limits.tasks)} tasks, with ${estimate}; ${remedy}`;
    throw new InputError([{ code: "too_many_tasks", message }]);
  }
  if (sum(chunks, ({ extraBytes }) => extraBytes) > limits.extraBytes) {
    const message = `the results would be past the limit of ${formatBytes(limits.extraBytes)}, beside their routes; ${split}`;
    throw new InputError([{ code: "results_too_large", message }]);
  }
  const leastRouteBytes = sum(chunks, ({ fewestMoves }) => fewestMoves);
  checkRouteBytes(leastRouteBytes, limits);
}
