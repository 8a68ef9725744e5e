import { describe, expect, it, vi } from "vitest";
import { anyCoordinate, anyFaces, CUBE_SETS } from "../../../../bench/cube/sets.ts";
import { replayCube } from "../../../../shared/puzzles/cube/replay.ts";
import { NO_SLOPES, searchFully } from "../../../../shared/puzzles/cube/search/full-search.ts";
import { solveCube } from "../../../../shared/puzzles/cube/solve.ts";
import { unlimited } from "../../../../shared/puzzles/meter.ts";
import { createRandom } from "../../../../shared/random.ts";
import { cube, everyQuery, expectCheapest } from "./queries.ts";

vi.mock("../../../../shared/puzzles/cube/search/full-search.ts", { spy: true });

/** The bound is loose here, and the guided search runs out of visits. */
const FLOODED = cube(100, [2, 0, 1000, 1000, 1000, 999], [99, 1], [1, 100]);

function walledQueries(seed, count, maxSize) {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => {
    const size = random.int(2, maxSize);
    const cell = () => [anyCoordinate(random, size), anyCoordinate(random, size)];
    return cube(size, anyFaces(random), cell(), cell());
  });
}

describe.each([
  ["solveCube", solveCube],
  ["searchFully", (query) => searchFully(query, NO_SLOPES, unlimited())],
])("%s", (_, solve) => {
  it("takes a longer way when it is cheaper", () => {
    const query = cube(5, [0, 8, 1, 2, 1, 1], [5, 2], [5, 3]);
    const { answer, moves } = solve(query);
    expect([answer, replayCube(query, moves)]).toEqual([5, 5]);
  });

  it("answers the bottom face when the start is the goal", () => {
    for (const size of [1, 9]) {
      const query = cube(size, [1, 2, 3, 4, 5, 6], [size, size], [size, size]);
      expect(solve(query)).toEqual({ answer: 5, moves: "" });
    }
  });

  it.each([[[3, 14, 15, 92, 65, 35]], [[0, 1000, 30, 0, 500, 0]], [[0, 0, 0, 0, 1, 0]]])(
    "is exact for every start and goal on small boards, with the die %j",
    (faces) => {
      for (const query of [2, 3, 4].flatMap((size) => everyQuery(size, faces))) {
        expectCheapest(query, solve(query));
      }
    },
  );

  it("is exact by walls and in corners, with zero, equal and huge faces", () => {
    for (const query of walledQueries(1, 300, 20)) expectCheapest(query, solve(query));
  });

  it("is exact where a queue of fixed length would overflow", () => {
    expect(solve(cube(100, [0, 1, 1000, 0, 1, 653], [93, 48], [57, 1])).answer).toBe(134);
  });

  it("does not wander when every route is free", () => {
    expect(solve(cube(60, Array(6).fill(0), [50, 7], [3, 40])).moves).toHaveLength(47 + 33);
  });
});

describe("solveCube", () => {
  const skewed = CUBE_SETS["cube-skewed"](createRandom(2));

  it("is exact for skewed dice on the contest's largest board", () => {
    for (const query of skewed.filter((_, at) => at % 15 === 0)) {
      expectCheapest(query, solveCube(query));
    }
  });

  it.each([
    [cube(1000, [0, 1000, 30, 0, 500, 0], [2, 999], [999, 1]), 60_230],
    [cube(1000, Array(6).fill(1_000_000), [1000, 1], [1, 1000]), 1_999_000_000],
  ])("crosses the largest board: %j", (query, least) => {
    const { answer, moves } = solveCube(query);
    expect([answer, replayCube(query, moves)]).toEqual([least, least]);
  });

  it("needs the full search only when the guided search floods", () => {
    vi.mocked(searchFully).mockClear();
    for (const query of skewed) solveCube(query);
    expect(searchFully).not.toHaveBeenCalled();
    expectCheapest(FLOODED, solveCube(FLOODED));
    expect(searchFully).toHaveBeenCalledOnce();
  });

  it("gives each query the same route, whatever ran before", () => {
    const queries = [FLOODED, ...skewed.slice(0, 50), ...walledQueries(3, 200, 150)];
    const first = new Map(queries.map((query) => [query, solveCube(query)]));
    for (const query of createRandom(4).shuffle(queries)) {
      expect(solveCube(query)).toEqual(first.get(query));
    }
  });

  it("notices that a caller changed its list of faces", () => {
    const query = cube(12, [9, 9, 9, 9, 9, 9], [1, 1], [12, 10]);
    solveCube(query);
    query.faces.fill(0, 0, 3);
    expectCheapest(query, solveCube(query));
  });
});
