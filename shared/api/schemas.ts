// The responses, for OpenAPI and as types.
import * as z from "zod";
import { diagnosticSchema, jobSchema, type Described } from "../jobs/schemas.ts";
import { ROUTE_FAULTS, VERDICTS } from "../puzzles/grades.ts";
import type { PuzzleJson, ResultRecord } from "../puzzles/any-kind.ts";
import { KINDS } from "../puzzles/registry.ts";

const count = z.int().nonnegative();

export const jobPageSchema = z
  .object({ jobs: z.array(jobSchema), nextCursor: z.string().nullable() })
  .meta({ id: "JobPage" });

const head = {
  file: z.string(),
  number: count,
  id: z.string().optional(),
  position: count.describe("Its place in the whole job, from 1"),
};
const grade = z
  .object({ cost: count, step: count, code: z.enum(ROUTE_FAULTS), message: z.string() })
  .partial()
  .extend({ verdict: z.enum(VERDICTS), score: z.number().min(0).max(1) })
  .meta({ id: "Grade" });
const tail = z
  .object({
    form: z.string().describe("How its file is written: maze, cube, ural or json"),
    grades: z.array(grade),
    attempts: z.array(z.unknown()).describe("As they were given, unless they are too long"),
    family: z.string(),
    level: z.number(),
    key: z.string(),
    question: z.string(),
  })
  .partial().shape;
const sameAs = z
  .object({ sameAs: count.describe("The position of an earlier item of this page") })
  .describe("In place of a large field that another item's puzzle has too");
const puzzleItem: z.ZodType = z
  .union(
    KINDS.flatMap((kind) => kind.schemas(z, (field) => z.union([field, sameAs]))).map((own) =>
      z.object({ ...head, ...own, ...tail }),
    ),
  )
  .meta({ id: "PuzzleItem" });

export const puzzlePageSchema = z
  .object({
    /** Fewer than asked for when long routes fill the response, or matches lie far apart. */
    items: z.array(puzzleItem as z.ZodType<PuzzleItem>),
    total: count.describe("How many puzzles match"),
    nextOffset: count.nullable(),
    files: z
      .array(z.string())
      .optional()
      .describe("If asked for: the names of the files that have puzzles, as many as fit 1 MiB"),
  })
  .meta({ id: "PuzzlePage" });

const link = { url: z.url(), expiresAt: z.iso.datetime() };

export const signedLinkSchema = z.object(link).meta({ id: "SignedLink" });

export const signedUploadSchema = z
  .object({
    id: z.string(),
    method: z.literal("PUT"),
    headers: z.record(z.string(), z.string()),
    ...link,
  })
  .meta({ id: "SignedUpload" });

/** An RFC 9457 problem document. */
export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    errors: z.array(diagnosticSchema).optional(),
  })
  .meta({ id: "Problem" });

export type JobPage = Described<typeof jobPageSchema>;
export type PuzzleItem = ResultRecord & {
  readonly position: number;
  /** Absent for a generated puzzle. */
  readonly form?: string;
  readonly puzzle: PuzzleJson;
  /** In a grading: one for each grade, as it was given. Absent when they are too long. */
  readonly attempts?: readonly unknown[];
};
export type PuzzlePage = Described<typeof puzzlePageSchema>;
export type SignedLink = Described<typeof signedLinkSchema>;
export type SignedUpload = Described<typeof signedUploadSchema>;
export type Problem = Described<typeof problemSchema>;
