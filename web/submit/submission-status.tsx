import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { InputError } from "../../shared/io/diagnostics.ts";
import { formatBytes, printable } from "../../shared/wording.ts";
import { NoKeyError } from "../api/connection.ts";
import { DiagnosticList } from "../diagnostics/diagnostic-list.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Failure, messageOf } from "../ui/states.tsx";
import { resubmit } from "./draft.ts";
import { inFormWords } from "./recipe.ts";
import { isInputRefusal } from "./send-once.ts";
import { dismissSubmission, isUnderWay, type Submission, useSubmission } from "./submission.ts";

type In<Phase> = Extract<Submission, { phase: Phase }>;

const TONES = { sending: "busy", stopping: "busy", accepted: "good" };

/** In full, for the form. */
export function SubmissionStatus(): VNode | null {
  const submission = useSubmission();
  if (submission === undefined) return null;
  if (submission.phase === "failed") return <FailureInFull {...submission} />;
  return submission.phase === "sending" ? <Progress {...submission} /> : <SubmissionBanner />;
}

/** In brief, for every other page. */
export function SubmissionBanner(): VNode | null {
  const submission = useSubmission();
  if (submission === undefined) return null;
  const { phase } = submission;
  const tone = phase === "failed" ? toneOf(submission) : TONES[phase];
  const name = <strong>{printable(submission.name)}</strong>;
  return (
    <section class={`banner submission-banner ${tone}`} aria-label="Submission">
      <p role={phase === "failed" ? "alert" : "status"}>
        {phase === "sending" && <>Sending {name}</>}
        {phase === "stopping" && <>Stopping {name}…</>}
        {phase === "accepted" && <>{name} is now a job.</>}
        {phase === "failed" && (
          <>
            {titleOf(submission)}: {name}
            <span class="sentence">{explanationOf(submission)}</span>
          </>
        )}
      </p>
      {phase === "sending" && <Progress {...submission} />}
      {phase === "accepted" && (
        <a class="button" href={`#/jobs/${submission.job.id}`}>
          Open it
        </a>
      )}
      {phase === "failed" && <NextStep {...submission} />}
      {!isUnderWay(submission) && (
        <IconButton icon="close" label="Dismiss" onClick={dismissSubmission} />
      )}
    </section>
  );
}

function Progress({ upload, stop }: In<"sending">): VNode {
  return (
    <div class="sending">
      <progress aria-label="Upload" max={upload?.total} value={upload?.sent ?? 0} />
      <span class="muted">
        {upload ? `${formatBytes(upload.sent)} of ${formatBytes(upload.total)}` : "Sending…"}
      </span>
      <button type="button" class="button" onClick={stop}>
        Stop
      </button>
    </div>
  );
}

function FailureInFull(failure: In<"failed">): VNode {
  const { errors, files } = failure;
  const box = useRef<HTMLDivElement>(null);
  // It stands below the form, which on a small screen is out of sight.
  useEffect(() => void box.current?.scrollIntoView({ block: "center" }), []);
  const [title, items] = [titleOf(failure), errors.map(inFormWords)];
  return (
    <div ref={box} role={items.length > 0 ? "alert" : undefined}>
      {items.length > 0 ? (
        <DiagnosticList tone="bad" title={title} items={items} files={files} />
      ) : (
        <Failure tone={toneOf(failure)} title={title} error={explanationOf(failure)}>
          {!isInputRefusal(failure.error) && <NextStep {...failure} />}
          <IconButton icon="close" label="Dismiss" onClick={dismissSubmission} />
        </Failure>
      )}
    </div>
  );
}

function NextStep({ error, errors, files, wasStopped }: In<"failed">): VNode {
  if (wasStopped || errors.length > 0 || isInputRefusal(error)) {
    return (
      <a class="button" href={wasStopped ? "#/jobs" : "#/"}>
        {wasStopped ? "See the jobs" : "Details"}
      </a>
    );
  }
  return (
    <button type="button" class="button" onClick={() => void resubmit(files)}>
      {error instanceof NoKeyError ? "Enter key" : "Send again"}
    </button>
  );
}

function toneOf({ isUnconfirmed, isServerBack }: In<"failed">): "bad" | "warn" {
  return isUnconfirmed || isServerBack ? "warn" : "bad";
}

function titleOf({ error, errors, isUnconfirmed, wasStopped }: In<"failed">): string {
  if (error instanceof InputError) return "The input could not be read";
  if (isUnconfirmed) return `The ${wasStopped ? "stop" : "job"} was not confirmed`;
  return errors.length > 0 ? "The input was refused" : "The job was not accepted";
}

function explanationOf({ error, isUnconfirmed, wasStopped, isServerBack }: In<"failed">): string {
  if (wasStopped) return "The server may have made the job. If it is in the list, cancel it.";
  const cause = isServerBack ? "The server answers again" : messageOf(error);
  return isUnconfirmed
    ? `${cause}. The job may have been made; sending it again makes no second one.`
    : cause;
}
