import { findMaze } from "../../shared/puzzles/maze/generate/families.ts";
import { shortestAsGiven } from "../../shared/puzzles/maze/generate/mistakes.ts";
import { fewestMovesIn, type MazeSize } from "../../shared/puzzles/maze/size.ts";
import type { Maze } from "../../shared/puzzles/maze/types.ts";
import { unlimited } from "../../shared/puzzles/meter.ts";
import type { Random } from "../../shared/random.ts";

export interface MazeWish extends MazeSize {
  readonly kind: "maze";
}

/** As at every level of `generate`: it has a route, and the best needs turning or restacking. */
export function mazeWorthSolving(random: Random, size: MazeSize): Maze {
  const least = fewestMovesIn(size) + detourAt(size);
  return findMaze(
    random,
    size,
    (maze, answer, meter) => answer >= least && shortestAsGiven(maze, meter) > answer,
    unlimited(),
  );
}

/** By how much the best route is longer than a straight one. Small plates leave no room to wind. */
function detourAt({ side, plates }: MazeSize): number {
  if (side < 4) return 0;
  return side >= 6 && plates <= side - 1 ? 4 : 2;
}
