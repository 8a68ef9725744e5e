// The editor's fields: what they read as, and how they stand in the playground's address.
import { FieldError, isInRange } from "../../shared/io/json/fields.ts";
import { type Range, rangeProblem } from "../../shared/io/text/ranges.ts";
import { LIMITS } from "../../shared/limits.ts";
import {
  extentOf,
  isOpen,
  packBoard,
  queryOn,
  unpackBoard,
} from "../../shared/puzzles/cube/board.ts";
import {
  coordinateRange,
  FACE_NAMES,
  faceRange,
  sizeRange,
} from "../../shared/puzzles/cube/ranges.ts";
import { cellName } from "../../shared/puzzles/cube/replay.ts";
import type { Cell, CubeQuery, Ground } from "../../shared/puzzles/cube/types.ts";
import { resized } from "./edits.ts";
import { type Extent, hasBlocked } from "./region.ts";

export const FIELD_NAMES = {
  size: ["Width", "Height"],
  faces: FACE_NAMES,
  from: ["Start x", "Start y"],
  to: ["Goal x", "Goal y"],
} as const;

export type FieldName = keyof typeof FIELD_NAMES;

/** A query's numbers as they were typed, which need not be valid. */
export interface CubeDraft extends Readonly<Record<FieldName, readonly string[]>> {
  /**
   * The cells as last painted, packed, or "" if all are open. They keep their own size, so that
   * typing 30 by way of 3 loses none.
   */
  readonly board: string;
}

export function draftOf(query: CubeQuery): CubeDraft {
  return {
    size: extentOf(query).map(String),
    faces: query.faces.map(String),
    from: query.from.map(String),
    to: query.to.map(String),
    board: packed(query),
  };
}

export function packed(ground: Ground): string {
  return hasBlocked(ground) ? packBoard(ground.board!) : "";
}

/** This and the readers below throw a `FieldError`, in the editor's words, for the first mistake. */
export function queryFromDraft(draft: CubeDraft): CubeQuery {
  const ground = groundFromDraft(draft);
  const faces = numbersIn(draft, "faces", () => faceRange(LIMITS));
  const [from, to] = [endFromDraft(draft, "from"), endFromDraft(draft, "to")];
  for (const [name, cell] of Object.entries({ start: from, goal: to })) {
    if (isOpen(ground, cell)) continue;
    throw new FieldError(["board"], {
      code: "blocked_cell",
      message: `the ${name} ${cellName(cell)} is on a blocked cell; open that cell, or move the ${name}`,
    });
  }
  return queryOn(ground, faces, from, to);
}

export function groundFromDraft(draft: CubeDraft): Ground {
  const extent = extentFromDraft(draft);
  try {
    return resized(draft.board ? unpackBoard(draft.board) : [], extent);
  } catch {
    const message =
      "the link's cells cannot be read, so it may be cut short; press Open all to go on";
    throw new FieldError(["board"], { code: "bad_field", message });
  }
}

export function extentFromDraft(draft: CubeDraft): Extent {
  const [width, height] = numbersIn(draft, "size", () => sizeRange(LIMITS));
  return [width, height];
}

export function endFromDraft(draft: CubeDraft, end: "from" | "to"): Cell {
  const extent = extentFromDraft(draft);
  const [x, y] = numbersIn(draft, end, (axis) => coordinateRange(extent[axis]));
  return [x, y];
}

function numbersIn(draft: CubeDraft, name: FieldName, rangeAt: (index: number) => Range): number[] {
  return draft[name].map((typed, index) => {
    const [text, range] = [typed.trim(), rangeAt(index)];
    // Adding zero turns -0 into 0.
    if (/^-?\d+$/.test(text) && isInRange(Number(text), range)) return Number(text) + 0;
    const { code, message } = rangeProblem(FIELD_NAMES[name][index], text, range);
    throw new FieldError([name, index], { code, message: message.replace('is "";', "is empty;") });
  });
}

export function draftToParams({ size, faces, from, to, board }: CubeDraft): string {
  // A comma or an x parts two fields, so one that was typed is escaped twice.
  const escaped = (text: string): string =>
    encodeURIComponent(text.replace(/[,%x]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`));
  const sides = size[0] === size[1] ? [size[0]] : size;
  return [
    `size=${sides.map(escaped).join("x")}`,
    ...Object.entries({ faces, from, to }).map(
      ([name, list]) => `${name}=${list.map(escaped).join(",")}`,
    ),
    ...(board ? [`board=${encodeURIComponent(board)}`] : []),
  ].join("&");
}

export function draftFromParams(params: URLSearchParams): CubeDraft {
  const typed = (name: FieldName, separator: string): string[] =>
    (params.get(name) ?? "")
      .split(separator)
      .map((text) => text.replace(/%(2c|25|78)/gi, decodeURIComponent));
  // As many as the editor has fields for, so that the user can mend whatever the address lacks.
  const list = (name: FieldName): string[] =>
    FIELD_NAMES[name].map((_, index) => typed(name, ",")[index] ?? "");
  const [width, height = width] = typed("size", "x");
  return {
    size: [width, height],
    faces: list("faces"),
    from: list("from"),
    to: list("to"),
    board: params.get("board") ?? "",
  };
}

/** Pasted text as a number for each of `count` fields, if that is what it holds. */
export function numbersFor(count: number, text: string): string[] | undefined {
  // `1,5` may be meant as one and a half, so commas part only a longer list.
  const separators = count > 2 ? [/\s+/, /\s*,\s*/] : [/\s+/, /\s*[x×]\s*/i];
  return separators
    .map((separator) => text.trim().split(separator))
    .find((parts) => parts.length === count && parts.every(isDigits));
}

function isDigits(text: string): boolean {
  return /^\d+$/.test(text);
}
