// What the form holds. It lives outside the page, so that leaving the form loses nothing.
import type { RequestedOptions } from "../../shared/jobs/schemas.ts";
import { Store, useStore } from "../ui/store.ts";
import { clearFaulty, filesOf, outdatedBy, withChoices, withoutFiles } from "./choices.ts";
import { errorsLeftIn, pastedFile } from "./pasted-text.ts";
import type { Choice, PickedFile } from "./picked-file.ts";
import { FIRST_RECIPE, type RecipeDraft, recipeFile } from "./recipe.ts";
import {
  reviseFailure,
  type SentOptions,
  sentOptions,
  startSubmission,
  withdrawFiles,
} from "./submission.ts";

export interface Draft {
  readonly choices: readonly Choice[];
  readonly text: string;
  readonly recipe: RecipeDraft;
  readonly name: string;
  readonly options: RequestedOptions;
  /** Why a dropped folder could not be read. It lasts until the next change. */
  readonly dropError?: unknown;
  /** What each job has taken off the form, the latest last. */
  readonly sentInputs: readonly (readonly PickedFile[])[];
}

const draft = new Store<Draft>({
  choices: [],
  text: "",
  recipe: FIRST_RECIPE,
  name: "",
  options: { strict: false },
  sentInputs: [],
});

/** The form as it was when it sent these files. */
const draftByFiles = new WeakMap<readonly PickedFile[], Draft>();

export function useDraft(): Draft {
  return useStore(draft);
}

/** Also dismisses the errors that the change may have mended. */
export function changeDraft(part: Partial<Draft>): void {
  const before = draft.value;
  draft.set({ ...before, dropError: undefined, ...part });
  const { text, recipe, options } = draft.value;
  reviseFailure((errors, files) => {
    if (options !== before.options || recipe !== before.recipe) return [];
    const isOfText = draftByFiles.get(files)?.choices.length === 0;
    return isOfText && text !== before.text ? errorsLeftIn(text, options, errors) : errors;
  });
}

export function isRecipe({ options }: Draft): boolean {
  return options.operation === "generate";
}

export function hasInput(draft: Draft): boolean {
  return isRecipe(draft) || draft.choices.length > 0 || draft.text.trim() !== "";
}

export async function addChoices(added: readonly Choice[]): Promise<void> {
  const outdated = await outdatedBy(draft.value.choices, added);
  const before = draft.value.choices;
  const choices = withChoices(before, added, outdated);
  changeInput({ choices });
  withdrawFiles(filesOf(withoutFiles(before, filesOf(choices))));
}

export function addText(added: string): void {
  changeInput({ text: withText(draft.value.text, added) });
}

export function removeFiles(files: readonly PickedFile[]): void {
  changeDraft({ choices: withoutFiles(draft.value.choices, files) });
  withdrawFiles(files);
}

export function submitDraft(): Promise<void> {
  const { choices, text, recipe, options } = draft.value;
  if (isRecipe(draft.value)) return submitFile(recipeFile(recipe));
  const pasted = text.trim() === "" ? [] : [pastedFile(text, options)];
  const files = filesOf([...choices, ...pasted.map((file) => ({ ...file, files: [file] }))]);
  draftByFiles.set(files, draft.value);
  return send(files, { ...options, name: jobName() });
}

/** Sends a file of the console's own making, with the form's operation and name. */
export function submitFile(file: PickedFile, shards?: number): Promise<void> {
  const { operation } = draft.value.options;
  return send([file], { operation, shards, strict: false, name: jobName() });
}

/** Sends files once more, with the options that they had but for `change`. */
export function resubmit(
  files: readonly PickedFile[],
  change: Partial<SentOptions> = {},
): Promise<void> {
  return send(files, { ...sentOptions(files), ...change });
}

export function wasTakenOffForm(files: readonly PickedFile[]): boolean {
  return draft.value.sentInputs.includes(files);
}

/** Brings back a job's input and name. Input that is on the form stays. */
export function putBack(files: readonly PickedFile[], options = draft.value.options): void {
  const [sent, now] = [draftByFiles.get(files)!, draft.value];
  changeDraft({
    choices: [...sent.choices, ...withoutFiles(now.choices, files)],
    text: withText(now.text, sent.text),
    name: now.name || sent.name,
    options,
  });
}

/** A job takes its input and its name off the form, so that the next job does not get them too. */
async function send(files: readonly PickedFile[], options: SentOptions): Promise<void> {
  clearFaulty(files);
  if (!(await startSubmission(files, options))) return;
  const [sent, now] = [draftByFiles.get(files), draft.value];
  changeDraft({
    choices: withoutFiles(now.choices, files),
    text: now.text === sent?.text ? "" : now.text,
    name: jobName() === options.name ? "" : now.name,
    sentInputs: sent ? [...now.sentInputs, files] : now.sentInputs,
  });
}

function changeInput(part: Partial<Draft>): void {
  const { options } = draft.value;
  // Generating takes no input, and would hide it.
  const shown = isRecipe(draft.value) ? { ...options, operation: undefined } : options;
  changeDraft({ ...part, options: shown });
}

function withText(text: string, added: string): string {
  if (text.trim() === "" || text === added) return added;
  return added.trim() === "" ? text : `${text.trimEnd()}\n${added}`;
}

function jobName(): string | undefined {
  return draft.value.name.trim() || undefined;
}
