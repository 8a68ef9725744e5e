import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { SILENCE_MS } from "../../shared/client/browser-request.ts";
import { LIMITS } from "../../shared/limits.ts";
import { solvePuzzle } from "../../shared/puzzles/any-kind.ts";
import { readText } from "../../shared/puzzles/read-text.ts";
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
  WIDTHS,
} from "./console.ts";

const { open, client } = useConsole();

const MAZES = example("mazes.in");
const MAZE_ANSWERS = readText(MAZES).map((maze) => solvePuzzle(maze).answer);
const BAD_CUBE = "8 1\n0 8 1 2 1 1\n5 2 19 3\n";

const state = (page) => page.locator(".job-title .badge");
const answer = (page) => page.locator(".answer");
const pasteBox = (page) => page.locator("textarea");
const banner = (page) => page.getByRole("region", { name: "Submission" });
const isCreation = (url) => url.pathname === "/v1/jobs" && url.searchParams.has("strict");

const OTHER_CUBE = "2 1\n1 1 1 1 1 1\n1 1 1 2\n";
/** Too large for one request, and quick to solve. */
const LARGE = CUBE + `# ${"-".repeat(1000)}\n`.repeat(LIMITS.requestBytes / 1000);

async function expectAnswers(page, answers) {
  await button(page, "Solve").click();
  expect(String(await download(page, "txt"))).toBe(`${answers.join("\n")}\n`);
}

/** Resolves to the route of the first such request, which waits until the test lets it go. */
function hold(page, url) {
  return new Promise((held) => page.route(url, held, { times: 1 }));
}

describe("submitting", () => {
  test("a file leads to its answers, its histogram and every download", async () => {
    const page = await open();
    await chooseFiles(page, { "mazes.in": MAZES });
    await page.getByLabel("Shards").selectOption("16");
    await expectAccessible(page);
    await button(page, "Solve").click();

    await expectText(state(page), "succeeded");
    await expectText(page.locator(".tasks"), "16 of 16 done");
    await expectText(answer(page), `${MAZE_ANSWERS[0]} moves`);
    expect(await page.locator("td.number").allInnerTexts()).toEqual(
      MAZE_ANSWERS.map((moves) => (moves < 0 ? "no route" : String(moves))),
    );
    await expectText(page.locator(".histogram"), "No route: 1 puzzle");
    await expectAccessible(page);

    const text = `${MAZE_ANSWERS.join("\n")}\n`;
    expect(String(await download(page, "txt"))).toBe(text);
    expect(String(await download(page, "jsonl"))).toContain(`"answer":${MAZE_ANSWERS[0]},"order"`);
    expect(String(await download(page, "csv"))).toContain("file,number,id,kind,answer");
    expect(unzipSync(await download(page, "zip"))).toEqual({ "mazes.out": strToU8(text) });
  });

  test("dropped files become one job", async () => {
    const page = await open();
    const dataTransfer = await page.evaluateHandle(
      (texts) => {
        const transfer = new DataTransfer();
        texts.forEach((text, index) => transfer.items.add(new File([text], `${index + 1}.in`)));
        return transfer;
      },
      [CUBE, MAZES],
    );
    await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
    await button(page, "Solve").click();
    await expectText(page.locator("h1"), "1.in and 1 more");
    expect(String(await download(page, "txt"))).toBe(`5\n${MAZE_ANSWERS.join("\n")}\n`);
  });

  test("a dropped folder is read in natural order, without its answer files", async () => {
    const folder = scratchFolder({ "tests/10.in": CUBE, "tests/10.out": "5", "tests/2.in": MAZES });
    const page = await open();
    await dropPaths(page.locator(".drop-zone"), [join(folder, "tests")]);
    await button(page, "Solve").click();
    await expectText(page.locator("h1"), /^tests$/);
    expect(String(await download(page, "txt"))).toBe(`${MAZE_ANSWERS.join("\n")}\n5\n`);
  });

  test("a large file goes by signed upload, and its last puzzle is one jump away", async () => {
    const copies = Math.ceil((LIMITS.requestBytes + 1) / MAZES.length);
    const total = copies * MAZE_ANSWERS.length + 1;
    const page = await open();
    await chooseFiles(page, { "large.in": MAZES.repeat(copies) + "1 1 1 1 1\n".repeat(25) });
    await page.getByLabel("Shards").selectOption("1");
    // Held back, so that the finished upload stays on the page.
    const creation = hold(page, isCreation);
    const put = page.waitForRequest((request) => request.method() === "PUT");
    await button(page, "Solve").click();

    expect((await (await put).response()).ok()).toBe(true);
    await expectText(page.locator(".sending"), "4 MiB of 4 MiB");
    await (await creation).continue();

    await page.getByLabel("Go to puzzle").fill(String(total));
    await page.keyboard.press("Enter");
    await expectText(page.locator(".selected"), new RegExp(`${total.toLocaleString("en")}[^]*12`));
    expect(await page.locator("tbody tr").count()).toBeLessThanOrEqual(12);
    await page.waitForURL(new RegExp(`position=${total}$`));
    await page.reload();
    await expectText(page.locator(".viewer-head"), `Maze ${total.toLocaleString("en")}`);
  });
});

describe("refused input", () => {
  test("pasted text shows its offending line, and stays to be mended", async () => {
    const page = await open("", PHONE);
    await page.getByLabel("Or paste puzzles").fill(BAD_CUBE);
    await button(page, "Solve").click();
    await expectText(page.getByRole("alert"), "line 3, column 5");
    await expectText(page.locator(".offending code"), "5 2 19 3");
    expect(await page.locator(".offending mark").innerText()).toBe("19");
    expect(await page.getByLabel("Or paste puzzles").inputValue()).toBe(BAD_CUBE);
    await expectAccessible(page);
  });

  test("one file of a zip leaves the job partial, with that file's line", async () => {
    const page = await open("", PHONE);
    await chooseFiles(page, {
      "tests.zip": zipSync({ "1.in": strToU8(CUBE), "2.in": strToU8(BAD_CUBE) }),
    });
    await button(page, "Solve").click();
    await expectText(state(page), "partial");
    await expectText(page.locator(".diagnostics"), "2.in, line 3");
    await expectText(page.locator(".offending code"), "5 2 19 3");
    await expectText(answer(page), "Cost 5 ");
    await expectAccessible(page);
  });
});

describe.each(WIDTHS)("at %s width", (_, width) => {
  test("two files of one name and pasted text outlast another page, and make one job", async () => {
    const page = await open("", width);
    await pasteBox(page).fill(MAZES);
    await chooseFiles(page, { "input.txt": CUBE });
    await chooseFiles(page, { "input.txt": OTHER_CUBE });
    await page.getByLabel("Job name").fill("all three");
    await link(page, "Jobs").click();
    await link(page, "New job").click();
    await expectListed(page, ["input.txt", "input.txt (2)"]);
    await expectAccessible(page);

    await expectAnswers(page, [5, 2, ...MAZE_ANSWERS]);
    await expectText(page.locator("h1"), "all three");
  });

  test("files and folders of one name can be dropped anywhere on the page", async () => {
    const folder = scratchFolder({ "a/t/1.in": CUBE, "b/t/1.in": OTHER_CUBE });
    const page = await open("", width);
    await dropPaths(pasteBox(page), [join(folder, "a/t/1.in")]);
    await dropPaths(page.locator("h1"), [join(folder, "b/t")]);
    await expectListed(page, ["1.in", "t/1.in"]);
    await dropPaths(page.locator(".drop-zone"), [join(folder, "a/t")]);
    await expectListed(page, ["1.in", "t/1.in", "t (2)/1.in"]);
    await expectAnswers(page, [5, 2, 5]);
  });

  test("every chosen file is listed, and can be removed", async () => {
    const names = Array.from({ length: 203 }, (_, index) => `${index + 1}.in`);
    const page = await open("", width);
    await chooseFiles(page, Object.fromEntries(names.map((name) => [name, CUBE])));
    await button(page, "Show 3 more").click();
    await button(page, "Remove 203.in").click();
    await expectListed(page, names.slice(0, -1));
  });

  test("each refused file shows its own first error", async () => {
    const page = await open("", width);
    await chooseFiles(page, { "a.in": BAD_CUBE.repeat(9) });
    await chooseFiles(page, { "a.in": BAD_CUBE.replace("19", "77"), "c.in": MAZES + CUBE });
    await button(page, "Solve").click();
    const marks = () => page.locator(".offending mark").allInnerTexts();
    await expect.poll(marks).toEqual(["19", "77", "8"]);
    await expectText(page.locator(".diagnostics"), "another kind of puzzle a file of its own");
    await expectAccessible(page);
    await button(page, "Show 8 more in this file").click();
    await expect.poll(marks).toEqual([...Array(9).fill("19"), "77", "8"]);
  });

  test("a job can be a census, a grading or a generated set", async () => {
    const page = await open("", width);
    async function run(operation, verb) {
      await page.getByLabel("Operation").selectOption(operation);
      // Each operation's own sample.
      if (operation !== "generate")
        await pasteBox(page).fill(await pasteBox(page).getAttribute("placeholder"));
      await button(page, verb).click();
      const lines = String(await download(page, "jsonl"))
        .trim()
        .split("\n");
      await link(page, "New job").click();
      return lines.map((line) => JSON.parse(line));
    }
    expect(await run("census", "Take census")).toMatchObject([{ census: { arrangements: 32 } }]);
    expect(await run("grade", "Grade")).toMatchObject([{ grades: [{ verdict: "optimal" }] }]);

    await page.getByLabel("Operation").selectOption("generate");
    await page.getByLabel("Count").fill("1,5");
    await button(page, "Generate").click();
    await expectText(page.getByRole("alert"), /^count is "1,5"; expected a whole number/m);
    await page.getByLabel("Count").fill("3");
    await page.getByLabel("Seed").fill("7,000");
    await page.getByLabel("Length").fill("13");
    await page.getByLabel("question in English").check();
    await button(page, "Generate").click();
    await expectText(page.getByRole("alert"), /^length is 13/im);
    await expectAccessible(page);
    await page.getByLabel("Length").fill("14-18");
    const lines = await run("generate", "Generate");
    expect(lines.sort((one, other) => one.answer - other.answer)).toMatchObject(
      [14, 16, 18].map((answer) => ({
        id: expect.stringMatching(/^maze-7000-/),
        answer,
        question: expect.any(String),
      })),
    );
  });

  test("an upload, its failure and its job show on other pages", async () => {
    const page = await open("", width);
    await chooseFiles(page, { "large.in": LARGE });
    async function sendAndLeave() {
      const put = hold(page, "**/signed/*");
      await button(page, "Solve").click();
      await link(page, "Jobs").click();
      await expectText(banner(page), "Sending large.in");
      return put;
    }
    const refused = await sendAndLeave();
    await expectAccessible(page);
    await refused.fulfill({ status: 403 });
    await expectText(banner(page).getByRole("alert"), /not accepted[^]*403/);
    await expectAccessible(page);
    await link(page, "New job").click();
    await expectText(page.locator(".failure"), "403");

    await (await sendAndLeave()).continue();
    await link(page, "Open it").click();
    await expectText(answer(page), "Cost 5 ");
    expect(await banner(page).count()).toBe(0);
  });

  test("a server that hangs is reported, and the input stays", async () => {
    const page = await open("", width);
    await page.clock.install();
    await page.route("**/health", (route) => route.abort());
    async function expectSilence(url, act) {
      const held = hold(page, url);
      await act();
      await held;
      await page.clock.fastForward(SILENCE_MS);
      await expectText(page.locator("main .failure"), "has not answered for 30 s");
    }
    await expectSilence("**/v1/jobs*", () => link(page, "Jobs").click());
    await link(page, "New job").click();
    await pasteBox(page).fill(CUBE);
    await expectSilence(isCreation, () => button(page, "Solve").click());
    await chooseFiles(page, { "large.in": LARGE });
    await expectSilence("**/signed/*", () => button(page, "Solve").click());
    await expectAnswers(page, [5, 5]);
  });
});

test("a named job's one file keeps its own name", async () => {
  const page = await open();
  await chooseFiles(page, { "7.in": CUBE });
  await page.getByLabel("Job name").fill("first try");
  await button(page, "Solve").click();
  await expectText(page.locator("h1"), "first try");
  expect(Object.keys(unzipSync(await download(page, "zip")))).toEqual(["7.out"]);
});

test.each([
  ["a bad file", BAD_CUBE, "line 3"],
  ["an empty file", "", "no puzzles"],
])("%s that is mended on disk is asked for again, and replaces itself", async (_, text, error) => {
  const path = join(scratchFolder({ "a.in": text }), "a.in");
  const page = await open();
  await page.getByLabel("Drop files").setInputFiles(path);
  await button(page, "Solve").click();
  await expectText(page.getByRole("alert"), error);

  writeFileSync(path, CUBE);
  await button(page, "Solve").click();
  await expectText(page.getByRole("alert"), /a\.in\s+it was changed.*choose it again/);
  await page.getByLabel("Drop files").setInputFiles(path);
  await page.getByRole("alert").waitFor({ state: "detached" });
  await expectAnswers(page, [5]);
});

describe.each([
  ["Stop", {}],
  ["Remove a.in", PHONE],
])("%s leaves no job", (label, width) => {
  test("during an upload, which it cuts off", async () => {
    const page = await open("", width);
    await chooseFiles(page, { "a.in": LARGE });
    const put = hold(page, "**/signed/*");
    await button(page, "Solve").click();
    await put;
    const failure = page.waitForEvent("requestfailed");
    await button(page, label).click();
    expect((await failure).method()).toBe("PUT");
    await expect.poll(() => page.locator(".sending, .submission-banner, .failure").count()).toBe(0);
  });

  test.each([
    ["small", CUBE],
    ["large", LARGE],
  ])("when the server has already made one of a %s file", async (_, text) => {
    const page = await open("", width);
    await chooseFiles(page, { "a.in": text });
    const creation = hold(page, isCreation);
    await button(page, "Solve").click();
    const response = await (await creation).fetch();
    const { id } = await response.json();
    await button(page, label).click();
    await expectText(banner(page), "Stopping a.in");
    await (await creation).fulfill({ response });
    await banner(page).waitFor({ state: "detached" });
    await expect(client().getJob(id)).rejects.toMatchObject({ status: 404 });
    expect(await page.locator("form .failure").count()).toBe(0);
  });
});

test("a slow upload is not cut off while it moves", async () => {
  const page = await open();
  await page.clock.install();
  const devTools = await page.context().newCDPSession(page);
  const throttle = (uploadThroughput) =>
    devTools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await devTools.send("Network.enable");
  await throttle(50_000);
  await chooseFiles(page, { "large.in": LARGE });
  await button(page, "Solve").click();
  const sent = () => page.getByRole("progressbar", { name: "Upload" }).evaluate((bar) => bar.value);
  for (let round = 0; round < 4; round++) {
    await expect.poll(sent).toBeGreaterThan(await sent());
    await page.clock.fastForward(SILENCE_MS / 2);
  }
  await throttle(-1);
  await expectText(answer(page), "Cost 5 ");
});
