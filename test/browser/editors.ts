// What the tests of the playground's editors and pictures share.
import { readFileSync } from "node:fs";
import { button } from "./console.ts";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export function openMaze(side, plates) {
  return `#/playground/maze?plates=${Array(plates)
    .fill("1".repeat(side * side))
    .join("-")}`;
}

export async function copied(page, label) {
  await button(page, label).click();
  await page.getByText("Copied").first().waitFor({ state: "attached" });
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The mouse jumps from each element to the next, with its button held. */
export async function drag(first, ...rest) {
  const { mouse } = first.page();
  await first.hover();
  await mouse.down();
  for (const next of rest) await mouse.move(...Object.values(await middleOf(next)));
  await mouse.up();
}

/** One finger slides from an element to another. */
export async function swipe(from, to) {
  const page = from.page();
  await from.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const [start, end] = [await middleOf(from), await middleOf(to)];
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const [x, y] = ["x", "y"].map((axis) => start[axis] + share * (end[axis] - start[axis]));
    await touch("touchMove", { x, y });
  }
  await touch("touchEnd");
}

export async function savedSvg(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as SVG").click(),
  ]);
  const svg = readFileSync(await file.path(), "utf8");
  const texts = [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) =>
    text.replace(/<[^>]*>/g, ""),
  );
  return { name: file.suggestedFilename(), svg, texts };
}

/** For `evaluate`, with a selector: the texts of those elements that lie under this one. */
export function covered(element, selector) {
  const own = element.getBoundingClientRect();
  return [...element.closest("section").querySelectorAll(selector)]
    .filter((other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return left < own.right && own.left < right && top < own.bottom && own.top < bottom;
    })
    .map((other) => other.textContent);
}
