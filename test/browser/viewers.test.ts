import { expect, test } from "vitest";
import { traceCube } from "../../shared/puzzles/cube/replay.ts";
import { solveCube } from "../../shared/puzzles/cube/solve.ts";
import {
  button,
  example,
  expectAccessible,
  expectText,
  isInSight,
  PHONE,
  useConsole,
} from "./console.ts";

const { open, finishedJob } = useConsole({ webgl: true });
const SMALL = { viewport: { width: 720, height: 640 } };

/** What the canvas itself shows, without the controls that lie over it. */
async function picture(page) {
  const canvas = page.locator('canvas[aria-busy="false"]');
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  const clip = { x: x + width / 3, y: y + height / 4, width: width / 2, height: height / 2 };
  return (await page.screenshot({ clip })).toString("base64");
}

async function expectRedraw(page, action) {
  const before = await picture(page);
  await action();
  await expect.poll(async () => (await picture(page)) === before).toBe(false);
}

const seek = (page, step) => page.getByRole("slider", { name: "Step" }).fill(String(step));

test("a job's maze turns, stacks, pulls apart and orbits, and rests when nothing moves", async () => {
  const page = await open(await finishedJob(example("mazes.in")), SMALL);
  await expectRedraw(page, () => seek(page, 0));
  await expectText(page.locator(".caption"), "as given");
  await expectRedraw(page, () => button(page, "Step forward").click());
  await expectText(page.locator(".caption"), "Turn clockwise");
  await expectRedraw(page, () => button(page, "Step forward").click());
  const order = await page.locator(".layers .plate-number").allInnerTexts();
  await expectText(page.locator(".caption"), `from the bottom up: ${order.join(", ")}.`);

  await expectRedraw(page, () => page.getByLabel("Pull apart").fill("0"));
  await expectRedraw(page, () => page.locator("canvas").press("ArrowLeft"));
  await expectRedraw(page, async () => {
    await page.locator("canvas").hover();
    await page.mouse.down();
    await page.mouse.move(100, 300);
    await page.mouse.up();
  });

  const framesAsked = await page.evaluate(async () => {
    const ask = requestAnimationFrame;
    let count = 0;
    globalThis.requestAnimationFrame = (callback) => (count++, ask(callback));
    for (let frame = 0; frame < 5; frame++) await new Promise((resolve) => ask(resolve));
    return count;
  });
  expect(framesAsked).toBe(0);
  await expectAccessible(page);
});

test("the die rolls with its running sum, on boards from 1 to 1,000", async () => {
  const faces = [0, 900, 1, 800, 700, 2];
  const sizes = [1, 2, 1000];
  const input = sizes
    .map((size) => `${size} 1\n${faces.join(" ")}\n1 1 ${size} ${size}\n`)
    .join("");
  const page = await open(await finishedJob(input), SMALL);
  const sum = page.locator(".running-sum strong");
  await expectText(sum, /^700$/);

  for (const [index, size] of [...sizes.entries()].slice(1)) {
    await expectRedraw(page, () =>
      page.getByRole("button", { name: `Query ${index + 1}` }).click(),
    );
    const query = { kind: "cube", size, faces, from: [1, 1], to: [size, size] };
    const steps = traceCube(query, solveCube(query).moves);
    await expect.poll(() => sum.innerText()).toBe(steps.at(-1).sum.toLocaleString("en"));
    const middle = steps.length >> 1;
    await expectRedraw(page, () => seek(page, middle));
    expect(await sum.innerText()).toBe(steps[middle].sum.toLocaleString("en"));
  }
});

test("a painted cell stands on the 3D board, on a small one and on one that is followed", async () => {
  const page = await open("#/jobs", SMALL);
  for (const size of ["5x3", "1000x600"]) {
    const hash = `#/playground/cube?size=${size}&faces=1,1,1,1,1,1&from=2,1&to=3,1`;
    await page.goto(new URL(hash, page.url()).href);
    await expectText(page.locator(".whereabouts"), size.replace("x", " × "));
    await expectRedraw(page, () => button(page, "Block (3, 3)").click());
  }
});

test("the flat view is a click away, and takes over when WebGL is lost", async () => {
  const page = await open("#/playground/cube", SMALL);
  const flatBoard = page.getByRole("img", { name: "The board from above" });
  await button(page, "Flat").click();
  await flatBoard.waitFor();
  await button(page, "3D").click();
  await page
    .locator('canvas[aria-busy="false"]')
    .evaluate((canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
  await flatBoard.waitFor();
  expect(await button(page, "3D").count()).toBe(0);
  await button(page, "Try again").click();
  await page.locator('canvas[aria-busy="false"]').waitFor();
});

test.each([
  [2, 2],
  [8, 8],
])("a maze of side %i and %i plates is drawn in 3D", async (side, plates) => {
  const cells = Array(plates).fill("1".repeat(side * side));
  const page = await open(`#/playground/maze?plates=${cells.join("-")}`, SMALL);
  await expectRedraw(page, () => seek(page, 0));
  await expectText(page.locator(".caption"), `The ${plates} plates, as given`);
});

test("a 3D script that failed to load is said to have, and is tried again", async () => {
  const page = await open("#/jobs", PHONE);
  await page.route("**/scene-*.js*", (request) => request.abort(), { times: 2 });
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expectText(page.getByRole("alert"), "could not be downloaded");
  expect(await page.getByText("No WebGL").count()).toBe(0);
  await expectAccessible(page);
  await Promise.all([page.waitForEvent("requestfailed"), button(page, "Try again").click()]);
  await button(page, "Try again").click();
  await page.locator('canvas[aria-busy="false"]').waitFor();

  const slider = page.getByLabel("Pull apart");
  await slider.evaluate((input) => input.scrollIntoView({ block: "end" }));
  expect(await slider.evaluate(isInSight)).toBe(true);
});
