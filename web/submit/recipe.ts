// The options of a `generate` job, as typed. The server judges them.
import type { Diagnostic } from "../../shared/io/diagnostics.ts";
import { TEXT_KINDS, type TextKind } from "../../shared/puzzles/any-kind.ts";
import { type PickedFile, textFile } from "./picked-file.ts";

export interface RecipeDraft {
  readonly kind: TextKind;
  readonly prompts: boolean;
  /** For each kind apart, since their families and sizes differ. */
  readonly fields: Partial<Record<TextKind, Readonly<Record<string, string>>>>;
}

export const FIRST_RECIPE: RecipeDraft = { kind: TEXT_KINDS[0], prompts: false, fields: {} };

export function typedFields({ kind, fields }: RecipeDraft): Readonly<Record<string, string>> {
  return fields[kind] ?? { count: "100" };
}

export function recipeFile(recipe: RecipeDraft): PickedFile {
  const { kind, prompts } = recipe;
  const given = Object.entries(typedFields(recipe))
    .sort()
    .map(([name, text]) => [name, valueOf(text.trim())] as const)
    .filter(([, value]) => value !== undefined);
  const details = given.map(([name, value]) => `, ${name} ${value}`).join("");
  const options = { kind, prompts, ...Object.fromEntries(given) };
  return textFile(`${kind} set${details}`, JSON.stringify(options));
}

function valueOf(text: string): number | string | undefined {
  if (text === "") return undefined;
  return /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(",", "")) : text;
}

/** The server calls a recipe's options flags or JSON fields, and the form shows neither. */
export function inFormWords(item: Diagnostic): Diagnostic {
  if (item.file !== undefined) return item;
  const message = item.message.replace(/--\b/g, "").replace(/^"(\w+)" is (the string )?/, "$1 is ");
  return { ...item, message };
}
