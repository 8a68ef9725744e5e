// Draws the lines of a set. Each has random numbers of its own, so a line is the same whoever draws
// it, and however many follow.
import MurmurHash3 from "imurmurhash";
import { fingerprintOf } from "../fingerprint.ts";
import { createRandom, type Random } from "../random.ts";
import { kindOf, type Entry, type Puzzle } from "./any-kind.ts";
import { outOfReach, type Recipe } from "./case-form.ts";
import { unlimited, type Meter } from "./meter.ts";
import { waysOf } from "./recipe.ts";

/**
 * The most work that drawing one puzzle may take, in nanoseconds. A recipe is refused if its mean
 * is over a second, so chance alone hardly ever passes this, and a worker's time-out allows it.
 */
const MOST_DRAWING_WORK = 15e9;
/** One key in so many is for testing. */
export const TEST_ONE_IN = 10;
/** If so many puzzles in a row miss a subset, it is not by chance. */
const MOST_MISSES = 500;

/** A drawn puzzle's note. */
export interface Drawing {
  readonly family: string;
  readonly level?: number;
  readonly prompts?: boolean;
}

/** A long case spans many chunks, which would each draw its first puzzle, and so its board, again. */
let lastDrawn: { seed: number; index: number; puzzle: Puzzle; work: number } | undefined;

/** Gives the function that draws any line, counted from 0. That throws `InputError`. */
export function lineDrawer(recipe: Recipe): (line: number, meter: Meter) => Entry {
  const { kind, queries, subset, prompts } = recipe;
  const ways = waysOf(recipe);
  const settings = ways.map(({ family, level, settings }) => [family, level, settings]);
  const seed = fingerprintOf(JSON.stringify([kind, recipe.seed, queries, subset, settings]));
  const setName = `${kind}-${recipe.seed}-${(seed % 36 ** 6).toString(36).padStart(6, "0")}`;

  let opening: { index: number; way: (typeof ways)[number]; puzzle: Puzzle } | undefined;
  return (line, meter) => {
    const [index, query] = [Math.floor(line / queries), line % queries];
    if (opening?.index !== index) {
      // Each round of cases takes every way once, in an order of its own. So the set is balanced,
      // and a line's place does not tell its answer.
      const round = Math.floor(index / ways.length);
      const [way] =
        ways.length === 1
          ? ways
          : createRandom(seed, 0, round)
              .shuffle(ways)
              .slice(index % ways.length);
      const draw = (random: Random, own: Meter): Puzzle => way.draw(random, own);
      if (lastDrawn?.seed !== seed || lastDrawn.index !== index) {
        const own = unlimited();
        const puzzle = drawWithin(subset, draw, createRandom(seed, index + 1), own);
        lastDrawn = { seed, index, puzzle, work: own.spent };
      }
      // One that was kept is charged too: work must not depend on what was drawn before.
      meter.spent += lastDrawn.work;
      opening = { index, way, puzzle: lastDrawn.puzzle };
    }
    const { way, puzzle: first } = opening;
    const drawNext = (random: Random, own: Meter): Puzzle => way.drawNext!(random, own, first);
    const puzzle =
      query === 0
        ? first
        : drawWithin(subset, drawNext, createRandom(seed, index + 1, query), meter);
    const note: Drawing = { family: way.family, level: way.level, prompts };
    return { ...puzzle, id: `${setName}-${line + 1}`, note };
  };
}

/** This may never change, or a later test set would meet an earlier training set. */
function subsetOf(puzzle: Puzzle): Recipe["subset"] {
  return MurmurHash3(kindOf(puzzle.kind).key(puzzle), 2).result() % TEST_ONE_IN === 0
    ? "test"
    : "train";
}

function drawWithin(
  subset: Recipe["subset"],
  draw: (random: Random, meter: Meter) => Puzzle,
  random: Random,
  meter: Meter,
): Puzzle {
  for (let misses = 0; misses < MOST_MISSES; misses++) {
    const own = { spent: 0, limit: MOST_DRAWING_WORK };
    const puzzle = draw(random, own);
    meter.spent += own.spent;
    if (subset === undefined || subsetOf(puzzle) === subset) return puzzle;
  }
  throw outOfReach(
    `these options give too few different puzzles for any to fall in the subset ${subset}; ask for a larger size`,
  );
}
