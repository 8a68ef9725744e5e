import type { VNode } from "preact";
import { formatCount } from "../../shared/wording.ts";
import { IconButton } from "../ui/icon.tsx";
import { parseBound } from "./addresses.ts";
import { FilterField } from "./filter-field.tsx";
import { PAGE_SIZE, type Page } from "./load-page.ts";

interface PagerProps {
  readonly page: Page;
  /** That of the page that is wanted. While it loads, `page` is still the last one. */
  readonly offset: number;
  /** How many puzzles the job has, and the open one's position among them. */
  readonly puzzles: number;
  readonly position?: number;
  /** Takes a place among the matches, from 1. */
  readonly onSelect: (match: number) => void;
  readonly onGoTo: (position: number) => void;
}

export function Pager({ page, offset, puzzles, position, onSelect, onGoTo }: PagerProps): VNode {
  const { total, rows } = page;
  function read(text: string): string | undefined {
    const typed = parseBound(text.replace("#", "")) ?? 0;
    return typed >= 1 && typed <= puzzles ? formatCount(typed) : undefined;
  }
  const value = position === undefined ? "" : formatCount(position);
  return (
    <nav class="pager" aria-label="Pages of puzzles">
      <IconButton
        icon="previous"
        label="Previous page"
        idle={offset === 0}
        onClick={() => onSelect(offset - PAGE_SIZE + 1)}
      />
      <div>
        <FilterField
          label="Go to puzzle"
          value={value}
          context={`${page.offset} ${total}`}
          read={(text) => (text.trim() === "" ? value : read(text))}
          remedy={`Use 1 to ${formatCount(puzzles)}`}
          input={{ inputMode: "numeric" }}
          onCommit={(text) => onGoTo(parseBound(text)!)}
        />
        {total > PAGE_SIZE && (
          <p class="muted">
            Rows {formatCount(page.offset + 1)} to {formatCount(page.offset + rows.length)}
          </p>
        )}
      </div>
      <IconButton
        icon="next"
        label="Next page"
        idle={offset + PAGE_SIZE >= total}
        onClick={() => onSelect(offset + PAGE_SIZE + 1)}
      />
    </nav>
  );
}
