/**
 * A lower bound on the cost still to pay, for one die on a board of any size.
 *
 * Cut the plane into tiles of 4×4 cells, with the goal in a corner of one. An estimate is
 *
 *     price.x · (whole tiles to go along x) + price.y · (whole tiles to go along y) + rest,
 *
 * where `rest` depends only on the place within the tile and the orientation: 384 numbers. They are
 * lowered until no roll makes the estimate fall by more than the roll costs, and the estimate is at
 * most 0 at the goal. Summing along any route shows that it never exceeds the route's cost. Walls
 * and blocked cells only take routes away, and the largest of several such estimates is one too.
 */
import { DX, DY, FACE_DOWN, ORIENTATIONS, orientationsAlong, ROLLED } from "./orientations.ts";
import { type Price, TILE } from "./prices.ts";

const PLACES = TILE * TILE * ORIENTATIONS;
const QUARTERS = 4;
const MAX_ESTIMATES = 2 * QUARTERS;

/** Three rolls that leave the die on the same face, turned as (x, y) → (−y, x) turns the board. */
const TURNED = Uint8Array.from(
  { length: ORIENTATIONS },
  (_, orientation) => orientationsAlong(orientation, "RFL")[2],
);

// Floor division and remainder by TILE, which are right for negative offsets too.
const wholeTiles = (offset: number): number => offset >> 2;
const placeOf = (dx: number, dy: number): number => ((dy & 3) * TILE + (dx & 3)) * ORIENTATIONS;

/** Quicker than `Math.max`, which has to mind NaN and the sign of zero. */
const larger = (a: number, b: number): number => (a > b ? a : b);

/**
 * The bound without its table, for a search that cannot afford one look-up for each orientation. No
 * route costs less than its way at one of the prices, under any quarter turn, minus `slack`.
 */
export interface Slopes {
  /** Two prices of a step, each for x and for y. */
  readonly prices: readonly number[];
  readonly slack: number;
}

export class Bound {
  /** What it costs to land in each orientation. */
  readonly weights = new Float64Array(ORIENTATIONS);
  /** How many sweeps it took to fit. */
  sweeps = 0;
  private readonly priceX = new Float64Array(MAX_ESTIMATES);
  private readonly priceY = new Float64Array(MAX_ESTIMATES);
  /** `PLACES` numbers for each estimate. */
  private readonly rest = new Float64Array(MAX_ESTIMATES * PLACES);
  private estimates = 0;
  private fittedSlopes: Slopes | undefined;

  /** Makes this the bound of the given die. Nothing of the previous die remains. */
  fit(faces: readonly number[], prices: readonly Price[]): void {
    for (let at = 0; at < ORIENTATIONS; at++) this.weights[at] = faces[FACE_DOWN[at]];
    this.estimates = this.sweeps = 0;
    this.fittedSlopes = undefined;
    for (const price of prices) {
      if (!this.addSettled(price)) continue;
      for (let quarter = 1; quarter < QUARTERS; quarter++) this.addTurned();
    }
  }

  /** At most the cost of any route to a goal (dx, dy) away, the present cell not counted. */
  at(dx: number, dy: number, orientation: number): number {
    const { priceX, priceY, rest, estimates } = this;
    const tilesX = wholeTiles(dx);
    const tilesY = wholeTiles(dy);
    const place = placeOf(dx, dy) + orientation;
    let most = 0;
    for (let k = 0; k < estimates; k += QUARTERS) {
      // Half a turn negates a price, so two tolls serve four estimates.
      const toll = priceX[k] * tilesX + priceY[k] * tilesY;
      const turnedToll = priceX[k] * tilesY - priceY[k] * tilesX;
      const at = k * PLACES + place;
      most = larger(most, rest[at] + toll);
      most = larger(most, rest[at + PLACES] + turnedToll);
      most = larger(most, rest[at + 2 * PLACES] - toll);
      most = larger(most, rest[at + 3 * PLACES] - turnedToll);
    }
    return most;
  }

  get slopes(): Slopes {
    return (this.fittedSlopes ??= this.findSlopes());
  }

  private findSlopes(): Slopes {
    const { priceX, priceY, rest, estimates } = this;
    let slack = 0;
    for (let at = 0; at < estimates * PLACES; at++) {
      const [k, place] = [Math.floor(at / PLACES), Math.floor((at % PLACES) / ORIENTATIONS)];
      const withinTile = priceX[k] * (place % TILE) + priceY[k] * Math.floor(place / TILE);
      slack = larger(slack, withinTile / TILE - rest[at]);
    }
    const prices = [0, QUARTERS].flatMap((k) => (k < estimates ? [priceX[k], priceY[k]] : [0, 0]));
    return { prices: prices.map((price) => price / TILE), slack };
  }

  /** Bellman-Ford. It cannot settle on a price that some gait undercuts, and then adds nothing. */
  private addSettled(price: Price): boolean {
    const k = this.estimates;
    const first = k * PLACES;
    this.priceX[k] = price.x;
    this.priceY[k] = price.y;
    this.rest.fill(Infinity, first, first + PLACES);
    this.rest.fill(0, first, first + ORIENTATIONS); // The goal, in any orientation.
    for (let round = 0; round < PLACES; round++) {
      this.sweeps++;
      if (!this.lowerOnce(k)) {
        this.estimates++;
        return true;
      }
    }
    return false;
  }

  /** Holds estimate `k` to every roll from every place. Says whether that changed it. */
  private lowerOnce(k: number): boolean {
    const { rest, weights } = this;
    let lowered = false;
    for (let dy = 0; dy < TILE; dy++) {
      for (let dx = 0; dx < TILE; dx++) {
        const here = k * PLACES + placeOf(dx, dy);
        for (let move = 0; move < 4; move++) {
          const there = k * PLACES + placeOf(dx - DX[move], dy - DY[move]);
          const toll = this.toll(k, dx - DX[move], dy - DY[move]);
          for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
            const rolled = ROLLED[4 * orientation + move];
            const cost = weights[rolled] + toll + rest[there + rolled];
            if (cost >= rest[here + orientation]) continue;
            rest[here + orientation] = cost;
            lowered = true;
          }
        }
      }
    }
    return lowered;
  }

  /** Adds the last estimate under a quarter turn of the board, die and all, which keeps costs. */
  private addTurned(): void {
    const { rest } = this;
    const k = this.estimates++;
    this.priceX[k] = -this.priceY[k - 1];
    this.priceY[k] = this.priceX[k - 1];
    for (let dy = 0; dy < TILE; dy++) {
      for (let dx = 0; dx < TILE; dx++) {
        const before = (k - 1) * PLACES + placeOf(dx, dy);
        const after = k * PLACES + placeOf(-dy, dx);
        const toll = this.toll(k, -dy, dx);
        for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
          rest[after + TURNED[orientation]] = rest[before + orientation] - toll;
        }
      }
    }
  }

  /** The priced part of estimate `k`. */
  private toll(k: number, dx: number, dy: number): number {
    return this.priceX[k] * wholeTiles(dx) + this.priceY[k] * wholeTiles(dy);
  }
}
