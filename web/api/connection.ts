// The typed client, which asks for an API key when the server wants one.
import { browserRequest } from "../../shared/client/browser-request.ts";
import { CubeqClient } from "../../shared/client/client.ts";
import { CubeqError } from "../../shared/client/errors.ts";
import { Store, useStore } from "../ui/store.ts";
import { currentKey, dropKey, keepKey } from "./api-key.ts";
import { refreshPage } from "./freshness.ts";

/** The server wants a key, and the user gave none. */
export class NoKeyError extends Error {}

/** The calls that wait for the user to give a key. */
const waiting = new Store<readonly ((given: boolean) => void)[]>([]);

/** Makes a call. If the server wants a key, asks the user for it and then calls again. */
export async function withClient<T>(call: (client: CubeqClient) => Promise<T>): Promise<T> {
  for (;;) {
    const key = currentKey();
    try {
      return await call(
        clientWith(key, (request) => {
          // A call may poll for hours, and must not outlive Forget key.
          if (currentKey() !== key) request.headers.delete("authorization");
          // Whatever comes of a change, even a refusal, the page may no longer be right.
          return request.method === "GET" ? send(request) : send(request).finally(refreshPage);
        }),
      );
    } catch (error) {
      if (!(error instanceof CubeqError && error.status === 401)) throw error;
      dropKey(key);
      if (currentKey() === "" && !(await askForKey())) {
        throw new NoKeyError("this server answers only with its API key", { cause: error });
      }
    }
  }
}

/** Keeps the key if the server accepts it, and throws the server's refusal if not. */
export async function offerKey(key: string, remember: boolean): Promise<void> {
  await clientWith(key, send).listJobs({ limit: 1 });
  keepKey(key, remember);
  release(true);
}

export function declineKey(): void {
  release(false);
}

export function useKeyIsWanted(): boolean {
  return useStore(waiting).length > 0;
}

function clientWith(apiKey: string, fetch: typeof send): CubeqClient {
  // Few retries, because a person is waiting and has a button for more.
  return new CubeqClient({ url: new URL(".", location.href).href, apiKey, fetch, retries: 3 });
}

async function send(request: Request): Promise<Response> {
  const { url, method, headers, signal } = request;
  return browserRequest(url, { method, headers, signal, body: await request.blob() });
}

function askForKey(): Promise<boolean> {
  return new Promise((resolve) => waiting.set([...waiting.value, resolve]));
}

function release(given: boolean): void {
  for (const resume of waiting.value) resume(given);
  waiting.set([]);
}
