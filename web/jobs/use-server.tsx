import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isPassing } from "../../shared/client/transport.ts";
import { useKey } from "../api/api-key.ts";
import { NoKeyError } from "../api/connection.ts";
import { idlePause, onRefresh, pause } from "../api/freshness.ts";
import type { Loaded } from "../ui/hooks.ts";
import { Failure } from "../ui/states.tsx";

const RETRY_MS = 2000;

/**
 * As `useAsync`, for data from the server. It keeps trying through a fault that may pass, such as a
 * restart, and drops its value with the API key. Give `untilStale` for data that can change: it is
 * then loaded again when that resolves, and at once when the user returns or this tab changes a job.
 */
export function useServer<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
  untilStale?: (value: T, signal: AbortSignal, waitedMs: number) => Promise<void>,
): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload">>({});
  const [round, setRound] = useState(0);
  const key = useKey();
  const clearError = (): void => setState(({ value }) => ({ value }));
  const loadAgain = (): void => setRound((last) => last + 1);

  useLayoutEffect(clearError, inputs);
  useLayoutEffect(() => (key === "" ? setState({}) : clearError()), [key]);

  // Someone who has declined to give a key is not asked again unprompted.
  const wantsRefresh =
    state.error === undefined ? untilStale !== undefined : !(state.error instanceof NoKeyError);
  useLayoutEffect(() => (wantsRefresh ? onRefresh(loadAgain) : undefined), [wantsRefresh]);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const start = Date.now();
    async function keepLoading(): Promise<void> {
      for (;;) {
        try {
          const value = await load(signal);
          signal.throwIfAborted();
          setState({ value });
          if (!untilStale) return;
          await untilStale(value, signal, Date.now() - start);
        } catch (error) {
          signal.throwIfAborted();
          setState(({ value }) => ({ value, error }));
          if (!isPassing(error)) return;
          // A request that reaches no server costs nothing.
          await (error.status === 0 ? pause(RETRY_MS, signal) : idlePause(signal, RETRY_MS));
        }
      }
    }
    // It throws only when it is aborted.
    keepLoading().catch(() => undefined);
    return () => controller.abort();
  }, [...inputs, key, round]);

  function reload(): void {
    clearError();
    loadAgain();
  }
  return { ...state, reload };
}

/** Why `useServer` could not load `subject`, if it could not. */
export function LoadFailure({
  subject,
  of,
}: {
  subject: string;
  of: Loaded<unknown>;
}): VNode | null {
  const { error, reload } = of;
  if (error === undefined) return null;
  const title = `${subject} could not be loaded${isPassing(error) ? "; still trying" : ""}`;
  const retryLabel = error instanceof NoKeyError ? "Enter key" : undefined;
  return <Failure title={title} error={error} onRetry={reload} retryLabel={retryLabel} />;
}
