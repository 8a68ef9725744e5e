import { extentOf } from "../board.ts";
import type { Cell, CubeQuery } from "../types.ts";

/** A ural case is played on a chessboard. */
export const URAL_SIZE = 8;
const LETTER_A = "a".charCodeAt(0);

/** One or more queries of the same die and board, as the contest hands them out. */
export function cubeText(queries: readonly CubeQuery[]): string {
  return cubePartText(queries, 0, queries.length);
}

/** The lines of those queries of a case that follow `before` others. The first brings the die and the board. */
export function cubePartText(queries: readonly CubeQuery[], before: number, total: number): string {
  const [{ size, board, faces }] = queries;
  const header = `${size ?? extentOf(queries[0]).join("x")} ${total}`;
  const opening = before === 0 ? [header, faces.join(" "), ...(board ?? [])] : [];
  return `${[...opening, ...queries.map(({ from, to }) => [...from, ...to].join(" "))].join("\n")}\n`;
}

/** A query on an 8×8 board as the line `e2 e3 0 8 1 2 1 1`. */
export function uralText({ from, to, faces }: CubeQuery): string {
  return `${squareName(from)} ${squareName(to)} ${faces.join(" ")}\n`;
}

/** [5, 2] as "e2". */
export function squareName([x, y]: Cell): string {
  return `${String.fromCharCode(LETTER_A + x - 1)}${y}`;
}

/** "e2" or "E2" as [5, 2]; undefined for whatever is no square of a chessboard. */
export function parseSquare(text: string): Cell | undefined {
  if (!/^[a-h][1-8]$/i.test(text)) return undefined;
  return [text.toLowerCase().charCodeAt(0) - LETTER_A + 1, Number(text[1])];
}
