import { expect, test } from "vitest";
import { LIMITS } from "../../shared/limits.ts";
import {
  button,
  chooseFiles,
  CUBE,
  download,
  expectAccessible,
  expectListed,
  expectText,
  link,
  PHONE,
  shortenPauses,
  useConsole,
} from "./console.ts";

const { open, client } = useConsole();

const LARGE = CUBE + `# ${"-".repeat(1000)}\n`.repeat(LIMITS.requestBytes / 1000);

const isCreation = (url) => url.pathname === "/v1/jobs" && url.searchParams.has("strict");
const expectAlert = (page, expected) => expectText(page.getByRole("alert"), expected);

/** The server acts on each such request, and `answer` is what the page gets in place of its reply. */
function loseReplies(page, url, answer = (route) => route.abort()) {
  return page.route(url, async (route) => {
    await route.fetch();
    await answer(route);
  });
}

/** A form, and the jobs made since it was opened. */
async function openForm(options) {
  const since = new Date().toISOString();
  const page = await open("", options);
  await shortenPauses(page);
  return { page, jobs: async () => (await client().listJobs({ since })).jobs };
}

async function expectOneJob(page, jobs) {
  await page.waitForURL(/#\/jobs\/\w+/);
  expect((await jobs()).map(({ id }) => id)).toEqual([/jobs\/(\w+)/.exec(page.url())[1]]);
}

test.each([
  ["pasted text", "Solve", (page) => page.locator("textarea").fill(CUBE)],
  ["several files", "Solve", (page) => chooseFiles(page, { "1.in": CUBE, "2.in": CUBE })],
  ["a large file", "Solve", (page) => chooseFiles(page, { "large.in": LARGE })],
  [
    "a set with no seed",
    "Generate",
    (page) => page.getByLabel("Operation").selectOption("generate"),
  ],
  ["a random example", /random mazes/, () => undefined],
])("%s whose reply is lost is not confirmed, and ends as one job", async (_, name, fill) => {
  const { page, jobs } = await openForm();
  await fill(page);
  await loseReplies(page, isCreation);
  await button(page, name).click();
  await expectAlert(page, /job was not confirmed[^]*no second one/);
  await page.unrouteAll();
  await button(page, name).click();
  await expectOneJob(page, jobs);
  await client()
    .cancel((await jobs())[0].id)
    .catch(() => undefined);
});

test("a refusal that follows a gateway's timeout confirms nothing, on any page", async () => {
  const { page, jobs } = await openForm(PHONE);
  await chooseFiles(page, { "a.in": CUBE });
  const statuses = [504, 403];
  await loseReplies(page, isCreation, (route) => route.fulfill({ status: statuses.shift() }));
  await button(page, "Solve").click();
  await expectAlert(page, /not confirmed[^]*403/);
  await expectAccessible(page);
  await page.unrouteAll();
  await link(page, "Jobs").click();
  await button(page, "Send again").click();
  await expectOneJob(page, jobs);
  await link(page, "New job").click();
  await button(page, /^Put back /).waitFor();
  await expectListed(page, []);
});

test.each([
  ["its link", "**/v1/uploads"],
  ["its bytes", "**/signed/*"],
])("an upload whose reply for %s is lost ends as one job", async (_, url) => {
  const { page, jobs } = await openForm();
  await chooseFiles(page, { "large.in": LARGE });
  await loseReplies(page, url);
  await button(page, "Solve").click();
  await expectAlert(page, /not accepted/);
  expect(await jobs()).toEqual([]);
  await page.unrouteAll();
  await button(page, "Send again").click();
  await expectOneJob(page, jobs);
});

test("a reload and another input in between do not matter, and a confirmed job can be made again", async () => {
  const { page, jobs } = await openForm();
  async function solve(text) {
    await link(page, "New job").click();
    await chooseFiles(page, { "a.in": text });
    await button(page, "Solve").click();
  }
  await loseReplies(page, isCreation);
  await solve(CUBE);
  await expectAlert(page, /not confirmed/);
  await page.unrouteAll();
  await page.reload();

  // Of the same name and size.
  await solve(CUBE.replace("5 3", "5 2"));
  expect(String(await download(page, "txt"))).toBe("1\n");
  for (const count of [2, 3]) {
    await solve(CUBE);
    expect(String(await download(page, "txt"))).toBe("5\n");
    expect(await jobs()).toHaveLength(count);
  }
});

test("an unconfirmed job that was deleted is made anew", async () => {
  const { page, jobs } = await openForm();
  await page.locator("textarea").fill(CUBE);
  await loseReplies(page, isCreation);
  await button(page, "Solve").click();
  await expectAlert(page, /not confirmed/);
  await page.unrouteAll();
  await client().delete((await client().wait((await jobs())[0].id)).id);
  await button(page, "Solve").click();
  await expectOneJob(page, jobs);
});

test("a Stop whose reply is lost says that the job may exist", async () => {
  const { page, jobs } = await openForm();
  await page.locator("textarea").fill(CUBE);
  let release;
  const pressed = new Promise((resolve) => (release = resolve));
  await loseReplies(page, isCreation, (route) => pressed.then(() => route.abort()));
  await button(page, "Solve").click();
  await button(page, "Stop").click();
  release();
  await expectAlert(page, /stop was not confirmed/);
  await link(page, "See the jobs").click();
  await expectText(page.locator(".row-link").first(), (await jobs())[0].name);
});

test("the failure says when the server is back", async () => {
  const { page } = await openForm();
  await page.locator("textarea").fill(CUBE);
  await page.context().setOffline(true);
  await button(page, "Solve").click();
  await expectAlert(page, /cannot reach/i);
  await page.context().setOffline(false);
  await expectAlert(page, /^(?![^]*reach)[^]*The server answers again/);
});
