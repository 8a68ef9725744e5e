import type { VNode } from "preact";
import { type Position, stackPlates, traceMaze } from "../../shared/puzzles/maze/replay.ts";
import { sizeOf } from "../../shared/puzzles/maze/size.ts";
import type { Maze, MazeSolution } from "../../shared/puzzles/maze/types.ts";
import { upTo } from "../ui/numbers.ts";
import { FaultMark, PICTURE_WIDTH, PictureFrame } from "../viewer/picture-frame.tsx";
import type { PictureProps } from "../viewer/types.ts";
import type { Walk } from "../viewer/walk.ts";
import { CELL, centreOf, LayerRoute, Plate } from "./plate-drawing.tsx";
import { turnText } from "./story.ts";

const GAP = 16;
/** Two lines, and under them room for a cross beyond the plate's edge. */
const LABEL_HEIGHT = 38;
const LEGEND_HEIGHT = 4;
const LARGEST_CELL = 30;
/** From a cell to just beyond the edge that a move leaves the plate by. */
const TO_EDGE: Partial<Record<string, readonly [rows: number, columns: number]>> = {
  N: [-0.68, 0],
  S: [0.68, 0],
  W: [0, -0.68],
  E: [0, 0.68],
};
/** A cross on the walk's own last cell stands at its corner, clear of the number there. */
const TO_CORNER = [-0.48, -0.48];

/** The turned plates, from the entrance's layer on, with a whole walk; or the plates as given. */
export function MazePicture({
  puzzle: maze,
  walk,
  title,
}: PictureProps<Maze, MazeSolution>): VNode {
  const { side, plates } = sizeOf(maze);
  const asGiven = { order: upTo(plates).map((index) => index + 1), turns: upTo(plates).fill(0) };
  const { order = asGiven.order, turns = asGiven.turns } = walk ?? {};
  const perRow = side > 6 || plates === 4 ? 2 : 3;
  const columnWidth = (PICTURE_WIDTH + GAP) / perRow;
  const width = Math.min(columnWidth - GAP, LARGEST_CELL * side);
  const rowHeight = LABEL_HEIGHT + width + GAP;
  const zoom = width / (CELL * side);
  const height = Math.ceil(plates / perRow) * rowHeight + GAP / 2;
  const path = walk ? traceMaze(maze, walk.moves) : [];
  const fault = walk && faultPosition(maze, walk, path[path.length - 1]);

  return (
    <PictureFrame title={title} height={height + LEGEND_HEIGHT}>
      {stackPlates(maze, { order, turns }).map((rows, index) => {
        const [layer, plate] = [index + 1, order[index]];
        const [x, y] = [(index % perRow) * columnWidth, Math.floor(index / perRow) * rowHeight];
        return (
          <g class={`plate-${plate}`} transform={`translate(${x} ${y})`}>
            {walk && (
              <text class="label" y="9">
                Layer {layer}
              </text>
            )}
            <text class="label" y="21">
              plate {plate}, {turnText(turns[plate - 1])}
            </text>
            <g transform={`translate(0 ${LABEL_HEIGHT}) scale(${zoom})`}>
              <Plate rows={rows} />
              <LayerRoute path={path} layer={layer} reached={path.length - 1} />
              {fault?.layer === layer && (
                <FaultMark at={centreOf(fault)} scale={Math.min(1 / zoom, 0.85)} />
              )}
            </g>
          </g>
        );
      })}
      <text class="label" y={height}>
        Filled cells are blocked.{walk && " Numbers count the moves."}
      </text>
    </PictureFrame>
  );
}

function faultPosition(maze: Maze, { moves, fault }: Walk, last: Position): Position | undefined {
  if (!fault) return undefined;
  if (fault.code === "blocked" && fault.move) return traceMaze(maze, moves + fault.move).at(-1);
  const [rows, columns] = TO_EDGE[fault.move] ?? TO_CORNER;
  return { ...last, row: last.row + rows, column: last.column + columns };
}
