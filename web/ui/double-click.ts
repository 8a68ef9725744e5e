/**
 * When a click removes its button, as a file's × does, something else slides under the pointer.
 * This keeps the second half of a double click from it, unless it is the same control drawn anew.
 */
export function guardDoubleClicks(): void {
  let pressed: Element | null = null;
  function onClick(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest("a, button") : null;
    if (event.detail <= 1) {
      pressed = control;
    } else if (pressed && !pressed.isConnected && !hasSameText(control, pressed)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("click", onClick, { capture: true });
}

function hasSameText(one: Element | null, other: Element): boolean {
  return other.textContent !== "" && one?.textContent === other.textContent;
}
