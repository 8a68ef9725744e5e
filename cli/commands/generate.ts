import type { Command } from "commander";
import { CHUNK_SIZES, InProcess } from "../../local/in-process.ts";
import { Chunker } from "../../shared/engine/chunker.ts";
import { summarize, type Tallies } from "../../shared/engine/summary.ts";
import { writeCases, type CaseText } from "../../shared/engine/write-cases.ts";
import type { Chunk } from "../../shared/io/chunk.ts";
import { InputError } from "../../shared/io/diagnostics.ts";
import { bytesSource } from "../../shared/io/files/source.ts";
import { LIMITS } from "../../shared/limits.ts";
import { GENERATE, requestFor } from "../../shared/operations/generate.ts";
import { solvePuzzle, type TextKind } from "../../shared/puzzles/any-kind.ts";
import type { Recipe } from "../../shared/puzzles/case-form.ts";
import { entriesOf } from "../../shared/puzzles/packed.ts";
import { createReader } from "../../shared/puzzles/read-text.ts";
import { recipeFrom } from "../../shared/puzzles/recipe.ts";
import { FORMS } from "../../shared/puzzles/test-case.ts";
import { type Cases, casesWriter, type Layout, refuseExisting } from "../case-files.ts";
import { EXIT, UsageError } from "../failure.ts";
import { warnOfRepeats } from "../job-text.ts";
import { resultFile } from "../operate.ts";
import { announceNewSeed, choice, examples, exitingWith, urlOption } from "../options.ts";
import { wholeNumber, withCaseOptions, withProgress } from "../options.ts";
import { prepareOutput, type Slices } from "../output.ts";
import { showTasks, startProgress } from "../progress.ts";

interface GenerateOptions extends Partial<Omit<Recipe, "kind" | "count">>, Layout {
  readonly format?: "txt" | "jsonl";
  readonly url?: string;
  readonly progress?: boolean;
}

const NAME = "recipe.json";

export function define(program: Command): void {
  const positive = wholeNumber(1, LIMITS.puzzles);
  withProgress(withCaseOptions(program.command("generate")))
    .description("write puzzles: tests that catch wrong programs, or a data set")
    .option("--family <family>", "one of those below (default: the first)")
    .option("--count <count>", "how many cases", positive, 1)
    .option("--level <level>", "a difficulty from 1 to 10, or a range such as 1-10")
    .addOption(choice("--subset <subset>", "only puzzles of that subset", ["train", "test"]))
    .option(
      "--density <percent>",
      "the share of open cells, in a maze or among obstacles",
      wholeNumber(0, 100),
    )
    .option("--length <moves>", "maze: the answer, or a range such as 14-36")
    .option("--max-face <value>", "cube: the largest face", wholeNumber(1, LIMITS.face))
    .option("--queries <t>", "cube: queries a case (default: the contest's most)", positive)
    .addOption(choice("--format <format>", "jsonl adds ids, keys and answers", ["txt", "jsonl"]))
    .option("--prompts", "add a question in English to each line of jsonl")
    .addOption(urlOption("make the puzzles in a job on this server"))
    .option("-o, --output <path>", "the file to write; with --split, a folder or a .zip")
    .option("--split", "write one case a file: 1.in, 2.in, …")
    .option("--first <n>", "with --split, the first file's number", positive)
    .option("--answers", "write an answer file beside each file of puzzles")
    .option("--force", "write over files that exist")
    .addHelpText("after", examples("generate cube --family mixed --count 20 --split -o tests"))
    .action(exitingWith(generate));
}

export async function generate(kind: TextKind, options: GenerateOptions): Promise<number> {
  const { url, prompts, answers, output = "-" } = options;
  const { format = prompts || /\.jsonl$/i.test(output) ? "jsonl" : "txt" } = options;
  const isText = format === "txt";
  if (isText && prompts) throw new UsageError("--prompts needs --format jsonl");
  if (!isText && (options.split || options.first || answers)) {
    throw new UsageError("a .jsonl file holds its answers; leave out --split, --first, --answers");
  }
  // Names are checked before any work, so that none is lost to one that is taken.
  const writeText = isText ? casesWriter(options) : undefined;
  const writeLines = isText ? undefined : prepareOutput({ output, format }).write;
  if (!isText && output !== "-") refuseExisting([output], options);
  const recipe = recipeOf(kind, options);
  const excess = isText && FORMS[kind].pastContest?.(recipe);
  if (excess) console.error(`warning: ${excess}, so --strict will refuse these cases`);

  if (url) {
    const takesQueries = FORMS[kind].options.includes("queries") && !recipe.level;
    const queries = takesQueries ? recipe.queries : undefined;
    const sources = [bytesSource(NAME, Buffer.from(JSON.stringify({ ...recipe, queries })))];
    const write = writeLines ?? ((lines: Slices) => writeText!(casesIn(lines, recipe, answers)));
    const job = { url, progress: options.progress, operation: "generate" } as const;
    const { runJob } = await import("./run.ts");
    const input = { paths: [NAME], sources };
    return runJob(input, { ...job, formats: ["jsonl"] }, { format: "jsonl", write });
  }

  const request = requestFor(recipe, LIMITS);
  const chunker = new Chunker(GENERATE, CHUNK_SIZES, (chunk) => () => chunk);
  await chunker.addRequest(request);
  // A line that is redrawn would garble puzzles that go to the same terminal.
  const { progress: isShown = output === "-" && process.stdout.isTTY ? false : undefined } =
    options;
  const [engine, progress] = [new InProcess(), await startProgress(isShown)];
  const run = { operation: GENERATE, chunks: chunker.closed, onProgress: showTasks(progress) };
  try {
    const files = [{ name: NAME, answerName: NAME, refused: false, puzzles: request.count }];
    const tallies: Tallies[] = [];
    await writeLines?.(resultFile(engine, { ...run, files, tallies }, "jsonl"));
    const wanted = answers ? "routes" : "puzzles";
    await writeText?.(
      engine.run({ ...run, wanted, targetOf: (firstLine) => ({ recipe, firstLine }) }),
    );
    progress.end();
    warnOfRepeats(summarize(tallies, GENERATE));
    return EXIT.ok;
  } finally {
    progress.end();
    await engine.close();
  }
}

function recipeOf(kind: TextKind, options: GenerateOptions): Recipe {
  const { count, family, level, subset, density, length, size, maxFace, queries, prompts } =
    options;
  const shape = { family, level, subset, density, length, size, maxFace, queries };
  try {
    const recipe = recipeFrom({ kind, count, prompts, ...shape }, 0);
    return { ...recipe, seed: options.seed ?? announceNewSeed() };
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.errors[0].message) : error;
  }
}

/** The cases in a job's lines. Throws unless all are there, so that a short set replaces no file. */
async function* casesIn(lines: Slices, recipe: Recipe, withAnswers?: boolean): Cases {
  const reader = createReader(NAME);
  let count = 0;
  const casesOf = (chunk: Chunk): CaseText[] => {
    const [puzzles, before] = [entriesOf(chunk), count];
    count += chunk.count;
    return writeCases(recipe, before, puzzles, withAnswers ? puzzles.map(solvePuzzle) : undefined);
  };
  for await (const slice of lines) yield casesOf(reader.push(Buffer.from(slice)));
  yield casesOf(reader.end());
  const asked = recipe.count * recipe.queries;
  if (count !== asked) throw new Error(`the job made ${count} of ${asked} puzzles`);
}
