import { useLayoutEffect, useState } from "preact/hooks";
import { addChoices } from "./draft.ts";
import { droppedFiles } from "./picked-file.ts";

/** Takes files that are dropped anywhere on the page. `error` is why the last drop failed. */
export function useDrop(): { isOver: boolean; error: unknown } {
  const [isOver, setIsOver] = useState(false);
  const [error, setError] = useState<unknown>();

  useLayoutEffect(() => {
    function onDrag({ type, dataTransfer }: DragEvent): void {
      if (!dataTransfer?.types.includes("Files")) return;
      setIsOver(type === "dragover");
      if (type !== "drop") return;
      setError(undefined);
      droppedFiles(dataTransfer).then(addChoices).catch(setError);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return { isOver, error };
}
