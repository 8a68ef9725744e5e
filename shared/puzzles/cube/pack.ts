// A query in a chunk: its size, its ends and its faces. One on a board has 0 for the size, and two
// more words for planning. The board itself is among the chunk's commons.
import type { Estimate } from "../kind.ts";
import { queryOn } from "./board.ts";
import { VISIT_WORK } from "./search/full-search.ts";
import { surveyOf } from "./survey.ts";
import type { Cell, CubeQuery } from "./types.ts";

const WORDS = { square: 11, board: 13 };
/** No route in a region of this many cells is long enough to matter to a plan. */
const SMALL_AREA = 500;
/** For the meter: any query, and each step between its ends on an open square. */
const WORK = { query: 80_000, step: 700 };
/** A search to a goal d steps away reaches about this many times d² cells, and visits each so often. */
const SPREAD = { cells: 0.28, visits: 1.6 };

export function packQuery({ size = 0, board, from, to, faces: f }: CubeQuery): number[] {
  // Spreading the faces is several times slower.
  const words = [size, from[0], from[1], to[0], to[1], f[0], f[1], f[2], f[3], f[4], f[5]];
  if (board) {
    const survey = surveyOf(board);
    const area = survey.sharedArea(from, to);
    words.push(area, area > SMALL_AREA ? survey.fewestSteps(from, to) : 0);
  }
  return words;
}

export function unpackQuery(
  words: Uint32Array,
  at: number,
  common?: Partial<CubeQuery>,
): CubeQuery {
  const next = (): number => words[at++];
  const size = next();
  const from: Cell = [next(), next()];
  const to: Cell = [next(), next()];
  const faces = [next(), next(), next(), next(), next(), next()];
  return queryOn(common?.board ? { board: common.board } : { size }, faces, from, to);
}

export function queryWordsAt(words: Uint32Array, at: number): number {
  return words[at] > 0 ? WORDS.square : WORDS.board;
}

export function estimateQuery(words: Uint32Array, at: number): Estimate {
  const apart = Math.abs(words[at + 1] - words[at + 3]) + Math.abs(words[at + 2] - words[at + 4]);
  if (words[at] > 0) {
    return { work: WORK.query + WORK.step * apart, mostShards: 1, fewestMoves: apart };
  }
  const area = words[at + WORDS.square];
  const fewestMoves = area > 0 ? Math.max(apart, words[at + WORDS.square + 1]) : 0;
  const cells = Math.min(area, SPREAD.cells * fewestMoves ** 2);
  return { work: WORK.query + cells * SPREAD.visits * VISIT_WORK, mostShards: 1, fewestMoves };
}
