/** Whether a name holds this text, in any case. */
export function holds(name: string, part: string): boolean {
  return folded(name).includes(folded(part));
}

/** macOS spells a file's accents as separate marks, and a keyboard does not. */
function folded(text: string): string {
  return text.normalize().toUpperCase();
}
