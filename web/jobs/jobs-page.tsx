import type { VNode } from "preact";
import { isFiltered, type JobFilters } from "../../shared/api/filters.ts";
import type { JobPage } from "../../shared/api/schemas.ts";
import { fullJobPage } from "../../shared/client/full-pages.ts";
import { sleep } from "../../shared/client/transport.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { hasEnded, JOB_STATES } from "../../shared/jobs/states.ts";
import { LIMITS } from "../../shared/limits.ts";
import { formatCount, printable } from "../../shared/wording.ts";
import { withClient } from "../api/connection.ts";
import { navigate } from "../router.ts";
import { SelectField } from "../ui/fields.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Empty, Loading } from "../ui/states.tsx";
import { formatMoment } from "../ui/wording.ts";
import { cursorsOf, jobFiltersOf, jobsAddress } from "./addresses.ts";
import { Ending, originOf, StateBadge } from "./labels.tsx";
import { TextFilter } from "./text-filter.tsx";
import { LoadFailure, REFRESH_MS, useServer } from "./use-server.tsx";

/** A search reads hundreds of jobs each time. */
const POLL_MS = { list: 2000, search: 10_000 };
const SEARCH_REFRESH_MS = 60_000;

export function JobsPage({ params }: { params: URLSearchParams }): VNode {
  useTitle("Jobs");
  const [filters, cursors] = [jobFiltersOf(params), cursorsOf(params)];
  const address = jobsAddress(filters, cursors);
  const loaded = useServer<JobPage & { address: string }>(
    async (signal, report) => {
      const query = { ...filters, cursor: cursors.at(-1), signal };
      for (;;) {
        const page = { ...(await withClient((client) => fullJobPage(client, query))), address };
        if (page.jobs.every(hasEnded)) return page;
        report(page);
        await sleep(isFiltered(filters) ? POLL_MS.search : POLL_MS.list, signal);
      }
    },
    [address],
    isFiltered(filters) ? SEARCH_REFRESH_MS : REFRESH_MS,
  );
  // The last page is not shown meanwhile: its jobs would pass for this one's.
  const page = loaded.value?.address === address ? loaded.value : undefined;
  const hasFailed = loaded.error !== undefined;
  const filter = (change: JobFilters): void => navigate(jobsAddress({ ...filters, ...change }));
  const paging = { filters, cursors, nextCursor: page?.nextCursor };

  return (
    <>
      <div class="page-head jobs-head">
        <h1>Jobs</h1>
        <div class="filters" role="search" aria-label="Find jobs">
          <TextFilter
            label="Name"
            value={filters.name ?? ""}
            input={{ placeholder: "any part of it", maxLength: LIMITS.nameLength }}
            onCommit={(name) => filter({ name: name.trim() || undefined })}
          />
          <SelectField
            unset="any"
            label="State"
            choices={JOB_STATES}
            value={filters.state}
            onChange={(state) => filter({ state })}
          />
        </div>
        <PageLinks label="Pages of jobs" {...paging} />
      </div>
      <LoadFailure subject="The jobs" of={loaded} />
      {(page || !hasFailed) && (
        <div class="card">
          {!page && <Loading label="Loading the jobs" rows={5} />}
          {page?.jobs.length === 0 && <NoJobs isSearch={isFiltered(filters)} />}
          {page?.jobs[0] && <JobTable jobs={page.jobs} isStale={hasFailed} />}
        </div>
      )}
      {page && <PageLinks label="Pages of jobs, below the list" {...paging} />}
    </>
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

function NoJobs({ isSearch }: { isSearch: boolean }): VNode {
  return isSearch ? (
    <Empty icon="box" title="No job matches">
      <a class="button" href="#/jobs">
        See all jobs
      </a>
    </Empty>
  ) : (
    <Empty icon="box" title="No jobs here">
      <p>Drop a file, paste a puzzle or run an example, and its job turns up in this list.</p>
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
