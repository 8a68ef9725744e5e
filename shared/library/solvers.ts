// The solvers and replays for callers outside the project: plain JSON in, and all of it checked.
import { isFields } from "../io/json/fields.ts";
import { censusFrom } from "../operations/census.ts";
import { gradeAttempt } from "../operations/grade/judge.ts";
import { cubeFromJson } from "../puzzles/cube/json.ts";
import * as cubeReplay from "../puzzles/cube/replay.ts";
import * as cubeSolver from "../puzzles/cube/solve.ts";
import type { BoardSolution, CubeJson, CubeQuery, CubeSolution } from "../puzzles/cube/types.ts";
import { RouteError, type Grade } from "../puzzles/grades.ts";
import type { Census } from "../puzzles/kind.ts";
import { solvePuzzle } from "../puzzles/any-kind.ts";
import { mazeFromJson } from "../puzzles/maze/json.ts";
import * as mazeReplay from "../puzzles/maze/replay.ts";
import * as mazeSolver from "../puzzles/maze/solve.ts";
import type { Maze, MazeRoute, MazeSolution } from "../puzzles/maze/types.ts";
import { arrangementsOf } from "../puzzles/maze/work.ts";
import { unlimited, WHOLE } from "../puzzles/meter.ts";

/** K plates of N rows, each `"10110"` or `[1, 0, 1, 1, 0]`. 1 is open. N and K are from 2 to 8. */
type Plates = readonly (readonly (string | readonly number[])[])[];

export type MazeInput = Plates | { readonly plates: Plates };

export interface CubeInput {
  /** The board is size × size, from 1 to 1,000. */
  readonly size: number;
  /** Front, back, top, right, bottom, left; each from 0 to 1,000,000. */
  readonly faces: readonly number[];
  /** `[x, y]`, from 1. */
  readonly from: readonly number[];
  readonly to: readonly number[];
}

export interface BoardInput extends Omit<CubeInput, "size"> {
  /** Rows from y = H down to y = 1, each `"1011"` or `[1, 0, 1, 1]`. 1 is open. */
  readonly board: readonly (string | readonly number[])[];
}

/** The fewest moves over all arrangements, with a route; or -1. Throws `InputError`. */
export function solveMaze(maze: MazeInput): MazeSolution {
  return mazeSolver.solveMaze(checkedMaze(maze));
}

/** Counts a maze's arrangements by the length of their shortest route. Throws `InputError`. */
export function censusOf(maze: MazeInput): Census {
  const checked = checkedMaze(maze);
  return censusFrom(
    arrangementsOf(checked),
    mazeSolver.countArrangements(checked, WHOLE, unlimited()),
  );
}

/** The least sum of bottom faces, with a route; or, among blocked cells, -1. Throws `InputError`. */
export function solveCube(query: CubeInput): CubeSolution;
export function solveCube(query: CubeInput | BoardInput): BoardSolution;
export function solveCube(query: CubeInput | BoardInput): BoardSolution {
  return cubeSolver.solveCube(cubeFromJson(query));
}

/** Walks a route without searching and returns its length. Throws `RouteError` if it is wrong. */
export function replayMaze(maze: MazeInput, route: Partial<Omit<MazeRoute, "answer">>): number {
  return mazeReplay.replayMaze(checkedMaze(maze), { ...route } as MazeRoute);
}

/** Rolls the die along a route and returns its cost. Throws `RouteError` if it is wrong. */
export function replayCube(
  query: CubeInput | BoardInput,
  route: string | { readonly moves?: string },
): number {
  const moves = typeof route === "string" ? route : route?.moves;
  if (typeof moves !== "string") throw new RouteError("moves must be a string of L, R, F and B");
  return cubeReplay.replayCube(cubeFromJson(query), moves);
}

/** Judges an attempt, which may be any value. Throws `InputError` only for a bad puzzle. */
export function grade(
  puzzle: MazeInput | CubeInput | BoardInput | CubeJson,
  attempt: unknown,
): Grade {
  const isQuery = isFields(puzzle) && "faces" in puzzle;
  const checked = isQuery ? checkedQuery(puzzle) : checkedMaze(puzzle as MazeInput);
  return gradeAttempt(checked, solvePuzzle(checked).answer, attempt);
}

/** Also takes a line of `generate`, whose one query stands in a list. */
function checkedQuery(query: object): CubeQuery {
  const { queries } = query as Partial<CubeJson>;
  return cubeFromJson(queries?.length === 1 ? { ...query, ...queries[0] } : query);
}

function checkedMaze(maze: MazeInput): Maze {
  const isWrapped = typeof maze === "object" && maze !== null && "plates" in maze;
  return mazeFromJson(isWrapped ? maze.plates : maze);
}
