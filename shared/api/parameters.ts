// The requests' schemas. Each error text is a remedy, which follows the parameter's name and value.
import * as z from "zod";
import { loadEncoding } from "../io/decode.ts";
import { RESULT_FORMATS } from "../io/types.ts";
import { ID_PATTERN } from "../jobs/keys.ts";
import { JOB_STATES, SHARD_COUNTS, SORTS } from "../jobs/states.ts";
import { LIMITS } from "../limits.ts";
import { VERDICT_FILTERS } from "../puzzles/verdict-filters.ts";
import { OPERATION_NAMES } from "../operations/registry.ts";
import { KIND_NAMES, TEXT_KINDS } from "../puzzles/any-kind.ts";
import { formatCount } from "../wording.ts";
import { readTimeSpan, TIME_FORMS } from "./time-span.ts";

/** `?kind=&shards=` means the defaults, as an empty form field would. */
function orDefault<T extends z.ZodType>(schema: T): z.ZodPreprocess<T> {
  return z.preprocess((value) => (value === "" ? undefined : value), schema);
}

function optional<T extends z.ZodType>(schema: T, text: string): z.ZodPreprocess<z.ZodOptional<T>> {
  return orDefault(schema.optional()).describe(text);
}

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const remedy = `use a whole number from ${min} to ${formatCount(max)}`;
  return z.coerce.number(remedy).int(remedy).min(min, remedy).max(max, remedy);
}

function oneOf<T extends string>(choices: readonly T[]): z.ZodEnum<{ [Choice in T]: Choice }> {
  return z.enum(choices, `use one of ${choices.join(", ")}`);
}

function flag(byDefault: boolean, description: string): z.ZodType<boolean> {
  const schema = orDefault(z.stringbool("use true or false").default(byDefault));
  return schema.meta({ type: "boolean", default: byDefault, description });
}

const name = z
  .string("use text")
  .max(LIMITS.nameLength, `use at most ${formatCount(LIMITS.nameLength)} characters`);
/** In one order whatever was typed, so that equal requests stay equal. */
const formatList = z
  .string()
  .transform((list) => list.split(",").map((format) => format.trim()))
  .refine((given) => given.every((format) => RESULT_FORMATS.some((known) => known === format)), {
    error: `use some of ${RESULT_FORMATS.join(", ")}, with commas between them`,
  })
  .transform((given) => RESULT_FORMATS.filter((format) => given.includes(format)));
const encodingLabel = z.string().refine((label) => loadEncoding(label).catch(() => false), {
  error: "use a label such as cp949, gbk or utf-16le",
});
const SHARDS_REMEDY = "use a power of two from 1 to 1024";

export const jobPath = z.object({ id: z.string().regex(ID_PATTERN) });

export const createJobQuery = z.strictObject({
  name: optional(name, "The job's name, and the file's if it has none"),
  kind: optional(oneOf(TEXT_KINDS), "Forces the kind of text files"),
  encoding: optional(
    encodingLabel,
    "Of files with no byte order mark, and of unmarked names in zips: a WHATWG label, or cp949. By default UTF-8",
  ),
  shards: optional(
    z.coerce.number(SHARDS_REMEDY).refine((shards) => SHARD_COUNTS.includes(shards), SHARDS_REMEDY),
    "Into how many ranges a maze's rotation masks are cut: a power of two, capped at the 4^K masks of K plates. By default the plan chooses",
  ),
  strict: flag(false, "Accept only the contest's own format"),
  operation: optional(oneOf(OPERATION_NAMES), "What is done with the puzzles"),
  formats: optional(formatList, "The result files to write, as in txt,csv. By default all of them"),
  upload: optional(
    z.string().regex(ID_PATTERN, "use the id that POST /v1/uploads gave"),
    "A finished upload to take in place of a body",
  ),
});

const KEY_REMEDY = "use 1 to 255 characters";
const idempotencyKey = z.string().min(1, KEY_REMEDY).max(255, KEY_REMEDY).optional();

export const createJobHeaders = z.object({
  "idempotency-key": idempotencyKey.describe("The same request and key give the same job"),
});

const SIZE_REMEDY = "give the file's size in bytes, at least 1";

export const createUploadBody = z.strictObject({
  size: z.int(SIZE_REMEDY).positive(SIZE_REMEDY),
  name: name.optional(),
});

const time = z.string().refine(readTimeSpan, `use ${TIME_FORMS}`);

export const listJobsQuery = z.strictObject({
  limit: orDefault(wholeNumber(1, LIMITS.pageJobs).default(20)),
  cursor: optional(z.string().regex(ID_PATTERN, "use a page's nextCursor"), "A page's nextCursor"),
  state: optional(oneOf(JOB_STATES), "Only the jobs in this state"),
  name: optional(name, "Only the jobs whose name holds this, in any case"),
  since: optional(
    time,
    "Only the jobs created on or after this ISO date or time, which is in UTC unless it has an offset",
  ),
  until: optional(time, "Only the jobs created on or before this. A date includes its whole day"),
});

export const resultsQuery = z.strictObject({
  format: orDefault(oneOf(RESULT_FORMATS).default("txt")),
  redirect: flag(true, "With false, the reply is always a link"),
});

const BOUND_REMEDY = "use a whole number, or -1 for the puzzles with no route";
const bound = z.coerce.number(BOUND_REMEDY).int(BOUND_REMEDY).min(-1, BOUND_REMEDY);

export const puzzlesQuery = z.strictObject({
  offset: orDefault(wholeNumber(0, LIMITS.puzzles).default(0)),
  limit: orDefault(wholeNumber(1, LIMITS.pageItems).default(100)),
  position: optional(
    wholeNumber(1, LIMITS.puzzles),
    "Starts the page no earlier than the puzzle with this position, or where that would stand",
  ),
  withFiles: flag(false, "Also list the job's files"),
  min: optional(bound, "The least answer; no route counts as -1"),
  max: optional(bound, "The greatest answer"),
  kind: optional(oneOf(KIND_NAMES), "Only the puzzles of this kind"),
  file: optional(z.string(), "Only the puzzles of the file with this name"),
  filePart: optional(
    name,
    "Only the puzzles of the files whose name holds this, in any case; or of the one that it names",
  ),
  verdict: optional(
    oneOf(VERDICT_FILTERS),
    "In a grading: only the puzzles with at least one such attempt",
  ),
  unique: flag(false, "In a census: with true, only the puzzles with one best arrangement"),
  sort: optional(
    oneOf(SORTS),
    "Lowest or highest first. Ties, and the default, are in input order",
  ),
});
