import { CONTEST_LIMITS, LIMITS } from "../../shared/limits.ts";
import { uniformFaces } from "../../shared/puzzles/cube/generate/families.ts";
import { drawBoard } from "../../shared/puzzles/cube/generate/obstacles.ts";
import { cubeText } from "../../shared/puzzles/cube/text/write.ts";
import type { Cell, CubeQuery } from "../../shared/puzzles/cube/types.ts";
import type { Puzzle } from "../../shared/puzzles/any-kind.ts";
import { drawMaze } from "../../shared/puzzles/maze/generate/families.ts";
import { mazeText } from "../../shared/puzzles/maze/text/write.ts";
import type { Maze } from "../../shared/puzzles/maze/types.ts";
import { createRandom } from "../../shared/random.ts";
import { anyQueryOn } from "../cube/sets.ts";
import { MAZE_SETS } from "../maze/sets.ts";
import type { Content, Disk } from "./disk.ts";

/** Distinct puzzles, which an input repeats until it is long enough. */
export interface Pool {
  readonly puzzles: readonly Puzzle[];
  /** The puzzles as contest text, in cases of equal size. */
  readonly cases: readonly string[];
  /** A look-up takes a microsecond or two and is charged too, so the quickest are really solved. */
  readonly isReplayed: boolean;
  readonly operation?: string;
}

const RANDOM_DICE = 1_000;

export const RANDOM_MAZES = mazePool(MAZE_SETS["maze-random"](createRandom(1)), false);

/** Without the spaces, five million fit the limit on an input's size. */
export const COMPACT_MAZES: Pool = {
  ...RANDOM_MAZES,
  cases: RANDOM_MAZES.cases.map((text) => text.replaceAll(" ", "")),
};

/** The record of bench/maze/slowest.ts. */
export const SLOWEST_MAZE = mazePool(
  [{ kind: "maze", plates: [30461591, 22242773, 22244693, 22498709, 22441301] }],
  true,
);

/** That of `cubeq generate maze --size 8x8x8 --density 45 --seed 3`, about as dear as any to count. */
const DENSE = drawMaze(createRandom(3), "random", { size: { side: 8, plates: 8 }, density: 45 });
export const DENSE_CENSUS = { ...mazePool([DENSE], true), operation: "census" };

export const RANDOM_QUERIES = cubePool(drawCubeCases(LIMITS.boardSize, CONTEST_LIMITS.face));

/** Hardly two of these have the same answer, so neighbours in a sorted page lie far apart. */
export const VARIED_QUERIES = cubePool(drawCubeCases(30, LIMITS.face));

/** The guided search spends its whole budget, and the full search then covers most of the board. */
export const SLOWEST_QUERY = cubePool([
  [
    {
      kind: "cube",
      size: 1000,
      faces: [2, 0, 1000, 1000, 1000, 999],
      from: [999, 1],
      to: [1, 1000],
    },
  ],
]);

/** One case of `count` queries, of which 200 differ, anywhere on the largest board. */
export function boardPool(count: number): Pool {
  const [random, side] = [createRandom(1), LIMITS.boardSize];
  const board = drawBoard(random, { width: side, height: side, density: 75 });
  const faces = uniformFaces(random);
  const distinct = Array.from({ length: 200 }, () => anyQueryOn(random, board, faces));
  return cubePool([Array.from({ length: count }, (_, at) => distinct[at % distinct.length])]);
}

/** A file of `count` puzzles. */
export function writeInput(disk: Disk, { puzzles, cases }: Pool, count: number): Content {
  const length = (count * cases.length) / puzzles.length;
  const write = (length: number): Content => {
    const text = Array.from({ length }, (_, at) => cases[at % cases.length]).join("");
    return disk.write(Buffer.from(text));
  };
  // The text of some thousands of cases is stored once, and named as often as it repeats.
  const period = cases.length * Math.ceil(5_000 / cases.length);
  const repeats = Array<Content>(Math.floor(length / period));
  if (repeats.length > 0) repeats.fill(write(period));
  return [...repeats.flat(), ...write(length % period)];
}

function mazePool(puzzles: Maze[], isReplayed: boolean): Pool {
  return { puzzles, cases: puzzles.map(mazeText), isReplayed };
}

function cubePool(cases: CubeQuery[][]): Pool {
  return { puzzles: cases.flat(), cases: cases.map(cubeText), isReplayed: true };
}

/** Ten queries a die, anywhere on the board. */
function drawCubeCases(size: number, mostFace: number): CubeQuery[][] {
  const random = createRandom(1);
  const cell = (): Cell => [random.int(1, size), random.int(1, size)];
  return Array.from({ length: RANDOM_DICE }, () => {
    const faces = Array.from({ length: 6 }, () => random.int(0, mostFace));
    const query = (): CubeQuery => ({ kind: "cube", size, faces, from: cell(), to: cell() });
    return Array.from({ length: CONTEST_LIMITS.queries }, query);
  });
}
