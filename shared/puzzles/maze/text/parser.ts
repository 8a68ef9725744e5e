import type { Place } from "../../../io/diagnostics.ts";
import { withPlainTimes, ZERO } from "../../../io/text/characters.ts";
import { SAMPLE_CELLS, type TextForm } from "../../../io/text/forms.ts";
import type { Cells, Line } from "../../../io/text/line.ts";
import { countRange } from "../../../io/text/ranges.ts";
import { type Cursor, RecordParser, type Shape } from "../../../io/text/record-parser.ts";
import { counted, formatCount, quote } from "../../../wording.ts";
import { Kernel } from "../kernel.ts";
import {
  CONTEST_SIZE,
  isContestSize,
  mazeOfRows,
  parseSize,
  PLATES,
  SIDE,
  SIZE_RULE,
  SIZES,
} from "../size.ts";
import type { Maze } from "../types.ts";

/** A plate's rows, each of cells with a space after them, CR and LF. */
const LONGEST_PLATE = SIDE * (2 * SIDE + 2);
const COMPACT_ROWS = /^[01]{5,}$/;
/** `6 x 6 x 7` has this many cells. */
const SIZE_CELLS = 5;

export const MAZE_TEXT: TextForm<Maze, "maze"> = {
  name: "maze",
  contents: "mazes",
  createParser: (state) => new MazeParser(state),
  isSetting: (line) => sizeTextOf(line) !== undefined,
  claims: (lines) => lines.some(sizeTextOf) && isMostlyBits(lines, /^[01]+(?:\.0+)?$/),
  resembles(lines) {
    const [first] = lines;
    if (first.count === 2 && !COMPACT_ROWS.test(first.text(0))) return false;
    const isFiveWide = lines.every((line) => line.count === SIDE);
    return isFiveWide || isMostlyBits(lines, /^(?:[01](?:\.0+)?|[01]{4,})$/);
  },
  isShortRecord: (line) => line.width(0) >= SIDE && COMPACT_ROWS.test(line.text(0)),
  recordCells: SIDE,
};

/** Mazes as rows, spaced or compact, after an optional count. A size line holds until the next. */
export class MazeParser extends RecordParser<Maze> {
  protected shape = rowOf(SIDE);
  private size = CONTEST_SIZE;
  /** The current maze so far, and the line of its first row. */
  private rows: number[] = [];
  private firstLine = 0;
  /** A first line of one number. Only the next line tells whether it counts the mazes. */
  private first: Line | undefined;
  private hasCount: boolean | undefined;
  /** The stretch of text that the kernel holds. No other file is read before a block is finished. */
  private copiedBlock: Uint8Array | undefined;
  private copiedStart = 0;

  override read(line: Line): void {
    if (this.state.strict) return super.read(line);
    const size = sizeTextOf(line);
    if (size !== undefined) return this.readSize(line, size);
    if (this.hasCount === undefined) {
      const isNumber = line.count === 1 && /^(?:0|[1-9]\d*)$/.test(line.text(0));
      if (isNumber && !this.first) return void (this.first = line.copy());
      this.settleCount(line);
    }
    this.readRows(line);
  }

  /** Has the kernel take empty lines, and plates of rows such as `10110`, `1 0 1 1 0` or `1,0,1,1,0`. */
  override skim(block: Uint8Array, cursor: Cursor): void {
    const isBetweenPlates = this.rows.length % SIDE === 0 && this.held.length === 0;
    if (!isBetweenPlates || this.hasCount === undefined || !isContestSize(this.size)) return;
    const { call, text, textBytes, wordsRead, progress } = Kernel.get();
    const tag = this.state.packed?.tagOf("maze") ?? 0;
    for (let stop = textBytes; stop >= textBytes && cursor.at < block.length;) {
      const start = cursor.at - (cursor.at % textBytes);
      // Each stretch is copied once, however many of its lines the kernel leaves to `read`.
      if (block !== this.copiedBlock || start !== this.copiedStart) {
        const stretch = block.subarray(start, start + textBytes + LONGEST_PLATE);
        text.set(stretch);
        text[stretch.length] = 0;
        [this.copiedBlock, this.copiedStart] = [block, start];
      }
      wordsRead.fill(0, 1, 1 + PLATES);
      this.rows.forEach((row, at) => (wordsRead[wordOf(at)] |= row << shiftOf(at)));
      call.readRows(cursor.at - start, this.rows.length, tag);
      stop = progress[0];
      if (progress[3] > 0) this.firstLine = cursor.line + progress[3];
      if (progress[2] > this.rows.length) this.takePacked(wordsRead, progress[2]);
      cursor.at = start + stop;
      cursor.line += progress[1];
    }
  }

  /** Adds the whole mazes among the `rows` that the kernel has packed, and keeps the rest. */
  private takePacked(words: Uint32Array, rows: number): void {
    const mazes = Math.floor(rows / (PLATES * SIDE));
    const end = mazes * (1 + PLATES);
    this.state.addPacked(words.subarray(0, end), mazes);
    this.rows = [];
    for (let at = 0; at < rows % (PLATES * SIDE); at++) {
      this.rows.push((words[end + wordOf(at)] >> shiftOf(at)) & 0b11111);
    }
  }

  override end(): void {
    if (this.hasCount === undefined) this.settleCount();
    const { first, hasCount, state } = this;
    const hasRowOver = this.rows.length === 1 && state.puzzles > 0 && !state.failed;
    if (hasRowOver && !hasCount && first?.width(0) === this.size.side) {
      const message = `${first.text(0)} could be a count of mazes or a compact row, and as a row it leaves one row over; remove the count, or put spaces between the cells`;
      state.lose(first.place(0), { code: "ambiguous_count", message });
    }
    super.end();
    if (!first || !hasCount || state.failed || first.values[0] === state.puzzles) return;
    const message = `the first line announces ${counted(first.values[0], "maze")}, but the file holds ${formatCount(state.puzzles)}; correct the count or remove it`;
    state.error(first.place(0), { code: "wrong_count", message });
  }

  protected take(cells: Cells, at: number): void {
    let row = 0;
    for (let column = 0; column < this.size.side; column++) {
      const value = cells.values[at + column];
      if (value >>> 1 !== 0)
        return this.refuseCell(cells.place(at + column), cells.text(at + column));
      row |= value << column;
    }
    this.addRow(row, cells.number);
  }

  protected override unfinished(): { line: number; lack: string } | undefined {
    const { rows, firstLine: line, size } = this;
    if (rows.length === 0) return undefined;
    return {
      line,
      lack: `the maze at line ${line} has ${rows.length} of its ${size.side * size.plates} rows`,
    };
  }

  private settleCount(next?: Line): void {
    const { first, state, size } = this;
    this.hasCount = first !== undefined && isCount(first, next, size.side);
    if (first === undefined) return;
    if (this.hasCount) {
      this.number(first, 0, "the count of mazes", countRange(state.limits));
      state.isLost ||= state.failed;
      return;
    }
    if (first.text(0) === "1" && next?.count === size.side - 1) {
      const message = "this 1 was read as a cell of the row below, and not as a count of mazes";
      state.warn(first.place(0), { code: "uneven_line", message });
    }
    this.readRows(first);
  }

  private readSize(line: Line, text: string): void {
    if (this.first && this.hasCount === undefined) this.settleCount();
    this.interrupt(line);
    const size = parseSize(text);
    if (size) return void ([this.size, this.shape] = [size, rowOf(size.side)]);
    const message = `the size is ${quote(text)}; expected ${SIZE_RULE}`;
    this.state.lose(line.place(0), { code: "bad_size", message });
  }

  private readRows(line: Line): void {
    const { side } = this.size;
    const isRuns = isCompact(line, side);
    const width = isRuns && line.count === 1 ? line.width(0) : line.count;
    // Rows of 8 would otherwise pass for two rows of 4, and rows of 3 for halves of a row of 6.
    const isOtherRow = width !== side && width >= SIZES.min && width <= SIZES.max;
    if (isOtherRow && !isContestSize(this.size) && (!isRuns || line.count === 1)) {
      return this.refuseWidth(line.place(0), width);
    }
    if (!isRuns) super.read(line);
    else if (this.held.length > 0) this.refuseHeld();
    else for (let index = 0; index < line.count; index++) this.readRun(line, index);
    const cells = isRuns ? line.count * line.width(0) : line.count;
    if (cells === side * side && this.state.isNew("plate_per_line")) {
      const message = `each line of ${cells} cells was read as one plate, row after row`;
      this.state.warn(line.place(0), { code: "plate_per_line", message });
    }
  }

  /** Reads a run of one row or more, such as `10110`. */
  private readRun(line: Line, index: number): void {
    const { side } = this.size;
    const [start, width] = [line.starts[index], line.width(index)];
    if (width % side !== 0) return this.refuseWidth(line.place(index), width);
    for (let at = 0, row = 0, column = 0; at < width; at++) {
      const cell = line.bytes[start + at] - ZERO;
      if (cell >>> 1 !== 0) {
        const place = { line: line.number, column: line.place(index).column + at };
        return this.refuseCell(place, line.slice(start + at, 1));
      }
      row |= cell << column;
      if (++column < side) continue;
      this.addRow(row, line.number);
      row = column = 0;
    }
  }

  private addRow(row: number, line: number): void {
    const { side, plates } = this.size;
    if (this.rows.length === 0) this.firstLine = line;
    if (this.rows.push(row) < side * plates) return;
    this.state.add(mazeOfRows(side, this.rows));
    this.rows = [];
  }

  private refuseWidth(place: Place, width: number): void {
    const message = `found a row of ${counted(width, "cell")}; expected ${this.shape.description}`;
    this.state.lose(place, { code: "short_record", message });
  }

  private refuseCell(place: Place, text: string): void {
    const message = `a cell is ${quote(text)}; expected 0 (blocked) or 1 (open)`;
    this.state.error(place, { code: "bad_cell", message });
    this.addRow(0, place.line!);
  }
}

function rowOf(side: number): Shape {
  const description = `${side} cells of 0 or 1 in a maze row; for another size, put a line such as 6x6x7 above the maze, and give another kind of puzzle a file of its own`;
  return { size: side, description };
}

/** In a packed maze of the contest's size: the word that holds a row, and its first bit there. */
const wordOf = (row: number): number => 1 + Math.floor(row / SIDE);
const shiftOf = (row: number): number => SIDE * (row % SIDE);

/** The text of a line such as `6x6x7`, be it a size that a maze can have or not. */
function sizeTextOf(line: Line): string | undefined {
  if (!line.hasWords || line.count > SIZE_CELLS) return undefined;
  const size = withPlainTimes(line.firstCells(SIZE_CELLS).join(" "));
  return /^\d+x\d+x\d+$|^(\d)x\1$/.test(size) ? size : undefined;
}

/** Whether a line's rows are runs such as `10110`, even if a run is a cell short or long. */
function isCompact(line: Line, side: number): boolean {
  // 0 and 1 are the only values that a single valid cell has.
  if (line.values[0] >>> 1 === 0) return false;
  if (line.count === 1) return line.width(0) > 1;
  return line.width(0) >= side - 1 && line.values[1] >>> 1 !== 0;
}

function isCount(first: Line, next: Line | undefined, side: number): boolean {
  const text = first.text(0);
  const width = first.width(0);
  const isBeforeCompact = next !== undefined && isCompact(next, side);
  if (width > 2 * side) return /^[2-9]/.test(text);
  if (width === side && isBeforeCompact) return /[2-9]/.test(text);
  // 1000000000 is two rows only among lines like it.
  if (width === 2 * side && isBeforeCompact) return next.width(0) !== width;
  // A lone 0 or 1 may be the first cell of a split row.
  if (text === "0" || text === "1") return !next || isBeforeCompact || next.count >= side;
  return true;
}

function isMostlyBits(lines: readonly Line[], bits: RegExp): boolean {
  const cells = lines.flatMap((line) => (sizeTextOf(line) ? [] : line.firstCells(SAMPLE_CELLS)));
  return 2 * cells.filter((cell) => bits.test(cell)).length >= cells.length;
}
