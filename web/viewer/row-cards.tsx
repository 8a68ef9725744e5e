import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PuzzleItem } from "../../shared/api/schemas.ts";
import { kindOf, type Puzzle } from "../../shared/puzzles/any-kind.ts";
import { readText } from "../../shared/puzzles/read-text.ts";
import { formatCount, printable } from "../../shared/wording.ts";
import { puzzleAddress } from "../playground/sharing.ts";
import { VIEWERS } from "../registry/viewers.ts";
import { Icon } from "../ui/icon.tsx";
import { capitalized } from "../ui/wording.ts";
import { AttemptsCard } from "./attempts-card.tsx";
import { SolutionCard } from "./solution-card.tsx";

interface RowCardsProps {
  readonly row: PuzzleItem;
  /** Which of its attempts to show, from 0. */
  readonly attempt: number;
  readonly onAttempt: (attempt: number) => void;
  readonly attemptAction?: VNode;
  /** What stands above the cards. */
  readonly children?: ComponentChildren;
}

/** One puzzle of a job: its route, and its attempts or its census if the job has those. */
export function RowCards(props: RowCardsProps): VNode {
  const { row, attempt, onAttempt, attemptAction, children } = props;
  // A puzzle can be a megabyte, so it is read, and written into its link, once.
  const [puzzle, route] = useMemo(() => {
    const [puzzle] = readText(JSON.stringify({ ...row.puzzle, id: undefined }));
    return [puzzle, <RouteCard puzzle={puzzle} row={row} />];
  }, [row]);
  const { CensusChart } = VIEWERS[puzzle.kind];
  return (
    <div class="solution-cards" tabIndex={-1}>
      {children}
      {row.grades?.[attempt] && (
        <AttemptsCard
          puzzle={puzzle}
          row={row}
          index={attempt}
          note={labelsOf(row).join(" · ")}
          onChoose={onAttempt}
        >
          {attemptAction}
        </AttemptsCard>
      )}
      {CensusChart && "census" in row && row.census && (
        <section class="card padded" aria-label="Census">
          <div class="card-head">
            <h2>Census</h2>
            <span class="muted clipped">{titleOf(row)}</span>
          </div>
          <CensusChart census={row.census} />
        </section>
      )}
      {route}
    </div>
  );
}

function RouteCard({ puzzle, row }: { puzzle: Puzzle; row: PuzzleItem }): VNode {
  return (
    <SolutionCard puzzle={puzzle} solution={row} note={titleOf(row)} autoplay>
      <a class="button" href={puzzleAddress(puzzle, row)} aria-label="Edit in the playground">
        <Icon name="edit" />
        <span class="wide-only">Edit</span>
      </a>
    </SolutionCard>
  );
}

function labelsOf(row: PuzzleItem): string[] {
  const { level, family } = row;
  const labels = [
    titleOf(row),
    level !== undefined && `level ${level}`,
    family && printable(family),
  ];
  return labels.filter((label): label is string => !!label);
}

/** A name counts within its file, and Go to puzzle within the job. Where they differ, both show. */
function titleOf(row: PuzzleItem): string {
  const place = row.number === row.position ? "" : `#${formatCount(row.position)} · `;
  return place + nameOf(row);
}

/** Its id, or else the last word of its kind's noun with its number: "Query 3". */
export function nameOf({ id, kind, number }: PuzzleItem): string {
  const [noun] = kindOf(kind).nouns[0].split(" ").slice(-1);
  return id ? printable(id) : `${capitalized(noun)} ${formatCount(number)}`;
}
