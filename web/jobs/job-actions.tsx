import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RESULT_FORMATS, type ResultFormat } from "../../shared/io/types.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { hasEnded, hasResults } from "../../shared/jobs/states.ts";
import { printable } from "../../shared/wording.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Failure } from "../ui/states.tsx";
import { dropRepeatClicks } from "../ui/repeat-clicks.ts";
import { canRetry, isDamage } from "./retry.ts";
import type { JobCalls } from "./use-job-calls.ts";

const FORMAT_HINTS: Record<ResultFormat, string> = {
  txt: "One answer a line, as a judge expects",
  jsonl: "One record a puzzle, with its route",
  csv: "For a spreadsheet",
  zip: "One answer file for each input file",
};

export function JobActions({ job, calls }: { job: Job; calls: JobCalls }): VNode {
  const { pending, error, change, download } = calls;
  const [isConfirming, setIsConfirming] = useState(false);
  const isBusy = pending !== undefined;
  const [action, icon, label, busyLabel] = hasEnded(job)
    ? (["retry", "retry", "Retry", "Retrying…"] as const)
    : (["cancel", "close", "Cancel", "Cancelling…"] as const);

  function remove(): void {
    dropRepeatClicks();
    setIsConfirming(false);
    change("delete");
  }

  return (
    <>
      <div class="actions" onClick={dropRepeatClicks}>
        {hasResults(job) && <Downloads formats={job.options.formats} onPick={download} />}
        {(!hasEnded(job) || canRetry(job)) && (
          <button class="button" aria-disabled={isBusy} onClick={() => change(action)}>
            <Icon name={icon} />
            {pending === action ? busyLabel : label}
          </button>
        )}
        {hasEnded(job) && (
          <button
            class="button"
            aria-label="Delete"
            aria-disabled={isBusy}
            onClick={() => setIsConfirming(!isBusy)}
          >
            <Icon name="trash" />
            <span class="wide-only">{pending === "delete" ? "Deleting…" : "Delete"}</span>
          </button>
        )}
      </div>
      {error !== undefined && (
        <Failure
          title="That did not work"
          error={error}
          onRetry={isDamage(error) ? () => change("retry") : undefined}
          retryLabel="Rebuild"
        />
      )}
      {isConfirming && (
        <Dialog
          title="Delete this job?"
          declineLabel="Keep it"
          accept={<button class="button danger">Delete for good</button>}
          onAccept={remove}
          onDecline={() => setIsConfirming(false)}
        >
          <p>
            The input and the results of <strong>{printable(job.name)}</strong> are removed from the
            server.
          </p>
        </Dialog>
      )}
    </>
  );
}

interface DownloadsProps {
  readonly formats?: readonly ResultFormat[];
  readonly onPick: (format: ResultFormat) => void;
}

function Downloads({ formats = RESULT_FORMATS, onPick }: DownloadsProps): VNode {
  return (
    <div class="downloads" role="group" aria-label="Results">
      <span>
        <Icon name="download" />
        <span class="wide-only">Download</span>
      </span>
      {formats.map((format) => (
        <button
          aria-label={`Download ${format}`}
          title={FORMAT_HINTS[format]}
          onClick={() => onPick(format)}
        >
          {format}
        </button>
      ))}
    </div>
  );
}
