import type { RecordHead } from "../kind.ts";

/** Column x and row y, from 1. */
export type Cell = readonly [x: number, y: number];

/** Rows from y = H down to y = 1, each of W cells: "1" is open and "0" blocked. It never changes. */
export type Board = readonly string[];

/** An open board of size × size, or any other by its rows. */
export type Ground =
  | { readonly size: number; readonly board?: undefined }
  | { readonly board: Board; readonly size?: undefined };

export type CubeQuery = Ground & {
  readonly kind: "cube";
  /** Front, back, top, right, bottom, left. */
  readonly faces: readonly number[];
  readonly from: Cell;
  readonly to: Cell;
};

export type SquareQuery = Extract<CubeQuery, { readonly size: number }>;

export interface CubeSolution {
  /** The sum of the bottom faces along the route, start and goal included. */
  readonly answer: number;
  /** The side rolled onto: L/R x ∓1, F/B y ∓1. */
  readonly moves: string;
}

/** Among blocked cells, a goal may be out of reach. */
export type BoardSolution = CubeSolution | { readonly answer: -1; readonly moves?: undefined };

export type CubeRecord = RecordHead & Pick<CubeQuery, "kind" | "from" | "to"> & BoardSolution;

export type CubeJson = Ground & {
  readonly id?: string;
  readonly kind: "cube";
  readonly faces: readonly number[];
  readonly queries: readonly Pick<CubeQuery, "from" | "to">[];
};
