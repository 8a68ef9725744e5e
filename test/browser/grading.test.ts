// A grade job's page, as a tool for finding the wrong attempt.
import { beforeAll, describe, expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectText,
  isInSight,
  PHONE,
  useConsole,
  WIDTHS,
} from "./console.ts";

const { open, finishedJob } = useConsole();

const RIGHT = { answer: 5, moves: "LFRBB" };
const OFF_BOARD = { moves: "RRRR" };
const REPLY = `${"Let me think.\n".repeat(40)}\t<b>So:</b>\r\n{"answer": 6, "moves": "LFRBB"}`;
/** By position. The other puzzles have two right attempts. */
const WRONG = {
  3: [RIGHT, OFF_BOARD, REPLY, OFF_BOARD],
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [20 + at, [RIGHT, "No idea."]])),
  40: [RIGHT, OFF_BOARD],
};
const DICE = Array.from({ length: 40 }, (_, at) => ({
  kind: "cube",
  size: 8,
  faces: [0, 8, 1, 2, 1, 1],
  level: at < 19 ? 1 : 2,
  queries: [{ from: [5, 2], to: [5, 3], attempts: WRONG[at + 1] ?? [RIGHT, RIGHT] }],
}));
const lines = (values) => values.map((value) => JSON.stringify(value)).join("\n");

let hash;
beforeAll(async () => {
  hash = await finishedJob(lines(DICE), { operation: "grade" });
});

const attempts = (page) => page.getByRole("region", { name: "Attempts" });
const verdict = (page) => attempts(page).getByRole("status");
const expectAttempt = (page, name, index) =>
  expect
    .poll(async () => [
      await page.locator(".attempts-title span").innerText(),
      await page.getByLabel("Attempt", { exact: true }).inputValue(),
    ])
    .toEqual([expect.stringContaining(`${name} ·`), String(index - 1)]);

describe.each(WIDTHS)("on a %s", (_, screen) => {
  test("a verdict's count opens such an attempt, and Next steps through them all", async () => {
    const page = await open(hash, screen);
    await page.getByRole("button", { name: /^Illegal 3/ }).dblclick();
    await expectAttempt(page, "Query 3", 2);
    await expectText(page.locator(".matches"), "2 of 40 puzzles");
    await expect.poll(() => verdict(page).evaluate(isInSight)).toBe(true);
    await expectAccessible(page);

    await button(page, "Next illegal").click();
    await page.waitForURL(/\?verdict=illegal&puzzle=1&attempt=4$/);
    await page.reload();
    await expectAttempt(page, "Query 3", 4);
    await button(page, "Next illegal").click();
    await expectAttempt(page, "Query 40", 2);
    expect(await button(page, "Next illegal").isDisabled()).toBe(true);
  });
});

test("rows show their verdicts, and a puzzle opens on a wrong attempt", async () => {
  const page = await open(hash);
  const row = page.locator(".puzzles tbody tr").nth(2);
  await expectText(row, /2 illegal\s+1 wrong answer\s+1 optimal/);
  await row.getByRole("button", { name: "Query 3" }).click();
  await expectAttempt(page, "Query 3", 2);

  await button(row, "1 wrong answer").click();
  await expectText(verdict(page), /score 0\.5\s+Its answer is 6; the right one is 5/);
  const reply = page.locator(".as-given pre");
  expect(await reply.innerText()).toBe(REPLY.replace("\r", ""));
  const below = await reply.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  expect(below).toBeLessThan(1);
});

test("Next goes on to the next page of the attempts that are not optimal", async () => {
  const page = await open(hash);
  await button(page, "16 not optimal").click();
  await expectText(page.locator(".matches"), "14 of 40 puzzles");
  await page.getByRole("button", { name: "Query 30" }).click();
  await button(page, "Next not optimal").focus();
  for (const name of ["Query 31", "Query 40"]) {
    await page.keyboard.press("Enter");
    await expectAttempt(page, name, 2);
  }
  await page.getByRole("combobox", { name: "Verdict" }).selectOption("wrong answer");
  await expectAttempt(page, "Query 3", 3);
});

test("the keyboard follows a verdict's count to its attempt", async () => {
  const page = await open(hash);
  await page.getByRole("button", { name: /^Illegal 3/ }).press("Enter");
  await page.locator(".solution-cards:focus").waitFor();
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Previous attempt");
});

test("a refresh leaves the scroll, the focus, typed text and the replay as they are", async () => {
  const page = await open(`${hash}?puzzle=3&attempt=3`);
  await expect.poll(() => verdict(page).evaluate(isInSight)).toBe(true);
  await button(page, "Step back").click();
  await page.getByLabel("Go to puzzle").fill("2x");
  await page.locator(".as-given pre").evaluate((box) => box.scrollTo(0, 30));
  const seen = async () => [
    await page.evaluate("scrollY"),
    await page.locator(":focus").inputValue(),
    await page.locator(".as-given pre").evaluate((box) => box.scrollTop),
    await page.getByRole("slider").inputValue(),
  ];
  const before = await seen();
  await page.route(`**/v1/${hash.slice(2)}`, async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), name: "refreshed" } }),
  );
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await expect.poll(() => page.title()).toContain("refreshed");
  expect(await seen()).toEqual(before);
});

test("the report is drawn by level, and listed", async () => {
  const page = await open(hash);
  const report = page.getByRole("region", { name: "Report" });
  // Level 2 has 21 puzzles, of which 13 have one right attempt of two.
  await report.locator("rect").last().hover();
  await expectText(report, /Level 2\s+score 0\.690\s+pass@1 0\.690\s+pass@2 1\.000/);
  const heights = await report
    .locator(".series-1 circle")
    .evaluateAll((dots) => dots.map((dot) => parseFloat(dot.getAttribute("cy"))));
  expect(heights).toEqual([expect.closeTo(75 / 19), expect.closeTo(1300 / 42)]);
  await button(report, "Table").click();
  await expectText(report.locator("tbody tr").last(), /^level 2\s+0\.690\s+0\.690\s+1\.000\s+21$/);
  await expectAccessible(page);
});

test("a best route in another stack says so, and so does a maze with none", async () => {
  const plates = [
    ["10", "00"],
    ["11", "01"],
  ];
  const blocked = plates.map(() => ["00", "00"]);
  const input = lines([
    { kind: "maze", plates, attempts: [{ order: [1, 2], turns: [2, 2], moves: "U" }] },
    { kind: "maze", plates: blocked, attempts: [{ answer: 3 }] },
  ]);
  const page = await open(await finishedJob(input, { operation: "grade" }));
  await expectText(attempts(page), /uses another stack: .*turns \d \d, not 2 2\./);
  await page.getByRole("img", { name: "Best route: 3 moves, in another stack" }).waitFor();
  await page.getByRole("button", { name: "Maze 2" }).click();
  await expectText(verdict(page), "Its answer is 3; there is no route.");
  await page.getByRole("img", { name: "This maze has no route" }).waitFor();
  expect(await attempts(page).innerText()).not.toMatch(/stack|-1/);
});

test("on a phone, a shared address opens at its attempt", async () => {
  const page = await open(`${hash}?puzzle=3&attempt=3`, PHONE);
  await expectAttempt(page, "Query 3", 3);
  await expect.poll(() => verdict(page).evaluate(isInSight)).toBe(true);
});

test("the counts of an earlier release are marked as such", async () => {
  const page = await open("#/jobs");
  await page.route(`**/v1/${hash.slice(2)}`, async (route) => {
    const json = await (await route.fetch()).json();
    delete json.summary.report;
    delete json.summary.cube.verdicts.unproven;
    await route.fulfill({ json });
  });
  await page.goto(new URL(hash, page.url()).href);
  await expectText(page.getByLabel("Cube verdicts"), "An earlier release counted these");
});
