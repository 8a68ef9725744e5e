import { extentOf, openBoard } from "../../shared/puzzles/cube/board.ts";
import type { Board, Cell, Ground } from "../../shared/puzzles/cube/types.ts";
import { type Extent, hasBlocked } from "./region.ts";

export function openGround(extent: Extent): Ground {
  return resized([], extent);
}

/** Every cell keeps its x and y. New cells are open. */
export function resized(board: Board, extent: Extent): Ground {
  return groundOf(rowsAt(board, extent));
}

export function withCells(
  ground: Ground,
  cells: readonly Cell[],
  state: "open" | "blocked",
): Ground {
  const rows = rowsAt(ground.board ?? [], extentOf(ground));
  for (const [x, y] of cells) {
    const row = rows[rows.length - y];
    rows[rows.length - y] = row.slice(0, x - 1) + (state === "open" ? "1" : "0") + row.slice(x);
  }
  return groundOf(rows);
}

function rowsAt(board: Board, [width, height]: Extent): string[] {
  const added = openBoard(width, Math.max(height - board.length, 0));
  return [...added, ...board.slice(-height).map((row) => row.slice(0, width).padEnd(width, "1"))];
}

/** An open square gets the contest's form. */
function groundOf(board: Board): Ground {
  const isSquare = board.length === board[0].length;
  return isSquare && !hasBlocked({ board }) ? { size: board.length } : { board };
}
