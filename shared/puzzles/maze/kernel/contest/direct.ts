// Finds a route of 12 moves, the fewest possible. Such a route only goes east, south and up, so
// what it can still do depends on its cell and on the set of plates below it, not on their order or
// turns. One pass over the 32 sets, with a plate's four turns at once, settles it in 80 floods.
import { stack } from "../maze";
import { table } from "../../../kernel/memory";
import { and, any, lanesOf, merged, or, splat, whereAny, without } from "../vector";
import { ALL_PLATES, ENTRANCE, EXIT, plates, PLATES } from "./plates";

export const DIRECT_MOVES = 12;
const EAST = 0x45;
const SOUTH = 0x53;
const UP = 0x55;

/** For each set of plates, the cells at which a route can leave the top of some stack of them. */
const reached = table<v128>(ALL_PLATES + 1);
reached[0] = splat(ENTRANCE);
/** The same for each set and each plate on top of it, at 8·set + plate, a turn to a lane. */
const floods = table<v128>(8 * (ALL_PLATES + 1));

/** Small sets come first, so that neighbours in the list do not wait for each other's results. */
const SETS = table<u8>(ALL_PLATES);
for (let size = 1, at = 0; size <= PLATES; size++) {
  for (let set = 1; set <= ALL_PLATES; set++) if (popcnt(set) === size) SETS[at++] = u8(set);
}

/** Whether the last search tried only the plates' given order, and so filled only those floods. */
let keptOrder = false;

/** Five floods, which settle most dense mazes. */
export function hasDirectRouteInOrder(): bool {
  keptOrder = true;
  for (let plate = 0; plate < PLATES; plate++) {
    const set = (2 << plate) - 1;
    reached[set] = merged(
      (floods[8 * set + plate] = floodForward(reached[set >> 1], plates[plate])),
    );
  }
  return any(and(reached[ALL_PLATES], splat(EXIT)));
}

export function hasDirectRoute(): bool {
  keptOrder = false;
  for (let at = 0; at < ALL_PLATES; at++) {
    const set = i32(SETS[at]);
    let cells = splat(0);
    for (let tops = set; tops !== 0; tops &= tops - 1) {
      const flood = floodForward(reached[set ^ (tops & -tops)], plates[ctz(tops)]);
      floods[8 * set + ctz(tops)] = flood;
      cells = or(cells, flood);
    }
    reached[set] = merged(cells);
  }
  return any(and(reached[ALL_PLATES], splat(EXIT)));
}

/** Whether some stack has both corners open and a way from each layer into the next. */
export function looksPassable(): bool {
  for (let set = 1; set <= ALL_PLATES; set++) {
    let cells = splat(0);
    for (let tops = set; tops !== 0; tops &= tops - 1) {
      const open = plates[ctz(tops)];
      cells = or(cells, whereAny(and(reached[set ^ (tops & -tops)], open), open));
    }
    reached[set] = merged(cells);
  }
  return any(and(reached[ALL_PLATES], splat(EXIT)));
}

/** After a search that found one: walks back from the exit, filling `stack` and writing the moves. */
export function traceDirectRoute(moves: usize): void {
  let end = moves + DIRECT_MOVES;
  let cell = EXIT;
  let set = ALL_PLATES;
  for (let layer = PLATES - 1; layer >= 0; layer--) {
    let choices = 0;
    for (let plate = 0; plate < PLATES; plate++) {
      choices |= lanesOf(and(floods[8 * set + plate], splat(cell))) << (4 * plate);
    }
    const pose = (stack[layer] = ctz(keptOrder ? choices & (0b1111 << (4 * layer)) : choices));
    const flood = changetype<StaticArray<u32>>(floods)[32 * set + pose];
    set ^= 1 << (pose >> 2);
    while ((cell & i32x4.extract_lane(reached[set], 0)) === 0) {
      const cameEast = ((cell >> 1) & flood) !== 0;
      store<u8>(--end, select(EAST, SOUTH, cameEast));
      cell >>= select(1, 6, cameEast);
    }
    if (layer > 0) store<u8>(--end, UP);
  }
}

/** The open cells that `seeds` reach by moving only east and south: one pass for each row. */
function floodForward(seeds: v128, open: v128): v128 {
  let cells = runEast(and(seeds, open), open);
  cells = runEast(stepSouth(cells, open), open);
  cells = runEast(stepSouth(cells, open), open);
  cells = runEast(stepSouth(cells, open), open);
  return runEast(stepSouth(cells, open), open);
}

function stepSouth(cells: v128, open: v128): v128 {
  return or(cells, and(i32x4.shl(cells, 6), open));
}

/** Adding a cell to its run of open cells carries to the run's east end and clears those bits. */
function runEast(cells: v128, open: v128): v128 {
  return or(cells, without(open, i32x4.add(cells, open)));
}
