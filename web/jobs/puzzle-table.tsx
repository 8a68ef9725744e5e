import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PuzzleFilters } from "../../shared/api/filters.ts";
import type { PuzzleItem } from "../../shared/api/schemas.ts";
import { VERDICTS, type Grade } from "../../shared/puzzles/grades.ts";
import { sum } from "../../shared/sums.ts";
import { formatCount, printable } from "../../shared/wording.ts";
import { clamp } from "../ui/numbers.ts";
import { nameOf } from "../viewer/row-cards.tsx";
import { VERDICT_LOOKS } from "../viewer/verdicts.ts";
import { Ending } from "./labels.tsx";

type Sort = PuzzleFilters["sort"];

interface PuzzleTableProps {
  readonly rows: readonly PuzzleItem[];
  readonly selected?: PuzzleItem;
  readonly sort: Sort;
  /** Both count from 0. */
  readonly onSelect: (row: number, attempt?: number) => void;
  readonly onSort: (sort: Sort) => void;
}

export function PuzzleTable({ rows, selected, sort, onSelect, onSort }: PuzzleTableProps): VNode {
  const isHighestFirst = sort === "-answer";
  const box = useRef<HTMLDivElement>(null);
  // Keeps the selected row in the box, below its heading. `scrollIntoView` would move the page too.
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = box.current!;
    const { offsetTop = 0, offsetHeight = 0 } =
      box.current!.querySelector<HTMLElement>(".selected") ?? {};
    const most = offsetTop - box.current!.querySelector("thead")!.offsetHeight;
    box.current!.scrollTop = clamp(scrollTop, offsetTop + offsetHeight - clientHeight, most);
  }, [selected]);

  return (
    <div class="rows" ref={box}>
      <table>
        <thead>
          <tr>
            <th aria-sort={sort ? undefined : "ascending"}>
              <button class="sorter" title="In the input's order" onClick={() => onSort(undefined)}>
                Puzzle
              </button>
            </th>
            <th class="number" aria-sort={sort && (isHighestFirst ? "descending" : "ascending")}>
              <button
                class="sorter"
                title={isHighestFirst ? "Lowest first" : "Highest first"}
                onClick={() => onSort(isHighestFirst ? "answer" : "-answer")}
              >
                Answer
              </button>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr class={row === selected ? "selected" : undefined}>
              <td>
                <button
                  class="row-link"
                  title={`${nameOf(row)} in ${printable(row.file)}`}
                  aria-current={row === selected}
                  onClick={() => onSelect(at)}
                >
                  <Ending text={nameOf(row)} />{" "}
                  <span class="place muted">
                    {(row.id || row.number !== row.position) && (
                      <span>#{formatCount(row.position)}</span>
                    )}
                    <Ending text={printable(row.file)} look="muted" />
                  </span>
                </button>
                {row.grades && (
                  <Verdicts grades={row.grades} onPick={(attempt) => onSelect(at, attempt)} />
                )}
              </td>
              <td class="number">
                {row.answer === -1 ? <span class="muted">no route</span> : formatCount(row.answer)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface VerdictsProps {
  readonly grades: readonly Grade[];
  readonly onPick: (attempt: number) => void;
}

/** The worst first. Tab skips them, since the Attempts card can open the same attempts. */
function Verdicts({ grades, onPick }: VerdictsProps): VNode {
  return (
    <div class="row-verdicts">
      {grades.length === 0 && <span class="muted">no attempts</span>}
      {VERDICTS.map((verdict) => {
        const isSuch = (grade: Grade): boolean => grade.verdict === verdict;
        const count = sum(grades, (grade) => Number(isSuch(grade)));
        const { name, tone } = VERDICT_LOOKS[verdict];
        return (
          count > 0 && (
            <button class={tone} tabIndex={-1} onClick={() => onPick(grades.findIndex(isSuch))}>
              {grades.length > 1 && `${formatCount(count)} `}
              {name.toLowerCase()}
            </button>
          )
        );
      })}
    </div>
  );
}
