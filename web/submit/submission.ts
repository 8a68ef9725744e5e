// The submission in hand. It lives outside the page, so that an upload goes on while the user
// looks elsewhere, and every page can show how it fares.
import { CubeqError } from "../../shared/client/errors.ts";
import { sleep } from "../../shared/client/transport.ts";
import { type Diagnostic, InputError } from "../../shared/io/diagnostics.ts";
import type { Job, RequestedOptions } from "../../shared/jobs/schemas.ts";
import { onNewKey } from "../api/api-key.ts";
import { isServerUp, NoKeyError } from "../api/connection.ts";
import { currentAddress, navigate } from "../router.ts";
import { Store, useStore } from "../ui/store.ts";
import type { PickedFile } from "./picked-file.ts";
import { UnconfirmedError } from "./send-once.ts";
import { nameOf, submitFiles } from "./submit-files.ts";

type Phase =
  | {
      readonly phase: "sending";
      readonly stop: () => void;
      readonly upload?: { sent: number; total: number };
    }
  | { readonly phase: "stopping" }
  | { readonly phase: "accepted"; readonly job: Job }
  | Failed;

interface Failed {
  readonly phase: "failed";
  readonly error: unknown;
  /** Where the input is wrong, if that is the cause. */
  readonly errors: readonly Diagnostic[];
  /** The server may have a job of it all the same. */
  readonly isUnconfirmed: boolean;
  readonly wasStopped: boolean;
  /** The server could not be reached, and now it can. */
  readonly isServerBack?: boolean;
}

export type Submission = Phase & { readonly name: string; readonly files: readonly PickedFile[] };

export type SentOptions = RequestedOptions & { readonly name?: string };

const HEALTH_CHECK_MS = 2000;

const optionsByFiles = new WeakMap<readonly PickedFile[], SentOptions>();
const submission = new Store<Submission | undefined>(undefined);

addEventListener("beforeunload", (event) => {
  if (isUnderWay(submission.value)) event.preventDefault();
});

// The news of a job is old once its page has been opened, by whatever link.
addEventListener("hashchange", () => {
  const current = submission.value;
  if (current?.phase === "accepted" && location.hash.includes(current.job.id)) dismissSubmission();
});

onNewKey(() => {
  const current = submission.value;
  if (current?.phase === "failed" && current.error instanceof NoKeyError) reviseFailure(() => []);
});

export function useSubmission(): Submission | undefined {
  return useStore(submission);
}

/** What these files were sent with. */
export function sentOptions(files: readonly PickedFile[]): SentOptions {
  return optionsByFiles.get(files) ?? { strict: false };
}

export function isUnderWay(submission: Submission | undefined): boolean {
  return submission?.phase === "sending" || submission?.phase === "stopping";
}

export function dismissSubmission(): void {
  if (!isUnderWay(submission.value)) submission.set(undefined);
}

/**
 * After a change to the form, shows only the errors that are left, or no failure if none is. An
 * unconfirmed job stays on screen, since no change tells whether it exists.
 */
export function reviseFailure(
  errorsLeft: (
    errors: readonly Diagnostic[],
    files: readonly PickedFile[],
  ) => readonly Diagnostic[],
): void {
  const current = submission.value;
  if (current?.phase !== "failed" || current.isUnconfirmed) return;
  const errors = errorsLeft(current.errors, current.files);
  submission.set(errors.length > 0 ? { ...current, errors } : undefined);
}

/** The user has taken these files back: stops sending them, or dismisses their failure. */
export function withdrawFiles(files: readonly PickedFile[]): void {
  const current = submission.value;
  const blobs = new Set(files.map(({ blob }) => blob));
  if (!current?.files.some(({ blob }) => blobs.has(blob))) return;
  if (current.phase === "sending") current.stop();
  else dismissSubmission();
}

/**
 * Makes a job, unless another is being sent, and goes to its page unless the user has moved on.
 * It never throws: the user is shown any failure.
 */
export async function startSubmission(
  files: readonly PickedFile[],
  options: SentOptions,
): Promise<Job | undefined> {
  if (isUnderWay(submission.value)) return undefined;
  const page = String(currentAddress().path);
  optionsByFiles.set(files, options);
  const name = options.name ?? nameOf(files);
  const show = (phase: Phase): void => submission.set({ ...phase, name, files });
  const controller = new AbortController();
  const { signal } = controller;
  function stop(): void {
    controller.abort();
    show({ phase: "stopping" });
  }
  function onUploadProgress(sent: number, total: number): void {
    if (!signal.aborted) show({ phase: "sending", stop, upload: { sent, total } });
  }

  show({ phase: "sending", stop });
  try {
    const job = await submitFiles(files, { ...options, signal, onUploadProgress });
    submission.set(undefined);
    if (job && String(currentAddress().path) === page) navigate(`#/jobs/${job.id}`);
    else if (job) show({ phase: "accepted", job });
    return job;
  } catch (thrown) {
    const wasStopped = signal.aborted && !(thrown instanceof InputError);
    const error = thrown instanceof UnconfirmedError ? thrown.cause : thrown;
    const errors = error instanceof CubeqError || error instanceof InputError ? error.errors : [];
    const isUnconfirmed = wasStopped || thrown instanceof UnconfirmedError;
    show({ phase: "failed", error, errors, isUnconfirmed, wasStopped });
    if (isServerDown(error)) void noticeServerReturn();
    return undefined;
  }
}

/** S3, which takes the uploads, does not count: it has no health check to wait for. */
function isServerDown(error: unknown): boolean {
  const isUnreachable = error instanceof CubeqError && error.code === "unreachable";
  return isUnreachable && error.message.includes(location.origin);
}

async function noticeServerReturn(): Promise<void> {
  const failure = submission.value;
  while (failure?.phase === "failed" && submission.value === failure) {
    await sleep(HEALTH_CHECK_MS);
    const isServerBack = await isServerUp();
    if (isServerBack && submission.value === failure) submission.set({ ...failure, isServerBack });
  }
}
