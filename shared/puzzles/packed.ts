import { ChunkBuilder, commonAt, type Chunk } from "../io/chunk.ts";
import type { Estimate } from "./kind.ts";
import { kindAt, type AnyKind, type Entry, type Puzzle } from "./any-kind.ts";
import { KINDS } from "./registry.ts";

/** A chunk's puzzles, by their places in it. */
export class Puzzles {
  /** Where each puzzle's tag is among the words, and last of all where the words end. */
  private readonly starts: Uint32Array;
  private readonly commons = new Map<string, Partial<Puzzle>>();

  constructor(readonly chunk: Chunk) {
    const { count, words } = chunk;
    const starts = (this.starts = new Uint32Array(count + 1));
    for (let place = 0, at = 0; at < words.length; place++) {
      starts[place + 1] = at += 1 + kindAt(words[at]).wordsAt(words, at + 1);
    }
  }

  tag(place: number): number {
    return this.chunk.words[this.starts[place]];
  }

  kind(place: number): AnyKind {
    return kindAt(this.tag(place));
  }

  /** The words of the puzzles from `first` up to, not including, `end`. */
  words(first: number, end: number): Uint32Array {
    return this.chunk.words.subarray(this.starts[first], this.starts[end]);
  }

  estimate(place: number): Estimate {
    return this.kind(place).estimate(this.chunk.words, this.starts[place] + 1);
  }

  entry(place: number): Entry {
    const puzzle = this.kind(place).unpack(
      this.chunk.words,
      this.starts[place] + 1,
      this.common(place),
    );
    const id = this.chunk.ids[place];
    return id === undefined ? puzzle : { id, ...puzzle };
  }

  /** The fields that the puzzle has in common with others: for all of those, the same object. */
  common(place: number): Partial<Puzzle> | undefined {
    const text = commonAt(this.chunk, place);
    if (text === undefined) return undefined;
    if (!this.commons.has(text)) this.commons.set(text, this.kind(place).unpackCommon!(text));
    return this.commons.get(text);
  }

  note(place: number): unknown {
    const text = this.chunk.notes[place];
    return text === undefined ? undefined : JSON.parse(text);
  }
}

export function entriesOf(chunk: Chunk): Entry[] {
  const puzzles = new Puzzles(chunk);
  return Array.from({ length: chunk.count }, (_, place) => {
    const [entry, note] = [puzzles.entry(place), puzzles.note(place)];
    return note === undefined ? entry : { ...entry, note };
  });
}

export function chunkOf(entries: readonly Entry[]): Chunk {
  const builder = new ChunkBuilder<Entry>(KINDS);
  for (const entry of entries) builder.add(entry);
  return builder.take();
}
