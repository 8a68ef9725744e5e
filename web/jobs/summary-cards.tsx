import type { VNode } from "preact";
import type { PuzzleFilters } from "../../shared/api/filters.ts";
import type { Job, Summary } from "../../shared/jobs/schemas.ts";
import type { PuzzleKind } from "../../shared/puzzles/any-kind.ts";
import { navigate } from "../router.ts";
import { capitalized } from "../ui/wording.ts";
import { jobAddress } from "./addresses.ts";
import { Histogram } from "./histogram.tsx";
import type { Listing } from "./count-button.tsx";
import { kindsOf, SEARCH_ID } from "./puzzle-search.tsx";
import { dropRepeatClicks } from "../ui/repeat-clicks.ts";
import { ReportCard } from "./report-card.tsx";
import { VerdictsCard } from "./verdicts-card.tsx";

interface SummaryCardsProps {
  readonly job: Job;
  readonly summary: Summary;
  readonly filters: PuzzleFilters;
}

export function SummaryCards({ job, summary, filters }: SummaryCardsProps): VNode {
  const kinds = kindsOf(job);
  const { sort } = filters;

  /** A count is over all of a kind's puzzles, so listing them lifts every other filter. */
  function listingOf(kind: PuzzleKind): Listing {
    const ofKind = kinds.length > 1 ? kind : undefined;
    const isListed: Listing["isListed"] = (counted) => {
      const wanted: PuzzleFilters = { ...counted, kind: ofKind, sort };
      const names = Object.keys(filters) as (keyof PuzzleFilters)[];
      return names.every((name) => filters[name] === wanted[name]);
    };
    function toggle(counted: PuzzleFilters): void {
      dropRepeatClicks();
      if (isListed(counted)) return navigate(jobAddress(job.id, { sort }));
      // An address that names a puzzle scrolls to it, and so to its attempt.
      const choice = counted.verdict && { puzzle: 1 };
      navigate(jobAddress(job.id, { kind: ofKind, ...counted, sort }, choice));
      if (!choice) document.getElementById(SEARCH_ID)?.scrollIntoView({ block: "nearest" });
    }
    return { isListed, toggle };
  }

  return (
    <>
      {kinds.map((kind) => {
        const [title, { verdicts }] = [`${capitalized(kind)} verdicts`, summary[kind]];
        return (
          verdicts && <VerdictsCard title={title} verdicts={verdicts} listing={listingOf(kind)} />
        );
      })}
      {summary.report?.some(({ attempts }) => attempts > 0) && (
        <ReportCard report={summary.report} />
      )}
      {kinds.map((kind) => (
        <Histogram
          title={`${capitalized(kind)} answers`}
          summary={summary[kind]}
          listing={listingOf(kind)}
        />
      ))}
    </>
  );
}
