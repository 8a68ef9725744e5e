// What a picture says under its board: the die, the ends, what was paid, and the rolls.
import type { VNode } from "preact";
import { BOTTOM, bottomOf, SIDES } from "../../shared/puzzles/cube/die.ts";
import { cellName, type CubeStep } from "../../shared/puzzles/cube/replay.ts";
import type { CubeQuery } from "../../shared/puzzles/cube/types.ts";
import { formatCount } from "../../shared/wording.ts";
import { Square } from "./board-drawing.tsx";
import { hasBlocked } from "./region.ts";

/** The column and row of each face, when the die is unfolded around its bottom. */
const NET = {
  back: [1, 0],
  left: [0, 1],
  bottom: [1, 1],
  right: [2, 1],
  top: [3, 1],
  front: [1, 2],
};
const TILE = 34;
const LINE = 12.5;
/** Beside the die is room for nine lines: three kinds of cell, and six faces. */
const NET_HEIGHT = 9 * LINE + 4;
const TEXT_LEFT = 4 * TILE + 18;
const ROLLS = { inLine: 50, lines: 4 };

interface PictureKeyProps {
  readonly query: CubeQuery;
  readonly steps: readonly CubeStep[];
  readonly moves: string | undefined;
}

export function keyHeight(moves: string | undefined): number {
  return NET_HEIGHT + LINE * rollLines(moves).length;
}

export function PictureKey({ query, steps, moves }: PictureKeyProps): VNode {
  const marks = [
    ["end-mark start", `Start ${cellName(query.from)}`],
    ["end-mark goal", `Goal ${cellName(query.to)}`],
    ...(hasBlocked(query) ? [["blocked-mark", "Blocked"]] : []),
  ];
  const paid = [...Map.groupBy(steps, ({ faces }) => bottomOf(faces))].sort(([a], [b]) => a - b);
  return (
    <>
      <text class="label" y="0">
        The die at the start
      </text>
      {SIDES.map((side, index) => (
        <g
          class="net-face"
          transform={`translate(${TILE * (NET[side][0] + 0.5)} ${TILE * (NET[side][1] + 0.5) + 6})`}
          style={{ "--digits": String(query.faces[index]).length }}
        >
          <Square class={index === BOTTOM ? "payment" : ""} share={1.6} />
          <text class="side" y="-5">
            {side}
          </text>
          <text y="9">{query.faces[index]}</text>
        </g>
      ))}
      {marks.map(([look, text], line) => (
        <g transform={`translate(${TEXT_LEFT} ${LINE * line})`}>
          <Square class={look} transform="translate(4.5 -3.5) scale(.5)" share={0.9} />
          <text class="label" x="14">
            {text}
          </text>
        </g>
      ))}
      {paid.map(([face, { length }], line) => (
        <text class="label" x={TEXT_LEFT} y={LINE * (marks.length + line) + 5}>
          {formatCount(face)} is paid {length === 1 ? "once" : `${formatCount(length)} times`}
        </text>
      ))}
      {rollLines(moves).map((text, line) => (
        <text class="label rolls" y={NET_HEIGHT + LINE * (line + 1) - 2}>
          {text}
        </text>
      ))}
    </>
  );
}

function rollLines(moves = ""): string[] {
  const most = ROLLS.inLine * ROLLS.lines;
  const text = moves && `Rolls: ${moves}`;
  const shown = text.length > most ? `${text.slice(0, most - 1)}…` : text;
  return shown.match(new RegExp(`.{1,${ROLLS.inLine}}`, "g")) ?? [];
}
