// The maze in hand. A pose is one plate in one turn, numbered 4·plate + turn, both from 0.
// A set of plates or of poses has a bit for each.
import { turned } from "./board";
import { table } from "../../kernel/memory";

export const MOST_PLATES = 8;
export const POSES = 4 * MOST_PLATES;
/** No shortest route is as long, since it visits no cell twice. */
export const MOST_CELLS = 64 * MOST_PLATES;

export const ENTRANCE: u64 = 1;
export let exit: u64 = 0;
let side = 0;
export let plateCount = 0;
/** The corners are this far apart even when every cell is open. */
export let fewestMoves = 0;

/** The open cells of each pose. */
export const boards = table<u64>(POSES);
/** The poses of the best stack found, from the entrance's layer up. */
export const stack = table<i32>(MOST_PLATES);

export function setSize(newSide: i32, plates: i32): void {
  side = newSide;
  plateCount = plates;
  exit = u64(1) << u64(9 * (side - 1));
  fewestMoves = 2 * (side - 1) + plates - 1;
}

/** The plate's board comes as two words: rows 0 to 3, and rows 4 to 7. */
export function setPlate(plate: i32, low: u32, high: u32): void {
  boards[4 * plate] = u64(low) | (u64(high) << 32);
  for (let pose = 4 * plate + 1; pose < 4 * plate + 4; pose++) {
    boards[pose] = turned(boards[pose - 1], side);
  }
}

export function posesOf(plates: u32): u32 {
  let poses: u32 = 0;
  for (let left = plates; left !== 0; left &= left - 1) poses |= 0b1111 << (4 * ctz(left));
  return poses;
}
