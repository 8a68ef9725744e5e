import { expect, test } from "vitest";
import { button, expectAccessible, expectText, giveKey, useConsole, WIDTHS } from "./console.ts";

const KEY = "the-right-key";
const { open, finishedJob } = useConsole({ apiKey: KEY });

test("a wrong key is refused; the right one is asked for once, and the job goes on", async () => {
  const page = await open();
  await page.getByRole("button", { name: "Rolling die" }).click();
  await giveKey(page, "a-wrong-key");
  await expectText(page.getByRole("alert"), "API key is wrong");
  await expectAccessible(page);

  await giveKey(page, KEY);
  await expectText(page.locator(".answer"), "Cost");
  await page.reload();
  await expectText(page.locator(".answer"), "Cost");
  expect(page.url()).not.toContain(KEY);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await button(page, "Forget key").click();
  await page.getByRole("dialog").waitFor();
  expect(await page.locator(".answer, .job-title").count()).toBe(0);
});

test("without the key there are no jobs, but the playground works", async () => {
  const page = await open("#/jobs");
  await button(page, "Not now").click();
  await expectText(page.getByRole("alert"), "only with its API key");
  await page.getByRole("link", { name: "Playground" }).click();
  await expectText(page.locator(".answer"), /\d+ moves/);
});

test("a remembered key serves another tab", async () => {
  const page = await open("#/jobs");
  await page.getByLabel("Remember it").check();
  await giveKey(page, KEY);
  await button(page, "Forget key").waitFor();
  const other = await page.context().newPage();
  const listing = other.waitForResponse("**/v1/jobs");
  await other.goto(page.url());
  expect((await listing).status()).toBe(200);
});

test.each(WIDTHS)(
  "Forget key reaches other tabs and their polls, at %s width",
  async (_, width) => {
    const job = await finishedJob("8 1\n0 8 1 2 1 1\n5 2 5 3\n");
    const page = await open("#/jobs", width);
    await giveKey(page, KEY);
    await button(page, "Forget key").waitFor();
    const address = page.url().replace("#/jobs", job);
    async function tabWithKey(prepare) {
      const tab = await page.context().newPage();
      await prepare?.(tab);
      await tab.goto(address);
      await giveKey(tab, KEY);
      await button(tab, "Forget key").waitFor();
      return tab;
    }
    const deleting = await tabWithKey();
    // The job is made to look unfinished, so that its poll never ends.
    const polling = await tabWithKey((tab) =>
      tab.route("**/v1/jobs/*", async (route) => {
        const response = await route.fetch();
        const json = { ...(await response.json()), state: "running" };
        await route.fulfill({ response, json });
      }),
    );
    const away = await tabWithKey();
    await away.goto("about:blank");
    await button(deleting, "Delete").click();
    await expectText(polling.locator(".job-title"), "running");

    await button(page, "Forget key").click();
    await polling.getByLabel("API key", { exact: true }).waitFor();
    for (const tab of [page, deleting]) {
      await tab.getByLabel("API key", { exact: true }).waitFor();
      expect(await tab.locator(".row-link, .job-title, .button.danger").count()).toBe(0);
    }
    await away.goto(address);
    await giveKey(away, KEY);
    // The key is kept only once the server has accepted it.
    await button(away, "Forget key").waitFor();
    await away.reload();
    await expectText(away.locator(".answer"), "Cost 5 ");
    await polling.unrouteAll({ behavior: "ignoreErrors" });
  },
);
