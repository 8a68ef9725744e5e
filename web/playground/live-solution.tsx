import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { judge } from "../../shared/operations/grade/judge.ts";
import type { Puzzle, Solution } from "../../shared/puzzles/any-kind.ts";
import { VIEWERS } from "../registry/viewers.ts";
import { Empty, Loading } from "../ui/states.tsx";
import { formatDuration } from "../ui/wording.ts";
import { headlineOf, SolutionCard } from "../viewer/solution-card.tsx";
import { useKeptFocus } from "../viewer/use-kept-focus.ts";
import type { Walk } from "../viewer/walk.ts";
import { SearchStatus } from "./search-status.tsx";
import { useSolver } from "./use-solver.ts";

interface LiveSolutionProps {
  /** Undefined while the editor holds a mistake. */
  readonly puzzle: Puzzle | undefined;
  /** The link's own route, which is shown if it is as good as the solver's. */
  readonly route: Walk | undefined;
}

export function LiveSolution({ puzzle, route }: LiveSolutionProps): VNode {
  const request = useMemo(
    () => puzzle && { operation: "solve" as const, puzzle, route },
    [puzzle, route],
  );
  const search = useSolver(request);
  const { state, done } = search;
  const solution = useMemo(() => done && preferred(done.request, done.result), [done]);
  // Through a quick search the last answer stays, so that editing does not flicker.
  const hasAnswer = done !== undefined && (state === "done" || state === "running");
  const cards = useKeptFocus<HTMLDivElement>();

  return (
    <>
      {hasAnswer && solution && (
        <p class="floating-answer" aria-hidden="true">
          {headlineOf(done.request.puzzle, solution)}
        </p>
      )}
      <div ref={cards} class="solution-cards live-solution" aria-busy={state === "running"}>
        {!hasAnswer && (
          <div class="card padded no-answer" tabIndex={-1}>
            {request && <SearchStatus request={request} search={search} />}
            {state === "running" && <Loading label="Solving" rows={3} />}
            {!request && (
              <Empty icon="edit" title="Nothing to solve yet">
                <p>Mend what the editor marks, and the route appears here.</p>
              </Empty>
            )}
          </div>
        )}
        {/* Hidden and not removed, since a 3D view is slow to start. */}
        {done && solution && (
          <div hidden={!hasAnswer}>
            <SolutionCard
              puzzle={done.request.puzzle}
              solution={solution}
              note={
                state === "done"
                  ? `Solved here in ${formatDuration(done.milliseconds)}`
                  : "Solving…"
              }
            />
          </div>
        )}
        {puzzle && <LiveCensus puzzle={puzzle} />}
      </div>
    </>
  );
}

function preferred({ puzzle, route }: { puzzle: Puzzle; route?: Walk }, own: Solution): Solution {
  const isBest = route && judge(puzzle, own.answer, { route: () => route }).verdict === "optimal";
  return isBest ? { ...route, answer: own.answer } : own;
}

/** The puzzle's census, if its kind has one, counted after each edit once it has been asked for. */
function LiveCensus({ puzzle }: { puzzle: Puzzle }): VNode | null {
  const { CensusChart } = VIEWERS[puzzle.kind];
  const [isWanted, setWanted] = useState(false);
  const request = useMemo(
    () => (isWanted ? { operation: "census" as const, puzzle } : undefined),
    [isWanted, puzzle],
  );
  const search = useSolver(request);
  const { state, done } = search;
  const card = useKeptFocus();
  if (!CensusChart) return null;
  return (
    <section
      ref={card}
      class={state === "slow" ? "card padded counting" : "card padded"}
      tabIndex={-1}
      aria-label="Census"
      aria-busy={state === "running"}
    >
      <div class="card-head">
        <h2>Census</h2>
        <button class="button" onClick={() => setWanted(!isWanted)}>
          {isWanted ? "Hide" : "Count arrangements"}
        </button>
      </div>
      {request && <SearchStatus request={request} search={search} />}
      {done && (state === "done" || state === "running") && <CensusChart census={done.result} />}
    </section>
  );
}
