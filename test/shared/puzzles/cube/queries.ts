import { expect } from "vitest";
import { solveCubePlainly } from "../../../../bench/cube/plain.ts";
import { replayCube } from "../../../../shared/puzzles/cube/replay.ts";

export function cube(size, faces, from, to) {
  return { kind: "cube", size, faces, from, to };
}

export function everyQuery(size, faces) {
  const cells = Array.from({ length: size * size }, (_, at) => [
    (at % size) + 1,
    Math.floor(at / size) + 1,
  ]);
  return cells.flatMap((from) => cells.map((to) => cube(size, faces, from, to)));
}

/** The answer is the plain twin's, and the route costs exactly that. */
export function expectCheapest(query, { answer, moves }) {
  const least = solveCubePlainly(query);
  const cost = moves === undefined ? -1 : replayCube(query, moves);
  expect([answer, cost], JSON.stringify(query)).toEqual([least, least]);
}

export function onBoard(board, faces, from, to) {
  return { kind: "cube", board, faces, from, to };
}

/** One corridor that winds through the whole board, from the top left. */
export function serpentine(width, height) {
  const gap = (at) => (at % 4 === 1 ? "1".padStart(width, "0") : "1".padEnd(width, "0"));
  return Array.from({ length: height }, (_, at) => (at % 2 === 0 ? "1".repeat(width) : gap(at)));
}
