// What each level asks of a plain solver, how often a blind strategy is optimal on it, and how many
// of its lines repeat: npm run bench:levels [-- LINES]
import assert from "node:assert/strict";
import { generate, grade, type SetLine } from "../shared/index.ts";
import { bottomOf, MOVES, roll, STEPS, type Move } from "../shared/puzzles/cube/die.ts";
import { cheapestDirectRoute } from "../shared/puzzles/cube/generate/mistakes.ts";
import type { SquareQuery } from "../shared/puzzles/cube/types.ts";
import { shortestAsGiven } from "../shared/puzzles/maze/generate/mistakes.ts";
import { fewestMovesIn, sizeName, sizeOf } from "../shared/puzzles/maze/size.ts";
import type { Maze } from "../shared/puzzles/maze/types.ts";
import { unlimited } from "../shared/puzzles/meter.ts";
import { readText } from "../shared/puzzles/read-text.ts";
import { sum } from "../shared/sums.ts";
import { solveCubePlainly } from "./cube/plain.ts";
import { solveMazePlainly } from "./maze/plain.ts";

const LINES = Number(process.argv[2] ?? 10_000);
/** The blind strategies are tried on so many lines. */
const TRIED = 1_000;
/** The plain solver gets up to that many too, but stops after so many steps. */
const MOST_STEPS = 100e6;
const TARGETS = { blind: 0.05, repeats: 0.01 };

/** Whether each blind strategy is optimal. */
function blindOnMaze(maze: Maze, line: SetLine): boolean[] {
  const { side, plates } = sizeOf(maze);
  const order = Array.from({ length: plates }, (_, plate) => plate + 1);
  const [east, south, up] = ["E".repeat(side - 1), "S".repeat(side - 1), "U".repeat(plates - 1)];
  const corners = [east + south + up, south + east + up, up + east + south, up + south + east];
  assert.equal(corners[0].length, fewestMovesIn({ side, plates }));
  return [
    isOptimal(line, { answer: -1 }),
    corners.some((moves) => isOptimal(line, { order, turns: order.map(() => 0), moves })),
    shortestAsGiven(maze, unlimited()) === line.answer,
  ];
}

function blindOnDie(query: SquareQuery, line: SetLine): boolean[] {
  const [dx, dy] = [query.to[0] - query.from[0], query.to[1] - query.from[1]];
  const [across, along] = [
    (dx < 0 ? "L" : "R").repeat(Math.abs(dx)),
    (dy < 0 ? "F" : "B").repeat(Math.abs(dy)),
  ];
  return [
    isOptimal(line, { answer: -1 }),
    [across + along, along + across].some((moves) => isOptimal(line, { moves })),
    cheapestDirectRoute(query) === line.answer,
    ...[true, false].map((onlyCloser) =>
      isOptimal(line, { moves: greedyMoves(query, onlyCloser) }),
    ),
  ];
}

/** Always the cheapest next roll: of those that near the goal, or of those onto a new cell. */
function greedyMoves({ size, faces, from, to }: SquareQuery, onlyCloser: boolean): string {
  const distance = ([x, y]: readonly number[]): number => Math.abs(to[0] - x) + Math.abs(to[1] - y);
  const visited = new Set<string>();
  let [cell, moves] = [from as readonly number[], ""];
  while (distance(cell) > 0) {
    visited.add(String(cell));
    const after = (move: Move): number[] => [cell[0] + STEPS[move][0], cell[1] + STEPS[move][1]];
    const [move] = MOVES.filter((each) => after(each).every((at) => at >= 1 && at <= size))
      .filter((each) =>
        onlyCloser ? distance(after(each)) < distance(cell) : !visited.has(String(after(each))),
      )
      .sort((one, other) => bottomOf(roll(faces, one)) - bottomOf(roll(faces, other)));
    if (!move) break;
    [cell, faces, moves] = [after(move), roll(faces, move), moves + move];
  }
  return moves;
}

function isOptimal(line: SetLine, attempt: object): boolean {
  return grade(line, attempt).verdict === "optimal";
}

function measure(kind: "maze" | "cube", level: number): Record<string, number | string> {
  const lines = [...generate({ kind, level, count: LINES, seed: 1 })];
  const tried = lines
    .slice(0, TRIED)
    .map((line) => ({ line, puzzle: readText(JSON.stringify(line))[0] }));
  const wins = tried.map(({ line, puzzle }) =>
    puzzle.kind === "maze" ? blindOnMaze(puzzle, line) : blindOnDie(puzzle as SquareQuery, line),
  );
  const blind =
    Math.max(...wins[0].map((_, strategy) => sum(wins, (each) => Number(each[strategy])))) /
    tried.length;

  const counter = { steps: 0 };
  let solved = 0;
  for (; solved < tried.length && counter.steps < MOST_STEPS; solved++) {
    const { line, puzzle } = tried[solved];
    const answer =
      puzzle.kind === "maze"
        ? solveMazePlainly(puzzle, undefined, counter)
        : solveCubePlainly(puzzle, counter);
    assert.equal(answer, line.answer);
  }
  const repeats = 1 - new Set(lines.map(({ key }) => key)).size / LINES;
  if (blind > TARGETS.blind || repeats >= TARGETS.repeats) process.exitCode = 1;
  const { puzzle } = tried[0];
  return {
    level,
    size: puzzle.kind === "maze" ? sizeName(sizeOf(puzzle)) : puzzle.size!,
    "median moves": lines.map(({ moves }) => moves.length).sort((a, b) => a - b)[LINES >> 1],
    "plain steps": Math.round(counter.steps / solved),
    of: solved,
    "best blind %": Number((100 * blind).toFixed(1)),
    "repeats %": Number((100 * repeats).toFixed(2)),
  };
}

for (const kind of ["maze", "cube"] as const) {
  const rows = Array.from({ length: 10 }, (_, at) => measure(kind, at + 1));
  console.table(rows);
  if (rows.some((row, at) => at > 0 && row["plain steps"] <= rows[at - 1]["plain steps"]))
    process.exitCode = 1;
}
if (process.exitCode) console.error("A level misses its target.");
