import type { VNode } from "preact";
import type { Recipe } from "../../shared/puzzles/case-form.ts";
import type { Census } from "../../shared/puzzles/kind.ts";
import type { ViewMode } from "./view-mode.ts";
import type { Walk } from "./walk.ts";

/** What the console needs of a kind of puzzle, beyond its `Kind`. `P` is the puzzle, `S` its solution. */
export interface Viewer<P, S> {
  /** As a heading: "Rolling die". */
  readonly title: string;
  /** Sums up a solution that has a route: "12 moves". */
  readonly headline: (answer: number, moves: string) => string;
  /** The route step by step, with its player. */
  readonly Animation: (props: AnimationProps<P, S>) => VNode;
  /** The whole puzzle and a walk in one still SVG, to compare or to save. */
  readonly Picture: (props: PictureProps<P, S>) => VNode;
  /** For a kind that has arrangements to count. */
  readonly CensusChart?: (props: { census: Census }) => VNode;

  readonly Editor: (props: EditorProps<P>) => VNode | null;
  /** The puzzle as the parameters of a playground's address. */
  readonly toParams: (puzzle: P) => string;
  /** Throws an error that says what is wrong. */
  readonly fromParams: (params: URLSearchParams) => P;
  /** For an editor with fields: the parameters as it writes them, even if a field is wrong. */
  readonly asTyped?: (params: URLSearchParams) => string;

  /** The playground opens with the first puzzle of the first. */
  readonly examples: readonly Example[];
  /** By operation: input for the form's empty text field to show. */
  readonly samples: Readonly<Partial<Record<string, string>>>;
  /** The options of `generate` that the form offers, each with what its empty field shows. */
  readonly recipeFields: Readonly<Partial<Record<keyof Recipe, string>>>;
}

export interface AnimationProps<P, S> {
  readonly puzzle: P;
  readonly solution: S;
  readonly mode: ViewMode;
  readonly autoplay: boolean;
}

export interface PictureProps<P, S> {
  readonly puzzle: P;
  /** Without one, the picture is of the puzzle alone. */
  readonly walk?: Walk & Partial<S>;
  readonly title: string;
  /** For a saved picture, which must hold the whole puzzle with no page around it. */
  readonly standsAlone?: boolean;
}

export interface EditorProps<P> {
  readonly params: URLSearchParams;
  /** What the parameters read as; `error` says why when they do not. */
  readonly puzzle: P | undefined;
  readonly error: unknown;
  /** Changes in a row with the same `gesture`, such as keys in one field, are undone together. */
  readonly onChange: (params: string, gesture?: string) => void;
}

/** An input that the first page submits with one click. */
export interface Example {
  readonly title: string;
  readonly about: string;
  /** The shapes of its picture, 80 units square. */
  readonly Art: () => VNode;
  readonly fileName: string;
  readonly text: () => string;
  readonly shards?: number;
}
