import { VERDICTS, type Grade } from "./grades.ts";

/** What attempts are found by: one verdict, or any but the best. */
export const VERDICT_FILTERS = [...VERDICTS, "not_optimal"] as const;
export type VerdictFilter = (typeof VERDICT_FILTERS)[number];

export function passes({ verdict }: Grade, filter: VerdictFilter): boolean {
  return filter === "not_optimal" ? verdict !== "optimal" : verdict === filter;
}
