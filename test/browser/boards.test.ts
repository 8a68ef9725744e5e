// The die on rectangles with blocked cells, in the playground and on a job's page.
import { describe, expect, test } from "vitest";
import { solveCube } from "../../shared/index.ts";
import { createRandom } from "../../shared/random.ts";
import { button, expectAccessible, expectText, isInSight, useConsole, WIDTHS } from "./console.ts";
import { CLIPBOARD, copied, drag, paste, savedSvg, swipe } from "./editors.ts";

const { open, finishedJob } = useConsole();
const faces = [0, 8, 1, 2, 1, 1];
const BOARD = ["1111", "1001", "1110"];
const QUERY = { board: BOARD, faces, from: [1, 1], to: [4, 2] };

const answer = (page) => page.locator(".answer");
const cell = (page, x, y) => page.getByRole("button", { name: `(${x}, ${y})` });
const openBoard = (size, to, screen) =>
  open(`#/playground/cube?size=${size}&faces=${faces}&from=1,1&to=${to}`, {
    ...screen,
    ...CLIPBOARD,
  });
const expectCost = (page, query) =>
  expectText(answer(page), `Cost ${solveCube(query).answer.toLocaleString("en")} in`);
const textOf = ({ board, from, to }, gap = "") =>
  [
    `${board[0].length}x${board.length} 1`,
    faces.join(" "),
    ...board.map((row) => [...row].join(gap)),
    [...from, ...to].join(" "),
  ].join("\n");

async function copiedRows(page) {
  const lines = (await copied(page, "Copy as input")).trim().split("\n");
  return lines.slice(2, -1).map((row) => row.replaceAll(" ", ""));
}

describe.each(WIDTHS)("at %s width", (_, screen) => {
  test("cells are painted, kept in the address, undone and opened", async () => {
    const page = await openBoard("4x3", "4,2", screen);
    await (screen.hasTouch ? swipe : drag)(cell(page, 2, 2), cell(page, 4, 2));
    await cell(page, 4, 1).click();
    await expectCost(page, QUERY);
    expect(await copiedRows(page)).toEqual(BOARD);
    await expectAccessible(page);

    const link = await copied(page, "Copy link");
    await cell(page, 1, 2).click();
    await expectText(answer(page), "No route");
    await expectText(page.locator(".caption"), "cut the goal off");
    await button(page, "Undo").click();
    await expectCost(page, QUERY);
    await button(page, "Open all").click();
    await expect.poll(() => copiedRows(page)).toEqual(["1111", "1111", "1111"]);
    await page.goto("about:blank");
    await page.goto(link);
    expect(await copiedRows(page)).toEqual(BOARD);
  });

  test("an end on a blocked cell is named in sight, and mended on the board", async () => {
    const page = await openBoard("4x3", "4,2", screen);
    await cell(page, 4, 2).click();
    await expectText(page.getByRole("alert"), /the goal \(4, 2\) is on a blocked cell/i);
    await expect.poll(() => page.getByRole("alert").evaluate(isInSight)).toBe(true);
    expect(await page.locator(".answer:visible").count()).toBe(0);
    await expectAccessible(page);
    await button(page, "Goal").click();
    await cell(page, 4, 3).click();
    await expectCost(page, { ...QUERY, board: ["1111", "1110", "1111"], to: [4, 3] });
  });
});

test("the keys paint a board past the window's edge, and its map moves the window", async () => {
  const page = await openBoard("30x20", "2,1");
  await cell(page, 11, 11).focus();
  const keys = ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Space"];
  for (const key of keys) await page.keyboard.press(key);
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Block (14, 13)");
  expect((await copiedRows(page))[20 - 13]).toBe(`${"1".repeat(13)}0${"1".repeat(16)}`);

  const map = page.locator(".board-overview .board-map");
  await map.click({ position: { x: (await map.boundingBox()).width - 2, y: 2 } });
  await expectText(page.locator(".board-overview"), /x 19 to 30\s+y 9 to 20/);
  await page.getByLabel("Goal y").fill("2");
  await button(page, "Block (2, 2), goal").waitFor();
});

test("a board is pasted as text or JSON, and typing a size loses no cell", async () => {
  const page = await openBoard("8", "2,1");
  await answer(page).waitFor();
  const { from, to, ...die } = { ...QUERY, to: [3, 1] };
  await paste(page, JSON.stringify({ kind: "cube", ...die, queries: [{ from, to }] }));
  await expectCost(page, { ...die, from, to });
  await paste(page, textOf({ ...QUERY, to: [2, 2] }));
  await expectText(page.getByRole("alert"), /line 6: .*blocked/i);
  await page.getByLabel("as contest text").fill(textOf(QUERY, " "));
  await button(page, "Open").click();
  await expectCost(page, QUERY);

  await page.getByLabel("Width").selectText();
  await page.keyboard.type("10");
  expect(await copiedRows(page)).toEqual(BOARD.map((row) => row.padEnd(10, "1")));
});

test("a link that was cut short says so, and gives no answer", async () => {
  const page = await openBoard("30x20", "2,1&board=30x20.__9");
  await expectText(page.getByRole("alert"), "cut short");
  expect(await page.locator(".answer").count()).toBe(0);
  await button(page, "Open all").click();
  await expectText(answer(page), "Cost ");
});

test("Random obstacles keeps the size, and leaves a route", async () => {
  const page = await openBoard("30x20", "2,1");
  await expectText(answer(page), "Cost ");
  await button(page, "Random obstacles").click();
  await expectText(answer(page), /in \d{2,} rolls/);
  const rows = await copiedRows(page);
  expect([rows[0].length, rows.length, rows.join().includes("0")]).toEqual([30, 20, true]);
});

test("the largest board opens, is painted and is saved, with few elements", async () => {
  const random = createRandom(1);
  const row = () => `1${Array.from({ length: 999 }, () => Number(random.float() < 0.8)).join("")}`;
  const query = { ...QUERY, board: Array.from({ length: 1000 }, row), to: [1, 1000] };
  const page = await openBoard("8", "2,1");
  await answer(page).waitFor();
  await paste(page, textOf(query, " "));
  await expectCost(page, query);
  expect(await page.locator("*").count()).toBeLessThan(2000);

  const { svg, texts } = await savedSvg(page);
  const lengths = [...svg.matchAll(/(?:m\d+ 0|M\d+ -\d+)h(\d+)/g)].map(([, cells]) =>
    Number(cells),
  );
  expect(lengths.reduce((sum, cells) => sum + cells)).toBe(
    query.board.join("").split("0").length - 1,
  );
  expect(svg.split("<").length).toBeLessThan(500);
  expect(texts).toContain("A board of 1000 × 1000");

  await cell(page, 1, 5).click();
  const board = query.board.with(995, `0${query.board[995].slice(1)}`);
  const link = await copied(page, "Copy link");
  await page.goto("about:blank");
  await page.goto(link);
  expect(await copiedRows(page)).toEqual(board);
});

test("a job's page draws a roll onto a blocked cell, and a goal out of reach", async () => {
  const attempts = [{ moves: "BR" }];
  const input = [BOARD, ["1011", "1001", "1110"]]
    .map((board) => ({
      kind: "cube",
      board,
      faces,
      queries: [{ from: [1, 1], to: [4, 2], attempts }],
    }))
    .map((line) => JSON.stringify(line))
    .join("\n");
  const page = await open(await finishedJob(input, { operation: "grade" }), CLIPBOARD);
  const picture = page.getByRole("img", { name: "Attempt 1" });
  expect(await picture.locator(".fault").getAttribute("transform")).toContain("(40 -40)");
  expect(await picture.locator(".walls path").getAttribute("d")).toBe("M4 -1h1M2 -2h2");
  await expectCost(page, QUERY);

  await page.getByRole("button", { name: "Query 2" }).click();
  await expectText(answer(page), "No route");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Edit in the playground" }).click();
  expect(await copiedRows(page)).toEqual(["1011", "1001", "1110"]);
});
