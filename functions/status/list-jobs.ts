import { decodeTime, encodeTime } from "ulid";
import { isFiltered, type JobFilters, type JobQuery } from "../../shared/api/filters.ts";
import type { JobPage } from "../../shared/api/schemas.ts";
import { readTimeSpan, type TimeSpan } from "../../shared/api/time-span.ts";
import { describeJob, findJob, listJobIds, type JobServices } from "../../shared/jobs/job-state.ts";
import { JsonBudget } from "../../shared/jobs/job-limits.ts";
import type { JobRecord } from "../../shared/jobs/model.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { KIB } from "../../shared/limits.ts";
import { holds } from "./holds.ts";

const ID_LENGTH = 26;
const JOBS_READ_AT_ONCE = 20;
/** For a listed job's errors, and again its warnings, so that a full page fits a response. */
const DIAGNOSTIC_BYTES = 8 * KIB;
/** The most by which `createdAt` follows the time in a job's id; the input is stored in between. */
const CREATION_MS = 5 * 60_000;

/**
 * A page is short by the jobs on it that have expired but are still stored. A search has to read
 * each job to know its name and state, so it also ends short after `searchedJobs` of them.
 */
export async function listJobs(
  services: JobServices,
  { limit, cursor, ...filters }: JobQuery & { limit: number },
): Promise<JobPage> {
  const most = isFiltered(filters) ? services.limits.searchedJobs : limit;
  const span = {
    first: readTimeSpan(filters.since ?? "")?.first ?? -Infinity,
    last: readTimeSpan(filters.until ?? "")?.last ?? Infinity,
  };
  const found = await idsWithin(services, span, most + 1, cursor);
  const ids = found.slice(0, most);
  const jobs: Job[] = [];
  // One match more than the page holds shows that there is a next page.
  for (let at = 0; at < ids.length && jobs.length <= limit; at += JOBS_READ_AT_ONCE) {
    const batch = ids.slice(at, at + JOBS_READ_AT_ONCE);
    const listed = await Promise.all(batch.map((id) => listedJob(services, id, filters, span)));
    jobs.push(...listed.filter((job) => job !== undefined));
  }
  if (jobs.length > limit) return { jobs: jobs.slice(0, limit), nextCursor: jobs[limit - 1].id };
  return { jobs, nextCursor: found.length > most ? ids[most - 1] : null };
}

/** Ids start with their time, so the listing begins at the span's end and stops past its start. */
async function idsWithin(
  { store }: JobServices,
  { first, last }: TimeSpan,
  limit: number,
  cursor?: string,
): Promise<string[]> {
  if (last < Infinity) {
    const firstIdAfter = encodeTime(Math.max(last + 1, 0)).padEnd(ID_LENGTH, "0");
    if (cursor === undefined || firstIdAfter < cursor) cursor = firstIdAfter;
  }
  const ids = await listJobIds(store, limit, cursor);
  return ids.filter((id) => decodeTime(id) + CREATION_MS >= first);
}

/**
 * `createdAt` can lie far from the id's time, if a much later repeat finished the request or a clock
 * was set back. It is then held to the id's time, by which jobs are listed, so that no span misses it.
 */
function isWithin({ id, createdAt }: JobRecord, { first, last }: TimeSpan): boolean {
  const drawn = decodeTime(id);
  const created = Math.min(Math.max(Date.parse(createdAt), drawn), drawn + CREATION_MS);
  return created >= first && created <= last;
}

async function listedJob(
  services: JobServices,
  id: string,
  { state, name = "" }: JobFilters,
  span: TimeSpan,
): Promise<Job | undefined> {
  const stored = await findJob(services, id);
  if (!stored || !isWithin(stored.record, span)) return undefined;
  if (!holds(stored.record.name, name)) return undefined;
  const job = await describeJob(services, stored);
  if (state !== undefined && job.state !== state) return undefined;
  const errors = new JsonBudget(DIAGNOSTIC_BYTES).take(job.errors);
  return { ...job, errors, warnings: new JsonBudget(DIAGNOSTIC_BYTES).take(job.warnings) };
}
