// The search that takes any board, as JavaScript sees it. Its source is in ../kernel.
import type { Meter } from "../../meter.ts";
import { instantiate } from "../../wasm.ts";
import { extentOf } from "../board.ts";
import { WASM } from "../kernel.generated.ts";
import { BLOCKED, clearRegions, surveyOf } from "../survey.ts";
import type { Board, CubeQuery, CubeSolution } from "../types.ts";
import type { Slopes } from "./bound.ts";
import { FACE_DOWN, ORIENTATIONS, ROLLED, spellBackwards } from "./orientations.ts";

/** For the meter. */
export const VISIT_WORK = 150;
/** Guesses can make a search visit a cell again and again. Past this mean, it starts anew with none. */
const MOST_VISITS_A_CELL = 4;
export const NO_SLOPES: Slopes = { prices: [0, 0, 0, 0], slack: 0 };
const LANES = ORIENTATIONS / 2;
const MOVES = 4;

type Globals = "slotOf" | "sources" | "faces" | "prices" | "route" | "rolls" | "visits";

/** The exports of kernel/index.ts. */
interface Exports extends Record<Globals, { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  search(stride: number, from: number, to: number, slack: number, mostVisits: number): number;
}

/** The orientations after an even number of rolls, and after an odd one. */
const BY_PARITY = [new Set([0]), new Set<number>()];
// Orientations are numbered as they are found, so each has its parity before it is rolled on.
ROLLED.forEach((rolled, at) => BY_PARITY[Number(BY_PARITY[0].has(at >> 2))].add(rolled));
const LANE_ORIENTATIONS = BY_PARITY.flatMap((orientations) => [...orientations]);

/** Each thread has one kernel, made when it is first needed. It keeps the last board. */
let kernel: Exports | undefined;
let loaded: Board | number | undefined;

/** A cheapest route, and of those one with the fewest rolls. The goal must be within reach. */
export function searchFully(
  query: CubeQuery,
  slopes: Slopes,
  meter: Meter,
  visitsACell = MOST_VISITS_A_CELL,
): CubeSolution {
  const call = (kernel ??= createKernel());
  const { buffer } = call.memory;
  const [width, height] = extentOf(query);
  const stride = width + 2;
  if (loaded !== (query.board ?? query.size)) {
    const cells = new Int32Array(buffer, call.slotOf.value, stride * (height + 2));
    if (query.board) clearRegions(surveyOf(query.board).regions, cells);
    else fenceIn(cells, stride);
    loaded = query.board ?? query.size;
  }
  const faces = LANE_ORIENTATIONS.map((orientation) => query.faces[FACE_DOWN[orientation]]);
  new Int32Array(buffer, call.faces.value).set(faces);
  new Float64Array(buffer, call.prices.value).set(slopes.prices);

  const [start, goal] = [query.from, query.to].map(([x, y]) => y * stride + x);
  const answer = call.search(stride, start, goal, slopes.slack, visitsACell * width * height);
  meter.spent += call.visits.value * VISIT_WORK;
  if (answer === -1) return searchFully(query, NO_SLOPES, meter, LANES + 1);
  const moves = spellBackwards(new Uint8Array(buffer, call.route.value, call.rolls.value));
  return { answer, moves };
}

function createKernel(): Exports {
  const call = instantiate<Exports>(WASM);
  const sources = new Int32Array(call.memory.buffer, call.sources.value);
  LANE_ORIENTATIONS.forEach((orientation, at) => {
    for (let move = 0; move < MOVES; move++) {
      const lane = LANE_ORIENTATIONS.indexOf(ROLLED[MOVES * orientation + move]) % LANES;
      sources[(Math.floor(at / LANES) * MOVES + move) * LANES + lane] = at % LANES;
    }
  });
  return call;
}

function fenceIn(cells: Int32Array, stride: number): void {
  cells.fill(BLOCKED);
  for (let row = stride; row < cells.length - stride; row += stride) {
    cells.fill(0, row + 1, row + stride - 1);
  }
}
