// A page holds a large field of its puzzles, such as a board, once. Later items point to it.
import { isFields } from "../io/json/fields.ts";
import type { PuzzleItem } from "./schemas.ts";

/** A shorter common is repeated, so that the items of a small example stand alone. */
const LEAST_SHARED_LENGTH = 256;

/** Gives the function that a page's items pass through in order, each with its chunk's common. */
export function commonsOnce(): (item: PuzzleItem, text?: string, fields?: object) => PuzzleItem {
  const holders = new Map<string, number>();
  return (item, text = "", fields = {}) => {
    if (text.length < LEAST_SHARED_LENGTH) return item;
    const sameAs = holders.get(text);
    if (sameAs === undefined) holders.set(text, item.position);
    const pointers = sameAs ? Object.keys(fields).map((name) => [name, { sameAs }] as const) : [];
    return { ...item, puzzle: { ...item.puzzle, ...Object.fromEntries(pointers) } };
  };
}

/** Undoes that. The items then share the field, and hold no copies of it. */
export function withCommons(items: readonly PuzzleItem[]): PuzzleItem[] {
  const puzzles = new Map<number, object>(items.map(({ position, puzzle }) => [position, puzzle]));
  return items.map((item) => {
    const restored = Object.entries<unknown>({ ...item.puzzle }).flatMap(([name, value]) => {
      if (!isFields(value) || typeof value.sameAs !== "number") return [];
      return [[name, Reflect.get(puzzles.get(value.sameAs)!, name) as unknown] as const];
    });
    return { ...item, puzzle: { ...item.puzzle, ...Object.fromEntries(restored) } };
  });
}
