import type { NoteField } from "../../io/types.ts";
import type { Puzzles } from "../../puzzles/packed.ts";
import { VERDICTS, type Verdict } from "../../puzzles/grades.ts";
import { perKind, type ResultRecord } from "../../puzzles/any-kind.ts";
import { counted, formatCount } from "../../wording.ts";
import type { Operation } from "../operation.ts";
import { SOLVE, solvedRecord } from "../solve.ts";
import { gradeAttempt } from "./judge.ts";
import { countForReport, reportFrom } from "./report.ts";
import { passes, VERDICT_FILTERS } from "../../puzzles/verdict-filters.ts";

/** About what a grade takes, with its message. */
const GRADE_BYTES = 150;

/** What a graded puzzle keeps of its line. */
interface Note extends Pick<ResultRecord, "key" | "family" | "level"> {
  readonly attempts?: readonly unknown[];
}

/** Any value is an attempt, and an array is several. A label of another type is passed over. */
const NOTES: NoteField = {
  field: "attempts",
  read(value, { key, family, level }, limits, refuse): Note {
    const attempts: unknown[] = Array.isArray(value)
      ? value
      : (value ?? null) === null
        ? []
        : [value];
    if (attempts.length > limits.attempts) {
      const message = `the puzzle has ${counted(attempts.length, "attempt")}, past the limit of ${formatCount(limits.attempts)}; give it several times, each with some of them`;
      refuse({ code: "too_many_attempts", message });
    }
    const name = (text: unknown): string | undefined =>
      typeof text === "string" && text.length <= limits.nameLength ? text : undefined;
    return {
      attempts,
      key: name(key),
      family: name(family),
      level: Number.isFinite(level) ? (level as number) : undefined,
    };
  },
};

/** Solves each puzzle, and grades its attempts as its record is made. */
export const GRADE: Operation<never> = {
  ...SOLVE,
  name: "grade",
  notes: NOTES,
  attemptsOf,
  cost: (puzzles, place) => ({
    ...puzzles.estimate(place),
    extraBytes: GRADE_BYTES * attemptsOf(puzzles, place).length,
  }),

  record(file, number, puzzles, place, result) {
    const entry = puzzles.entry(place);
    const { attempts = [], ...labels } = noteOf(puzzles, place);
    const grades = attempts.map((each) => gradeAttempt(entry, result.answer, each));
    return Object.assign(solvedRecord(file, number, entry, result), labels, { grades });
  },
  columns: [...SOLVE.columns, "verdicts"],
  cells: (record) => ({ ...record, verdicts: verdictsOf(record).join(" ") || undefined }),
  answerLine: (record) => [record.answer, ...verdictsOf(record)].join(" "),
  showsOnlyAnswers: false,

  flags: VERDICT_FILTERS.map((name) => ({
    name,
    holds: ({ grades = [] }) => grades.some((grade) => passes(grade, name)),
  })),
  count(record, add) {
    for (const verdict of verdictsOf(record)) add(verdict);
    countForReport(record, add);
  },
  summarize: (summary, totals) => ({
    ...perKind((kind) => {
      const verdicts = Object.fromEntries(VERDICTS.map((name) => [name, totals[kind][name] ?? 0]));
      return { ...summary[kind], verdicts };
    }),
    report: reportFrom(Object.values(totals)),
  }),
};

function noteOf(puzzles: Puzzles, place: number): Note {
  return puzzles.note(place) ?? {};
}

function attemptsOf(puzzles: Puzzles, place: number): readonly unknown[] {
  return noteOf(puzzles, place).attempts ?? [];
}

function verdictsOf({ grades = [] }: ResultRecord): Verdict[] {
  return grades.map(({ verdict }) => verdict);
}
