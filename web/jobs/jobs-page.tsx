import type { VNode } from "preact";
import { isFiltered, type JobFilters } from "../../shared/api/filters.ts";
import { fullJobPage } from "../../shared/client/full-pages.ts";
import { sleep } from "../../shared/client/transport.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { hasEnded } from "../../shared/jobs/states.ts";
import { formatCount, printable } from "../../shared/wording.ts";
import { withClient } from "../api/connection.ts";
import { idlePause, pause, REFRESH_MS } from "../api/freshness.ts";
import { useTakePastedText } from "../submit/intake.ts";
import { useTitle } from "../ui/hooks.ts";
import { Empty, Loading } from "../ui/states.tsx";
import { formatMoment } from "../ui/wording.ts";
import { Ending, originOf, StateBadge } from "./labels.tsx";
import { apiFilters, cursorsOf, jobFiltersOf, jobsAddress } from "./list-address.ts";
import { ListFilters } from "./list-filters.tsx";
import { LoadFailure, useServer } from "./use-server.tsx";

/** While a listed job runs, and once none does. A search reads hundreds of jobs each time. */
const PAUSES_MS = {
  list: { running: 2000, ended: REFRESH_MS },
  search: { running: 10_000, ended: 60_000 },
};
/** A search waits this long for the next keystroke. */
const TYPING_MS = 250;

export function JobsPage({ params }: { params: URLSearchParams }): VNode {
  useTitle("Jobs");
  const [filters, cursors] = [jobFiltersOf(params), cursorsOf(params)];
  const search = apiFilters(filters);
  const isSearch = isFiltered(search);
  const address = jobsAddress(search, cursors);
  const { running, ended } = PAUSES_MS[isSearch ? "search" : "list"];
  const loaded = useServer(
    async (signal) => {
      const query = { ...search, cursor: cursors.at(-1), signal };
      if (isSearch && cursors.length === 0) await sleep(TYPING_MS, signal);
      return { ...(await withClient((client) => fullJobPage(client, query))), address };
    },
    [address],
    ({ jobs }, signal) =>
      jobs.every(hasEnded) ? idlePause(signal, ended) : pause(running, signal),
  );
  const page = loaded.value?.address === address ? loaded.value : undefined;
  // While a search runs, the matches among the jobs on screen stay, if both are first pages.
  const areFirstPages = cursors.length === 0 && !loaded.value?.address.includes("cursor=");
  const jobs = page?.jobs ?? (areFirstPages ? matching(loaded.value?.jobs ?? [], search) : []);
  const hasFailed = loaded.error !== undefined;
  const paging = { filters, cursors, nextCursor: page?.nextCursor };

  return (
    <>
      <div class="page-head jobs-head">
        <h1>Jobs</h1>
        <PageLinks label="Pages of jobs" {...paging} />
      </div>
      <ListFilters filters={filters} />
      <LoadFailure subject="The jobs" of={loaded} />
      {(page || !hasFailed) && (
        <div class="card" aria-busy={!page}>
          {jobs.length > 0 && <JobTable jobs={jobs} isStale={hasFailed} />}
          {!page && <Loading label="Loading the jobs" rows={jobs.length > 0 ? 1 : 5} />}
          {page?.jobs.length === 0 && (isSearch ? <NoMatch {...filters} /> : <NoJobs />)}
        </div>
      )}
      {page && <PageLinks label="Pages of jobs, below the list" {...paging} />}
    </>
  );
}

function matching(jobs: readonly Job[], { name = "", state, since, until }: JobFilters): Job[] {
  return jobs.filter(
    (job) =>
      job.name.toUpperCase().includes(name.toUpperCase()) &&
      job.state === (state ?? job.state) &&
      job.createdAt >= (since ?? job.createdAt) &&
      job.createdAt <= (until ?? job.createdAt),
  );
}

interface PageLinksProps {
  readonly label: string;
  readonly filters: JobFilters;
  readonly cursors: readonly string[];
  readonly nextCursor?: string | null;
}

function PageLinks({ label, filters, cursors, nextCursor }: PageLinksProps): VNode | null {
  if (cursors.length === 0 && !nextCursor) return null;
  // A link that leads nowhere keeps its place, so that the others stay under the pointer.
  const link = (text: string, to: readonly string[] | false): VNode => (
    <a
      class="button"
      role="link"
      href={to ? jobsAddress(filters, to) : undefined}
      aria-disabled={!to}
      onClick={() => to && scrollTo(0, 0)}
    >
      {text}
    </a>
  );
  return (
    <nav class="actions page-links" aria-label={label}>
      {link("Newest", cursors.length > 0 && [])}
      {link("Newer", cursors.length > 0 && cursors.slice(0, -1))}
      {link("Older", nextCursor ? [...cursors, nextCursor] : false)}
    </nav>
  );
}

function NoMatch({ since, until }: JobFilters): VNode {
  return (
    <Empty icon="box" title="No job matches">
      {since && until && since > until && <p>Since is later than Until.</p>}
      <a class="button" href="#/jobs">
        See all jobs
      </a>
    </Empty>
  );
}

function NoJobs(): VNode {
  useTakePastedText();
  return (
    <Empty icon="box" title="No jobs here">
      <p>Drop a file or paste puzzles on this page, or run one of the form's examples.</p>
      <a class="button primary" href="#/">
        Start a job
      </a>
    </Empty>
  );
}

function JobTable({ jobs, isStale }: { jobs: readonly Job[]; isStale: boolean }): VNode {
  return (
    <table class="job-table">
      <thead>
        <tr>
          <th>Name</th>
          <th class="state-column">State</th>
          <th class="number wide-only">Puzzles</th>
          <th class="tasks-column wide-only">Tasks</th>
          <th class="date-column wide-only">Created</th>
        </tr>
      </thead>
      <tbody>
        {jobs.map((job) => (
          <JobRow key={job.id} job={job} isStale={isStale} />
        ))}
      </tbody>
    </table>
  );
}

function JobRow({ job, isStale }: { job: Job; isStale: boolean }): VNode {
  const { done, total } = job.tasks;
  return (
    <tr>
      <td>
        <a class="row-link" href={`#/jobs/${job.id}`} title={printable(job.name)}>
          <Ending text={printable(job.name)} />
        </a>
        <span class="origin clipped muted">{originOf(job)}</span>
        <span class="origin narrow-only muted">{formatMoment(job.createdAt)}</span>
      </td>
      <td>
        <StateBadge state={job.state} isStale={isStale} />
      </td>
      <td class="number wide-only">{formatCount(job.puzzles.total)}</td>
      <td class="tasks-column wide-only muted">
        <progress aria-hidden="true" max={total || 1} value={done} />
        {formatCount(done)} of {formatCount(total)}
      </td>
      <td class="wide-only muted">{formatMoment(job.createdAt)}</td>
    </tr>
  );
}
