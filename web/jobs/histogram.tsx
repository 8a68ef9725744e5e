import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HistogramBin, KindSummary } from "../../shared/jobs/schemas.ts";
import { counted, formatCount } from "../../shared/wording.ts";
import { upTo } from "../ui/numbers.ts";
import { CountButton, type Listing } from "./count-button.tsx";

/** About how many characters of labels fit under a histogram, at its narrowest. */
const AXIS_CHARACTERS = 36;

interface HistogramProps {
  readonly title: string;
  readonly summary: KindSummary;
  readonly listing: Listing;
}

export function Histogram({ title, summary, listing }: HistogramProps): VNode {
  const { uniqueBest } = summary;
  const bins = withEmptyBins(summary.histogram);
  if (summary.unsolvable > 0) bins.push({ from: -1, to: -1, count: summary.unsolvable });
  const tallest = Math.max(...bins.map(({ count }) => count));
  const labelLength = formatCount(summary.max ?? 0).length + 2;
  const crowding = (bins.length * labelLength) / AXIS_CHARACTERS;
  // An even step, since mazes of one size have answers in every second bin only.
  const labelEvery = crowding <= 1 ? 1 : 2 * Math.ceil(crowding / 2);

  const [hovered, setHovered] = useState<number>();
  const [focused, setFocused] = useState<number>();
  const chosen = bins.findIndex(
    ({ from, to, count }) => count > 0 && listing.isListed({ min: from, max: to }),
  );
  const told: HistogramBin | undefined = bins[hovered ?? focused ?? chosen];
  // The bars are one stop for Tab, and the arrows move between them.
  const tabStop = focused ?? Math.max(chosen, 0);

  return (
    <section class="card padded" aria-label={title}>
      <div class="card-head">
        <h2>{title}</h2>
        <span class="muted">
          {factsOf(summary).join(" · ")}
          {!!uniqueBest && " · "}
          {!!uniqueBest && (
            <CountButton listing={listing} counted={{ unique: true }}>
              {formatCount(uniqueBest)} with a unique best
            </CountButton>
          )}
        </span>
      </div>
      <div
        class={chosen < 0 ? "histogram" : "histogram narrowed"}
        role="toolbar"
        aria-label="Puzzles by answer"
        onKeyDown={moveFocus}
      >
        {bins.map((bin, at) => (
          <div class={bin.from === -1 ? "unsolvable" : undefined}>
            {bin.count > 0 && (
              <button
                tabIndex={at === tabStop ? 0 : -1}
                aria-pressed={at === chosen}
                onClick={() => listing.toggle({ min: bin.from, max: bin.to })}
                onPointerEnter={() => setHovered(at)}
                onPointerLeave={() => setHovered(undefined)}
                onFocus={() => {
                  setFocused(at);
                  setHovered(undefined);
                }}
                onBlur={() => setFocused(undefined)}
              >
                <span class="bar" style={{ "--share": bin.count / tallest }} />
                <span class="unseen">{describe(bin)}</span>
              </button>
            )}
            <span class="tick" aria-hidden="true">
              {bin.from === -1 ? "none" : at % labelEvery === 0 && formatCount(bin.from)}
            </span>
          </div>
        ))}
      </div>
      <p class={told ? "readout" : "readout muted"}>
        {told ? describe(told) : "Choose a bar to list its puzzles"}
      </p>
    </section>
  );
}

function describe({ from, to, count }: HistogramBin): string {
  return `${from === -1 ? "No route" : formatSpan(from, to)}: ${counted(count, "puzzle")}`;
}

function factsOf({ min, max, unsolvable, uniqueBest }: KindSummary): string[] {
  return [
    min !== null && max !== null && (min === max ? "answer " : "") + formatSpan(min, max),
    unsolvable > 0 && `${formatCount(unsolvable)} with no route`,
    uniqueBest === 0 && "0 with a unique best",
  ].filter((fact) => fact !== false);
}

function moveFocus(event: KeyboardEvent): void {
  const bars = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const at = bars.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: bars.length - 1 }[event.key];
  if (next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  bars[next]?.focus();
}

/** The API lists only the bins that hold an answer. An axis needs the empty ones too. */
export function withEmptyBins(bins: readonly HistogramBin[]): HistogramBin[] {
  if (bins.length === 0) return [];
  const [first, last] = [bins[0], bins[bins.length - 1]];
  const width = first.to - first.from + 1;
  return upTo((last.from - first.from) / width + 1).map((index) => {
    const from = first.from + index * width;
    return bins.find((bin) => bin.from === from) ?? { from, to: from + width - 1, count: 0 };
  });
}

function formatSpan(from: number, to: number): string {
  return from === to ? formatCount(from) : `${formatCount(from)} to ${formatCount(to)}`;
}
