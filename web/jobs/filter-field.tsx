import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

const TYPING_PAUSE_MS = 400;

interface FilterFieldProps {
  readonly label: string;
  /** What the address holds, in the spelling that `read` gives. */
  readonly value: string;
  /** When this changes, as on Show all, unfinished or refused text gives way to `value`. */
  readonly context: string;
  /** The value that a text means, such as "1000" for " 1,000". If there is none, `remedy` shows. */
  readonly read?: (text: string) => string | undefined;
  readonly remedy?: string;
  /** Whether it acts at a pause in typing, as well as on Enter and on leaving it. */
  readonly isLive?: boolean;
  /** `isAmended` if the user has typed on since the last call. */
  readonly onCommit: (value: string, isAmended: boolean) => void;
  readonly input?: {
    placeholder?: string;
    list?: string;
    maxLength?: number;
    inputMode?: "numeric";
    onFocus?: () => void;
  };
}

/** A text field for a part of the address. What is being typed outlasts the page's redrawing. */
export function FilterField(props: FilterFieldProps): VNode {
  const { label, value, context, read = (text) => text, remedy, isLive, onCommit, input } = props;
  const [{ text, isRefused }, setDraft] = useState({ text: value, isRefused: false });
  const isAmending = useRef(false);
  const id = useId();

  function commit(text: string, isFinal: boolean): void {
    const typed = read(text);
    setDraft({ text, isRefused: isFinal && typed === undefined });
    const isNew = typed !== undefined && typed !== value;
    if (isNew) onCommit(typed, isAmending.current);
    isAmending.current = !isFinal && (isNew || isAmending.current);
  }

  useLayoutEffect(() => {
    if (read(text) === value) return;
    setDraft({ text: value, isRefused: false });
    isAmending.current = false;
  }, [value, context]);

  useLayoutEffect(() => {
    if (!isLive || isRefused) return;
    const timer = setTimeout(() => commit(text, false), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, isRefused, value, context]);

  return (
    <div class="field filter-field">
      <label for={id}>{label}</label>
      <input
        {...input}
        id={id}
        type="text"
        autocomplete="off"
        enterkeyhint="search"
        value={text}
        aria-invalid={isRefused}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, isRefused: false })}
        onChange={({ currentTarget }) => commit(currentTarget.value, true)}
      />
      {isRefused && (
        <span class="field-error" role="alert">
          {remedy}
        </span>
      )}
    </div>
  );
}
