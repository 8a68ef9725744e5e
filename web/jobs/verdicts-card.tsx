import type { VNode } from "preact";
import { sum } from "../../shared/sums.ts";
import { VERDICTS } from "../../shared/puzzles/grades.ts";
import { counted, formatCount } from "../../shared/wording.ts";
import { VERDICT_LOOKS } from "../viewer/verdicts.ts";
import { CountButton, type Listing } from "./count-button.tsx";

interface VerdictsCardProps {
  readonly title: string;
  /** A job of an earlier release lacks the verdicts that came later. */
  readonly verdicts: Readonly<Partial<Record<string, number>>>;
  readonly listing: Listing;
}

/** A grading's attempts by verdict, the best first. */
export function VerdictsCard({ title, verdicts, listing }: VerdictsCardProps): VNode {
  const total = sum(VERDICTS, (verdict) => verdicts[verdict] ?? 0);
  const wrong = total - (verdicts.optimal ?? 0);
  return (
    <section class="card padded" aria-label={title}>
      <div class="card-head">
        <h2>{title}</h2>
        <span class="muted">
          {counted(total, "attempt")}
          {wrong > 0 && " · "}
          {wrong > 0 && (
            <CountButton listing={listing} counted={{ verdict: "not_optimal" }}>
              {formatCount(wrong)} not optimal
            </CountButton>
          )}
        </span>
      </div>
      {total === 0 ? (
        <p class="muted">
          To have attempts graded, give each JSON puzzle an array <code>attempts</code>.
        </p>
      ) : (
        <ul class="verdicts">
          {[...VERDICTS].reverse().map((verdict) => {
            const [{ name, tone }, count] = [VERDICT_LOOKS[verdict], verdicts[verdict] ?? 0];
            const cells = (
              <>
                <span>{name}</span>
                <span class="share" style={{ "--share": count / total }} />
                <strong>{formatCount(count)}</strong>
                <span class="muted">{formatPercent(count / total)}</span>
              </>
            );
            return (
              <li class={tone}>
                {count === 0 ? (
                  <div class="verdict-row">{cells}</div>
                ) : (
                  <CountButton look="verdict-row" listing={listing} counted={{ verdict }}>
                    {cells}
                  </CountButton>
                )}
              </li>
            );
          })}
        </ul>
      )}
      {total > 0 && VERDICTS.some((verdict) => !(verdict in verdicts)) && (
        <p class="muted">
          An earlier release counted these. The puzzles below are graded by today's rules, so their
          verdicts can differ.
        </p>
      )}
    </section>
  );
}

/** One wrong attempt in a million must not round away. */
function formatPercent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  return share > 0.999 && share < 1 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
}
