// Parts for drawing a board in SVG. Rows run up the page, so a cell (x, y) is at (x, -y).
import type { ComponentChildren, SVGAttributes, VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Cell, CubeQuery, Ground } from "../../shared/puzzles/cube/types.ts";
import { eachWall, extentOfRegion, type Region, wholeOf } from "./region.ts";
import { dearness } from "./story.ts";

/** Drawing units to a cell. Browsers set text badly at sizes under 1. */
export const CELL = 20;
/** In one view, more squares than this would only flicker. */
export const MOST_SQUARES = 32;
/** One path for all of a large board's blocked cells is slow to draw, so each takes so many rows. */
const ROWS_IN_A_PATH = 25;

export function pointOf([x, y]: Cell): string {
  return `${CELL * x} ${-CELL * y}`;
}

/** With a point for each turn, and none along a straight stretch. */
export function lineThrough(cells: readonly Cell[]): string {
  const turns = cells.filter(([x, y], index) => {
    const [last, next] = [cells[index - 1], cells[index + 1]];
    return !last || !next || last[0] + next[0] !== 2 * x || last[1] + next[1] !== 2 * y;
  });
  return `M${turns.map(pointOf).join("L")}`;
}

/** The view box of a region and `margin` cells around it. */
export function viewOf(region: Region, margin: number): string {
  return Object.values(boxOf(region, margin)).join(" ");
}

function boxOf(region: Region, margin = 0): Record<"x" | "y" | "width" | "height", number> {
  const [[left], [, far]] = region;
  const [width, height] = extentOfRegion(region).map((cells) => CELL * (cells + 2 * margin));
  return { x: CELL * (left - 0.5 - margin), y: -CELL * (far + 0.5 + margin), width, height };
}

interface BoardProps {
  readonly ground: Ground;
  /** Blocked cells are drawn only here. */
  readonly region: Region;
  /** How many cells are in view. */
  readonly across: number;
}

/** The board under every flat view. */
export function Board({ ground, region, across }: BoardProps): VNode {
  const id = useId();
  const box = boxOf(wholeOf(ground));
  const walls = useMemo(() => wallPaths(ground, region), [ground.board, String(region)]);
  return (
    <>
      <pattern
        id={id}
        patternUnits="userSpaceOnUse"
        x={CELL / 2}
        y={-1.5 * CELL}
        width={2 * CELL}
        height={2 * CELL}
      >
        <path class="board-dark" d={`M0 0h${CELL}v${2 * CELL}h${CELL}V${CELL}H0z`} />
      </pattern>
      <rect class="board-light" {...box} />
      {across <= MOST_SQUARES && <rect fill={`url(#${id})`} {...box} />}
      <g class="walls" transform={`translate(${-CELL / 2}) scale(${CELL})`}>
        {walls.map((path) => (
          <path d={path} />
        ))}
      </g>
    </>
  );
}

/** Lines a cell thick, in units of a cell, which keeps a large board's text short. */
function wallPaths(ground: Ground, region: Region): string[] {
  const paths: string[][] = [];
  let [penX, penY] = [0, 0];
  eachWall(ground, region, (x, y, length) => {
    const path = (paths[Math.floor((y - 1) / ROWS_IN_A_PATH)] ??= []);
    path.push(y === penY ? `m${x - penX} 0h${length}` : `M${x} ${-y}h${length}`);
    [penX, penY] = [x + length, y];
  });
  return paths.flatMap((parts) => parts.join(""));
}

/** Marks a region on a view of the whole board. */
export function Outline(props: { region: Region } & SVGAttributes<SVGRectElement>): VNode {
  const { region, ...rest } = props;
  return <rect class="outline" {...boxOf(region)} {...rest} />;
}

export function EndMarks({ query, scale = 1 }: { query: CubeQuery; scale?: number }): VNode[] {
  return Object.entries({ start: query.from, goal: query.to }).map(([end, cell]) => (
    <Square
      class={`end-mark ${end}`}
      transform={`translate(${pointOf(cell)}) scale(${scale})`}
      share={0.94}
    />
  ));
}

export function Square(props: { share: number; class: string; transform?: string }): VNode {
  const { share, ...rest } = props;
  const side = CELL * share;
  return <rect x={-side / 2} y={-side / 2} width={side} height={side} rx="2.5" {...rest} />;
}

interface StampProps {
  readonly cell: Cell;
  readonly face: number;
  /** The whole die, which decides how dark the face is. */
  readonly faces: readonly number[];
  /** The shape under the number. */
  readonly children: ComponentChildren;
}

export function Stamp({ cell, face, faces, children }: StampProps): VNode {
  return (
    <g
      class="stamp"
      transform={`translate(${pointOf(cell)})`}
      style={{ "--dearness": dearness(faces, face), "--digits": String(face).length }}
    >
      {children}
      <text>{face}</text>
    </g>
  );
}
