/**
 * A* over (cell, orientation). The bound never falls by more than a roll costs and is 0 at the goal,
 * so a state's first visit is its cheapest. It usually visits one to three states for each move of
 * the route.
 */
import FlatQueue from "flatqueue";
import { extentOf } from "../board.ts";
import { BLOCKED, surveyOf } from "../survey.ts";
import type { CubeQuery, CubeSolution } from "../types.ts";
import type { Bound } from "./bound.ts";
import { DX, DY, ROLLED, spellBackwards } from "./orientations.ts";

/** Room below each unit of cost for the tie-break, on boards far larger than any allowed. */
const TIE_ROOM = 2 ** 16;

/** A roll that may be made next is `4 * visit + move`, with visits numbered from 0. */
const visitOf = (roll: number): number => roll >> 2;
const moveOf = (roll: number): number => roll & 3;

export class GuidedSearch {
  /** For each cell, one bit for each orientation visited there. All 0 between searches. */
  private readonly seen: Int32Array;
  private readonly rolls: FlatQueue;
  // Each visit: where the die stands and how, the cost so far, and the roll that led there.
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;
  private readonly orientations: Uint8Array;
  private readonly sums: Float64Array;
  private readonly arrivals: Int32Array;
  // The board of the present search. It has regions unless it is an open square.
  private width = 0;
  private height = 0;
  private regions: Int32Array | undefined;
  /** How many visits the last search made. */
  visits = 0;

  /** Memory for boards of up to `maxCells` and budgets up to `maxBudget`. */
  constructor(
    readonly maxCells: number,
    maxBudget: number,
  ) {
    this.seen = new Int32Array(maxCells);
    this.rolls = new FlatQueue(4 * maxBudget, Float64Array, Int32Array);
    this.xs = new Int32Array(maxBudget);
    this.ys = new Int32Array(maxBudget);
    this.orientations = new Uint8Array(maxBudget);
    this.sums = new Float64Array(maxBudget);
    this.arrivals = new Int32Array(maxBudget);
  }

  /** A cheapest route, or nothing if `budget` visits do not reach the goal, which must be within reach. */
  run(query: CubeQuery, bound: Bound, budget: number): CubeSolution | undefined {
    const { board, from } = query;
    [this.width, this.height] = extentOf(query);
    this.regions = board && surveyOf(board).regions;
    const { xs, ys, seen, width } = this;
    this.rolls.clear();
    this.visits = 0;
    this.record(from[0] - 1, from[1] - 1, 0, bound.weights[0], 0);
    const solution = this.reachGoal(query, bound, budget) ? this.lastRoute() : undefined;
    for (let visit = 0; visit < this.visits; visit++) seen[ys[visit] * width + xs[visit]] = 0;
    return solution;
  }

  private reachGoal({ to }: CubeQuery, bound: Bound, budget: number): boolean {
    const goalX = to[0] - 1;
    const goalY = to[1] - 1;
    for (let visit = 0; this.xs[visit] !== goalX || this.ys[visit] !== goalY; visit++) {
      if (this.visits >= budget) return false;
      let roll = this.chooseRoll(visit, goalX, goalY, bound);
      while (!this.make(roll, bound)) roll = this.rolls.pop()!;
    }
    return true;
  }

  /** Adds the rolls from a visit to those that wait, and takes out the most promising of all. */
  private chooseRoll(visit: number, goalX: number, goalY: number, bound: Bound): number {
    const { rolls, seen, width, height } = this;
    const heading = moveOf(this.arrivals[visit]);
    const fromX = this.xs[visit];
    const fromY = this.ys[visit];
    const fromOrientation = this.orientations[visit];
    const sum = this.sums[visit];
    // The best of the new rolls is usually the best of all, so it is kept out of the heap.
    let bestKey = Infinity;
    let best = -1;
    for (let move = 0; move < 4; move++) {
      const x = fromX + DX[move];
      const y = fromY + DY[move];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const orientation = ROLLED[4 * fromOrientation + move];
      if (seen[y * width + x] & (1 << orientation)) continue;
      const dx = goalX - x;
      const dy = goalY - y;
      const total = sum + bound.weights[orientation] + bound.at(dx, dy, orientation);
      // Of equally cheap rolls, the one nearest the goal goes first, and then the one straight on.
      const tieBreak = 2 * (Math.abs(dx) + Math.abs(dy)) + (move === heading ? 0 : 1);
      const key = total * TIE_ROOM + tieBreak;
      if (key < bestKey) {
        if (best >= 0) rolls.push(best, bestKey);
        bestKey = key;
        best = 4 * visit + move;
      } else {
        rolls.push(4 * visit + move, key);
      }
    }
    if (best >= 0 && bestKey <= (rolls.peekValue() ?? Infinity)) return best;
    if (best >= 0) rolls.push(best, bestKey);
    return rolls.pop()!;
  }

  /** Makes a roll, unless it meets a blocked cell, or another has reached its state while it waited. */
  private make(roll: number, bound: Bound): boolean {
    const visit = visitOf(roll);
    const move = moveOf(roll);
    const x = this.xs[visit] + DX[move];
    const y = this.ys[visit] + DY[move];
    const orientation = ROLLED[4 * this.orientations[visit] + move];
    if (this.seen[y * this.width + x] & (1 << orientation)) return false;
    if (this.regions?.[(y + 1) * (this.width + 2) + x + 1] === BLOCKED) return false;
    this.record(x, y, orientation, this.sums[visit] + bound.weights[orientation], roll);
    return true;
  }

  private record(x: number, y: number, orientation: number, sum: number, arrival: number): void {
    const visit = this.visits++;
    this.seen[y * this.width + x] |= 1 << orientation;
    this.xs[visit] = x;
    this.ys[visit] = y;
    this.orientations[visit] = orientation;
    this.sums[visit] = sum;
    this.arrivals[visit] = arrival;
  }

  private lastRoute(): CubeSolution {
    const last = this.visits - 1;
    const moves: number[] = [];
    for (let visit = last; visit > 0; visit = visitOf(this.arrivals[visit])) {
      moves.push(moveOf(this.arrivals[visit]));
    }
    return { answer: this.sums[last], moves: spellBackwards(moves) };
  }
}
