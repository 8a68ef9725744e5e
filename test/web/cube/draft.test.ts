import { expect, test } from "vitest";
import { packBoard } from "../../../shared/puzzles/cube/board.ts";
import {
  draftFromParams,
  draftOf,
  draftToParams,
  numbersFor,
  queryFromDraft,
} from "../../../web/cube/draft.ts";

const query = {
  kind: "cube",
  size: 1000,
  faces: [0, 8, 1, 2, 1, 1_000_000],
  from: [5, 2],
  to: [1000, 3],
};
const BOARD = ["1111", "1001", "1110"];
const throughAddress = (draft) => draftFromParams(new URLSearchParams(draftToParams(draft)));
const draft = draftOf(query);

test("a query comes back from its address", () => {
  expect(queryFromDraft(throughAddress(draft))).toEqual(query);
});

test.each([[BOARD], [["111", "111"]], [["1", "0", "1"]]])(
  "the board %j comes back too",
  (board) => {
    const onBoard = { kind: "cube", board, faces: query.faces, from: [1, 1], to: [1, 1] };
    expect(queryFromDraft(throughAddress(draftOf(onBoard)))).toEqual(onBoard);
  },
);

test("painted cells keep their x and y at any size, and an open square has a size", () => {
  const boardAt = (...size) => {
    const ends = { from: ["1", "1"], to: ["1", "1"] };
    const read = queryFromDraft({ ...draft, ...ends, size, board: packBoard(BOARD) });
    return read.board ?? read.size;
  };
  expect(boardAt("5", "4")).toEqual(["11111", "11111", "10011", "11101"]);
  expect(boardAt("2", "2")).toEqual(["10", "11"]);
  expect(boardAt("1", "1")).toBe(1);
});

test("whatever is typed comes back from the address", () => {
  const typed = { ...draft, size: ["1&to=#?%", "2x%78"], from: ["", "+2"], to: ["1,5", "%2C 1"] };
  expect(throughAddress(typed)).toEqual(typed);
});

test.each([
  [{ size: ["9", "1001"] }, ["size", 1], "Height is 1001; expected"],
  [{ size: ["1e2", "9"] }, ["size", 0], "in plain digits"],
  [{ faces: ["0", "", "1", "1", "1", "1"] }, ["faces", 1], "the back face is empty; expected"],
  [{ from: ["5", "-2"] }, ["from", 1], "Start y is -2; expected"],
  [{ to: ["1,5", "2"] }, ["to", 0], 'Goal x is "1,5"; expected'],
  [{ size: ["1000", "2"] }, ["to", 1], "Goal y is 3; expected a whole number from 1 to 2"],
  [{ board: packBoard(["11110", "11111"]) }, ["board"], "the start (5, 2) is on a blocked cell"],
  [{ board: packBoard(BOARD).slice(0, -2) }, ["board"], "cannot be read"],
])("%j is refused at its field, by its label", (change, path, words) => {
  expect(() => queryFromDraft({ ...draft, ...change })).toThrow(
    expect.objectContaining({ path, message: expect.stringContaining(words) }),
  );
});

test.each([
  [6, " 0 8\t1 2 1 1\n", "0|8|1|2|1|1"],
  [6, "0,8, 1,2,1,1", "0|8|1|2|1|1"],
  [6, "1,500 2,500 3,500", undefined],
  [6, "0 8 1 2 1", undefined],
  [2, "1 5", "1|5"],
  [2, "1,5", undefined],
  [2, "30x20", "30|20"],
])("for %i fields, the pasted %j gives %s", (count, text, numbers) => {
  expect(numbersFor(count, text)?.join("|")).toBe(numbers);
});
