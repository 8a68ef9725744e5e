// Boards in the tools for problem setters.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solveCubePlainly } from "../../bench/cube/plain.ts";
import { schedule, shrink, tryCase } from "../../cli/stress-search.ts";
import { readText } from "../../shared/puzzles/read-text.ts";
import { caseText } from "../../shared/puzzles/test-case.ts";
import { scratchFolder } from "../support/cli.ts";
import { BOARD, BOARD_ANSWERS } from "../support/puzzles.ts";
import { cubeqInProcess } from "./in-process.ts";

/** A program that gives `answer` for each query that it reads. */
const runnerOf = (answer) => async (input) => ({
  output: Buffer.from(readText(input).map(answer).join("\n")),
  errorOutput: Buffer.alloc(0),
  seconds: 0,
});
const cleared = (query) => ({
  ...query,
  board: query.board.map((row) => row.replaceAll("0", "1")),
});

test("show draws blocked cells, with a route or with none", async () => {
  const cwd = scratchFolder({ "b.in": "4x3 2\n0 8 1 2 1 1\n1101\n1001\n1110\n1 1 2 3\n1 1 4 3\n" });
  const route = await cubeqInProcess(["show", "b.in"], { cwd });
  expect(route.stdout).toContain("3 rolls on a board of 4×3");
  expect(route.stdout).toMatch(/^2 │ +9↑ ▒{10} {2}· {2}│$/m);
  const none = await cubeqInProcess(["show", "b.in", "--number", "2"], { cwd });
  expect(none.stdout).toContain("answer -1\nno route on a board of 4×3");
  expect(none.stdout).toContain("3 │    ▒▒ ★│\n2 │  ▒▒▒▒  │\n1 │ ▸    ▒▒│");
});

test("check judges answers, and says when no route exists", async () => {
  const cwd = scratchFolder({ "b.in": BOARD, "b.out": BOARD_ANSWERS, wrong: "12\n15\n7\n" });
  expect((await cubeqInProcess(["check", "b.in"], { cwd })).exitCode).toBe(0);
  const { exitCode, stdout } = await cubeqInProcess(["check", "b.in", "--answers", "wrong"], {
    cwd,
  });
  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringMatching(/expected -1, got 7.*no route exists/s),
  ]);
});

test("check gives a program each board with its own queries", async () => {
  const other = BOARD.replace("11101111", "11111111");
  const cwd = scratchFolder({ "b.in": BOARD + other });
  const keep = "fs.appendFileSync('seen', fs.readFileSync(0) + '--')";
  await cubeqInProcess(
    ["check", "b.in", "--", process.execPath, "-e", keep.replace("seen", join(cwd, "seen"))],
    { cwd },
  );
  const seen = readFileSync(join(cwd, "seen"), "utf8").split("--").slice(0, -1);
  expect(seen.map((text) => readText(text))).toEqual([readText(BOARD), readText(other)]);
});

test("generate writes boards whose answer files hold", async () => {
  const cwd = scratchFolder();
  const options = ["--size", "30x20", "--density", "65", "--count", "2", "--seed", "1"];
  await cubeqInProcess(
    ["generate", "cube", "--family", "obstacles", ...options, "-o", "b.in", "--answers"],
    { cwd },
  );
  const queries = readText(readFileSync(join(cwd, "b.in"), "utf8"));
  expect(queries).toHaveLength(20);
  const answers = queries.map((query) => `${solveCubePlainly(query)}\n`).join("");
  expect(readFileSync(join(cwd, "b.out"), "utf8")).toBe(answers);
});

test("stress gives boards only when they are asked for", () => {
  const boardsIn = (family, size) => {
    const cases = schedule("cube", 1, family, size);
    return Array.from({ length: 11 }, () => cases.next().value.puzzles[0].board);
  };
  expect(boardsIn("mixed", "9").filter(Boolean)).toEqual([]);
  expect(boardsIn("obstacles").filter(Boolean)).toHaveLength(11);
  expect(boardsIn("mixed", "7x1").map((board) => board.join().length)).toEqual(Array(11).fill(7));
});

test.each([
  ["ignores blocked cells", (query) => solveCubePlainly(cleared(query))],
  ["gives 0 for no route", (query) => Math.max(solveCubePlainly(query), 0)],
])("stress catches a program that %s, and shrinks the board", async (_, answer) => {
  const runner = runnerOf(answer);
  const cases = schedule("cube", 3, "obstacles", "14x9");
  let trial;
  for (let left = 30; left > 0 && !trial?.failure; left--)
    trial = await tryCase(runner, cases.next().value, 60);
  for await (trial of shrink(runner, trial, { timeLimit: 60, shrinkTime: 600 }));
  expect(trial.failure).toBe("wrong_answer");
  const [query, ...rest] = readText(caseText(trial.testCase));
  expect(rest).toEqual([]);
  expect(query.board.join("").length).toBeLessThanOrEqual(12);
});
