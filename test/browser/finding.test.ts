import { describe, expect, test } from "vitest";
import { CUBES, flatCube, MAZES, OPEN_MAZE, WINDING_MAZE, zipOf } from "../support/puzzles.ts";
import { button, expectAccessible, expectText, PHONE, useConsole } from "./console.ts";

const { open, finishedJob } = useConsole();

/** 300 mazes of 12 moves, but for the 200th, which takes 24. */
const HAYSTACK = OPEN_MAZE.repeat(199) + WINDING_MAZE + OPEN_MAZE.repeat(100);
const FOLDER = "package/data/secret/a-group-with-a-long-name";
const PACKAGE = zipOf({ [`${FOLDER}/01.in`]: MAZES.repeat(4), [`${FOLDER}/02.in`]: CUBES });

const expectAnswers = (page, answers) =>
  expect.poll(() => page.locator("td.number").allInnerTexts()).toEqual(answers.map(String));
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

describe.each([
  ["a desktop", {}, "click"],
  ["a phone", PHONE, "tap"],
])("on %s", (device, options, press) => {
  test("a bar shows its count and leads to its puzzles, and Back undoes that", async () => {
    const page = await open(await finishedJob(HAYSTACK), options);
    await button(page, "24: 1 puzzle")[press]();
    await expectText(page.locator(".readout"), "24: 1 puzzle");
    await expectAnswers(page, [24]);
    await expectText(page.locator(".viewer-head"), "Maze 200");
    await expectText(page.locator(".matches"), "1 of 300 puzzles");
    expect(page.url()).toMatch(/\?min=24&max=24$/);
    await expectAccessible(page);

    await page.goBack();
    await expectAnswers(page, Array(12).fill(12));
    expect(await page.getByLabel("Answer from").inputValue()).toBe("");
  });

  test("the table sorts and filters, and a reload keeps that and the chosen puzzle", async () => {
    const page = await open(await finishedJob(PACKAGE), options);
    await button(page, "Answer")[press]();
    await expectAnswers(page, [161, 94, 27, 24, 24, 24, 24, 14, 14, 14, 14, 12]);
    await page.getByLabel("Kind").selectOption("maze");
    await button(page, "Answer")[press]();
    await expectText(page.locator(".matches"), "16 of 19 puzzles");
    await button(page, "Next page")[press]();
    await expectAnswers(page, [24, 24, 24, 24]);
    await page.getByRole("button", { name: "Maze 9" })[press]();
    await page.waitForURL(/\?kind=maze&sort=answer&puzzle=15$/);
    await page.reload();
    await expectText(page.locator(".selected"), "Maze 9");
    await expectText(page.locator(".viewer-head"), "Maze 9");
    await expectAccessible(page);

    await enter(page, "File", `${FOLDER}/02.in`);
    await page.getByRole("heading", { name: "No puzzle matches" }).waitFor();
    await expectAccessible(page);
    await page.getByLabel("Kind").selectOption("any");
    await enter(page, "Answer from", "28");
    await expectAnswers(page, [94, 161]);
    await enter(page, "Answer to", "1,5");
    await expectText(page.getByRole("alert"), "Use a whole number");
    await enter(page, "Answer to", "100");
    await expectAnswers(page, [94]);
    await button(page, "Show all")[press]();
    await expectText(page.locator(".matches"), /^19 puzzles$/);
  });

  test("a row shows the end of its file's name", async () => {
    const page = await open(await finishedJob(PACKAGE), options);
    const name = page.locator(".selected .ending.muted");
    const [box, text] = [await name.boundingBox(), await name.locator("bdi").boundingBox()];
    expect(text.width).toBeGreaterThan(box.width);
    expect(text.x + text.width).toBeCloseTo(box.x + box.width, 0);
  });

  test("jobs are found by name and state, and their list pages both ways", async () => {
    const batch = device.replace("a ", "");
    for (let job = 1; job <= 41; job++) {
      await finishedJob(flatCube(1, 1, [1, 1, 1, 1]), { name: `${batch} ${job}` });
    }
    await finishedJob(zipOf({ "1.in": "5 1\n" }), { name: `${batch} broken` });
    await finishedJob(CUBES, { name: "another" });
    const page = await open("#/jobs", options);
    await enter(page, "Name", batch.toUpperCase());
    await expectText(page.locator("tbody tr").first(), `${batch} broken`);
    await expectAccessible(page);

    const foot = page.getByRole("navigation", { name: "below the list" });
    await link(foot, "Older")[press]();
    await expectText(page.locator("tbody tr").first(), `${batch} 22`);
    expect(await page.evaluate("scrollY")).toBe(0);
    await link(foot, "Older")[press]();
    await expectText(page.locator("tbody tr").first(), `${batch} 2\n`);
    await page.reload();
    await link(foot, "Newer")[press]();
    await expectText(page.locator("tbody tr").first(), `${batch} 22`);

    await page.getByLabel("State").selectOption("failed");
    await expect
      .poll(() => page.locator("tbody .row-link").allInnerTexts())
      .toEqual([`${batch} broken`]);
    await page.getByLabel("State").selectOption("running");
    await page.getByRole("heading", { name: "No job matches" }).waitFor();
    await expectAccessible(page);
  });
});

test("the keyboard reads the bars' counts, and chooses one", async () => {
  const page = await open(await finishedJob(MAZES));
  await button(page, "Delete").focus();
  for (const [key, told] of [
    ["Tab", "12: 1 puzzle"],
    ["ArrowRight", "14: 1 puzzle"],
    ["End", "No route: 1 puzzle"],
  ]) {
    await page.keyboard.press(key);
    await expectText(page.locator(".readout"), told);
  }
  await page.keyboard.press("Enter");
  await expectAnswers(page, ["no route"]);
  await page.keyboard.press("Enter");
  await expectAnswers(page, [24, 12, 14, "no route"]);
});

test("a bar of one kind leaves out the other, and an address past the end gets the last match", async () => {
  const hash = await finishedJob(zipOf({ "1.in": MAZES, "2.in": flatCube(2, 12, [1, 1, 1, 1]) }));
  const page = await open(hash);
  await button(page.getByLabel("Cube answers"), "12: 1 puzzle").click();
  await expectText(page.locator("tbody"), /^Query 1\s+#5\s+2\.in\s+12$/);

  const past = await open(`${await finishedJob(HAYSTACK)}?min=20&sort=sideways&puzzle=250`);
  await expectText(past.locator(".selected"), "Maze 200");
});

test("on a phone the table comes before the viewer, and each leads to the other", async () => {
  const page = await open(await finishedJob(HAYSTACK), PHONE);
  const topOf = async (name) => (await page.locator(name).boundingBox()).y;
  await page.locator(".viewer").waitFor();
  expect(await topOf(".puzzles")).toBeLessThan(await topOf(".viewer"));
  await page.getByRole("button", { name: "Maze 3" }).tap();
  expect(Math.abs(await topOf(".viewer"))).toBeLessThan(PHONE.viewport.height / 4);
  await button(page, "Back to the list").tap();
  expect(Math.abs(await topOf(".puzzles"))).toBeLessThan(PHONE.viewport.height / 4);
});
