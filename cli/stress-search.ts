// Finds a case that a program fails, and then a simpler one.
import { solvePuzzle, type TextKind } from "../shared/puzzles/any-kind.ts";
import { caseText, FORMS, type TestCase } from "../shared/puzzles/test-case.ts";
import { createRandom } from "../shared/random.ts";
import { alternatives, quote } from "../shared/wording.ts";
import { runCase } from "./check/check-program.ts";
import { mark, markFinding } from "./check/marks.ts";
import type { Run, Runner } from "./check/runner.ts";
import { UsageError } from "./failure.ts";

/** One run of a program on one case, judged. */
export interface Trial {
  readonly testCase: TestCase;
  readonly run: Run;
  /** A verdict of `check`. Absent if the program passed. */
  readonly failure?: string;
  /** What is wrong, in lines that are safe to print. */
  readonly faults: readonly string[];
}

/** A smaller case must overrun by this much, or shrinking would end on one that is borderline. */
const TIME_OUT_MARGIN = 1.5;

/** The endless sequence of cases to try. Throws for a family or a size that the kind lacks. */
export function* schedule(
  form: TextKind,
  seed: number,
  family = "mixed",
  size?: string,
): Generator<TestCase & { family: string }> {
  const plan = FORMS[form].stress;
  const fitting = plan.round(size, family);
  if (fitting.length === 0) throw new UsageError(`the --size of ${form} is ${plan.sizes}`);
  const round = fitting.filter((turn) => family === "mixed" || turn.family === family);
  if (round.length === 0) {
    const where = size === undefined ? "" : "at this --size, ";
    const names = Object.keys(FORMS[form].families).filter((name) =>
      plan.round(size, name).some((turn) => turn.family === name),
    );
    const families = alternatives([...names, "mixed"]);
    throw new UsageError(`--family is ${quote(family)}; ${where}use ${families}`);
  }
  const random = createRandom(seed);
  for (let lap = 0; ; lap++) {
    for (const { family, draw } of round) yield { family, form, puzzles: draw(random, lap) };
  }
}

export async function tryCase(runner: Runner, testCase: TestCase, limit: number): Promise<Trial> {
  const { form, puzzles } = testCase;
  const { run, sheet } = await runCase(runner, testCase, limit, 1);
  if (!sheet) {
    const { verdict, cause } = run.breakdown!;
    return { testCase, run, failure: verdict, faults: [cause] };
  }
  const marks = puzzles.map((puzzle, at) =>
    mark({ puzzle, form, solution: solvePuzzle(puzzle) }, sheet, at),
  );
  const wrong = marks.flatMap((mark, at) => (mark.fault ? markFinding(mark, at + 1) : []));
  const faults = [...sheet.surplus.first, ...wrong];
  return { testCase, run, failure: faults.length > 0 ? "wrong_answer" : undefined, faults };
}

/**
 * Yields ever simpler cases on which the program fails in the same way, until no step helps or
 * `shrinkTime` has passed. A run that is under way then is allowed to end. Times are in seconds.
 */
export async function* shrink(
  runner: Runner,
  found: Trial,
  { timeLimit, shrinkTime }: { readonly timeLimit: number; readonly shrinkTime: number },
): AsyncGenerator<Trial> {
  const deadline = performance.now() + 1000 * shrinkTime;
  const limit = found.failure === "timed_out" ? timeLimit * TIME_OUT_MARGIN : timeLimit;
  const tried = new Set([caseText(found.testCase)]);
  const { form } = found.testCase;
  const steps = FORMS[form].stress.steps(found.testCase.puzzles);

  async function simplify({ testCase }: Trial, step: number): Promise<Trial | undefined> {
    for (const puzzles of steps[step](testCase.puzzles)) {
      const text = caseText({ form, puzzles });
      if (tried.has(text) || performance.now() >= deadline) continue;
      tried.add(text);
      const trial = await tryCase(runner, { form, puzzles }, limit);
      if (trial.failure === found.failure) return trial;
    }
    return undefined;
  }

  // A step is taken again while it helps. The end is a whole round of steps with no gain.
  for (let best = found, step = 0, idle = 0; idle < steps.length;) {
    const simpler = await simplify(best, step);
    if (simpler) yield (best = simpler);
    else step = (step + 1) % steps.length;
    idle = simpler ? 0 : idle + 1;
  }
}
