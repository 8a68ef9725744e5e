// A job's address keeps the filters and the open puzzle. `load-page.ts` turns it into API calls.
import type { PuzzleFilters } from "../../shared/api/filters.ts";
import { SORTS } from "../../shared/jobs/states.ts";
import { LIMITS } from "../../shared/limits.ts";
import { VERDICT_FILTERS } from "../../shared/puzzles/verdict-filters.ts";
import { KIND_NAMES } from "../../shared/puzzles/any-kind.ts";

/** Which puzzle and attempt are open. All count from 1. */
export interface Choice {
  /** Its place among the matches. */
  readonly puzzle?: number;
  /** Its place in the whole job. It overrides `puzzle`, and the puzzle need not match the filters. */
  readonly position?: number;
  readonly attempt?: number;
}

export function jobAddress(id: string, filters: PuzzleFilters, choice?: Choice): string {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...filters, ...choice })) {
    if (value !== undefined) params.set(name, String(value));
  }
  return params.size > 0 ? `#/jobs/${id}?${params.toString()}` : `#/jobs/${id}`;
}

/** A value that the API would refuse counts as absent. */
export function puzzleFiltersOf(params: URLSearchParams, operation?: string): PuzzleFilters {
  const verdict = VERDICT_FILTERS.find((verdict) => verdict === params.get("verdict"));
  return {
    kind: KIND_NAMES.find((kind) => kind === params.get("kind")),
    min: parseBound(params.get("min") ?? ""),
    max: parseBound(params.get("max") ?? ""),
    file: params.get("file")?.slice(0, LIMITS.nameLength) || undefined,
    verdict: operation === "grade" ? verdict : undefined,
    unique: (operation === "census" && params.get("unique") === "true") || undefined,
    sort: SORTS.find((sort) => sort === params.get("sort")),
  };
}

/** A place past the job's last puzzle means that one. */
export function choiceOf(params: URLSearchParams, puzzles: number): Choice {
  function place(name: string, most: number): number | undefined {
    const given = parseBound(params.get(name) ?? "") ?? 0;
    return given > 0 ? Math.min(given, most) : undefined;
  }
  return {
    puzzle: place("puzzle", puzzles),
    position: place("position", puzzles),
    attempt: place("attempt", Infinity),
  };
}

/** Takes an answer as the table shows it, with commas between thousands, or without them. */
export function parseBound(text: string): number | undefined {
  const isWhole = /^(-1|\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(text.trim());
  return isWhole ? Number(text.replaceAll(",", "")) : undefined;
}
