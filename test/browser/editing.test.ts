// The playground keeps the drawing, the answer and the focus where its user expects them.
import { describe, expect, test } from "vitest";
import { button, expectText, isInSight, PHONE, useConsole, WIDTHS } from "./console.ts";
import { CLIPBOARD, covered, drag, openMaze, paste, swipe } from "./editors.ts";

const { open } = useConsole();
const DIE = "#/playground/cube?size=8&faces=0,8,1,2,1,1&from=5,2&to=5,3";
const LAPTOP = { viewport: { width: 1280, height: 800 } };

const answer = (page) => page.locator(".answer");
const cell = (page, plate, row, column) =>
  button(page.getByRole("group", { name: `Plate ${plate}` }), `Block row ${row}, column ${column}`);
const expectBlocked = (page, count) =>
  expect.poll(() => page.locator('.cells [aria-pressed="true"]').count()).toBe(count);
const goTo = (page, hash) => page.goto(new URL(hash, page.url()).href);

/** A page whose solver does not load until `release` is called. */
async function openHeld(hash, screen) {
  const page = await open("#/jobs", screen);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/solver-*.js", (route) => released.then(() => route.continue()));
  await goTo(page, hash);
  return { page, release };
}

describe("Back", () => {
  test.each([
    ["the die", (page) => button(page, "Rolling die"), (page) => button(page, "Plate maze")],
    [
      "the jobs",
      (page) => page.getByRole("link", { name: "Jobs" }),
      (page) => page.getByRole("link", { name: "Playground", exact: true }),
    ],
  ])("past %s shows the latest drawing, even after a reload", async (_, away, back) => {
    const page = await open(openMaze(2, 2));
    await away(page).click();
    await page.waitForURL(/size=|jobs/);
    await back(page).click();
    await cell(page, 1, 1, 2).click();
    await page.waitForURL(/plates=1011-1111/);
    await page.reload();
    await page.goBack();
    await page.goBack();
    await expectBlocked(page, 1);
    expect(page.url()).toMatch(/plates=1011-1111/);
  });

  test("has an edit that was made just before a link was clicked", async () => {
    const page = await open(openMaze(2, 2));
    await cell(page, 1, 1, 2).evaluate((cell) => {
      cell.click();
      cell.ownerDocument.querySelector('a[href="#/jobs"]').click();
    });
    await page.getByRole("heading", { name: "Jobs", exact: true }).waitFor();
    await page.goBack();
    await expectBlocked(page, 1);
    expect(page.url()).toMatch(/plates=1011-1111/);
  });

  test("leads from one opened link to the one before, and a link opens as it is", async () => {
    const page = await open(openMaze(2, 2));
    await cell(page, 1, 1, 2).click();
    await page.waitForURL(/plates=1011-1111/);
    await goTo(page, openMaze(2, 2));
    await expectBlocked(page, 0);
    await page.goBack();
    await expectBlocked(page, 1);
  });
});

test("a pasted link opens its puzzle and route, or says why it cannot", async () => {
  const page = await open(openMaze(2, 2), CLIPBOARD);
  await answer(page).waitFor();
  await paste(
    page,
    `<https://cubeq.example/${openMaze(2, 3)}&order=3,2,1&turns=0,0,0&moves=USUE>\n`,
  );
  await expectText(page.locator(".tape"), "USUE");
  await paste(page, DIE);
  await expectText(answer(page), "Cost 5 ");

  await paste(page, "https://cubeq.example/#/playground/maze?plates=10110");
  await expectText(page.getByRole("alert"), /holds no maze: it has 1 plate/);
  await page.getByLabel("as contest text").fill("https://cubeq.example/#/jobs");
  await expectText(page.getByRole("alert"), /holds no puzzle/);
  await page.getByLabel("as contest text").fill(`# from ${DIE}\n2x2x2\n11\n11\n11\n11\n`);
  await button(page, "Open").click();
  await expectText(answer(page), "3 moves");
});

test("the focus stays in the playground when its control goes", async () => {
  const { page, release } = await openHeld(openMaze(3, 3));
  const focusedName = () => page.evaluate(() => globalThis.document.activeElement.ariaLabel);
  await button(page, "Stop").focus();
  release();
  await expect.poll(focusedName).toBe("Solution");

  await page.getByLabel("Size of a plate").selectOption("4");
  await cell(page, 3, 4, 4).focus();
  await page.keyboard.press("ControlOrMeta+z");
  await page.locator(".playground:focus").waitFor();

  await goTo(page, "#/playground/maze?plates=1");
  await button(page, "Start afresh").press("Enter");
  await page.locator(".playground:focus").waitFor();
});

test.each([
  ["laptop", LAPTOP],
  ["phone", PHONE],
])("on a %s, each Stop and the answer are in sight of every plate", async (_, screen) => {
  const { page, release } = await openHeld(openMaze(8, 8), screen);
  async function expectInSight(element) {
    for (const plate of [1, 5, 8]) {
      await cell(page, plate, 8, 8).evaluate((cell) => cell.scrollIntoView({ block: "center" }));
      expect(await element.evaluate(isInSight), `plate ${plate}`).toBe(true);
    }
  }
  await expectInSight(button(page, "Stop"));
  release();
  await expectText(answer(page), "21 moves");
  // The census's solver never loads.
  await page.route("**/solver-*.js", () => {});
  await button(page, "Count arrangements").click();
  await expectInSight(button(page, "Stop"));
  if (screen === LAPTOP) return expectInSight(answer(page));
  await cell(page, 5, 8, 8).scrollIntoViewIfNeeded();
  const { y, height } = await page.locator(".floating-answer").boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
});

test("on a phone, Flat follows the route from layer to layer, and leaves the page still", async () => {
  const page = await open(openMaze(8, 8), PHONE);
  await page.locator(".player").evaluate((player) => player.scrollIntoView({ block: "end" }));
  const scrolled = () => page.evaluate(() => globalThis.scrollY);
  const before = await scrolled();
  for (const step of [2, 19, 23, 10]) {
    await page.getByRole("slider", { name: "Step" }).fill(String(step));
    await expect.poll(() => page.locator(".stop.current").evaluate(isInSight)).toBe(true);
  }
  expect(await scrolled()).toBe(before);
});

test.each([320, 360])("at %i px, the map covers no face of the die", async (width) => {
  const page = await open(DIE, { viewport: { width, height: 640 } });
  expect(await page.locator(".die-panel .board-map").evaluate(covered, ".face")).toEqual([]);
});

describe("Random", () => {
  test.each([
    [7, 7, 18],
    [8, 8, 21],
    [4, 2, 7],
  ])("at side %i and %i plates needs more than %i moves", async (side, plates, fewest) => {
    const page = await open(openMaze(side, plates));
    await expectText(answer(page), `${fewest} moves`);
    await button(page, "Random").click();
    await expect.poll(async () => parseInt(await answer(page).innerText())).toBeGreaterThan(fewest);
  });

  test("keeps the board's size while another field is wrong", async () => {
    const page = await open("#/playground/cube?size=20&faces=x,8,1,2,1,1&from=5,2&to=5,3");
    await button(page, "Random").click();
    await expectText(page.locator(".whereabouts"), "20 × 20");
    await goTo(page, "#/playground/cube?size=2000&faces=0,8,1,2,1,1&from=5,2&to=5,3");
    await expect.poll(() => button(page, "Random").isDisabled()).toBe(true);
  });

  test("gives way to an edit that is made while it draws", async () => {
    const { page, release } = await openHeld(openMaze(4, 4));
    await button(page, "Random").click();
    await page.locator('.random[aria-busy="true"]').waitFor();
    await cell(page, 1, 2, 2).click();
    await page.locator('.random[aria-busy="false"]').waitFor();
    release();
    await expectText(answer(page), "9 moves");
    await expectBlocked(page, 1);
  });
});

describe.each(WIDTHS)("at %s width", (_, screen) => {
  test("a drag paints a plate's cells, and is undone at once", async () => {
    const page = await open(openMaze(5, 2), screen);
    const stroke = screen.hasTouch ? swipe : drag;
    await stroke(cell(page, 1, 2, 1), cell(page, 1, 2, 5));
    await page.waitForURL(/plates=1111100000111111111111111-1{25}$/);
    await stroke(cell(page, 1, 2, 4), cell(page, 1, 2, 2));
    await page.waitForURL(/plates=1111101110111111111111111-1{25}$/);
    await button(page, "Undo").click();
    await expectBlocked(page, 5);
    await button(page, "Undo").click();
    await expectBlocked(page, 0);
  });
});

test("an upright swipe over a plate scrolls, and a tap blocks one cell", async () => {
  const page = await open(openMaze(5, 5), PHONE);
  await cell(page, 3, 3, 3).tap();
  await expectBlocked(page, 1);
  await cell(page, 3, 5, 1).evaluate((cell) => cell.scrollIntoView({ block: "center" }));
  const before = await page.evaluate(() => globalThis.scrollY);
  await swipe(cell(page, 3, 5, 1), cell(page, 3, 1, 1));
  await expect.poll(() => page.evaluate(() => globalThis.scrollY)).toBeGreaterThan(before);
  await expectBlocked(page, 1);
});
