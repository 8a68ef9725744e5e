import type { Chunk } from "../io/chunk.ts";
import type { RecordLayout } from "../io/results/formats.ts";
import type { NoteField } from "../io/types.ts";
import type { Summary } from "../jobs/schemas.ts";
import type { Limits } from "../limits.ts";
import type { Puzzles } from "../puzzles/packed.ts";
import type { Estimate, Minima } from "../puzzles/kind.ts";
import type { Meter, Shard } from "../puzzles/meter.ts";
import type { PuzzleKind, ResultRecord } from "../puzzles/any-kind.ts";

/** What comes of one puzzle, or of one shard of it. */
export interface Result<Extra = unknown> {
  /** The least found, or -1. */
  readonly answer: number;
  /** As the kind's `packRoute` writes it. */
  readonly route: string;
  /** Whatever else the operation found. It is stored as JSON. */
  readonly extra?: Extra;
}

/** How much of a result anything will show. Each includes those before it. */
export type Wanted = "puzzles" | "answers" | "routes";

/** What an operation has counted, by labels of its own. */
export type Totals = Partial<Record<string, number>>;

/** An estimate with about how many bytes the operation adds to the puzzle's record. */
export type Cost = Estimate & { readonly extraBytes?: number };

/** Puzzles that are yet to be made, each at about the same cost. */
export interface Request {
  readonly count: number;
  cost(): Cost;
  /** The chunk for `count` of them, from the `first` on. */
  chunk(first: number, count: number): Chunk;
}

/** Something that holds of some records, and that a job's puzzles can be found by. */
interface Flag {
  readonly name: string;
  holds(record: ResultRecord): boolean;
}

/** What is done with a chunk's puzzles. A puzzle's `place` counts from the chunk's start. */
export interface Operation<Extra = unknown> extends RecordLayout<ResultRecord> {
  readonly name: string;
  /** The field of a JSON puzzle that the reader is to keep, as its note. */
  readonly notes?: NoteField;
  /** Present if those notes are attempts. */
  attemptsOf?(puzzles: Puzzles, place: number): readonly unknown[];
  /**
   * Present if the input is not puzzles, but says which to make. Each result's `extra` is then the
   * entry that was made. `seed` is the job's own. Throws `InputError`: at once for what is quick to
   * see, and otherwise when the cost is asked for.
   */
  readRequest?(input: Uint8Array, seed: number, limits: Limits): Request;
  /** By default, the estimate of the puzzle's kind. */
  cost?(puzzles: Puzzles, place: number): Cost;

  /** Gives the function that runs a shard of one of these puzzles. */
  runner(
    puzzles: Puzzles,
    wanted: Wanted,
  ): (place: number, shard: Shard, meter: Meter) => Result<Extra>;
  /** Whether that only solves the puzzle, so that its kind may solve many in one call instead. */
  readonly onlySolves?: boolean;
  /** Associative. A shard need not be exact alone; only all of them combined must be. */
  combine?(earlier: Extra, later: Extra): Extra;

  /** The record of a file's `number`-th puzzle. */
  record(
    file: string,
    number: number,
    puzzles: Puzzles,
    place: number,
    result: Result<Extra>,
  ): ResultRecord;
  /** Whether `txt` shows what a judge expects and no more, and the summary needs no records. */
  readonly showsOnlyAnswers?: boolean;
  /** Adds what a record counts for to totals of the operation's own, by their labels. */
  count?(record: ResultRecord, add: (label: string, amount?: number) => void): void;
  /** At most eight. A job's index stores a bit for each, by its place, so new ones go last. */
  readonly flags?: readonly Flag[];
  /** Present if the summary is to count the records that repeat an earlier one's. */
  fingerprint?(record: ResultRecord): number;
  /** The summary, with what those totals add to it. */
  summarize?(summary: Summary, totals: Readonly<Record<PuzzleKind, Totals>>): Summary;
}

/** The results of consecutive puzzles. */
export interface Results extends Minima {
  /** Absent if no result has one. */
  readonly extras?: readonly unknown[];
}

/** A bit for each of the operation's flags that holds of the record, the first flag's lowest. */
export function flagsOf({ flags = [] }: Operation, record: ResultRecord): number {
  return flags.reduce((bits, flag, at) => bits | (Number(flag.holds(record)) << at), 0);
}
