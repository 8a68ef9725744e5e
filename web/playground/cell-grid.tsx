import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp, mix, upTo } from "../ui/numbers.ts";

/** Both count from 0, at the top left. */
export type Place = readonly [row: number, column: number];

export interface Paint {
  /** In the order in which the pointer crossed them. */
  readonly places: readonly Place[];
  /** Whether they are to be pressed: the opposite of the cell that the stroke began on. */
  readonly presses: boolean;
  /** The same for all of one drag, so that it is undone at once. */
  readonly stroke?: string;
}

interface CellGridProps {
  readonly rows: number;
  readonly columns: number;
  readonly cellAt: (place: Place) => { label: string; isPressed: boolean; look: string };
  readonly onPaint: (paint: Paint) => void;
  /** An arrow key has met the grid's edge. */
  readonly onEdge?: (by: Place) => void;
}

interface Drag {
  readonly start: PointerEvent;
  readonly presses: boolean;
  readonly last: Place;
  readonly hasPainted: boolean;
}

const ARROWS: Partial<Record<string, Place>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Cells to click or drag over. It is one stop for the Tab key; the arrow keys move within it. */
export function CellGrid({ rows, columns, cellAt, onPaint, onEdge }: CellGridProps): VNode {
  const [focused, setFocused] = useState<Place>([0, 0]);
  const drag = useRef<Drag>(null);
  const within = ([row, column]: Place): Place => [
    clamp(row, 0, rows - 1),
    clamp(column, 0, columns - 1),
  ];

  function moveFocus(event: TargetedKeyboardEvent<HTMLElement>, from: Place): void {
    const by = ARROWS[event.key];
    // Alt and an arrow is the browser's Back or Forward.
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [row, column] = within([from[0] + by[0], from[1] + by[1]]);
    if (isSame([row, column], from)) onEdge?.(by);
    (event.currentTarget.parentElement!.children[columns * row + column] as HTMLElement).focus();
  }

  function dragOn(event: TargetedPointerEvent<HTMLElement>): void {
    if (!drag.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { start, presses, last, hasPainted } = drag.current;
    const isUpright = Math.abs(event.y - start.y) > Math.abs(event.x - start.x);
    // A finger that sets off up or down is scrolling the page.
    if (event.pointerType === "touch" && !hasPainted && isUpright) return;
    const grid = event.currentTarget.parentElement!.getBoundingClientRect();
    const place = within([
      Math.floor((rows * (event.y - grid.top)) / grid.height),
      Math.floor((columns * (event.x - grid.left)) / grid.width),
    ]);
    if (isSame(place, last)) return;
    drag.current = { start, presses, last: place, hasPainted: true };
    onPaint({ places: lineBetween(last, place), presses, stroke: `stroke ${start.timeStamp}` });
  }

  return (
    <div class="cells" style={{ "--columns": columns }}>
      {upTo(rows * columns).map((index) => {
        const place: Place = [Math.floor(index / columns), index % columns];
        const { label, isPressed, look } = cellAt(place);
        return (
          <button
            class={look}
            aria-label={label}
            aria-pressed={isPressed}
            tabIndex={isSame(place, within(focused)) ? 0 : -1}
            onFocus={() => setFocused(place)}
            onKeyDown={(event) => moveFocus(event, place)}
            onPointerDown={(start) => {
              if (start.button !== 0 || !start.isPrimary) return;
              start.currentTarget.setPointerCapture(start.pointerId);
              drag.current = { start, presses: !isPressed, last: place, hasPainted: false };
            }}
            onPointerMove={dragOn}
            onClick={({ detail: clicks }) => {
              // A drag ends with a click on the cell where it began. A key's click counts none.
              if (clicks > 0 && drag.current?.hasPainted) return;
              onPaint({ places: [place], presses: !isPressed });
            }}
          />
        );
      })}
    </div>
  );
}

function isSame(one: Place, other: Place): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** Both ends included. A quick pointer reports only some of the cells that it crosses. */
function lineBetween(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return upTo(steps + 1).map((step) => [
    Math.round(mix(from[0], to[0], step / steps)),
    Math.round(mix(from[1], to[1], step / steps)),
  ]);
}
