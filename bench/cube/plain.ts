/** The solver's plain twin: textbook Dijkstra over (cell, orientation), for tests and benchmarks. */
import TinyQueue from "tinyqueue";
import { extentOf } from "../../shared/puzzles/cube/board.ts";
import { bottomOf, MOVES, roll, STEPS } from "../../shared/puzzles/cube/die.ts";
import type { CubeQuery } from "../../shared/puzzles/cube/types.ts";

/** The least cost of a query, or -1, in O(cells · log cells). `counter` gets a step for each state visited. */
export function solveCubePlainly(query: CubeQuery, counter = { steps: 0 }): number {
  const { board, faces, from, to } = query;
  const [width, height] = extentOf(query);
  const { dice, rolled } = listOrientations();
  const stateOf = (x: number, y: number, die: number): number =>
    ((y - 1) * width + (x - 1)) * dice.length + die;
  const best = new Float64Array(width * height * dice.length).fill(Infinity);
  const start = { sum: bottomOf(faces), x: from[0], y: from[1], die: 0 };
  const heap = new TinyQueue([start], (one, other) => one.sum - other.sum);
  best[stateOf(from[0], from[1], 0)] = start.sum;

  for (let here; (here = heap.pop());) {
    counter.steps++;
    if (here.x === to[0] && here.y === to[1]) return here.sum;
    for (let move = 0; move < MOVES.length; move++) {
      const step = STEPS[MOVES[move]];
      const x = here.x + step[0];
      const y = here.y + step[1];
      if (x < 1 || x > width || y < 1 || y > height) continue;
      if (board && board[height - y][x - 1] === "0") continue;
      const die = rolled[here.die][move];
      const sum = here.sum + faces[bottomOf(dice[die])];
      if (sum >= best[stateOf(x, y, die)]) continue;
      best[stateOf(x, y, die)] = sum;
      heap.push({ sum, x, y, die });
    }
  }
  return -1;
}

/** Every way the die can stand, as face numbers, and which of them each move leads to. */
function listOrientations(): { dice: number[][]; rolled: number[][] } {
  const dice = [[0, 1, 2, 3, 4, 5]];
  const names = [dice[0].join("")];
  const rolled: number[][] = [];
  for (const die of dice) {
    const next = MOVES.map((move) => roll(die, move));
    for (const other of next.filter((other) => !names.includes(other.join("")))) {
      dice.push(other);
      names.push(other.join(""));
    }
    rolled.push(next.map((other) => names.indexOf(other.join(""))));
  }
  return { dice, rolled };
}
