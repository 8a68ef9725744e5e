// Measures stacks against the best so far, four at a time, by breadth-first search from both ends.
//
// Colour the cells like a chessboard: every move changes colour, and both corners have the same
// one. So a search from the exit that is one move ahead never stands on the colour of the search
// from the entrance, and the two can share their boards. They have met when two fronts touch.
import { stack } from "../maze";
import { table } from "../../../kernel/memory";
import { spend } from "../meter";
import { and, any, lanesOf, or, or3, splat, without } from "../vector";
import { around, ENTRANCE, EXIT, poses, PLATES } from "./plates";

/** Each move away from the exit has to be made good, so lengths go up from 12 in twos. */
const FEWEST_MOVES = 14;
const NO_ROUTE = i32.MAX_VALUE;
const STEP_WORK = 10;

/** The stacks that wait, layer by layer, a stack to a lane: their poses and their open cells. */
const queuedPoses = table<i32>(4 * PLATES);
const queuedCells = table<u32>(4 * PLATES);
const layers = changetype<StaticArray<v128>>(queuedCells);
let queued = 0;
let best = NO_ROUTE;

export function startWalks(): void {
  best = NO_ROUTE;
}

export function isUnbeatable(): bool {
  return best === FEWEST_MOVES;
}

/** A half is named by a byte for its inner pose, and a higher one for its outer pose. */
export function queueWalk(lowerHalf: u32, middlePose: i32, upperHalf: u32): void {
  queueLayer(0, lowerHalf >> 8);
  queueLayer(1, lowerHalf & 0xff);
  queueLayer(2, middlePose);
  queueLayer(3, upperHalf & 0xff);
  queueLayer(4, upperHalf >> 8);
  if (++queued === 4) walk();
}

/** Returns the least length, or -1. */
export function finishWalks(): i32 {
  if (queued > 0) walk();
  return best === NO_ROUTE ? -1 : best;
}

function queueLayer(layer: i32, pose: i32): void {
  queuedPoses[4 * layer + queued] = pose;
  queuedCells[4 * layer + queued] = poses[pose];
}

function walk(): void {
  const inUse = i32x4.lt_s(i32x4(0, 1, 2, 3), splat(queued));
  queued = 0;
  const exit = and(splat(EXIT), inUse);
  let open1 = layers[0];
  let open2 = layers[1];
  let open3 = layers[2];
  let open4 = layers[3];
  let open5 = without(layers[4], exit);
  let at1 = and(splat(ENTRANCE), inUse);
  let at2 = splat(0);
  let at3 = splat(0);
  let at4 = and(exit, open4);
  let at5 = and(around(exit), open5);
  let length = 2;
  for (; length < best && any(or3(or(at1, at2), at3, or(at4, at5))); length += 2) {
    const near1 = or(around(at1), at2);
    const near2 = or3(around(at2), at1, at3);
    const near3 = or3(around(at3), at2, at4);
    const near4 = or3(around(at4), at3, at5);
    const near5 = or(around(at5), at4);
    const low = or(and(near1, at1), and(near2, at2));
    const met = or(low, or3(and(near3, at3), and(near4, at4), and(near5, at5)));
    if (any(met)) keepBest(length, ctz(lanesOf(met)));
    at1 = and(near1, (open1 = without(open1, at1)));
    at2 = and(near2, (open2 = without(open2, at2)));
    at3 = and(near3, (open3 = without(open3, at3)));
    at4 = and(near4, (open4 = without(open4, at4)));
    at5 = and(near5, (open5 = without(open5, at5)));
  }
  spend((length >> 1) * STEP_WORK);
}

function keepBest(length: i32, lane: i32): void {
  best = length;
  for (let layer = 0; layer < PLATES; layer++) stack[layer] = queuedPoses[4 * layer + lane];
}
