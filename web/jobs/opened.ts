import type { PuzzleFilters } from "../../shared/api/filters.ts";
import type { PuzzleItem } from "../../shared/api/schemas.ts";
import { findAttempt } from "../viewer/verdicts.ts";
import type { Choice } from "./addresses.ts";
import type { Page } from "./load-page.ts";

/** The puzzle that is open beside the list. */
export interface Opened {
  readonly row: PuzzleItem;
  /** Its place among the matches, from 1. If it does not match, that of the match before it. */
  readonly match: number;
  /** From 0. */
  readonly attempt: number;
}

/** Unless the address names an attempt, the first with the verdict opens, or the first wrong one. */
export function openedBy(
  { puzzle = 1, position, attempt }: Choice,
  { rows, offset, total, outsider }: Page,
  { verdict }: PuzzleFilters,
): Opened | undefined {
  const at =
    position === undefined
      ? Math.min(puzzle, total) - 1 - offset
      : rows.findIndex((row) => row.position === position);
  const row = outsider?.row ?? rows[at];
  if (!row) return undefined;
  const named = attempt !== undefined && row.grades?.[attempt - 1] ? attempt - 1 : undefined;
  return {
    row,
    match: outsider?.after ?? offset + at + 1,
    attempt: named ?? findAttempt(row, verdict ?? "not_optimal") ?? 0,
  };
}
