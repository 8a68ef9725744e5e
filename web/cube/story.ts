// A cube query's solution as a story of one step a roll, and what both of its views show of it.
import { extentOf } from "../../shared/puzzles/cube/board.ts";
import { bottomOf } from "../../shared/puzzles/cube/die.ts";
import { type CubeStep, traceCube } from "../../shared/puzzles/cube/replay.ts";
import type { Cell, CubeQuery } from "../../shared/puzzles/cube/types.ts";
import { sum } from "../../shared/sums.ts";
import { formatCount } from "../../shared/wording.ts";
import { clamp, mix } from "../ui/numbers.ts";
import type { Timeline } from "../viewer/timeline.ts";

/** Of a larger board, a view shows this many cells across, and follows the die. */
export const WINDOW_CELLS = 12;
/** A view draws the route for this many rolls either side of the die. */
export const ROLLS_DRAWN = 300;
/** A view that follows the die keeps its middle this many cells from the walls. */
const WALL_MARGIN = 2.5;
/** How many of the latest cells show what was paid there: more than ever stay in view. */
const PAID_CELLS_SHOWN = 150;
const ROLL_SECONDS = 0.45;
const DIRECTIONS: Record<string, string> = { L: "left", R: "right", F: "front", B: "back" };

export interface CubeStory extends Timeline {
  readonly query: CubeQuery;
  /** Whether the board is too large to be shown whole. */
  readonly follows: boolean;
  /** Only the start, when there is no route. */
  readonly steps: readonly CubeStep[];
}

export interface PaidCell {
  readonly cell: Cell;
  readonly face: number;
}

export function cubeStory(query: CubeQuery, moves: string | undefined): CubeStory {
  const steps = traceCube(moves === undefined ? { ...query, to: query.from } : query, moves ?? "");
  const follows = Math.max(...extentOf(query)) > WINDOW_CELLS;

  function describe(step: number): string {
    if (moves === undefined) return "Blocked cells cut the goal off from the start.";
    const { cell, faces } = steps[step];
    const landing = `(${cell.join(", ")}), paying ${formatCount(bottomOf(faces))}.`;
    if (step === 0) return `Start on ${landing}`;
    const count = `${formatCount(step)} of ${formatCount(moves.length)}`;
    return `Roll ${count}: ${DIRECTIONS[moves[step - 1]]} to ${landing}`;
  }

  return {
    query,
    follows,
    steps,
    start: 0,
    end: steps.length - 1,
    seconds: () => ROLL_SECONDS,
    describe,
  };
}

/** Where the die is, between two cells while it rolls. */
export function dieAt({ steps, end }: CubeStory, time: number): Cell {
  const step = Math.floor(clamp(time, 0, end));
  const [from, to] = [steps[step].cell, steps[Math.min(step + 1, end)].cell];
  const share = clamp(time - step, 0, 1);
  return [mix(from[0], to[0], share), mix(from[1], to[1], share)];
}

/** The middle of the view: the die's mean place over some rolls, so that it does not zigzag. */
export function windowCentre(story: CubeStory, time: number): Cell {
  const places = [-2, -1, 0, 1, 2].map((rolls) => dieAt(story, time + rolls));
  const centre = (axis: number): number => {
    const mean = sum(places, (place) => place[axis]) / places.length;
    const length = extentOf(story.query)[axis];
    const margin = Math.min((length - 1) / 2, story.follows ? WALL_MARGIN : Infinity);
    return clamp(mean, 1 + margin, length - margin);
  };
  return [centre(0), centre(1)];
}

/** The cells stood on by `time`, each with the face last paid there. */
export function paidCells({ steps }: CubeStory, time: number): PaidCell[] {
  const count = Math.floor(time) + 1;
  const latest = steps.slice(Math.max(count - PAID_CELLS_SHOWN, 0), count);
  const byCell = new Map(latest.map((step) => [step.cell.join(), step]));
  return [...byCell.values()].map(({ cell, faces }) => ({ cell, face: bottomOf(faces) }));
}

/** From 0 for the die's cheapest face to 1 for its dearest. Dearer faces are drawn darker. */
export function dearness(faces: readonly number[], face: number): number {
  const cheapest = Math.min(...faces);
  return (face - cheapest) / (Math.max(...faces) - cheapest || 1);
}
