import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { stress } from "../../cli/commands/stress.ts";
import { schedule, shrink, tryCase } from "../../cli/stress-search.ts";
import { solvePuzzle } from "../../shared/puzzles/any-kind.ts";
import { createReader } from "../../shared/puzzles/read-text.ts";
import { caseText } from "../../shared/puzzles/test-case.ts";
import { RIGHT_PROGRAMS, WRONG_PROGRAMS } from "../programs/catalog.js";
import { scratchFolder } from "../support/cli.ts";
import { capturedIn } from "./check/support.ts";
import { cubeqInProcess } from "./in-process.ts";

const OPTIONS = { seed: 12, cases: 100, timeLimit: 60, shrinkTime: 600, saveDir: "." };
const kindOf = (name) => name.split("-")[0];

/** Calls the program as a function. A program that throws has crashed. */
const runnerOf = (program) => async (input) => {
  const run = { output: Buffer.alloc(0), errorOutput: Buffer.alloc(0), seconds: 0 };
  try {
    return { ...run, output: Buffer.from(program(input)) };
  } catch {
    return { ...run, breakdown: { verdict: "crashed", cause: "" } };
  }
};

/** The first trial that fails, or else the last of `cases`. */
async function hunt(kind, program, { family, size, cases = OPTIONS.cases } = {}) {
  let number = 0;
  for (const testCase of schedule(kind, OPTIONS.seed, family, size)) {
    const trial = await tryCase(runnerOf(program), testCase, OPTIONS.timeLimit);
    if (++number === cases || trial.failure) return { ...trial, number };
  }
}

async function shrunk(kind, program, options) {
  let best = await hunt(kind, program, options);
  for await (best of shrink(runnerOf(program), best, { ...OPTIONS, ...options }));
  return best;
}

function expectStrict(testCase) {
  const reader = createReader("case", { strict: true, kind: testCase.form });
  reader.push(Buffer.from(caseText(testCase)));
  reader.end();
  expect([...reader.errors, ...reader.warnings]).toEqual([]);
}

describe("the default cases", () => {
  test.each(Object.keys(WRONG_PROGRAMS))("catch %s within the first few", async (name) => {
    const found = await hunt(kindOf(name), WRONG_PROGRAMS[name]);
    expect(found.failure).toBe("wrong_answer");
    expect(found.number).toBeLessThanOrEqual(7);
  });

  test.each(Object.keys(RIGHT_PROGRAMS))("pass a right %s program", async (kind) => {
    const last = await hunt(kind, RIGHT_PROGRAMS[kind], { cases: 7 });
    expect(last).toMatchObject({ number: 7, failure: undefined });
  });

  test.each(Object.keys(RIGHT_PROGRAMS))("keep %s inside the contest's limits", (kind) => {
    const cases = schedule(kind, 7);
    for (let count = 0; count < 11; count++) expectStrict(cases.next().value);
  });
});

describe("--family and --size", () => {
  function drawn(kind, choice, count) {
    const cases = schedule(kind, 12, choice.family, choice.size);
    return Array.from({ length: count }, () => cases.next().value);
  }
  const answerOf = (testCase) => solvePuzzle(testCase.puzzles[0]).answer;

  test("long begins with the longest answer, and goes on with others", () => {
    const [first, second] = drawn("maze", { family: "long" }, 2).map(answerOf);
    expect([first, second < first]).toEqual([48, true]);
  });

  test("a board's size holds for each family that fits on it", () => {
    const cases = drawn("cube", { size: "2" }, 12);
    expect(new Set(cases.map((testCase) => testCase.puzzles[0].size))).toEqual(new Set([2]));
    expect(new Set(cases.map(({ family }) => family)).size).toBe(5);
  });

  test("mazes of another size have straight routes, winding ones and none", () => {
    const cases = drawn("maze", { size: "7x7x3" }, 16);
    for (const testCase of cases) expect(caseText(testCase)).toMatch(/^7x7x3\n/);
    expect(cases.map(answerOf)).toEqual(expect.arrayContaining([14, 16, -1]));
  });

  test("a maze of another size shrinks to a route", async () => {
    const size = "6x6x4";
    const { testCase } = await shrunk("maze", () => "-1", { size, family: "random" });
    const { answer } = solvePuzzle(testCase.puzzles[0]);
    expect(caseText(testCase)).toMatch(/^6x6x4\n/);
    expect(caseText(testCase).match(/1/g).length).toBeLessThanOrEqual(answer + 1);
  });

  test.each([
    ["maze --family wide", '--family is "wide"; use random, unsolvable'],
    ["maze --size 6", "the --size of maze is NxNxK"],
    ["maze --size 6x6x7 --family reorder", "at this --size, use random, long or mixed"],
    ["cube --size 6x6x7", "one number"],
    ["cube --family walled", "wide, obstacles or mixed"],
    ["cube --size 2 --family wide", "at this --size, use uniform"],
    ["ural --size 9", "always 8"],
  ])("refuses %s", async (words, message) => {
    const { stderr, exitCode } = await cubeqInProcess([
      "stress",
      ...words.split(" "),
      "--",
      "true",
    ]);
    expect([stderr, exitCode]).toEqual([expect.stringContaining(message), 2]);
  });
});

describe("shrinking", () => {
  const small = Object.keys(WRONG_PROGRAMS).filter((name) => !/ring|gives-up/.test(name));

  test.each(small)("leaves a readable case that %s still fails", async (name) => {
    const { testCase } = await shrunk(kindOf(name), WRONG_PROGRAMS[name]);
    const text = caseText(testCase);
    const sumOf = (program) => parseInt(program(text));
    expect(sumOf(WRONG_PROGRAMS[name])).not.toBe(sumOf(RIGHT_PROGRAMS[kindOf(name)]));
    expectStrict(testCase);
    expect(testCase.puzzles).toHaveLength(1);
    const [{ size, faces }] = testCase.puzzles;
    if (testCase.form === "maze") expect(text.match(/1/g).length).toBeLessThanOrEqual(30);
    else expect(Math.max(size, ...faces)).toBeLessThanOrEqual(10);
  });

  test("keeps two queries where the fault takes two", async () => {
    const repeatsItself = (text) => {
      const answers = RIGHT_PROGRAMS.cube(text).trim().split("\n");
      return answers.fill(answers[0]).join("\n");
    };
    expect((await shrunk("cube", repeatsItself)).testCase.puzzles).toHaveLength(2);
  });

  test("keeps to the first kind of failure", async () => {
    const crashesFromFour = (text) => {
      if (parseInt(text) >= 4) throw new Error("too large");
      return "wrong";
    };
    const { failure, testCase } = await shrunk("cube", crashesFromFour);
    expect([failure, testCase.puzzles[0].size]).toEqual(["crashed", 4]);
  });

  test("runs nothing once its time is up", async () => {
    let runs = 0;
    await shrunk("maze", () => String(++runs), { shrinkTime: 0 });
    expect(runs).toBe(1);
  });
});

describe("cubeq stress", () => {
  test("shows expected against actual, saves the case under a free name, and exits 1", async () => {
    const cwd = scratchFolder({ "ural-failure-1.in": "mine", "ural-failure-2.ans": "mine" });
    const script = relative(cwd, join(import.meta.dirname, "../programs/run.js"));
    const options = ["--seed", "1", "--shrink-time", "0", "--time-limit", "60"];
    const command = [process.execPath, script, "ural-fewest-rolls"];
    const { stdout, exitCode } = await cubeqInProcess(
      ["stress", "ural", ...options, "--", ...command],
      {
        cwd,
      },
    );

    const read = (name) => readFileSync(join(cwd, name), "utf8");
    const [input, answer] = [read("ural-failure-3.in"), read("ural-failure-3.ans")];
    const actual = WRONG_PROGRAMS["ural-fewest-rolls"](input);
    expect(parseInt(answer)).toBe(parseInt(RIGHT_PROGRAMS.ural(input)));
    expect(stdout).toContain(`Input:\n  ${input}\nExpected:\n  ${answer}\nActual:\n  ${actual}`);
    expect([read("ural-failure-1.in"), read("ural-failure-2.ans")]).toEqual(["mine", "mine"]);
    expect(exitCode).toBe(1);
  });

  test("shrinks a crash, and keeps the program's words as text", async () => {
    const command = ["sh", "-c", "printf '\\033[2Joops' >&2; exit 9"];
    const { stdout } = await capturedIn(scratchFolder(), () => stress("cube", command, OPTIONS));
    expect(stdout).toMatch(/^Found: crashed on case 1 .*\n\nInput:\n {2}2 1\n {2}0 0 0 0 0 0\n/);
    expect(stdout).toContain("Standard error:\n  \\u001b[2Joops\n");
    expect(stdout).toContain("the program exited with 9");
  });

  test("exits 0 and saves nothing for a right program", async () => {
    const folder = scratchFolder();
    const command = [process.execPath, join(import.meta.dirname, "../programs/run.js"), "cube"];
    const result = await capturedIn(folder, () =>
      stress("cube", command, { ...OPTIONS, cases: 2 }),
    );
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^Passed 2 cases/) });
    expect(readdirSync(folder)).toEqual([]);
  });

  test("saves nothing if a shell cannot start the program", async () => {
    const folder = scratchFolder();
    const result = await capturedIn(folder, () => stress("ural", ["sh", "-c", "./a"], OPTIONS));
    expect(result).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/^Stopped: .*127/) });
    expect(readdirSync(folder)).toEqual([]);
  });

  test("exits 2 if the program cannot start", async () => {
    const { exitCode, stderr } = await cubeqInProcess(["stress", "ural", "--", "./absent"]);
    expect(stderr).toMatch(/^seed \d+\ncubeq: cannot start .*absent: no such program.*\n$/);
    expect(exitCode).toBe(2);
  });
});
