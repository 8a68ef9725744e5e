import type { VNode } from "preact";
import { CubeqError } from "../../shared/client/errors.ts";
import { pollPauseMs } from "../../shared/client/transport.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { hasEnded, hasResults } from "../../shared/jobs/states.ts";
import { counted, printable } from "../../shared/wording.ts";
import { withClient } from "../api/connection.ts";
import { idlePause, pause } from "../api/freshness.ts";
import { DiagnosticList } from "../diagnostics/diagnostic-list.tsx";
import { submittedFiles } from "../submit/submit-files.ts";
import { useTitle } from "../ui/hooks.ts";
import { DeadEnd, Empty, Loading } from "../ui/states.tsx";
import { formatMoment } from "../ui/wording.ts";
import { choiceOf, puzzleFiltersOf } from "./addresses.ts";
import { JobActions } from "./job-actions.tsx";
import { originOf, StateBadge } from "./labels.tsx";
import { PuzzleBrowser } from "./puzzle-browser.tsx";
import { SummaryCards } from "./summary-cards.tsx";
import { TasksCard } from "./tasks-card.tsx";
import { useJobCalls } from "./use-job-calls.ts";
import { LoadFailure, useServer } from "./use-server.tsx";

export function JobPage({ id, params }: { id: string; params: URLSearchParams }): VNode {
  const loaded = useServer(
    (signal) => withClient((client) => client.getJob(id, { signal })),
    [id],
    (job, signal, waitedMs) =>
      hasEnded(job) ? idlePause(signal) : pause(pollPauseMs(waitedMs), signal),
  );
  const { value: job, error } = loaded;
  if (error instanceof CubeqError && error.status === 404) {
    return <DeadEnd title="No such job">It has been deleted, has expired, or never was.</DeadEnd>;
  }
  return (
    <>
      <LoadFailure subject="The job" of={loaded} />
      {job && <JobView job={job} params={params} isStale={error !== undefined} />}
      {!job && !error && (
        <div class="card">
          <Loading label="Loading the job" rows={6} />
        </div>
      )}
    </>
  );
}

interface JobViewProps {
  readonly job: Job;
  readonly params: URLSearchParams;
  readonly isStale: boolean;
}

function JobView({ job, params, isStale }: JobViewProps): VNode {
  const name = printable(job.name);
  useTitle(name);
  const calls = useJobCalls(job, isStale);
  const filters = puzzleFiltersOf(params, job.options.operation);
  return (
    <>
      <div class="page-head">
        <div class="job-title">
          <h1>{name}</h1>
          <span role="status">
            <StateBadge state={job.state} isStale={isStale} />
          </span>
          <p class="muted">
            {originOf(job)} · {formatMoment(job.createdAt)}
            {job.attempt > 1 && ` · attempt ${job.attempt}`}
            {job.expiresAt && ` · kept until ${formatMoment(job.expiresAt)}`} ·{" "}
            <code>{job.id}</code>
          </p>
        </div>
        <JobActions job={job} calls={calls} />
      </div>
      <JobDiagnostics job={job} />
      {(job.tasks.total > 0 || !hasEnded(job)) && (
        <div class="overview">
          <TasksCard job={job} />
          {hasResults(job) && job.summary && (
            <SummaryCards job={job} summary={job.summary} filters={filters} />
          )}
        </div>
      )}
      {hasResults(job) && (
        <PuzzleBrowser
          key={job.attempt}
          job={job}
          filters={filters}
          choice={choiceOf(params, job.puzzles.total)}
          onRebuild={() => calls.change("retry")}
        />
      )}
      {!hasEnded(job) && (
        <div class="card">
          <Empty icon="box" title="The answers will appear here">
            <p>The job runs on the server, so this page can be closed and opened again.</p>
          </Empty>
        </div>
      )}
      {job.state === "cancelled" && (
        <div class="card">
          <Empty icon="retry" title="Cancelled before the answers were in">
            <p>Retry keeps the tasks that finished and runs only the rest.</p>
          </Empty>
        </div>
      )}
    </>
  );
}

function JobDiagnostics({ job }: { job: Job }): VNode {
  const files = submittedFiles(job.id);
  const refusal = `${counted(job.files.refused, "file")} of ${job.files.total} refused`;
  return (
    <>
      {job.errorCount > 0 && (
        <DiagnosticList
          tone="bad"
          title={job.state === "failed" ? "The job failed" : refusal}
          items={job.errors}
          total={job.errorCount}
          files={files}
        />
      )}
      {job.warningCount > 0 && (
        <DiagnosticList
          tone="warn"
          title={counted(job.warningCount, "warning")}
          items={job.warnings}
          total={job.warningCount}
          files={files}
        />
      )}
    </>
  );
}
