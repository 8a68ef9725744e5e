import { BOTTOM } from "../die.ts";
import { DX, DY, FACE_DOWN, ORIENTATIONS, ROLLED } from "../search/orientations.ts";
import type { SquareQuery } from "../types.ts";

/**
 * The least cost among the routes with the fewest rolls. Those only ever roll towards the goal, so
 * one sweep over the rectangle between the two ends finds it, in O(24 · area).
 */
export function cheapestDirectRoute({ faces, from, to }: SquareQuery): number {
  const across = DX.indexOf(to[0] < from[0] ? -1 : 1);
  const along = DY.indexOf(to[1] < from[1] ? -1 : 1);
  const [columns, rows] = [0, 1].map((axis) => Math.abs(to[axis] - from[axis]) + 1);
  const states = columns * ORIENTATIONS;

  let row = new Float64Array(states).fill(Infinity);
  let nextRow = new Float64Array(states);
  row[0] = faces[BOTTOM];
  const rollOnto = (target: Float64Array, column: number, state: number, move: number): void => {
    const orientation = ROLLED[4 * (state % ORIENTATIONS) + move];
    const at = column * ORIENTATIONS + orientation;
    target[at] = Math.min(target[at], row[state] + faces[FACE_DOWN[orientation]]);
  };
  for (let y = 1; ; y++) {
    nextRow.fill(Infinity);
    for (let state = 0; state < states; state++) {
      const column = Math.floor(state / ORIENTATIONS);
      if (column + 1 < columns) rollOnto(row, column + 1, state, across);
      rollOnto(nextRow, column, state, along);
    }
    if (y === rows) return Math.min(...row.subarray(-ORIENTATIONS));
    [row, nextRow] = [nextRow, row];
  }
}

/**
 * The least cost among the routes that keep within `margin` cells of the rectangle between the two
 * ends. A state is queued again whenever it gets cheaper, which is quick on a small rectangle.
 */
export function cheapestConfinedRoute(
  { size, faces, from, to }: SquareQuery,
  margin: number,
): number {
  const low = [0, 1].map((axis) => Math.max(1, Math.min(from[axis], to[axis]) - margin));
  const high = [0, 1].map((axis) => Math.min(size, Math.max(from[axis], to[axis]) + margin));
  const [columns, rows] = [0, 1].map((axis) => high[axis] - low[axis] + 1);
  const firstState = (x: number, y: number): number => (y * columns + x) * ORIENTATIONS;
  const [start, goal] = [from, to].map(([x, y]) => firstState(x - low[0], y - low[1]));

  const least = new Float64Array(firstState(0, rows)).fill(Infinity);
  least[start] = faces[BOTTOM];
  const queue = new Set([start]);
  for (const state of queue) {
    queue.delete(state);
    const cell = Math.floor(state / ORIENTATIONS);
    for (let move = 0; move < DX.length; move++) {
      const [x, y] = [(cell % columns) + DX[move], Math.floor(cell / columns) + DY[move]];
      if (x < 0 || x >= columns || y < 0 || y >= rows) continue;
      const orientation = ROLLED[4 * (state % ORIENTATIONS) + move];
      const next = firstState(x, y) + orientation;
      const cost = least[state] + faces[FACE_DOWN[orientation]];
      if (cost >= least[next]) continue;
      least[next] = cost;
      queue.add(next);
    }
  }
  return Math.min(...least.subarray(goal, goal + ORIENTATIONS));
}
