import type * as zod from "zod";
import type { ReadableKind } from "../io/text/forms.ts";
import type { CaseForm } from "./case-form.ts";
import type { Meter, Shard } from "./meter.ts";

/** What is known of a puzzle before it is solved. */
export interface Estimate {
  /** What a `Meter` usually comes to. A wrong guess only costs a further round. */
  readonly work: number;
  /** Into how many shards its search can be cut. */
  readonly mostShards: number;
  /** A lower bound on the length of its route. */
  readonly fewestMoves: number;
}

/** The least answers of consecutive puzzles, with -1 for those that have none. */
export interface Minima {
  readonly answers: Float64Array;
  /** For each a line, as `packRoute` writes it; or nothing at all, if routes were not wanted. */
  readonly routes: string;
}

/** How many of a puzzle's arrangements have each least answer. Those with none are left out. */
export type Lengths = Record<number, number>;

export interface Census {
  /** All of them. Equal parts and symmetric turns count separately. */
  readonly arrangements: number;
  /** Those with a route, and those whose shortest route is as short as the puzzle's answer. */
  readonly solvable: number;
  readonly optimal: number;
  readonly lengths: Readonly<Lengths>;
}

/** For a kind whose puzzles have arrangements to count. */
export interface Counter<P> {
  arrangements(puzzle: P): number;
  usualWork(puzzle: P): number;
  /** Added up over all shards, the counts are the puzzle's. */
  count(puzzle: P, shard: Shard, meter: Meter): Lengths;
}

/** What a drawing in text is to look like. */
export interface View {
  /** In columns. */
  readonly width: number;
  /** The name of the text form that the puzzle came in. */
  readonly form?: string;
  readonly allSteps?: boolean;
  /** Colour only stresses what the characters already say, so a drawing reads without it too. */
  readonly paint: (role: Role, text: string) => string;
}

export type Role = "faint" | "route" | "answer";

/** What every result record starts with. */
export interface RecordHead {
  readonly file: string;
  /** Counts mazes or queries within the file, from 1. */
  readonly number: number;
  readonly id?: string;
}

/**
 * All that the rest of cubeq knows about one kind of puzzle. `P` is the puzzle and `S` its
 * solution; `R` is their result record, and `J` the puzzle in the JSON input form. `F` names
 * its text forms.
 */
export interface Kind<
  P extends { readonly kind: string },
  S,
  R,
  J,
  F extends string = never,
> extends ReadableKind<P, F> {
  readonly name: P["kind"];
  /** For messages. */
  readonly nouns: readonly [one: string, many: string];
  /** One for each of its text forms. */
  readonly caseForms: Readonly<Record<F, CaseForm<P, S>>>;

  /** The puzzle that `pack` gave the words from `at` on, and how many those are. */
  unpack(words: Uint32Array, at: number, common?: Partial<P>): P;
  wordsAt(words: Uint32Array, at: number): number;
  estimate(words: Uint32Array, at: number): Estimate;
  /** The fields that `packCommon` made this text of. The JSON form has them too, unchanged. */
  unpackCommon?(text: string): Partial<P>;

  /** Whether a search can be cut into shards at all. */
  readonly isSharded: boolean;
  solve(puzzle: P, shard: Shard, meter: Meter): S;
  /**
   * Solves in one call some leading puzzles of `words`, where each stands behind its tag, or none.
   * It gives no puzzle up, and starts no further one once the meter is past its limit.
   */
  solveMany?(
    words: Uint32Array,
    shard: Shard,
    meter: Meter,
    withRoutes: boolean,
  ): Minima | undefined;
  readonly counter?: Counter<P>;
  /** What a route costs, found with no search. Throws `RouteError` if it breaks a rule. */
  replay(puzzle: P, route: Omit<S, "answer">): number;
  /** The arrays that a route has, beside its `moves`. */
  readonly routeLists: readonly string[];
  /** The solution, less its answer, as one line of ASCII. */
  packRoute(solution: S): string;
  unpackSolution(answer: number, route: string): S;

  /** The solution as lines of text, for `show`. */
  draw(puzzle: P, solution: S, view: View): string[];
  toJson(puzzle: P): J;
  /** Equal exactly for puzzles that are the same up to symmetry. */
  key(puzzle: P): string;
  /** The rules, the puzzle and the form of an attempt, in plain English. */
  question(puzzle: P): string;
  /** Its keys stand in the order of the `jsonl` results. */
  record(file: string, number: number, puzzle: P, solution: S): R;
  /** The record's fields that `csv` results show. */
  readonly columns: readonly string[];
  /**
   * For OpenAPI: the record's own fields and its `puzzle`, whose common fields go through `common`.
   * Only the API pays for loading zod.
   */
  schemas(z: typeof zod, common: (field: zod.ZodType) => zod.ZodType): zod.ZodRawShape[];
}
