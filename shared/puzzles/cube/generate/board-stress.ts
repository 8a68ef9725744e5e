// What `stress` tries among blocked cells, and how it simplifies a board.
import { CONTEST_LIMITS } from "../../../limits.ts";
import type { Random } from "../../../random.ts";
import { extentOf, isOpen, queryOn } from "../board.ts";
import type { Board, Cell, CubeQuery } from "../types.ts";
import { uniformFaces, zeroFaces } from "./families.ts";
import { drawBoard } from "./obstacles.ts";

type Queries = readonly CubeQuery[];

/** The longest side, by turns. Small boards come first, since they are quick to run and to shrink. */
const SIDES = [6, 12, 4, 30, 12, CONTEST_LIMITS.boardSize];
const DENSITIES = [60, 70, 80, 90, 100];
/** Blocked cells are opened in blocks, at most so many to a side. */
const MOST_BLOCKS = 16;

/** Any ends on any board, strips and open rectangles included, so that some have no route. */
export function drawBoardCase(random: Random, lap: number, extent?: readonly number[]): Queries {
  const most = SIDES[lap % SIDES.length];
  for (;;) {
    const [width, height] = extent ?? random.shuffle([random.int(1, most), random.int(2, most)]);
    const board = drawBoard(random, { width, height, density: random.pick(DENSITIES) });
    const cells = board.flatMap((row, at) =>
      [...row.matchAll(/1/g)].map(({ index }): Cell => [index + 1, height - at]),
    );
    if (cells.length < 2) continue;
    const faces = random.pick([uniformFaces, uniformFaces, zeroFaces])(random, CONTEST_LIMITS.face);
    return Array.from({ length: CONTEST_LIMITS.queries }, () => {
      const from = random.int(0, cells.length - 1);
      const to = (from + random.int(1, cells.length - 1)) % cells.length;
      return queryOn({ board }, faces, cells[from], cells[to]);
    });
  }
}

/** Cuts `amounts(room)` rows or columns off each edge, where `room` is how many hold no end. */
export function croppedBoards(queries: Queries, amounts: (room: number) => number[]): Queries[] {
  const [width, height] = extentOf(queries[0]);
  const ends = queries.flatMap(({ from, to }) => [from, to]);
  const [xs, ys] = [0, 1].map((axis) => ends.map((cell) => cell[axis]));
  const rooms = [
    Math.min(...xs) - 1,
    width - Math.max(...xs),
    Math.min(...ys) - 1,
    height - Math.max(...ys),
  ];
  return rooms.flatMap((room, edge) =>
    amounts(room).map((amount) => {
      const [left, right, bottom, top] = [0, 0, 0, 0].with(edge, amount);
      const board = queries[0]
        .board!.slice(top, height - bottom)
        .map((row) => row.slice(left, width - right));
      const move = ([x, y]: Cell): Cell => [x - left, y - bottom];
      return queries.map(({ faces, from, to }) => queryOn({ board }, faces, move(from), move(to)));
    }),
  );
}

/** Opens the whole board, then each quarter of it, and so on. */
export function openedBoards(queries: Queries): Queries[] {
  const [width, height] = extentOf(queries[0]);
  const old = queries[0].board!;
  const boards: Board[] = [];
  for (let blocks = 1; blocks <= MOST_BLOCKS; blocks *= 2) {
    const side = Math.ceil(Math.max(width, height) / blocks);
    for (let top = 0; top < height; top += side) {
      for (let left = 0; left < width; left += side) {
        const opened = (row: string): string =>
          row.slice(0, left).padEnd(Math.min(left + side, width), "1") + row.slice(left + side);
        boards.push(old.map((row, at) => (at >= top && at < top + side ? opened(row) : row)));
      }
    }
  }
  return boards.map((board) =>
    queries.map(({ faces, from, to }) => queryOn({ board }, faces, from, to)),
  );
}

export function hasOpenEnds(query: CubeQuery): boolean {
  return isOpen(query, query.from) && isOpen(query, query.to);
}
