import { expect, test } from "vitest";
import { CUBE, expectText, useConsole } from "./console.ts";

const { open, finishedJob } = useConsole();

const newest = (page) => page.locator(".row-link").first();

/** A list of ended jobs, in a page whose clock moves only when the test says so. */
async function stillList() {
  await finishedJob(CUBE, { name: "first" });
  const page = await open();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("link", { name: "Jobs" }).click();
  await expectNewest(page, "first");
  return page;
}

/** Effects wait for a frame, so the clock creeps on, far slower than any pause of the page. */
async function expectNewest(page, name) {
  const names = () => page.clock.runFor(20).then(() => newest(page).allInnerTexts());
  await expect.poll(names, { timeout: 15_000 }).toEqual([name]);
}

async function asRunning(route) {
  const response = await route.fetch();
  await route.fulfill({
    response,
    body: (await response.text()).replaceAll("succeeded", "running"),
  });
}

function setHidden(page, value) {
  return page.locator("html").evaluate(({ ownerDocument }, value) => {
    Object.defineProperty(ownerDocument, "hidden", { value, configurable: true });
    ownerDocument.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);
}

test("a list of ended jobs is loaded again on a click on Jobs, on return, and in time", async () => {
  const page = await stillList();
  await finishedJob(CUBE, { name: "clicked" });
  await page.getByRole("link", { name: "Jobs" }).click();
  await expectNewest(page, "clicked");

  await setHidden(page, true);
  await finishedJob(CUBE, { name: "returned" });
  await setHidden(page, false);
  await expectNewest(page, "returned");

  await finishedJob(CUBE, { name: "waited" });
  await page.clock.fastForward(11_000);
  await expectText(newest(page), "waited");
});

/** Counts in the page, where no request can be missed for being reported late. */
function countRequests(page) {
  return page.evaluate(() => {
    const { prototype } = globalThis.XMLHttpRequest;
    const { send } = prototype;
    globalThis.replies = [];
    prototype.send = function (body) {
      globalThis.replies.push(new Promise((ended) => (this.onloadend = () => ended())));
      send.call(this, body);
    };
  });
}

/** How many requests the page makes while its clock takes so many steps of so many minutes. */
async function requestsIn(page, steps, minutes) {
  for (let step = 0; step < steps; step++) {
    await page.clock.fastForward(minutes * 60_000);
    await page.evaluate("Promise.all(replies)");
  }
  return page.evaluate("replies.splice(0).length");
}

test("a tab that is left alone asks seldom, and a hidden one never", async () => {
  const page = await stillList();
  await countRequests(page);
  expect(await requestsIn(page, 1, 180)).toBe(1);
  expect(await requestsIn(page, 16, 2)).toBeOneOf([2, 3]);
  await setHidden(page, true);
  expect(await requestsIn(page, 4, 20)).toBe(0);
});

test.each(["list", "page"])("a running job's %s asks only while it is shown", async (where) => {
  const hash = await finishedJob(CUBE);
  const page = await open();
  await page.clock.install();
  await page.route("**/v1/**", asRunning);
  await page.goto(new URL(where === "list" ? "#/jobs" : hash, page.url()).href);
  const state = page.locator("main .badge").first();
  await expectText(state, "running");

  await setHidden(page, true);
  await countRequests(page);
  // One that was on its way may still be sent.
  expect(await requestsIn(page, 8, 0.1)).toBeLessThan(2);
  await page.unrouteAll({ behavior: "wait" });
  await setHidden(page, false);
  await expectText(state, "succeeded");
});
