// The ground that a die rolls on: an open square, or rows of open and blocked cells.
import { LIMITS } from "../../limits.ts";
import type { Board, Cell, CubeQuery, Ground } from "./types.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_CELLS = 6;
const CELLS_OF_DIGIT = new Map(
  Array.from(DIGITS, (digit, value) => [digit, value.toString(2).padStart(DIGIT_CELLS, "0")]),
);
const PACKED = /^([1-9]\d*)x([1-9]\d*)\.([\w-]+)$/;

/** Spreading the ground would be several times slower. */
export function queryOn(
  { size, board }: Ground,
  faces: readonly number[],
  from: Cell,
  to: Cell,
): CubeQuery {
  return board ? { kind: "cube", board, faces, from, to } : { kind: "cube", size, faces, from, to };
}

export function openBoard(width: number, height: number): Board {
  return Array<string>(height).fill("1".repeat(width));
}

export function isSameCell(one: Cell, other: Cell | undefined): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

/** The fewest rolls from one cell to the other, if nothing is in the way. */
export function stepsBetween(from: Cell, to: Cell): number {
  return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
}

export function extentOf({ size, board }: Ground): [width: number, height: number] {
  return board ? [board[0].length, board.length] : [size, size];
}

export function isOnBoard(ground: Ground, [x, y]: Cell): boolean {
  const [width, height] = extentOf(ground);
  return x >= 1 && x <= width && y >= 1 && y <= height;
}

/** For a cell that is on the board. */
export function isOpen({ board }: Ground, [x, y]: Cell): boolean {
  return !board || board[board.length - y][x - 1] === "1";
}

export function isSameGround(one: Ground, other: Ground): boolean {
  if (one.size !== other.size || one.board?.length !== other.board?.length) return false;
  return one.board === other.board || one.board!.every((row, at) => row === other.board![at]);
}

/** Makes `make` run once for each board, however many queries it has. */
export function perBoard<T>(make: (board: Board) => T): (board: Board) => T {
  const made = new WeakMap<Board, T>();
  return (board) => {
    if (!made.has(board)) made.set(board, make(board));
    return made.get(board)!;
  };
}

/** `4x3.-e`: the size, and six cells to a character. It is safe in an address. */
export const packBoard = perBoard((board): string => {
  const cells = board.join("");
  const digits = [];
  for (let at = 0; at < cells.length;) {
    let value = 0;
    // The code of "1" is odd and that of "0" even. Past the end it is NaN, which gives 0.
    for (let cell = 0; cell < DIGIT_CELLS; cell++) value = 2 * value + (cells.charCodeAt(at++) & 1);
    digits.push(DIGITS[value]);
  }
  return `${board[0].length}x${board.length}.${digits.join("")}`;
});

let unpacked: { readonly text: string; readonly board: Board } | undefined;

/** The chunks of one board come in a row, and share its rows. Throws for a text that is no board. */
export function unpackBoard(text: string): Board {
  if (unpacked?.text === text) return unpacked.board;
  const [, across, along, digits = ""] = PACKED.exec(text) ?? [];
  const [width, height] = [Number(across), Number(along)];
  const isWhole = digits.length === Math.ceil((width * height) / DIGIT_CELLS);
  if (!isWhole || Math.max(width, height) > LIMITS.boardSize) {
    throw new Error("the board is cut short, or is not one that cubeq wrote");
  }
  const cells = digits
    .split("")
    .map((digit) => CELLS_OF_DIGIT.get(digit))
    .join("");
  const board = Array.from({ length: height }, (_, at) =>
    cells.slice(at * width, (at + 1) * width),
  );
  unpacked = { text, board: Object.freeze(board) };
  return board;
}
