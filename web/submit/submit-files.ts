import type { SubmitOptions } from "../../shared/client/client.ts";
import { CubeqError } from "../../shared/client/errors.ts";
import { bundleMembers } from "../../shared/io/archives/bundle.ts";
import { streamZip } from "../../shared/io/archives/zip-writer.ts";
import { InputError } from "../../shared/io/diagnostics.ts";
import { blobSource } from "../../shared/io/files/source.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { LIMITS } from "../../shared/limits.ts";
import { formatCount } from "../../shared/wording.ts";
import { withClient } from "../api/connection.ts";
import { changedFiles, type PickedFile } from "./picked-file.ts";
import { isInputRefusal, sendOnce, UnconfirmedError } from "./send-once.ts";

const CHANGED = "it was changed, moved or deleted after it was chosen; choose it again";

/** The API does not hand a refused file back, so its lines can be quoted only from here. */
const submitted = new Map<string, readonly PickedFile[]>();

/** Gives no job, and leaves none on the server, once `signal` has aborted. */
export async function submitFiles(
  files: readonly PickedFile[],
  options: SubmitOptions & { readonly signal: AbortSignal },
): Promise<Job | undefined> {
  const { name, signal } = options;
  // Pasted text is UTF-8, whatever the files are.
  const encoding = files.some(({ blob }) => blob instanceof File) ? options.encoding : undefined;
  await refuseChanged(files);
  let job: Job;
  try {
    // The server would give a bare file the job's name in place of its own.
    const isRenamed = name !== undefined && files[0].blob instanceof File;
    const isBare = files.length === 1 && !files[0].inFolder && !isRenamed;
    const input = isBare ? files[0].blob : await bundled(files, signal, encoding);
    job = await sendOnce(input, { ...options, encoding, name: name ?? nameOf(files) });
  } catch (error) {
    if (signal.aborted && !(error instanceof UnconfirmedError)) return undefined;
    // A file that changes on its way looks like a dropped connection.
    if (!isInputRefusal(error)) await refuseChanged(files);
    throw error;
  }
  if (signal.aborted) return void (await discard(job));
  submitted.set(job.id, files);
  return job;
}

/** The job's files, if it was submitted since this page was loaded. */
export function submittedFiles(jobId: string): readonly PickedFile[] | undefined {
  return submitted.get(jobId);
}

/** After the first file or folder that was picked. */
export function nameOf(files: readonly PickedFile[]): string {
  const [first, ...others] = new Set(files.map(({ name }) => name.split("/")[0]));
  const name = others.length > 0 ? `${first} and ${formatCount(others.length)} more` : first;
  return name.slice(0, LIMITS.nameLength);
}

function discard({ id }: Job): Promise<void> {
  return withClient(async (client) => {
    await client.cancel(id).catch((error: unknown) => {
      if (!(error instanceof CubeqError && error.code === "already_ended")) throw error;
    });
    await client.delete(id);
  });
}

async function refuseChanged(files: readonly PickedFile[]): Promise<void> {
  const changed = await changedFiles(files);
  if (changed.length === 0) return;
  throw new InputError(
    changed.map(({ name }) => ({ file: name, code: "changed", message: CHANGED })),
  );
}

async function bundled(
  files: readonly PickedFile[],
  signal: AbortSignal,
  encoding?: string,
): Promise<Blob> {
  const sources = files.map(({ name, blob, inFolder }) => ({
    // A byte order mark exempts pasted text from the files' encoding.
    ...blobSource(name, encoding && !(blob instanceof File) ? new Blob(["\ufeff", blob]) : blob),
    inFolder,
  }));
  // Blobs, unlike arrays, may be kept on disk.
  const parts: Blob[] = [];
  // Not `bundleSources`, which would fetch its code from a server that may be down.
  for await (const bytes of streamZip(bundleMembers(sources))) {
    signal.throwIfAborted();
    parts.push(new Blob([bytes as BlobPart]));
  }
  return new Blob(parts);
}
