import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isFiltered, type PuzzleFilters } from "../../shared/api/filters.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { formatCount } from "../../shared/wording.ts";
import { withClient } from "../api/connection.ts";
import { navigate, replaceAddress } from "../router.ts";
import { Empty, Failure, Loading } from "../ui/states.tsx";
import { RowCards } from "../viewer/row-cards.tsx";
import { findAttempt, VERDICT_LOOKS } from "../viewer/verdicts.ts";
import { type Choice, jobAddress } from "./addresses.ts";
import { loadPage, offsetOf, PAGE_SIZE } from "./load-page.ts";
import { type Opened, openedBy } from "./opened.ts";
import { Pager } from "./pager.tsx";
import { PuzzleSearch } from "./puzzle-search.tsx";
import { PuzzleTable } from "./puzzle-table.tsx";
import { dropRepeatClicks } from "../ui/repeat-clicks.ts";
import { isDamage } from "./retry.ts";
import { reveal, useArrival } from "./reveal.ts";
import { LoadFailure, useServer } from "./use-server.tsx";

interface PuzzleBrowserProps {
  readonly job: Job;
  readonly filters: PuzzleFilters;
  readonly choice: Choice;
  readonly onRebuild: () => void;
}

/** The page of matches that holds the chosen puzzle, and that puzzle's route. */
export function PuzzleBrowser({ job, filters, choice, onRebuild }: PuzzleBrowserProps): VNode {
  const search = jobAddress(job.id, filters);
  // Which page of the matches: its offset, or the position that it must hold.
  const part = choice.position === undefined ? offsetOf(choice.puzzle ?? 1) : `#${choice.position}`;
  const loaded = useServer(
    async (signal) => {
      const page = await withClient((client) => loadPage(client, job.id, filters, choice, signal));
      return { ...page, search, part };
    },
    [search, part],
  );
  // While the next page loads, the last one stays, and so does its open puzzle.
  const page = loaded.error === undefined ? loaded.value : undefined;
  const isCounted = page?.search === search;
  const isCurrent = isCounted && page.part === part;
  const lastOpened = useRef<Opened | undefined>(undefined);
  if (isCurrent) lastOpened.current = openedBy(choice, page, filters);
  const opened = page && lastOpened.current;

  const list = useRef<HTMLElement>(null);
  const viewer = (): HTMLElement | undefined => list.current?.nextElementSibling as HTMLElement;
  // An address that names a puzzle opens at it. A shared search opens at its matches.
  useArrival(isCurrent, (isFirst) => {
    if (Object.values(choice).some((value) => value !== undefined)) reveal(viewer());
    else if (isFirst && isFiltered(filters)) reveal(filters.verdict ? viewer() : list.current);
  });

  if (isDamage(loaded.error)) {
    const title = "The puzzles could not be loaded";
    return <Failure title={title} error={loaded.error} onRetry={onRebuild} retryLabel="Rebuild" />;
  }

  const isGrading = job.options.operation === "grade";
  const choose = (next: Choice): void => replaceAddress(jobAddress(job.id, filters, next));
  const filter = (next: PuzzleFilters, isAmended = false): void =>
    (isAmended ? replaceAddress : navigate)(jobAddress(job.id, next));
  function chooseAttempt(at: number): void {
    if (!isCurrent) return;
    const puzzle = choice.position === undefined ? opened?.match : undefined;
    choose({ puzzle, position: choice.position, attempt: at + 1 });
  }
  function pick(row: number, attempt?: number): void {
    choose({
      puzzle: page!.offset + row + 1,
      attempt: attempt === undefined ? undefined : attempt + 1,
    });
    dropRepeatClicks();
    // The puzzle may be out of sight if it stands below the list, or if its cards are many.
    if (isGrading || viewer()!.offsetLeft === list.current!.offsetLeft) reveal(viewer());
  }

  /** Under a filter on verdicts, it steps through all such attempts, from puzzle to puzzle. */
  function nextAttemptButton({ row, match, attempt }: Opened): VNode | undefined {
    if (!filters.verdict) return undefined;
    const later = findAttempt(row, filters.verdict, attempt + 1);
    const isLast = later === undefined && match >= page!.total;
    function step(): void {
      if (later !== undefined) chooseAttempt(later);
      else if (isCurrent && !isLast) choose({ puzzle: match + 1 });
    }
    return (
      <button class="button" aria-disabled={isLast} onClick={step}>
        Next {VERDICT_LOOKS[filters.verdict].name.toLowerCase()}
      </button>
    );
  }

  return (
    <>
      <LoadFailure subject="The puzzles" of={loaded} />
      <div class={isGrading ? "browser grading" : "browser"}>
        <section
          class="card puzzles"
          aria-label="Puzzles"
          aria-busy={!isCurrent}
          tabIndex={-1}
          ref={list}
        >
          {(job.puzzles.total > 1 || isFiltered(filters)) && (
            <PuzzleSearch
              job={job}
              filters={filters}
              matches={isCounted ? page.total : undefined}
              onChange={filter}
            />
          )}
          {page && (
            <PuzzleTable
              rows={page.rows}
              selected={opened?.row}
              sort={filters.sort}
              onSelect={pick}
              onSort={(sort) => filter({ ...filters, sort })}
            />
          )}
          {!page && loaded.error === undefined && (
            <Loading label="Loading the puzzles" rows={Math.min(job.puzzles.total, PAGE_SIZE)} />
          )}
          {page && job.puzzles.total > PAGE_SIZE && (
            <Pager
              page={page}
              offset={isCurrent || typeof part !== "number" ? page.offset : part}
              puzzles={job.puzzles.total}
              position={opened?.row.position}
              onSelect={(puzzle) => choose({ puzzle })}
              onGoTo={(position) => navigate(jobAddress(job.id, filters, { position }))}
            />
          )}
        </section>
        {opened ? (
          <RowCards
            row={opened.row}
            attempt={opened.attempt}
            onAttempt={chooseAttempt}
            attemptAction={nextAttemptButton(opened)}
          >
            {page.outsider && (
              <p class="card outsider" role="status">
                Puzzle {formatCount(opened.row.position)} does not match the filters, so it is not
                in the list.
              </p>
            )}
          </RowCards>
        ) : (
          <NoPuzzle isLoading={!page} />
        )}
        {opened && job.puzzles.total > 1 && (
          <button class="button to-list" onClick={() => reveal(list.current)}>
            Back to the list
          </button>
        )}
      </div>
    </>
  );
}

function NoPuzzle({ isLoading }: { isLoading: boolean }): VNode {
  if (isLoading) return <div class="card viewer-placeholder" />;
  return (
    <div class="card">
      <Empty icon="box" title="No puzzle matches">
        <p>Widen the filters, or choose a bar of the histogram.</p>
      </Empty>
    </div>
  );
}
