import { censusFrom } from "../../shared/operations/census.ts";
import type { Census } from "../../shared/puzzles/kind.ts";
import { unlimited, WHOLE } from "../../shared/puzzles/meter.ts";
import { kindOf, type Puzzle, type Solution, solvePuzzle } from "../../shared/puzzles/any-kind.ts";
import { createRandom, newSeed } from "../../shared/random.ts";
import { randomPuzzle, type Wish } from "../registry/random.ts";

export interface Results {
  readonly solve: Solution;
  readonly census: Census;
  readonly draw: Puzzle;
}

export interface PuzzleRequest {
  readonly operation: "solve" | "census";
  readonly puzzle: Puzzle;
}

export interface DrawRequest {
  readonly operation: "draw";
  readonly wish: Wish;
}

export type SolverRequest = PuzzleRequest | DrawRequest;

addEventListener("message", ({ data }: MessageEvent<SolverRequest>) => {
  const start = performance.now();
  const result = resultOf(data);
  postMessage({ result, milliseconds: performance.now() - start });
});

function resultOf(request: SolverRequest): Results[keyof Results] {
  if (request.operation === "draw") return randomPuzzle(createRandom(newSeed()), request.wish);
  return request.operation === "solve" ? solvePuzzle(request.puzzle) : censusOf(request.puzzle);
}

function censusOf(puzzle: Puzzle): Census {
  const counter = kindOf(puzzle.kind).counter!;
  return censusFrom(counter.arrangements(puzzle), counter.count(puzzle, WHOLE, unlimited()));
}
