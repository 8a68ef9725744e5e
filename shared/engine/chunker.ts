// Cuts an input into chunks. Nothing here knows how many cores or workers there are, so the same
// input and options are always cut alike.
import { commonAt, CommonsBuilder, type Chunk } from "../io/chunk.ts";
import type { Limits } from "../limits.ts";
import type { Cost, Operation, Request } from "../operations/operation.ts";
import { Puzzles } from "../puzzles/packed.ts";
import { sum } from "../sums.ts";

/** What a chunk's puzzles come to. */
export interface Load {
  puzzles: number;
  /** Those whose search can be cut, and into how many shards at most. */
  shardable: number;
  mostShards: number;
  /** As a `Meter` would usually count it. */
  work: number;
  fewestMoves: number;
  /** What ids, notes, commons and the operation add to the chunk and its records. */
  extraBytes: number;
}

/** `Name` is whatever finds the chunk again. */
export type CutChunk<Name> = Readonly<Load> & { readonly name: Name };

export interface ChunkSizes extends Pick<Limits, "puzzlesPerTask" | "chunkBytes"> {
  /** A chunk closes before its usual work passes this, unless too few have shared a common yet. */
  readonly work: number;
}

/** Consecutive puzzles of those that the reader gave at one time. */
interface Stretch {
  readonly puzzles: Puzzles;
  readonly first: number;
  readonly end: number;
}

/** A common is copied into a further chunk only once it comes to so few bytes for each puzzle. */
const COMMON_BYTES_EACH = 256;

const NO_LOAD: Readonly<Load> = {
  puzzles: 0,
  shardable: 0,
  mostShards: 1,
  work: 0,
  fewestMoves: 0,
  extraBytes: 0,
};

/** Gathers consecutive puzzles into chunks, across files, and can take a refused file back out. */
export class Chunker<Name> {
  readonly closed: CutChunk<Name>[] = [];
  private stretches: Stretch[] = [];
  private load = { ...NO_LOAD };
  /** Those of the open chunk. */
  private readonly commons = new Set<string>();
  private kept = { closed: 0, stretches: this.stretches, length: 0, load: NO_LOAD };

  constructor(
    private readonly operation: Operation,
    private readonly sizes: ChunkSizes,
    private readonly store: (chunk: Chunk) => Name | Promise<Name>,
  ) {}

  async add(chunk: Chunk): Promise<void> {
    const puzzles = new Puzzles(chunk);
    for (let first = 0; ;) {
      const end = this.fill(puzzles, first);
      this.stretches.push({ puzzles, first, end });
      if (end === chunk.count) return;
      await this.close();
      first = end;
    }
  }

  async addRequest(request: Request): Promise<void> {
    const cost = request.cost();
    const { puzzlesPerTask, work, chunkBytes } = this.sizes;
    const fitting = Math.min(puzzlesPerTask, work / cost.work, chunkBytes / (cost.extraBytes ?? 0));
    const length = Math.max(Math.floor(fitting), 1);
    for (let first = 0; first < request.count; first += length) {
      const count = Math.min(length, request.count - first);
      const load = { ...NO_LOAD };
      addCost(load, cost, 0, count);
      this.closed.push({ ...load, name: await this.store(request.chunk(first, count)) });
    }
  }

  keepFile(): void {
    const { closed, stretches, load } = this;
    this.kept = { closed: closed.length, stretches, length: stretches.length, load: { ...load } };
  }

  /** Forgets the puzzles added since the last file that was kept. */
  dropFile(): void {
    const { closed, stretches, length, load } = this.kept;
    [this.closed.length, stretches.length] = [closed, length];
    [this.stretches, this.load] = [stretches, { ...load }];
    this.commons.clear();
  }

  async close(): Promise<void> {
    const { stretches, load } = this;
    if (load.puzzles === 0) return;
    [this.stretches, this.load] = [[], { ...NO_LOAD }];
    this.commons.clear();
    this.closed.push({ ...load, name: await this.store(joined(stretches)) });
  }

  /** Adds puzzles to the load, from `first` on, and returns the place of the first with no room. */
  private fill(puzzles: Puzzles, first: number): number {
    const { operation, load, commons, sizes } = this;
    const { count, ids, notes } = puzzles.chunk;
    const end = Math.min(count, first + sizes.puzzlesPerTask - load.puzzles);
    for (let place = first; place < end; place++) {
      const cost = operation.cost?.(puzzles, place) ?? puzzles.estimate(place);
      const common = commonAt(puzzles.chunk, place);
      const isHeld = common !== undefined && commons.has(common);
      const savesCopy = isHeld && load.puzzles * COMMON_BYTES_EACH < common.length;
      const isBusy = load.work + cost.work > sizes.work && !savesCopy;
      const isLarge = load.extraBytes + load.fewestMoves > sizes.chunkBytes;
      if ((isBusy || isLarge) && load.puzzles > 0) return place;
      addCost(load, cost, (ids[place]?.length ?? 0) + (notes[place]?.length ?? 0), 1);
      if (common === undefined || isHeld) continue;
      commons.add(common);
      load.extraBytes += common.length;
    }
    return end;
  }
}

function addCost(load: Load, cost: Cost, labelBytes: number, count: number): void {
  load.puzzles += count;
  if (cost.mostShards > 1) load.shardable += count;
  load.mostShards = Math.max(load.mostShards, cost.mostShards);
  load.work += count * cost.work;
  load.fewestMoves += count * cost.fewestMoves;
  load.extraBytes += count * (cost.extraBytes ?? 0) + labelBytes;
}

function joined(stretches: readonly Stretch[]): Chunk {
  const parts = stretches.map(({ puzzles, first, end }) => puzzles.words(first, end));
  const words = new Uint32Array(sum(parts, ({ length }) => length));
  const labels = { ids: {} as Record<number, string>, notes: {} as Record<number, string> };
  const commons = new CommonsBuilder();
  let [count, at] = [0, 0];
  stretches.forEach(({ puzzles: { chunk }, first, end }, index) => {
    words.set(parts[index], at);
    at += parts[index].length;
    for (let place = first; place < end; place++, count++) {
      if (place in chunk.ids) labels.ids[count] = chunk.ids[place];
      if (place in chunk.notes) labels.notes[count] = chunk.notes[place];
      commons.add(count, commonAt(chunk, place));
    }
  });
  return { count, words, ...labels, ...commons.end() };
}
