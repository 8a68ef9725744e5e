import type { ComponentChildren, VNode } from "preact";
import type { PuzzleFilters } from "../../shared/api/filters.ts";

/** Links a count in a job's summary to the list. `counted` are the filters that find its puzzles. */
export interface Listing {
  readonly isListed: (counted: PuzzleFilters) => boolean;
  /** Lists them, or all puzzles if they are listed already. */
  readonly toggle: (counted: PuzzleFilters) => void;
}

interface CountButtonProps {
  readonly listing: Listing;
  readonly counted: PuzzleFilters;
  readonly look?: string;
  readonly children: ComponentChildren;
}

export function CountButton(props: CountButtonProps): VNode {
  const { listing, counted, look = "text-button", children } = props;
  return (
    <button
      class={look}
      aria-pressed={listing.isListed(counted)}
      onClick={() => listing.toggle(counted)}
    >
      {children}
    </button>
  );
}
