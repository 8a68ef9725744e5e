import { FieldError, refuse } from "../../io/json/fields.ts";
import { fold } from "../../io/text/characters.ts";
import { type Range, rangeProblem } from "../../io/text/ranges.ts";
import { counted, quote } from "../../wording.ts";
import { isSameGround } from "./board.ts";
import type { Board } from "./types.ts";

let last: Board = [];

/**
 * Rows such as "1011" or [1, 0, 1, 1], as a maze has them. Throws a `FieldError` otherwise. The same
 * rows as last time give the same board, so that what was prepared for it serves again.
 */
export function boardFromJson(given: unknown, sizes: Range): Board {
  if (!Array.isArray(given) || given.length === 0) {
    refuse(["board"], '"board"', given, 'an array of rows such as "1011"');
  }
  checkSide("the board's height", given.length, sizes);
  const rows = Array.from(given as unknown[], (row, at) =>
    row !== undefined && row === last[at] ? last[at] : rowFromJson(row, at),
  );
  const [{ length: width }] = rows;
  checkSide("the board's width", width, sizes);
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0) {
    const message = `row ${uneven + 1} has ${counted(rows[uneven].length, "cell")}; expected ${width}, as in row 1`;
    throw new FieldError(["board", uneven], { code: "bad_row", message });
  }
  return isSameGround({ board: rows }, { board: last }) ? last : (last = Object.freeze(rows));
}

function checkSide(name: string, length: number, sizes: Range): void {
  if (length >= sizes.min && length <= sizes.max) return;
  throw new FieldError(["board"], rangeProblem(name, String(length), sizes));
}

function rowFromJson(cells: unknown, at: number): string {
  const [path, name] = [["board", at], `row ${at + 1}`];
  if (Array.isArray(cells)) {
    const bad = cells.findIndex((cell) => cell !== 0 && cell !== 1);
    if (bad < 0) return cells.join("");
    refuse([...path, bad], `${name}, cell ${bad + 1}`, cells[bad], "the number 0 or 1");
  }
  if (typeof cells !== "string") refuse(path, name, cells, 'a string such as "1011"');
  const row = /[^01]/.test(cells) ? fold(cells).replaceAll(" ", "") : cells;
  const bad = /[^01]/u.exec(row);
  if (!bad) return row;
  const message = `${name}, cell ${bad.index + 1} is ${quote(bad[0])}; expected 0 (blocked) or 1 (open)`;
  throw new FieldError(path, { code: "bad_cell", message });
}
