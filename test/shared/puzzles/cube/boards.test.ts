// The solver among blocked cells, held to its plain twin.
import { expect, test } from "vitest";
import { anyBoardQuery, anyFaces, anyQueryOn } from "../../../../bench/cube/sets.ts";
import { packBoard, unpackBoard } from "../../../../shared/puzzles/cube/board.ts";
import { drawBoard } from "../../../../shared/puzzles/cube/generate/obstacles.ts";
import { replayCube, traceCube } from "../../../../shared/puzzles/cube/replay.ts";
import { Bound } from "../../../../shared/puzzles/cube/search/bound.ts";
import { searchFully } from "../../../../shared/puzzles/cube/search/full-search.ts";
import { pricesOf } from "../../../../shared/puzzles/cube/search/prices.ts";
import { solveCube } from "../../../../shared/puzzles/cube/solve.ts";
import { surveyOf } from "../../../../shared/puzzles/cube/survey.ts";
import { unlimited } from "../../../../shared/puzzles/meter.ts";
import { createRandom } from "../../../../shared/random.ts";
import { cube, expectCheapest, onBoard, serpentine } from "./queries.ts";

const DIE = [0, 8, 1, 2, 1, 1];
const times = (length, make) => Array.from({ length }, (_, at) => make(at));

function slopesOf(faces) {
  const bound = new Bound();
  bound.fit(faces, pricesOf(faces));
  return bound.slopes;
}

test("any die on any small board, strips and zero faces included, has the plain twin's answer", () => {
  const random = createRandom(1);
  const queries = times(1_000, () => anyBoardQuery(random, random.int(1, 14)));
  const solutions = queries.map((query) => solveCube(query));
  queries.forEach((query, at) => expectCheapest(query, solutions[at]));
  const count = (has) => queries.filter(has).length;
  expect(count(({ board }) => board.length === 1 || board[0].length === 1)).toBeGreaterThan(200);
  expect(count(({ faces }) => faces.includes(0))).toBeGreaterThan(200);
  expect(count((_, at) => solutions[at].answer === -1)).toBeGreaterThan(100);
});

test.each([65, 80, 95, 99, 100])("so it has on a larger board that is %i%% open", (density) => {
  const random = createRandom(density);
  const board = drawBoard(random, { width: 45, height: 30, density });
  for (const query of times(25, () => anyQueryOn(random, board))) {
    expectCheapest(query, solveCube(query));
  }
});

test("guesses change no answer, and a search that runs out of visits starts anew without", () => {
  const random = createRandom(2);
  const queries = times(400, () => anyBoardQuery(random, random.int(2, 14)));
  for (const query of queries.filter((each) => solveCube(each).answer !== -1)) {
    const slopes = slopesOf(query.faces);
    expectCheapest(query, searchFully(query, slopes, unlimited()));
    expectCheapest(query, searchFully(query, slopes, unlimited(), 0));
  }
});

test("a die leaves a corridor to turn where that pays", () => {
  const board = [`0011${"0".repeat(26)}`, "1".repeat(30)];
  const query = onBoard(board, [1, 1, 1, 1000, 1, 1], [1, 1], [30, 1]);
  const { answer, moves } = solveCube(query);
  expectCheapest(query, { answer, moves });
  expect(answer).toBeLessThan(replayCube(query, "R".repeat(29)) / 4);
  expect(moves).toMatch(/B.*F/);
});

test("it even goes back to a room behind its start, and so crosses cells twice", () => {
  const query = onBoard(
    [`11${"0".repeat(38)}`, "1".repeat(40)],
    [0, 0, 0, 500, 0, 0],
    [5, 1],
    [40, 1],
  );
  const solution = solveCube(query);
  expectCheapest(query, solution);
  const cells = traceCube(query, solution.moves).map(({ cell }) => String(cell));
  expect(cells.filter((cell) => cell === "5,1")).toHaveLength(2);
});

test("corridors with rooms beside them are exact for every kind of die", () => {
  const random = createRandom(3);
  for (let trial = 0; trial < 150; trial++) {
    const [width, rooms] = [random.int(8, 30), ["00", "00", "00", "110"]];
    const side = () =>
      times(width, () => random.pick(rooms))
        .join("")
        .slice(0, width);
    const board = [side(), "1".repeat(width), side()];
    const query = onBoard(board, anyFaces(random), [random.int(1, 5), 2], [width, 2]);
    expectCheapest(query, solveCube(query));
  }
});

test("a goal out of reach answers -1, with no moves and no search", () => {
  const meter = unlimited();
  const walled = Array(200).fill(`${"1".repeat(100)}0${"1".repeat(99)}`);
  expect(solveCube(onBoard(walled, DIE, [1, 1], [200, 200]), meter)).toStrictEqual({ answer: -1 });
  expect(meter.spent).toBe(0);
  // Cells that touch at a corner are not neighbours.
  expect(solveCube(onBoard(["01", "10"], DIE, [1, 1], [2, 2])).answer).toBe(-1);
});

test("the longest route of the largest board sums past 2³², and its length is known unsolved", () => {
  const board = serpentine(1000, 999);
  const query = onBoard(board, Array(6).fill(1_000_000), [1, 999], [1, 1]);
  const { answer, moves } = solveCube(query);
  expect([answer, moves.length]).toEqual([500_499_000_000, 500_498]);
  expect(surveyOf(board).fewestSteps(query.from, query.to)).toBe(500_498);
});

test("a free die takes the fewest rolls", () => {
  const query = onBoard(["11111", "10001", "11111"], Array(6).fill(0), [2, 1], [2, 3]);
  expect(solveCube(query)).toEqual({ answer: 0, moves: "LBBR" });
});

test("a query's route and work do not depend on what ran before", () => {
  const random = createRandom(4);
  const flooded = cube(100, [2, 0, 1000, 1000, 1000, 999], [99, 1], [1, 100]);
  const queries = [flooded, ...times(120, () => anyBoardQuery(random, random.int(2, 50)))];
  const run = (query, meter = unlimited()) => [solveCube(query, meter), meter.spent];
  const first = new Map(queries.map((query) => [query, run(query)]));
  for (const query of random.shuffle(queries)) expect(run(query)).toEqual(first.get(query));
});

test("a replay names the step that meets a blocked cell, or the edge", () => {
  const query = onBoard(["1111", "1001", "1110"], DIE, [1, 1], [4, 2]);
  expect(replayCube(query, "BBRRRF")).toBe(22);
  expect(() => replayCube(query, "RB")).toThrow(
    expect.objectContaining({
      code: "blocked",
      step: 2,
      message: expect.stringContaining("(2, 2)"),
    }),
  );
  expect(() => replayCube(query, "BBB")).toThrow("step 3 (B) rolls off the 4×3 board");
});

test("a packed board unpacks to itself, and a text that was cut is refused", () => {
  const random = createRandom(5);
  for (const { board } of times(100, () => anyBoardQuery(random, random.int(1, 20)))) {
    expect(unpackBoard(packBoard(board))).toEqual(board);
    expect(() => unpackBoard(packBoard(board).slice(0, -1))).toThrow("cut short");
  }
  expect(packBoard(["1111", "1001", "1110"])).toBe("4x3.-e");
});
