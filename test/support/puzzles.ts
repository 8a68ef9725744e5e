import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { mazeText } from "../../shared/puzzles/maze/text/write.ts";
import { readText } from "../../shared/puzzles/read-text.ts";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");

export const MAZES = example("mazes.in");
export const MAZE_ANSWERS = "24\n12\n14\n-1\n";
export const [WINDING_MAZE, OPEN_MAZE] = readText(MAZES).map(mazeText);

export const CUBES = example("cube.in");
export const CUBE_ANSWERS = "161\n27\n94\n";

export const BOARD = example("cube-board.in");
export const BOARD_ANSWERS = "12\n15\n-1\n";

/** Its first query is fine, and its second is off the board. */
export const BAD_CUBES = "5 2\n1 2 3 4 5 6\n1 1 2 2\n1 1 6 1\n";

/** Every face is `face`, so a query costs `face` for each cell of a shortest route. */
export function flatCube(size, face, ...queries) {
  const lines = [[size, queries.length], Array(6).fill(face), ...queries];
  return lines.map((line) => `${line.join(" ")}\n`).join("");
}

export function zipOf(files) {
  const members = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return zipSync(Object.fromEntries(members), { level: 0 });
}

/** The census of this maze is about 10 seconds of work. */
export const COSTLY_CENSUS = `8x8x8\n${"11111111\n".repeat(64)}`;
