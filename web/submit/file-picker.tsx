import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../shared/limits.ts";
import { sum } from "../../shared/sums.ts";
import { counted, formatBytes, formatCount, printable } from "../../shared/wording.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { dropRepeatClicks } from "../ui/repeat-clicks.ts";
import { filesOf, isFaulty } from "./choices.ts";
import { addChoices, removeFiles } from "./draft.ts";
import { useIsDraggedOver } from "./intake.ts";
import { type Choice, chosenFiles, type PickedFile } from "./picked-file.ts";

/** A folder may hold tens of thousands, which take seconds to draw. */
const LISTED_AT_FIRST = 200;

interface FilePickerProps {
  readonly choices: readonly Choice[];
}

export function FilePicker({ choices }: FilePickerProps): VNode {
  const isOver = useIsDraggedOver();
  // Not drawn again for each key typed elsewhere on the form.
  const list = useMemo(() => choices.length > 0 && <FileList choices={choices} />, [choices]);
  return (
    <>
      <label class={isOver ? "drop-zone over" : "drop-zone"}>
        <input
          class="unseen"
          type="file"
          multiple
          onChange={({ currentTarget: input }) => {
            void addChoices(chosenFiles(input.files ?? []));
            input.value = "";
          }}
        />
        <Icon name="upload" />
        <strong>
          Drop files, a folder or a zip, or <u>browse</u>
        </strong>
        <span class="muted">
          Contest text, JSON or gzip, up to {formatBytes(LIMITS.inputBytes)}
        </span>
      </label>
      {list}
    </>
  );
}

function FileList({ choices }: FilePickerProps): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const files = filesOf(choices);
  const listed = showsAll
    ? files
    : files.filter((file, index) => index < LISTED_AT_FIRST || isFaulty(file));
  const bytes = sum(files, ({ blob }) => blob.size);
  const list = useRef<HTMLUListElement>(null);

  /** The pressed button goes, so the focus moves to a neighbour's, or else to the drop zone. */
  function remove(removed: readonly PickedFile[], neighbours: readonly number[] = []): void {
    const buttons = list.current!.querySelectorAll("button");
    const dropZone = list.current!.closest("form")!.querySelector<HTMLElement>("[type=file]");
    (neighbours.map((row) => buttons[row]).find(Boolean) ?? dropZone)?.focus();
    dropRepeatClicks();
    removeFiles(removed);
  }

  return (
    <div class="file-list">
      <ul ref={list} aria-label="Chosen files">
        {listed.map((file, row) => (
          <li key={file.blob}>
            <Icon name="file" />
            <span>{printable(file.name)}</span>
            {isFaulty(file) ? (
              <span class="badge bad">errors</span>
            ) : (
              <span class="muted">{formatBytes(file.blob.size)}</span>
            )}
            <IconButton
              icon="close"
              label={`Remove ${printable(file.name)}`}
              onClick={() => remove([file], [row + 1, row - 1])}
            />
          </li>
        ))}
        {listed.length < files.length && (
          <li>
            <button type="button" class="button quiet" onClick={() => setShowsAll(true)}>
              Show {formatCount(files.length - listed.length)} more
            </button>
          </li>
        )}
      </ul>
      {files.length > 1 && (
        <p class="total">
          <span class="muted">
            {counted(files.length, "file")}, {formatBytes(bytes)} in all
          </span>
          <button type="button" class="button quiet" onClick={() => remove(files)}>
            Remove all
          </button>
        </p>
      )}
    </div>
  );
}
