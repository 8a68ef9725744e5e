import { isFiltered, type PuzzleFilters, type PuzzleQuery } from "../../shared/api/filters.ts";
import { ApiError } from "../../shared/api/problem.ts";
import { commonsOnce } from "../../shared/api/same-as.ts";
import type { PuzzleItem, PuzzlePage } from "../../shared/api/schemas.ts";
import { commonAt } from "../../shared/io/chunk.ts";
import { JsonBudget } from "../../shared/jobs/job-limits.ts";
import type { ObjectStore, Services } from "../../shared/jobs/ports.ts";
import { KIB } from "../../shared/limits.ts";
import { operationOf } from "../../shared/operations/registry.ts";
import { puzzleToJson } from "../../shared/puzzles/any-kind.ts";
import { runningTotals, stretchAt, sum } from "../../shared/sums.ts";
import { withFlags } from "./earlier-flags.ts";
import { findPuzzles, type Found, type Range } from "./find-puzzles.ts";
import { openChunks, type OpenChunk, type Pages, type StoredChunk } from "./pages.ts";

/** The two requests for a chunk count as this many bytes read, for the time that they wait. */
const REQUEST_BYTES = 256 * KIB;
/** More than the page's own fields take. */
const ENVELOPE_BYTES = 100;
/** The part of a response that the files' names may take. */
const FILES_SHARE = 1 / 4;

export async function listPuzzles(
  services: Services,
  pages: Pages,
  { offset, limit, position, withFiles, ...filters }: PuzzleQuery & Range,
): Promise<PuzzlePage> {
  const { store, limits } = services;
  const [isSearch, range] = [isFiltered(filters), { offset, limit, position }];
  const { places, start, total } = isSearch
    ? await search(store, pages, filters, range)
    : consecutive(pages, range);
  const budget = new JsonBudget(limits.responseBytes - ENVELOPE_BYTES);
  const files = withFiles ? fileNames(pages, limits.responseBytes * FILES_SHARE) : undefined;
  if (files) budget.admits(files);
  const items: PuzzleItem[] = [];
  // Matches can lie one to a chunk, and reading a thousand chunks would take many seconds.
  const mostBytes = isSearch ? limits.searchedBytes : Infinity;
  for await (const item of readItems(services, pages, places, mostBytes)) {
    // The first item always goes, or paging could stand still.
    if (!budget.admits(item) && items.length > 0) break;
    items.push(item);
  }
  const next = start + items.length;
  return { items, total, nextOffset: next < total ? next : null, files };
}

async function search(
  store: ObjectStore,
  pages: Pages,
  filters: PuzzleFilters,
  range: Range,
): Promise<Found> {
  const flagMask = flagMaskOf(pages, filters);
  const stored = await pages.indexes(filters.kind !== undefined);
  const indexes = flagMask ? await withFlags(store, pages, stored) : stored;
  return findPuzzles(indexes, pages.files, { ...filters, flagMask }, range);
}

/** The bits that a match has among its flags. Refuses a filter that is another operation's. */
function flagMaskOf(pages: Pages, { verdict, unique }: PuzzleFilters): number {
  const { name, flags = [] } = operationOf(pages.operation);
  function bitOf(flag: string, refusal: string): number {
    const bit = flags.findIndex((each) => each.name === flag);
    if (bit >= 0) return 1 << bit;
    throw new ApiError("bad_request", `${refusal}, and this job's operation is ${name}`);
  }
  return (
    (verdict ? bitOf(verdict, "verdict is a filter of grade jobs") : 0) |
    (unique ? bitOf("unique", "unique is a filter of census jobs") : 0)
  );
}

function consecutive({ chunks }: Pages, { offset, limit, position = 1 }: Range): Found {
  const total = sum(chunks, ({ puzzles }) => puzzles);
  const start = Math.max(offset, position - 1);
  const length = Math.min(limit, total - start);
  return { places: Array.from({ length }, (_, at) => start + at), start, total };
}

function fileNames({ files }: Pages, mostBytes: number): string[] {
  const names = files.filter(({ puzzles }) => puzzles > 0).map(({ name }) => name);
  return new JsonBudget(mostBytes).take([...new Set(names)]);
}

/**
 * The puzzles at `places`, in that order, until their chunks have come to `mostBytes`. An item is
 * made only when the page has room for it.
 */
async function* readItems(
  { store, limits }: Services,
  pages: Pages,
  places: readonly number[],
  mostBytes: number,
): AsyncGenerator<PuzzleItem> {
  const { files, chunks } = pages;
  const operation = operationOf(pages.operation);
  const chunkEnds = chunks.map(({ offset, puzzles }) => offset + puzzles);
  const fileEnds = runningTotals(files.map(({ puzzles }) => puzzles));
  const chunkOf = (place: number): StoredChunk => chunks[stretchAt(chunkEnds, place)];
  const shortened = commonsOnce();

  function itemAt(place: number, { puzzles, resultAt }: OpenChunk): PuzzleItem {
    const [at, index] = [place - chunkOf(place).offset, stretchAt(fileEnds, place)];
    const { name, form, puzzles: inFile } = files[index];
    const number = place - fileEnds[index] + inFile + 1;
    const record = operation.record(name, number, puzzles, at, resultAt(at));
    const puzzle = record.puzzle ?? puzzleToJson(puzzles.entry(at));
    const whole = { ...record, position: place + 1, form, puzzle };
    const item = shortened(whole, commonAt(puzzles.chunk, at), puzzles.common(at));
    const attempts = operation.attemptsOf?.(puzzles, at);
    const fits = attempts && new JsonBudget(limits.listedAttemptBytes).admits(attempts);
    return fits ? { ...item, attempts } : item;
  }

  const opened = new Map<StoredChunk, OpenChunk>();
  let [next, spent] = [0, 0];
  for await (const chunk of openChunks(store, pages, new Set(places.map(chunkOf)))) {
    opened.set(chunkOf(places[next]), chunk);
    for (; next < places.length && opened.has(chunkOf(places[next])); next++) {
      yield itemAt(places[next], opened.get(chunkOf(places[next]))!);
    }
    spent += REQUEST_BYTES + chunk.bytes;
    if (spent > mostBytes) return;
  }
}
