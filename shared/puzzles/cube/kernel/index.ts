/**
 * A* over cells, for any die and any board.
 *
 * A die reaches a cell in only 12 of its 24 orientations, by the parity of its rolls. The cell keeps
 * a sum for each, its lanes, and waits in the queue with the least that has fallen since its last
 * visit, plus a guess at the rest of the way. A visit rolls all 12 lanes to each neighbour at once,
 * so a cell usually has one or two. With no guess, each makes a lane final, and 12 are the most.
 */
import { table } from "../../kernel/memory";
import { clearQueue, detach, lastKey, offer, takeLeast } from "./queue";
import { FIRST_SLOT, MOST_CELLS, MOST_SLOTS } from "./slots";

const LANES = 12;
const MOVES = 4;
/**
 * A sum is a cost, with the number of rolls in these bits below it. So of the cheapest routes the
 * shortest wins, and even a roll onto a zero adds something. docs/algorithms/cube.md shows that
 * both parts fit.
 */
const ROLL_BITS: i64 = 23;
/** Above any sum, with room to add a roll and a guess. */
const UNREACHED: i64 = i64.MAX_VALUE - (i64(1) << 55);

// The caller fills these four.
/** For each cell of the fenced board: -1 if it is blocked, and otherwise 0 until it is reached. */
export const slotOf = table<i32>(MOST_CELLS);
/** By parity, move and lane after the move: the lane before it. */
export const sources = table<i32>(2 * MOVES * LANES);
/** By parity and lane: the face that is down. The die starts in lane 0. */
export const faces = table<i32>(2 * LANES);
/** Two prices of a step, each for x and for y, as `Slopes` has them. */
export const prices = table<f64>(4);

/** The last search's moves, from the goal back to the start. */
export const route = table<u8>(1 << i32(ROLL_BITS));
export let rolls = 0;
export let visits = 0;

const tolls = table<i64>(2 * LANES);
const strides = table<i32>(MOVES);
/** For each slot: twice its cell, plus its parity. */
const places = table<i32>(MOST_SLOTS);
const guesses = table<i64>(MOST_SLOTS);
const sums = table<i64>(MOST_SLOTS * LANES);
let slots = FIRST_SLOT;
let goal = 0;

/**
 * The least cost between two cells, which must be connected, or -1 if `mostVisits` do not find it.
 * `stride` is the fenced width. No guess may be more than `slack` too high.
 */
export function search(stride: i32, from: i32, to: i32, slack: f64, mostVisits: i32): f64 {
  goal = to;
  strides[0] = -1;
  strides[1] = 1;
  strides[2] = -stride;
  strides[3] = stride;
  let leastToll = UNREACHED;
  for (let at = 0; at < 2 * LANES; at++) {
    tolls[at] = (i64(faces[at]) << ROLL_BITS) + 1;
    leastToll = min(leastToll, tolls[at]);
  }
  // Sums that are less than a roll apart hardly improve each other, so they share a key.
  const keyShift = 63 - clz(leastToll);

  clearQueue();
  let slot = reach(from, 0);
  let best = UNREACHED;
  sums[slot * LANES] = tolls[0] - 1;
  for (visits = 0; slot !== 0 && visits < mostVisits; slot = takeLeast()) {
    if (slotOf[goal] > 0) best = sumAt(goal, leastLane(goal));
    if ((lastKey << keyShift) - asSum(slack) >= best) break;
    visit(slot, keyShift);
  }

  const cost = visits < mostVisits ? f64(retrace(goal) >> ROLL_BITS) : -1;
  while (slots > FIRST_SLOT) slotOf[places[--slots] >> 1] = 0;
  return cost;
}

function reach(cell: i32, parity: i32): i32 {
  const slot = slots++;
  slotOf[cell] = slot;
  places[slot] = 2 * cell + parity;
  guesses[slot] = guessAt(cell);
  detach(slot);
  for (let lane = 0; lane < LANES; lane += 2) {
    v128.store(addressOf(sums, slot * LANES + lane), i64x2.splat(UNREACHED));
  }
  return slot;
}

/** The dearest toll of the way to the goal, under each price and each quarter turn of it. */
function guessAt(cell: i32): i64 {
  const stride = strides[3];
  const dx = f64((goal % stride) - (cell % stride));
  const dy = f64(goal / stride - cell / stride);
  const first = max(abs(prices[0] * dx + prices[1] * dy), abs(prices[0] * dy - prices[1] * dx));
  const second = max(abs(prices[2] * dx + prices[3] * dy), abs(prices[2] * dy - prices[3] * dx));
  return asSum(max(first, second));
}

function asSum(cost: f64): i64 {
  return i64(cost * f64(i64(1) << ROLL_BITS));
}

/** Exported so that it is not inlined: V8 optimizes a function only between calls. */
export function visit(slot: i32, keyShift: i64): void {
  visits++;
  const parity = places[slot] & 1;
  const here = addressOf(sums, slot * LANES);
  const landings = addressOf(tolls, (parity ^ 1) * LANES);
  for (let move = 0; move < MOVES; move++) {
    const cell = (places[slot] >> 1) + strides[move];
    if (slotOf[cell] < 0) continue;
    const next = slotOf[cell] > 0 ? slotOf[cell] : reach(cell, parity ^ 1);
    const there = addressOf(sums, next * LANES);
    const row = (parity * MOVES + move) * LANES;
    let fallen = i64x2.splat(UNREACHED);
    for (let lane = 0; lane < LANES; lane += 2) {
      const low = v128.load64_zero(here + 8 * sources[row + lane]);
      const pair = v128.load64_lane(here + 8 * sources[row + lane + 1], low, 1);
      const rolled = i64x2.add(pair, v128.load(landings + 8 * lane));
      const old = v128.load(there + 8 * lane);
      const isLess = i64x2.lt_s(rolled, old);
      v128.store(there + 8 * lane, v128.bitselect(rolled, old, isLess));
      fallen = v128.bitselect(rolled, fallen, v128.and(isLess, i64x2.lt_s(rolled, fallen)));
    }
    const least = min(i64x2.extract_lane(fallen, 0), i64x2.extract_lane(fallen, 1));
    if (least < UNREACHED) offer(next, (least + guesses[next]) >> keyShift);
  }
}

/** Writes the route to the cell's least sum, which it returns. */
function retrace(cell: i32): i64 {
  let lane = leastLane(cell);
  const total = sumAt(cell, lane);
  rolls = i32(total & ((1 << ROLL_BITS) - 1));
  for (let step = 0; step < rolls; step++) {
    const parity = (rolls - step) & 1;
    const before = sumAt(cell, lane) - tolls[parity * LANES + lane];
    let move = 0;
    const row = (parity ^ 1) * MOVES * LANES + lane;
    while (sumAt(cell - strides[move], sources[row + move * LANES]) !== before) move++;
    route[step] = u8(move);
    cell -= strides[move];
    lane = sources[row + move * LANES];
  }
  return total;
}

function leastLane(cell: i32): i32 {
  let least = 0;
  for (let lane = 1; lane < LANES; lane++) {
    if (sumAt(cell, lane) < sumAt(cell, least)) least = lane;
  }
  return least;
}

function sumAt(cell: i32, lane: i32): i64 {
  return slotOf[cell] > 0 ? sums[slotOf[cell] * LANES + lane] : UNREACHED;
}

function addressOf(numbers: StaticArray<i64>, at: i32): usize {
  return changetype<usize>(numbers) + 8 * at;
}
