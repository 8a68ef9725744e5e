import { rmSync } from "node:fs";
import { gzipSync, strToU8 } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { keys } from "../../shared/jobs/keys.ts";
import { solvePuzzle } from "../../shared/puzzles/any-kind.ts";
import { readText } from "../../shared/puzzles/read-text.ts";
import { zipOf } from "../support/puzzles.ts";
import {
  button,
  chooseFiles,
  CUBE,
  download,
  example,
  expectAccessible,
  expectText,
  useConsole,
  WIDTHS,
} from "./console.ts";

const { open, finishedJob, client, whileStopped, dataFile } = useConsole();

const MAZES = example("mazes.in");
const MAZE_ANSWERS = readText(MAZES).map((maze) => solvePuzzle(maze).answer);
const MARKUP = "<img src=x onerror=alert(1)>";

const state = (page) => page.locator(".job-title .badge");
const answer = (page) => page.locator(".answer");

describe("the list of jobs", () => {
  test("is empty at first, says when it cannot load, recovers and pages", async () => {
    const page = await open("#/jobs");
    await page.getByRole("heading", { name: "No jobs here" }).waitFor();
    await expectAccessible(page);

    for (let job = 1; job <= 21; job++) await finishedJob(CUBE, { name: `job ${job}` });
    await page.route("**/v1/jobs", (route) => route.abort());
    await page.reload();
    await expectText(page.getByRole("alert"), /cannot reach/i);
    await expectAccessible(page);

    await page.unrouteAll();
    await page.getByRole("link", { name: "job 21" }).waitFor();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Older" }).first().click();
    await page.getByRole("link", { name: "job 1", exact: true }).click();
    await expectText(answer(page), "Cost 5 ");
  });
});

describe("a running job", () => {
  test("fills its grid, and can be cancelled, retried and deleted", async () => {
    const page = await open();
    // Thousands of tasks, so that the job outlasts the test.
    await chooseFiles(page, { "long.in.gz": gzipSync(strToU8(MAZES.repeat(4000))) });
    await page.getByLabel("Shards").selectOption("1024");
    await button(page, "Solve").click();

    const squares = async () =>
      (await page.locator(".task-grid .task-done").getAttribute("d")).length;
    await expect.poll(squares).toBeGreaterThan(0);
    await expect.poll(squares).toBeGreaterThan(await squares());
    await button(page, "Cancel").click();
    await expectText(state(page), "cancelled");
    await expectAccessible(page);

    await button(page, "Retry").click();
    await expectText(page.locator(".job-title"), "attempt 2");
    await button(page, "Cancel").click();
    await button(page, "Delete").click();
    await expectAccessible(page);
    await button(page, "Delete for good").click();
    await page.getByRole("heading", { name: "Jobs", exact: true }).waitFor();
    await page.goBack();
    await expectText(page.locator("h1"), "No such job");
  });
});

describe.each(WIDTHS)("on a %s", (_, options) => {
  /** Thousands of tasks, so that the job outlasts its test. */
  async function longJob() {
    const input = gzipSync(strToU8(MAZES.repeat(4000)));
    return (await client().submit(input, { shards: 1024 })).id;
  }

  test("a job's page and the list follow a job across a restart of the server", async () => {
    const id = await longJob();
    const [page, list] = [await open(`#/jobs/${id}`, options), await open("#/jobs", options)];
    const badges = [state(page), list.locator(".badge").first()];
    for (const badge of badges) await expectText(badge, "running");
    await whileStopped(async () => {
      for (const badge of badges) await expectText(badge, "unknown");
      await expectText(page.getByRole("alert"), /still trying[^]*cannot reach/i);
      await expectAccessible(page);
    });
    for (const badge of badges) await expectText(badge, "running");
    await client().cancel(id);
    for (const badge of badges) await expectText(badge, "cancelled");
    for (const each of [page, list]) expect(await each.getByRole("alert").count()).toBe(0);
  });

  test("Cancel shows that it was pressed, and a double click does nothing more", async () => {
    const page = await open(`#/jobs/${await longJob()}`, options);
    const posts = [];
    page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    const held = {};
    await page.route("**/cancel", (route) => (held.route = route));
    await button(page, "Cancel").hover();
    const click = async (clickCount) => {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    };
    await click(1);
    await button(page, "Cancelling…").waitFor();
    await click(1);
    await (await vi.waitUntil(() => held.route, { timeout: 60_000 })).continue();
    await expectText(state(page), "cancelled");

    // Whichever of the new buttons lies under the pointer gets the second half of the click.
    for (const name of ["Retry", "Delete"]) {
      await button(page, name).hover();
      await click(2);
    }
    await expectAccessible(page);
    expect(await page.getByRole("dialog").count()).toBe(0);
    expect(posts).toEqual([expect.stringMatching(/cancel$/)]);
  });

  test("Retry is not offered for refused input, and damaged results can be rebuilt", async () => {
    const refused = await open(await finishedJob(zipOf({ "1.in": "5 1\n" })), options);
    await expectText(state(refused), "failed");
    await button(refused, "Delete").waitFor();
    expect(await button(refused, "Retry").count()).toBe(0);

    const hash = await finishedJob(CUBE);
    rmSync(dataFile(keys.minima({ jobId: hash.split("/").at(-1), run: 1 }, 0)));
    const page = await open(hash, options);
    await button(page, "Rebuild").click();
    await expectText(answer(page), "Cost 5 ");
  });

  test("a grading shows its operation, its key and its verdicts", async () => {
    const attempts = [{ moves: "LFRBB" }, { answer: 5 }, { answer: 6 }, "I give up"];
    const queries = [{ from: [5, 2], to: [5, 3], attempts }];
    const puzzle = { kind: "cube", size: 8, faces: [0, 8, 1, 2, 1, 1], queries };
    const hash = await finishedJob(JSON.stringify(puzzle), { operation: "grade" });
    const page = await open("#/jobs", options);
    await expectText(page.locator(".origin").first(), /^grade$/);
    // This server has no keys, so the name of one is added to its reply.
    await page.route(`**/v1/${hash.slice(2)}`, async (route) => {
      const job = await (await route.fetch()).json();
      await route.fulfill({ json: { ...job, keyName: MARKUP } });
    });
    await page.locator(".row-link").first().click();
    await expectText(page.locator(".job-title"), `grade · key ${MARKUP}`);
    const rows = await page.getByLabel("Cube verdicts").getByRole("listitem").allInnerTexts();
    expect(rows.map((row) => row.replace(/\s+/g, " "))).toEqual([
      "Optimal 1 25.0%",
      "Unproven 1 25.0%",
      "Wrong answer 1 25.0%",
      "Suboptimal 0 0.0%",
      "Illegal 0 0.0%",
      "Malformed 1 25.0%",
    ]);
    await expectAccessible(page);
  });
});

test("a job offers only the formats that it was asked for", async () => {
  const page = await open(await finishedJob(MAZES, { formats: ["txt", "csv"] }));
  expect(String(await download(page, "csv"))).toContain("file,number,id,kind,answer");
  const downloads = page.getByRole("button", { name: /^Download / });
  expect(await downloads.allInnerTexts()).toEqual(["txt", "csv"]);
});

test("a job's route plays by itself, unless less motion is asked for", async () => {
  const hash = await finishedJob(MAZES);
  const still = await open(hash);
  await button(still, "Play").waitFor();
  expect(await still.locator(".caption").innerText()).toContain("to the exit");

  const page = await open(hash, { reducedMotion: "no-preference" });
  await button(page, "Pause").waitFor();
  await page.getByLabel("Speed").selectOption("64");
  await expectText(page.locator(".caption"), "to the exit");
});

test("markup in a name, an id or a line stays text", async () => {
  const page = await open();
  const puzzle = {
    id: MARKUP,
    kind: "cube",
    size: 2,
    faces: [1, 1, 1, 1, 1, 1],
    queries: [{ from: [1, 1], to: [1, 2] }],
  };
  await chooseFiles(page, {
    [MARKUP]: JSON.stringify(puzzle),
    "2.in": `8 1\n0 8 1 2 1 1\n5 2 5 3 ${MARKUP}`,
  });
  await expectText(page.locator(".file-list"), MARKUP);
  await button(page, "Solve").click();
  for (const place of ["h1", ".selected", ".viewer-head", ".excerpt"]) {
    await expectText(page.locator(place).first(), MARKUP);
  }
  expect(await page.locator("img").count()).toBe(0);
  await page.getByRole("link", { name: "Jobs" }).click();
  await page.getByRole("link", { name: MARKUP }).waitFor();
  expect(await page.locator("img").count()).toBe(0);
});

test("the keyboard alone gets from pasted text to a replayed route", async () => {
  const page = await open();
  const tabTo = async (locator) => {
    await locator.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press("Tab");
      if (await locator.evaluate((element) => element.matches(":focus-visible"))) return;
    }
    throw new Error(`Tab never reached ${locator}`);
  };
  await tabTo(page.getByLabel("Or paste puzzles"));
  await page.keyboard.insertText(MAZES);
  await tabTo(button(page, "Solve"));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("button", { name: "Maze 2" }));
  await page.keyboard.press("Space");
  await expectText(answer(page), `${MAZE_ANSWERS[1]} moves`);
  await tabTo(button(page, "Step back"));
  await page.keyboard.press("Enter");
  await expectText(page.locator(".caption"), `Move ${MAZE_ANSWERS[1] - 1} of`);
  await tabTo(page.getByRole("slider", { name: "Step" }));
  await page.keyboard.press("Home");
  await expectText(page.locator(".caption"), "as given");
});

test("a census counts the mazes with a unique best", async () => {
  const page = await open(await finishedJob("2x2x2\n11\n11\n11\n11\n", { operation: "census" }));
  await expectText(page.locator(".job-title"), "census ·");
  await expectText(page.getByLabel("Maze answers"), "0 with a unique best");
  await expectAccessible(page);
});
