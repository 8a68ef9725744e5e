// Reads clean rows of 5×5×5 mazes into packed words, a plate at a time. A row is at most 12 bytes,
// so one vector compares it with the form of the rows before, and one bitmask takes its cells.
import { table } from "../../kernel/memory";
import { and, any, or, or3, without } from "./vector";

export const TEXT_BYTES = 1 << 16;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const COMMA = 0x2c;
const ZERO = 0x30;

/** Plates that start in the first `TEXT_BYTES` are read. A zero byte must follow the text. */
export const text = table<u8>(TEXT_BYTES + 80);
/** Six words for each maze, which takes at least 150 bytes, and for two that are cut off. */
export const wordsRead = table<u32>(6 * (TEXT_BYTES / 150 + 3));
/** Where reading stopped, the lines and rows read, and the line where the last maze began. */
export const progress = table<i32>(4);

/**
 * Reads empty lines and plates of five rows in one form, from `at` up to anything else. The maze at
 * the start of `wordsRead` has `rows` rows already, and those count as read.
 */
export function readRows(at: i32, rows: i32, tag: u32): void {
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  // The form of a row: its bytes, the bits of them that are fixed, and where its cells stand.
  let expected = i8x16.splat(-1);
  let fixed = expected;
  let cellPlaces = places;
  let length = 0;
  let learntAt = -1;
  let lines = 0;
  let firstLine = 0;
  while (at < TEXT_BYTES && u32(rows) % 5 === 0) {
    const row1 = v128.xor(bytesAt(at), expected);
    const row2 = v128.xor(bytesAt(at + length), expected);
    const row3 = v128.xor(bytesAt(at + 2 * length), expected);
    const row4 = v128.xor(bytesAt(at + 3 * length), expected);
    const row5 = v128.xor(bytesAt(at + 4 * length), expected);
    if (!any(and(or3(or(row1, row2), row3, or(row4, row5)), fixed))) {
      const plates = u32(rows) / 5;
      const mazes = plates / 5;
      if (plates === 5 * mazes) firstLine = lines + 1;
      wordsRead[6 * mazes] = tag;
      wordsRead[mazes + 1 + plates] =
        cellsOf(row1, cellPlaces) |
        (cellsOf(row2, cellPlaces) << 5) |
        (cellsOf(row3, cellPlaces) << 10) |
        (cellsOf(row4, cellPlaces) << 15) |
        (cellsOf(row5, cellPlaces) << 20);
      at += 5 * length;
      lines += 5;
      rows += 5;
    } else if (lineEndAfter(at) !== 0) {
      at = lineEndAfter(at);
      lines++;
    } else {
      const gap = i32(text[at + 1]);
      const isSpaced = gap === SPACE || gap === COMMA;
      const width = isSpaced ? 9 : 5;
      length = lineEndAfter(at + width) - at;
      if (length <= 0 || learntAt === at) break;
      learntAt = at;
      const inRow = i8x16.lt_s(places, i8x16.splat(i8(width)));
      const isCell = and(inRow, i16x8.splat(isSpaced ? 0xff : -1));
      const row = v128.bitselect(i8x16.splat(i8(ZERO)), i8x16.splat(i8(gap)), isCell);
      expected = v128.bitselect(row, bytesAt(at), inRow);
      fixed = without(i8x16.lt_s(places, i8x16.splat(i8(length))), and(isCell, i8x16.splat(1)));
      // A place of -1 selects nothing.
      cellPlaces = or(
        isSpaced ? i8x16.add(places, places) : places,
        i8x16.gt_s(places, i8x16.splat(4)),
      );
    }
  }
  progress[0] = at;
  progress[1] = lines;
  progress[2] = rows;
  progress[3] = firstLine;
}

function bytesAt(at: i32): v128 {
  return v128.load(changetype<usize>(text) + at);
}

function cellsOf(row: v128, cellPlaces: v128): u32 {
  return i8x16.bitmask(i16x8.shl(i8x16.swizzle(row, cellPlaces), 7));
}

/** Where the next line starts if this one ends at `at`, give or take a space; or else 0. */
function lineEndAfter(at: i32): i32 {
  if (text[at] === SPACE) at++;
  if (text[at] === CR) at++;
  return text[at] === LF ? at + 1 : 0;
}
