import type { Place } from "../../../io/diagnostics.ts";
import type { Line } from "../../../io/text/line.ts";
import type { ReadState } from "../../../io/text/read-state.ts";
import { counted, quote } from "../../../wording.ts";

const QUERY_CELLS = 4;
/** What a spreadsheet makes of a long row of digits: `1.11E+19`. */
const EXPONENT = /^1(?:[.,]\d+)?E\+?\d+$/i;
const AS_NUMBER =
  "a spreadsheet that takes a row for a number shortens it, so give each cell a column of its own, or format the rows as text";

/** Gathers a board's rows, spaced or compact, and says what is wrong with one. */
export class BoardRows {
  readonly rows: string[] = [];
  /** The start of a row that shares its line with other records. */
  private begun = "";

  constructor(
    private readonly state: ReadState,
    readonly width: number,
    readonly height: number,
    private readonly headerLine: number,
  ) {}

  get isWhole(): boolean {
    return this.rows.length === this.height;
  }

  /** Completes "the case at line 1 has …". */
  get progress(): string {
    return `${this.rows.length} of its board's ${counted(this.height, "row")}`;
  }

  /** Reads a line that is one row. */
  read(line: Line): void {
    const row = line.joined();
    const bad = row.search(/[^01]/);
    if (bad < 0 && row.length === this.width) return void this.rows.push(row);
    const [code, message] = this.faultOf(line, row, bad);
    const place = code === "bad_cell" ? placeIn(line, bad) : line.place(0);
    // A wrong cell leaves the rows in step, so that further faults can be found.
    if (code !== "bad_cell" || row.length !== this.width)
      return this.state.lose(place, { code, message });
    this.state.error(place, { code, message });
    this.rows.push("1".repeat(this.width));
  }

  /** Reads one value of a line that began before the rows, as when a whole case is on one line. */
  readValue(line: Line, at: number): void {
    this.begun += line.slice(line.starts[at], line.width(at));
    const { begun, width } = this;
    if (
      /[^01]/.test(begun.slice(-line.width(at))) ||
      begun.length > width ||
      (begun.length < width && at === line.count - 1)
    ) {
      const message = `found ${quote(begun)}; ${this.expected}`;
      return this.state.lose(line.place(at), { code: "bad_row", message });
    }
    if (begun.length < width) return;
    this.rows.push(begun);
    this.begun = "";
  }

  /** Refuses the line after the last row if it is one more, and so no query. */
  refuseSurplus(line: Line): void {
    const row = line.joined();
    const mayBeQuery = line.count === QUERY_CELLS && !line.firstCells(QUERY_CELLS).includes("0");
    if (mayBeQuery || row.length !== this.width || /[^01]/.test(row) || row === "1") return;
    const message = `found another row, but line ${this.headerLine} announces ${counted(this.height, "row")}; correct the height or remove the row`;
    this.state.lose(line.place(0), { code: "wrong_count", message });
  }

  private get expected(): string {
    return `expected ${counted(this.width, "cell")} of 0 (blocked) or 1 (open) in row ${this.rows.length + 1} of the board at line ${this.headerLine}`;
  }

  private faultOf(line: Line, row: string, bad: number): [code: string, message: string] {
    const { width, height, expected } = this;
    const missing = `the case at line ${this.headerLine} has ${this.progress}; add a row or correct the height`;
    const mayBeQuery =
      line.count === QUERY_CELLS && line.values.slice(0, QUERY_CELLS).every((value) => value > 0);
    if (mayBeQuery && width !== QUERY_CELLS)
      return ["missing_row", `found a query, but ${missing}`];
    if (line.count <= 2 && EXPONENT.test(line.withoutComment().replace(/^[\s",;]+/, ""))) {
      return ["bad_row", `found ${quote(line.excerpt(80))}; ${expected}; ${AS_NUMBER}`];
    }
    if (bad >= 0) {
      const found = line.count === width ? line.text(cellAt(line, bad)[0]) : row[bad];
      const doubt = mayBeQuery ? `; if this is a query, ${missing}` : "";
      return ["bad_cell", `a cell is ${quote(found)}; ${expected}${doubt}`];
    }
    let cause = "";
    if (row.length === height && this.rows.length === 0) cause = "; a size is width x height";
    else if (line.count === 1 && row.length < width && !/^0./.test(row)) cause = `; ${AS_NUMBER}`;
    return ["bad_row", `found a row of ${counted(row.length, "cell")}; ${expected}${cause}`];
  }
}

/** Which of the line's values holds the character at `index` of its row, and how far in. */
function cellAt(line: Line, index: number): [at: number, within: number] {
  let at = 0;
  while (index >= line.width(at)) index -= line.width(at++);
  return [at, index];
}

function placeIn(line: Line, index: number): Place {
  const [at, within] = cellAt(line, index);
  return { line: line.number, column: line.place(at).column + within };
}
