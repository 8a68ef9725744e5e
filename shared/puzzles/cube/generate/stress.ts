import { CONTEST_LIMITS } from "../../../limits.ts";
import type { StressPlan } from "../../case-form.ts";
import { extentOf, queryOn } from "../board.ts";
import { URAL_SIZE } from "../text/write.ts";
import type { Cell, CubeQuery } from "../types.ts";
import { croppedBoards, drawBoardCase, hasOpenEnds, openedBoards } from "./board-stress.ts";
import {
  drawCube,
  drawQuery,
  hasTwoEnds,
  parseSide,
  SIDE_RULE,
  smallestBoard,
  type CubeFamily,
} from "./families.ts";
import { OBSTACLES, parseExtent } from "./obstacles.ts";

type Queries = readonly CubeQuery[];
type Step = (queries: Queries) => Queries[];

const { boardSize: FULL_SIZE, queries: ALL_QUERIES } = CONTEST_LIMITS;
/** A fault that needs a large board depends on the die, so more dice beat more queries. */
const FEW_QUERIES = 3;
const SMALLEST_BOARD = 2;
const ROUND_FACES = [0, 1, 2, 5, 10, 100];

const CUBE_ROUND: [CubeFamily, minSize: number, maxSize: number, queries: number][] = [
  ["detour", 5, 12, ALL_QUERIES],
  ["uniform", 2, 10, ALL_QUERIES],
  ["skewed", FULL_SIZE, FULL_SIZE, FEW_QUERIES],
  ["zero-faces", 2, 20, ALL_QUERIES],
  ["far", FULL_SIZE, FULL_SIZE, FEW_QUERIES],
  ["wide", 3, 20, FEW_QUERIES],
  ["walls", 2, 30, ALL_QUERIES],
  ["skewed", FULL_SIZE, FULL_SIZE, FEW_QUERIES],
  ["walls", FULL_SIZE, FULL_SIZE, FEW_QUERIES],
  ["zero-faces", 21, FULL_SIZE, FEW_QUERIES],
  ["uniform", FULL_SIZE, FULL_SIZE, ALL_QUERIES],
];
const URAL_ROUND: CubeFamily[] = [
  "detour",
  "uniform",
  "zero-faces",
  "walls",
  "wide",
  "skewed",
  "far",
];
const BOARD_STEPS: Step[] = [(queries) => croppedBoards(queries, halvings), openedBoards];
const DIE_STEPS = [rankedFaces, allowed(nearerEnds), ...[0, 1, 2, 3, 4, 5].map(smallerFace)];

export const URAL_STRESS: StressPlan<CubeQuery> = {
  sizes: `always ${URAL_SIZE}`,
  round: (size = `${URAL_SIZE}`) =>
    (parseSide(size) === URAL_SIZE ? URAL_ROUND : []).map((family) => ({
      family,
      draw: (random) => [drawQuery(random, family, { size: URAL_SIZE })],
    })),
  steps: () => DIE_STEPS,
};

export const CUBE_STRESS: StressPlan<CubeQuery> = {
  sizes: `${SIDE_RULE}; or for ${OBSTACLES}, a size such as 30x20`,
  round(text, asked) {
    const size = text === undefined ? undefined : parseSide(text);
    const extent = size ? [size, size] : parseExtent(text ?? "", 1);
    if (text !== undefined && (!extent || extent[0] * extent[1] < 2)) return [];
    // A contest program cannot read a board, so it gets one only when that is asked for.
    if (asked === OBSTACLES || (extent && !size)) {
      return [{ family: OBSTACLES, draw: (random, lap) => drawBoardCase(random, lap, extent) }];
    }
    const fitting = CUBE_ROUND.filter(([family]) => !size || size >= smallestBoard(family));
    return fitting.map(([family, min, max, queries]) => ({
      family,
      draw: (random) => drawCube(random, family, { size: size ?? random.int(min, max), queries }),
    }));
  },
  steps: ([{ board }]) => [
    fewerQueries,
    ...(board ? BOARD_STEPS : [allowed(smallerBoards)]),
    ...DIE_STEPS,
  ],
};

/** Leaves out the cases where an end has moved onto the other, or onto a blocked cell. */
function allowed(step: Step): Step {
  return (queries) =>
    step(queries).filter((simpler) =>
      simpler.every((query) => hasTwoEnds(query) && hasOpenEnds(query)),
    );
}

/** Each query alone; then all but one, for a fault that takes two, such as state left uncleared. */
function fewerQueries(queries: Queries): Queries[] {
  if (queries.length === 1) return [];
  return [...queries.map((query) => [query]), ...queries.map((_, at) => queries.toSpliced(at, 1))];
}

function smallerBoards(queries: Queries): Queries[] {
  const [old] = extentOf(queries[0]);
  return halvings(old - SMALLEST_BOARD).flatMap((cut) => {
    const size = old - cut;
    const scaled = (at: number): number => 1 + Math.round(((at - 1) * (size - 1)) / (old - 1));
    const cutAbove = (at: number): number => Math.min(at, size);
    const cutBelow = (at: number): number => Math.max(at - cut, 1);
    const ways = [
      [scaled, scaled],
      [cutAbove, cutAbove],
      [cutBelow, cutBelow],
      [cutAbove, cutBelow],
      [cutBelow, cutAbove],
    ];
    return ways.map(([moveX, moveY]) => {
      const move = ([x, y]: Cell): Cell => [moveX(x), moveY(y)];
      return queries.map(({ faces, from, to }) => queryOn({ size }, faces, move(from), move(to)));
    });
  });
}

function nearerEnds(queries: Queries): Queries[] {
  return queries.flatMap((query, at) => {
    const { from, to } = query;
    const goals = towards(to, from).map((to) => ({ ...query, to }));
    const starts = towards(from, to).map((from) => ({ ...query, from }));
    return [...goals, ...starts].map((nearer) => queries.with(at, nearer));
  });
}

function towards([x, y]: Cell, target: Cell): Cell[] {
  const steps = (gap: number): number[] => halvings(Math.abs(gap)).map((by) => by * Math.sign(gap));
  return [
    ...steps(target[0] - x).map((by): Cell => [x + by, y]),
    ...steps(target[1] - y).map((by): Cell => [x, y + by]),
  ];
}

/** Small numbers in the same order often go wrong in the same way. */
function rankedFaces(queries: Queries): Queries[] {
  const [{ faces }] = queries;
  const values = [...new Set([0, ...faces])].sort((a, b) => a - b);
  const ranks = faces.map((face) => values.indexOf(face));
  return [queries.map((query) => ({ ...query, faces: ranks }))];
}

function smallerFace(index: number): Step {
  return (queries) => {
    const [{ faces }] = queries;
    const values = [...ROUND_FACES, faces[index] >> 1].filter((value) => value < faces[index]);
    return values.map((value) =>
      queries.map((query) => ({ ...query, faces: faces.with(index, value) })),
    );
  };
}

/** The amount, its half, and so on: 11, 5, 2, 1. */
function halvings(amount: number): number[] {
  return amount < 1 ? [] : [amount, ...halvings(amount >> 1)];
}
