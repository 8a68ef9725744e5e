import { useEffect, useRef, useState } from "preact/hooks";

/** An element that starts lower in the window than this share of it shows too little of itself. */
const LOWEST_TOP = 0.6;

/** Scrolls to the element, unless its top is well in sight. It takes a focus that goes out of sight. */
export function reveal(element: HTMLElement | null | undefined): void {
  if (!element) return;
  const { top } = element.getBoundingClientRect();
  if (top >= 0 && top <= LOWEST_TOP * innerHeight) return;
  element.scrollIntoView();
  const focused = document.activeElement!.getBoundingClientRect();
  if (focused.bottom < 0 || focused.top > innerHeight) element.focus({ preventScroll: true });
}

/** Calls `onArrival` once for each address that the user arrives at, when its content is drawn. */
export function useArrival(isDrawn: boolean, onArrival: (isFirst: boolean) => void): void {
  const [arrival, setArrival] = useState(0);
  const answered = useRef(-1);

  useEffect(() => {
    const count = (): void => setArrival((last) => last + 1);
    addEventListener("hashchange", count);
    return () => removeEventListener("hashchange", count);
  }, []);

  useEffect(() => {
    if (!isDrawn || answered.current === arrival) return;
    onArrival(answered.current < 0);
    answered.current = arrival;
  }, [isDrawn, arrival]);
}
