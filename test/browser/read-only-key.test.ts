import { expect, test } from "vitest";
import {
  button,
  CUBE,
  expectAccessible,
  expectText,
  giveKey,
  link,
  PHONE,
  useConsole,
} from "./console.ts";

const [WRITE, READ] = ["may-write", "may-read"];
const { open, finishedJob, client } = useConsole({ apiKey: WRITE, readKey: READ });

const notice = (page) => page.getByRole("region", { name: "Read-only access" });

async function openToRead(hash, options) {
  const page = await open(hash, options);
  await giveKey(page, READ);
  await notice(page).waitFor();
  return page;
}

test("a read-only key shows before any action, and can be replaced for good", async () => {
  const page = await openToRead("#/jobs", PHONE);
  await link(page, "New job").click();
  await page.reload();
  await notice(page).waitFor();
  await expectAccessible(page);

  await button(page, "Use another key").click();
  await giveKey(page, READ);
  await expectText(page.getByRole("alert"), "may only read too");
  await page.getByLabel("API key", { exact: true }).fill("m");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.getByLabel("Remember it").check();
  await giveKey(page, WRITE);
  await notice(page).waitFor({ state: "detached" });
  await page.reload();
  await page.getByRole("button", { name: "Rolling die" }).click();
  await expectText(page.locator(".job-title"), "key writer");
});

test("an action asks for a key that may write, and then goes on", async () => {
  const hash = await finishedJob(CUBE);
  const page = await openToRead(hash);
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await page.getByRole("heading", { name: "This key is read-only" }).waitFor();
  await giveKey(page, WRITE);
  await page.getByRole("heading", { name: "Jobs", exact: true }).waitFor();
  await expect(client().getJob(hash.split("/").at(-1))).rejects.toMatchObject({ status: 404 });
});

test("a submission's failure offers another key, and goes when there is one", async () => {
  const page = await openToRead("#/jobs");
  await link(page, "New job").click();
  await page.locator("textarea").fill(CUBE);
  for (const name of ["Solve", "Enter key"]) {
    await button(page, name).click();
    await button(page, "Not now").click();
    await expectText(page.getByRole("alert"), /not accepted[^]*may only read/);
  }
  await button(page, "Use another key").click();
  await giveKey(page, WRITE);
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a key that another tab remembers ends a failure here, and forgetting it hides the jobs", async () => {
  await finishedJob(CUBE, { name: "secret" });
  const page = await open("#/jobs");
  await button(page, "Not now").click();
  await button(page, "Enter key").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("Remember it").check();
  await giveKey(other, WRITE);
  await link(page, "secret").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);

  await button(other, "Forget key").click();
  for (const tab of [page, other]) await link(tab, "secret").waitFor({ state: "detached" });
});
