// A job's page opens the puzzle that was asked for, and keeps up with its job.
import { gzipSync, strToU8 } from "fflate";
import { beforeAll, expect, test, vi } from "vitest";
import { CUBES, MAZES, zipOf } from "../support/puzzles.ts";
import {
  button,
  expectAccessible,
  expectText,
  isInSight,
  PHONE,
  shortenPauses,
  useConsole,
} from "./console.ts";

const { open, finishedJob, client } = useConsole();

/** 1,200 mazes whose answers go 24, 12, 14 and none, and then 30 files of three queries. */
const FILES = {
  "data/0-mazes.in": MAZES.repeat(300),
  ...Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`data/Secret/${at + 1}.in`, CUBES])),
};

let hash;
beforeAll(async () => {
  hash = await finishedJob(zipOf(FILES), { shards: 1 });
});

const field = (page, label) => page.getByLabel(label, { exact: true });
const expectMatches = (page, text) => expectText(page.locator(".matches"), text);
const expectOpen = (page, name) => expectText(page.locator(".viewer-head"), `${name}\n`);

async function enter(page, label, text) {
  await field(page, label).fill(text);
  await page.keyboard.press("Enter");
}

test("Go to puzzle opens that puzzle under any sort or filter", async () => {
  const page = await open(`${hash}?sort=-answer`);
  await enter(page, "Go to puzzle", "1,077");
  await expectOpen(page, "Maze 1,077");
  await expectText(page.locator(".selected"), "Maze 1,077");
  await button(page, "Next page").click();
  await expectOpen(page, "Maze 1,081");
  expect(await field(page, "Go to puzzle").inputValue()).toBe("1,081");

  await enter(page, "Answer to", "12");
  await expectMatches(page, "300 of 1,290");
  await enter(page, "Go to puzzle", "778");
  await expectText(page.locator(".selected"), "Maze 778");
  await enter(page, "Go to puzzle", "1204");
  await expectText(page.locator(".outsider"), "Puzzle 1,204 does not match the filters");
  await expectOpen(page, "#1,204 · Query 1");
  expect(await page.locator(".selected").count()).toBe(0);
  await enter(page, "Go to puzzle", "1291");
  await expectText(page.getByRole("alert"), "Use 1 to 1,290");
  await expectAccessible(page);
});

test("File acts as it is typed, on any part of a name, and suggests every file", async () => {
  const page = await open(hash);
  await field(page, "File").fill("secret");
  await expectMatches(page, "90 of 1,290");
  await expect.poll(() => page.locator("datalist option").count()).toBe(31);
  await field(page, "File").fill("secret/1");
  await expectMatches(page, "33 of 1,290");
  await expectText(page.locator(".selected"), /Query 1\s+#1,201/);
  // All of that typing is one step of the history.
  await page.goBack();
  await expectMatches(page, /^1,290 puzzles$/);
  expect(await field(page, "File").inputValue()).toBe("");
});

test("an upper bound leaves out the puzzles with no route, unless they are asked for", async () => {
  const page = await open(`${hash}?max=11`);
  await expectMatches(page, "0 of 1,290");
  await enter(page, "Answer from", "-1");
  await expectMatches(page, "300 of 1,290");
});

test("one click on Show all empties every field, even of text that was refused", async () => {
  const page = await open(`${hash}?min=20`);
  await field(page, "Answer to").fill("many");
  await button(page, "Show all").click({ delay: 50 });
  await expectMatches(page, /^1,290 puzzles$/);
  expect(await field(page, "Answer to").inputValue()).toBe("");
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await page.locator(".matches:focus").count()).toBe(1);
});

test("Next page counts presses that come before their page", async () => {
  const page = await open(hash);
  await expectOpen(page, "Maze 1");
  await page.route("**/puzzles?*offset=12*", () => undefined);
  await button(page, "Next page").press("Enter");
  await page.keyboard.press("Enter");
  await expectOpen(page, "Maze 25");
});

test("the heading and the pager fit the window, and a field stays still when its search finds nothing", async () => {
  const page = await open(`${hash}?position=1080`);
  await expectOpen(page, "Maze 1,080");
  const place = () => field(page, "Answer to").boundingBox();
  await page.locator(".puzzles").evaluate((list) => list.scrollIntoView());
  for (const part of [button(page, "Answer"), page.locator(".selected"), button(page, "Next page")])
    expect(await part.evaluate(isInSight)).toBe(true);
  await button(page, "Next page").click();
  await expectOpen(page, "Maze 1,081");
  expect(await page.locator(".selected").evaluate(isInSight)).toBe(true);
  const before = await place();
  await field(page, "Answer to").fill("1");
  await page.getByRole("heading", { name: "No puzzle matches" }).waitFor();
  expect(await place()).toEqual(before);
});

test("a double click on a bar counts once", async () => {
  const page = await open(hash);
  await button(page, "24: 300 puzzles").dblclick({ delay: 30 });
  await expectMatches(page, "300 of 1,290");
  expect(page.url()).toMatch(/\?kind=maze&min=24&max=24$/);
  await button(page, "24: 300 puzzles").click();
  await expectMatches(page, /^1,290 puzzles$/);
});

test("a histogram of few bars labels each", async () => {
  const page = await open(await finishedJob("8 2\n1 1 1 1 1 1\n1 1 1 2\n1 1 1 3\n"));
  await expect.poll(() => page.locator(".tick").allInnerTexts()).toEqual(["2", "3"]);
});

test("a census's count of unique bests lists them", async () => {
  const [common, unique] = ["2x2x2\n11\n11\n11\n11\n", "3x3x2\n001\n011\n011\n011\n001\n100\n"];
  const page = await open(await finishedJob(common + unique + common, { operation: "census" }));
  await button(page, "1 with a unique best").click();
  await expectMatches(page, "1 of 3 puzzles");
  await expectText(page.getByRole("region", { name: "Census" }), /Maze 2[^]*The best is unique/);
  await expectAccessible(page);
  await field(page, "Only with a unique best").uncheck();
  await expectMatches(page, /^3 puzzles$/);
});

test("on a phone, an address opens at what it names, and a bare one at the top", async () => {
  const page = await open(`${hash}?sort=answer&puzzle=301`, PHONE);
  const expectInSight = (name) =>
    expect.poll(() => page.locator(name).evaluate(isInSight)).toBe(true);
  await expectOpen(page, "Maze 2");
  await expectInSight(".viewer-head");
  for (const [query, name] of [
    ["?min=24", ".selected"],
    ["", "h1"],
  ]) {
    await page.getByRole("link", { name: "Jobs", exact: true }).click();
    await page.goto(new URL(hash + query, page.url()).href);
    await expectOpen(page, "Maze 1");
    await expectInSight(name);
  }
});

test("a job that was retried elsewhere shows that, and offers Cancel", async () => {
  // Thousands of tasks, so that the job outlasts the test.
  const { id } = await client().submit(gzipSync(strToU8(MAZES.repeat(4000))), { shards: 1024 });
  await client().cancel(id);
  const page = await open(`#/jobs/${id}`);
  await button(page, "Delete").click();
  await client().retry(id);
  await button(page, "Delete for good").click();
  await button(page, "Cancel").waitFor();
  await expectText(page.getByRole("alert"), /cancel it first/i);
  await button(page, "Cancel").click();
  await button(page, "Retry").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);

  await client().delete(id);
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await expectText(page.locator("h1"), "No such job");
});

test("an action's failure goes when the server is back", async () => {
  const page = await open(hash);
  await expectOpen(page, "Maze 1");
  await shortenPauses(page);
  await page.route("**/v1/**", (route) => route.abort());
  await button(page, "Download txt").click();
  await expect.poll(() => page.getByRole("alert").count()).toBe(2);
  await page.unrouteAll();
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
});

test("a late reply to Delete leaves the user on the page that they went on to", async () => {
  const doomed = await finishedJob(CUBES);
  const page = await open(doomed);
  let held;
  await page.route(`**/v1/${doomed.slice(2)}`, (route) =>
    route.request().method() === "DELETE" ? (held = route) : route.continue(),
  );
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await vi.waitUntil(() => held, { timeout: 60_000 });
  await page.goto(new URL(hash, page.url()).href);
  await expectOpen(page, "Maze 1");
  // Any change that this tab makes has the page load its job again.
  await Promise.all([page.waitForResponse(`**/v1/${hash.slice(2)}`), held.continue()]);
  expect(page.url()).toContain(hash);
});
