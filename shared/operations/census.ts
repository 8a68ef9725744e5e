import { kindOf, perKind, type ResultRecord } from "../puzzles/any-kind.ts";
import type { Census, Lengths } from "../puzzles/kind.ts";
import { sum } from "../sums.ts";
import type { Operation } from "./operation.ts";
import { SOLVE, solved, solvedRecord } from "./solve.ts";

export function addLengths(one: Lengths, other: Lengths): Lengths {
  const both = { ...one };
  for (const length in other) both[length] = (both[length] ?? 0) + other[length];
  return both;
}

export function censusFrom(arrangements: number, lengths: Lengths): Census {
  // Keys that are whole numbers always come in rising order.
  const counts = Object.values(lengths);
  const solvable = sum(counts, (count) => count);
  return { arrangements, solvable, optimal: counts[0] ?? 0, lengths };
}

/** Arrangements come in pairs, each the other walked backwards. */
export function hasUniqueBest({ optimal }: Census): boolean {
  return optimal === 2;
}

type CensusRecord = ResultRecord & { readonly census?: Census };

/** Solves each puzzle, and counts its arrangements by the length of their shortest route. */
export const CENSUS: Operation<Lengths> = {
  name: "census",

  cost(puzzles, place) {
    const estimate = puzzles.estimate(place);
    const counting = puzzles.kind(place).counter?.usualWork(puzzles.entry(place)) ?? 0;
    return { ...estimate, work: estimate.work + counting };
  },
  runner: (puzzles) => (place, shard, meter) => {
    const puzzle = puzzles.entry(place);
    const extra = puzzles.kind(place).counter?.count(puzzle, shard, meter);
    const hasNoRoute = extra !== undefined && Object.keys(extra).length === 0;
    return { ...(hasNoRoute ? { answer: -1, route: "" } : solved(puzzle, shard, meter)), extra };
  },
  combine: addLengths,

  record(file, number, puzzles, place, result): CensusRecord {
    const entry = puzzles.entry(place);
    const record = solvedRecord(file, number, entry, result);
    const arrangements = puzzles.kind(place).counter?.arrangements(entry);
    if (arrangements === undefined) return record;
    return { ...record, census: censusFrom(arrangements, result.extra ?? {}) };
  },
  columns: [...SOLVE.columns, "arrangements", "solvable", "optimal", "lengths"],
  // A spreadsheet would take `12:540` for a time of day.
  cells: (record: CensusRecord) => ({
    ...record,
    ...record.census,
    lengths: pairsOf(record, "=").join(" ") || undefined,
  }),
  answerLine: (record, form) => [SOLVE.answerLine(record, form), ...pairsOf(record, ":")].join(" "),

  flags: [{ name: "unique", holds: isUnique }],
  count(record, add) {
    if (isUnique(record)) add("unique");
  },
  summarize: (summary, totals) =>
    perKind((kind) => ({
      ...summary[kind],
      ...(kindOf(kind).counter && { uniqueBest: totals[kind].unique ?? 0 }),
    })),
};

function isUnique({ census }: CensusRecord): boolean {
  return census !== undefined && hasUniqueBest(census);
}

function pairsOf({ census }: CensusRecord, between: string): string[] {
  return Object.entries(census?.lengths ?? {}).map((pair) => pair.join(between));
}
