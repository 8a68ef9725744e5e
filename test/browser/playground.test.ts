import { describe, expect, test } from "vitest";
import { solveCube } from "../../shared/index.ts";
import {
  button,
  example,
  expectAccessible,
  expectText,
  isInSight,
  PHONE,
  useConsole,
  WIDTHS,
} from "./console.ts";
import { CLIPBOARD, copied, paste } from "./editors.ts";

const { open } = useConsole();

test("a maze is edited by mouse and keys, solved in a worker, and kept in the address", async () => {
  const page = await open("#/playground", CLIPBOARD);
  await page.route("**/v1/**", (route) => route.abort());
  await button(page, "Open all").click();
  await expectText(page.locator(".answer"), "12 moves");
  expect(page.workers().map((worker) => worker.url())).toContainEqual(
    expect.stringContaining("solver"),
  );
  await button(page, "Block all").click();
  await expectText(page.locator(".answer"), "No route");

  const plate = page.getByRole("group", { name: "Plate 1" });
  await button(plate, "Block row 1, column 1").click();
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await page.waitForURL(/plates=1000001000/);
  await page.reload();
  expect(await copied(page, "Copy as input")).toBe(
    `1 0 0 0 0\n0 1 0 0 0\n${"0 0 0 0 0\n".repeat(23)}`,
  );
});

test("a die's fields and ends are edited, and a wrong number is named", async () => {
  const page = await open("#/playground/cube?size=8&faces=0,8,1,2,1,1&from=5,2&to=5,3", CLIPBOARD);
  await expectText(page.locator(".answer"), "Cost 5 ");

  await page.getByLabel("Goal x").fill("9");
  await expectText(page.getByRole("alert"), "from 1 to 8");
  expect(await page.getByLabel("Goal x").getAttribute("aria-invalid")).toBe("true");
  await expectAccessible(page);

  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("10");
  await page.getByLabel("bottom").fill("7");
  await button(page, "Goal").click();
  await button(page, "Goal on (1, 10)").click();
  const { answer } = solveCube({ size: 10, faces: [0, 8, 1, 2, 7, 1], from: [5, 2], to: [1, 10] });
  await expectText(page.locator(".answer"), `Cost ${answer} `);
  expect(await copied(page, "Copy as input")).toBe("10 1\n0 8 1 2 7 1\n5 2 1 10\n");
});

test("a damaged link says what is wrong with it", async () => {
  const page = await open("#/playground/maze?plates=10110");
  await expectText(page.getByRole("alert"), "expected 2 to 8 plates");
  await button(page, "Start afresh").click();
  await expectText(page.locator(".answer"), /\d+ moves/);
});

test("without WebGL the flat views stand in, also on a phone", async () => {
  const page = await open("#/playground", PHONE);
  await page.getByText("No WebGL").waitFor();
  const moves = parseInt(await page.locator(".answer").innerText());
  const numbers = await page.locator(".stop text").allTextContents();
  expect(numbers.map(Number).sort((a, b) => a - b)).toEqual([...Array(moves + 1).keys()]);
  await expectAccessible(page);

  await button(page, "Rolling die").click();
  await page.getByRole("img", { name: "The board from above" }).waitFor();
  await expectAccessible(page);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(loaded.join()).not.toContain("scene");
});

test("a route plays from its start, pauses, and plays on to its end", async () => {
  const hash = "#/playground/cube?size=100&faces=1,2,3,4,5,6&from=1,1&to=100,100";
  const page = await open(hash, { reducedMotion: "no-preference" });
  const caption = page.locator(".caption");
  await button(page, "Play").click();
  await expectText(caption, /Roll \d\d? of/);
  await button(page, "Pause").click();
  await button(page, "Play").waitFor();
  const rolls = Number(/\d+/.exec(await caption.innerText()));
  await button(page, "Step back").click();
  await expectText(caption, rolls > 1 ? `Roll ${rolls - 1} of` : "Start on");

  await page.getByLabel("Speed").selectOption("64");
  await button(page, "Play").click();
  await expectText(caption, /Roll (\d+) of \1: \w+ to \(100, 100\)/);
});

/** Plays from the start by a clock that the test turns. Playing starts a frame or two late. */
async function pausedAfter(frames, hash) {
  const page = await open(hash, { reducedMotion: "no-preference" });
  await page.locator(".answer").waitFor();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await button(page, "Play").click();
  for (let frame = 0; frame < frames; frame++) await page.clock.runFor(16);
  await button(page, "Pause").click();
  await button(page, "Play").waitFor();
  return page;
}

test("a pause early in a move leaves the caption, the sum and the picture on one step", async () => {
  // A roll takes 28 frames.
  const page = await pausedAfter(40, "#/playground/cube?size=8&faces=1,1,1,1,1,1&from=1,1&to=8,1");
  await expectText(page.locator(".caption"), "Roll 1 of 7");
  expect(await page.locator(".running-sum strong").innerText()).toBe("2");
  expect(await page.locator(".stamp:has(.flat-die)").getAttribute("transform")).toBe(
    "translate(40 -20)",
  );
});

test("a pause as the plates begin to turn shows them turned, as the caption says", async () => {
  const route = "order=1,2&turns=2,0&moves=USE";
  const page = await pausedAfter(15, `#/playground/maze?plates=0001-1111&${route}`);
  await expectText(page.locator(".caption"), "Turn clockwise: plate 1 by 180°");
  expect(await page.locator(".plate-1 .turning").getAttribute("style")).toContain("3.14");
});

describe.each(WIDTHS)("at %s width", (_, width) => {
  const screen = { ...width, ...CLIPBOARD };
  const DIE = "#/playground/cube?size=8&faces=1,2,3,4,5,6&from=5,2&to=5,3";
  const answer = (page) => page.locator(".answer");

  test("a drawn maze outlasts a visit elsewhere, and every edit can be undone", async () => {
    const page = await open("#/playground", screen);
    await button(page.getByRole("group", { name: "Plate 2" }), "Block row 3, column 3").click();
    const drawn = await copied(page, "Copy as input");
    await button(page, "Rolling die").click();
    await page.getByLabel("Width").waitFor();
    await button(page, "Plate maze").click();
    await page.getByRole("link", { name: "Jobs" }).click();
    await page.getByRole("link", { name: "Playground", exact: true }).click();
    expect(await copied(page, "Copy as input")).toBe(drawn);

    await button(page, "Random").click();
    await expect.poll(() => copied(page, "Copy as input")).not.toBe(drawn);
    for (const name of ["Open all", "Block all"]) await button(page, name).click();
    await button(page, "Undo").click();
    await expectText(answer(page), "12 moves");
    for (const key of ["z", "z", "Shift+z", "z"]) await page.keyboard.press(`ControlOrMeta+${key}`);
    await expect.poll(() => copied(page, "Copy as input")).toBe(drawn);
  });

  test("a maze takes any size, and has its census counted", async () => {
    const page = await open("#/playground", screen);
    await button(page, "Open all").click();
    await page.getByLabel("Number of plates").selectOption("8");
    await page.getByLabel("Size of a plate").selectOption("8");
    await expectText(answer(page), "21 moves");
    expect(await page.locator(".layers .stop").count()).toBe(22);
    await expectAccessible(page);

    await page.getByLabel("Number of plates").selectOption("2");
    await page.getByLabel("Size of a plate").selectOption("2");
    await button(page, "Count arrangements").click();
    await expectText(page.getByLabel("Census"), "32 of 32 arrangements have a route");
    await button(page.getByRole("group", { name: "Plate 1" }), "Block row 1, column 1").click();
    await expectText(page.getByLabel("Census"), "24 of 32 arrangements have a route");
    await page.waitForURL(/plates=0111-1111$/);
    await page.reload();
    await expectText(answer(page), "3 moves");
  });

  test.each([
    ["solve", ".answer", "3 moves"],
    ["census", ".census", /3\s+32/],
  ])("a %s that goes on is stopped, and sent as a job", async (operation, place, result) => {
    const page = await open("#/jobs", screen);
    // The real solver, but for one operation, which never ends.
    await page.route("**/solver-*.js", async (request) => {
      const spin = `addEventListener("message", ({ data }) => { while (data.operation === "${operation}"); });`;
      const response = await request.fetch();
      await request.fulfill({ response, body: spin + (await response.text()) });
    });
    await page.goto(new URL("#/playground/maze?plates=1111-1111", page.url()).href);
    if (operation === "census") {
      await expectText(page.locator(".answer"), "3 moves");
      await button(page, "Count arrangements").click();
    }
    // Stop can appear before the worker has loaded. A census has one beside the solution's.
    const workers = operation === "census" ? 2 : 1;
    await expect.poll(() => page.workers().length).toBe(workers);
    await button(page, "Stop").click();
    await expect.poll(() => page.workers().length).toBe(workers - 1);
    await expectAccessible(page);
    await button(page, "Start again").click();
    await button(page, "Send as a job").click();
    await page.waitForURL(/#\/jobs\/./);
    await expectText(page.locator(place), result);
  });

  test("pasted text opens its puzzle, asks which of several, or says what is wrong", async () => {
    const page = await open("#/playground", screen);
    await answer(page).waitFor();
    await paste(page, "2x2x2\n1 1\n1 1\n1 1\n1 1\n");
    await expectText(answer(page), "3 moves");
    await paste(page, "e2 e3 0 8 1 2 1 1");
    await expectText(answer(page), "Cost 5 ");

    await button(page, "Paste input").click();
    await page.getByLabel("as contest text").fill("8 1\n0 8 1 2 1 1\n1 1 9 9\n");
    await expectText(page.getByRole("alert"), /line 3: .* from 1 to 8/i);
    await expectAccessible(page);
    await page.getByLabel("as contest text").fill(example("cube.in"));
    await page.getByLabel("Which of the 3").fill("1");
    await button(page, "Open").click();
    await page.waitForURL(/faces=1,40,2,25,3,9&from=1,1&to=8,8/);
    await button(page, "Undo").click();
    await expectText(answer(page), "Cost 5 ");
  });

  test("a die's field refuses 1,5 in sight and with no old answer, and takes six faces", async () => {
    const page = await open(DIE, screen);
    await answer(page).waitFor();
    for (const [label, words] of [
      ["Start y", 'Start y is "1,5"'],
      ["back", 'back face is "1,5"'],
    ]) {
      const field = page.getByRole("textbox", { name: label });
      await field.selectText();
      await page.keyboard.type("1,5");
      await expectText(page.getByRole("alert"), words);
      expect(await field.inputValue()).toBe("1,5");
      expect(await page.locator(".answer:visible, .floating-answer").count()).toBe(0);
      await expect.poll(() => page.getByRole("alert").evaluate(isInSight)).toBe(true);
      await page.keyboard.press("ControlOrMeta+z");
      await answer(page).waitFor();
    }
    await paste(page, "0 8 1 2 1 1");
    await page.waitForURL(/faces=0,8,1,2,1,1&from=5,2/);
    await expectText(answer(page), "Cost 5 ");
  });

  test("the largest faces and sums keep to their boxes", async () => {
    const faces = Array(6).fill(1_000_000);
    const page = await open(
      `#/playground/cube?size=1000&faces=${faces}&from=1000,1000&to=1,1`,
      screen,
    );
    await expectText(page.locator(".running-sum"), "1,999,000,000");
    const overflowing = await page
      .locator(".face, .running-sum, .whereabouts, .editor input, .viewer-head")
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML),
      );
    expect(overflowing).toEqual([]);
  });

  test("nothing covers the viewer's heading, or the control that Tab reaches", async () => {
    const page = await open("#/playground", screen);
    await answer(page).evaluate((heading) => heading.scrollIntoView({ block: "end" }));
    expect(await answer(page).evaluate(isInSight)).toBe(true);

    await button(page, "Paste input").focus();
    const focused = page.locator(":focus");
    for (let name; name !== "Count arrangements";) {
      await page.keyboard.press("Tab");
      name = await focused.textContent();
      expect(await focused.evaluate(isInSight), name).toBe(true);
    }
  });

  test("a solver that failed to load says so, and is tried again", async () => {
    const page = await open("#/jobs", screen);
    await page.route("**/solver-*.js", (request) => request.abort(), { times: 1 });
    await page.goto(new URL(DIE, page.url()).href);
    await expectText(page.getByRole("alert"), "could not be loaded");
    await button(page, "Try again").click();
    await expectText(answer(page), "Cost ");
  });
});
