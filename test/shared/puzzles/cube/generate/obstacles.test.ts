import { expect, test } from "vitest";
import { solveCubePlainly } from "../../../../../bench/cube/plain.ts";
import { generate, grade } from "../../../../../shared/index.ts";

const setOf = (options) => [
  ...generate({ kind: "cube", seed: 1, family: "obstacles", ...options }),
];
const queryOf = ({ board, faces, queries }) => ({ board, faces, ...queries[0] });

test("blocked cells change every answer, and a few queries have none", () => {
  const lines = setOf({ size: "12x8", count: 20 });
  for (const line of lines) {
    expect([line.board[0].length, line.board.length]).toEqual([12, 8]);
    expect(line.answer).toBe(solveCubePlainly(queryOf(line)));
    const open = solveCubePlainly({ ...queryOf(line), board: Array(8).fill("1".repeat(12)) });
    expect(line.answer === -1 || line.answer > open).toBe(true);
    expect(grade(line, line).verdict).toBe("optimal");
  }
  const none = lines.filter(({ answer }) => answer === -1);
  expect(none.length).toBeGreaterThan(5);
  expect(none.length).toBeLessThan(40);
  expect(new Set(lines.map(({ board }) => String(board))).size).toBe(20);
});

test.each([10, 40, 70, 95, 100])("a density of %i is the share of open cells", (density) => {
  const [{ board }] = setOf({ size: "60x50", density, queries: 2 });
  expect(board.join("").replaceAll("0", "").length / 3000).toBeCloseTo(density / 100, 1);
});

test("the smallest board has queries too, and a range gives each side a size of its own", () => {
  expect(setOf({ size: "3x2", count: 3 })).toHaveLength(30);
  const sizes = setOf({ size: "4-5", count: 40, queries: 1 }).map(
    ({ board }) => `${board[0].length}x${board.length}`,
  );
  expect([...new Set(sizes)].sort()).toEqual(["4x4", "4x5", "5x4", "5x5"]);
});

test("a rectangle or a density asks for obstacles, and mixed has none", () => {
  expect(setOf({ family: undefined, size: "9x4" })).toEqual(setOf({ size: "9x4" }));
  expect(setOf({ family: undefined, size: 9, density: 80 })[0].family).toBe("obstacles");
  expect(setOf({ family: "mixed", size: 9, count: 12 }).filter(({ board }) => board)).toEqual([]);
});

test.each([
  [{ family: "mixed", size: "30x20" }, "--size 30x20 is for the family obstacles"],
  [{ family: "uniform", density: 80 }, "--density is for the family obstacles"],
  [{ size: "1x20" }, "a board's side is from 2 to 1000"],
  [{ size: "30x1001" }, "a board's side is from 2 to 1000"],
  [{ size: "2x2" }, "use 3x2 or more"],
  [{ density: 5 }, "use 10 or more"],
  [{ kind: "ural" }, '--family is "obstacles"'],
])("refuses %j", (options, cause) => expect(() => setOf(options)).toThrow(cause));

test("a question has the rows and the answer -1, and its example is not the answer", () => {
  for (const line of setOf({ size: "7x5", count: 3, prompts: true })) {
    expect(line.question).toContain(`\n${line.board.join("\n")}\n`);
    expect(line.question).toContain("give -1");
    expect(grade(line, line.question).score).toBe(0);
  }
});
