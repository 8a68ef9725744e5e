import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { messageOf } from "../ui/states.tsx";
import { declineKey, offerKey, useKeyIsReadOnly, useKeyIsWanted } from "./connection.ts";

export function KeyDialog(): VNode | null {
  return useKeyIsWanted() ? <KeyForm /> : null;
}

function KeyForm(): VNode {
  const [refusal, setRefusal] = useState("");
  const [isChecking, setIsChecking] = useState(false);
  const isReadOnly = useKeyIsReadOnly();

  function offer(form: FormData): void {
    setRefusal("");
    setIsChecking(true);
    offerKey((form.get("key") as string).trim(), form.has("remember"))
      .catch((error: unknown) => setRefusal(messageOf(error)))
      .finally(() => setIsChecking(false));
  }

  return (
    <Dialog
      title={isReadOnly ? "This key is read-only" : "This server wants its API key"}
      declineLabel="Not now"
      accept={<button class="button primary">{isChecking ? "Checking…" : "Use key"}</button>}
      onAccept={offer}
      onDecline={declineKey}
    >
      <p>
        {isReadOnly ? (
          "Give one that may write, to make, change or delete jobs."
        ) : (
          <>
            It is the <code>CUBEQ_API_KEY</code> of a local server, or the secret that a deployment
            made. The playground works without it.
          </>
        )}
      </p>
      <label class="field">
        API key
        <input
          name="key"
          type="password"
          autocomplete="current-password"
          required
          pattern=".*\S.*"
          aria-invalid={refusal !== ""}
          onInput={() => setRefusal("")}
        />
      </label>
      {refusal && (
        <p class="field-error sentence" role="alert">
          {refusal}
        </p>
      )}
      <label class="check">
        <input name="remember" type="checkbox" />
        Remember it after this tab closes
      </label>
    </Dialog>
  );
}
