import { expect, test } from "vitest";
import { cubeStory, dearness, dieAt, paidCells, windowCentre } from "../../../web/cube/story.ts";

const faces = [1, 2, 3, 4, 5, 6];
const story = (size, to, moves) =>
  cubeStory({ kind: "cube", size, faces, from: [1, 1], to }, moves);

test("the die is between two cells while it rolls", () => {
  expect(dieAt(story(3, [2, 2], "RB"), 1.25)).toEqual([2, 1.25]);
});

test("a route of no rolls has its one step", () => {
  const still = story(1, [1, 1], "");
  expect(windowCentre(still, 0)).toEqual([1, 1]);
  expect(still.describe(0)).toBe("Start on (1, 1), paying 5.");
});

test("a cell that is visited again shows the face last paid there", () => {
  const loop = story(2, [1, 1], "RBLF");
  expect(paidCells(loop, 3.9)[0]).toEqual({ cell: [1, 1], face: 5 });
  expect(paidCells(loop, 4)).toHaveLength(4);
  expect(paidCells(loop, 4)[0]).toEqual({ cell: [1, 1], face: 4 });
});

test("a small board stays still, and a large one keeps the die in view", () => {
  expect(windowCentre(story(8, [8, 1], "R".repeat(7)), 6)).toEqual([4.5, 4.5]);
  const long = story(1000, [1000, 1000], "RB".repeat(999));
  for (const time of [0, 0.5, 700, long.end]) {
    const [centre, die] = [windowCentre(long, time), dieAt(long, time)];
    expect(Math.hypot(centre[0] - die[0], centre[1] - die[1])).toBeLessThan(4);
  }
});

test("a strip is followed along its length alone", () => {
  const query = { kind: "cube", board: ["1".repeat(40)], faces, from: [1, 1], to: [40, 1] };
  expect(windowCentre(cubeStory(query, "R".repeat(39)), 19)).toEqual([20, 1]);
});

test("equal faces are all drawn as cheap", () => {
  expect([dearness(faces, 1), dearness(faces, 6), dearness([7, 7, 7, 7, 7, 7], 7)]).toEqual([
    0, 1, 0,
  ]);
});
