// An index of format 2 has no flags. They are worked out from every puzzle's record, as a page would
// make it, so that a search agrees with what its page shows.
import { setImmediate } from "node:timers/promises";
import type { AnswerIndex } from "../../shared/jobs/frames.ts";
import type { ObjectStore } from "../../shared/jobs/ports.ts";
import { flagsOf } from "../../shared/operations/operation.ts";
import { operationOf } from "../../shared/operations/registry.ts";
import { openChunks, type Pages } from "./pages.ts";

/** That grades the whole job again, so the last job's flags are kept for its further pages. */
let last: { readonly key: string; readonly flags: Promise<Uint8Array> } | undefined;

export async function withFlags(
  store: ObjectStore,
  pages: Pages,
  indexes: readonly AnswerIndex[],
): Promise<readonly AnswerIndex[]> {
  if (indexes.every(({ flags }) => flags)) return indexes;
  const key = pages.chunks[0].minimaKey;
  if (last?.key !== key) {
    last = { key, flags: workOut(store, pages) };
    last.flags.catch(() => (last = undefined));
  }
  const flags = await last.flags;
  let end = 0;
  return indexes.map((index) => ({
    ...index,
    flags: flags.subarray(end, (end += index.answers.length)),
  }));
}

async function workOut(store: ObjectStore, pages: Pages): Promise<Uint8Array> {
  const operation = operationOf(pages.operation);
  const flags = [];
  for await (const { puzzles, resultAt } of openChunks(store, pages, pages.chunks)) {
    flags.push(
      new Uint8Array(puzzles.chunk.count).map((_, at) =>
        flagsOf(operation, operation.record("", 0, puzzles, at, resultAt(at))),
      ),
    );
    // A local server answers its polls on this thread.
    await setImmediate();
  }
  return Buffer.concat(flags);
}
