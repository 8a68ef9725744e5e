import type { ComponentChildren, VNode } from "preact";
import type { Puzzle, Solution } from "../../shared/puzzles/any-kind.ts";
import { VIEWERS } from "../registry/viewers.ts";
import { Segmented } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { saveSvg } from "./save-svg.ts";
import { useKeptFocus } from "./use-kept-focus.ts";
import { chooseViewMode, retry3d, useViewMode } from "./view-mode.ts";

const MODES = [
  ["3d", "3D"],
  ["flat", "Flat"],
] as const;
const SETBACKS = {
  lost: "The browser stopped the 3D view.",
  unloaded: "The 3D view could not be downloaded.",
};

interface SolutionCardProps {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  readonly note: string;
  readonly autoplay?: boolean;
  /** Further actions. */
  readonly children?: ComponentChildren;
}

export function SolutionCard(props: SolutionCardProps): VNode {
  const { puzzle, solution, autoplay = false } = props;
  const { mode, obstacle } = useViewMode();
  const { Animation, Picture } = VIEWERS[puzzle.kind];
  const headline = headlineOf(puzzle, solution);
  const card = useKeptFocus();

  function save(): void {
    const walk = solution.moves === undefined ? undefined : solution;
    const fileName = `${puzzle.kind}${walk ? "-route" : ""}.svg`;
    saveSvg(<Picture puzzle={puzzle} walk={walk} title={headline} standsAlone />, fileName);
  }

  return (
    <section ref={card} tabIndex={-1} class={`card viewer viewer-${mode}`} aria-label="Solution">
      <div class="viewer-head">
        <div role="status">
          <h2 class="answer">{headline}</h2>
          <span class="muted clipped">{props.note}</span>
        </div>
        <div class="actions">
          {!obstacle && (
            <Segmented label="View" choices={MODES} value={mode} onChange={chooseViewMode} />
          )}
          {obstacle === "missing" && (
            <span class="badge plain" title="The 3D view could not start in this browser">
              No WebGL
            </span>
          )}
          <button class="button" aria-label="Save as SVG" onClick={save}>
            <Icon name="download" /> SVG
          </button>
          {props.children}
        </div>
      </div>
      {obstacle && obstacle !== "missing" && (
        <p class="setback" role="alert">
          {SETBACKS[obstacle]}
          <button class="button" onClick={retry3d}>
            Try again
          </button>
        </p>
      )}
      <div class="viewer-body">
        <Animation puzzle={puzzle} solution={solution} mode={mode} autoplay={autoplay} />
      </div>
    </section>
  );
}

export function headlineOf({ kind }: Puzzle, { answer, moves }: Solution): string {
  return moves === undefined ? "No route" : VIEWERS[kind].headline(answer, moves);
}
