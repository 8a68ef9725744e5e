// One job for one input, however often a reply is lost. The server gives the same job for the same
// request and Idempotency-Key, so a key is used again until a reply has told what became of it.
import MurmurHash3 from "imurmurhash";
import type { SubmitOptions } from "../../shared/client/client.ts";
import { CubeqError } from "../../shared/client/errors.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { LIMITS } from "../../shared/limits.ts";
import { withClient } from "../api/connection.ts";
import { tabStorage } from "../ui/storage.ts";

const STORED_AS = "cubeq-unconfirmed";

/** The keys under which the server may have made a job. They outlast a reload. */
const unconfirmed = new Set(tabStorage?.getItem(STORED_AS)?.match(/\S+/g));

/** The submission failed for its `cause`, and yet the server may have made its job. */
export class UnconfirmedError extends Error {}

/** Whether the server found fault with the input or its options, as it will every time. */
export function isInputRefusal(error: unknown): boolean {
  return (
    error instanceof CubeqError &&
    ["bad_request", "too_large", "invalid_input"].includes(error.code)
  );
}

export async function sendOnce(input: Blob, options: SubmitOptions): Promise<Job> {
  // Inputs of one size and name share a prefix. The server tells whether they are really equal.
  const prefix = `${MurmurHash3(`${input.size} ${options.name}`).result()}:`;
  const earlier = [...unconfirmed].filter((key) => key.startsWith(prefix));
  for (const key of earlier) {
    try {
      return await sendUnder(key, input, options);
    } catch (error) {
      if (!isSpentKey(error)) throw error;
    }
  }
  return sendUnder(prefix + crypto.getRandomValues(new Uint32Array(4)).join("-"), input, options);
}

/** The key's job is of another input, or has been deleted. */
function isSpentKey(error: unknown): boolean {
  return error instanceof CubeqError && ["idempotency_conflict", "job_gone"].includes(error.code);
}

/**
 * `signal` cuts off a signed upload, but never the request that makes the job. The server may have
 * acted on that already, and only its reply tells which job to discard.
 */
async function sendUnder(
  idempotencyKey: string,
  input: Blob,
  { signal, ...options }: SubmitOptions,
): Promise<Job> {
  const upload = new AbortController();
  let isUploading = input.size > LIMITS.requestBytes;
  signal?.addEventListener("abort", () => {
    if (isUploading) upload.abort(signal.reason);
  });
  function onUploadProgress(sent: number, total: number): void {
    isUploading = sent < total;
    options.onUploadProgress?.(sent, total);
  }

  let isInDoubt = unconfirmed.has(idempotencyKey);
  // Noted first, since the page may be reloaded before a reply comes.
  setUnconfirmed(idempotencyKey, true);
  try {
    const job = await withClient((client) => {
      signal?.throwIfAborted();
      const sending = { idempotencyKey, onUploadProgress, signal: upload.signal };
      return client.submit(input, { ...options, ...sending }).catch((error: unknown) => {
        isInDoubt ||= error instanceof CubeqError && error.unconfirmedKey !== undefined;
        throw error;
      });
    });
    setUnconfirmed(idempotencyKey, false);
    return job;
  } catch (error) {
    const isJobGone = error instanceof CubeqError && error.code === "job_gone";
    setUnconfirmed(idempotencyKey, isInDoubt && !isJobGone);
    const isSettled = !isInDoubt || isSpentKey(error) || isInputRefusal(error);
    throw isSettled ? error : new UnconfirmedError("not confirmed", { cause: error });
  }
}

function setUnconfirmed(key: string, isUnconfirmed: boolean): void {
  if (isUnconfirmed) unconfirmed.add(key);
  else unconfirmed.delete(key);
  tabStorage?.setItem(STORED_AS, [...unconfirmed].join(" "));
}
