import { asSized, mazeOfRows, type MazeSize, platesOf } from "../../shared/puzzles/maze/size.ts";
import type { Maze } from "../../shared/puzzles/maze/types.ts";
import { upTo } from "../ui/numbers.ts";

/** The plate, the rows and the columns count from 0. */
export function withCells(
  maze: Maze,
  plate: number,
  cells: readonly (readonly [row: number, column: number])[],
  state: "open" | "blocked",
): Maze {
  const { side, rows } = asSized(maze);
  const next = [...rows];
  for (const [row, column] of cells) {
    if (state === "open") next[side * plate + row] |= 1 << column;
    else next[side * plate + row] &= ~(1 << column);
  }
  return mazeOfRows(side, next);
}

export function withAllCells(maze: Maze, state: "open" | "blocked"): Maze {
  const { side, rows } = asSized(maze);
  const cells = state === "open" ? openRow(side) : 0;
  return mazeOfRows(side, Array<number>(rows.length).fill(cells));
}

/** Keeps the first plates, and each one's top left. New cells are open. */
export function resized(maze: Maze, { side, plates }: MazeSize): Maze {
  const old = platesOf(maze);
  const added = ~openRow(old[0].length);
  const rows = upTo(plates).flatMap((plate) =>
    upTo(side).map((row) => ((old[plate]?.[row] ?? openRow(side)) | added) & openRow(side)),
  );
  return mazeOfRows(side, rows);
}

function openRow(side: number): number {
  return (1 << side) - 1;
}
