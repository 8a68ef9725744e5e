// Boards in a job: what is stored, planned and paged.
import { expect, test } from "vitest";
import { anyQueryOn } from "../../bench/cube/sets.ts";
import { withCommons } from "../../shared/api/same-as.ts";
import { firstRound } from "../../shared/jobs/rounds.ts";
import { keys } from "../../shared/jobs/keys.ts";
import { requireDocument } from "../../shared/jobs/objects.ts";
import { puzzleToJson } from "../../shared/puzzles/any-kind.ts";
import { drawBoard } from "../../shared/puzzles/cube/generate/obstacles.ts";
import { solveCube } from "../../shared/puzzles/cube/solve.ts";
import { cubeText } from "../../shared/puzzles/cube/text/write.ts";
import { readText } from "../../shared/puzzles/read-text.ts";
import { createRandom } from "../../shared/random.ts";
import { createPipeline, firstOf } from "../support/pipeline.ts";
import { BOARD, BOARD_ANSWERS, CUBE_ANSWERS, CUBES } from "../support/puzzles.ts";

const FACES = [3, 14, 15, 92, 65, 35];

function queriesOn(side, count, seed = 1) {
  const random = createRandom(seed);
  const board = drawBoard(random, { width: side, height: side, density: 75 });
  return Array.from({ length: count }, () => anyQueryOn(random, board, FACES));
}

const answersOf = (queries) => queries.map((query) => `${solveCube(query).answer}\n`).join("");

async function planOf(text, limits) {
  const pipeline = createPipeline({ limits });
  const { id } = await pipeline.submit(text);
  await pipeline.drain(({ type }) => type === "plan");
  const plan = await requireDocument(pipeline.store, keys.plan(firstOf(id)));
  return { ...pipeline, id, plan, chunks: plan.groups.flat() };
}

test("every format has a board's answers, and no moves for -1", async () => {
  const { run, results } = createPipeline();
  const { id, summary } = await run(BOARD + CUBES);
  expect(await results(id)).toBe(BOARD_ANSWERS + CUBE_ANSWERS);
  expect(summary.cube).toMatchObject({ count: 6, unsolvable: 1, min: 12 });
  expect((await results(id, "csv")).split("\n")[3]).toMatch(/,3,,cube,-1,2 2,8 1,,,$/);
  const records = (await results(id, "jsonl")).trim().split("\n").map(JSON.parse);
  expect(records.map((record) => "moves" in record)).toEqual([true, true, false, true, true, true]);
  expect(await results((await run(BOARD, "operation=census")).id)).toBe(BOARD_ANSWERS);
});

test("attempts on a board are graded", async () => {
  const [near, , far] = readText(BOARD).map(puzzleToJson);
  const lines = [
    {
      ...near,
      attempts: [{ answer: 12, moves: "RRFFRRBBRRR" }, { moves: "RRRRRRR" }, { answer: -1 }],
    },
    { ...far, attempts: [{ answer: -1, moves: "" }, { answer: 9 }, { moves: "RRRRRRF" }] },
  ];
  const { run, results } = createPipeline();
  const { id } = await run(lines.map((line) => JSON.stringify(line)).join("\n"), "operation=grade");
  expect(await results(id)).toBe(
    "12 optimal illegal wrong_answer\n-1 optimal wrong_answer illegal\n",
  );
  const [{ grades }] = (await results(id, "jsonl")).trim().split("\n").map(JSON.parse);
  expect(grades[1]).toMatchObject({ code: "blocked", step: 3 });
});

test("a generated set of boards is input for a job", async () => {
  const { run, results } = createPipeline();
  const recipe = JSON.stringify({ kind: "cube", size: "9x7", count: 3, seed: 5 });
  const made = await run(recipe, "operation=generate");
  const solved = await run(await results(made.id, "jsonl"));
  expect(await results(solved.id)).toBe(await results(made.id));
  expect(solved.summary.cube.count).toBe(30);
});

test("a set whose lines would repeat a large board past the limit is refused unmade", async () => {
  const recipe = JSON.stringify({ kind: "cube", size: "1000x1000", queries: 30_000 });
  const { errors } = await createPipeline().run(recipe, "operation=generate");
  expect(errors).toMatchObject([{ code: "results_too_large" }]);
});

test("100,000 queries on the largest board are planned with few copies of it, in short tasks", async () => {
  const { plan, chunks, store, id } = await planOf(cubeText(queriesOn(1000, 100_000)));
  const sizes = await Promise.all(
    chunks.map(({ name }) => store.size(keys.chunk(firstOf(id), name))),
  );
  expect(chunks.length).toBeLessThan(200);
  expect(Math.max(...sizes)).toBeLessThan(250_000);
  const tasks = firstRound(chunks);
  expect(tasks.reduce((sum, { count }) => sum + count, 0)).toBe(100_000);
  expect(Math.max(...tasks.map(({ count }) => count))).toBeLessThan(50);
  expect(plan.work / tasks.length).toBeLessThan(1.2e9);
});

test("a chunk that is cut into ranges gives its answers in order, within the limit on tasks", async () => {
  const queries = queriesOn(100, 120);
  const [free, bound] = await Promise.all(
    [{}, { tasks: 24 }].map((limit) => planOf(cubeText(queries), { taskWork: 2e6, ...limit })),
  );
  expect(firstRound(free.chunks).length).toBeGreaterThan(3 * free.chunks.length);
  expect(firstRound(bound.chunks).length).toBeLessThanOrEqual(24);
  for (const { drain, results, id } of [free, bound]) {
    await drain();
    expect(await results(id)).toBe(answersOf(queries));
  }
});

test("boards that take turns are each held once, in a chunk and in a page", async () => {
  const [one, other] = [1, 2].map((seed) => queriesOn(60, 4, seed));
  const queries = one.flatMap((query, at) => [query, other[at]]);
  const lines = queries.map((query) => JSON.stringify(puzzleToJson(query))).join("\n");
  const { store, id, chunks, drain, json, results } = await planOf(lines);
  const chunk = Buffer.from(await store.get(keys.chunk(firstOf(id), chunks[0].name)));
  expect(chunk.toString("latin1").match(/60x60\./g)).toHaveLength(2);
  await drain();
  expect(await results(id)).toBe(answersOf(queries));

  const { items } = await json("GET", `/v1/jobs/${id}/puzzles?offset=2`);
  const [third, fourth] = [{ sameAs: 3 }, { sameAs: 4 }];
  expect(items.map(({ puzzle }) => puzzle.board)).toEqual([
    one[0].board,
    other[0].board,
    third,
    fourth,
    third,
    fourth,
  ]);
  const restored = withCommons(items).map(({ puzzle }) => puzzle);
  expect(restored).toEqual(queries.slice(2).map(puzzleToJson));
  expect(restored[2].board).toBe(restored[0].board);
});

test("a small board stands whole in every item", async () => {
  const { run, json } = createPipeline();
  const { items } = await json("GET", `/v1/jobs/${(await run(BOARD)).id}/puzzles`);
  expect(items.map(({ puzzle }) => puzzle)).toEqual(readText(BOARD).map(puzzleToJson));
});

test("items that point to no other are left as they are, also without a position", () => {
  const items = readText(BOARD + CUBES).map((query) => ({ puzzle: puzzleToJson(query) }));
  expect(withCommons(items)).toEqual(items);
});
