import { expect, test } from "vitest";
import { randomMaze } from "../../../shared/puzzles/maze/generate/families.ts";
import { mazeFromJson } from "../../../shared/puzzles/maze/json.ts";
import { plateTexts } from "../../../shared/puzzles/maze/size.ts";
import { createRandom } from "../../../shared/random.ts";
import { mazeFromParams, mazeToParams } from "../../../web/maze/address.ts";
import { resized, withCells } from "../../../web/maze/edits.ts";
import { routeFromParams, routeToParams } from "../../../web/viewer/walk.ts";

const maze = mazeFromJson([
  ["10", "00"],
  ["01", "11"],
]);

test("a maze grows by open cells, and shrinks back to itself", () => {
  const grown = resized(maze, { side: 3, plates: 3 });
  expect(plateTexts(grown).map(String)).toEqual(["101,001,111", "011,111,111", "111,111,111"]);
  expect(resized(resized(maze, { side: 5, plates: 5 }), { side: 2, plates: 2 })).toEqual(maze);
});

test("cells of one plate are blocked or opened, whatever they were", () => {
  const column = [
    [0, 0],
    [1, 0],
  ];
  const after = (state) => plateTexts(withCells(maze, 1, column, state)).map(String);
  expect(after("blocked")).toEqual(["10,00", "01,01"]);
  expect(after("open")).toEqual(["10,00", "11,11"]);
});

test("a maze comes back from its address", () => {
  const maze = randomMaze(createRandom(1), 50);
  expect(mazeFromParams(new URLSearchParams(mazeToParams(maze)))).toEqual(maze);
});

test("a maze of another size comes back from its address, with its route", () => {
  const maze = randomMaze(createRandom(1), 50, { side: 8, plates: 2 });
  const route = { order: [2, 1], turns: [0, 3], moves: "USE" };
  const params = new URLSearchParams(mazeToParams(maze) + routeToParams("maze", route));
  expect([mazeFromParams(params), routeFromParams("maze", params)]).toEqual([maze, route]);
});

test.each([
  "",
  "1-1-1-1-1",
  "1111-111111111",
  Array(5).fill("1".repeat(26)).join("-"),
  Array(5).fill("2".repeat(25)).join("-"),
])("the plates %j are refused", (plates) =>
  expect(() => mazeFromParams(new URLSearchParams({ plates }))).toThrow("expected"),
);
