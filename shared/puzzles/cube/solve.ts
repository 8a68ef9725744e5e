/** The rolling die's solver. docs/algorithms/cube.md says how it works and why it is exact. */
import { unlimited } from "../meter.ts";
import { extentOf } from "./board.ts";
import { Bound } from "./search/bound.ts";
import { NO_SLOPES, searchFully } from "./search/full-search.ts";
import { GuidedSearch } from "./search/guided-search.ts";
import { pricesOf } from "./search/prices.ts";
import { surveyOf } from "./survey.ts";
import type { BoardSolution, CubeQuery } from "./types.ts";

/** For the meter: a sweep to fit the bound, and a guided visit. */
const WORK = { sweep: 6_000, visit: 400 };
/** A region of fewer cells is searched through in less time than it takes to fit a bound. */
const SMALL_AREA = 500;
/** With a larger share of blocked cells, the guided search is not worth trying. */
const MOST_BLOCKED = 0.02;

// Kept between queries to save set-up. Neither holds anything that could change a route.
let search: GuidedSearch | undefined;
let fitted: { readonly bound: Bound; readonly faces: readonly number[] } | undefined;

/** The least cost of a query and a route that has it. The same query always gets the same route. */
export function solveCube(query: CubeQuery, meter = unlimited()): BoardSolution {
  const [width, height] = extentOf(query);
  const cells = width * height;
  const area = query.board ? surveyOf(query.board).sharedArea(query.from, query.to) : cells;
  if (area === 0) return { answer: -1 };
  if (query.board && area < SMALL_AREA) return searchFully(query, NO_SLOPES, meter);

  const bound = boundOf(query.faces);
  // A bound that was kept is charged too: work must not depend on what was solved before.
  meter.spent += bound.sweeps * WORK.sweep;
  if (area < (1 - MOST_BLOCKED) * cells) return searchFully(query, bound.slopes, meter);

  const budget = visitBudget(cells);
  if (!search || search.maxCells < cells) search = new GuidedSearch(cells, budget);
  const guided = search.run(query, bound, budget);
  meter.spent += search.visits * WORK.visit;
  return guided ?? searchFully(query, bound.slopes, meter);
}

/** The visits after which the guided search gives up: a small part of what the full one takes. */
function visitBudget(cells: number): number {
  return 4096 + Math.floor(cells / 4);
}

function boundOf(faces: readonly number[]): Bound {
  if (fitted?.faces.every((face, place) => face === faces[place])) return fitted.bound;
  const bound = fitted?.bound ?? new Bound();
  bound.fit(faces, pricesOf(faces));
  // A copy, since the caller may change its array.
  fitted = { bound, faces: [...faces] };
  return bound;
}
