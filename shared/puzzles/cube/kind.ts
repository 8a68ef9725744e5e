import type { Kind } from "../kind.ts";
import { packBoard, unpackBoard } from "./board.ts";
import { CUBE_FORM, URAL_FORM } from "./contest.ts";
import { cubeKey, cubeQuestion } from "./describe.ts";
import { drawCube } from "./drawing.ts";
import { CUBE_JSON, cubeToJson } from "./json.ts";
import { estimateQuery, packQuery, queryWordsAt, unpackQuery } from "./pack.ts";
import { replayCube } from "./replay.ts";
import { solveCube } from "./solve.ts";
import { CUBE_TEXT } from "./text/cube-parser.ts";
import { URAL_TEXT } from "./text/ural-parser.ts";
import type { BoardSolution, CubeJson, CubeQuery, CubeRecord } from "./types.ts";

export const CUBE: Kind<CubeQuery, BoardSolution, CubeRecord, CubeJson, "cube" | "ural"> = {
  name: "cube",
  nouns: ["cube query", "cube queries"],
  jsonForm: CUBE_JSON,
  textForms: [CUBE_TEXT, URAL_TEXT],
  caseForms: { cube: CUBE_FORM, ural: URAL_FORM },

  pack: packQuery,
  unpack: unpackQuery,
  wordsAt: queryWordsAt,
  estimate: estimateQuery,
  packCommon: ({ board }) => board && packBoard(board),
  unpackCommon: (text) => ({ board: unpackBoard(text) }),

  isSharded: false,
  solve: (query, _, meter) => solveCube(query, meter),
  replay: (query, { moves }) => replayCube(query, moves!),
  routeLists: [],
  packRoute: ({ moves = "" }) => moves,
  unpackSolution: (answer, moves) => (answer === -1 ? { answer } : { answer, moves }),

  draw: drawCube,
  toJson: cubeToJson,
  key: cubeKey,
  question: cubeQuestion,
  record: (file, number, { from, to }, { answer, moves }) =>
    moves === undefined
      ? { file, number, kind: "cube", answer, from, to }
      : { file, number, kind: "cube", answer, from, to, moves },
  columns: ["from", "to", "moves"],
  schemas(z, common) {
    const [kind, count] = [z.literal("cube"), z.int().nonnegative()];
    const cell = z.tuple([z.int(), z.int()]).describe("Column x and row y, from 1");
    const ends = { from: cell, to: cell };
    const rows = z.array(z.string()).describe("In place of size: rows from the top, 1 for open");
    const ground = { size: count.optional(), board: common(rows).optional() };
    const die = { ...ground, faces: z.array(count), queries: z.array(z.object(ends)) };
    const puzzle = z.object({ id: z.string().optional(), kind, ...die });
    return [
      { kind, puzzle, answer: count, ...ends, moves: z.string() },
      { kind, puzzle, answer: z.literal(-1), ...ends },
    ];
  },
};
