import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { extentOf } from "../../shared/puzzles/cube/board.ts";
import { bottomOf, type Move, STEPS } from "../../shared/puzzles/cube/die.ts";
import { type CubeStep, traceCube } from "../../shared/puzzles/cube/replay.ts";
import type { BoardSolution, Cell, CubeQuery } from "../../shared/puzzles/cube/types.ts";
import { sum } from "../../shared/sums.ts";
import { FaultMark, PICTURE_WIDTH, PictureFrame } from "../viewer/picture-frame.tsx";
import type { PictureProps } from "../viewer/types.ts";
import type { Walk } from "../viewer/walk.ts";
import {
  Board,
  CELL,
  EndMarks,
  lineThrough,
  Outline,
  pointOf,
  Square,
  viewOf,
} from "./board-drawing.tsx";
import { keyHeight, PictureKey } from "./picture-key.tsx";
import { extentOfRegion, hasBlocked, type Region, regionAround, wholeOf } from "./region.ts";
import { WINDOW_CELLS } from "./story.ts";

/** In a picture of more cells across, the faces could not be read. */
const MOST_STAMPED = 30;
/** A cell that is paid for more often shows the sum alone. */
const MOST_PAYMENTS = 3;
const MOST_ARROWS = 40;
/** Times across the view. */
const DENSE_ROUTE = 20;
const LABEL_HEIGHT = 14;
const LARGEST_CELL = 48;

/**
 * A whole walk, on the part of the board that it needs. A picture that stands alone adds the die,
 * and the whole board if cells are blocked.
 */
export function CubePicture(props: PictureProps<CubeQuery, BoardSolution>): VNode {
  const { puzzle: query, walk, title, standsAlone } = props;
  const steps = useMemo(() => (walk ? stepsOf(query, walk.moves) : []), [query, walk?.moves]);
  const whole = wholeOf(query);
  const needed = regionAround(query, [...steps.map(({ cell }) => cell), query.to], 1);
  const isDetail =
    walk !== undefined && acrossOf(whole) > Math.max(WINDOW_CELLS, 1.5 * acrossOf(needed));
  const hasOverview = standsAlone && isDetail && hasBlocked(query);
  const region = isDetail ? needed : whole;
  const [[left, near], [right, far]] = inView(query, region);
  const board = `board of ${extentOf(query).join(" × ")}`;
  const viewBottom = viewSize(region).height + LABEL_HEIGHT;
  const keyTop = viewBottom + 20;
  const overviewTop = standsAlone ? keyTop + keyHeight(walk?.moves) : viewBottom;
  const height = overviewTop + (hasOverview ? viewSize(whole).height + LABEL_HEIGHT + 10 : 0);
  const shared = { query, steps };

  return (
    <PictureFrame title={title} height={height}>
      <text class="label" y="6">
        {isDetail ? `x ${left} to ${right}, y ${near} to ${far} on a ${board}` : `A ${board}`}
      </text>
      <View {...shared} region={region} top={LABEL_HEIGHT}>
        {walk?.fault && (
          <FaultMark
            at={pointOf(faultCell(walk.fault, steps[steps.length - 1].cell, scaleOf(region)))}
            scale={0.7 * scaleOf(region)}
          />
        )}
      </View>
      {standsAlone && (
        <g transform={`translate(0 ${keyTop})`}>
          <PictureKey {...shared} moves={walk?.moves} />
        </g>
      )}
      {hasOverview && (
        <g transform={`translate(0 ${overviewTop + 10})`}>
          <text class="label" y="6">
            The whole board
          </text>
          <View {...shared} steps={[]} region={whole} top={LABEL_HEIGHT}>
            <Outline
              region={inView(query, region)}
              style={{ strokeWidth: `${1.5 * scaleOf(whole)}px` }}
            />
          </View>
        </g>
      )}
    </PictureFrame>
  );
}

interface ViewProps {
  readonly query: CubeQuery;
  readonly steps: readonly CubeStep[];
  readonly region: Region;
  readonly top: number;
  readonly children: VNode | undefined;
}

function View({ query, steps, region, top, children }: ViewProps): VNode {
  const scale = scaleOf(region);
  const cells = steps.map(({ cell }) => cell);
  const { width, height } = viewSize(region);
  // A route that fills a large board keeps within its cells, or it would hide the blocked ones.
  const lineWidth =
    cells.length > DENSE_ROUTE * acrossOf(region) ? Math.min(2 * scale, CELL / 3) : 2 * scale;
  return (
    <svg
      x={(PICTURE_WIDTH - width) / 2}
      y={top}
      width={width}
      height={height}
      viewBox={viewOf(region, scale)}
    >
      <Board ground={query} region={inView(query, region)} across={acrossOf(region)} />
      <EndMarks query={query} scale={scale} />
      {steps.length > 1 && (
        <>
          <path class="route" d={lineThrough(cells)} style={{ strokeWidth: `${lineWidth}px` }} />
          <path class="arrows" d={arrowsAlong(cells, scale)} />
        </>
      )}
      {scale === 1 && <Payments steps={steps} />}
      {children}
    </svg>
  );
}

function acrossOf(region: Region): number {
  return Math.max(...extentOfRegion(region));
}

/** Marks grow by this, so that they keep their size on the page however much is in view. */
function scaleOf(region: Region): number {
  return Math.max(acrossOf(region) / MOST_STAMPED, 1);
}

function inView(query: CubeQuery, region: Region): Region {
  return regionAround(query, region, scaleOf(region));
}

/** With a margin all round, where a cross can stand off the board. */
function viewSize(region: Region): { width: number; height: number } {
  const [width, height] = extentOfRegion(region).map((cells) => cells + 2 * scaleOf(region));
  const cell = Math.min(PICTURE_WIDTH / Math.max(width, height), LARGEST_CELL);
  return { width: cell * width, height: cell * height };
}

/** Every face paid on each cell, so that the picture's numbers add up to the walk's cost. */
function Payments({ steps }: { steps: readonly CubeStep[] }): VNode[] {
  return [...Map.groupBy(steps, ({ cell }) => pointOf(cell))].map(([point, visits]) => {
    const paid = visits.map(({ faces }) => bottomOf(faces));
    const shown = paid.length > MOST_PAYMENTS ? [sum(paid, (face) => face)] : paid;
    const lines = shown.map((face, index) => `${index > 0 ? "+" : ""}${face}`);
    const digits = Math.max(...lines.map(({ length }) => length), 1.4 * lines.length);
    return (
      <g class="stamp" transform={`translate(${point})`} style={{ "--digits": digits }}>
        <Square class="payment" share={0.66} />
        <text>
          {lines.map((line, index) => (
            <tspan x="0" y={`${index - (lines.length - 1) / 2}em`}>
              {line}
            </tspan>
          ))}
        </text>
      </g>
    );
  });
}

/** A head for each roll, or for some if cells are small. Rolls there and back keep to the right. */
function arrowsAlong(cells: readonly Cell[], scale: number): string {
  const span = Math.ceil(scale);
  const stride = scale === 1 ? 1 : Math.max(3 * span, Math.ceil(cells.length / MOST_ARROWS));
  const rolls = new Map<string, readonly [Cell, Cell]>();
  for (let at = stride >> 1; at + span < cells.length; at += stride) {
    rolls.set(String([cells[at], cells[at + span]]), [cells[at], cells[at + span]]);
  }
  return [...rolls.values()]
    .map(([from, to]) => {
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const unit = (scale === 1 ? 1 : 1.5 * scale) / CELL / (Math.hypot(dx, dy) || 1);
      const aside = rolls.has(String([to, from])) ? 3.8 : 0;
      const corner = (ahead: number, right: number): string =>
        pointOf([
          from[0] + dx / 2 + unit * (dx * ahead + dy * (right + aside)),
          from[1] + dy / 2 + unit * (dy * ahead - dx * (right + aside)),
        ]);
      return `M${corner(2.8, 0)}L${corner(-2.2, 3.4)}L${corner(-2.2, -3.4)}z`;
    })
    .join("");
}

/** An attempt need not end at the goal, as a trace must. */
function stepsOf(query: CubeQuery, moves: string): CubeStep[] {
  return traceCube({ ...query, to: [...moves].reduce(rolled, query.from) }, moves);
}

/** The cell that the bad move leads to, or else a corner of the last, clear of its number. */
function faultCell({ code, move }: NonNullable<Walk["fault"]>, last: Cell, scale: number): Cell {
  if (code === "off_board" || code === "blocked") return rolled(last, move);
  return scale === 1 ? [last[0] - 0.55, last[1] + 0.55] : last;
}

function rolled([x, y]: Cell, move: string): Cell {
  const [dx, dy] = STEPS[move as Move];
  return [x + dx, y + dy];
}
