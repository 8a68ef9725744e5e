import { withPlainTimes } from "../../../io/text/characters.ts";
import type { TextForm } from "../../../io/text/forms.ts";
import { nextLineStart } from "../../../io/text/line-blocks.ts";
import { type Cells, Line } from "../../../io/text/line.ts";
import { countRange, rangeProblem } from "../../../io/text/ranges.ts";
import { type Cursor, RecordParser, type Shape } from "../../../io/text/record-parser.ts";
import { CONTEST_LIMITS } from "../../../limits.ts";
import { counted, formatCount, quote } from "../../../wording.ts";
import { isOpen, queryOn } from "../board.ts";
import {
  blockedEnd,
  coordinateRanges,
  FACE_NAMES,
  faceRange,
  sizeRange,
  START_IS_GOAL,
} from "../ranges.ts";
import type { Cell, CubeQuery, Ground } from "../types.ts";
import { BoardRows } from "./board-rows.ts";
import { parseSquare, URAL_SIZE } from "./write.ts";

const HEADER: Shape = { size: 2, description: "a cube case's 2 numbers N T" };
const FACES: Shape = { size: 6, description: "the die's 6 faces" };
const ROW_VALUE: Shape = { size: 1, description: "a row of the board" };
const QUERY: Shape = { size: 4, description: "a query's 4 numbers x1 y1 x2 y2" };
const URAL: Shape = { size: 8, description: "2 squares and 6 faces, as in e2 e3 0 8 1 2 1 1" };

const BOARD_SIZE = /^(\d+)x(\d+)$/;
const START = { end: "start", x: "x1", y: "y1" };
const GOAL = { end: "goal", x: "x2", y: "y2" };

export const CUBE_TEXT: TextForm<CubeQuery, "cube"> = {
  name: "cube",
  contents: "cube cases",
  createParser: (state) => new CubeParser(state),
  isSetting: (line) => boardSizeIn(line) !== undefined,
  claims: (lines) => lines.some(boardSizeIn),
  // Any numbers do, so this is the form of last resort.
  resembles: () => true,
  recordCells: QUERY.size,
  mistakesAnswers: true,
};

export const URAL_TEXT: TextForm<CubeQuery, "ural"> = {
  name: "ural",
  contents: "ural cases",
  createParser: (state) => new UralParser(state),
  claims([first]) {
    const opening = first.firstCells(2);
    const squares = opening.filter((cell) => /^[a-z]\d+$/i.test(cell)).length;
    return squares === opening.length || (squares > 0 && first.count >= 7);
  },
};

/** What the two forms share: six faces, and a query with two ends. */
abstract class DieParser extends RecordParser<CubeQuery> {
  private readonly faceRange = faceRange(this.state.limits);

  protected readFaces(cells: Cells, at: number): number[] {
    return FACE_NAMES.map((name, side) => this.number(cells, at + side, name, this.faceRange));
  }

  protected addQuery(query: CubeQuery, cells: Cells, at: number): void {
    const { from, to } = query;
    if (from[0] === to[0] && from[1] === to[1] && !this.state.failed) {
      const place = cells.place(at);
      this.state.strictError(place, "a start that is its goal", "has two different ends");
      this.state.warn(place, START_IS_GOAL);
    }
    this.state.add(query);
  }
}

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
    const { rows } = this;
    if (this.shape === ROW_VALUE) {
      rows!.read(line);
      return this.endRow();
    }
    if (this.shape === QUERY && this.found === 0 && this.held.length === 0)
      rows?.refuseSurplus(line);
    const size = this.isBetweenPuzzles && boardSizeIn(line);
    if (size) {
      // `4 x 3` is three cells.
      this.shape = { size: size.cells + 1, description: "a cube case's size and count, WxH T" };
      return super.read(line);
    }
    // Two surplus queries have as many numbers as `N T` and the faces, and must not pass for them.
    const isCaseFull = this.shape === HEADER && this.found > 0 && this.held.length === 0;
    if (!isCaseFull || line.count !== QUERY.size) return super.read(line);
    const message = `found another query, but line ${this.headerLine} announces ${counted(this.announced, "query", "queries")}; correct T or remove the query`;
    this.state.lose(line.place(0), { code: "wrong_count", message });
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
    this.rows =
      cells.values[at] >= 0 && last === at + 1 ? undefined : this.rowsFor(cells, at, last);
    if (!this.rows) this.setGround({ size: this.number(cells, at, "N", this.sizes) });
    this.announced = this.number(cells, last, "the number of queries", this.counts);
    this.found = 0;
    this.shape = FACES;
    // Without T there is no telling where the case ends.
    if (this.announced !== cells.values[last]) this.state.isLost = true;
  }

  /** Undefined unless the cells from `first` up to `end` are a size such as `4x3`. */
  private rowsFor(cells: Cells, first: number, end: number): BoardRows | undefined {
    const { state, sizes } = this;
    const texts = Array.from({ length: end - first }, (_, at) => cells.text(first + at));
    const sides = BOARD_SIZE.exec(withPlainTimes(texts.join(" ")))?.slice(1);
    if (!sides) return undefined;
    state.strictError(cells.place(first), "a board's size", "has only open square boards");
    sides.forEach((side, axis) => {
      if (side[0] !== "0" && Number(side) <= sizes.max) return;
      state.lose(cells.place(first), rangeProblem(axis ? "the height" : "the width", side, sizes));
    });
    return new BoardRows(state, Number(sides[0]), Number(sides[1]), cells.number);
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

/** For a line that opens with a board's size and goes on with a count: how many cells the size has. */
function boardSizeIn(line: Line): { cells: number } | undefined {
  if (!line.hasWords) return undefined;
  const opening = line.firstCells(4);
  for (let cells = 1; cells < opening.length; cells++) {
    const isSize = BOARD_SIZE.test(withPlainTimes(opening.slice(0, cells).join(" ")));
    if (isSize && /^\d+(?:\.0+)?$/.test(opening[cells])) return { cells };
  }
  return undefined;
}

/** Cases such as `e2 e3 0 8 1 2 1 1`, of one record each. */
class UralParser extends DieParser {
  protected shape = URAL;

  protected take(cells: Cells, at: number): void {
    const from = this.square(cells, at, "the start");
    const to = this.square(cells, at + 1, "the goal");
    const faces = this.readFaces(cells, at + 2);
    this.addQuery({ kind: "cube", size: URAL_SIZE, faces, from, to }, cells, at);
  }

  private square(cells: Cells, at: number, name: string): Cell {
    const text = cells.text(at);
    const square = parseSquare(text);
    if (square !== undefined) return square;
    const message = `${name} is ${quote(text)}; expected a square from a1 to h8`;
    this.state.error(cells.place(at), { code: "bad_square", message });
    return [0, 0];
  }
}
