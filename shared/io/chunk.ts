// Puzzles travel in chunks, from the reader to the solvers, and are objects only at the edges.

/** Consecutive puzzles. */
export interface Chunk {
  readonly count: number;
  /** For each puzzle, its kind's place in the list of kinds, and then the words that it packs to. */
  readonly words: Uint32Array;
  /** By place in the chunk, for the puzzles that have one. */
  readonly ids: Readonly<Record<number, string>>;
  /** Likewise. Each is JSON text, which is parsed only by whoever needs it. */
  readonly notes: Readonly<Record<number, string>>;
  /** Absent if no puzzle has any. */
  readonly commons?: Commons;
  /** In place of words, for puzzles that are yet to be made: tells the operation which. */
  readonly request?: unknown;
}

/** What many puzzles have in common, such as a board. A chunk holds each text once. */
export interface Commons {
  readonly texts: readonly string[];
  /** By place in the chunk, for the puzzles that have one: its index among the texts. */
  readonly uses: Readonly<Record<number, number>>;
}

/** What a puzzle has besides its kind's own fields. Only an operation reads the note. */
export interface Labels {
  readonly kind: string;
  readonly id?: string;
  readonly note?: unknown;
}

export interface PackedKind<Puzzle> {
  readonly name: string;
  /** The puzzle as 32-bit numbers, as many as it needs. */
  pack(puzzle: Puzzle): readonly number[];
  /** The part of it, if any, that is too large to repeat for each puzzle that has it. */
  packCommon?(puzzle: Puzzle): string | undefined;
}

export const NO_PUZZLES: Chunk = { count: 0, words: new Uint32Array(), ids: {}, notes: {} };

export function commonAt({ commons }: Chunk, place: number): string | undefined {
  return commons?.texts[commons.uses[place]];
}

export class CommonsBuilder {
  private readonly indexes = new Map<string, number>();
  private readonly uses: Record<number, number> = {};

  add(place: number, text: string | undefined): void {
    if (text === undefined) return;
    if (!this.indexes.has(text)) this.indexes.set(text, this.indexes.size);
    this.uses[place] = this.indexes.get(text)!;
  }

  end(): Pick<Chunk, "commons"> {
    const { indexes, uses } = this;
    return indexes.size > 0 ? { commons: { texts: [...indexes.keys()], uses } } : {};
  }
}

export class ChunkBuilder<Puzzle> {
  private count = 0;
  private words = NO_PUZZLES.words;
  private length = 0;
  private ids: Record<number, string> = {};
  private notes: Record<number, string> = {};
  private commons = new CommonsBuilder();

  constructor(private readonly kinds: readonly PackedKind<Puzzle>[]) {}

  /** The word that stands before each puzzle of this kind. */
  tagOf(kind: string): number {
    let tag = 0;
    while (this.kinds[tag].name !== kind) tag++;
    return tag;
  }

  add(puzzle: Puzzle & Labels): void {
    if (puzzle.id !== undefined) this.ids[this.count] = puzzle.id;
    if (puzzle.note !== undefined) this.notes[this.count] = jsonOf(puzzle.note);
    const tag = this.tagOf(puzzle.kind);
    const own = this.kinds[tag].pack(puzzle);
    this.commons.add(this.count, this.kinds[tag].packCommon?.(puzzle));
    this.makeRoom(1 + own.length);
    const { words, length } = this;
    words[length] = tag;
    for (let at = 0; at < own.length; at++) words[length + 1 + at] = own[at];
    this.length += 1 + own.length;
    this.count++;
  }

  /** Copies `count` puzzles that are packed already, each behind its tag. */
  addPacked(words: Uint32Array, count: number): void {
    this.makeRoom(words.length);
    this.words.set(words, this.length);
    this.length += words.length;
    this.count += count;
  }

  /** The puzzles added since the last call. */
  take(): Chunk {
    const { count, ids, notes, commons } = this;
    const words = this.words.slice(0, this.length);
    [this.count, this.length, this.ids, this.notes] = [0, 0, {}, {}];
    this.commons = new CommonsBuilder();
    return { count, words, ids, notes, ...commons.end() };
  }

  private makeRoom(more: number): void {
    if (this.length + more <= this.words.length) return;
    const larger = new Uint32Array(2 * (this.length + more));
    larger.set(this.words);
    this.words = larger;
  }
}

/** `JSON.stringify` turns a number that is not finite into null, which would read as no value. */
function jsonOf(value: unknown): string {
  if (typeof value === "number" && !Number.isFinite(value)) return value < 0 ? "-1e999" : "1e999";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(jsonOf).join()}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${jsonOf(field)}`).join()}}`;
}
