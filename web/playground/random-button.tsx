import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../shared/puzzles/any-kind.ts";
import type { Wish } from "../registry/random.ts";
import { useAddress } from "../router.ts";
import { Icon } from "../ui/icon.tsx";
import { Failure } from "../ui/states.tsx";
import type { DrawRequest } from "./solver-worker.ts";
import { useSolver } from "./use-solver.ts";

interface RandomButtonProps<P> {
  readonly label: string;
  /** Undefined while the size is wrong. */
  readonly wish: Wish | undefined;
  readonly onDrawn: (puzzle: P) => void;
}

/** Draws a puzzle in a web worker, since finding a good one takes a search. */
export function RandomButton<P extends Puzzle>(props: RandomButtonProps<P>): VNode {
  const { label, wish, onDrawn } = props;
  const [request, setRequest] = useState<DrawRequest>();
  const { state, done, error } = useSolver(request);
  // An edit that is made meanwhile wins.
  useLayoutEffect(() => setRequest(undefined), [String(useAddress().params)]);
  useLayoutEffect(() => {
    if (state === "done") onDrawn(done!.result as P);
  }, [done]);

  return (
    <>
      <button
        class="button random"
        aria-disabled={!wish}
        aria-busy={state === "running" || state === "slow"}
        onClick={() => wish && setRequest({ operation: "draw", wish })}
      >
        <Icon name="shuffle" /> {label}
      </button>
      {state === "failed" && <Failure title="No puzzle was drawn" error={error} />}
    </>
  );
}
