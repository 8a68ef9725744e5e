// Where a job's rounds stand. No counter is kept: progress is read off which marks and parts exist.
import pMap from "p-map";
import { firstTasks } from "../engine/shards.ts";
import { KEY_PATTERNS, keys, matching, runPrefix, type RoundRef, type RunRef } from "./keys.ts";
import { envelope, partMessage, type AttemptRef, type Message } from "./messages.ts";
import type { ChunkTask, Plan, PlannedChunk, Progress } from "./model.ts";
import { DamagedError, damageReport, getDocument, orDamage } from "./objects.ts";
import type { ObjectStore } from "./ports.ts";
import { taskCounts } from "./states.ts";

export interface GroupState {
  /** How many tasks each of its rounds has. All but the last are full. */
  readonly sizes: number[];
  isMerged: boolean;
}

/** The progress of a job that has no plan yet. */
export const NO_PROGRESS: Progress = {
  puzzles: { total: 0 },
  files: { total: 0, refused: 0 },
  tasks: taskCounts([]),
  errors: [],
  errorCount: 0,
  warnings: [],
  warningCount: 0,
};

/** A group's first tasks. Their order is part of the stored format: it names the parts. */
export function firstRound(chunks: readonly PlannedChunk[]): ChunkTask[] {
  return chunks.flatMap(({ name, offset, puzzles, shards, ranges }) =>
    firstTasks(puzzles, shards, ranges).map((task) => ({ chunk: name, offset, ...task })),
  );
}

/** The numbers of a round's tasks that have their part, from `first` on. */
export async function storedParts(
  store: ObjectStore,
  ref: RoundRef,
  first = 0,
): Promise<Set<number>> {
  const after = first > 0 ? keys.part(ref, first - 1) : undefined;
  const listed = await store.list(keys.parts(ref), { after });
  return new Set(matching(KEY_PATTERNS.part, listed).map(([, , , task]) => Number(task)));
}

/** A message for each task of a round that has no part yet, or else one to say that it is full. */
export async function messagesFor(
  store: ObjectStore,
  { operation, wanted }: Plan,
  ref: AttemptRef & RoundRef,
  tasks: readonly ChunkTask[],
): Promise<Message[]> {
  const { group, round } = ref;
  const stored = await storedParts(store, ref);
  const common = { ...envelope("task" as const, ref), operation, wanted, group, round };
  const missing = tasks
    .map((fields, task) => ({ ...common, task, tasks: tasks.length, ...fields }))
    .filter(({ task }) => !stored.has(task));
  return missing.length > 0 ? missing : [partMessage({ ...ref, task: undefined })];
}

export async function readGroups(
  store: ObjectStore,
  ref: RunRef,
  plan: Plan,
): Promise<GroupState[]> {
  const groups = plan.groups.map((chunks) => ({
    sizes: [firstRound(chunks).length],
    isMerged: false,
  }));
  const marks = matching(KEY_PATTERNS.mark, await store.list(keys.marks(ref)));
  for (const [, group, round, tasks] of marks) {
    const state = groups.at(Number(group));
    if (state && round === undefined) state.isMerged = true;
    else if (state && Number(round) === state.sizes.length) state.sizes.push(Number(tasks));
  }
  return groups;
}

/** Damage to the plan shows among the errors, so that the job can still be polled and ended. */
export async function readProgress(store: ObjectStore, ref: RunRef): Promise<Progress> {
  const plan = await orDamage(getDocument<Plan>(store, keys.plan(ref)));
  if (plan instanceof DamagedError) {
    return { ...NO_PROGRESS, errors: [damageReport(ref.jobId, plan.message)], errorCount: 1 };
  }
  return plan ? progressOf(store, ref, plan, await readGroups(store, ref, plan)) : NO_PROGRESS;
}

export async function progressOf(
  store: ObjectStore,
  ref: RunRef,
  plan: Plan,
  groups: readonly GroupState[],
): Promise<Progress> {
  const stored = await partsUnderWay(store, ref, groups);
  const finished = groups.map(({ sizes, isMerged }, group) =>
    sizes.map((length, round) => {
      const isFull = isMerged || round < sizes.length - 1;
      const isStored = (task: number): boolean =>
        stored.has(keys.part({ ...ref, group, round }, task));
      return Array.from({ length }, (_, task) => isFull || isStored(task));
    }),
  );
  // The planned tasks come first, so that they keep their places as rounds are added.
  const planned = finished.flatMap(([first]) => first);
  const tasks = taskCounts([...planned, ...finished.flatMap(([, ...later]) => later.flat())]);
  const { puzzles, files, errors, errorCount, warnings, warningCount, shards } = plan;
  return { puzzles, files, tasks, errors, errorCount, warnings, warningCount, shards };
}

/** Groups finish roughly in order, so those after the last that has a mark share one listing. */
async function partsUnderWay(
  store: ObjectStore,
  ref: RunRef,
  groups: readonly GroupState[],
): Promise<Set<string>> {
  const marked = 1 + groups.findLastIndex(({ isMerged, sizes }) => isMerged || sizes.length > 1);
  const listings = groups.flatMap(({ sizes, isMerged }, group) => {
    if (isMerged || group > marked) return [];
    return group === marked
      ? { prefix: runPrefix("parts", ref), after: keys.groupParts(ref, group) }
      : { prefix: keys.parts({ ...ref, group, round: sizes.length - 1 }) };
  });
  const listed = await pMap(listings, ({ prefix, after }) => store.list(prefix, { after }), {
    concurrency: 32,
  });
  return new Set(listed.flat());
}
