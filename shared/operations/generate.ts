import { fingerprintOf } from "../fingerprint.ts";
import { NO_PUZZLES } from "../io/chunk.ts";
import { decodeText } from "../io/decode.ts";
import { InputError } from "../io/diagnostics.ts";
import { isFields } from "../io/json/fields.ts";
import type { Limits } from "../limits.ts";
import { badOption, type Recipe } from "../puzzles/case-form.ts";
import { chunkOf, Puzzles } from "../puzzles/packed.ts";
import { WHOLE } from "../puzzles/meter.ts";
import { kindOf, puzzleToJson, type Entry } from "../puzzles/any-kind.ts";
import { recipeFrom, waysOf } from "../puzzles/recipe.ts";
import { lineDrawer, TEST_ONE_IN, type Drawing } from "../puzzles/set-lines.ts";
import { sum } from "../sums.ts";
import { counted, formatCount } from "../wording.ts";
import type { Cost, Operation, Request } from "./operation.ts";
import { SOLVE, solved, solvedRecord } from "./solve.ts";

/** A chunk of a set is a range of its lines. */
interface Lines {
  readonly recipe: Recipe;
  readonly first: number;
}

/** Beside the puzzle itself: about what its key and other labels add to a record, and a question. */
const BYTES = { labels: 300, question: 1_800 };
const NOT_AN_OBJECT = 'the body is not a JSON object such as {"kind":"maze","count":10}';

/** Makes puzzles from a recipe, each with its answer and route. */
export const GENERATE: Operation<Entry> = {
  name: "generate",
  readRequest: (body, seed, limits) => requestFor(recipeFrom(optionsIn(body), seed), limits),

  runner({ chunk }, wanted) {
    const { recipe, first } = chunk.request as Lines;
    const drawLine = lineDrawer(recipe);
    return (place, _, meter) => {
      const extra = drawLine(first + place, meter);
      const { answer, route } =
        wanted === "puzzles" ? { answer: -1, route: "" } : solved(extra, WHOLE, meter);
      return { answer, route, extra };
    };
  },

  record(file, number, puzzles, place, result) {
    const [kind, entry] = [puzzles.kind(place), puzzles.entry(place)];
    const { family, level, prompts } = puzzles.note(place) as Drawing;
    return Object.assign(solvedRecord(file, number, entry, result), {
      puzzle: puzzleToJson(entry),
      family,
      level,
      key: kind.key(entry),
      question: prompts ? kind.question(entry) : undefined,
    });
  },
  // A line is itself input, so it has no place in a file. Every line of a set has the same fields.
  json(record) {
    const { puzzle, family, level, key, answer, moves = "", question } = record;
    const line: Record<string, unknown> = {
      ...puzzle,
      family,
      ...(level && { level }),
      key,
      answer,
    };
    for (const name of kindOf(record.kind).routeLists)
      line[name] = record[name as keyof typeof record] ?? [];
    return Object.assign(line, { moves }, question && { question });
  },
  columns: [...SOLVE.columns, "family", "key", "level"],
  answerLine: ({ answer }) => String(answer),
  fingerprint: ({ key }) => fingerprintOf(key!),
};

export function requestFor(recipe: Recipe, limits: Limits): Request {
  const count = recipe.count * recipe.queries;
  if (count > limits.puzzles) {
    const message = `${counted(count, "puzzle")} are past the limit of ${formatCount(limits.puzzles)} in a set; make several sets, each with a seed of its own`;
    throw new InputError([{ code: "too_many_puzzles", message }]);
  }
  return {
    count,
    cost: () => costOf(recipe),
    chunk: (first, count) => ({ ...NO_PUZZLES, count, request: { recipe, first } satisfies Lines }),
  };
}

/** The mean over the recipe's ways, of drawing a line and solving it. */
function costOf(recipe: Recipe): Cost {
  const ways = waysOf(recipe);
  const { typical: puzzle } = ways[ways.length - 1];
  const typical = new Puzzles(chunkOf([puzzle])).estimate(0);
  const drawing = sum(ways, (way) => way.usualWork()) / ways.length;
  const own = JSON.stringify(puzzleToJson(puzzle)).length;
  const extraBytes = own + BYTES.labels + (recipe.prompts ? own + BYTES.question : 0);
  // Every shard would draw the puzzle again, and the route would depend on their number.
  return {
    ...typical,
    work: typical.work + drawing * (recipe.subset === "test" ? TEST_ONE_IN : 1),
    mostShards: 1,
    extraBytes,
  };
}

function optionsIn(body: Uint8Array): Record<string, unknown> {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(body));
  } catch (error) {
    badOption(`${NOT_AN_OBJECT}: ${(error as SyntaxError).message}`);
  }
  if (!isFields(json)) badOption(NOT_AN_OBJECT);
  // Stored jobs of format 2 can have `parallel`, which gave each query a die of its own.
  const { parallel, ...options } = json;
  return parallel && options.kind === "cube" ? { queries: 1, ...options } : options;
}
