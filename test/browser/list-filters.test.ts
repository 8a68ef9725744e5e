import { beforeAll, expect, test } from "vitest";
import { CUBE, expectAccessible, expectText, link, PHONE, useConsole } from "./console.ts";

const { open, finishedJob, client } = useConsole();

beforeAll(async () => {
  for (const name of ["round one", "round two", "other"]) await finishedJob(CUBE, { name });
});

function expectNames(page, names) {
  const listed = page.locator("[aria-busy=false] .row-link");
  return expect.poll(() => listed.allInnerTexts()).toEqual(names);
}

test("Name acts as it is typed, and a click during its search opens the job", async () => {
  const page = await open("#/jobs");
  await expectNames(page, ["other", "round two", "round one"]);
  await page.getByLabel("Name").pressSequentially("Round ");
  await expectNames(page, ["round two", "round one"]);

  // The search never ends.
  await page.route("**/v1/jobs?*", () => undefined);
  await page.getByLabel("Name").pressSequentially("o");
  expect(await page.locator(".row-link").allInnerTexts()).toEqual(["round one"]);
  await link(page, "round one").click({ delay: 50 });
  await expectText(page.locator("h1"), "round one");
});

// At any time of day, the date in one of these zones is not that of UTC.
test.each(["Pacific/Kiritimati", "Etc/GMT+12"])("dates are the user's own, in %s", async (zone) => {
  const [job] = (await client().listJobs({ name: "other" })).jobs;
  const day = (later) =>
    new Date(Date.parse(job.createdAt) + later * 86_400_000).toLocaleDateString("sv", {
      timeZone: zone,
    });
  const page = await open("#/jobs?name=other", { ...PHONE, timezoneId: zone });
  async function between(since, until) {
    await page.getByLabel("Since").fill(since);
    await page.getByLabel("Until").fill(until);
  }
  for (const [since, until] of [
    [day(1), "9999-12-31"],
    ["0001-01-01", day(-1)],
  ]) {
    await between(since, until);
    await page.getByRole("heading", { name: "No job matches" }).waitFor();
    await between(day(0), day(0));
    await expectNames(page, ["other"]);
  }
  await page.waitForURL(new RegExp(`since=${day(0)}&until=${day(0)}$`));
  await expectAccessible(page);
  await between(day(0), day(-1));
  await expectText(page.locator(".empty"), "Since is later than Until");
});

test("a day on which the clocks change is asked for whole, and a date that is none is ignored", async () => {
  const page = await open("#/jobs?since=2026-02-31&until=x", { timezoneId: "Europe/Berlin" });
  await expectNames(page, ["other", "round two", "round one"]);
  const request = page.waitForRequest(/until=/);
  await page.getByLabel("Since").fill("2026-10-25");
  await page.getByLabel("Until").fill("2026-10-25");
  expect(Object.fromEntries(new URL((await request).url()).searchParams)).toEqual({
    since: "2026-10-24T22:00:00.000Z",
    until: "2026-10-25T22:59:59.999Z",
  });
});
