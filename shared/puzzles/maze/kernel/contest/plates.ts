// A 5×5×5 maze as vectors. A board is a set of cells of one layer in a 32-bit lane: bit
// 6·row + column, both from 0. The sixth bit of a row is never open, so a shift or a carry cannot
// wrap into the next row, and one AND with the open cells removes whatever has left the plate.
import { table } from "../../../kernel/memory";
import { and, or, or3, splat, whereAny } from "../vector";

export const PLATES = 5;
export const ALL_PLATES = 0b11111;
export const ENTRANCE: u32 = 1;
export const EXIT: u32 = 1 << 28;

/** Each plate's open cells, a turn to a lane. A turn that the search must not use has none. */
export const plates = table<v128>(PLATES);
/** The same memory, pose by pose. */
export const poses = changetype<StaticArray<u32>>(plates);

/** For each row, and each of the 32 ways to fill it, its cells in the four turns. */
const turnedRows = table<v128>(5 * 32);
for (let at = 0; at < 5 * 32; at++) {
  if ((at & 31) === 0) continue;
  turnedRows[at] = or(turnedRows[at & (at - 1)], turnsOfCell(at >> 5, ctz(at)));
}

function turnsOfCell(row: i32, column: i32): v128 {
  const unturned = 6 * row + column;
  const turned = 6 * column + 4 - row;
  return i32x4(1 << unturned, 1 << turned, EXIT >> unturned, EXIT >> turned);
}

/** `cells` has five bits to a row, and `turns` a bit for each turn that is allowed. */
export function setTurns(plate: i32, cells: u32, turns: u32): void {
  let open = splat(0);
  for (let row = 0; row < 5; row++) {
    open = or(open, turnedRows[32 * row + ((cells >> (5 * row)) & 31)]);
  }
  plates[plate] = whereAny(and(splat(turns), i32x4(1, 2, 4, 8)), open);
}

/** Everything one move east, west, south or north of `cells`, open or not. */
export function around(cells: v128): v128 {
  const alongRows = or(i32x4.shl(cells, 1), i32x4.shr_u(cells, 1));
  return or(alongRows, or(i32x4.shl(cells, 6), i32x4.shr_u(cells, 6)));
}

/** Everything that has two or more neighbours among `cells`, or one and is among `others`. */
export function betweenTwo(cells: v128, others: v128): v128 {
  const east = i32x4.shl(cells, 1);
  const west = i32x4.shr_u(cells, 1);
  const south = i32x4.shl(cells, 6);
  const north = i32x4.shr_u(cells, 6);
  const turning = and(or(east, west), or(south, north));
  return or(or3(turning, and(east, west), and(south, north)), and(around(cells), others));
}

/** `cells`, and the open cells that touch them or are among `entries`. */
export function grow(cells: v128, entries: v128, open: v128): v128 {
  return and(or3(cells, around(cells), entries), open);
}
