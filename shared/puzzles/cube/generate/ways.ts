import { CONTEST_LIMITS, LIMITS } from "../../../limits.ts";
import { badOption, chooseFamilies, parseRange, type Recipe, type Way } from "../../case-form.ts";
import { openBoard, queryOn } from "../board.ts";
import type { Cell, CubeQuery, SquareQuery } from "../types.ts";
import {
  CUBE_FAMILIES,
  drawQuery,
  MIXED_CUBE_FAMILIES,
  smallestBoard,
  type CubeFamily,
} from "./families.ts";
import {
  DENSITY,
  DRAWING_WORK,
  drawNextQuery,
  drawObstacles,
  EXTENT,
  LEAST_CELLS,
  OBSTACLES,
  parseExtent,
} from "./obstacles.ts";

/** Each level's board and greatest face. bench/levels.ts measures them. */
const LEVELS = [
  [3, 20],
  [4, 20],
  [5, 30],
  [6, 50],
  [8, 99],
  [11, 99],
  [15, 200],
  [21, 500],
  [30, 1000],
  [50, 1000],
];

/** At every level the ends are far apart, and a best route is neither greedy nor of the fewest rolls. */
export const CUBE_LEVELS = LEVELS.map(([size, maxFace]) => wayOf("ladder", [size, size], maxFace));

export const DIE_FAMILIES = {
  ...CUBE_FAMILIES,
  [OBSTACLES]:
    "rectangles whose blocked cells change the answer, some with no route (not in mixed)",
};

/** A size such as 30x20, or a density, asks for obstacles. */
export function dieWays(recipe: Recipe): Way<CubeQuery>[] {
  const { size = `${CONTEST_LIMITS.boardSize}`, density } = recipe;
  const { family = hasObstacles(recipe) ? OBSTACLES : "uniform" } = recipe;
  if (family === OBSTACLES) return [obstacleWay({ ...recipe, size })];
  // Called for its refusal of an unknown name, which lists obstacles too.
  chooseFamilies(DIE_FAMILIES, family);
  if (hasObstacles(recipe)) {
    const option = density === undefined ? `--size ${size}` : "--density";
    badOption(`${option} is for the family ${OBSTACLES}; the boards of ${family} are open squares`);
  }
  return squareWays({ ...recipe, family, size });
}

export function hasObstacles({ family, size = "", density }: Recipe): boolean {
  return family === OBSTACLES || EXTENT.test(size) || density !== undefined;
}

export function squareWays({
  family: name = "uniform",
  size,
  maxFace = CONTEST_LIMITS.face,
}: Recipe & { readonly size: string }): Way<CubeQuery>[] {
  const sizes = sidesOf(size);
  return chooseFamilies(CUBE_FAMILIES, name, MIXED_CUBE_FAMILIES).map((family) => {
    const least = smallestBoard(family);
    if (sizes[0] >= least) return wayOf(family, sizes, maxFace);
    badOption(
      `--size is ${size}, which leaves no room for the family ${family}; use ${least} or more`,
    );
  });
}

function sidesOf(size: string): [least: number, most: number] {
  const sides = parseRange("size", size, "4-12");
  if (sides[0] < 2 || sides[1] > LIMITS.boardSize) refuseSide(size);
  return sides;
}

function refuseSide(size: string): never {
  badOption(`--size is ${size}; a board's side is from 2 to ${LIMITS.boardSize}`);
}

function obstacleWay({
  size,
  density = DENSITY.usual,
  maxFace = CONTEST_LIMITS.face,
}: Recipe & { readonly size: string }): Way<CubeQuery> {
  if (density < DENSITY.least) {
    badOption(`--density is ${density}, which leaves a die no room; use ${DENSITY.least} or more`);
  }
  const [widths, heights] = EXTENT.test(size)
    ? (parseExtent(size, 2) ?? refuseSide(size)).map((side) => [side, side])
    : [sidesOf(size), sidesOf(size)];
  if (widths[0] * heights[0] < LEAST_CELLS) {
    badOption(`--size is ${size}, which leaves no room for ${OBSTACLES}; use 3x2 or more`);
  }
  const [width, height] = [widths[1], heights[1]];
  const middle: Cell = [Math.ceil(width / 3), Math.ceil(height / 3)];
  return {
    family: OBSTACLES,
    settings: { widths, heights, density, maxFace },
    draw(random, meter) {
      const [width, height] = [widths, heights].map(([least, most]) => random.int(least, most));
      return drawObstacles(random, { width, height, density, maxFace }, meter);
    },
    drawNext: (random, meter, first) => drawNextQuery(random, first, density, meter),
    // A query is solved to see whether it fits, which takes about as long as drawing its board.
    usualWork: () => 100_000 + 2 * DRAWING_WORK.cell * width * height,
    typical: queryOn({ board: openBoard(width, height) }, [0, 0, 0, 0, 0, 0], [1, 1], middle),
  };
}

function wayOf(
  family: CubeFamily | "ladder",
  [least, most]: readonly number[],
  maxFace: number,
): Way<CubeQuery> {
  const third = Math.ceil(most / 3);
  return {
    family,
    settings: { least, most, maxFace },
    draw: (random, meter) =>
      drawQuery(random, family, { size: random.int(least, most), maxFace }, meter),
    drawNext: (random, meter, first) => drawQuery(random, family, first as SquareQuery, meter),
    usualWork: () => queryWork(family, most),
    typical: {
      kind: "cube",
      size: most,
      faces: [0, 0, 0, 0, 0, 0],
      from: [1, 1],
      to: [third, third],
    },
  };
}

/** Rough means, in nanoseconds. Some families search the board for each query that they try. */
function queryWork(family: CubeFamily | "ladder", size: number): number {
  if (family === "ladder") return 2e6;
  if (family === "detour") return 100_000 + 200 * size ** 2;
  return family === "wide" ? 20e6 : 2_000;
}
