// The family `obstacles`: boards whose blocked cells change the answer.
import { LIMITS } from "../../../limits.ts";
import type { Random } from "../../../random.ts";
import { outOfReach } from "../../case-form.ts";
import type { Meter } from "../../meter.ts";
import { extentOf, openBoard, perBoard, queryOn } from "../board.ts";
import { solveCube } from "../solve.ts";
import { BLOCKED, surveyOf } from "../survey.ts";
import type { Board, Cell, CubeQuery } from "../types.ts";
import { hasTwoEnds, uniformFaces } from "./families.ts";

export const OBSTACLES = "obstacles";
/** On a board of 2×2, both ways round cost the same. */
export const LEAST_CELLS = 6;
export const EXTENT = /^(\d+)[x×*](\d+)$/i;
/** In percent of open cells. Below about 59, a large board falls apart into small regions. */
export const DENSITY = { usual: 70, least: 10 };
/** For the meter: drawing and surveying a board and each cell of it, and one try at a query. */
export const DRAWING_WORK = { board: 10_000, cell: 100, query: 10_000 };
/** Where the board has several regions, so many queries have one with no route among them. */
const NO_ROUTE_ONE_IN = 10;
/** A board and a die get so many tries at a first query, since some have none that fits. */
const TRIES = 8;

export interface BoardSettings {
  readonly width: number;
  readonly height: number;
  readonly density: number;
  readonly maxFace?: number;
}

/** The width and the height in `30x20`, if each is from `least` to the limit. */
export function parseExtent(text: string, least: number): [number, number] | undefined {
  const [, width, height] = (EXTENT.exec(text) ?? []).map(Number);
  const fits = [width, height].every((side) => side >= least && side <= LIMITS.boardSize);
  return fits ? [width, height] : undefined;
}

/** Each cell is open by chance. */
export function drawBoard(random: Random, { width, height, density }: BoardSettings): Board {
  const drawCell = (): string => (100 * random.float() < density ? "1" : "0");
  return Array.from({ length: height }, () => Array.from({ length: width }, drawCell).join(""));
}

/** A board, a die and their first query. Throws `InputError` once the meter is past its limit. */
export function drawObstacles(random: Random, settings: BoardSettings, meter: Meter): CubeQuery {
  const work = DRAWING_WORK.board + DRAWING_WORK.cell * settings.width * settings.height;
  while ((meter.spent += work) <= meter.limit) {
    const board = drawBoard(random, settings);
    const faces = uniformFaces(random, settings.maxFace);
    for (let tries = 0; tries < TRIES; tries++) {
      const query = tryQuery(random, board, faces, settings.density, meter);
      if (query) return orNoRoute(random, query);
    }
  }
  throw noneFound();
}

/** A further query for the board and the die of `first`. */
export function drawNextQuery(
  random: Random,
  { board, faces }: CubeQuery,
  density: number,
  meter: Meter,
): CubeQuery {
  while (meter.spent <= meter.limit) {
    const query = tryQuery(random, board!, faces, density, meter);
    if (query) return orNoRoute(random, query);
  }
  throw noneFound();
}

/** Two cells of the largest region, if the answer would be less with no cell blocked. */
function tryQuery(
  random: Random,
  board: Board,
  faces: readonly number[],
  density: number,
  meter: Meter,
): CubeQuery | undefined {
  meter.spent += DRAWING_WORK.query;
  const { inside } = cellsOf(board);
  if (inside.length < 2) return undefined;
  const query = queryOn(
    { board },
    faces,
    pickCell(random, board, inside),
    pickCell(random, board, inside),
  );
  if (!hasTwoEnds(query)) return undefined;
  if (density === 100) return query;
  const cleared = queryOn({ board: clearedOf(board) }, faces, query.from, query.to);
  return solveCube(cleared, meter).answer < solveCube(query, meter).answer ? query : undefined;
}

function orNoRoute(random: Random, query: CubeQuery): CubeQuery {
  const { outside } = cellsOf(query.board!);
  if (outside.length === 0 || random.int(1, NO_ROUTE_ONE_IN) > 1) return query;
  return { ...query, [random.pick(["from", "to"])]: pickCell(random, query.board!, outside) };
}

function pickCell(random: Random, board: Board, cells: readonly number[]): Cell {
  const [cell, { stride }] = [random.pick(cells), surveyOf(board)];
  return [cell % stride, Math.floor(cell / stride)];
}

/** The open cells, as the survey numbers them: those of the largest region, and the others. */
const cellsOf = perBoard((board) => {
  const { regions, areas } = surveyOf(board);
  const largest = areas.indexOf(areas.reduce((one, other) => Math.max(one, other)));
  const [inside, outside]: number[][] = [[], []];
  regions.forEach((region, cell) => {
    if (region !== BLOCKED) (region === largest ? inside : outside).push(cell);
  });
  return { inside, outside };
});

const clearedOf = perBoard((board) => openBoard(...extentOf({ board })));

function noneFound(): Error {
  return outOfReach(
    `the search found no query of the family ${OBSTACLES} within its budget; ask for another size or density`,
  );
}
