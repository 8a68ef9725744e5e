// The package's public surface.
export type { Job } from "./jobs/schemas.ts";
export type { JobState } from "./jobs/states.ts";
export type { JobQuery, PuzzleQuery } from "./api/filters.ts";
export type { JobPage, PuzzleItem, PuzzlePage } from "./api/schemas.ts";
export { CubeqClient, type ClientOptions, type SubmitOptions } from "./client/client.ts";
export { CubeqError } from "./client/errors.ts";
export type { BoardSolution, CubeSolution } from "./puzzles/cube/types.ts";
export { InputError } from "./io/diagnostics.ts";
export type { Diagnostic } from "./io/diagnostics.ts";
export type { ResultFormat } from "./io/types.ts";
export { readPuzzles, streamPuzzles, type Puzzle, type ReaderOptions } from "./library/readers.ts";
export {
  censusOf,
  grade,
  replayCube,
  replayMaze,
  solveCube,
  solveMaze,
} from "./library/solvers.ts";
export { generate, type GenerateOptions, type SetLine } from "./library/sets.ts";
export type { BoardInput, CubeInput, MazeInput } from "./library/solvers.ts";
export type { Grade, Verdict } from "./puzzles/grades.ts";
export type { Census } from "./puzzles/kind.ts";
export type { MazeRoute, MazeSolution } from "./puzzles/maze/types.ts";
export type { ResultRecord } from "./puzzles/any-kind.ts";
export { RouteError } from "./puzzles/grades.ts";
