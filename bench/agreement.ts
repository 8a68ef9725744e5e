// The long comparison of the solvers with their plain twins: npx tsx bench/agreement.ts --help
import assert from "node:assert/strict";
import { Command } from "commander";
import { wholeNumber } from "../cli/options.ts";
import { unlimited, WHOLE } from "../shared/puzzles/meter.ts";
import { countPlainly } from "./maze/plain.ts";
import { sizeName } from "../shared/puzzles/maze/size.ts";
import { countArrangements } from "../shared/puzzles/maze/solve.ts";
import { createRandom, type Random } from "../shared/random.ts";
import { formatCount } from "../shared/wording.ts";
import { checkSolver, solvePlainly } from "./check-solver.ts";
import { extentOf } from "../shared/puzzles/cube/board.ts";
import { anyBoardQuery, anyCubeQuery } from "./cube/sets.ts";
import { anyMaze, anyShard } from "./maze/sets.ts";
import { anySizedMaze } from "./maze/sized-sets.ts";

const REPORT_EVERY = 20_000;

const options = new Command("npx tsx bench/agreement.ts")
  .description("Compares answers and replays routes. Stops at the first difference.")
  .option("--maze <count>", "how many mazes, a third of them on one shard", wholeNumber(), 1_000)
  .option("--sized <count>", "how many mazes of 2 to 5 plates of any side", wholeNumber(), 200)
  .option(
    "--cube <count>",
    "how many cube queries, half of them among blocked cells",
    wholeNumber(),
    1_000,
  )
  .option("--seed <number>", "draws the puzzles", wholeNumber(), 1)
  .addHelpText("after", "\nExample: npx tsx bench/agreement.ts --maze 200000 --cube 0 --seed 7")
  .parse()
  .opts<{ maze: number; sized: number; cube: number; seed: number }>();

compare("mazes", options.maze, compareMaze);
compare("mazes of other sizes", options.sized, compareSized);
compare("cube queries", options.cube, compareCube);

/** `compareOne` draws and checks a puzzle and names its class, so the report shows what was met. */
function compare(noun: string, count: number, compareOne: (random: Random) => string): void {
  const random = createRandom(options.seed);
  const tally = new Map<string, number>();
  for (let done = 1; done <= count; done++) {
    const kind = compareOne(random);
    tally.set(kind, (tally.get(kind) ?? 0) + 1);
    if (done % REPORT_EVERY === 0 || done === count) {
      console.log(`${formatCount(done)} ${noun} agree, seed ${options.seed}`);
    }
  }
  const kinds = [...tally].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  for (const [kind, times] of kinds) console.log(`${formatCount(times).padStart(10)}  ${kind}`);
}

function compareMaze(random: Random): string {
  const maze = anyMaze(random);
  const shard = random.int(1, 3) === 1 ? anyShard(random) : undefined;
  const expected = solvePlainly(maze, shard);
  checkSolver(maze, expected, shard);
  return `answer ${expected}`;
}

function compareSized(random: Random): string {
  const size = { side: random.int(2, 8), plates: random.int(2, 5) };
  const maze = anySizedMaze(random, size);
  const lengths = countPlainly(maze);
  assert.deepEqual(countArrangements(maze, WHOLE, unlimited()), lengths, JSON.stringify(maze));
  checkSolver(maze, Number(Object.keys(lengths)[0] ?? -1));
  return sizeName(size);
}

function compareCube(random: Random): string {
  const query = random.pick([anyCubeQuery, anyBoardQuery])(random);
  checkSolver(query, solvePlainly(query));
  const side = 10 ** Math.ceil(Math.log10(Math.max(...extentOf(query))));
  return `${query.board ? "board" : "open square"} up to ${side}`;
}
