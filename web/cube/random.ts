import { queryOn, stepsBetween } from "../../shared/puzzles/cube/board.ts";
import { drawQuery, uniformFaces } from "../../shared/puzzles/cube/generate/families.ts";
import { DENSITY, drawBoard } from "../../shared/puzzles/cube/generate/obstacles.ts";
import { solveCube } from "../../shared/puzzles/cube/solve.ts";
import type { Cell, CubeQuery } from "../../shared/puzzles/cube/types.ts";
import type { Random } from "../../shared/random.ts";
import { withCells } from "./edits.ts";
import { type Extent, hasBlocked } from "./region.ts";

export interface CubeWish {
  readonly kind: "cube";
  readonly extent: Extent;
  readonly hasObstacles: boolean;
}

const MAX_FACE = 99;
/** On a larger board, the tests that a level's query has to pass take seconds. */
const LARGEST_LADDER = 100;
/** A strip or a tiny board may have no room for a detour. After so many tries any route will do. */
const TRIES = 40;

/** Its ends are far apart, and its best route is not one of the fewest rolls. */
export function cubeWorthSolving(random: Random, { extent, hasObstacles }: CubeWish): CubeQuery {
  const [width, height] = extent;
  if (!hasObstacles && width === height && width > 2 && width <= LARGEST_LADDER) {
    return drawQuery(random, "ladder", { size: width, maxFace: MAX_FACE });
  }
  for (let tries = 0, density = hasObstacles ? DENSITY.usual : 100; ; tries++) {
    const query = someQuery(random, extent, density);
    const { moves } = solveCube(query);
    const fewest = stepsBetween(query.from, query.to);
    // It takes fewer blocked cells to cut a narrow board in two.
    if (moves === undefined) density += (100 - density) / 10;
    else if (tries > TRIES || (moves.length > fewest && hasBlocked(query) === hasObstacles))
      return query;
  }
}

function someQuery(random: Random, [width, height]: Extent, density: number): CubeQuery {
  const [xs, ys] = [width, height].map((length) => {
    const gap = (): number => random.int(0, Math.floor(length / 4));
    return random.shuffle([1 + gap(), length - gap()]);
  });
  const [from, to] = [0, 1].map((end): Cell => [xs[end], ys[end]]);
  const board = drawBoard(random, { width, height, density });
  const ground = withCells({ board }, [from, to], "open");
  return queryOn(ground, uniformFaces(random, MAX_FACE), from, to);
}
