// Finds the shortest route of a maze that has no direct one, by meeting in the middle layer: a stack
// is a middle pose, a lower half of two other plates and an upper half of the remaining two.
// A vector holds the middle plate's four turns.
import { table } from "../../../kernel/memory";
import { spend } from "../meter";
import { and, any, lanesOf, or, or3, splat, whereAny, without } from "../vector";
import {
  forgetHalves,
  gates,
  halvesTouching,
  listGates,
  listOf,
  MOST_HALVES,
  names,
  passages,
  spareInners,
  spareOuters,
} from "./halves";
import { ALL_PLATES, around, ENTRANCE, EXIT, grow, plates, PLATES } from "./plates";
import { finishWalks, isUnbeatable, queueWalk, startWalks } from "./walk";

const SPREAD_WORK = 20;
const PAIR_WORK = 2;

// The halves of the deal in hand, the lower ones from 0 and the upper ones from UPPER.
const UPPER = MOST_HALVES;
/** The middle cells that the half's corner reaches within the three layers. */
const reaches = table<v128>(2 * MOST_HALVES);
/** The other middle cells from which a way through the half may lead somewhere new. */
const ports = table<v128>(2 * MOST_HALVES);
const enteredNames = table<u32>(2 * MOST_HALVES);
/** A byte each for a lower half, an upper half, and the turns of the middle that may join them. */
const pairs = table<i32>(MOST_HALVES * MOST_HALVES);

/**
 * Returns the length, or -1, and leaves the best stack in `stack`. Reversing the order and giving
 * every plate a half turn leaves the same maze, walked backwards, so with `hasAllTurns` only one of
 * each two opposite deals is tried.
 */
export function findWindingRoute(hasAllTurns: bool): i32 {
  forgetHalves();
  startWalks();
  for (let middle = 0; middle < PLATES; middle++) {
    const rest = ALL_PLATES ^ (1 << middle);
    for (let firsts = rest; firsts !== 0; firsts = hasAllTurns ? 0 : firsts & (firsts - 1)) {
      for (let seconds = firsts & (firsts - 1); seconds !== 0; seconds &= seconds - 1) {
        const lowerPlates = (firsts & -firsts) | (seconds & -seconds);
        if (!isUnbeatable()) tryDeal(lowerPlates, middle, rest ^ lowerPlates);
      }
    }
  }
  return finishWalks();
}

function tryDeal(lowerPlates: i32, middlePlate: i32, upperPlates: i32): void {
  let middle = plates[middlePlate];
  const lowerList = listOf(ENTRANCE, lowerPlates);
  middle = whereAny(and(middle, listGates[lowerList]), middle);
  if (!any(middle)) return;
  const upperList = listOf(EXIT, upperPlates);
  middle = whereAny(and(middle, listGates[upperList]), middle);
  if (!any(middle)) return;

  const lowerEnd = enterMiddle(lowerList, middle, 0);
  const upperEnd = enterMiddle(upperList, middle, UPPER);
  const count = findPairs(lowerEnd, upperEnd);
  for (let at = 0; at < count;) {
    const pair = pairs[at];
    queueWalk(
      enteredNames[pair >> 16],
      4 * middlePlate + ctz(pair),
      enteredNames[(pair >> 8) & 0xff],
    );
    // One loop over all turns of all pairs has one branch to mispredict, not one for each pair.
    pairs[at] = pair & (pair - 1);
    at += i32((pairs[at] & 0b1111) === 0);
  }
}

/** Fills `pairs`, and returns how many there are. */
function findPairs(lowerEnd: i32, upperEnd: i32): i32 {
  spend(lowerEnd * (upperEnd - UPPER) * PAIR_WORK);
  let count = 0;
  for (let lower = 0; lower < lowerEnd; lower++) {
    const reach = reaches[lower];
    const ownPorts = ports[lower];
    for (let upper = UPPER; upper < upperEnd; upper++) {
      // If the reaches do not meet, a route has to zigzag: each must be left through the other half.
      const zigzags = i32x4.min_u(leaves(reach, ports[upper]), leaves(reaches[upper], ownPorts));
      const turns = lanesOf(or(and(reach, reaches[upper]), zigzags));
      pairs[count] = (lower << 16) | (upper << 8) | turns;
      count += i32(turns !== 0);
    }
  }
  return count;
}

/** Not empty in the lanes where a half has one port inside `reach` and another outside. */
function leaves(reach: v128, halfPorts: v128): v128 {
  return i32x4.min_u(and(halfPorts, reach), without(halfPorts, reach));
}

/** Fills the tables from `at` on for a list's halves, and returns where they end. */
function enterMiddle(list: i32, middle: v128, at: i32): i32 {
  for (let halves = halvesTouching(list, middle); halves !== 0; halves &= halves - 1) {
    spend(SPREAD_WORK);
    const half = list * MOST_HALVES + ctz(halves);
    const spareInner = splat(spareInners[half]);
    const spareOuter = splat(spareOuters[half]);
    let reach = and(splat(gates[half]), middle);
    let inner = and(reach, spareInner);
    let outer = and(inner, spareOuter);
    let added: v128;
    do {
      // As in `addHalves`, not every step is tested.
      for (let step = 0; step < 2; step++) {
        reach = grow(reach, inner, middle);
        inner = grow(inner, or(reach, outer), spareInner);
      }
      const nextReach = grow(reach, inner, middle);
      const nextInner = grow(inner, or(nextReach, outer), spareInner);
      const nextOuter = grow(outer, nextInner, spareOuter);
      added = or3(without(nextReach, reach), without(nextInner, inner), without(nextOuter, outer));
      reach = nextReach;
      inner = nextInner;
      outer = nextOuter;
    } while (any(added));

    // A way that stays beside open middle cells leads nowhere that the middle itself does not.
    const detours = or(around(without(splat(passages[half]), middle)), spareOuter);
    reaches[at] = reach;
    ports[at] = whereAny(reach, and(without(and(middle, spareInner), reach), detours));
    enteredNames[at++] = names[half];
  }
  return at;
}
