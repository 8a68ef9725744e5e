// Hill climbing for the query that takes the solver longest: npx tsx bench/cube/slowest.ts --help
import { Command } from "commander";
import { wholeNumber } from "../../cli/options.ts";
import { LIMITS } from "../../shared/limits.ts";
import { drawBoard } from "../../shared/puzzles/cube/generate/obstacles.ts";
import { NO_SLOPES, searchFully } from "../../shared/puzzles/cube/search/full-search.ts";
import { solveCube } from "../../shared/puzzles/cube/solve.ts";
import type { Cell, CubeQuery } from "../../shared/puzzles/cube/types.ts";
import { unlimited } from "../../shared/puzzles/meter.ts";
import { createRandom } from "../../shared/random.ts";
import { climb, elapsedMs } from "../climb.ts";
import { warmCpuMs } from "../cpu-time.ts";
import { describeHardware } from "../hardware.ts";
import { anyCubeQuery, anyFaces, anyQueryOn } from "./sets.ts";

const options = new Command("npx tsx bench/cube/slowest.ts")
  .description("Draws queries on one board, climbs from the slowest of them, prints the slowest.")
  .option("--size <number>", "the board's side", wholeNumber(), 100)
  .option(
    "--density <percent>",
    "the share of open cells, on a board with blocked ones",
    wholeNumber(1, 100),
  )
  .option("--draws <count>", "random queries before each climb", wholeNumber(), 5_000)
  .option("--climbs <count>", "how many climbs", wholeNumber(), 3)
  .option("--steps <count>", "changes tried in each climb", wholeNumber(), 300)
  .option("--seed <number>", "draws the queries and the changes", wholeNumber(), 1)
  .parse()
  .opts<{
    size: number;
    density?: number;
    draws: number;
    climbs: number;
    steps: number;
    seed: number;
  }>();
const { size } = options;
const random = createRandom(options.seed);
const board =
  options.density && drawBoard(random, { width: size, height: size, density: options.density });

/** Solving this first makes the solver set the next die up afresh. */
const OTHER_DIE: CubeQuery = {
  kind: "cube",
  size: 1,
  faces: [1, 2, 3, 4, 5, 6],
  from: [1, 1],
  to: [1, 1],
};

console.log(describeHardware());
const found = Array.from({ length: options.climbs }, () => {
  const slowestDraw = climb(drawQuery(), options.draws, drawQuery, time);
  const query = climb(slowestDraw, options.steps, change, time);
  return { query, ms: warmCpuMs(() => [OTHER_DIE, query].forEach((each) => solveCube(each))) };
});
const [{ query: slowest }] = found.toSorted((a, b) => b.ms - a.ms);

console.log(`each climb: ${found.map(({ ms }) => ms.toFixed(2)).join(", ")} ms`);
console.log(
  `${size} 1 / ${slowest.faces.join(" ")} / ${[...slowest.from, ...slowest.to].join(" ")}`,
);
console.log(
  `the full search with no guess: ${warmCpuMs(() => searchFully(slowest, NO_SLOPES, unlimited())).toFixed(2)} ms`,
);
const meter = unlimited();
solveCube(slowest, meter);
console.log(`a task counts it as ${(meter.spent / 1e6).toFixed(2)} ms`);

function drawQuery(): CubeQuery {
  return board ? anyQueryOn(random, board) : anyCubeQuery(random, size);
}

function change(query: CubeQuery): CubeQuery {
  const place = random.int(0, 5);
  const scaled = Math.round((query.faces[place] + 1) * 2 ** (2 * random.float() - 1));
  return random.pick<CubeQuery>([
    { ...query, from: changeCell(query.from) },
    { ...query, to: changeCell(query.to) },
    { ...query, faces: query.faces.with(place, Math.min(scaled, LIMITS.face)) },
    { ...query, faces: query.faces.with(place, random.pick(anyFaces(random))) },
  ]);
}

/** The bound repeats every four cells, so most jumps keep to that grid. */
function changeCell(cell: Cell): Cell {
  const [x, y] = cell.map((coordinate) => {
    const jump = random.pick([0, random.int(-3, 3), 4 * random.int(-size >> 3, size >> 3)]);
    return Math.min(size, Math.max(1, coordinate + jump));
  });
  return [x, y];
}

function time(query: CubeQuery): number {
  solveCube(OTHER_DIE);
  return elapsedMs(() => solveCube(query));
}
