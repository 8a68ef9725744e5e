import MurmurHash3 from "imurmurhash";
import { type Diagnostic, InputError } from "../../shared/io/diagnostics.ts";
import type { RequestedOptions } from "../../shared/jobs/schemas.ts";
import { type Entry, kindOf } from "../../shared/puzzles/any-kind.ts";
import { readText } from "../../shared/puzzles/read-text.ts";
import { counted } from "../../shared/wording.ts";
import { type PickedFile, textFile } from "./picked-file.ts";

/**
 * Named for what it holds, with a short hash to tell it from others: "4 pasted mazes (3fa9)".
 * Equal text has to give an equal name, or the server would not know a repeated request.
 */
export function pastedFile(text: string, options: RequestedOptions): PickedFile {
  const { entries } = read(text, options);
  if (entries.length === 0) return textFile("pasted text", text);
  const { kind } = entries[0];
  const isMixed = entries.some((entry) => entry.kind !== kind);
  const [one, many] = isMixed ? ["puzzle", "puzzles"] : kindOf(kind).nouns;
  const hash = MurmurHash3(text).result().toString(16).padStart(8, "0").slice(-4);
  return textFile(`${counted(entries.length, `pasted ${one}`, `pasted ${many}`)} (${hash})`, text);
}

/** Those of the server's `errors` that the text, as it is now, still has. */
export function errorsLeftIn(
  text: string,
  options: RequestedOptions,
  errors: readonly Diagnostic[],
): Diagnostic[] {
  const left = read(text, options).errors;
  return errors.filter(({ line, message }) =>
    left.some((error) => error.line === line && error.message === message),
  );
}

function read(
  text: string,
  { kind, strict }: RequestedOptions,
): { entries: Entry[]; errors: readonly Diagnostic[] } {
  try {
    return { entries: readText(text, { kind, strict }), errors: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { entries: [], errors: error.errors };
  }
}
