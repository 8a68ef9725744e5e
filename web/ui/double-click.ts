/**
 * When a click removes its button, as a file's × does, something else slides under the pointer.
 * This keeps the second half of a double click from it.
 */
export function guardDoubleClicks(): void {
  let pressed: Element | null = null;
  function onClick(event: MouseEvent): void {
    if (event.detail <= 1) {
      pressed = event.target instanceof Element ? event.target.closest("a, button") : null;
    } else if (pressed && !pressed.isConnected) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("click", onClick, { capture: true });
}
