/** What floods of its regions tell about all of a board's queries, in O(cells). */
import { perBoard } from "./board.ts";
import type { Board, Cell } from "./types.ts";

export const BLOCKED = -1;

/** The cells of the last flood, in the order of their distance. It is kept to save allocations. */
let flooded = new Int32Array(0);

/** Its arrays have a fence of blocked cells around the board, and (x, y) at `y * stride + x`. */
class Survey {
  readonly stride: number;
  /** For each cell: the number of its region, from 1, or `BLOCKED`. */
  readonly regions: Int32Array;
  /** For each region: how many cells it has, and the farthest of them from its first. */
  readonly areas = [0];
  private readonly farEnds = [0];
  /** For each open cell: one more than its steps from the far end of its region. */
  private depths: Int32Array | undefined;

  constructor(board: Board) {
    const stride = (this.stride = board[0].length + 2);
    const regions = (this.regions = new Int32Array(stride * (board.length + 2)).fill(BLOCKED));
    board.forEach((row, at) => openCells(row, regions, (board.length - at) * stride + 1));
    for (let cell = 0; (cell = regions.indexOf(0, cell)) >= 0;) {
      const area = flood(regions, stride, cell, this.areas.length, 0);
      this.areas.push(area);
      this.farEnds.push(flooded[area - 1]);
    }
  }

  /** How many cells a die can reach from the open cell `from`, or 0 if `to` is not among them. */
  sharedArea(from: Cell, to: Cell): number {
    const region = this.regions[this.indexOf(from)];
    return region === this.regions[this.indexOf(to)] ? (this.areas[region] ?? 0) : 0;
  }

  /** A lower bound, for two cells of one region. It is exact along a winding corridor. */
  fewestSteps(from: Cell, to: Cell): number {
    if (!this.depths) {
      const depths = (this.depths = new Int32Array(this.regions.length));
      clearRegions(this.regions, depths);
      for (const end of this.farEnds.slice(1)) flood(depths, this.stride, end, 1, 1);
    }
    return Math.abs(this.depths[this.indexOf(from)] - this.depths[this.indexOf(to)]);
  }

  private indexOf([x, y]: Cell): number {
    return y * this.stride + x;
  }
}

export const surveyOf = perBoard((board) => new Survey(board));

/** Writes 0 for each open cell of `regions`, and `BLOCKED` for the others. */
export function clearRegions(regions: Int32Array, cells: Int32Array): void {
  for (let at = 0; at < regions.length; at++) cells[at] = regions[at] >> 31;
}

function openCells(row: string, cells: Int32Array, first: number): void {
  for (let x = 0; x < row.length; x++) cells[first + x] = (row.charCodeAt(x) & 1) - 1;
}

/** Marks the zeros connected to `start`, each with `rise` more than the one before. Counts them. */
function flood(
  cells: Int32Array,
  stride: number,
  start: number,
  mark: number,
  rise: number,
): number {
  if (flooded.length < cells.length) flooded = new Int32Array(cells.length);
  const queue = flooded;
  let area = 0;
  cells[(queue[area++] = start)] = mark;
  for (let at = 0; at < area; at++) {
    const cell = queue[at];
    const next = cells[cell] + rise;
    if (cells[cell - 1] === 0) cells[(queue[area++] = cell - 1)] = next;
    if (cells[cell + 1] === 0) cells[(queue[area++] = cell + 1)] = next;
    if (cells[cell - stride] === 0) cells[(queue[area++] = cell - stride)] = next;
    if (cells[cell + stride] === 0) cells[(queue[area++] = cell + stride)] = next;
  }
  return area;
}
