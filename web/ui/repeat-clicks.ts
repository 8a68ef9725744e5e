/**
 * For a click that toggles or moves what is under the pointer: the second half of a double click
 * would undo it, or land on something else. That half is dropped, wherever it lands.
 */
export function dropRepeatClicks(): void {
  addEventListener("click", dropRepeat, true);
  addEventListener("mousedown", dropRepeat, true);
}

function dropRepeat(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    removeEventListener(event.type as "click", dropRepeat, true);
  }
}
