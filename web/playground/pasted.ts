import { InputError } from "../../shared/io/diagnostics.ts";
import { MIB } from "../../shared/limits.ts";
import { KIND_NAMES, kindOf } from "../../shared/puzzles/any-kind.ts";
import { readText } from "../../shared/puzzles/read-text.ts";
import { formatBytes, formatCount } from "../../shared/wording.ts";
import { parseAddress } from "../router.ts";
import { messageOf } from "../ui/states.tsx";
import { puzzleAddress, readAddress } from "./sharing.ts";

/** It is read on the page's own thread. The largest board fits, with its cells spaced or quoted. */
const LONGEST_TEXT = 4 * MIB;
/** A link alone, to this console or another, perhaps in the brackets or quotes of a message. */
const LINK = /^[<("']?(?:https?:\/\/[^\s#]*(#\S*?)?|[^\s#]*(#\/playground\S*?))[>)"'.]*$/;

/** The puzzles in some text, as addresses of the playground. */
export interface Pasted {
  readonly count: number;
  readonly addressAt: (index: number) => string;
  /** Why there are none. */
  readonly problem?: string;
}

export function readPasted(text: string): Pasted {
  if (!text.trim()) return none();
  if (text.length > LONGEST_TEXT) {
    return none(`the playground reads up to ${formatBytes(LONGEST_TEXT)}; submit this as a job`);
  }
  const link = LINK.exec(text.trim());
  return link ? readLink(link[1] ?? link[2] ?? "") : readInput(text);
}

function readLink(hash: string): Pasted {
  const { path, params } = parseAddress(hash);
  if (path[0] !== "playground" || params.size === 0) {
    return none("this link holds no puzzle; use one from the playground's Copy link");
  }
  const kind = KIND_NAMES.find((kind) => kind === path[1]) ?? KIND_NAMES[0];
  const { address, error } = readAddress(kind, params);
  if (address) return { count: 1, addressAt: () => address };
  return none(`this link holds no ${kindOf(kind).nouns[0]}: ${messageOf(error)}`);
}

function readInput(text: string): Pasted {
  try {
    const puzzles = readText(text);
    return { count: puzzles.length, addressAt: (index) => puzzleAddress(puzzles[index]) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [{ line, message }] = error.errors;
    return none(line ? `line ${formatCount(line)}: ${message}` : message);
  }
}

function none(problem?: string): Pasted {
  return { count: 0, addressAt: () => "", problem };
}
