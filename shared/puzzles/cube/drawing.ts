import { counted } from "../../wording.ts";
import type { View } from "../kind.ts";
import { extentOf, isOnBoard, isOpen } from "./board.ts";
import { bottomOf, SIDES } from "./die.ts";
import { cellName, traceCube, type CubeStep } from "./replay.ts";
import { squareName } from "./text/write.ts";
import type { BoardSolution, CubeQuery, Ground } from "./types.ts";

const NUMBERED = { cellName, columnName: String };
const CHESSBOARD = { cellName: squareName, columnName: (x: number) => squareName([x, 1])[0] };
/** A long route's table keeps this many steps at each end. */
const END_STEPS = 10;
/** A board up to this size is shown whole. */
const WHOLE_BOARD = 10;
const MOST_ROWS = 40;
const ARROW_WIDTH = 2;
const ARROWS: Record<string, string> = { L: "←", R: "→", F: "↓", B: "↑" };
const SHADES = " ░▒";
const REVISITS = "* marks a cell that the die crosses more than once, and shows its last visit.";

/** The die, the board with y growing upwards, and the steps with their running sum. */
export function drawCube(query: CubeQuery, { moves }: BoardSolution, view: View): string[] {
  const { faces, from, to } = query;
  const board = `a board of ${extentOf(query).join("×")}`;
  const die = SIDES.map((side, index) => `${side} ${faces[index]}`).join(", ");
  if (moves === undefined) {
    const ends = [from, to].map((cell) => ({ cell, faces, sum: 0 }));
    const picture = drawBoard(query, ends, undefined, String, view);
    return [
      `no route on ${board}: blocked cells part the start from the goal`,
      die,
      "",
      ...picture,
    ];
  }
  const steps = traceCube(query, moves);
  const { cellName, columnName } = view.form === "ural" ? CHESSBOARD : NUMBERED;
  const rows = steps.map(({ cell, faces, sum }, step) =>
    [step, moves[step - 1] ?? "", cellName(cell), bottomOf(faces), sum].map(String),
  );
  return [
    `${counted(moves.length, "roll")} on ${board}`,
    die,
    "",
    ...drawBoard(query, steps, moves, columnName, view),
    "",
    ...stepTable([["step", "roll", "cell", "bottom", "sum"], ...rows], view),
  ];
}

function stepTable(rows: readonly string[][], { allSteps }: View): string[] {
  const widths = rows[0].map((_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at].length), 0),
  );
  const lines = rows.map((row) => row.map((cell, at) => cell.padStart(widths[at])).join("  "));
  const hidden = rows.length - 1 - 2 * END_STEPS;
  if (allSteps || hidden <= END_STEPS) return lines;
  const gap = `   … ${counted(hidden, "more step")}; --all-steps lists them`;
  return lines.toSpliced(1 + END_STEPS, hidden, gap);
}

/**
 * The part of the board around the route. Its cells hold the running sum if that fits in `width`
 * columns. Otherwise a mark is only an arrow, and stands for as many cells as it must.
 * With no `moves`, the steps are the two ends, on the whole board.
 */
function drawBoard(
  ground: Ground,
  steps: readonly CubeStep[],
  moves: string | undefined,
  columnName: (x: number) => string,
  { width, paint }: View,
): string[] {
  const extent = extentOf(ground);
  const margin = moves === undefined || Math.max(...extent) <= WHOLE_BOARD ? Infinity : 1;
  const [x, y] = extent.map((size, axis) => {
    const along = steps.map(({ cell }) => cell[axis]);
    const min = Math.max(1, along.reduce((a, b) => Math.min(a, b)) - margin);
    const max = Math.min(size, along.reduce((a, b) => Math.max(a, b)) + margin);
    return { min, max, length: max - min + 1, walls: [min === 1, max === size] };
  });
  const indent = " ".repeat(String(y.max).length + 1);
  const room = Math.max(width - indent.length - "││".length, ARROW_WIDTH);
  // Beside its digits, a sum has the start's mark, the arrow, and the mark of a revisit.
  const sumWidth = 3 + Math.max(String(steps.at(-1)!.sum).length, columnName(x.max).length);
  const hasSums = moves !== undefined && x.length * sumWidth <= room && y.length <= MOST_ROWS;
  const markWidth = hasSums ? sumWidth : ARROW_WIDTH;
  const scale = Math.ceil(Math.max(x.length / Math.floor(room / markWidth), y.length / MOST_ROWS));
  const [columns, rows] = [x, y].map(({ length }) => Math.ceil(length / scale));

  const places = steps.map(
    ({ cell }) =>
      Math.floor((y.max - cell[1]) / scale) * columns + Math.floor((cell[0] - x.min) / scale),
  );
  const marks = new Map<number, string>();
  for (const [step, place] of places.entries()) {
    const [start, arrow] = [
      place === places[0] ? "▸" : "",
      step < steps.length - 1 ? (ARROWS[moves?.[step] ?? ""] ?? "") : "★",
    ];
    const text = hasSums
      ? `${start}${steps[step].sum}${arrow}${marks.has(place) ? "*" : " "}`
      : start + arrow;
    marks.set(place, paint("route", text.padStart(markWidth)));
  }

  const blank = (row: number, column: number): string => {
    const share = blockedShare(ground, x.min + column * scale, y.max - row * scale, scale);
    const shade = SHADES[Math.round(share * (SHADES.length - 1))];
    return paint("faint", (share === 0 && hasSums ? "·  " : "").padStart(markWidth, shade));
  };
  // A side is solid where the board ends and dotted where it goes on.
  const [left, right] = x.walls.map((wall) => (wall ? "│" : "┆"));
  const [bottom, top] = y.walls.map((wall) => (wall ? "─" : "┄").repeat(columns * markWidth));
  const lines = Array.from({ length: rows }, (_, row) => {
    const label = `${y.max - row * scale} `.padStart(indent.length);
    const own = Array.from(
      { length: columns },
      (_, at) => marks.get(row * columns + at) ?? blank(row, at),
    );
    return label + left + own.join("") + right;
  });
  const names = Array.from({ length: x.length }, (_, at) => columnName(x.min + at));
  const footer = hasSums
    ? names.map((name) => `${name}  `.padStart(markWidth)).join("")
    : `${names[0]} ${names.at(-1)!.padStart(top.length - names[0].length - 1)}`;
  const legend = hasSums ? "Cells hold the running sum. " : "";
  const scaled = scale > 1 ? ` One mark stands for ${scale}×${scale} cells.` : "";
  const blocked = scale > 1 ? " The more are blocked, the darker it is." : " ▒ is blocked.";
  return [
    `${indent}┌${top}┐`,
    ...lines,
    `${indent}└${bottom}┘`,
    `${indent} ${footer}`,
    `${legend}▸ is the start, ★ the goal.${scaled}${ground.board ? blocked : ""}`,
    ...(hasSums && marks.size < steps.length ? [REVISITS] : []),
  ];
}

/** Of the square of `side` cells a side whose top left is (left, top), as far as it is on the board. */
function blockedShare(ground: Ground, left: number, top: number, side: number): number {
  let [cells, blocked] = [0, 0];
  for (let y = top; y > top - side; y--) {
    for (let x = left; x < left + side && isOnBoard(ground, [x, y]); x++) {
      cells++;
      if (!isOpen(ground, [x, y])) blocked++;
    }
  }
  return blocked / cells;
}
