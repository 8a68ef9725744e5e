/** What two floods of each region tell about all of a board's queries, in O(cells). */
import { perBoard } from "./board.ts";
import type { Board, Cell } from "./types.ts";

export const BLOCKED = -1;

/** Its arrays have a fence of blocked cells around the board, and (x, y) at `y * stride + x`. */
export class Survey {
  readonly stride: number;
  /** For each cell: the number of its region, or `BLOCKED`. */
  readonly regions: Int32Array;
  /** For each region: how many cells it has. */
  readonly areas: number[] = [];
  readonly openCells: number = 0;
  /** For each open cell: one more than its steps from an end of its region. */
  private readonly depths: Int32Array;

  constructor(board: Board) {
    const stride = (this.stride = board[0].length + 2);
    const regions = (this.regions = new Int32Array(stride * (board.length + 2)).fill(BLOCKED));
    const depths = (this.depths = new Int32Array(regions.length));
    board.forEach((row, at) => {
      const first = (board.length - at) * stride + 1;
      for (let x = 0; x < row.length; x++) regions[first + x] = (row.charCodeAt(x) & 1) - 1;
    });

    const queue = new Int32Array(regions.length);
    for (let cell = 0; cell < regions.length; cell++) {
      if (regions[cell] === BLOCKED || depths[cell] > 0) continue;
      const area = this.flood(cell, queue);
      for (let at = 0; at < area; at++) {
        regions[queue[at]] = this.areas.length;
        depths[queue[at]] = 0;
      }
      // From the farthest cell, depths measure a winding corridor exactly.
      this.flood(queue[area - 1], queue);
      this.areas.push(area);
      this.openCells += area;
    }
  }

  indexOf([x, y]: Cell): number {
    return y * this.stride + x;
  }

  /** How many cells a die can reach from `from`, or 0 if `to` is not among them. */
  sharedArea(from: Cell, to: Cell): number {
    const region = this.regions[this.indexOf(from)];
    return region === this.regions[this.indexOf(to)] ? (this.areas[region] ?? 0) : 0;
  }

  /** A lower bound, for two cells of one region. */
  fewestSteps(from: Cell, to: Cell): number {
    return Math.abs(this.depths[this.indexOf(from)] - this.depths[this.indexOf(to)]);
  }

  /** Gives depths to the region of `start`, lists it in `queue`, and returns its area. */
  private flood(start: number, queue: Int32Array): number {
    const { regions, depths, stride } = this;
    const strides = [-1, 1, -stride, stride];
    let area = 0;
    depths[(queue[area++] = start)] = 1;
    for (let at = 0; at < area; at++) {
      for (let move = 0; move < strides.length; move++) {
        const next = queue[at] + strides[move];
        if (regions[next] === BLOCKED || depths[next] > 0) continue;
        depths[(queue[area++] = next)] = depths[queue[at]] + 1;
      }
    }
    return area;
  }
}

export const surveyOf = perBoard((board) => new Survey(board));
