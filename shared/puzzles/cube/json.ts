import {
  checkNames,
  FieldError,
  type Fields,
  isArrayOf,
  isFields,
  isInRange,
  type JsonForm,
  type JsonPath,
  refuse,
  refuseNumber,
  withNote,
} from "../../io/json/fields.ts";
import type { Range } from "../../io/text/ranges.ts";
import { LIMITS, type Limits } from "../../limits.ts";
import { isOpen, isSameCell, queryOn } from "./board.ts";
import { boardFromJson } from "./board-json.ts";
import {
  blockedEnd,
  coordinateRanges,
  FACE_NAMES,
  faceRange,
  sizeRange,
  START_IS_GOAL,
} from "./ranges.ts";
import type { Cell, CubeJson, CubeQuery, Ground } from "./types.ts";

/** What the queries of one object share. `ranges` are those of x and y. */
interface Die {
  readonly ground: Ground;
  readonly ranges: readonly Range[];
  readonly faces: readonly number[];
}

const QUERY_FIELDS = ["from", "to"];

export const CUBE_JSON: JsonForm<CubeQuery> = {
  fields: ["size", "board", "faces", "queries"],
  innerFields: QUERY_FIELDS,
  *read(cube, context) {
    const die = dieFromJson(cube, context.limits);
    if (!Array.isArray(cube.queries) || cube.queries.length === 0) {
      refuse(["queries"], '"queries"', cube.queries, "an array of one query or more");
    }
    for (const [index, ends] of (cube.queries as unknown[]).entries()) {
      const path = ["queries", index];
      if (!isFields(ends)) refuse(path, "a query", ends, 'an object with "from" and "to"');
      checkNames(ends, QUERY_FIELDS, path, context);
      const query = queryFromJson(die, ends, path);
      if (isSameCell(query.from, query.to)) context.warn(path, START_IS_GOAL);
      yield withNote(query, [cube, ends], path, context);
    }
  },
};

/** One query as `{size, faces, from, to}`, or with a `board`. Throws an `InputError` if it is not valid. */
export function cubeFromJson(query: unknown): CubeQuery {
  if (!isFields(query)) refuse([], "the query", query, "an object with size, faces, from and to");
  return queryFromJson(dieFromJson(query, LIMITS), query, []);
}

export function cubeToJson({ size, board, faces, from, to }: CubeQuery): CubeJson {
  const queries = [{ from, to }];
  return board ? { kind: "cube", board, faces, queries } : { kind: "cube", size, faces, queries };
}

function dieFromJson(cube: Fields, limits: Limits): Die {
  const ground = groundFromJson(cube, sizeRange(limits));
  const { faces } = cube;
  if (!isArrayOf(FACE_NAMES.length, faces)) {
    refuse(["faces"], '"faces"', faces, "6 numbers: front, back, top, right, bottom, left");
  }
  const range = faceRange(limits);
  const checked = FACE_NAMES.map((name, index) => {
    const face = faces[index];
    // Adding zero turns -0 into 0.
    return isInRange(face, range) ? face + 0 : refuseNumber(["faces", index], name, face, range);
  });
  return { ground, ranges: coordinateRanges(ground), faces: checked };
}

function groundFromJson({ size, board }: Fields, sizes: Range): Ground {
  if ((board ?? null) === null) {
    return isInRange(size, sizes) ? { size } : refuseNumber(["size"], '"size"', size, sizes);
  }
  if ((size ?? null) !== null)
    refuse(["size"], '"size"', size, 'none beside "board", whose rows give it');
  return { board: boardFromJson(board, sizes) };
}

function queryFromJson(die: Die, ends: Fields, path: JsonPath): CubeQuery {
  const from = cellFromJson(ends, "from", die, path);
  const to = cellFromJson(ends, "to", die, path);
  return queryOn(die.ground, die.faces, from, to);
}

function cellFromJson(ends: Fields, name: string, { ground, ranges }: Die, path: JsonPath): Cell {
  const cell = ends[name];
  if (!isArrayOf(2, cell)) refuse([...path, name], `"${name}"`, cell, "[x, y]");
  const [x, y] = cell;
  if (!isInRange(x, ranges[0])) refuseNumber([...path, name, 0], `x in "${name}"`, x, ranges[0]);
  if (!isInRange(y, ranges[1])) refuseNumber([...path, name, 1], `y in "${name}"`, y, ranges[1]);
  if (isOpen(ground, [x, y])) return [x, y];
  const end = name === "from" ? "start" : "goal";
  throw new FieldError([...path, name], blockedEnd(end, [x, y], ranges[1].max));
}
