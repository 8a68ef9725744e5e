import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * For an element whose controls come and go. When the focused one does, the focus moves to the
 * element, or else to the first one inside it that has a `tabindex` of -1 and is shown.
 */
export function useKeptFocus<T extends HTMLElement>(): RefObject<T | null> {
  const root = useRef<T>(null);
  const hasFocus = (): boolean =>
    root.current?.contains(document.activeElement) === true &&
    document.activeElement!.checkVisibility();
  const hadFocus = hasFocus();

  useLayoutEffect(() => {
    if (!hadFocus || !root.current || document.querySelector("dialog[open]")) return;
    const inner = root.current.querySelectorAll<HTMLElement>('[tabindex="-1"]');
    for (const element of [root.current, ...inner]) {
      if (!hasFocus()) element.focus({ preventScroll: true });
    }
  });

  return root;
}
