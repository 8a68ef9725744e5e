// What a job's page shows of one puzzle, in the flat views.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { button, expectAccessible, expectText, useConsole, WIDTHS } from "./console.ts";

const { open, finishedJob } = useConsole();
const MARKUP = "<img src=x onerror=alert(1)>";
const STACK = { order: [1, 2], turns: [0, 0] };
const MAZE = {
  kind: "maze",
  plates: [
    ["10", "00"],
    ["11", "01"],
  ],
};
const DIE = { kind: "cube", size: 5, faces: [0, 8, 1, 2, 1, 1] };
const lines = (...values) => values.map((value) => JSON.stringify(value)).join("\n");

describe.each(WIDTHS)("at %s width", (_, screen) => {
  test("a census of a maze of another size is a chart, above the drawn route", async () => {
    const input = "3x3x2\n111\n101\n110\n110\n011\n111\n";
    const address = await finishedJob(input, { operation: "census" });
    const page = await open(address, screen);
    const api = new URL(`/v1/${address.slice(2)}/puzzles`, page.url());
    const [{ answer, census }] = (await (await fetch(api)).json()).items;
    await expectText(page.getByLabel("Maze answers"), "0 with a unique best");
    await expectText(page.getByLabel("Census"), `${census.solvable} of 32 arrangements`);
    const rows = await page.locator(".census tbody tr").allInnerTexts();
    expect(Object.fromEntries(rows.map((row) => row.split(/\s+/).map(Number)))).toEqual(
      census.lengths,
    );
    expect(await page.locator(".layers li").count()).toBe(2);
    expect(await page.locator(".layers .stop").count()).toBe(answer + 1);
    await expectAccessible(page);
  });

  test("each attempt stands beside the best route, with its first bad step marked", async () => {
    const attempts = [{ ...STACK, moves: "USE" }, { ...STACK, moves: "UDUES" }, MARKUP];
    const queries = [{ from: [5, 2], to: [5, 3], attempts: [{ moves: "LRRB" }, { answer: 4 }] }];
    const input = lines({ ...MAZE, attempts }, { ...DIE, queries });
    const page = await open(await finishedJob(input, { operation: "grade" }), screen);
    const card = page.getByRole("region", { name: "Attempts" });
    const mark = card.getByRole("img", { name: "Attempt 1" }).locator(".fault");

    await expectText(
      card,
      /Illegal\s+score 0\s+Move 2 \(S\) enters a blocked cell at layer 2, row 2/i,
    );
    expect(await card.locator("mark").innerText()).toBe("S");
    expect(await card.locator(".plate-2 .fault").getAttribute("transform")).toContain("(10 30)");
    await card.getByRole("img", { name: "Best route: 3 moves" }).waitFor();
    await expectAccessible(page);

    await button(card, "Next attempt").click();
    await expectText(card, "comes to 5; the least is 3");
    expect(await card.locator(".fault, mark").count()).toBe(0);
    await button(card, "Next attempt").click();
    await expectText(card, MARKUP);
    expect(await page.locator("img").count()).toBe(0);

    await page.getByRole("button", { name: "Query 2" }).click();
    await expectText(card, /step 3 \(R\) rolls off/i);
    expect(await mark.getAttribute("transform")).toContain("(120 -40)");
    await button(card, "Next attempt").click();
    await expectText(card, "Its answer is 4; the right one is 5.");
  });

  test("Edit shows the job's own route, until the maze is changed", async () => {
    const input = `5x5x5\n${"11111\n".repeat(25)}`;
    const page = await open("#/jobs", screen);
    // Which best route a job has depends on its shards and its release.
    const route = { order: [5, 3, 1, 2, 4], turns: [1, 2, 3, 0, 1], moves: "USEUSEUSEUSE" };
    await page.route("**/puzzles?*", async (request) => {
      const json = await (await request.fetch()).json();
      Object.assign(json.items[0], route);
      await request.fulfill({ json });
    });
    await page.goto(new URL(await finishedJob(input), page.url()).href);
    await page.getByRole("link", { name: "Edit in the playground" }).click();
    await page.getByText("Solved here").waitFor();
    expect(await page.locator(".tape").innerText()).toBe(route.moves);
    expect(await page.locator(".layers .plate-number").allInnerTexts()).toEqual(
      route.order.map(String),
    );
    await button(page, "Block all").click();
    await expectText(page.locator(".answer"), "No route");
  });

  test.each([
    ["maze", MAZE, "3 moves", ["0", "1", "2", "3"]],
    ["cube", { ...DIE, queries: [{ from: [5, 2], to: [5, 3] }] }, "Cost 5 in 5 rolls", ["0", "1"]],
  ])("a %s's route is saved as an SVG that stands alone", async (kind, puzzle, title, numbers) => {
    const page = await open(await finishedJob(lines({ ...puzzle, id: MARKUP })), screen);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save as SVG").click(),
    ]);
    expect(file.suggestedFilename()).toBe(`${kind}-route.svg`);
    const svg = readFileSync(await file.path(), "utf8");
    expect(svg).toContain('stroke="rgb(242, 96, 31)"');
    expect(svg).not.toMatch(/class=|style=|var\(|color\(|<img/);
    const texts = await page.evaluate((svg) => {
      const parsed = new globalThis.DOMParser().parseFromString(svg, "image/svg+xml");
      return [...parsed.querySelectorAll("text")].map((text) => text.textContent);
    }, svg);
    expect(texts).toEqual(expect.arrayContaining([title, ...numbers]));
  });
});
