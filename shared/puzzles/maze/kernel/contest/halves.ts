// A half is the two layers on one side of the middle one. Its outer layer holds the entrance or the
// exit, here called its corner, and its inner layer touches the middle.
import { loadFour, storeFour, table } from "../../../kernel/memory";
import { spend } from "../meter";
import { and, any, lanesOf, merged, or, splat, without } from "../vector";
import { around, betweenTwo, ENTRANCE, grow, poses, plates } from "./plates";

const FLOOD_WORK = 35;

/** A list is the halves that two plates make around one corner: 32 for each corner, by bit set. */
const LISTS = 64;
/** Two plates in either order, each in four turns. */
export const MOST_HALVES = 32;

// Halves are numbered from `MOST_HALVES` times their list's number. Each four share an outer pose.
/** The inner cells that the corner reaches within the half. */
export const gates = table<u32>(LISTS * MOST_HALVES);
/** Cells that it does not reach, less some dead ends. Only the middle can lead to them. */
export const spareInners = table<u32>(LISTS * MOST_HALVES);
export const spareOuters = table<u32>(LISTS * MOST_HALVES);
/** The spare inner cells that lie between two other spare cells. */
export const passages = table<u32>(LISTS * MOST_HALVES);
/** A byte for the inner pose, and a higher one for the outer pose. */
export const names = table<u32>(LISTS * MOST_HALVES);

const halfCounts = table<i32>(LISTS);
/** The union of each list's gates, in every lane. */
export const listGates = table<v128>(LISTS);
/** A bit for each list that holds the halves of the maze in hand. */
let built: u64 = 0;

export function forgetHalves(): void {
  built = 0;
}

/** A bit for each half of a list whose gate touches any lane of `middle`. */
export function halvesTouching(list: i32, middle: v128): u32 {
  const open = merged(middle);
  let halves = 0;
  for (let at = 0; at < halfCounts[list]; at += 4) {
    halves |= lanesOf(and(loadFour(gates, list * MOST_HALVES + at), open)) << at;
  }
  return halves;
}

/** Returns the number of the list, having built it if it is new. */
export function listOf(corner: u32, twoPlates: i32): i32 {
  const list = corner === ENTRANCE ? twoPlates : 32 + twoPlates;
  if (((built >> u64(list)) & 1) !== 0) return list;
  built |= u64(1) << u64(list);
  const first = ctz(twoPlates);
  const second = 31 - clz(twoPlates);
  let outers = lanesOf(and(plates[first], splat(corner))) << (4 * first);
  outers |= lanesOf(and(plates[second], splat(corner))) << (4 * second);
  halfCounts[list] = 4 * popcnt(outers);
  let union = splat(0);
  for (let at = list * MOST_HALVES; outers !== 0; outers &= outers - 1, at += 4) {
    union = or(union, addHalves(at, corner, ctz(outers), first + second - (ctz(outers) >> 2)));
  }
  listGates[list] = merged(union);
  return list;
}

/** Lays the four turns of `innerPlate` on one pose, and returns their gates. */
function addHalves(at: i32, corner: u32, outerPose: i32, innerPlate: i32): v128 {
  spend(FLOOD_WORK);
  const outer = splat(poses[outerPose]);
  const inner = plates[innerPlate];
  let reached = splat(corner);
  let gate = and(reached, inner);
  let added: v128;
  do {
    // A step costs less than a wrongly predicted branch, so not every one is tested.
    for (let step = 0; step < 2; step++) {
      reached = grow(reached, gate, outer);
      gate = grow(gate, reached, inner);
    }
    const nextReached = grow(reached, gate, outer);
    const nextGate = grow(gate, nextReached, inner);
    added = or(without(nextReached, reached), without(nextGate, gate));
    reached = nextReached;
    gate = nextGate;
  } while (any(added));

  // Dead ends connect nothing. Trimming those of the outer layer twice removes most of them.
  let spareOuter = without(outer, reached);
  spareOuter = and(spareOuter, betweenTwo(spareOuter, inner));
  spareOuter = and(spareOuter, betweenTwo(spareOuter, inner));
  const spareInner = and(without(inner, gate), or(around(inner), spareOuter));
  storeFour(gates, at, gate);
  storeFour(spareInners, at, spareInner);
  storeFour(spareOuters, at, spareOuter);
  storeFour(passages, at, and(spareInner, betweenTwo(spareInner, spareOuter)));
  storeFour(names, at, i32x4.add(splat((outerPose << 8) | (4 * innerPlate)), i32x4(0, 1, 2, 3)));
  return gate;
}
