// The typed client, which asks for an API key when the server wants one, or one that may write.
import { ACCESS_HEADER } from "../../shared/api/headers.ts";
import { browserRequest } from "../../shared/client/browser-request.ts";
import { CubeqClient } from "../../shared/client/client.ts";
import { CubeqError } from "../../shared/client/errors.ts";
import { Store, useStore } from "../ui/store.ts";
import { currentKey, dropKey, keepKey, onNewKey, useKey } from "./api-key.ts";
import { refreshPage } from "./freshness.ts";

/** The server wants a key, or another one, and the user gave none. */
export class NoKeyError extends Error {}

/** The calls that wait for the user to give a key. */
const waiting = new Store<readonly ((given: boolean) => void)[]>([]);
/** What the server last said of each key: `read` or `write`. */
const accessByKey = new Store<ReadonlyMap<string, string>>(new Map());

onNewKey(() => release(true));

/** Makes a call. If the server refuses the key, asks the user for one and then calls again. */
export async function withClient<T>(call: (client: CubeqClient) => Promise<T>): Promise<T> {
  for (;;) {
    const key = currentKey();
    try {
      return await call(
        clientWith(key, (request) => {
          // An upload can take an hour, and its later requests must obey Forget key.
          if (currentKey() !== key) request.headers.delete("authorization");
          const reply = send(request, key);
          // Even a refused change can mean that the page is out of date.
          return request.method === "GET" ? reply : reply.finally(refreshPage);
        }),
      );
    } catch (error) {
      if (!(error instanceof CubeqError)) throw error;
      const isReadOnly = error.code === "read_only_key";
      if (error.status !== 401 && !isReadOnly) throw error;
      if (!isReadOnly && currentKey() === key) dropKey(key);
      const hasAnother = !["", key].includes(currentKey());
      if (!hasAnother && !(await askForKey())) {
        const message = isReadOnly ? error.message : "this server answers only with its API key";
        throw new NoKeyError(message, { cause: error });
      }
    }
  }
}

/** Keeps the key if the server accepts it and it can do more than the present one. Throws if not. */
export async function offerKey(key: string, remember: boolean): Promise<void> {
  await tryKey(key);
  if (mayOnlyRead(key) && mayOnlyRead(currentKey())) throw new Error("that key may only read too");
  keepKey(key, remember);
}

/** For a page that makes no call of its own before the user acts. */
export function learnAccess(key: string): void {
  // A fault is reported when the user does act.
  if (key !== "" && !accessByKey.value.has(key)) tryKey(key).catch(() => undefined);
}

/** Opens the dialog, and tells whether a key was given. */
export function askForKey(): Promise<boolean> {
  return new Promise((resolve) => waiting.set([...waiting.value, resolve]));
}

export function declineKey(): void {
  release(false);
}

export function useKeyIsWanted(): boolean {
  return useStore(waiting).length > 0;
}

export function useKeyIsReadOnly(): boolean {
  useStore(accessByKey);
  return mayOnlyRead(useKey());
}

/** Needs no key. */
export function isServerUp(): Promise<boolean> {
  return send(new Request("health"), "").then(
    ({ ok }) => ok,
    () => false,
  );
}

function mayOnlyRead(key: string): boolean {
  return accessByKey.value.get(key) === "read";
}

async function tryKey(key: string): Promise<void> {
  await clientWith(key, (request) => send(request, key)).listJobs({ limit: 1 });
}

function clientWith(apiKey: string, fetch: (request: Request) => Promise<Response>): CubeqClient {
  // Few retries, because a person is waiting and has a button for more.
  return new CubeqClient({ url: new URL(".", location.href).href, apiKey, fetch, retries: 3 });
}

async function send(request: Request, key: string): Promise<Response> {
  const { url, method, headers, signal } = request;
  const reply = await browserRequest(url, { method, headers, signal, body: await request.blob() });
  const access = reply.headers.get(ACCESS_HEADER);
  if (access && access !== accessByKey.value.get(key)) {
    accessByKey.set(new Map(accessByKey.value).set(key, access));
  }
  return reply;
}

function release(given: boolean): void {
  for (const resume of waiting.value) resume(given);
  waiting.set([]);
}
