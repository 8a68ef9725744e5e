import { CONTEST_LIMITS, LIMITS } from "../../../limits.ts";
import type { Random } from "../../../random.ts";
import { outOfReach } from "../../case-form.ts";
import { unlimited, type Meter } from "../../meter.ts";
import { isOnBoard, isSameCell, stepsBetween } from "../board.ts";
import { bottomOf, MOVES, roll, STEPS } from "../die.ts";
import { solveCube } from "../solve.ts";
import type { Cell, CubeQuery, SquareQuery } from "../types.ts";
import { cheapestConfinedRoute, cheapestDirectRoute } from "./mistakes.ts";

export const CUBE_FAMILIES = {
  uniform: "faces from 1 to --max-face alike, ends anywhere",
  skewed: "a few very cheap faces among dear ones",
  "zero-faces": "one to five faces cost nothing",
  walls: "both ends lie along a wall, where the die cannot turn freely",
  far: "skewed, between opposite corners, which fills a search's queue",
  detour: "no route with the fewest rolls is the cheapest",
  wide: "every cheapest route goes two cells outside the ends' rectangle (not in generate's mixed)",
} as const;

export type CubeFamily = keyof typeof CUBE_FAMILIES;

/** What `mixed` takes. `wide` is left out, as it takes far longer to draw. */
export const MIXED_CUBE_FAMILIES: readonly CubeFamily[] = [
  "uniform",
  "skewed",
  "zero-faces",
  "walls",
  "far",
  "detour",
];

/** On a board of 2×2, no route beats those with the fewest rolls. */
export function smallestBoard(family: CubeFamily): number {
  return family === "detour" || family === "wide" ? 3 : 2;
}

export const SIDE_RULE = `one number, the board's side, from 2 to ${LIMITS.boardSize}`;

export function parseSide(text: string): number | undefined {
  const side = Number(text);
  return /^\d+$/.test(text) && side >= 2 && side <= LIMITS.boardSize ? side : undefined;
}

export interface CubeSettings {
  /** At least 2, since a start is never its goal. */
  readonly size: number;
  readonly queries: number;
}

interface Family {
  readonly faces: (random: Random, most: number) => number[];
  readonly ends: (random: Random, size: number) => Cell[];
  /** What a query must be like to be kept. */
  readonly fits?: (query: SquareQuery, meter: Meter) => boolean;
}

const FACES = 6;
const NEAR = 3;
/** For the meter: drawing a query, and looking at one cell of its board for a rule that it breaks. */
const WORK = { query: 1_000, directCell: 400, confinedCell: 8_000 };

const FAMILIES: Record<CubeFamily | "ladder", Family> = {
  ladder: {
    faces: uniformFaces,
    ends: farApart,
    fits: (query, meter) => needsDetour(query, meter) && !startsGreedily(query, meter),
  },
  uniform: { faces: uniformFaces, ends: anywhere },
  skewed: { faces: skewedFaces, ends: anywhere },
  "zero-faces": { faces: zeroFaces, ends: anywhere },
  walls: {
    faces: (random, most) => random.pick([uniformFaces, skewedFaces])(random, most),
    ends: alongWalls,
  },
  far: { faces: skewedFaces, ends: oppositeCorners },
  detour: {
    faces: skewedFaces,
    ends: anywhere,
    fits: needsDetour,
  },
  wide: {
    faces: skewedFaces,
    ends: nearEachOther,
    fits(query, meter) {
      meter.spent += WORK.confinedCell * areaOf(query, 1);
      return solveCube(query, meter).answer < cheapestConfinedRoute(query, 1);
    },
  },
};

export function drawCube(
  random: Random,
  family: CubeFamily,
  { size, queries }: CubeSettings,
): SquareQuery[] {
  const first = drawQuery(random, family, { size });
  const rest = Array.from({ length: queries - 1 }, () => drawQuery(random, family, first));
  return [first, ...rest];
}

/**
 * With no `faces`, each try has a new die, since some dice fit on no query at all. Throws
 * `InputError` once the meter is past its limit.
 */
export function drawQuery(
  random: Random,
  name: keyof typeof FAMILIES,
  {
    size,
    faces: die,
    maxFace = CONTEST_LIMITS.face,
  }: Pick<SquareQuery, "size"> & { faces?: readonly number[]; maxFace?: number },
  meter = unlimited(),
): SquareQuery {
  const family = FAMILIES[name];
  while ((meter.spent += WORK.query) <= meter.limit) {
    const faces = die ?? family.faces(random, maxFace);
    const [from, to] = family.ends(random, size);
    const query: SquareQuery = { kind: "cube", size, faces, from, to };
    if (hasTwoEnds(query) && (family.fits?.(query, meter) ?? true)) return query;
  }
  throw outOfReach(
    `the search found no query of the family ${name} within its budget; ask for another size, or larger faces`,
  );
}

function needsDetour(query: SquareQuery, meter: Meter): boolean {
  meter.spent += WORK.directCell * areaOf(query, 0);
  return solveCube(query, meter).answer < cheapestDirectRoute(query);
}

/** Whether some cheapest route starts with the cheapest roll, as every greedy one does. */
function startsGreedily(query: SquareQuery, meter: Meter): boolean {
  const { faces, from } = query;
  const rolled = MOVES.map((move): SquareQuery => {
    const [dx, dy] = STEPS[move];
    return { ...query, faces: roll(faces, move), from: [from[0] + dx, from[1] + dy] };
  }).filter((next) => isOnBoard(query, next.from));
  const cheapest = Math.min(...rolled.map((next) => bottomOf(next.faces)));
  const rest = solveCube(query, meter).answer - bottomOf(faces);
  return rolled.some(
    (next) => bottomOf(next.faces) === cheapest && solveCube(next, meter).answer === rest,
  );
}

/** Of the rectangle between the two ends, with a margin of so many cells. */
function areaOf({ from, to }: SquareQuery, margin: number): number {
  return (
    (Math.abs(from[0] - to[0]) + 1 + 2 * margin) * (Math.abs(from[1] - to[1]) + 1 + 2 * margin)
  );
}

/** The contest rules out a query that starts at its goal. */
export function hasTwoEnds({ from, to }: CubeQuery): boolean {
  return !isSameCell(from, to);
}

export function uniformFaces(random: Random, most: number = CONTEST_LIMITS.face): number[] {
  return Array.from({ length: FACES }, () => random.int(1, most));
}

function skewedFaces(random: Random, most: number): number[] {
  const cheap = random.pick([2, 3, 4, 4]);
  const faces = Array.from({ length: FACES }, (_, face) =>
    face < cheap
      ? random.int(0, Math.ceil((most * random.pick([1, 5, 30])) / 1000))
      : random.int(Math.ceil(most / 2), most),
  );
  return random.shuffle(faces);
}

export function zeroFaces(random: Random, most: number): number[] {
  return random.shuffle(uniformFaces(random, most).fill(0, 0, random.int(1, FACES - 1)));
}

function anywhere(random: Random, size: number): Cell[] {
  const cell = (): Cell => [random.int(1, size), random.int(1, size)];
  return [cell(), cell()];
}

/** The ends are at least as many steps apart as two neighbouring corners. */
function farApart(random: Random, size: number): Cell[] {
  for (;;) {
    const [from, to] = anywhere(random, size);
    if (stepsBetween(from, to) >= size - 1) return [from, to];
  }
}

/** Away from the walls where there is room, so that what fits in one place fits in all. */
function nearEachOther(random: Random, size: number): Cell[] {
  const inset = size > 3 * NEAR ? NEAR : 0;
  const [low, high] = [1 + inset, size - inset];
  const near = (at: number): number =>
    random.int(Math.max(low, at - NEAR), Math.min(high, at + NEAR));
  const from: Cell = [random.int(low, high), random.int(low, high)];
  return [from, [near(from[0]), near(from[1])]];
}

/** Each end lies within a tenth of the board from its corner. */
function oppositeCorners(random: Random, size: number): Cell[] {
  const gap = (): number => random.int(0, Math.floor(size / 10));
  const [xs, ys] = [0, 1].map(() => random.shuffle([1 + gap(), size - gap()]));
  return [0, 1].map((end) => [xs[end], ys[end]]);
}

/** The ends share a wall half the time, and a third of them are corners. */
function alongWalls(random: Random, size: number): Cell[] {
  const drawWall = (): ((along: number) => Cell) => {
    const edge = random.pick([1, size]);
    return random.pick([(y) => [edge, y], (x): Cell => [x, edge]]);
  };
  const first = drawWall();
  const second = random.pick([first, drawWall()]);
  const along = (): number =>
    random.int(1, 3) === 1 ? random.pick([1, size]) : random.int(1, size);
  return [first(along()), second(along())];
}
