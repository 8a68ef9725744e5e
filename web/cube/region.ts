// Rectangles of a board's cells, so that a view of a large board looks only at its own part.
import { extentOf } from "../../shared/puzzles/cube/board.ts";
import type { Cell, Ground } from "../../shared/puzzles/cube/types.ts";

export type Extent = readonly [width: number, height: number];
/** The cells between two corners, both included: the near left and the far right. */
export type Region = readonly [low: Cell, high: Cell];

export function wholeOf(ground: Ground): Region {
  return [[1, 1], extentOf(ground)];
}

/** The part of the board within `margin` cells of the rectangle around `cells`. */
export function regionAround(ground: Ground, cells: readonly Cell[], margin: number): Region {
  const [[left, right], [near, far]] = extentOf(ground).map((length, axis) => {
    const least = cells.reduce((least, cell) => Math.min(least, cell[axis]), length);
    const most = cells.reduce((most, cell) => Math.max(most, cell[axis]), 1);
    return [Math.max(Math.floor(least - margin), 1), Math.min(Math.ceil(most + margin), length)];
  });
  return [
    [left, near],
    [right, far],
  ];
}

export function extentOfRegion([[left, near], [right, far]]: Region): Extent {
  return [right - left + 1, far - near + 1];
}

export function hasBlocked({ board = [] }: Ground): boolean {
  return board.some((row) => row.includes("0"));
}

/** Visits each unbroken stretch of blocked cells in a row of the region, from its left end. */
export function eachWall(
  { board }: Ground,
  [[left, near], [right, far]]: Region,
  visit: (x: number, y: number, length: number) => void,
): void {
  for (let y = near; board && y <= far; y++) {
    const row = `${board[board.length - y].slice(left - 1, right)}1`;
    for (let start = row.indexOf("0"); start !== -1;) {
      const end = row.indexOf("1", start);
      visit(left + start, y, end - start);
      start = row.indexOf("0", end);
    }
  }
}
