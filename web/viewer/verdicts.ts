import { passes, type VerdictFilter } from "../../shared/puzzles/verdict-filters.ts";
import type { ResultRecord } from "../../shared/puzzles/any-kind.ts";

export const VERDICT_LOOKS: Record<VerdictFilter, { name: string; tone: string }> = {
  not_optimal: { name: "Not optimal", tone: "warn" },
  optimal: { name: "Optimal", tone: "good" },
  unproven: { name: "Unproven", tone: "warn" },
  wrong_answer: { name: "Wrong answer", tone: "bad" },
  suboptimal: { name: "Suboptimal", tone: "warn" },
  illegal: { name: "Illegal", tone: "bad" },
  malformed: { name: "Malformed", tone: "plain" },
};

/** The place of the first such attempt that is not before `from`. */
export function findAttempt(
  { grades = [] }: ResultRecord,
  filter: VerdictFilter,
  from = 0,
): number | undefined {
  const found = grades.findIndex((grade, at) => at >= from && passes(grade, filter));
  return found < 0 ? undefined : found;
}
