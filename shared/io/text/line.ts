import { quote, QUOTED_LENGTH } from "../../wording.ts";
import { decodeUtf8 } from "../decode.ts";
import type { Place, Problem } from "../diagnostics.ts";
import { CR, fold, HASH, LF, NINE, NO_BYTES, SPACE, ZERO } from "./characters.ts";

/** The value of a cell that is not one to nine digits without a leading zero. */
const NO_NUMBER = -1;
const MAX_DIGITS = 9;

const [TAB, QUOTE, COMMA, SEMICOLON, TILDE] = new TextEncoder().encode('\t",;~');
const ENDS_CELL = new Uint8Array(256);
for (const byte of [SPACE, TAB, QUOTE, COMMA, SEMICOLON, CR, LF]) ENDS_CELL[byte] = 1;

/** `1,5` or `1,000,000`: two cells or more, or else one number as some countries write it. */
const COMMA_NUMBER = /(?<![^\s;"])(?:\d{1,10},\d{1,10}|\d{1,3}(?:,\d{3}){2,3})(?=$|[;"]|,?\s)/;
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]{3,5}[!?])/;
const LONE_QUOTE = "found a quotation mark without its pair";
const EMPTY_CELL = "found an empty cell between two values; empty cells may only lead or trail";

/** A run of cells: those of a line, or of a record gathered from several lines. */
export interface Cells {
  /** The line on which they begin. */
  readonly number: number;
  readonly values: ArrayLike<number>;
  /** As much of the cell as a message needs. */
  text(index: number): string;
  place(index: number): Place;
}

/** The cells of one line, found without copying it. A reader reuses one `Line`, for speed. */
export class Line implements Cells {
  number = 0;
  count = 0;
  values = new Int32Array(16);
  starts = new Int32Array(16);
  private ends = new Int32Array(16);
  bytes = NO_BYTES;
  private start = 0;
  /** Where the CR or LF is. */
  end = 0;
  /** Otherwise the cells mean nothing, and the line has to be decoded for `scanText`. */
  isAscii = true;
  /** Some cell holds more than digits. */
  hasWords = false;
  /** What is wrong with it, should it prove to be data and not a title. */
  fault: (Problem & { readonly column: number }) | undefined;
  /** The line as the user sees it, if `bytes` only stand in for its characters. */
  private shown: string | undefined;

  /** Reads a decoded line, through a copy that has one byte for each character. */
  scanText(text: string): void {
    const shown = fold(text);
    const bytes = new Uint8Array(shown.length + 1).fill(LF);
    for (let at = 0; at < shown.length; at++) bytes[at] = Math.min(shown.charCodeAt(at), TILDE);
    this.scan(bytes, 0, shown);
  }

  /** Reads the line that begins at `start` and must end in CR or LF. */
  scan(bytes: Uint8Array, start: number, shown?: string): void {
    this.bytes = bytes;
    this.start = start;
    this.shown = shown;
    this.isAscii = true;
    this.hasWords = false;
    this.fault = undefined;
    let count = 0;
    let quotes = 0;
    /** The commas and semicolons since the last cell. */
    let marks = 0;
    let commasBetweenDigits = 0;
    let at = start;
    for (let byte = bytes[at]; byte !== LF && byte !== CR; byte = bytes[at]) {
      if (ENDS_CELL[byte] === 1) {
        if (byte === COMMA || byte === SEMICOLON) marks++;
        else if (byte === QUOTE) quotes++;
        at++;
      } else if (byte === HASH && this.isComment(at)) {
        for (; (byte = bytes[at]) !== LF && byte !== CR; at++) this.check(byte);
      } else {
        const first = at;
        let value = 0;
        for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) {
          value = (Math.imul(value, 10) + byte - ZERO) | 0;
        }
        const digits = at - first;
        if (ENDS_CELL[byte] === 0) at = this.skipWord(at);
        else if (byte === COMMA && isDigit(bytes[at + 1])) commasBetweenDigits++;
        const isPlain = digits === 1 || (bytes[first] !== ZERO && digits <= MAX_DIGITS);
        if (marks > 1 && count > 0) this.refuse("empty_cell", EMPTY_CELL, this.ends[count - 1] + 1);
        marks = 0;
        if (count === this.values.length) this.grow();
        this.values[count] = isPlain && at === first + digits ? value : NO_NUMBER;
        this.starts[count] = first;
        this.ends[count++] = at;
        if (bytes[at] === SPACE) at++;
      }
    }
    this.end = at;
    this.count = count;
    const hasOtherSeparators = commasBetweenDigits !== count - 1 || quotes > 0;
    if (quotes % 2 === 1) this.refuse("bad_number", LONE_QUOTE, bytes.lastIndexOf(QUOTE, at));
    if (commasBetweenDigits > 0 && hasOtherSeparators) this.checkCommas();
  }

  width(index: number): number {
    return this.ends[index] - this.starts[index];
  }

  text(index: number): string {
    return this.slice(this.starts[index], Math.min(this.width(index), QUOTED_LENGTH + 1));
  }

  firstCells(most: number): string[] {
    const cells = [];
    for (let index = 0; index < this.count && index < most; index++) cells.push(this.text(index));
    return cells;
  }

  /** All of its cells, with nothing between them. */
  joined(): string {
    return this.withoutComment().replace(/[ \t",;]+/g, "");
  }

  /** The line with its comment, up to `length` characters. */
  excerpt(length: number): string {
    return this.slice(this.start, Math.min(this.end - this.start, length)).trim();
  }

  /** The line up to the end of its last cell. */
  withoutComment(): string {
    return this.count === 0 ? "" : this.slice(this.start, this.ends[this.count - 1] - this.start);
  }

  place(index: number): Required<Place> {
    return { line: this.number, column: this.starts[index] - this.start + 1 };
  }

  /** A line that outlives the next `scan` and the bytes it was read from. */
  copy(): Line {
    const copy = new Line();
    copy.number = this.number;
    copy.scan(this.bytes.slice(this.start, this.end + 1), 0, this.shown);
    copy.fault = this.fault;
    return copy;
  }

  slice(start: number, length: number): string {
    if (this.shown !== undefined) return this.shown.slice(start, start + length);
    // A call of the decoder costs as much as joining a dozen characters.
    if (length > 12) return decodeUtf8(this.bytes.subarray(start, start + length));
    let text = "";
    for (let at = start; at < start + length; at++) text += String.fromCharCode(this.bytes[at]);
    return text;
  }

  private check(byte: number): void {
    if (byte > TILDE || (byte < SPACE && byte !== TAB)) this.isAscii = false;
  }

  private isComment(at: number): boolean {
    return this.bytes[at + 1] <= SPACE || !SPREADSHEET_ERROR.test(this.slice(at, 7));
  }

  private skipWord(from: number): number {
    const { bytes } = this;
    let at = from;
    for (; ENDS_CELL[bytes[at]] === 0; at++) {
      // In `12#4` and `12#`, the mark is a shifted 3.
      const mayBeComment = bytes[at] === HASH && bytes[at + 1] >= SPACE && !isDigit(bytes[at + 1]);
      if (mayBeComment && this.isComment(at)) break;
      this.check(bytes[at]);
    }
    this.hasWords ||= at > from;
    return at;
  }

  private refuse(code: string, message: string, at: number): void {
    this.fault ??= { code, message, column: at - this.start + 1 };
  }

  private checkCommas(): void {
    const found = COMMA_NUMBER.exec(this.withoutComment());
    if (found === null) return;
    const message = `${quote(found[0])} could be one number or several; write whole numbers without commas in them, and use one kind of separator`;
    const code = found.input[found.index - 1] === '"' ? "bad_number" : "ambiguous_comma";
    this.refuse(code, message, this.start + found.index);
  }

  private grow(): void {
    [this.values, this.starts, this.ends] = [this.values, this.starts, this.ends].map((numbers) => {
      const larger = new Int32Array(2 * numbers.length);
      larger.set(numbers);
      return larger;
    });
  }
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= NINE;
}
