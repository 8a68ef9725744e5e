// Filters and sorts a job's index. Sorting five million answers would take seconds, so only those at
// the two ends of the page are selected, and then the page alone is gathered and sorted.
import quickselect from "quickselect";
import type { PuzzleFilters } from "../../shared/api/filters.ts";
import type { InputFile } from "../../shared/io/types.ts";
import type { AnswerIndex } from "../../shared/jobs/frames.ts";
import { runningTotals, stretchAt, sum } from "../../shared/sums.ts";
import { KIND_NAMES } from "../../shared/puzzles/any-kind.ts";
import { holds } from "./holds.ts";

/** `limit` matches, from the later of `offset` and the puzzle at `position` (which counts from 1). */
export interface Range {
  readonly offset: number;
  readonly limit: number;
  readonly position?: number;
}

/** A match has every bit of `flagMask` among its flags. */
type Search = PuzzleFilters & { readonly flagMask?: number };

export interface Found {
  /** The page's puzzles, by their places in the job, from 0. */
  readonly places: readonly number[];
  /** How many matches come before them. */
  readonly start: number;
  readonly total: number;
}

/** In input order: each one's place, and the key that it sorts by. */
interface Matches {
  readonly places: Uint32Array;
  readonly keys: Float64Array;
}

/** Ties keep input order. */
export function findPuzzles(
  indexes: readonly AnswerIndex[],
  files: readonly InputFile[],
  search: Search,
  { offset, limit, position }: Range,
): Found {
  const matches = matchesOf(indexes, files, search);
  const { places, keys } = matches;
  const before = position === undefined ? 0 : countBefore(matches, indexes, search, position - 1);
  const [start, total] = [Math.max(offset, before), places.length];
  const end = Math.min(start + limit, total);
  if (!search.sort || start >= total) {
    return { places: [...places.subarray(start, end)], start, total };
  }

  // The library asks for an array, and takes a typed one as well.
  const ranked = keys.slice() as unknown as number[];
  quickselect(ranked, start);
  const lowest = ranked[start];
  quickselect(ranked, end - 1, start);
  const highest = ranked[end - 1];

  // Of the ties at either end, only some are on the page.
  let [tiesBefore, highestTies] = [0, 0];
  for (let rank = 0; rank < start; rank++) if (ranked[rank] === lowest) tiesBefore++;
  for (let rank = start; rank < end; rank++) if (ranked[rank] === highest) highestTies++;
  const page = [];
  for (let at = 0; page.length < end - start; at++) {
    const key = keys[at];
    if (key < lowest || key > highest || (key === lowest && tiesBefore-- > 0)) continue;
    if (key < highest || highestTies-- > 0) page.push(at);
  }
  return { places: page.sort((a, b) => keys[a] - keys[b]).map((at) => places[at]), start, total };
}

/** How many matches come before the puzzle at `place`, which need not be one of them. */
function countBefore(
  { places, keys }: Matches,
  indexes: readonly AnswerIndex[],
  { sort }: Search,
  place: number,
): number {
  const ends = runningTotals(indexes.map(({ answers }) => answers.length));
  if (place >= ends.at(-1)!) return places.length;
  const index = stretchAt(ends, place);
  const key = signOf(sort) * indexes[index].answers.at(place - ends[index])!;
  let count = 0;
  for (let at = 0; at < places.length; at++) {
    if (sort && keys[at] !== key ? keys[at] < key : places[at] < place) count++;
  }
  return count;
}

function signOf(sort: Search["sort"]): number {
  return sort === "-answer" ? -1 : 1;
}

/** 1 for each puzzle whose file is wanted. */
function inWantedFiles(files: readonly InputFile[], { file, filePart = "" }: Search): Uint8Array {
  // A whole name means that file alone, or 1.in could not be asked for without 11.in.
  if (files.some(({ name }) => name === filePart)) file ??= filePart;
  const wanted = new Uint8Array(sum(files, ({ puzzles }) => puzzles));
  let end = 0;
  for (const { name, puzzles } of files) {
    wanted.fill(Number(name === (file ?? name) && holds(name, filePart)), end, (end += puzzles));
  }
  return wanted;
}

function matchesOf(
  indexes: readonly AnswerIndex[],
  files: readonly InputFile[],
  search: Search,
): Matches {
  const { min = -1, max = Infinity, kind, flagMask = 0, sort } = search;
  const isInFile = inWantedFiles(files, search);
  const count = isInFile.length;
  const [places, keys] = [new Uint32Array(count), new Float64Array(sort ? count : 0)];
  const [tag, sign] = [kind && KIND_NAMES.indexOf(kind), signOf(sort)];
  let [found, place] = [0, 0];
  for (const { answers, kinds, flags } of indexes) {
    for (let at = 0; at < answers.length; at++, place++) {
      const answer = answers[at];
      if (answer < min || answer > max || !isInFile[place] || (kind && kinds[at] !== tag)) continue;
      if (flagMask && (flags![at] & flagMask) !== flagMask) continue;
      if (sort) keys[found] = sign * answer;
      places[found++] = place;
    }
  }
  return { places: places.subarray(0, found), keys: keys.subarray(0, found) };
}
