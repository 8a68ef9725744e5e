// The moves of a shortest route through the best stack.
import { around, FIRST_COLUMN, LAST_COLUMN } from "./board";
import { boards, ENTRANCE, exit, MOST_CELLS, MOST_PLATES, plateCount, stack } from "./maze";
import { table } from "../../kernel/memory";

/** A wave has an empty layer at either end. */
const WAVE = MOST_PLATES + 2;
/** Wave n holds, layer by layer, the cells within n moves of the exit. */
const waves = table<u64>(MOST_CELLS * WAVE);
const ZERO = 0x30;
const LETTERS = "ESUWND";

/** Writes the digits of the order and of the turns, and returns where they end. */
export function writeStack(to: usize): usize {
  for (let layer = 0; layer < plateCount; layer++) {
    const plate = stack[layer] >> 2;
    store<u8>(to + layer, ZERO + plate + 1);
    store<u8>(to + plateCount + plate, ZERO + (stack[layer] & 3));
  }
  return to + 2 * plateCount;
}

/** Writes the route as `packRoute` does, and returns where it ends. The stack must hold one. */
export function writeRoute(start: usize): usize {
  let to = writeStack(start);
  let cell = ENTRANCE;
  let layer = 1;
  for (let left = spreadFromExit(); left > 0; left--) {
    const nearer = (left - 1) * WAVE + layer;
    let move = 0;
    while ((waves[nearer + riseOf(move)] & moved(cell, move)) === 0) move++;
    store<u8>(to++, LETTERS.charCodeAt(move));
    cell = moved(cell, move);
    layer += riseOf(move);
  }
  return to;
}

/** Fills the waves until one holds the entrance, and returns its number. */
function spreadFromExit(): i32 {
  for (let layer = 0; layer < WAVE; layer++) waves[layer] = 0;
  waves[plateCount] = exit;
  let length = 0;
  for (; (waves[length * WAVE + 1] & ENTRANCE) === 0; length++) {
    for (let layer = 0; layer < plateCount; layer++) {
      const at = length * WAVE + layer + 1;
      const near = waves[at] | around(waves[at]) | waves[at - 1] | waves[at + 1];
      waves[at + WAVE] = near & boards[stack[layer]];
    }
    waves[(length + 1) * WAVE + plateCount + 1] = 0;
  }
  return length;
}

function riseOf(move: i32): i32 {
  return move === 2 ? 1 : move === 5 ? -1 : 0;
}

function moved(cell: u64, move: i32): u64 {
  if (move === 0) return (cell << 1) & ~FIRST_COLUMN;
  if (move === 1) return cell << 8;
  if (move === 3) return (cell >> 1) & ~LAST_COLUMN;
  return move === 4 ? cell >> 8 : cell;
}
