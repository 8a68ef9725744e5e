// The list's address keeps what the user is looking for, under the API's own names.
import type { JobFilters } from "../../shared/api/filters.ts";
import { JOB_STATES } from "../../shared/jobs/states.ts";
import { clamp } from "../ui/numbers.ts";

/** The API takes years of four digits. */
const LAST_TIME = Date.parse("9999-12-31T23:59:59.999Z");

/** The API pages one way only, so the address keeps the cursor of every page on the way here. */
export function jobsAddress(filters: JobFilters, cursors: readonly string[] = []): string {
  const fields = Object.entries({ ...filters, cursor: cursors.join("-") });
  const params = new URLSearchParams(fields.filter(([, value]) => value));
  return params.size > 0 ? `#/jobs?${params.toString()}` : "#/jobs";
}

/** As the fields show them. A value that no field could hold counts as absent. */
export function jobFiltersOf(params: URLSearchParams): JobFilters {
  return {
    name: params.get("name") || undefined,
    state: JOB_STATES.find((state) => state === params.get("state")),
    since: dayOf(params.get("since") ?? ""),
    until: dayOf(params.get("until") ?? ""),
  };
}

export function cursorsOf(params: URLSearchParams): string[] {
  return params.get("cursor")?.match(/[0-9A-Z]{26}/g) ?? [];
}

/** As the API takes them. It would read a bare date in UTC, and the list shows the user's time. */
export function apiFilters({ name, state, since, until }: JobFilters): JobFilters {
  return {
    name: name?.trim() || undefined,
    state,
    since: since && instant(midnight(since, 0)),
    until: until && instant(midnight(until, 1) - 1),
  };
}

function dayOf(text: string): string | undefined {
  return new Date(text).toJSON()?.slice(0, 10) === text ? text : undefined;
}

/** By the calendar, since a day on which the clocks change is not 24 hours long. */
function midnight(day: string, daysLater: number): number {
  const noon = new Date(`${day}T12:00`);
  noon.setDate(noon.getDate() + daysLater);
  return noon.setHours(0);
}

function instant(time: number): string {
  return new Date(clamp(time, 0, LAST_TIME)).toISOString();
}
