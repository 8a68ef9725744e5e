import type { Place, Problem } from "../../../io/diagnostics.ts";
import type { TextForm } from "../../../io/text/forms.ts";
import { nextLineStart } from "../../../io/text/line-blocks.ts";
import { type Cells, Line } from "../../../io/text/line.ts";
import { countRange, rangeProblem } from "../../../io/text/ranges.ts";
import type { Cursor, Shape } from "../../../io/text/record-parser.ts";
import { CONTEST_LIMITS } from "../../../limits.ts";
import { counted, formatCount } from "../../../wording.ts";
import { extentOf, isOpen, queryOn } from "../board.ts";
import { blockedEnd, coordinateRanges, sizeRange } from "../ranges.ts";
import type { Cell, CubeQuery, Ground } from "../types.ts";
import { BoardRows, isPlainlyRow } from "./board-rows.ts";
import { isFaultyHeader, sidesIn, sizeCells } from "./board-size.ts";
import { DieParser } from "./die-parser.ts";

const HEADER: Shape = { size: 2, description: "a cube case's 2 numbers N T, or WxH T as in 4x3 1" };
const FACES: Shape = { size: 6, description: "the die's 6 faces" };
const ROW_VALUE: Shape = { size: 1, description: "a row of the board" };
const QUERY: Shape = { size: 4, description: "a query's 4 numbers x1 y1 x2 y2" };

const START = { end: "start", x: "x1", y: "y1" };
const GOAL = { end: "goal", x: "x2", y: "y2" };

export const CUBE_TEXT: TextForm<CubeQuery, "cube"> = {
  name: "cube",
  contents: "cube cases",
  createParser: (state) => new CubeParser(state),
  isSetting: (line) => sizeCells(line) > 0,
  claims: (lines) =>
    lines.some(sizeCells) || (isFaultyHeader(lines[0]) && lines[1]?.count === FACES.size),
  // Any numbers do, so this is the form of last resort.
  resembles: () => true,
  recordCells: QUERY.size,
  mistakesAnswers: true,
};

/** Cases of `N T`, six faces and T queries; or of `WxH T`, six faces, H rows and T queries. */
class CubeParser extends DieParser {
  protected shape = HEADER;
  private readonly sizes = sizeRange(this.state.limits);
  private readonly counts = {
    ...countRange(this.state.limits),
    contestMax: CONTEST_LIMITS.queries,
  };
  private readonly line = new Line();
  private headerLine = 0;
  private ground: Ground = { size: 0 };
  private ranges = coordinateRanges(this.ground);
  /** Of the present case, if it has a board. */
  private rows: BoardRows | undefined;
  private faces: readonly number[] = [];
  private announced = 0;
  private found = 0;

  override read(line: Line): void {
    if (this.shape === ROW_VALUE) {
      this.rows!.read(line);
      return this.endRow();
    }
    const misplaced = this.misplaced(line);
    if (misplaced) return this.state.lose(line.place(0), misplaced);
    const cells = this.shape === HEADER && this.held.length === 0 ? sizeCells(line) : 0;
    if (cells > 0) this.shape = { ...HEADER, size: cells + 1 };
    super.read(line);
  }

  /** What is wrong with a line that would read as the next record, but is plainly another. */
  private misplaced(line: Line): Problem | undefined {
    const { shape, held, found, ground, headerLine } = this;
    if (shape === FACES && held.length === 1 && line.count === FACES.size) {
      const message = `found the faces after 3 values in line ${headerLine}; expected ${HEADER.description}`;
      return { code: "short_record", message };
    }
    if (held.length > 0) return undefined;
    if (shape === QUERY && found === 0 && isPlainlyRow(line, extentOf(ground)[0])) {
      const message = ground.board
        ? `found another row, but line ${headerLine} announces ${counted(ground.board.length, "row")}; correct the height or remove the row`
        : `found a row of cells, but line ${headerLine} announces an open board; write its size as ${ground.size}x${ground.size}`;
      return { code: "wrong_count", message };
    }
    // Two surplus queries have as many numbers as `N T` and the faces, and must not pass for them.
    if (shape !== HEADER || found === 0 || line.count !== QUERY.size || sizeCells(line))
      return undefined;
    const message = `found another query, but line ${headerLine} announces ${counted(this.announced, "query", "queries")}; correct T or remove the query`;
    return { code: "wrong_count", message };
  }

  /** Takes the lines that are one record of plain numbers each. */
  override skim(block: Uint8Array, cursor: Cursor): void {
    const { line, state } = this;
    while (cursor.at < block.length && this.held.length === 0 && !state.isLost) {
      // A board's rows, and the line after them, are looked at more closely.
      if (this.rows && this.found === 0) return;
      line.scan(block, cursor.at);
      if (line.count !== this.shape.size || line.hasWords || line.fault || !line.isAscii) return;
      line.number = ++cursor.line;
      cursor.at = nextLineStart(block, line.end);
      this.take(line, 0);
    }
  }

  protected take(cells: Cells, at: number): void {
    if (this.shape === QUERY) this.takeQuery(cells, at);
    else if (this.shape === FACES) {
      this.faces = this.readFaces(cells, at);
      this.shape = this.rows ? ROW_VALUE : QUERY;
    } else if (this.shape === ROW_VALUE) {
      // A record of one value is never split, so its cells are a line's.
      this.rows!.readValue(cells as Line, at);
      this.endRow();
    } else this.takeHeader(cells, at);
  }

  protected override unfinished(): { line: number; lack: string } | undefined {
    if (this.shape === HEADER) return undefined;
    const queries = `${formatCount(this.found)} of its ${counted(this.announced, "announced query", "announced queries")}`;
    const line = this.headerLine;
    const rest = this.shape === ROW_VALUE ? this.rows!.progress : queries;
    return {
      line,
      lack: `the case at line ${line} has ${this.shape === FACES ? "no faces" : rest}`,
    };
  }

  private takeHeader(cells: Cells, at: number): void {
    const last = at + this.shape.size - 1;
    this.headerLine = cells.number;
    const isOneNumber = cells.values[at] >= 0 && last === at + 1;
    const sides = isOneNumber ? undefined : sidesIn(cells, at, last);
    this.rows = sides && this.startBoard(sides, cells.place(at));
    if (!this.rows) this.setGround({ size: this.number(cells, at, "N", this.sizes) });
    this.announced = this.number(cells, last, "the number of queries", this.counts);
    this.found = 0;
    this.shape = FACES;
    // Without T there is no telling where the case ends.
    if (this.announced !== cells.values[last]) this.state.isLost = true;
  }

  private startBoard([width, height]: readonly string[], place: Place): BoardRows {
    const { state, sizes } = this;
    state.strictError(place, "a board's size", "has only open square boards");
    for (const [name, side] of Object.entries({ "the width": width, "the height": height })) {
      if (side[0] === "0" || Number(side) > sizes.max)
        state.lose(place, rangeProblem(name, side, sizes));
    }
    return new BoardRows(state, Number(width), Number(height), this.headerLine);
  }

  private endRow(): void {
    if (!this.rows!.isWhole) return;
    this.setGround({ board: this.rows!.rows });
    this.shape = QUERY;
  }

  private setGround(ground: Ground): void {
    [this.ground, this.ranges] = [ground, coordinateRanges(ground)];
  }

  private takeQuery(cells: Cells, at: number): void {
    const from = this.readEnd(cells, at, START);
    const to = this.readEnd(cells, at + 2, GOAL);
    this.addQuery(queryOn(this.ground, this.faces, from, to), cells, at);
    if (++this.found === this.announced) this.shape = HEADER;
  }

  private readEnd(cells: Cells, at: number, names: typeof START): Cell {
    const { ground, ranges } = this;
    const x = this.number(cells, at, names.x, ranges[0]);
    const y = this.number(cells, at + 1, names.y, ranges[1]);
    const cell: Cell = [x, y];
    if (!isOpen(ground, cell) && x === cells.values[at] && y === cells.values[at + 1]) {
      this.state.error(cells.place(at), blockedEnd(names.end, cell, ranges[1].max));
    }
    return cell;
  }
}
