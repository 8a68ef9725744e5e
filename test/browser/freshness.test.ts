import { expect, test } from "vitest";
import { expectText, useConsole } from "./console.ts";

const { open, finishedJob } = useConsole();

const CUBE = "8 1\n0 8 1 2 1 1\n5 2 5 3\n";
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

test("a tab that is left alone asks seldom, and a hidden one never", async () => {
  const page = await stillList();
  // Counted in the page, where no request can be missed for being reported late.
  await page.evaluate(() => {
    const { prototype } = globalThis.XMLHttpRequest;
    const { send } = prototype;
    globalThis.replies = [];
    prototype.send = function (body) {
      globalThis.replies.push(new Promise((ended) => (this.onloadend = () => ended())));
      send.call(this, body);
    };
  });
  async function requestsIn(steps, minutes) {
    for (let step = 0; step < steps; step++) {
      await page.clock.fastForward(minutes * 60_000);
      await page.evaluate("Promise.all(replies)");
    }
    return page.evaluate("replies.splice(0).length");
  }
  expect(await requestsIn(1, 180)).toBe(1);
  expect(await requestsIn(16, 2)).toBeOneOf([2, 3]);
  await setHidden(page, true);
  expect(await requestsIn(4, 20)).toBe(0);
});
