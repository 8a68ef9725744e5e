// Where the API key is kept: for the tab, or in the browser.
import { browserStorage as browser, tabStorage as tab } from "../ui/storage.ts";
import { Store, useStore } from "../ui/store.ts";

const KEY = "cubeq-api-key";
/** The browser notes when the key was last forgotten, and each tab which time it last obeyed. */
const FORGOTTEN = "cubeq-api-key-forgotten";

const apiKey = new Store(storedKey());

addEventListener("storage", currentKey);
currentKey();

/** Looks at the storage each time, since a tab that was asleep or reloaded has missed the event. */
export function currentKey(): string {
  if (!browser) return apiKey.value;
  const forgotten = browser.getItem(FORGOTTEN);
  if (forgotten && forgotten !== tab?.getItem(FORGOTTEN)) {
    tab?.removeItem(KEY);
    tab?.setItem(FORGOTTEN, forgotten);
  }
  if (storedKey() !== apiKey.value) apiKey.set(storedKey());
  return apiKey.value;
}

export function keepKey(key: string, remember: boolean): void {
  tab?.removeItem(KEY);
  (remember ? browser : tab)?.setItem(KEY, key);
  apiKey.set(key);
}

/** Drops a key that the server refused. Other tabs may hold better ones, and keep them. */
export function dropKey(key: string): void {
  for (const place of [tab, browser]) if (place?.getItem(KEY) === key) place.removeItem(KEY);
  if (apiKey.value === key) apiKey.set(storedKey());
}

/** In every tab. */
export function forgetKey(): void {
  browser?.removeItem(KEY);
  browser?.setItem(FORGOTTEN, String(Date.now()));
  dropKey(currentKey());
}

/** Empty when there is none. */
export function useKey(): string {
  return useStore(apiKey);
}

/** Calls `listener` whenever a key is given, in this tab or as a remembered one in another. */
export function onNewKey(listener: () => void): void {
  apiKey.listeners.add(() => apiKey.value !== "" && listener());
}

function storedKey(): string {
  return tab?.getItem(KEY) ?? browser?.getItem(KEY) ?? "";
}
