import { expect, test } from "vitest";
import { extentOf } from "../../../shared/puzzles/cube/board.ts";
import { solveCube } from "../../../shared/puzzles/cube/solve.ts";
import { createRandom } from "../../../shared/random.ts";
import { cubeWorthSolving } from "../../../web/cube/random.ts";
import { hasBlocked } from "../../../web/cube/region.ts";

function drawn(extent) {
  const random = createRandom(1);
  return [false, true].map((hasObstacles) => {
    const query = cubeWorthSolving(random, { extent, hasObstacles });
    expect(extentOf(query)).toEqual(extent);
    return { ...query, ...solveCube(query), blocks: hasBlocked(query) };
  });
}

test.each([
  [4, 4],
  [8, 8],
  [30, 20],
  [150, 150],
  [3, 200],
])(
  "a random query on %i × %i takes a detour, with obstacles if they are asked for",
  (...extent) => {
    const queries = drawn(extent);
    expect(queries.map(({ blocks }) => blocks)).toEqual([false, true]);
    for (const { from, to, moves } of queries) {
      expect(moves.length).toBeGreaterThan(Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]));
    }
  },
);

test.each([
  [1, 1],
  [2, 2],
  [1000, 1],
])("a board of %i × %i has no room for a detour, and still gets a route", (...extent) => {
  for (const { answer } of drawn(extent)) expect(answer).toBeGreaterThan(0);
});
