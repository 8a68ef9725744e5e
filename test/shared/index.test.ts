import { Readable } from "node:stream";
import { expect, test } from "vitest";
import * as cubeq from "../../shared/index.ts";
import { BAD_CUBES, BOARD, CUBES, MAZES } from "../support/puzzles.ts";

const { InputError, readPuzzles, replayCube, replayMaze, RouteError, solveCube, solveMaze } = cubeq;
const QUERY = { size: 5, faces: [1, 1, 1, 1, 1, 1], from: [1, 1], to: [2, 3] };

test("the public surface is what was promised", () => {
  expect(Object.keys(cubeq).sort()).toEqual([
    ...["CubeqClient", "CubeqError", "InputError", "RouteError", "censusOf", "generate", "grade"],
    ...["readPuzzles", "replayCube", "replayMaze", "solveCube", "solveMaze", "streamPuzzles"],
  ]);
});

test("what the reader gives, the solvers take, and their routes replay", () => {
  const [maze] = readPuzzles(MAZES);
  expect(replayMaze(maze, solveMaze(maze))).toBe(24);
  const asNumbers = maze.plates.map((plate) => plate.map((row) => [...row].map(Number)));
  expect(solveMaze(asNumbers)).toEqual(solveMaze(maze));
  const [query] = readPuzzles(Buffer.from(`\uFEFF${CUBES}`, "utf16le"));
  expect(replayCube(query, solveCube(query))).toBe(161);
  expect(replayCube(QUERY, "RBB")).toBe(4);
});

test.each([undefined, null, "11111", [], [[], [], [], [], []], { plates: [1, 2, 3, 4, 5] }])(
  "solveMaze refuses %j",
  (maze) => expect(() => solveMaze(maze)).toThrow(InputError),
);

test.each([
  { size: 1001 },
  { faces: [1, 1, 1, 1, 1] },
  { faces: [1, 1, 1, 1, 1, NaN] },
  { to: [6, 1] },
])("solveCube refuses %j", (change) =>
  expect(() => solveCube({ ...QUERY, ...change })).toThrow(InputError),
);

test("a missing route is a wrong route", () => {
  const [maze] = readPuzzles(MAZES);
  expect(() => replayMaze(maze, { answer: -1 })).toThrow(RouteError);
  expect(() => replayMaze(maze)).toThrow(RouteError);
  expect(() => replayCube(QUERY)).toThrow(RouteError);
});

test("the readers pass on warnings, and throw errors with their place", async () => {
  const warnings = [];
  readPuzzles(`Sample #1\n${CUBES}`, { onWarning: ({ line }) => warnings.push(line) });
  expect(warnings).toEqual([1]);
  expect(() => readPuzzles(BAD_CUBES, { name: "c.in" })).toThrow(/^c\.in:4:5: /);
  const stream = (text) => Readable.from(cubeq.streamPuzzles(Readable.from([...text]))).toArray();
  expect(await stream(MAZES)).toEqual(readPuzzles(MAZES));
  await expect(stream(BAD_CUBES)).rejects.toThrow(InputError);
});

test("a board stands in place of the size, in every function", () => {
  const [query, , parted] = readPuzzles(BOARD);
  expect(replayCube(query, solveCube(query))).toBe(12);
  expect(solveCube(parted)).toStrictEqual({ answer: -1 });
  expect(cubeq.grade(parted, { answer: -1 })).toEqual({ verdict: "optimal", score: 1 });
  expect(() => solveCube({ ...query, to: [4, 6] })).toThrow("the goal (4, 6) is a blocked cell");
});

test("a caller may change its board between calls", () => {
  const query = { board: ["111"], faces: QUERY.faces, from: [1, 1], to: [3, 1] };
  expect(solveCube(query).answer).toBe(3);
  query.board[0] = "101";
  expect(solveCube(query).answer).toBe(-1);
});
