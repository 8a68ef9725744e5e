import type { Range } from "../../io/text/ranges.ts";
import type { Problem } from "../../io/diagnostics.ts";
import { CONTEST_LIMITS, type Limits } from "../../limits.ts";
import { extentOf } from "./board.ts";
import { SIDES } from "./die.ts";
import type { Cell, Ground } from "./types.ts";

// What the text forms and the JSON form both hold a query to.

export function sizeRange(limits: Limits): Range {
  const above = ["board_too_large", "the limit for a board"] as const;
  return { min: 1, max: limits.boardSize, above, contestMax: CONTEST_LIMITS.boardSize };
}

export function faceRange(limits: Limits): Range {
  const above = ["face_too_large", "the limit for a face"] as const;
  return { min: 0, max: limits.face, above, contestMax: CONTEST_LIMITS.face };
}

export function coordinateRange(size: number, name = "size"): Range {
  return { min: 1, max: size, above: ["off_board", `the board's ${name}`] };
}

/** For x, and for y. */
export function coordinateRanges(ground: Ground): Range[] {
  return extentOf(ground).map((size, axis) =>
    coordinateRange(size, ground.board && ["width", "height"][axis]),
  );
}

/** `end` is "start" or "goal". The message names the row, since it is easy to count from the wrong side. */
export function blockedEnd(end: string, [x, y]: Cell, height: number): Problem {
  const message = `the ${end} (${x}, ${y}) is a blocked cell; y counts from the last row up, so this is cell ${x} of row ${height + 1 - y}`;
  return { code: "blocked_cell", message };
}

export const FACE_NAMES = SIDES.map((side) => `the ${side} face`);

export const START_IS_GOAL: Problem = {
  code: "start_is_goal",
  message: "the start is the goal, so the answer is the bottom face",
};
