// What the still pictures of all kinds share.
import type { ComponentChildren, VNode } from "preact";

/** In drawing units: the width of what a picture holds, and the room around that. */
export const PICTURE_WIDTH = 360;
const MARGIN = 14;
const TITLE_HEIGHT = 24;

interface FrameProps {
  readonly title: string;
  readonly height: number;
  readonly children: ComponentChildren;
}

export function PictureFrame({ title, height, children }: FrameProps): VNode {
  const whole = { width: PICTURE_WIDTH + 2 * MARGIN, height: height + TITLE_HEIGHT + 2 * MARGIN };
  return (
    <svg
      class="picture"
      viewBox={`0 0 ${whole.width} ${whole.height}`}
      role="img"
      aria-label={title}
    >
      <rect class="paper" {...whole} />
      <text class="title" x={MARGIN} y={MARGIN + 11}>
        {title}
      </text>
      <g transform={`translate(${MARGIN} ${MARGIN + TITLE_HEIGHT})`}>{children}</g>
    </svg>
  );
}

/** A cross where an attempt goes wrong. It reaches 8 units from `at`, times `scale`. */
export function FaultMark({ at, scale = 1 }: { at: string; scale?: number }): VNode {
  return (
    <g class="fault" transform={`translate(${at}) scale(${scale})`}>
      <circle r="8" />
      <path d="M-3-3l6 6m0-6l-6 6" />
    </g>
  );
}
