import { counted, formatCount, quote } from "../../wording.ts";
import type { Place } from "../diagnostics.ts";
import { detectForm, SAMPLE_CELLS, type TextForm } from "./forms.ts";
import type { Line } from "./line.ts";
import type { ReadState } from "./read-state.ts";
import type { Cursor, RecordParser } from "./record-parser.ts";
import { isAnswer, isRecord, isTitle, namesOutput, TITLE_LENGTH } from "./titles.ts";

/** Whether a file holds puzzles at all is judged by this many lines. */
const JUDGED_LINES = 200;
const SENTENCE_WORDS = 7;
/** A long log or book among the inputs is not read to its end. */
const MAX_OPENING_TITLES = 1000;

/** Sorts the lines of a file that is not JSON into titles, answers and data for its form's parser. */
export class ContestReader<Puzzle> {
  form: TextForm<Puzzle> | undefined;
  /** A line of data has come, so the file is not JSON. */
  hasData = false;
  private parser: RecordParser | undefined;
  /** The first lines of data, until there are enough to tell the form. */
  private sample: Line[] = [];
  private openingTitles = 0;
  /** The last line of data could not pass for an answer, as it can with one number a line. */
  private isUnlikeAnswers = false;
  /** The output title that answers may follow, and how many have. */
  private output: { title: string; place: Place; answers: number } | undefined;
  /** How many puzzles came before the last answers. */
  private answered = 0;
  private readonly seen = { lines: 0, records: 0, sentences: 0, others: 0, hasSetting: false };

  constructor(
    private readonly state: ReadState<Puzzle>,
    /** Those that the file may be in. */
    private forms: readonly TextForm<Puzzle>[],
  ) {}

  /** Puzzles, damaged or not. A README may hold a sample, so its sentences count against it. */
  get looksLikePuzzles(): boolean {
    const { records, sentences, others } = this.seen;
    if (this.state.failed) return records > sentences + others / 3;
    return (records > 0 || !this.form?.mistakesAnswers) && sentences <= Math.max(records, 1);
  }

  read(line: Line): void {
    const { state } = this;
    if (line.count === 0) return this.readComment(line);
    if (this.seen.lines < JUDGED_LINES) this.judge(line);
    else state.done ||= state.isLost;
    if (state.isLost || (this.output && this.takeAnswer(line))) return;
    if (line.hasWords && this.isTitle(line)) return this.readTitle(line);
    if (this.output) this.endAnswers();
    this.isUnlikeAnswers = line.count > 1 || this.isShortRecord(line);
    if (this.parser !== undefined) return this.parse(this.parser, line);

    this.hasData ||= !this.isSetting(line);
    const isLast = this.sample.reduce((sum, { count }) => sum + count, line.count) >= SAMPLE_CELLS;
    this.sample.push(isLast ? line : line.copy());
    if (isLast) this.detect(false);
  }

  skim(block: Uint8Array, cursor: Cursor): void {
    if (this.seen.lines < JUDGED_LINES || this.output || this.state.isLost) return;
    this.parser?.skim?.(block, cursor);
  }

  end(): void {
    this.detect(true);
    this.endAnswers();
    this.parser?.end();
  }

  private judge(line: Line): void {
    const { seen } = this;
    seen.lines++;
    // A program may hold a table of numbers, and an answer a route of squares.
    const mayBeData =
      !line.hasWords || !(isAnswer(line) || /[{(=]/.test(line.excerpt(TITLE_LENGTH)));
    const isSetting = this.isSetting(line);
    seen.hasSetting ||= isSetting;
    if (isSetting || this.isShortRecord(line) || (mayBeData && isRecord(line))) seen.records++;
    else if (line.count >= SENTENCE_WORDS) seen.sentences++;
    // Two or three numbers may be a puzzle's header as well as anything else.
    // Under a size, a lone number may be a row.
    else if (line.hasWords || (line.count === 1 && !seen.hasSetting)) seen.others++;
  }

  private isSetting(line: Line): boolean {
    return this.forms.some((form) => form.isSetting?.(line));
  }

  private isShortRecord(line: Line): boolean {
    return this.forms.some((form) => form.isShortRecord?.(line));
  }

  private isTitle(line: Line): boolean {
    // Inside a puzzle, bytes that do not decode are more likely its digits than a title.
    if (line.fault?.code === "bad_encoding" && this.parser?.isBetweenPuzzles === false)
      return false;
    return !this.isSetting(line) && isTitle(line);
  }

  private readTitle(line: Line): void {
    const { state } = this;
    this.detect(true);
    this.parser?.interrupt(line);
    const title = line.excerpt(TITLE_LENGTH);
    state.strictError(line.place(0), "a title", "has no titles");
    // A code fence, or a web page's "Copy", may stand between an output title and its answers.
    if (this.output?.answers !== 0) this.endAnswers();
    if (this.hasData && namesOutput(title)) return this.expectAnswers(title, line.place(0));
    if (!this.hasData && ++this.openingTitles > MAX_OPENING_TITLES) {
      const message = `found no puzzles, only words, past the limit of ${formatCount(MAX_OPENING_TITLES)} lines of titles; remove the text above the puzzles`;
      return state.stop(line.place(0), { code: "no_puzzles", message });
    }
    // Quoting is slow, and a file may have millions of titles.
    const message = state.keepsWarnings ? `skipped the title ${quote(title)}` : "";
    state.warn(line.place(0), { code: "title_skipped", message });
  }

  /** A Markdown heading, such as `## Sample Output`, is a title too. */
  private readComment(line: Line): void {
    const text = this.isUnlikeAnswers ? line.excerpt(TITLE_LENGTH) : "";
    if (!/^#+ [^:=]*:?$/.test(text) || !namesOutput(text)) return;
    this.expectAnswers(text, { line: line.number, column: 1 });
  }

  private expectAnswers(title: string, place: Place): void {
    this.endAnswers();
    this.output = { title, place, answers: 0 };
  }

  private takeAnswer(line: Line): boolean {
    if (!isAnswer(line)) return false;
    this.detect(true);
    const { output, state } = this;
    if (!output || !this.parser?.isBetweenPuzzles || this.isShortRecord(line)) return false;
    if (output.answers >= state.puzzles - this.answered) return false;
    output.answers++;
    return true;
  }

  private endAnswers(): void {
    const { output, state } = this;
    this.output = undefined;
    if (!output?.answers) return;
    this.answered = state.puzzles;
    const message = `skipped ${counted(output.answers, "answer")} under ${quote(output.title)}`;
    state.warn(output.place, { code: "answers_skipped", message });
  }

  private detect(isWhole: boolean): void {
    const { sample, state } = this;
    if (sample.length === 0) return;
    this.sample = [];
    this.form = detectForm(this.forms, sample, isWhole, state.limits);
    this.forms = [this.form];
    this.parser = this.form.createParser(state);
    for (const line of sample) {
      if (this.isTitle(line)) this.readTitle(line);
      else if (!state.isLost) this.parse(this.parser, line);
    }
  }

  private parse(parser: RecordParser, line: Line): void {
    const { fault } = line;
    if (!fault || (fault.code === "ambiguous_comma" && line.count === this.form?.recordCells)) {
      return parser.read(line);
    }
    const { column, ...problem } = fault;
    this.state.lose({ line: line.number, column }, problem);
  }
}
