// The address keeps what the user is looking for, under the API's own names for the filters.
import type { JobFilters, PuzzleFilters } from "../../shared/api/filters.ts";
import { SORTS } from "../../shared/jobs/states.ts";
import { JOB_STATES } from "../../shared/jobs/states.ts";
import { LIMITS } from "../../shared/limits.ts";
import { VERDICT_FILTERS } from "../../shared/operations/grade/verdict-filters.ts";
import { KIND_NAMES } from "../../shared/puzzles/any-kind.ts";

/** Which puzzle and attempt are open. All count from 1. */
export interface Choice {
  /** Its place among the matches. */
  readonly puzzle?: number;
  /** Its place in the whole job. This comes first, and the puzzle need not match. */
  readonly position?: number;
  readonly attempt?: number;
}

export function jobAddress(id: string, filters: PuzzleFilters, choice?: Choice): string {
  return address(`#/jobs/${id}`, { ...filters, ...choice });
}

/** The API pages one way only, so the address keeps the cursor of every page on the way here. */
export function jobsAddress(filters: JobFilters, cursors: readonly string[] = []): string {
  return address("#/jobs", { ...filters, cursor: cursors.join("-") || undefined });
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

export function jobFiltersOf(params: URLSearchParams): JobFilters {
  return {
    name: params.get("name") || undefined,
    state: JOB_STATES.find((state) => state === params.get("state")),
  };
}

export function cursorsOf(params: URLSearchParams): string[] {
  return params.get("cursor")?.match(/[0-9A-Z]{26}/g) ?? [];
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

function address(
  path: string,
  fields: Record<string, string | number | boolean | undefined>,
): string {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) params.set(name, String(value));
  }
  return params.size > 0 ? `${path}?${params.toString()}` : path;
}
