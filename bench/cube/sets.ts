/** Seeded cube queries: the benchmark's sets, and a mix of everything for the agreement run. */
import { CONTEST_LIMITS, LIMITS } from "../../shared/limits.ts";
import { isOpen, queryOn } from "../../shared/puzzles/cube/board.ts";
import { drawCube, hasTwoEnds, uniformFaces } from "../../shared/puzzles/cube/generate/families.ts";
import { drawBoard } from "../../shared/puzzles/cube/generate/obstacles.ts";
import type { Board, Cell, CubeQuery } from "../../shared/puzzles/cube/types.ts";
import type { Random } from "../../shared/random.ts";

type DrawFaces = (random: Random) => number[];

const SKEWED_FACES = [0, 0, 1, 2, 5, 30, 500, 999, 1000];

const six = (draw: () => number): number[] => Array.from({ length: 6 }, draw);

const skewedFaces: DrawFaces = (random) => six(() => random.pick(SKEWED_FACES));
const hugeFaces: DrawFaces = (random) => six(() => random.int(0, LIMITS.face));
const tinyFaces: DrawFaces = (random) => six(() => random.int(0, 3));
const spreadFaces: DrawFaces = (random) => six(() => Math.floor(LIMITS.face ** random.float()));
const nearlyEqualFaces: DrawFaces = (random) =>
  random.shuffle([LIMITS.face - 1, ...Array<number>(5).fill(LIMITS.face)]);
const extremeFaces: DrawFaces = (random) =>
  six(() => random.pick([0, 1, LIMITS.face - 1, LIMITS.face]));
const twoValuedFaces: DrawFaces = (random) => {
  const values = spreadFaces(random).slice(0, 2);
  return six(() => random.pick(values));
};

const EVERY_KIND_OF_DIE = [
  uniformFaces,
  skewedFaces,
  skewedFaces,
  hugeFaces,
  tinyFaces,
  spreadFaces,
  nearlyEqualFaces,
  extremeFaces,
  twoValuedFaces,
];

const LARGE_DICE = [
  uniformFaces,
  uniformFaces,
  skewedFaces,
  skewedFaces,
  hugeFaces,
  nearlyEqualFaces,
];

const BOARD_DENSITIES = [95, 90, 80, 75, 70, 65];
const CONTEST_DICE = 50;
const CONTEST_CASE = { size: CONTEST_LIMITS.boardSize, queries: CONTEST_LIMITS.queries };
const SKEWED_DICE = Array<DrawFaces>(CONTEST_DICE).fill(skewedFaces);

export const CUBE_SETS: Record<string, (random: Random) => CubeQuery[]> = {
  "cube-uniform": (random) =>
    Array.from({ length: CONTEST_DICE }, () => drawCube(random, "uniform", CONTEST_CASE)).flat(),
  "cube-skewed": (random) =>
    walledSet(random, CONTEST_CASE.size, SKEWED_DICE, CONTEST_CASE.queries),
  "cube-large": (random) => walledSet(random, LIMITS.boardSize, LARGE_DICE, 4),
  "cube-boards": (random) =>
    BOARD_DENSITIES.flatMap((density) => {
      const board = drawBoard(random, { width: 250, height: 250, density });
      const faces = uniformFaces(random, random.pick([9, CONTEST_LIMITS.face]));
      return Array.from({ length: CONTEST_LIMITS.queries }, () => anyQueryOn(random, board, faces));
    }),
};

/** Any die among blocked cells, often on a strip one or two cells wide. */
export function anyBoardQuery(random: Random, longest = anySize(random)): CubeQuery {
  const [width, height] = random.shuffle([
    longest,
    random.pick([1, 2, longest, random.int(1, longest)]),
  ]);
  const density = random.pick([50, 60, 70, 80, 90, 99.5, 100]);
  const board = drawBoard(random, { width, height, density });
  return board.join("").includes("1") ? anyQueryOn(random, board) : anyBoardQuery(random, longest);
}

export function anyQueryOn(random: Random, board: Board, faces = anyFaces(random)): CubeQuery {
  const openCell = (): Cell => {
    const cell: Cell = [random.int(1, board[0].length), random.int(1, board.length)];
    return isOpen({ board }, cell) ? cell : openCell();
  };
  return queryOn({ board }, faces, openCell(), openCell());
}

/** Any size and any die, with the ends often on walls and in corners. */
export function anyCubeQuery(random: Random, size = anySize(random)): CubeQuery {
  const cell = (): Cell => [anyCoordinate(random, size), anyCoordinate(random, size)];
  return { kind: "cube", size, faces: anyFaces(random), from: cell(), to: cell() };
}

export function anyFaces(random: Random): number[] {
  return random.pick(EVERY_KIND_OF_DIE)(random);
}

/** Half the time within three cells of a wall. */
export function anyCoordinate(random: Random, size: number): number {
  if (random.float() < 0.5) return random.int(1, size);
  const gap = Math.min(size - 1, random.pick([0, 0, 0, 1, 1, 2, 3]));
  return random.pick([1 + gap, size - gap]);
}

/** Large boards are rare, because the plain twin takes seconds on one. */
function anySize(random: Random): number {
  const share = random.float();
  if (share < 0.3) return random.int(1, 12);
  if (share < 0.85) return random.int(13, 40);
  if (share < 0.995) return random.int(41, 100);
  if (share < 0.9996) return random.int(101, 300);
  return random.int(301, LIMITS.boardSize);
}

/** Every second die has most of its coordinates on a wall or next to one. */
function walledSet(random: Random, size: number, dice: DrawFaces[], count: number): CubeQuery[] {
  const anywhere = (): number => random.int(1, size);
  const byWalls = (): number => random.pick([1, 2, size - 1, size, anywhere()]);
  return dice.flatMap((drawFaces, index) => {
    const faces = drawFaces(random);
    const cell = (): Cell => (index % 2 === 0 ? [anywhere(), anywhere()] : [byWalls(), byWalls()]);
    const draw = (): CubeQuery => {
      const query: CubeQuery = { kind: "cube", size, faces, from: cell(), to: cell() };
      return hasTwoEnds(query) ? query : draw();
    };
    return Array.from({ length: count }, draw);
  });
}
