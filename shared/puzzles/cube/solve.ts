/** The rolling die's solver. docs/algorithms/cube.md says how it works and why it is exact. */
import { unlimited } from "../meter.ts";
import { extentOf } from "./board.ts";
import { Bound } from "./search/bound.ts";
import { searchFully } from "./search/full-search.ts";
import { GuidedSearch } from "./search/guided-search.ts";
import { pricesOf } from "./search/prices.ts";
import { surveyOf } from "./survey.ts";
import type { BoardSolution, CubeQuery } from "./types.ts";

/** For the meter: a sweep to fit the bound, and a guided visit. */
const WORK = { sweep: 6_000, visit: 400 };
/** With a larger share of blocked cells, the bound is too loose to be worth trying. */
const MOST_BLOCKED = 0.01;

// Kept between queries to save set-up. Neither holds anything that could change a route.
let search: GuidedSearch | undefined;
let fitted: { readonly bound: Bound; readonly faces: readonly number[] } | undefined;

/** The least cost of a query and a route that has it. The same query always gets the same route. */
export function solveCube(query: CubeQuery, meter = unlimited()): BoardSolution {
  const [width, height] = extentOf(query);
  const cells = width * height;
  if (query.board) {
    const survey = surveyOf(query.board);
    if (survey.sharedArea(query.from, query.to) === 0) return { answer: -1 };
    if (survey.openCells < (1 - MOST_BLOCKED) * cells) return searchFully(query, meter);
  }
  const budget = visitBudget(cells);
  if (!search || search.maxCells < cells) search = new GuidedSearch(cells, budget);
  const bound = boundOf(query.faces);
  const guided = search.run(query, bound, budget);
  // A bound that was kept is charged too: work must not depend on what was solved before.
  meter.spent += bound.sweeps * WORK.sweep + search.visits * WORK.visit;
  return guided ?? searchFully(query, meter);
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
