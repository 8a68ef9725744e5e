import type { VNode } from "preact";
import { bottomOf, type Move, STEPS } from "../../shared/puzzles/cube/die.ts";
import { cellName, traceCube } from "../../shared/puzzles/cube/replay.ts";
import type { Cell, CubeQuery, CubeSolution } from "../../shared/puzzles/cube/types.ts";
import { FaultMark, PICTURE_WIDTH, PictureFrame } from "../viewer/picture-frame.tsx";
import type { PictureProps } from "../viewer/types.ts";
import {
  Board,
  CELL,
  EndMarks,
  lineThrough,
  pointOf,
  Stamp,
  viewAround,
} from "./board-drawing.tsx";
import { WINDOW_CELLS } from "./story.ts";

/** In a picture of more cells across, the faces could not be read. */
const MOST_STAMPED = 24;
const LABEL_HEIGHT = 16;

/** A whole walk from above. Of a large board, it shows the part that the walk needs. */
export function CubePicture(props: PictureProps<CubeQuery, CubeSolution>): VNode {
  const { puzzle: query, walk = { moves: "" }, title } = props;
  const { size, faces, from, to } = query;
  // An attempt need not end at the goal, as a trace must.
  const last = [...walk.moves].reduce(rolled, from);
  const steps = traceCube({ ...query, to: last }, walk.moves);
  const cells = steps.map(({ cell }) => cell);
  const corners: Cell[] = [
    [1, 1],
    [size, size],
  ];
  const { centre, across } = squareAround(size > WINDOW_CELLS ? [...cells, to] : corners);
  // Marks keep their size on the page, however much of the board is in view.
  const scale = Math.max(across / MOST_STAMPED, 1);
  const lastVisits = new Map(steps.map((step) => [step.cell.join(), step]));
  const fault = walk.fault?.code === "off_board" ? rolled(last, walk.fault.move) : last;

  return (
    <PictureFrame title={title} height={LABEL_HEIGHT + PICTURE_WIDTH}>
      <text class="label" y="6">
        From {cellName(from)} to {cellName(to)} on a board of {size} × {size}
      </text>
      <svg
        y={LABEL_HEIGHT}
        width={PICTURE_WIDTH}
        height={PICTURE_WIDTH}
        viewBox={viewAround(centre, across + 2 * scale)}
      >
        <Board query={query} across={across} />
        <path class="route" d={lineThrough(cells)} style={{ strokeWidth: `${3.5 * scale}px` }} />
        <EndMarks query={query} scale={scale} />
        {across <= MOST_STAMPED &&
          [...lastVisits.values()].map((step) => (
            <Stamp cell={step.cell} face={bottomOf(step.faces)} faces={faces}>
              <circle r={CELL / 3} />
            </Stamp>
          ))}
        {walk.fault && <FaultMark at={pointOf(fault)} scale={scale} />}
      </svg>
    </PictureFrame>
  );
}

function rolled([x, y]: Cell, move: string): Cell {
  const [dx, dy] = STEPS[move as Move];
  return [x + dx, y + dy];
}

function squareAround(cells: readonly Cell[]): { centre: Cell; across: number } {
  const [[left, right], [near, far]] = [0, 1].map((axis) => [
    cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity),
    cells.reduce((most, cell) => Math.max(most, cell[axis]), 0),
  ]);
  return {
    centre: [(left + right) / 2, (near + far) / 2],
    across: Math.max(right - left, far - near) + 1,
  };
}
