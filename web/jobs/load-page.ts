import { isFiltered, type PuzzleFilters } from "../../shared/api/filters.ts";
import type { PuzzleItem } from "../../shared/api/schemas.ts";
import type { CubeqClient } from "../../shared/client/client.ts";
import { puzzlePages } from "../../shared/client/full-pages.ts";
import type { Choice } from "./addresses.ts";

export const PAGE_SIZE = 12;

export interface Page {
  readonly rows: readonly PuzzleItem[];
  /** How many matches come before the rows. */
  readonly offset: number;
  readonly total: number;
  /** A puzzle that was asked for by position and does not match, and how many matches precede it. */
  readonly outsider?: { readonly row: PuzzleItem; readonly after: number };
}

/** The page of matches that holds the chosen puzzle, or the place where it would stand. */
export async function loadPage(
  client: CubeqClient,
  jobId: string,
  filters: PuzzleFilters,
  { puzzle = 1, position }: Choice,
  signal: AbortSignal,
): Promise<Page> {
  const query = { ...queryOf(filters), signal };

  /** An address can point past the last match, and then gets the last page. */
  async function pageOf(match: number): Promise<Page> {
    const [rows, offset] = [[] as PuzzleItem[], offsetOf(match)];
    let total = 0;
    for await (const page of puzzlePages(client, jobId, { ...query, offset, limit: PAGE_SIZE })) {
      rows.push(...page.items);
      total = page.total;
    }
    return total > 0 && offset >= total ? pageOf(total) : { rows, offset, total };
  }

  if (position === undefined || !isFiltered(filters)) return pageOf(position ?? puzzle);
  const from = await client.listPuzzles(jobId, { ...query, position, limit: 1 });
  const after = (from.nextOffset ?? from.total) - from.items.length;
  const page = await pageOf(after + 1);
  if (from.items[0]?.position === position) return page;
  const { items } = await client.listPuzzles(jobId, { position, limit: 1, signal });
  return { ...page, outsider: { row: items[0], after } };
}

/** How many matches come before the page that holds the `match`-th. */
export function offsetOf(match: number): number {
  return match - 1 - ((match - 1) % PAGE_SIZE);
}

/** The API counts no route as -1, but "Answer to 11" should list only puzzles with an answer. */
function queryOf({ file, min, max, ...others }: PuzzleFilters): PuzzleFilters {
  return {
    ...others,
    filePart: file,
    min: min ?? (max !== undefined && max >= 0 ? 0 : undefined),
    max,
  };
}
