import { CONTEST_LIMITS } from "../../limits.ts";
import { formatCount } from "../../wording.ts";
import { parseRange, type CaseForm, type Recipe } from "../case-form.ts";
import { RouteError } from "../grades.ts";
import { isSameGround } from "./board.ts";
import { MOVES, STEPS, type Move } from "./die.ts";
import { CUBE_FAMILIES } from "./generate/families.ts";
import { CUBE_STRESS, URAL_STRESS } from "./generate/stress.ts";
import { CUBE_LEVELS, DIE_FAMILIES, dieWays, hasObstacles, squareWays } from "./generate/ways.ts";
import { cellName } from "./replay.ts";
import {
  cubePartText,
  cubeText,
  parseSquare,
  squareName,
  URAL_SIZE,
  uralText,
} from "./text/write.ts";
import type { BoardSolution, CubeQuery } from "./types.ts";

const SHOWN_MOVES = 500;

export const CUBE_FORM: CaseForm<CubeQuery, BoardSolution> = {
  text: cubeText,
  hasRoom: (queries, next) =>
    queries.length < CONTEST_LIMITS.queries &&
    isSameGround(queries[0], next) &&
    String(queries[0].faces) === String(next.faces),
  usualQueries: CONTEST_LIMITS.queries,
  partText: cubePartText,
  title: ({ from, to }, label) => `query ${label}, ${cellName(from)} to ${cellName(to)}`,
  hint(_, { moves }) {
    if (moves === undefined) return "no route exists: blocked cells part the start from the goal";
    const cut = moves.length > SHOWN_MOVES ? `… (${formatCount(moves.length)} rolls)` : "";
    return `a right route: ${moves.slice(0, SHOWN_MOVES) || "0 rolls"}${cut}`;
  },
  families: DIE_FAMILIES,
  options: ["level", "size", "density", "queries", "maxFace"],
  ways: dieWays,
  levels: CUBE_LEVELS,
  pastContest,
  stress: CUBE_STRESS,
};

export const URAL_FORM: CaseForm<CubeQuery, BoardSolution> = {
  text: ([query]) => uralText(query),
  title: ({ from, to }, label) => `query ${label}, ${squareName(from)} to ${squareName(to)}`,
  hint: (query, solution) => `a right route: ${squaresOf({ ...query, ...solution })}`,
  squaresOf,
  routeAlong: (query, squares) => ({ moves: movesAlong(query, squares) }),
  families: CUBE_FAMILIES,
  options: ["maxFace"],
  ways: (recipe) => squareWays({ ...recipe, size: `${URAL_SIZE}` }),
  pastContest,
  stress: URAL_STRESS,
};

function pastContest(recipe: Recipe): string | undefined {
  if (hasObstacles(recipe)) return "the contest has only open square boards";
  const { size = "2", queries, maxFace = 0 } = recipe;
  const { boardSize, face, queries: most } = CONTEST_LIMITS;
  if (parseRange("size", size, "")[1] <= boardSize && queries <= most && maxFace <= face)
    return undefined;
  return `the contest allows a size of ${boardSize}, ${most} queries and faces of ${formatCount(face)}`;
}

function squaresOf({ from, moves = "" }: Pick<CubeQuery, "from"> & BoardSolution): string {
  let [x, y] = from;
  let squares = squareName(from);
  for (const move of moves) {
    const [dx, dy] = STEPS[move as Move];
    squares += ` ${squareName([(x += dx), (y += dy)])}`;
  }
  return squares;
}

function movesAlong({ from }: CubeQuery, squares: readonly string[]): string {
  const cells = squares.map((square) => {
    const cell = parseSquare(square);
    if (!cell) throw new RouteError(`${square} is off the board`);
    return cell;
  });
  if (squareName(cells[0]) !== squareName(from)) {
    throw new RouteError(`it begins at ${squares[0]}; the start is ${squareName(from)}`);
  }
  const moves = cells.slice(1).map(([x, y], at) => {
    const step = String([x - cells[at][0], y - cells[at][1]]);
    const move = MOVES.find((move) => String(STEPS[move]) === step);
    if (!move) throw new RouteError(`no roll leads from ${squares[at]} to ${squares[at + 1]}`);
    return move;
  });
  return moves.join("");
}
