import type { Grade } from "../../shared/puzzles/grades.ts";
import { formatCount } from "../../shared/wording.ts";

/** Why an attempt has its verdict. Its `answer` is unknown if it was too long to send. */
export function reasonFor(
  { verdict, cost, message }: Grade,
  answer: number | undefined,
  least: number,
): string {
  if (message !== undefined) return `${message}.`;
  if (verdict === "optimal") {
    return least === -1
      ? "It says, rightly, that there is no route."
      : "All that it gives is right.";
  }
  if (verdict === "unproven") return "Its answer is right, but it gives no route.";
  if (verdict === "suboptimal") {
    return `Its route is legal, and comes to ${formatCount(cost!)}; the least is ${formatCount(least)}.`;
  }
  const truth = least === -1 ? "there is no route" : `the right one is ${formatCount(least)}`;
  const route = cost === undefined ? "" : " Its route is a best one.";
  return `Its answer is ${answerText(answer)}; ${truth}.${route}`;
}

function answerText(answer: number | undefined): string {
  if (answer === -1) return "that there is no route";
  if (answer === undefined) return "another";
  return Number.isInteger(answer) ? formatCount(answer) : "no whole number";
}

/** Says so if two routes differ in their kind's `routeLists`, and so cross different ground. */
export function stackNote(
  routeLists: readonly string[],
  attempt: object,
  best: object,
): string | undefined {
  const listOf = (route: object, name: string): string | undefined =>
    (route as Partial<Record<string, readonly number[]>>)[name]?.join(" ");
  const differences = routeLists.flatMap((name) => {
    const [own, other] = [listOf(attempt, name), listOf(best, name)];
    return other && own !== other ? `${name} ${other}, not ${own}` : [];
  });
  if (differences.length === 0) return undefined;
  return `The best route shown uses another stack: ${differences.join("; ")}.`;
}
