// The mean score and pass@k of all puzzles, and of those of each level and each family.
import type { ReportGroup } from "../../jobs/schemas.ts";
import { LIMITS } from "../../limits.ts";
import type { ResultRecord } from "../../puzzles/any-kind.ts";
import { sum } from "../../sums.ts";
import { printable } from "../../wording.ts";
import type { Totals } from "../operation.ts";

const GROUPINGS = ["all", "level", "family"] as const;
/** Sums of fractions differ in their last digits with how the input was cut. */
const DIGITS = 6;

/** A total's label is its group as JSON, a line feed, and what it counts. */
export function countForReport(
  { grades = [], level, family }: ResultRecord,
  add: (label: string, amount: number) => void,
): void {
  const [attempts, right] = [
    grades.length,
    sum(grades, ({ verdict }) => Number(verdict === "optimal")),
  ];
  const amounts: Record<string, number> = {
    puzzles: 1,
    attempts,
    score: sum(grades, ({ score }) => score),
  };
  // The chance that k attempts, drawn without putting any back, are all wrong.
  for (let k = 1, allWrong = 1; k <= attempts; k++) {
    allWrong *= Math.max(attempts - right - k + 1, 0) / (attempts - k + 1);
    if ((k & (k - 1)) === 0) [amounts[`with ${k}`], amounts[`pass ${k}`]] = [1, 1 - allWrong];
  }
  [null, level, family].forEach((value, at) => {
    if (value === undefined) return;
    const group = JSON.stringify([GROUPINGS[at], value]);
    for (const name in amounts) add(`${group}\n${name}`, amounts[name]);
  });
}

export function reportFrom(totals: readonly Totals[]): ReportGroup[] {
  const groups = new Map<string, Record<string, number>>();
  for (const [label, amount = 0] of totals.flatMap((each) => Object.entries(each))) {
    const [group, name] = label.split("\n");
    if (name === undefined) continue;
    const sums = groups.get(group) ?? {};
    groups.set(group, Object.assign(sums, { [name]: (sums[name] ?? 0) + amount }));
  }
  const all = [...groups].map(([group, sums]) => groupFrom(group, sums));
  return GROUPINGS.flatMap((grouping) =>
    all
      .filter(({ by }) => by === grouping)
      .sort((one, other) => (one.value! < other.value! ? -1 : 1))
      .slice(0, LIMITS.reportGroups),
  );
}

export function groupName({ by, value }: ReportGroup): string {
  return value === null ? by : `${by} ${printable(String(value))}`;
}

/** Each k for which any of the groups has a pass@k, from the least. */
export function ksOf(groups: readonly ReportGroup[]): string[] {
  return [...new Set(groups.flatMap(({ passAt }) => Object.keys(passAt)))].sort((a, b) => +a - +b);
}

function groupFrom(group: string, sums: Readonly<Record<string, number>>): ReportGroup {
  const [by, value] = JSON.parse(group) as [ReportGroup["by"], ReportGroup["value"]];
  const { puzzles, attempts, score } = sums;
  const passAt: Record<number, number> = {};
  for (let k = 1; sums[`with ${k}`] === puzzles; k *= 2)
    passAt[k] = rounded(sums[`pass ${k}`] / puzzles);
  return {
    by,
    value,
    puzzles,
    attempts,
    score: attempts > 0 ? rounded(score / attempts) : null,
    passAt,
  };
}

function rounded(fraction: number): number {
  return Number(fraction.toFixed(DIGITS));
}
