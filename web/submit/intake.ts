// Files that are dropped and text that is pasted outside the form's own fields. Both go to the form.
import { useLayoutEffect } from "preact/hooks";
import { currentAddress, navigate } from "../router.ts";
import { Store, useStore } from "../ui/store.ts";
import { addChoices, addText, changeDraft } from "./draft.ts";
import { droppedFiles } from "./picked-file.ts";

const isOver = new Store(false);

/** On every page, since the browser would otherwise open the file in its place. */
export function takeDroppedFiles(): void {
  function onDrag(event: DragEvent): void {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isOver.set(type === "dragover");
    if (type !== "drop") return;
    droppedFiles(dataTransfer)
      .then(addChoices)
      .catch((dropError: unknown) => changeDraft({ dropError }));
    showForm();
  }
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag);
}

/** Whether files are being dragged over the page. */
export function useIsDraggedOver(): boolean {
  return useStore(isOver);
}

/** For as long as the calling component is shown. */
export function useTakePastedText(): void {
  useLayoutEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      const text = clipboardData?.getData("text") ?? "";
      const isInField = target instanceof Element && target.closest("input, textarea, dialog");
      if (isInField || text.trim() === "") return;
      addText(text);
      showForm();
    }
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);
}

function showForm(): void {
  if (currentAddress().path.length > 0) navigate("#/");
}
