import type { Command } from "commander";
import { isFiltered, type JobQuery, type PuzzleQuery } from "../../shared/api/filters.ts";
import { readTimeSpan, TIME_FORMS } from "../../shared/api/time-span.ts";
import type { SubmitOptions } from "../../shared/client/client.ts";
import { fullJobPage, puzzlePages } from "../../shared/client/full-pages.ts";
import { lineWriter, opening } from "../../shared/io/results/formats.ts";
import { RESULT_FORMATS, type ResultFormat } from "../../shared/io/types.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { hasEnded, JOB_STATES, SORTS } from "../../shared/jobs/states.ts";
import { LIMITS } from "../../shared/limits.ts";
import { VERDICT_FILTERS } from "../../shared/puzzles/verdict-filters.ts";
import { operationOf } from "../../shared/operations/registry.ts";
import { KIND_NAMES } from "../../shared/puzzles/any-kind.ts";
import { printable } from "../../shared/wording.ts";
import { connect, submitSources } from "../connection.ts";
import { EXIT, UsageError } from "../failure.ts";
import { interruptible } from "../interruption.ts";
import { jobDetails, jobTable, printJobDiagnostics } from "../job-text.ts";
import { choice, examples, parser, urlOption, wholeNumber } from "../options.ts";
import { withJobOptions, withOutput } from "../options.ts";
import { prepareOutput, type OutputOptions } from "../output.ts";
import { showJob, startProgress } from "../progress.ts";
import { openSources } from "../sources.ts";
import { Spool } from "../spool.ts";

interface Options {
  readonly url?: string;
  readonly json?: boolean;
  readonly wait?: boolean;
}

export function define(program: Command): void {
  const command = (usage: string, description: string, example: string): Command =>
    program
      .command(usage)
      .description(description)
      .addOption(urlOption("the server (default: that of `cubeq serve`)").env("CUBEQ_URL"))
      .option("--json", "print JSON, for scripts")
      .addHelpText("after", examples(example));
  const formats = parser(`some of ${RESULT_FORMATS.join(", ")}, with commas between`, (text) => {
    const names = text.split(",").map((name) => name.trim() as ResultFormat);
    return names.every((name) => RESULT_FORMATS.includes(name)) ? names : undefined;
  });
  const time = parser(TIME_FORMS, (text) => readTimeSpan(text) && text);

  program.commandsGroup("Manage jobs on a server:");
  withJobOptions(command("submit", "make a job and print its id", "submit examples"))
    .option("--formats <list>", "the result files to write, as in txt,csv (default: all)", formats)
    .option("--name <name>", "the job's name (default: the file's)")
    .option("--idempotency-key <key>", "the same files under the same key give the same job")
    .action(submit);
  command("status <id>", "show a job", 'status "$ID" --wait')
    .option("--wait", "first wait for the job to end")
    .action(status);
  withOutput(command("results <id>", "print a job's results", 'results "$ID" -o answers.csv'))
    .option("--wait", "first wait for the job to end")
    .option("--min <answer>", "only answers from this one; no route counts as -1", wholeNumber(-1))
    .option("--max <answer>", "only answers up to this one", wholeNumber(-1))
    .addOption(choice("--kind <kind>", "only puzzles of this kind", KIND_NAMES))
    .option("--file <name>", "only this file's puzzles, by its name in the results")
    .option("--file-part <text>", "only the files whose name holds this, in any case")
    .addOption(choice("--verdict <verdict>", "only puzzles with such an attempt", VERDICT_FILTERS))
    .option("--unique", "only a census's puzzles with one best arrangement")
    .addOption(choice("--sort <order>", "lowest or highest first", SORTS))
    .option("--limit <count>", "only the first so many", wholeNumber(1, LIMITS.puzzles))
    .action(results);
  command("list", "list jobs, newest first", "list --state failed --name nightly")
    .addOption(choice("--state <state>", "only jobs in this state", JOB_STATES))
    .option("--name <text>", "only jobs whose name holds this, in any case")
    .option(
      "--since <time>",
      "only jobs created from this ISO date or time, in UTC by default",
      time,
    )
    .option("--until <time>", "only jobs created up to this; a date includes its whole day", time)
    .option("--limit <count>", "how many", wholeNumber(1, LIMITS.pageJobs), 20)
    .option("--cursor <cursor>", "go on from an earlier page")
    .action(list);
  for (const [name, description] of [
    ["cancel", "stop a job's remaining work"],
    ["retry", "run what a failed or cancelled job lacks"],
    ["delete", "remove an ended job"],
  ] as const) {
    command(`${name} <id>`, description, `${name} "$ID"`).action(
      async (id: string, { url, json }: Options) => {
        const job = await connect(url)[name](id);
        print(json, job ?? { id, deleted: true }, `${id} ${job?.state ?? "deleted"}`);
      },
    );
  }
}

async function submit(paths: string[], options: Options & SubmitOptions): Promise<void> {
  const [input, client] = [{ paths, sources: await openSources(paths) }, connect(options.url)];
  await interruptible(async (interruption) => {
    const progress = await startProgress();
    const job = await submitSources(client, input, options, progress, interruption);
    progress.end();
    print(options.json, job, job.id);
    if (interruption.stop.aborted) process.exitCode = EXIT.interrupted;
  });
}

async function status(id: string, options: Options): Promise<void> {
  const job = await fetchJob(id, options);
  print(options.json, job, jobDetails(job));
  if (!options.json) printJobDiagnostics(job);
}

async function results(id: string, options: Options & OutputOptions & PuzzleQuery): Promise<void> {
  const { url, json, wait, format = json ? "jsonl" : undefined, output: path, ...query } = options;
  const output = prepareOutput({ output: path, format });
  if (isFiltered(query) && output.format === "zip") {
    throw new UsageError("a zip holds every answer; with filters, use txt, jsonl or csv");
  }
  const job = await fetchJob(id, { url, wait });
  printJobDiagnostics(job);
  const client = connect(url);
  if (!isFiltered(query)) return output.write(client.streamResults(id, output.format));

  const operation = operationOf(job.options.operation);
  const writeLines = await lineWriter(output.format, operation);
  // How a CSV file opens depends on all of its lines, so they wait.
  const waiting = new Spool();
  let isUnicode = false;
  for await (const { items } of puzzlePages(client, id, query)) {
    for (const item of items) {
      // The API adds these to a record. Only an operation that makes its puzzles keeps them there.
      const added = { position: undefined, form: undefined, attempts: undefined };
      const record = Object.assign({}, item, added, {
        puzzle: operation.readRequest && item.puzzle,
      });
      const lines = writeLines([record], { name: item.file, form: item.form });
      isUnicode ||= /\P{ASCII}/u.test(lines);
      waiting.append(lines);
    }
  }
  function* file(): Generator<string | Buffer> {
    yield opening(output.format, operation, isUnicode);
    yield* waiting.slices();
  }
  await output.write(file());
}

async function list({ url, json, ...query }: Options & JobQuery): Promise<void> {
  const page = await fullJobPage(connect(url), query);
  print(json, page, jobTable(page.jobs));
  if (!json && page.nextCursor) console.error(`Older jobs follow with --cursor ${page.nextCursor}`);
}

/** A job that has ended without success makes the command fail. */
async function fetchJob(id: string, { url, wait }: Options): Promise<Job> {
  const [client, progress] = [connect(url), await startProgress()];
  const onProgress = (job: Job): void => showJob(progress, job);
  const fetched = wait ? client.wait(id, { onProgress }) : client.getJob(id);
  const job = await fetched.finally(() => progress.end());
  if (hasEnded(job) && job.state !== "succeeded") process.exitCode = EXIT.failed;
  return job;
}

function print(asJson: boolean | undefined, value: object, text: string): void {
  // JSON lets some control characters through. `printable` escapes them, and it stays valid JSON.
  console.log(asJson ? printable(JSON.stringify(value)) : text);
}
