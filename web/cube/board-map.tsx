import type { ComponentChildren, HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { extentOf } from "../../shared/puzzles/cube/board.ts";
import type { Cell, Ground } from "../../shared/puzzles/cube/types.ts";
import { MOST_SQUARES, viewOf } from "./board-drawing.tsx";
import { eachWall, hasBlocked, wholeOf } from "./region.ts";

/** With more cells across, a cell is under two pixels wide and has to be blended with others. */
const MOST_SHARP = 64;

interface BoardMapProps extends HTMLAttributes<HTMLDivElement> {
  readonly ground: Ground;
  /** Dots of the same size however large the board is, by their looks. */
  readonly pins: Readonly<Partial<Record<"start" | "goal" | "die", Cell>>>;
  /** SVG, to lie under the pins. */
  readonly children?: ComponentChildren;
}

/** The whole board, small. Its cells are the pixels of a canvas, since there can be a million. */
export function BoardMap({ ground, pins, children, ...rest }: BoardMapProps): VNode {
  const [width, height] = extentOf(ground);
  const across = Math.max(width, height);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintBlocked(canvas.current!, ground), [ground.board]);

  return (
    <div
      class={across <= MOST_SQUARES ? "board-map chequered" : "board-map"}
      style={{ "--width": width, "--height": height, "--across": across }}
      {...rest}
    >
      <canvas ref={canvas} style={{ imageRendering: across <= MOST_SHARP ? "pixelated" : "" }} />
      <svg viewBox={viewOf(wholeOf(ground), 0)} preserveAspectRatio="none">
        {children}
      </svg>
      {Object.entries(pins).map(
        ([look, cell]) =>
          cell && <span class={`pin ${look}`} style={{ "--x": cell[0], "--y": cell[1] }} />,
      )}
    </div>
  );
}

function paintBlocked(canvas: HTMLCanvasElement, ground: Ground): void {
  const isEmpty = !hasBlocked(ground);
  // Setting its size also clears a canvas.
  [canvas.width, canvas.height] = isEmpty ? [1, 1] : extentOf(ground);
  if (isEmpty) return;
  const { width, height } = canvas;
  const pen = canvas.getContext("2d")!;
  const mask = pen.createImageData(width, height);
  eachWall(ground, wholeOf(ground), (x, y, length) => {
    const first = width * (height - y) + x - 1;
    mask.data.fill(255, 4 * first, 4 * (first + length));
  });
  pen.putImageData(mask, 0, 0);
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = getComputedStyle(canvas).color;
  pen.fillRect(0, 0, width, height);
}
