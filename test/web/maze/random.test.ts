import { expect, test } from "vitest";
import { shortestAsGiven } from "../../../shared/puzzles/maze/generate/mistakes.ts";
import { fewestMovesIn, sizeOf } from "../../../shared/puzzles/maze/size.ts";
import { solveMaze } from "../../../shared/puzzles/maze/solve.ts";
import { unlimited } from "../../../shared/puzzles/meter.ts";
import { createRandom } from "../../../shared/random.ts";
import { mazeWorthSolving } from "../../../web/maze/random.ts";

const COUNTS = [2, 3, 4, 5, 6, 7, 8];

test.each(COUNTS)("a random maze of side %i needs restacking, and winds if it can", (side) => {
  const random = createRandom(side);
  for (const plates of COUNTS) {
    const maze = mazeWorthSolving(random, { side, plates });
    const { answer } = solveMaze(maze);
    expect(sizeOf(maze)).toEqual({ side, plates });
    expect(answer).toBeGreaterThanOrEqual(fewestMovesIn({ side, plates }) + (side > 3 ? 2 : 0));
    expect(shortestAsGiven(maze, unlimited())).toBeGreaterThan(answer);
  }
});
