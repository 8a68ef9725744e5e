// When a page should ask the server again. On AWS each request is billed, so an idle tab asks little.
import { sleep } from "../../shared/client/transport.ts";
import { clamp } from "../ui/numbers.ts";

/** How often a page whose jobs have all ended is loaded again while it is in use. */
export const REFRESH_MS = 10_000;
/** After ten minutes with no touch of the page, a pause lasts a minute, and so on. */
const SHARE_OF_IDLE_TIME = 0.1;
const LONGEST_PAUSE_MS = 600_000;
const CHECK_MS = 1000;

const listeners = new Set<() => void>();
let touchedAt = Date.now();

for (const type of ["pointermove", "pointerdown", "keydown", "wheel", "focus"]) {
  addEventListener(type, () => (touchedAt = Date.now()), { passive: true });
}
for (const type of ["visibilitychange", "focus", "online"]) addEventListener(type, refreshPage);
// A click on a link to the present address, such as Jobs on the list, fires no other event.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")?.href === location.href) refreshPage();
});

/** Has the page load its data again. A hidden page does so when it is shown. */
export function refreshPage(): void {
  if (!document.hidden) for (const listener of listeners) listener();
}

/** Returns a function that stops the calls. */
export function onRefresh(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Waits for `ms`, and then for as long as the tab is hidden. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms, signal);
  while (document.hidden) await sleep(CHECK_MS, signal);
}

/** As `pause`, but longer the longer the user has left the page alone. */
export async function idlePause(signal: AbortSignal, ms = REFRESH_MS): Promise<void> {
  const start = Date.now();
  const length = (): number =>
    clamp((Date.now() - touchedAt) * SHARE_OF_IDLE_TIME, ms, LONGEST_PAUSE_MS);
  while (Date.now() - start < length()) await pause(CHECK_MS, signal);
}
