// The stored documents. docs/storage.md says where each lies.
import type { Task } from "../engine/run-task.ts";
import type { Tallies } from "../engine/summary.ts";
import type { Diagnostic } from "../io/diagnostics.ts";
import type { InputFile, ResultFormat } from "../io/types.ts";
import type { Wanted } from "../operations/operation.ts";
import type { JobProgress, RequestedOptions, Summary } from "./schemas.ts";
import type { EndState } from "./states.ts";

/** The size and checksum of an input or of a stretch of a result file, which are stored bare. */
export interface Seal {
  readonly size: number;
  /** CRC-32. Absent where the bytes were too many to read. */
  readonly checksum?: number;
}

/** What was asked for. Storing it opens attempt 1. */
export interface JobRecord {
  readonly id: string;
  readonly name: string;
  /** Of the API key that made the job, if that had a name. */
  readonly keyName?: string;
  readonly createdAt: string;
  readonly expiresAt: string | null;
  readonly options: RequestedOptions;
  readonly input: Seal & {
    readonly name: string;
    /** Present when the input came by a signed upload, where it stays. */
    readonly uploadId?: string;
  };
  /** Present for a job from the inbox. */
  readonly inbox?: {
    readonly path: string;
    /** Why the file was not taken. The job then has no input, and exists to say so. */
    readonly refusal?: Diagnostic;
  };
}

export interface PlannedChunk {
  /** A hash of its content, so that planners agree on it and never write it twice. */
  readonly name: string;
  /** How many of the job's puzzles come before it. */
  readonly offset: number;
  readonly puzzles: number;
  readonly shards: number;
  /** Into how many ranges of puzzles each shard is cut. Absent for one. */
  readonly ranges?: number;
}

/** How the input was cut. A run has one, whatever the number of its attempts. */
export interface Plan extends Omit<JobProgress, "tasks"> {
  /** Absent for the default. */
  readonly operation?: string;
  readonly formats: readonly ResultFormat[];
  readonly wanted: Wanted;
  /** As asked for, or else the most that any chunk was given. */
  readonly shards: number;
  /** The work that its puzzles are expected to take, as a `Meter` counts it. */
  readonly work: number;
  /** Consecutive chunks that are merged together, as soon as they are all done. */
  readonly groups: readonly (readonly PlannedChunk[])[];
}

/** Stored apart from the plan, which every poll of a running job reads. */
export interface FileList {
  readonly files: readonly InputFile[];
}

export interface ChunkTask extends Task {
  /** The chunk's name and offset. */
  readonly chunk: string;
  readonly offset: number;
}

/** The tasks for what one task left unfinished (its "rest"), or those of a whole further round. */
export interface TaskList {
  readonly tasks: readonly ChunkTask[];
  /** Their expected work, judged by the puzzles that were solved before them. */
  readonly work: number;
}

/** Says that a group is merged, and holds what the join needs of it. */
export interface MergedGroup {
  readonly pieces: Partial<Record<ResultFormat, Seal>>;
  readonly tallies: readonly Tallies[];
  readonly routeBytes: number;
  readonly computeMs: number;
}

/** Claims attempt 2 or later: for a retry, or as the tombstone of a deleted job. */
export interface Begin {
  readonly by: "retry" | "delete";
  readonly at: string;
  /** 1 if absent. */
  readonly run?: number;
}

export interface Progress extends JobProgress {
  /** The plan's, once there is one. */
  readonly shards?: number;
}

/** Ends an attempt. It holds all that a poll shows, so nothing written later can change that. */
export interface Outcome extends Progress {
  readonly state: EndState;
  readonly finishedAt: string;
  readonly summary: Summary;
  readonly usage: { readonly computeMs: number };
  /** Absent with no results, and with results in format 1. */
  readonly results?: {
    readonly run: number;
    /** Absent for format 2. */
    readonly format?: number;
    readonly seals: Partial<Record<ResultFormat, readonly Seal[]>>;
  };
}

/** A signed upload that was asked for. Its bytes may or may not have arrived. */
export interface UploadRecord {
  readonly name?: string;
  readonly size: number;
  readonly createdAt: string;
}

/** How long an upload waits for a job. The bucket keeps objects two days longer than jobs. */
export const CLAIM_WINDOW_MS = 24 * 3_600_000;
