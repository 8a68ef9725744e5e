// Puzzles as contest programs meet them: how a case is written, drawn at random and made simpler.
import { InputError } from "../io/diagnostics.ts";
import type { Random } from "../random.ts";
import { quote } from "../wording.ts";
import type { Meter } from "./meter.ts";

/** All that the tools know about one of a kind's text forms. `P` is the puzzle, `S` its solution. */
export interface CaseForm<P, S> {
  text(puzzles: readonly P[]): string;
  /** Whether a case of `puzzles` can take `next` too. These three are absent if a case is one. */
  hasRoom?(puzzles: readonly P[], next: P): boolean;
  /** How many puzzles `generate` puts in a case by default. */
  readonly usualQueries?: number;
  /** Some of the text of a case of `total` puzzles: that of these, which follow `before` others. */
  partText?(puzzles: readonly P[], before: number, total: number): string;
  /** "maze 3", or "query 4, (1, 2) to (5, 5)", where `label` is the number. */
  title(puzzle: P, label: string): string;
  /** One line that shows the solution to somebody whose answer was wrong. */
  hint(puzzle: P, solution: S): string;
  /** These two are present if a `txt` answer lists its route's squares. The first takes a record. */
  squaresOf?(solved: Partial<P> & S): string;
  /** Throws `RouteError`. */
  routeAlong?(this: void, puzzle: P, squares: readonly string[]): Omit<S, "answer">;

  /** What each family draws, for `--help`. */
  readonly families: Readonly<Record<string, string>>;
  /** The options of a recipe that it takes, beyond those that every form does. */
  readonly options: readonly (keyof Recipe)[];
  /** Throws `InputError` for options that contradict each other. */
  ways(recipe: Recipe): Way<P>[];
  /** The ways of `--level`, from the easiest. A case of any of them is one puzzle. */
  readonly levels?: readonly Way<P>[];
  /** A warning if the recipe's cases are past the contest's limits. */
  pastContest?(recipe: Recipe): string | undefined;
  readonly stress: StressPlan<P>;
}

/** What `generate` is asked for. */
export interface Recipe {
  /** The name of a text form. */
  readonly kind: string;
  /** Of cases. */
  readonly count: number;
  readonly seed: number;
  /** The puzzles in a case. */
  readonly queries: number;
  readonly family?: string;
  readonly density?: number;
  readonly maxFace?: number;
  readonly subset?: "train" | "test";
  /** These three are as the user wrote them, and may be ranges. */
  readonly level?: string;
  readonly length?: string;
  readonly size?: string;
  readonly prompts?: boolean;
}

/** One way to draw a case. A recipe takes its ways equally often. */
export interface Way<P> {
  readonly family: string;
  /** Whatever else decides what it draws. Ways with other settings get unrelated random numbers. */
  readonly settings?: unknown;
  /** A case's first puzzle. It throws `InputError` once the meter is past its limit. */
  draw(random: Random, meter: Meter): P;
  /** Any later puzzle of the case that `first` opens. */
  drawNext?(random: Random, meter: Meter, first: P): P;
  /** What drawing a puzzle usually comes to. Finding out may take seconds, and throw `InputError`. */
  usualWork(): number;
  /** A puzzle that takes about as long to solve as those drawn. */
  readonly typical: P;
}

/** How `stress` looks for a case that a program fails, and then for a simpler one. */
export interface StressPlan<P> {
  /** The sizes that it has, for messages. */
  readonly sizes: string;
  /**
   * Repeated for ever, with laps counted from 0. What catches the usual mistakes, and is quick to
   * run, comes first. Given a size, it holds only the families that have it. A family that
   * is outside the contest's format is there only if it is `asked` for.
   */
  round(
    size?: string,
    asked?: string,
  ): { family: string; draw: (random: Random, lap: number) => readonly P[] }[];
  /** Ways to simplify such a case, the boldest first. Each gives the puzzles of several cases. */
  steps(found: readonly P[]): ((puzzles: readonly P[]) => (readonly P[])[])[];
}

/** The options are sound, but no such puzzle was found in time. */
export function outOfReach(message: string): InputError {
  return new InputError([{ code: "out_of_reach", message }]);
}

export function badOption(message: string): never {
  throw new InputError([{ code: "bad_option", message }]);
}

/** The family of that name, or those that `mixed` takes: by default all. */
export function chooseFamilies<Family extends string>(
  catalog: Record<Family, string>,
  name: string,
  mixed?: readonly Family[],
): readonly Family[] {
  const families = Object.keys(catalog) as Family[];
  if (name === "mixed") return mixed ?? families;
  const family = families.find((family) => family === name);
  return [family ?? badOption(`--family is ${quote(name)}; use ${families.join(", ")} or mixed`)];
}

/** The ends of a range such as `14-36`, or one number twice. Throws `InputError`. */
export function parseRange(
  option: string,
  text: string,
  example: string,
): [least: number, most: number] {
  const [, least, most = least] =
    /^(\d{1,4})(?:(?:-|–|\.\.)(\d{1,4}))?$/.exec(text) ??
    badOption(`--${option} is ${quote(text)}; use one number, or a range such as ${example}`);
  if (Number(least) > Number(most))
    badOption(`--${option} is ${text}; put the smaller number first`);
  return [Number(least), Number(most)];
}
