import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import {
  button,
  chooseFiles,
  CUBE,
  download,
  dropPaths,
  example,
  expectAccessible,
  expectListed,
  expectText,
  link,
  PHONE,
  useConsole,
} from "./console.ts";

const { open } = useConsole();

const OTHER_CUBE = "2 1\n1 1 1 1 1 1\n1 1 1 2\n";
const BAD_CUBE = CUBE.replace("5 3", "19 3");

const pasteBox = (page) => page.locator("textarea");
const alert = (page) => page.getByRole("alert");

async function solved(page) {
  await button(page, "Solve").click();
  return String(await download(page, "txt"));
}

// First, while the server has no jobs.
test("the empty list takes a dropped file and pasted text, as it says", async () => {
  const page = await open("#/jobs", { permissions: ["clipboard-write"] });
  const empty = page.getByRole("heading", { name: "No jobs here" });
  await dropPaths(empty, [join(scratchFolder({ "a.in": CUBE }), "a.in")]);
  await expectListed(page, ["a.in"]);
  await link(page, "Jobs").click();
  await empty.click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), OTHER_CUBE);
  await page.keyboard.press("ControlOrMeta+V");
  expect(await solved(page)).toBe("5\n2\n");
});

test("a job takes its text off the form, and it can be put back to be varied", async () => {
  const page = await open();
  await pasteBox(page).fill(CUBE);
  expect(await solved(page)).toBe("5\n");
  await link(page, "New job").click();
  await page.getByLabel("Shards").selectOption("2");
  await button(page, /^Put back /).click();
  await expect.poll(() => pasteBox(page).inputValue()).toBe(CUBE);
  expect(await page.getByLabel("Shards").inputValue()).toBe("2");
  expect(await solved(page)).toBe("5\n");

  await link(page, "New job").click();
  await expectAccessible(page);
  await chooseFiles(page, { "a.in": OTHER_CUBE });
  expect(await solved(page)).toBe("2\n");
});

test.each([
  ["the job's page", (page) => link(page, "Mend it on the form").click()],
  ["the form", (page) => page.goBack().then(() => button(page, /^Put back /).click())],
])("one bad file of several is the only one to choose again, from %s", async (_, putBack) => {
  const page = await open("", PHONE);
  await chooseFiles(page, { "1.in": CUBE, "2.in": BAD_CUBE, "3.in": CUBE });
  await page.getByLabel("Job name").fill("three");
  await button(page, "Solve").click();
  await expectText(page.locator(".diagnostics"), "2.in, line 3");
  await putBack(page);
  await expectListed(page, ["1.in", "2.in", "3.in"]);
  await expectText(page.locator(".file-list li:has(.badge)"), /2\.in\s+errors/);

  await chooseFiles(page, { "2.in": OTHER_CUBE });
  await page.locator(".file-list .badge").waitFor({ state: "detached" });
  expect(await solved(page)).toBe("5\n2\n5\n");
  await expectText(page.locator("h1"), "three");
});

test("a folder's bad file, mended on disk and chosen alone, keeps its place", async () => {
  const folder = join(scratchFolder({ "t/1.in": BAD_CUBE, "t/2.in": CUBE }), "t");
  const page = await open();
  await dropPaths(page.locator("h1"), [folder]);
  await button(page, "Solve").click();
  await link(page, "Mend it on the form").click();
  writeFileSync(join(folder, "1.in"), OTHER_CUBE);
  await button(page, "Solve").click();
  await expectText(alert(page), "choose it again");
  await page.getByLabel("Drop files").setInputFiles(join(folder, "1.in"));
  await alert(page).waitFor({ state: "detached" });
  await expectListed(page, ["t/1.in", "t/2.in"]);
  expect(await solved(page)).toBe("2\n5\n");
});

test("a double click removes one file, and the keyboard keeps its place", async () => {
  const page = await open();
  await chooseFiles(page, { "1.in": CUBE, "2.in": CUBE, "3.in": CUBE, "4.in": CUBE });
  await button(page, "Remove 1.in").dblclick({ delay: 30 });
  await expectListed(page, ["2.in", "3.in", "4.in"]);
  await button(page, "Remove 3.in").press("Enter");
  await page.keyboard.press("Enter");
  await expectListed(page, ["2.in"]);
  await page.keyboard.press("Enter");
  await expectListed(page, []);
  expect(await page.locator(":focus").getAttribute("type")).toBe("file");
});

describe("a refusal goes with its cause", () => {
  test("each error of a text, when it is corrected", async () => {
    const page = await open();
    const places = () => page.locator(".diagnostics .place").allInnerTexts();
    await pasteBox(page).fill(BAD_CUBE + BAD_CUBE);
    await button(page, "Solve").click();
    await expect.poll(places).toHaveLength(2);
    await pasteBox(page).fill(CUBE + BAD_CUBE);
    await expect.poll(places).toEqual(["pasted text, line 6, column 5"]);
    await pasteBox(page).fill(CUBE + CUBE);
    await alert(page).waitFor({ state: "detached" });
  });

  test("a file's, with an option and not with the job's name", async () => {
    const page = await open();
    await chooseFiles(page, { "a.in": CUBE });
    await page.getByLabel("Kind").selectOption("maze");
    await button(page, "Solve").click();
    await expectText(alert(page), "a.in, line 1");
    await page.getByLabel("Job name").fill("named");
    expect(await alert(page).count()).toBe(1);
    await page.getByLabel("Kind").selectOption("detect");
    await alert(page).waitFor({ state: "detached" });
  });

  test("a set's, which names the limit, with its field", async () => {
    const page = await open();
    await page.getByLabel("Operation").selectOption("generate");
    await page.getByLabel("Size").fill("9x9x9");
    await button(page, "Generate").click();
    await expectText(alert(page), /9x9x9.*from 2 to 8/);
    await page.getByLabel("Size").fill("4x4x4");
    await alert(page).waitFor({ state: "detached" });
    await button(page, "Generate").click();
    await expectText(page.locator("h1"), "maze set, count 100, size 4x4x4");
  });
});

test("the examples follow Operation and Job name", async () => {
  const page = await open();
  for (const [operation, field] of [
    ["solve", "moves"],
    ["census", "census"],
    ["grade", "grades"],
    ["generate", "level"],
  ]) {
    await page.getByLabel("Operation").selectOption(operation);
    await page.getByLabel("Job name").fill(`my ${operation}`);
    await page.locator(".example").first().click();
    expect(String(await download(page, "jsonl"))).toContain(`"${field}":`);
    await expectText(page.locator("h1"), `my ${operation}`);
    await link(page, "New job").click();
    expect(await page.getByLabel("Job name").inputValue()).toBe("");
  }
});

test("pastes are named for what they hold, each differently", async () => {
  const page = await open();
  const names = [];
  for (const text of [CUBE, OTHER_CUBE, example("mazes.in")]) {
    await pasteBox(page).fill(text);
    await button(page, "Solve").click();
    names.push(await page.locator(".job-title h1").innerText());
    await link(page, "New job").click();
  }
  const kinds = names.map((name) => name.replace(/ \([\da-f]{4}\)$/, ""));
  expect(kinds).toEqual(["1 pasted cube query", "1 pasted cube query", "4 pasted mazes"]);
  expect(names[0]).not.toBe(names[1]);
});
