/**
 * A radix heap of slots: a key is raised to the last one taken, if it is less. List k holds the keys whose
 * highest bit that differs from that one is the k-th, so list 0 holds its equals. The lists are
 * linked rings, and a slot is in one at most, so the queue never outgrows the board.
 */
import { table } from "../../kernel/memory";
import { FIRST_SLOT, MOST_SLOTS } from "./slots";

const NOT_WAITING = i64.MAX_VALUE;

const keys = table<i64>(MOST_SLOTS);
const nexts = table<i32>(MOST_SLOTS);
const previous = table<i32>(MOST_SLOTS);
export let lastKey: i64 = 0;

export function clearQueue(): void {
  lastKey = 0;
  for (let list = 0; list < FIRST_SLOT; list++) detach(list);
}

/** Makes the slot a ring of its own, which is how it stands when it does not wait. */
export function detach(slot: i32): void {
  keys[slot] = NOT_WAITING;
  nexts[slot] = previous[slot] = slot;
}

/** Adds the slot, or lowers its key if it waits already. */
export function offer(slot: i32, key: i64): void {
  key = max(key, lastKey);
  if (key >= keys[slot]) return;
  unlink(slot);
  keys[slot] = key;
  link(slot);
}

/** 0 if the queue is empty. Of equal keys, the oldest comes first. */
export function takeLeast(): i32 {
  if (nexts[0] === 0) spreadLowestList();
  const slot = nexts[0];
  unlink(slot);
  detach(slot);
  return slot;
}

function spreadLowestList(): void {
  let list = 1;
  while (nexts[list] === list) if (++list === FIRST_SLOT) return;
  lastKey = NOT_WAITING;
  for (let slot = nexts[list]; slot !== list; slot = nexts[slot])
    lastKey = min(lastKey, keys[slot]);
  for (let slot = nexts[list]; slot !== list;) {
    const next = nexts[slot];
    link(slot);
    slot = next;
  }
  detach(list);
}

function link(slot: i32): void {
  const list = 64 - i32(clz(keys[slot] ^ lastKey));
  const tail = previous[list];
  nexts[tail] = previous[list] = slot;
  previous[slot] = tail;
  nexts[slot] = list;
}

function unlink(slot: i32): void {
  nexts[previous[slot]] = nexts[slot];
  previous[nexts[slot]] = previous[slot];
}
