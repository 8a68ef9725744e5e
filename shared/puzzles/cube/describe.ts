import { fingerprintOf } from "../../fingerprint.ts";
import { extentOf, perBoard } from "./board.ts";
import { SIDES } from "./die.ts";
import { cellName } from "./replay.ts";
import type { Board, CubeQuery } from "./types.ts";

const SYMMETRIES = 8;

export function cubeQuestion(query: CubeQuery): string {
  const { board, faces, from, to } = query;
  const [width, height] = extentOf(query);
  const numbers = SIDES.map((side, at) => `${side} ${faces[at]}`).join(", ");
  // More than the dearest face on every cell of a shortest way.
  const tooDear = (board ? width * height : 2 * width) * Math.max(...faces) + 1;
  const ranges = board
    ? `x from 1 to ${width} and y from 1 to ${height}`
    : `each from 1 to ${width}`;
  const noRoute = board ? " If there is no route, give -1 as the answer and nothing else." : "";
  return [
    `A die stands on a board of ${width} by ${height} cells, and covers one cell. A cell is written (x, y), ${ranges}. The die starts on ${cellName(from)} and must end on ${cellName(to)}. At the start, the numbers on its faces are: ${numbers}.`,
    ...(board
      ? [
          `A cell is open (1) or blocked (0), and the die may stand only on open cells. These are the rows, from y = ${height} at the top down to y = 1, each with x = 1 on the left:`,
          board.join("\n"),
        ]
      : []),
    "A move rolls the die over an edge to a neighbouring cell of the board. R adds 1 to x, and the right face becomes the bottom. L takes 1 from x, and the left face becomes the bottom. B adds 1 to y, and the back face becomes the bottom. F takes 1 from y, and the front face becomes the bottom.",
    "A route costs the number on the bottom face at the start, plus that on the bottom face after each move. It may visit a cell more than once.",
    "What is the least cost?",
    `Reply with one JSON object. "answer" is that cost. "moves" is a string with one letter for each move of a cheapest route.${noRoute} This shows the form, and is not the answer: {"answer": ${tooDear}, "moves": "RL"}`,
  ].join("\n\n");
}

/** A query without its cells. */
interface Outline extends Pick<CubeQuery, "faces" | "from" | "to"> {
  readonly extent: readonly number[];
}

/**
 * The least way to write the query, over the eight ways to turn or mirror its board and its die.
 * A board with blocked cells stands as a hash.
 */
export function cubeKey(query: CubeQuery): string {
  const { faces, from, to } = query;
  const names = query.board && boardNames(query.board);
  return symmetries<Outline>({ extent: extentOf(query), faces, from, to }, mirrored, swapped)
    .map((seen, at) => [names?.[at] ?? query.size, seen.faces, seen.from, seen.to].join(":"))
    .sort()[0];
}

/** Swapping the axes and mirroring one of them, by turns, passes through all eight. */
function symmetries<T>(first: T, mirror: (each: T) => T, swap: (each: T) => T): T[] {
  const all = [first];
  while (all.length < SYMMETRIES) all.push((all.length % 2 ? swap : mirror)(all[all.length - 1]));
  return all;
}

const boardNames = perBoard((board) =>
  symmetries(board, mirroredBoard, swappedBoard).map((rows) => {
    const [cells, size] = [rows.join(""), `${rows[0].length}x${rows.length}`];
    // An open square is the same puzzle, however it is written.
    if (!cells.includes("0") && rows.length === rows[0].length) return String(rows.length);
    return `${size}-${fingerprintOf(cells).toString(36)}`;
  }),
);

function mirroredBoard(board: Board): Board {
  return board.map((row) => row.split("").reverse().join(""));
}

function swappedBoard(board: Board): Board {
  const upwards = board.toReversed();
  return Array.from(board[0], (_, x) => upwards.map((row) => row[x]).join("")).reverse();
}

function mirrored({ extent, faces, from, to }: Outline): Outline {
  const [front, back, top, right, bottom, left] = faces;
  return {
    extent,
    faces: [front, back, top, left, bottom, right],
    from: [extent[0] + 1 - from[0], from[1]],
    to: [extent[0] + 1 - to[0], to[1]],
  };
}

function swapped({ extent, faces, from, to }: Outline): Outline {
  const [front, back, top, right, bottom, left] = faces;
  return {
    extent: [extent[1], extent[0]],
    faces: [left, right, top, back, bottom, front],
    from: [from[1], from[0]],
    to: [to[1], to[0]],
  };
}
