// Two ways to get a job's input back on the form, to mend it or to vary it.
import type { VNode } from "preact";
import { printable } from "../../shared/wording.ts";
import { Icon } from "../ui/icon.tsx";
import { putBack, wasTakenOffForm } from "./draft.ts";
import type { PickedFile } from "./picked-file.ts";
import { sentOptions } from "./submission.ts";
import { nameOf } from "./submit-files.ts";

interface PutBackProps {
  readonly files: readonly PickedFile[];
}

/** On the empty form, whose options it leaves as the user has set them. */
export function LastInput({ files }: PutBackProps): VNode {
  function onClick({ currentTarget }: { currentTarget: HTMLButtonElement }): void {
    // The button goes once the form has input.
    currentTarget.form?.querySelector("textarea")?.focus({ preventScroll: true });
    putBack(files);
  }
  return (
    <button type="button" class="last-input" onClick={onClick}>
      <Icon name="undo" />
      <span class="clipped">Put back {printable(nameOf(files))}</span>
    </button>
  );
}

/** Under a job's errors. */
export function MendLink({ files }: PutBackProps): VNode | null {
  if (!wasTakenOffForm(files)) return null;
  return (
    <a class="button" href="#/" onClick={() => putBack(files, sentOptions(files))}>
      <Icon name="undo" /> Mend it on the form
    </a>
  );
}
