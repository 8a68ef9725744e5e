import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withClient } from "../api/connection.ts";
import { currentAddress, navigate } from "../router.ts";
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
  const [sending, setSending] = useState<{ request: PuzzleRequest; error?: unknown }>();
  const isSending = sending !== undefined && !("error" in sending);

  async function send(): Promise<void> {
    const { puzzle, operation } = request;
    stop();
    setSending({ request });
    try {
      const job = await withClient((client) =>
        client.submit(puzzleText(puzzle), { name: "playground.in", operation }),
      );
      if (currentAddress().path[0] === "playground") navigate(`#/jobs/${job.id}`);
    } catch (error) {
      setSending({ request, error });
    }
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
          onClick={isSending ? undefined : () => void send()}
        >
          <Icon name="upload" /> {isSending ? "Sending…" : "Send as a job"}
        </button>
      </div>
      {sending?.request === request && !isSending && (
        <Failure title="The job was not made" error={sending.error} />
      )}
    </div>
  );
}
