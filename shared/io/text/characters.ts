export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const HASH = 0x23;
export const ZERO = 0x30;
export const NINE = 0x39;

export const NO_BYTES: Uint8Array = new Uint8Array(0);

const FULL_WIDTH_OFFSET = 0xfee0;
/** `replace` holds all its matches in memory, at some 50 bytes each. */
const FOLDED_AT_ONCE = 65_536;

/** A size such as `6 × 6`, as `6x6`. The third sign is Cyrillic, and the last is any in a code page. */
export function withPlainTimes(text: string): string {
  return text.replace(/ ?(?:[x*х×]|\ufffd+) ?/gi, "x");
}

/** Text as it looks: nothing invisible, one kind of space, and ASCII for its full-width forms. */
export function fold(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  let folded = "";
  for (let at = text.startsWith("\ufeff") ? 1 : 0; at < text.length; at += FOLDED_AT_ONCE) {
    folded += text
      .slice(at, at + FOLDED_AT_ONCE)
      .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, "")
      // A byte order mark inside a line is where two files were joined, so it parts cells.
      // eslint-disable-next-line no-control-regex -- Ctrl-Z ends DOS files
      .replace(/[^\S ]|[\x85\x1a]/g, " ")
      .replace(/[\uff01-\uff5e]/g, (wide) =>
        String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
      );
  }
  return folded;
}
