import { expect, test } from "vitest";
import { CUBE } from "../../../shared/puzzles/cube/kind.ts";
import { solveCube } from "../../../shared/puzzles/cube/solve.ts";
import { randomMaze } from "../../../shared/puzzles/maze/generate/families.ts";
import { mazeFromJson } from "../../../shared/puzzles/maze/json.ts";
import { MAZE } from "../../../shared/puzzles/maze/kind.ts";
import { plateTexts } from "../../../shared/puzzles/maze/size.ts";
import { createRandom } from "../../../shared/random.ts";

const times = (length, make) => Array.from({ length }, (_, i) => make(i));

// The symmetries are written anew here, on plates as text and on a die in space.
const mirror = (rows) => rows.map((row) => [...row].reverse().join(""));
const turn = (rows) =>
  mirror([...rows[0]].map((_, column) => rows.map((row) => row[column]).join("")));
const MAZE_MOVES = [
  ([first, ...rest]) => [turn(first), ...rest],
  ([first, ...rest]) => [...rest, first],
  ([first, second, ...rest]) => [second, first, ...rest],
  (plates) => plates.map(mirror),
];
const mazeKey = (plates) => MAZE.key(mazeFromJson(plates));

/** The way that each face looks along the board: front, back, top, right, bottom, left. */
const NORMALS = [[0, -1], [0, 1], "top", [1, 0], "bottom", [-1, 0]];
const moved = (map) => (query) => {
  const middle = (query.size + 1) / 2;
  const cell = (at) => map(at.map((each) => each - middle)).map((each) => each + middle);
  const images = NORMALS.map((normal) => String(Array.isArray(normal) ? map(normal) : normal));
  const faces = NORMALS.map((normal) => query.faces[images.indexOf(String(normal))]);
  return { ...query, faces, from: cell(query.from), to: cell(query.to) };
};
const CUBE_MOVES = [moved(([x, y]) => [-y, x]), moved(([x, y]) => [x, -y])];

/** Each puzzle's class is all that the moves reach. A key must name one class, and a class one key. */
function countClasses(puzzles, moves, keyOf) {
  const [seen, keys] = [new Set(), new Set()];
  for (const puzzle of puzzles) {
    if (seen.has(JSON.stringify(puzzle))) continue;
    const key = keyOf(puzzle);
    if (keys.has(key)) expect.fail(`two classes share the key ${key}`);
    keys.add(key);
    for (const members = [puzzle]; members.length > 0;) {
      const member = members.pop();
      if (seen.has(JSON.stringify(member))) continue;
      seen.add(JSON.stringify(member));
      if (keyOf(member) !== key) expect.fail(`${JSON.stringify(member)} lacks the key ${key}`);
      members.push(...moves.map((move) => move(member)));
    }
  }
  return keys.size;
}

function everyPlate(side) {
  const cells = times(2 ** (side * side), (bits) => bits.toString(2).padStart(side * side, "0"));
  return cells.map((text) => text.match(new RegExp(`.{${side}}`, "g")));
}

// A plate of 2×2 has six classes, none of them handed, so these count the ways to choose K of six.
test.each([
  [2, 21],
  [3, 56],
])("every maze of 2×2×%i has its class's key alone", (plates, classes) => {
  const grow = (mazes) => mazes.flatMap((maze) => everyPlate(2).map((plate) => [...maze, plate]));
  const mazes = times(plates, () => grow).reduce((all, step) => step(all), [[]]);
  expect(countClasses(mazes, MAZE_MOVES, mazeKey)).toBe(classes);
});

test("so has every plate of 3×3 beside a handed one, which tells it from its mirror image", () => {
  const mazes = everyPlate(3).map((plate) => [plate, ["110", "000", "000"]]);
  // 140 classes under turns; the handed plate and its own mirror image make no second pair.
  expect(countClasses(mazes, MAZE_MOVES, mazeKey)).toBe(140);
});

test("a maze of any size keeps its key under every symmetry", () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 100; trial++) {
    const size = { side: random.int(2, 8), plates: random.int(2, 8) };
    const plates = plateTexts(randomMaze(random, 50, size));
    const other = times(30, () => random.pick(MAZE_MOVES)).reduce(
      (each, move) => move(each),
      plates,
    );
    expect(mazeKey(other)).toBe(mazeKey(plates));
  }
});

test.each([2, 3])(
  "every query on a board of %i, with faces of 0 or 1, has its class's key",
  (size) => {
    const cells = times(size * size, (at) => [1 + (at % size), 1 + Math.floor(at / size)]);
    const queries = times(64, (bits) => times(6, (face) => (bits >> face) & 1)).flatMap((faces) =>
      cells.flatMap((from) => cells.map((to) => ({ kind: "cube", size, faces, from, to }))),
    );
    expect(countClasses(queries, CUBE_MOVES, CUBE.key)).toBeGreaterThanOrEqual(queries.length / 8);
  },
);

test("the die's symmetries keep a query's answer", () => {
  const query = {
    kind: "cube",
    size: 7,
    faces: [1, 20, 300, 4, 50, 600],
    from: [1, 2],
    to: [6, 4],
  };
  const answers = CUBE_MOVES.map((move) => solveCube(move(query)).answer);
  expect(answers).toEqual(CUBE_MOVES.map(() => solveCube(query).answer));
});

/** The same symmetries on a rectangle: a quarter turn, and a mirror from top to bottom. */
const BOARD_MOVES = [
  (query) => {
    const cell = ([x, y]) => [query.board.length + 1 - y, x];
    const { faces } = CUBE_MOVES[0]({ ...query, size: 1 });
    const board = turn(turn(turn(query.board)));
    return { ...query, board, faces, from: cell(query.from), to: cell(query.to) };
  },
  (query) => {
    const cell = ([x, y]) => [x, query.board.length + 1 - y];
    const { faces } = CUBE_MOVES[1]({ ...query, size: 1 });
    const board = query.board.toReversed();
    return { ...query, board, faces, from: cell(query.from), to: cell(query.to) };
  },
];

test("every query on every board of 3×2 has its class's key, and its class's answer", () => {
  const boards = times(64, (bits) => bits.toString(2).padStart(6, "0").match(/.../g));
  const cells = times(6, (at) => [1 + (at % 3), 1 + Math.floor(at / 3)]);
  const queries = boards.flatMap((board) => {
    const open = cells.filter(([x, y]) => board[2 - y][x - 1] === "1");
    const faces = [1, 20, 300, 1, 50, 20];
    return open.flatMap((from) => open.map((to) => ({ kind: "cube", board, faces, from, to })));
  });
  const keyOf = (query) => `${CUBE.key(query)} ${solveCube(query).answer}`;
  const classes = countClasses(queries, BOARD_MOVES, keyOf);
  expect(new Set(queries.map(CUBE.key)).size).toBe(classes);
});

test("an open square has one key, however it is written", () => {
  const query = { kind: "cube", faces: [1, 2, 3, 4, 5, 6], from: [1, 2], to: [3, 3] };
  expect(CUBE.key({ ...query, board: ["111", "111", "111"] })).toBe(
    CUBE.key({ ...query, size: 3 }),
  );
});
