// A board's size in a case's first line, as people type it: `4x3`, `4 X 3` or `4×3`.
import { withPlainTimes } from "../../../io/text/characters.ts";
import type { Cells, Line } from "../../../io/text/line.ts";

/** `4 x 3` is three cells. */
const MOST_CELLS = 3;

/** The width and the height as written, if the cells from `first` up to `end` are a size. */
export function sidesIn(cells: Cells, first: number, end: number): string[] | undefined {
  let text = cells.text(first);
  for (let at = first + 1; at < end; at++) text += ` ${cells.text(at)}`;
  return /^(\d+)x(\d+)$/.exec(withPlainTimes(text))?.slice(1);
}

/** How many cells the size has that opens this line, before a count of queries. 0 if there is none. */
export function sizeCells(line: Line): number {
  for (let cells = 1; line.hasWords && cells <= MOST_CELLS && cells < line.count; cells++) {
    if (sidesIn(line, 0, cells) && /^\d+(?:\.0+)?$/.test(line.text(cells))) return cells;
  }
  return 0;
}

/** `4x3` with no count, or `4 3 1` with no x. */
export function isFaultyHeader(line: Line): boolean {
  return line.hasWords ? sidesIn(line, 0, 1) !== undefined : line.count === 3;
}
