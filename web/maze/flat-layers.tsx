import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { mix } from "../ui/numbers.ts";
import type { ViewMode } from "../viewer/view-mode.ts";
import { CELL, LayerRoute, Plate } from "./plate-drawing.tsx";
import {
  type MazeStory,
  movesMade,
  placeInRow,
  placing,
  STACKED,
  type StoryPlate,
  turnsMade,
  turnText,
} from "./story.ts";

const MOST_IN_A_ROW = 5;

interface FlatLayersProps {
  readonly story: MazeStory;
  readonly time: number;
  readonly mode: ViewMode;
}

/** The plates side by side. They turn, slide to their layers, and take the route. */
export function FlatLayers({ story, time, mode }: FlatLayersProps): VNode {
  const { side, plates, path } = story;
  const count = plates.length;
  const perRow = count > MOST_IN_A_ROW ? Math.ceil(count / 2) : count;
  const numbered = plates.map((plate, index) => ({ ...plate, number: index + 1 }));
  const reached = Math.round(movesMade(time));
  const currentLayer = path[reached]?.layer ?? 1;
  const list = useRef<HTMLOListElement>(null);

  // Only the row of layers scrolls, and never the page, which the reader may have moved on in.
  useLayoutEffect(() => {
    const row = list.current!;
    const { offsetLeft, offsetWidth } = row.children[currentLayer - 1] as HTMLElement;
    row.scrollTo({ left: offsetLeft + (offsetWidth - row.clientWidth) / 2 });
  }, [story, mode, currentLayer]);

  return (
    <ol
      ref={list}
      tabIndex={mode === "flat" ? 0 : undefined}
      class="layers"
      aria-label="Layers, from the entrance's up"
      style={{ "--side": side, "--plates": count, "--per-row": perRow }}
    >
      {numbered
        .sort((one, other) => one.layer - other.layer)
        .map(({ number, ...plate }) => (
          <li
            key={number}
            class={`plate-${number}`}
            style={{
              ...slide(placeInRow(story, number - 1, time), plate.layer, perRow),
              zIndex: count - plate.layer,
            }}
          >
            <svg viewBox={`0 0 ${CELL * side} ${CELL * side}`} aria-hidden="true">
              <TurningPlate plate={plate} time={time} />
              {time >= STACKED && <LayerRoute path={path} layer={plate.layer} reached={reached} />}
            </svg>
            <p>
              <strong>
                <span class="wide-only">Plate </span>
                <span class="plate-number">{number}</span>
              </strong>
              <span class={placing(story, plate.layer, time) > 0 ? "muted" : "pending"}>
                Layer {plate.layer}
              </span>
              <span class={time > 0 ? "muted" : "pending"}>{turnText(plate.turns)}</span>
            </p>
          </li>
        ))}
    </ol>
  );
}

/** How far `place` is from the layer's own: in one line, and in rows of `perRow`. */
function slide(place: number, layer: number, perRow: number): Record<string, number> {
  const distance = (measure: (index: number) => number): number =>
    mix(measure(Math.floor(place) - 1), measure(Math.ceil(place) - 1), place % 1) -
    measure(layer - 1);
  return {
    "--shift": place - layer,
    "--across": distance((index) => index % perRow),
    "--down": distance((index) => Math.floor(index / perRow)),
  };
}

function TurningPlate({ plate, time }: { plate: StoryPlate; time: number }): VNode {
  const drawing = useMemo(() => <Plate rows={plate.rows} />, [plate.rows]);
  const angle = (Math.PI / 2) * turnsMade(plate.turns, time);
  // Shrunk while it turns, so that its corners keep clear of its neighbours.
  const scale = 1 / (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle)));
  return (
    <g class="turning" style={{ rotate: `${angle}rad`, scale: String(scale) }}>
      {drawing}
    </g>
  );
}
