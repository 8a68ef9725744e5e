// What the editors' Random buttons run. The solver's worker loads this, and no viewer.
import type { Puzzle } from "../../shared/puzzles/any-kind.ts";
import type { Random } from "../../shared/random.ts";
import { type CubeWish, cubeWorthSolving } from "../cube/random.ts";
import { type MazeWish, mazeWorthSolving } from "../maze/random.ts";

/** The kind and size of the puzzle to draw. */
export type Wish = MazeWish | CubeWish;

export function randomPuzzle(random: Random, wish: Wish): Puzzle {
  return wish.kind === "maze" ? mazeWorthSolving(random, wish) : cubeWorthSolving(random, wish);
}
