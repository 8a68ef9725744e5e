import type { VNode } from "preact";
import { LIMITS } from "../../shared/limits.ts";
import { type AnyKind, KIND_NAMES, kindOf } from "../../shared/puzzles/any-kind.ts";
import { alternatives } from "../../shared/wording.ts";
import { VIEWERS } from "../registry/viewers.ts";
import { SelectField, TextField } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { Failure } from "../ui/states.tsx";
import { changeDraft, hasInput, isRecipe, submitDraft, useDraft } from "./draft.ts";
import { FilePicker } from "./file-picker.tsx";
import { OptionFields } from "./option-fields.tsx";
import { LastInput } from "./put-back.tsx";
import { RecipeFields } from "./recipe-fields.tsx";
import { SubmissionStatus } from "./submission-status.tsx";

const OPERATIONS: Record<string, { verb: string; about: string }> = {
  solve: { verb: "Solve", about: "Finds each puzzle's answer and a best route." },
  census: {
    verb: "Take census",
    about: `Counts each ${nounsOf(({ counter }) => counter)}'s arrangements by the length of their shortest route.`,
  },
  grade: { verb: "Grade", about: 'Grades each puzzle\'s "attempts". The input is JSON.' },
  generate: {
    verb: "Generate",
    about: "Makes puzzles with their answers and routes. The set is the job's jsonl download.",
  },
};

export function SubmitForm({ isBusy }: { isBusy: boolean }): VNode {
  const draft = useDraft();
  const { choices, text, recipe, name, options, dropError } = draft;
  const lastInput = draft.sentInputs.at(-1);
  const { operation = "solve" } = options;
  const { verb, about } = OPERATIONS[operation];
  const sample = Object.values(VIEWERS)
    .map(({ samples }) => samples[operation])
    .find(Boolean);
  const isReady = !isBusy && hasInput(draft);

  function submit(event: Event): void {
    event.preventDefault();
    if (isReady) void submitDraft();
  }

  return (
    <form class="card submit-form" aria-label="New job" onSubmit={submit}>
      <div class="job-row">
        <SelectField
          label="Operation"
          choices={Object.keys(OPERATIONS)}
          value={operation}
          // One spelling of the default, so that the server knows a repeated request.
          onChange={(next) =>
            changeDraft({ options: { ...options, operation: next === "solve" ? undefined : next } })
          }
        />
        <TextField
          label="Job name"
          placeholder="optional"
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={(next) => changeDraft({ name: next })}
        />
        <p class="muted">{about}</p>
      </div>
      {isRecipe(draft) ? (
        <RecipeFields recipe={recipe} onChange={(next) => changeDraft({ recipe: next })} />
      ) : (
        <>
          <FilePicker choices={choices} />
          <div class="paste">
            {lastInput && !hasInput(draft) && <LastInput files={lastInput} />}
            <label class="field">
              {choices.length > 0 ? "Pasted puzzles, sent with the files" : "Or paste puzzles"}
              <textarea
                rows={6}
                spellcheck={false}
                placeholder={sample}
                value={text}
                onInput={(event) => changeDraft({ text: event.currentTarget.value })}
                onKeyDown={(event) => {
                  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(event);
                }}
              />
            </label>
          </div>
        </>
      )}
      {dropError !== undefined && (
        <Failure title="The folder could not be read" error={dropError} />
      )}
      <div class="submit-row">
        {!isRecipe(draft) && (
          <OptionFields options={options} onChange={(next) => changeDraft({ options: next })} />
        )}
        <button class="button primary" aria-disabled={!isReady}>
          {verb} <Icon name="arrow" />
        </button>
      </div>
      {!isRecipe(draft) && (
        <p class="hint">
          Shards cut each {nounsOf(({ isSharded }) => isSharded)}'s search into parallel tasks. The
          answers are the same for any number.
        </p>
      )}
      <SubmissionStatus />
    </form>
  );
}

/** What the puzzles of the kinds that pass `test` are called. */
function nounsOf(test: (kind: AnyKind) => unknown): string {
  return alternatives(
    KIND_NAMES.map(kindOf)
      .filter(test)
      .map(({ nouns }) => nouns[0]),
  );
}
