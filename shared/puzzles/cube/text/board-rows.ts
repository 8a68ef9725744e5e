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
  /** Whether the last row had no spaces between its cells. */
  private isCompact = false;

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
    if (isRow(row, this.width)) {
      this.isCompact = line.count < row.length;
      this.rows.push(row);
    } else if (mayBeQuery(line) && (this.width !== QUERY_CELLS || this.isCompact)) {
      const message = `found a query, but ${this.missing}`;
      this.state.lose(line.place(0), { code: "missing_row", message });
    } else if (EXPONENT.test(row) || !/[^01]/.test(row)) {
      this.refuseRow(line, row);
    } else {
      this.refuseCell(line, row);
    }
  }

  /** Reads one value of a line that began before the rows, as when a whole case is on one line. */
  readValue(line: Line, at: number): void {
    this.begun += line.slice(line.starts[at], line.width(at));
    const { begun, width } = this;
    const isCut = begun.length < width && at === line.count - 1;
    if (isCut || (begun.length >= width && !isRow(begun, width))) {
      const message = `found ${quote(begun)}; ${this.expected}`;
      return this.state.lose(line.place(at), { code: "bad_row", message });
    }
    if (begun.length < width) return;
    this.rows.push(begun);
    this.begun = "";
  }

  private get expected(): string {
    return `expected ${counted(this.width, "cell")} of 0 (blocked) or 1 (open) in row ${this.rows.length + 1} of the board at line ${this.headerLine}`;
  }

  private get missing(): string {
    return `the case at line ${this.headerLine} has ${this.progress}; add a row or correct the height`;
  }

  private refuseRow(line: Line, row: string): void {
    const isNumber = EXPONENT.test(row);
    const isShortened = line.count === 1 && row.length < this.width && !/^0./.test(row);
    const isTurned = row.length === this.height && this.rows.length === 0;
    const found = isNumber ? quote(line.excerpt(80)) : `a row of ${counted(row.length, "cell")}`;
    const causes = [isTurned && "a size is width x height", (isNumber || isShortened) && AS_NUMBER];
    const message = [`found ${found}`, this.expected, ...causes.filter(Boolean)].join("; ");
    this.state.lose(line.place(0), { code: "bad_row", message });
  }

  private refuseCell(line: Line, row: string): void {
    const isSpaced = line.count === this.width;
    let [at, within] = [0, row.search(/[^01]/)];
    while (within >= line.width(at)) within -= line.width(at++);
    const place = { line: line.number, column: line.place(at).column + (isSpaced ? 0 : within) };
    const found = isSpaced ? line.text(at) : line.slice(line.starts[at] + within, 1);
    const doubt = mayBeQuery(line) ? `; if this is a query, ${this.missing}` : "";
    this.state.error(place, {
      code: "bad_cell",
      message: `a cell is ${quote(found)}; ${this.expected}${doubt}`,
    });
    // While the rows stay in step, further faults can be found.
    this.state.isLost ||= row.length !== this.width || doubt !== "";
    this.rows.push("1".repeat(this.width));
  }
}

/** Whether the line is a row of that width, and could not be queries or a part of one. */
export function isPlainlyRow(line: Line, width: number): boolean {
  if (line.count !== 1 && line.count !== width) return false;
  const row = line.joined();
  return isRow(row, width) && (row.includes("0") || line.count < width);
}

function isRow(cells: string, width: number): boolean {
  return cells.length === width && !/[^01]/.test(cells);
}

function mayBeQuery({ count, values }: Line): boolean {
  return count === QUERY_CELLS && values.subarray(0, count).every((value) => value > 0);
}
