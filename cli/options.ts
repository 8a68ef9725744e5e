// What the definitions of several commands share.
import { Argument, InvalidArgumentError, Option, type Command } from "commander";
import { loadEncoding } from "../shared/io/decode.ts";
import { type ReadOptions, RESULT_FORMATS } from "../shared/io/types.ts";
import { SHARD_COUNTS } from "../shared/jobs/states.ts";
import { OPERATION_NAMES } from "../shared/operations/registry.ts";
import { TEXT_KINDS } from "../shared/puzzles/any-kind.ts";
import { FORM_NAMES, FORMS } from "../shared/puzzles/test-case.ts";
import { newSeed } from "../shared/random.ts";
import { formatCount } from "../shared/wording.ts";

export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = 8787;
const MOST_SECONDS = 3_600;

export function exitingWith<Args extends unknown[]>(
  action: (...args: Args) => Promise<number>,
): (...args: Args) => Promise<void> {
  return async (...args: Args): Promise<void> => void (process.exitCode = await action(...args));
}

export function examples(...lines: readonly string[]): string {
  return `\nExamples:${lines.map((line) => `\n  cubeq ${line}`).join("")}`;
}

export function choice(flags: string, description: string, values: readonly string[]): Option {
  return new Option(flags, description).choices(values);
}

/** A parser of an option's text, for which `read` gives undefined where `remedy` is to be shown. */
export function parser<T>(
  remedy: string,
  read: (text: string) => T | undefined,
): (text: string) => T {
  return (text: string): T => {
    const value = read(text);
    if (value === undefined) throw new InvalidArgumentError(`Use ${remedy}.`);
    return value;
  };
}

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return parser(`a whole number from ${min} to ${formatCount(max)}`, (text) =>
    /^(-1|\d+)$/.test(text) && +text >= min && +text <= max ? +text : undefined,
  );
}

export function seconds(min: number): (text: string) => number {
  return parser(`seconds from ${min} to ${MOST_SECONDS}, such as 2 or 0.5`, (text) =>
    /^\d*\.?\d+$/.test(text) && +text >= min && +text <= MOST_SECONDS ? +text : undefined,
  );
}

/** An empty address, as from an empty variable, counts as none. */
export function urlOption(description: string): Option {
  const address = parser("an address that starts with http:// or https://", (text) =>
    text === "" || /^https?:$/.test(URL.parse(text)?.protocol ?? "") ? text : undefined,
  );
  return new Option("--url <url>", description).argParser(address);
}

/** The files, and the options that give `ReadOptions`. */
export function withInput(command: Command, files = "<file...>"): Command {
  return command
    .argument(files, "text, gzip, zip or a folder; - for standard input")
    .addOption(choice("--kind <kind>", "force the kind of text files", TEXT_KINDS))
    .option("--encoding <label>", "of files with no byte order mark, as in cp949 (default: utf-8)")
    .option("--strict", "accept only the contest's own format and limits")
    .hook("preAction", async () => {
      const { encoding } = command.opts<ReadOptions>();
      await loadEncoding(encoding).catch((error: Error) =>
        command.error(`error: ${error.message}`),
      );
    });
}

export function withOutput(command: Command): Command {
  return command
    .addOption(choice("--format <format>", "by default -o's ending, else txt", RESULT_FORMATS))
    .option("-o, --output <path>", "write the results to a file");
}

export function withProgress(command: Command): Command {
  return command
    .option("--progress", "report progress even when standard error is no terminal")
    .option("--no-progress", "report no progress");
}

export function withJobOptions(command: Command): Command {
  const shards = parser("a power of two from 1 to 1024", (text) =>
    SHARD_COUNTS.find((count) => String(count) === text),
  );
  return withInput(command)
    .addOption(choice("--operation <operation>", "what to do (default: solve)", OPERATION_NAMES))
    .option("--shards <count>", "parts of a maze's search (default: by the job's size)", shards);
}

export function withTimeLimit(command: Command): Command {
  return command.option("--time-limit <seconds>", "the program's, on one case", seconds(0.01), 5);
}

/** For the commands that draw cases at random. */
export function withCaseOptions(command: Command): Command {
  for (const families of new Set(FORM_NAMES.map((kind) => FORMS[kind].families))) {
    const kinds = FORM_NAMES.filter((kind) => FORMS[kind].families === families);
    const rows = Object.entries({ ...families, mixed: "each of these equally often" });
    const list = rows.map(([name, what]) => `\n  ${name.padEnd(18)}${what}`).join("");
    command.addHelpText("after", `\nFamilies of ${kinds.join(" and ")}:${list}`);
  }
  return command
    .addArgument(new Argument("<kind>", "the puzzle").choices(FORM_NAMES))
    .option("--size <size>", "maze: NxNxK; cube: the board's side, WxH, or in generate a range")
    .option("--seed <seed>", "gives the same puzzles again (default: a new one)", wholeNumber());
}

export function announceNewSeed(): number {
  const seed = newSeed();
  console.error(`seed ${seed}`);
  return seed;
}
