/** Checks a route by rolling the die along it. It shares only the rules with the solver. */
import { codePointName } from "../../wording.ts";
import { RouteError } from "../grades.ts";
import { extentOf, isOnBoard, isOpen, isSameCell } from "./board.ts";
import { bottomOf, type Move, MOVES, roll, STEPS } from "./die.ts";
import type { Cell, CubeQuery } from "./types.ts";

/** The die at one point of a route. */
export interface CubeStep {
  readonly cell: Cell;
  /** Front, back, top, right, bottom, left, as the die stands here. */
  readonly faces: readonly number[];
  /** The cost so far, this cell included. */
  readonly sum: number;
}

/** Every point of a route, the start included. Throws `RouteError` as `replayCube` does. */
export function traceCube(query: CubeQuery, moves: string): CubeStep[] {
  const steps: CubeStep[] = [];
  follow(query, moves, (step) => steps.push(step));
  return steps;
}

/** The cost of a route. Throws `RouteError` unless it leads from start to goal on open cells. */
export function replayCube(query: CubeQuery, moves: string): number {
  return follow(query, moves).sum;
}

function follow(query: CubeQuery, moves: string, visit?: (step: CubeStep) => void): CubeStep {
  if (typeof moves !== "string") throw new RouteError("moves is not a string of L, R, F and B");
  let step: CubeStep = { cell: query.from, faces: query.faces, sum: bottomOf(query.faces) };
  let count = 0;
  visit?.(step);
  for (const letter of moves) {
    count++;
    step = advance(step, readMove(letter, count));
    if (!isOnBoard(query, step.cell)) {
      throw new RouteError(
        `step ${count} (${letter}) rolls off the ${extentOf(query).join("×")} board, ` +
          `to ${cellName(step.cell)}`,
        { code: "off_board", step: count },
      );
    }
    if (!isOpen(query, step.cell)) {
      const message = `step ${count} (${letter}) rolls onto the blocked cell ${cellName(step.cell)}`;
      throw new RouteError(message, { code: "blocked", step: count });
    }
    visit?.(step);
  }
  if (!isSameCell(step.cell, query.to)) {
    throw new RouteError(
      `the route ends at ${cellName(step.cell)} after step ${count}; ` +
        `the goal is ${cellName(query.to)}`,
      { code: "wrong_end" },
    );
  }
  return step;
}

function readMove(letter: string, count: number): Move {
  const move = MOVES.find((known) => known === letter);
  if (move) return move;
  const message = `step ${count} is ${formatLetter(letter)}; use L, R, F or B`;
  throw new RouteError(message, { code: "bad_move", step: count });
}

function advance({ cell, faces, sum }: CubeStep, move: Move): CubeStep {
  const [dx, dy] = STEPS[move];
  const rolled = roll(faces, move);
  return { cell: [cell[0] + dx, cell[1] + dy], faces: rolled, sum: sum + bottomOf(rolled) };
}

export function cellName([x, y]: Cell): string {
  return `(${x}, ${y})`;
}

/** Routes come from other people's programs, so only printable ASCII reaches a terminal as it is. */
function formatLetter(letter: string): string {
  return /^[ -~]$/.test(letter) ? JSON.stringify(letter) : codePointName(letter);
}
