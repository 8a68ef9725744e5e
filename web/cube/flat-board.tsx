import type { VNode } from "preact";
import { bottomOf } from "../../shared/puzzles/cube/die.ts";
import type { Cell } from "../../shared/puzzles/cube/types.ts";
import { Board, CELL, EndMarks, lineThrough, Square, Stamp, viewOf } from "./board-drawing.tsx";
import { regionAround, wholeOf } from "./region.ts";
import {
  type CubeStory,
  dieAt,
  paidCells,
  ROLLS_DRAWN,
  WINDOW_CELLS,
  windowCentre,
} from "./story.ts";

/** In cells from the middle. A wide stage shows more than the window. */
const REACH = 2 * WINDOW_CELLS;
const FOLLOWED_MARGIN = (WINDOW_CELLS - 1) / 2;

/** The board from above. The die shows its bottom face, which is the one that is paid. */
export function FlatBoard({ story, time }: { story: CubeStory; time: number }): VNode {
  const { query, follows } = story;
  const { faces } = query;
  const centre = windowCentre(story, time);
  const step = Math.floor(time);
  const cellsBetween = (first: number, last: number): Cell[] =>
    story.steps.slice(Math.max(first, 0), last + 1).map(({ cell }) => cell);
  const die = dieAt(story, time);
  const facePaid = bottomOf(story.steps[Math.round(time)].faces);

  return (
    <svg
      class="flat-board"
      viewBox={follows ? viewOf([centre, centre], FOLLOWED_MARGIN) : viewOf(wholeOf(query), 0.4)}
      role="img"
      aria-label="The board from above, with the face paid on each cell"
    >
      <Board ground={query} region={regionAround(query, [centre], REACH)} across={WINDOW_CELLS} />
      <EndMarks query={query} />
      <path class="route ahead" d={lineThrough(cellsBetween(step, step + ROLLS_DRAWN))} />
      <path class="route" d={lineThrough([...cellsBetween(step - ROLLS_DRAWN, step), die])} />
      {paidCells(story, time).map((paid) => (
        <Stamp {...paid} faces={faces}>
          <circle r={CELL / 3} />
        </Stamp>
      ))}
      <Stamp cell={die} face={facePaid} faces={faces}>
        <Square class="flat-die" share={0.76} />
      </Stamp>
    </svg>
  );
}
