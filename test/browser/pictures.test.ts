// A picture holds its whole puzzle, and nothing in it hides a word or a number.
import { expect, test } from "vitest";
import { packBoard } from "../../shared/puzzles/cube/board.ts";
import { button, useConsole } from "./console.ts";
import { covered, savedSvg } from "./editors.ts";

const { open, finishedJob } = useConsole();
const DIE = "#/playground/cube?faces=0,8,1,2,1,1";

test("a die's picture has its faces, its ends, each roll's direction and every payment", async () => {
  const { svg, texts } = await savedSvg(await open(`${DIE}&size=8&from=5,2&to=5,3&moves=LFRBB`));
  const [, , ...rest] = texts;
  expect(texts.slice(0, 2)).toEqual(["Cost 5 in 5 rolls", "A board of 8 × 8"]);
  expect(rest.slice(0, 5)).toEqual(["1+1", "1", "0", "1", "1"]);
  expect(rest.join(" ")).toContain("front 0 back 8 top 1 right 2 bottom 1 left 1");
  expect(rest).toEqual(expect.arrayContaining(["Start (5, 2)", "Goal (5, 3)", "Rolls: LFRBB"]));

  const heads = [...svg.matchAll(/M([-\d.]+) ([-\d.]+)L([^Lz"]+)L([^Lz"]+)z/g)];
  const directions = heads.map(([, x, y, ...base]) => {
    const [one, other] = base.map((point) => point.split(" ").map(Number));
    const [dx, dy] = [2 * x - one[0] - other[0], 2 * y - one[1] - other[1]].map(Math.round);
    return dx === 0 ? "BF"[Number(dy > 0)] : "LR"[Number(dx > 0)];
  });
  expect(directions.join("")).toBe("LFRBB");
});

test("a short route on a large board is shown close up, and the board whole", async () => {
  const board = encodeURIComponent(packBoard(Array(60).fill(`${"1".repeat(79)}0`)));
  const page = await open(`${DIE}&size=80x60&from=5,2&to=5,3&board=${board}`);
  const { svg, texts } = await savedSvg(page);
  expect(texts[1]).toMatch(/^x \d to \d, y 1 to \d on a board of 80 × 60$/);
  expect(svg).toContain("M80 -60h1");
});

test.each([
  ["maze", "#/playground/maze?plates=1000-0000", "plate 2, as given"],
  [
    "cube",
    `${DIE}&size=3x1&from=1,1&to=3,1&board=${encodeURIComponent(packBoard(["101"]))}`,
    "Goal (3, 1)",
  ],
])("a %s with no route has a picture too", async (kind, hash, words) => {
  const { name, texts } = await savedSvg(await open(hash));
  expect(name).toBe(`${kind}.svg`);
  expect(texts).toEqual(expect.arrayContaining(["No route", words]));
});

test("the cross of an illegal step covers no caption and no number", async () => {
  const maze = (side, plates, routes) => ({
    kind: "maze",
    plates: Array(plates).fill(Array(side).fill("1".repeat(side))),
    attempts: routes.map((moves) => ({
      order: [...Array(plates).keys()].map((plate) => plate + 1),
      turns: Array(plates).fill(0),
      moves,
    })),
  });
  const attempts = ["F", "L", "BBB", "R", "R?"].map((moves) => ({ moves }));
  const puzzles = [
    maze(2, 5, ["N", "W", "SS", "EE", "D", "UUUN", "E"]),
    maze(6, 4, ["EN", "SSSSSS", "E?"]),
    {
      kind: "cube",
      size: 3,
      faces: [1, 2, 3, 4, 50, 60],
      queries: [{ from: [1, 1], to: [3, 3], attempts }],
    },
  ];
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n");
  const job = await finishedJob(input, { operation: "grade" });
  const page = await open(job);

  for (const [index, count] of [7, 3, 5].entries()) {
    await page.getByRole("button", { name: new RegExp(`^(Maze|Query) ${index + 1}`) }).click();
    await page.getByText(`1 of ${count}:`).waitFor({ state: "attached" });
    for (let attempt = 1; attempt <= count; attempt++) {
      if (attempt > 1) await button(page, "Next attempt").click();
      const cross = page.getByRole("img", { name: `Attempt ${attempt}` }).locator(".fault path");
      const circle = cross.locator("xpath=../*[1]");
      expect(await circle.evaluate(covered, ".picture .label"), `attempt ${attempt}`).toEqual([]);
      expect(await cross.evaluate(covered, ".picture text"), `attempt ${attempt}`).toEqual([]);
    }
  }
});
