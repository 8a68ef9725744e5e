// The server knows one page, so every address of the console lives in the hash.
import { Store, useStore } from "./ui/store.ts";

export interface Address {
  readonly path: readonly string[];
  readonly params: URLSearchParams;
}

/** Browsers refuse a page that rewrites its address many times a second, as a held key would. */
const REWRITE_DELAY_MS = 120;

/**
 * The latest address of each visit. A visit is one entry of the browser's history, or several that
 * show the same work. An entry's own address can be out of date, so its state names its visit.
 */
const latest = new Map<number, string>();
const hash = new Store("");
let visit: number;
let rewrite: number | undefined;

arrive();
addEventListener("popstate", arrive);

export function useAddress(): Address {
  useStore(hash);
  return currentAddress();
}

export function currentAddress(): Address {
  return parseAddress(hash.value);
}

export function parseAddress(address: string): Address {
  const [path, ...query] = address.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), params: new URLSearchParams(query.join("?")) };
}

export function currentVisit(): number {
  return visit;
}

export function navigate(to: string): void {
  writeEntry();
  location.hash = to;
  // The event may come later, and a second change meanwhile has to build on this one.
  arrive();
}

/** Changes the address without adding to the history. It can go on with an earlier visit. */
export function replaceAddress(to: string, within = visit): void {
  visit = within;
  latest.set(visit, to);
  hash.set(to);
  clearTimeout(rewrite);
  rewrite = window.setTimeout(writeEntry, REWRITE_DELAY_MS);
}

function arrive(): void {
  // Random, since entries outlast a reload and a counter would not.
  visit = (history.state as number | null) ?? Math.random();
  hash.set(latest.get(visit) ?? location.hash);
  latest.set(visit, hash.value);
  writeEntry();
}

function writeEntry(): void {
  clearTimeout(rewrite);
  if (history.state !== visit || location.hash !== hash.value) {
    history.replaceState(visit, "", hash.value);
  }
}
