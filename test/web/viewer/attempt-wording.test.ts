import { expect, test } from "vitest";
import { reasonFor, stackNote } from "../../../web/viewer/attempt-wording.ts";

test.each([
  [{ verdict: "wrong_answer" }, 7, -1, "Its answer is 7; there is no route."],
  [{ verdict: "wrong_answer" }, -1, 5, "Its answer is that there is no route; the right one is 5."],
  [
    { verdict: "wrong_answer", cost: 5 },
    NaN,
    5,
    "no whole number; the right one is 5. Its route is a best one.",
  ],
  [{ verdict: "optimal" }, -1, -1, "It says, rightly, that there is no route."],
])("%o with the answer %d, where the least is %d", (grade, answer, least, reason) => {
  expect(reasonFor(grade, answer, least)).toContain(reason);
});

test("only the lists that differ are named, and none beside a puzzle with no route", () => {
  const [lists, attempt] = [["order", "turns"], { order: [1, 2], turns: [0, 3] }];
  expect(stackNote(lists, attempt, { order: [1, 2], turns: [0, 1] })).toMatch(
    /: turns 0 1, not 0 3\.$/,
  );
  expect(stackNote(lists, attempt, { ...attempt })).toBeUndefined();
  expect(stackNote(lists, attempt, { answer: -1 })).toBeUndefined();
});
