import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useKey } from "./api-key.ts";
import { askForKey, learnAccess, useKeyIsReadOnly } from "./connection.ts";

export function ReadOnlyNotice(): VNode | null {
  const key = useKey();
  useEffect(() => learnAccess(key), [key]);
  if (!useKeyIsReadOnly()) return null;
  return (
    <section class="banner warn" aria-label="Read-only access">
      <p role="status">
        <strong>Read-only key.</strong>{" "}
        <span class="wide-only">It cannot make, change or delete jobs.</span>
      </p>
      <button class="button" onClick={() => void askForKey()}>
        Use another key
      </button>
    </section>
  );
}
