// A real server and a real Chromium for one file of tests.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { CubeqClient } from "../../shared/client/client.ts";
import { spawnServer } from "../support/cli.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
/** One query, whose answer is 5. */
export const CUBE = "8 1\n0 8 1 2 1 1\n5 2 5 3\n";
/** For `describe.each`. */
export const WIDTHS = [
  ["desktop", {}],
  ["phone", PHONE],
];
/** The quickest first. */
const BROWSER_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export function example(name) {
  return readFileSync(join(import.meta.dirname, "../../examples", name), "utf8");
}

function findChromium() {
  const paths = BROWSER_NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM_PATH ?? paths.find(existsSync);
  if (!path) throw new Error("Chromium is not on PATH; install it, or set CHROMIUM_PATH");
  return path;
}

/** Without `webgl` the browser has none, so the flat views stand in. `readKey` may only read. */
export function useConsole({ apiKey = "", readKey = "", webgl = false } = {}) {
  let dataDir, server, browser;

  function startServer(flags = []) {
    if (!readKey)
      return spawnServer(dataDir, { CUBEQ_API_KEY: apiKey || undefined }, undefined, flags);
    const keys = [
      { name: "writer", key: apiKey, access: "write" },
      { name: "reader", key: readKey, access: "read" },
    ];
    writeFileSync(`${dataDir}.keys`, JSON.stringify({ keys }));
    return spawnServer(dataDir, {}, undefined, [...flags, "--keys", `${dataDir}.keys`]);
  }

  beforeAll(async () => {
    dataDir = mkdtempSync(join(tmpdir(), "cubeq-browser-"));
    server = await startServer();
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-quic", ...(webgl ? SOFTWARE_WEBGL : ["--disable-3d-apis"])],
    });
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
    rmSync(`${dataDir}.keys`, { force: true });
  });

  /** A fresh browser profile. Its test fails if the page breaks one of the rules in `watch`. */
  async function open(hash = "", options = {}) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const faults = watch(page, server.url);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(`${server.url}/${hash}`);
    return page;
  }

  function client() {
    return new CubeqClient({ url: server.url, apiKey });
  }

  /** Runs a job through the API, and returns the address of its page. */
  async function finishedJob(input, options = {}) {
    const job = await client().wait((await client().submit(input, options)).id);
    return `#/jobs/${job.id}`;
  }

  function dataFile(key) {
    return join(dataDir, key);
  }

  /** Stops the server for as long as `action` takes, and starts it again at the same address. */
  async function whileStopped(action) {
    const flags = ["--port", new URL(server.url).port];
    await server.stop();
    try {
      await action();
    } finally {
      server = await startServer(flags);
    }
  }

  return { open, client, finishedJob, dataFile, whileStopped };
}

function watch(page, origin) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(`uncaught: ${error.stack}`));
  page.on("console", (message) => {
    if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(origin)) faults.push(`foreign request: ${request.url()}`);
  });
  page.on("dialog", (dialog) => {
    faults.push(`a script opened a dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  return faults;
}

/** Cuts the page's pauses between tries to a twentieth. Its time limits, which are longer, stay. */
export async function shortenPauses(page) {
  function shorten() {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (call, ms = 0, ...args) =>
      setTimeout(call, ms <= 5000 ? ms / 20 : ms, ...args);
  }
  await Promise.all([page.addInitScript(shorten), page.evaluate(shorten)]);
}

/** Waits until the element's text holds or matches `expected`. */
export async function expectText(locator, expected) {
  await expect.poll(() => locator.innerText()).toMatch(expected);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function link(page, name) {
  return page.getByRole("link", { name, exact: true });
}

/** Waits until the form lists the files of these names. */
export async function expectListed(page, names) {
  await expect
    .poll(() => page.locator(".file-list li > span:first-of-type").allInnerTexts())
    .toEqual(names);
}

export async function giveKey(page, key) {
  await page.getByLabel("API key", { exact: true }).fill(key);
  await page.keyboard.press("Enter");
}

/** Files by name, through the drop zone's file chooser. */
export function chooseFiles(page, files) {
  return page.getByLabel("Drop files").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    })),
  );
}

/** Files and folders on disk, dropped on an element as from a file manager. */
export async function dropPaths(locator, files) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y } = await locator.boundingBox();
  const devTools = await locator.page().context().newCDPSession(locator.page());
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devTools.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
}

export async function download(page, format) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, `Download ${format}`).click(),
  ]);
  return readFileSync(await file.path());
}

/** For `evaluate`: whether the element's middle is in the window, with nothing over it. */
export function isInSight(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
}

/** Nothing serious from axe in either theme, and nothing wider than the window. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // The themes differ only in colour. To preload style sheets, axe would breach the page's policy.
    const runOnly = colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
    const options = { runOnly, preload: false, resultTypes: ["violations"] };
    const { violations } = await page.evaluate((options) => globalThis.axe.run(options), options);
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`));
    expect(serious).toEqual([]);
  }
  const overflow = await page
    .locator("html")
    .evaluate((root) => root.scrollWidth - root.clientWidth);
  expect(overflow).toBe(0);
}
