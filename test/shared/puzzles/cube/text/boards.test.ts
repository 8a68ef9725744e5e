// Boards as text and as JSON.
import { expect, test } from "vitest";
import { anyBoardQuery } from "../../../../../bench/cube/sets.ts";
import { puzzleToJson } from "../../../../../shared/puzzles/any-kind.ts";
import { cubeText } from "../../../../../shared/puzzles/cube/text/write.ts";
import { createRandom } from "../../../../../shared/random.ts";
import { brief, CUBE, QUERIES, read, withLine } from "../../../io/text/support.ts";
import { onBoard } from "../queries.ts";

const ROWS = ["0111", "1101", "1110"];
const QUERY = onBoard(ROWS, [0, 8, 1, 2, 1, 1], [1, 1], [4, 2]);
const COMPACT = "4x3 1\n0 8 1 2 1 1\n0111\n1101\n1110\n1 1 4 2\n";
const SPACED = "4x3 1\n0 8 1 2 1 1\n0 1 1 1\n1 1 0 1\n1 1 1 0\n1 1 4 2\n";
const jsonWith = (fields) => JSON.stringify({ ...puzzleToJson(QUERY), ...fields });

test.each(
  Object.entries({
    compact: COMPACT,
    spaced: SPACED,
    "a spreadsheet's padded rows":
      "4x3,1,,,,\r\n0,8,1,2,1,1\r\n0,1,1,1,,\r\n1,1,0,1,,\r\n1,1,1,0,,\r\n1,1,4,2,,\r\n,,,,,\r\n",
    "tabs and a byte order mark": `\ufeff${SPACED.replaceAll(" ", "\t")}`,
    "semicolons and quoted rows": COMPACT.replaceAll(" ", ";").replace(/^\d{4}$/gm, '"$&"'),
    "a times sign": COMPACT.replace("4x3", "4×3"),
    "a spaced size": COMPACT.replace("4x3", "4 X 3"),
    "full-width digits": COMPACT.replace("1101", "１１０１"),
    "comments and gaps": COMPACT.replace("1101\n", "1101 # y = 2\n\n# the last row\n"),
    "one line": COMPACT.replaceAll("\n", " "),
    "one spaced line": SPACED.replaceAll("\n", " "),
    "a judge's titles": `Sample Input\n${COMPACT}Sample Output\n10\n`,
    JSON: jsonWith({}),
    "JSON with arrays": jsonWith({ board: ROWS.map((row) => [...row].map(Number)) }),
    "JSON with spaces and a null size": jsonWith({
      size: null,
      board: ["0 1 1 1", "1101", "1110"],
    }),
  }),
)("a board reads the same from %s", (_, text) => {
  const { entries, errors } = read(text);
  expect([entries, errors]).toEqual([[QUERY], []]);
});

test("any boards, among open squares, read back as they were written, wherever the bytes are cut", () => {
  const random = createRandom(1);
  const queries = Array.from({ length: 150 }, () => [
    anyBoardQuery(random, random.int(1, 9)),
    QUERIES[0],
  ]).flat();
  const text = queries.map((query) => cubeText([query])).join("");
  const spaced = text.replace(/^[01]+$/gm, (row) => [...row].join(" "));
  const lines = queries.map((query) => JSON.stringify(puzzleToJson(query))).join("\n");
  for (const input of [text, spaced, lines]) {
    const cuts = Array.from({ length: 20 }, () => random.int(0, input.length));
    expect(read(input, { cuts }).entries).toEqual(queries);
  }
});

test("a null board is no board, as a table with both kinds of row writes it", () => {
  expect(read(JSON.stringify({ ...puzzleToJson(QUERIES[0]), board: null })).entries).toEqual([
    QUERIES[0],
  ]);
});

test.each([
  [withLine(COMPACT, 4, "11011"), "4:1 bad_row", "a row of 5 cells; expected 4 cells"],
  [withLine(COMPACT, 3, "111"), "3:1 bad_row", "a spreadsheet"],
  [withLine(COMPACT, 3, "1.11E+03"), "3:1 bad_row", "a spreadsheet"],
  [withLine(COMPACT, 1, "3x4 1"), "3:1 bad_row", "width x height"],
  [withLine(COMPACT, 4, "11O1"), "4:3 bad_cell", 'a cell is "O"'],
  [withLine(SPACED, 4, "1 1.0 0 1"), "4:3 bad_cell", 'a cell is "1.0"'],
  [withLine(COMPACT, 5, ""), "6:1 missing_row", "has 2 of its board's 3 rows"],
  [withLine(SPACED, 5, ""), "6:5 bad_cell", "if this is a query, the case at line 1 has 2"],
  [COMPACT.slice(0, 28), "1:1 incomplete", "has 2 of its board's 3 rows when the file ends"],
  [withLine(COMPACT, 5, "1110\n1111"), "6:1 wrong_count", "announces 3 rows"],
  [withLine(SPACED, 5, "1 1 1 0\n1 0 1 1"), "6:1 wrong_count", "announces 3 rows"],
  [withLine(COMPACT, 1, "4 1"), "3:1 wrong_count", "write its size as 4x4"],
  [withLine(COMPACT, 1, "4 3 1"), "2:1 short_record", "WxH T"],
  [withLine(COMPACT, 1, "4x3"), "1:1 short_record", "WxH T"],
  [withLine(COMPACT, 1, "1001x3 1"), "1:1 board_too_large", "the width is 1001"],
  [withLine(COMPACT, 1, "4x0 1"), "1:1 out_of_range", "the height is 0"],
  [withLine(COMPACT, 6, "1 3 4 2"), "6:1 blocked_cell", "the start (1, 3) is a blocked cell"],
  [withLine(COMPACT, 6, "1 1 4 1"), "6:5 blocked_cell", "cell 4 of row 3"],
  [withLine(COMPACT, 6, "1 1 2 4"), "6:7 off_board", "from 1 to 3, the board's height"],
  [COMPACT.replace("1101", "11 1").replaceAll("\n", " "), "1:29 bad_row", "row 2"],
  [jsonWith({ board: ["0111", "101", "1110"] }), "1:32 bad_row", "row 2 has 3 cells"],
  [jsonWith({ board: ["0111", "1#01", "1110"] }), "1:32 bad_cell", 'row 2, cell 2 is "#"'],
  [jsonWith({ board: ["0111", 1101, "1110"] }), "1:32 bad_field", "row 2 is 1101"],
  [jsonWith({ board: [] }), "1:24 bad_field", "an array of rows"],
  [jsonWith({ board: ["1".repeat(1001)] }), "1:24 board_too_large", "width is 1001"],
  [jsonWith({ board: ["0111", "1100", "1110"] }), "1:99 blocked_cell", "the goal (4, 2)"],
  [jsonWith({ size: 4 }), "1:114 bad_field", 'none beside "board"'],
])("refuses %j at %s", (text, where, cause) => {
  const { errors } = read(text);
  expect(brief(errors)).toEqual([where]);
  expect(errors[0].message).toContain(cause);
});

test("strict input has no board, not even an open square", () => {
  expect(read(CUBE, { strict: true }).errors).toEqual([]);
  const { errors } = read("2x2 1\n1 1 1 1 1 1\n11\n11\n1 1 2 2\n", { strict: true });
  expect(brief(errors)).toEqual(["1:1 not_strict"]);
});

test("a damaged board among other files is refused, and not passed over as no puzzles", () => {
  const text = `3x40 1\n1 2 3 4 5 6\n${"101\n".repeat(39)}1 1 1 2\n`;
  expect(read(text)).toMatchObject({ errors: [{ code: "missing_row" }], looksLikePuzzles: true });
});
