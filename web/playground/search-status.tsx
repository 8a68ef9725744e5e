import type { VNode } from "preact";
import { textFile } from "../submit/picked-file.ts";
import { isUnderWay, startSubmission, useSubmission } from "../submit/submission.ts";
import { Icon } from "../ui/icon.tsx";
import { Failure } from "../ui/states.tsx";
import { puzzleText } from "./sharing.ts";
import type { PuzzleRequest } from "./solver-worker.ts";
import type { Search } from "./use-solver.ts";

const DOING = { solve: "Solving", census: "Counting" };

/** What can be done about a search that is slow, stopped or broken. Nothing, for any other. */
export function SearchStatus({
  request,
  search,
}: {
  request: PuzzleRequest;
  search: Search;
}): VNode | null {
  const { state, error, stop, restart } = search;
  const isSending = isUnderWay(useSubmission());

  function send(): void {
    const { puzzle, operation } = request;
    stop();
    void startSubmission([textFile("playground.in", puzzleText(puzzle))], {
      operation,
      strict: false,
    });
    // How it fares is shown at the top of the page.
    scrollTo(0, 0);
  }

  if (state === "failed") {
    return <Failure title="The solver stopped" error={error} onRetry={restart} />;
  }
  if (state !== "slow" && state !== "stopped") return null;
  const isStopped = state === "stopped";
  return (
    <div class="search-status">
      <p role="status">
        <strong>{isStopped ? "Stopped." : `${DOING[request.operation]}…`}</strong>{" "}
        <span class="muted wide-only">A job shares heavy work among the server's workers.</span>
      </p>
      <div class="actions">
        <button class="button" onClick={isStopped ? restart : stop}>
          {isStopped ? "Start again" : "Stop"}
        </button>
        <button
          class="button primary"
          aria-disabled={isSending}
          onClick={isSending ? undefined : send}
        >
          <Icon name="upload" /> {isSending ? "Sending…" : "Send as a job"}
        </button>
      </div>
    </div>
  );
}
