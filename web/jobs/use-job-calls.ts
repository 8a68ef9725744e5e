import { useLayoutEffect, useState } from "preact/hooks";
import type { CubeqClient } from "../../shared/client/client.ts";
import { CubeqError } from "../../shared/client/errors.ts";
import type { ResultFormat } from "../../shared/io/types.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { hasEnded } from "../../shared/jobs/states.ts";
import { useKey } from "../api/api-key.ts";
import { withClient } from "../api/connection.ts";
import { refreshPage } from "../api/freshness.ts";
import { currentAddress, navigate } from "../router.ts";

type Change = "cancel" | "retry" | "delete";

export interface JobCalls {
  /** From the press of its button until the page shows what came of it. */
  readonly pending?: Change;
  readonly error?: unknown;
  readonly change: (change: Change) => void;
  readonly download: (format: ResultFormat) => void;
}

/** What the user can ask of a job. `isStale` while the server cannot be asked about it. */
export function useJobCalls(job: Job, isStale: boolean): JobCalls {
  const [{ pending, error }, setLast] = useState<Pick<JobCalls, "pending" | "error">>({});

  // When the job starts again or ends, the last call and its error are over. But "cancel it first"
  // stays while the job runs: it explains why Delete has turned into Cancel.
  useLayoutEffect(() => {
    const isRetried = error instanceof CubeqError && error.code === "not_ended" && !hasEnded(job);
    setLast(isRetried ? { error } : {});
  }, [job.attempt, hasEnded(job)]);
  // Another key, or the server's return, may have mended an error's cause.
  useLayoutEffect(() => {
    if (!isStale) setLast(({ pending }) => ({ pending }));
  }, [useKey(), isStale]);

  function call<T>(
    request: (client: CubeqClient) => Promise<T>,
    then: (result: T) => void,
    change?: Change,
  ): void {
    if (pending) return;
    setLast({ pending: change });
    withClient(request).then(then, (error: unknown) => {
      setLast({ error });
      refreshPage();
    });
  }

  /** The reply can come when the user has gone on to another page. */
  function leave(): void {
    if (currentAddress().path[1] === job.id) navigate("#/jobs");
  }

  return {
    pending,
    error,
    change: (change) =>
      call<unknown>(
        (client) => client[change](job.id),
        () => change === "delete" && leave(),
        change,
      ),
    // The link's reply is an attachment, so the browser saves it, at any size, and the page stays.
    download: (format) =>
      call(
        (client) => client.resultsLink(job.id, format),
        ({ url }) => location.assign(url),
      ),
  };
}
