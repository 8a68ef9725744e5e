// When a page should ask the server again. On AWS each request is billed, so an idle tab asks little.
import { sleep } from "../../shared/client/transport.ts";
import { clamp } from "../ui/numbers.ts";

/** A pause lasts at least this share of the time since the user last touched the page. */
const SHARE_OF_IDLE_TIME = 0.1;
const LONGEST_PAUSE_MS = 600_000;
const CHECK_MS = 1000;

const listeners = new Set<() => void>();
let touchedAt = Date.now();

for (const type of ["pointermove", "pointerdown", "keydown", "wheel", "focus"]) {
  addEventListener(type, () => (touchedAt = Date.now()), { passive: true });
}
for (const type of ["visibilitychange", "focus", "online"]) addEventListener(type, refreshPage);
// A link to the present address changes nothing, so no other event tells of it.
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

/** Waits for `ms` while the user is at the page, longer once they are not, and while it is hidden. */
export async function pauseByUse(ms: number, signal: AbortSignal): Promise<void> {
  const start = Date.now();
  const pause = (): number =>
    clamp((Date.now() - touchedAt) * SHARE_OF_IDLE_TIME, ms, LONGEST_PAUSE_MS);
  while (document.hidden || Date.now() - start < pause()) await sleep(CHECK_MS, signal);
}
