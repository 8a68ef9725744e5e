import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { formatCount } from "../../shared/wording.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { readPasted } from "./pasted.ts";

type OnOpen = (address: string) => void;

/** Takes a puzzle's text or link, pasted anywhere on the page or into the dialog that the button opens. */
export function PasteInput({ onOpen }: { onOpen: OnOpen }): VNode {
  const [text, setText] = useState<string>();

  useLayoutEffect(() => {
    function paste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (!pasted.trim() || document.querySelector("dialog[open]")) return;
      const { count, addressAt } = readPasted(pasted);
      // What is no whole puzzle may be meant for the field.
      if (count === 0 && event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      if (count === 1) onOpen(addressAt(0));
      else setText(pasted);
    }
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, [onOpen]);

  return (
    <>
      <button class="button" onClick={() => setText("")}>
        <Icon name="file" /> Paste input
      </button>
      {text !== undefined && <PasteDialog text={text} onChange={setText} onOpen={onOpen} />}
    </>
  );
}

interface PasteDialogProps {
  readonly text: string;
  /** No text closes the dialog. */
  readonly onChange: (text: string | undefined) => void;
  readonly onOpen: OnOpen;
}

function PasteDialog({ text, onChange, onOpen }: PasteDialogProps): VNode {
  const { count, addressAt, problem } = useMemo(() => readPasted(text), [text]);
  return (
    <Dialog
      title="Paste input"
      declineLabel="Cancel"
      accept={
        <button class="button primary" disabled={count === 0}>
          Open
        </button>
      }
      onAccept={(form) => {
        onChange(undefined);
        onOpen(addressAt(Number(form.get("number") ?? 1) - 1));
      }}
      onDecline={() => onChange(undefined)}
    >
      <label class="field">
        A puzzle, as contest text, JSON or a link
        <textarea
          rows={8}
          spellcheck={false}
          value={text}
          aria-invalid={problem !== undefined}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="field-error sentence" role="alert">
          {problem}
        </p>
      )}
      {count > 1 && (
        <label class="field">
          Which of the {formatCount(count)} puzzles
          <input name="number" type="number" required min={1} max={count} defaultValue="1" />
        </label>
      )}
    </Dialog>
  );
}
