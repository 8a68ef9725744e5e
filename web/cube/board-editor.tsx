import type { TargetedPointerEvent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { extentOf, isOpen, isSameCell } from "../../shared/puzzles/cube/board.ts";
import { cellName } from "../../shared/puzzles/cube/replay.ts";
import type { Cell, Ground } from "../../shared/puzzles/cube/types.ts";
import { CellGrid, type Paint, type Place } from "../playground/cell-grid.tsx";
import { Segmented } from "../ui/fields.tsx";
import { clamp } from "../ui/numbers.ts";
import { Outline } from "./board-drawing.tsx";
import { BoardMap } from "./board-map.tsx";
import { openGround, withCells } from "./edits.ts";
import { extentOfRegion, type Region, regionAround } from "./region.ts";
import { WINDOW_CELLS } from "./story.ts";

/** Each has its button's title, the start of a cell's name, and the look of a cell that it has set. */
const TOOLS = {
  block: { title: "Block", action: "Block", look: "blocked" },
  from: { title: "Start", action: "Start on", look: "start" },
  to: { title: "Goal", action: "Goal on", look: "goal" },
};
const TOOL_NAMES = Object.keys(TOOLS) as (keyof typeof TOOLS)[];

interface BoardEditorProps {
  readonly ground: Ground;
  /** Undefined while its fields name no cell of the board. */
  readonly from: Cell | undefined;
  readonly to: Cell | undefined;
  readonly onGround: (ground: Ground, stroke?: string) => void;
  readonly onEnd: (end: "from" | "to", cell: Cell, stroke?: string) => void;
}

/** Blocks cells and places the ends. A large board is edited through a window, which a map moves. */
export function BoardEditor({ ground, from, to, onGround, onEnd }: BoardEditorProps): VNode {
  const [tool, setTool] = useState<keyof typeof TOOLS>("block");
  const [width, height] = extentOf(ground);
  const { region, centreOn, shift } = useWindow(ground, from, to);
  const [[left, near], [right, far]] = region;
  const [columns, lines] = extentOfRegion(region);
  // On the map of a very large board, the window itself would be a speck.
  const outlineMargin = Math.max(Math.max(width, height) / 16 - WINDOW_CELLS, 0);
  const ends = [from, to].filter((end) => end !== undefined);
  const cellOf = ([row, column]: Place): Cell => [left + column, far - row];

  function describe(place: Place): { label: string; isPressed: boolean; look: string } {
    const cell = cellOf(place);
    const is = {
      block: !isOpen(ground, cell),
      from: isSameCell(cell, from),
      to: isSameCell(cell, to),
    };
    const parts = TOOL_NAMES.filter((name) => is[name]);
    const others = parts.filter((name) => name !== tool).map((name) => TOOLS[name].look);
    return {
      label: [`${TOOLS[tool].action} ${cellName(cell)}`, ...others].join(", "),
      isPressed: is[tool],
      look: parts.map((name) => TOOLS[name].look).join(" "),
    };
  }

  // A click may put an end on a blocked cell, and is told so. A drag passes over such cells.
  function paint({ places, presses, stroke }: Paint): void {
    const cells = places.map(cellOf);
    if (tool !== "block") {
      const cell = cells.findLast((cell) => !stroke || isOpen(ground, cell));
      if (cell) onEnd(tool, cell, stroke);
    } else if (presses) {
      const free = cells.filter((cell) => !stroke || !ends.some((end) => isSameCell(cell, end)));
      onGround(withCells(ground, free, "blocked"), stroke);
    } else {
      onGround(withCells(ground, cells, "open"), stroke);
    }
  }

  function blockAll(): void {
    onGround(withCells({ board: Array<string>(height).fill("0".repeat(width)) }, ends, "open"));
  }

  function point(event: TargetedPointerEvent<HTMLElement>): void {
    const map = event.currentTarget;
    if (event.type === "pointerdown") map.setPointerCapture(event.pointerId);
    if (!map.hasPointerCapture(event.pointerId)) return;
    const box = map.getBoundingClientRect();
    centreOn([
      Math.ceil((width * (event.x - box.left)) / box.width),
      Math.ceil((height * (box.bottom - event.y)) / box.height),
    ]);
  }

  return (
    <>
      <div class="actions board-tools">
        <Segmented
          label="What a click sets"
          choices={TOOL_NAMES.map((name) => [name, TOOLS[name].title])}
          value={tool}
          onChange={setTool}
        />
        <div class="actions">
          <button class="button" onClick={() => onGround(openGround([width, height]))}>
            Open all
          </button>
          <button class="button" onClick={blockAll}>
            Block all
          </button>
        </div>
      </div>
      <div class="board-editor" style={{ "--lines": lines }} role="group" aria-label="Board">
        <CellGrid
          rows={lines}
          columns={columns}
          cellAt={describe}
          onPaint={paint}
          onEdge={([down, across]) => shift([across, -down])}
        />
        {Math.max(width, height) > WINDOW_CELLS && (
          <div class="board-overview">
            <BoardMap
              ground={ground}
              pins={{ start: from, goal: to }}
              aria-hidden="true"
              onPointerDown={point}
              onPointerMove={point}
            >
              <Outline region={regionAround(ground, region, outlineMargin)} />
            </BoardMap>
            <p class="muted">
              <span>
                x {left} to {right}
              </span>
              <span>
                y {near} to {far}
              </span>
              <span>Click the map to move.</span>
            </p>
          </div>
        )}
      </div>
    </>
  );
}

/** The cells in view. An end that is moved comes into view, and so does one that is blocked. */
function useWindow(
  ground: Ground,
  from: Cell | undefined,
  to: Cell | undefined,
): { region: Region; centreOn: (cell: Cell) => void; shift: (by: Cell) => void } {
  const [corner, setCorner] = useState<Cell>([1, 1]);
  const [[left, right], [near, far]] = extentOf(ground).map((length, axis) => {
    const low = clamp(corner[axis], 1, Math.max(length - WINDOW_CELLS + 1, 1));
    return [low, Math.min(low + WINDOW_CELLS - 1, length)];
  });
  const centreOn = ([x, y]: Cell): void => setCorner([x - WINDOW_CELLS / 2, y - WINDOW_CELLS / 2]);

  function reveal(cell: Cell | undefined): void {
    if (!cell) return;
    const [x, y] = cell;
    if (x < left || x > right || y < near || y > far) centreOn(cell);
    else setCorner([left, near]);
  }

  // Of several changes at once, the last here wins.
  const blocked = [from, to].find((end) => end && !isOpen(ground, end));
  useLayoutEffect(() => reveal(to), [String(to)]);
  useLayoutEffect(() => reveal(from), [String(from), String(extentOf(ground))]);
  useLayoutEffect(() => reveal(blocked), [String(blocked)]);

  return {
    region: [
      [left, near],
      [right, far],
    ],
    centreOn,
    shift: ([dx, dy]) => setCorner([left + dx, near + dy]),
  };
}
