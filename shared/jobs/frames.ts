// The `.bin` objects. Each is a frame: a JSON header and then a body. docs/storage.md has the layouts.
import type { Chunk } from "../io/chunk.ts";
import type { Diagnostic } from "../io/diagnostics.ts";
import type { Results } from "../operations/operation.ts";
import { DamagedError, decodeDocument, encodeDocument } from "./objects.ts";
import type { ObjectStore } from "./ports.ts";

const LENGTH_BYTES = 4;
/** From the narrowest. Doubles hold any answer. */
const ANSWER_ARRAYS = [Int8Array, Int16Array, Int32Array, Float64Array];

interface Frame<Header = object> {
  readonly header: Header;
  readonly body: Uint8Array;
}

/** One task's part, or a whole chunk's results once its parts are merged. */
export interface Part extends Results {
  /** The time spent on them. */
  readonly computeMs: number;
  /** Why there are none. A worker cannot end a job, so it leaves that to the aggregator. */
  readonly errors?: readonly Diagnostic[];
}

/** Of consecutive puzzles. Those of a whole job are small enough to read for every search. */
export interface AnswerIndex {
  readonly answers: Int8Array | Int16Array | Int32Array | Float64Array;
  /** Each puzzle's kind, by its place in the registry. */
  readonly kinds: Uint8Array;
  /** Each puzzle's bits, if the job's operation has `flags`. Format 2 stored none. */
  readonly flags?: Uint8Array;
}

export function createFrame(store: ObjectStore, key: string, frame: Frame): Promise<boolean> {
  const head = encodeDocument(key, frame.header, frame.body);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(head.length);
  return store.create(key, Buffer.concat([length, head, frame.body]));
}

/** The body is a copy, because typed arrays must start on a multiple of their element's size. */
export function decodeFrame<Header>(key: string, bytes: Uint8Array): Frame<Header> {
  if (bytes.length < LENGTH_BYTES) throw new DamagedError(key);
  const bodyStart = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const body = new Uint8Array(bytes.subarray(bodyStart));
  return { header: decodeDocument(key, bytes.subarray(LENGTH_BYTES, bodyStart), body), body };
}

export function chunkFrame({ words, ...header }: Chunk): Frame {
  return { header, body: bytesOf(words) };
}

export function decodeChunk(key: string, bytes: Uint8Array): Chunk {
  const { header, body } = decodeFrame<Omit<Chunk, "words">>(key, bytes);
  return { ...header, words: new Uint32Array(body.buffer) };
}

/** The answers are doubles, since a die's sum can pass 2³². */
export function partFrame({ answers, routes, ...rest }: Part): Frame {
  const body = Buffer.concat([bytesOf(answers), Buffer.from(routes, "latin1")]);
  return { header: { count: answers.length, ...rest }, body };
}

export function decodePart(key: string, bytes: Uint8Array): Part {
  const { header, body } = decodeFrame<Part & { count: number }>(key, bytes);
  const { count, ...rest } = header;
  const answers = new Float64Array(body.buffer, 0, count);
  const routes = Buffer.from(body.buffer).toString("latin1", answers.byteLength);
  return { ...rest, answers, routes };
}

export function indexFrame({ answers, kinds, flags }: AnswerIndex): Frame {
  let most = -1;
  for (const answer of answers) most = Math.max(most, answer);
  const stored = kinds.every((kind) => kind === kinds[0]) ? kinds.subarray(0, 1) : kinds;
  const body = Buffer.concat([
    bytesOf(new (arrayFor(most))(answers)),
    flags ?? new Uint8Array(),
    stored,
  ]);
  return { header: { count: kinds.length, most, hasFlags: flags && true }, body };
}

export function decodeIndex(key: string, bytes: Uint8Array): AnswerIndex {
  const { header, body } = decodeFrame<{ count: number; most: number; hasFlags?: true }>(
    key,
    bytes,
  );
  const { count, most, hasFlags } = header;
  const Answers = arrayFor(most);
  const answers = new Answers(body.buffer as ArrayBuffer, 0, count);
  const flags = hasFlags && body.subarray(answers.byteLength, answers.byteLength + count);
  const kinds = body.subarray(answers.byteLength + (flags?.length ?? 0));
  return { answers, flags, kinds: kinds.length > 1 ? kinds : new Uint8Array(count).fill(kinds[0]) };
}

/** The narrowest array that holds the answers from -1 to `most`. */
function arrayFor(most: number): (typeof ANSWER_ARRAYS)[number] {
  return ANSWER_ARRAYS.find((array) => most < 2 ** (8 * array.BYTES_PER_ELEMENT - 1))!;
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
