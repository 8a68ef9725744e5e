import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PuzzleItem } from "../../shared/api/schemas.ts";
import { readAttempt } from "../../shared/operations/grade/attempt.ts";
import { kindOf, type Puzzle } from "../../shared/puzzles/any-kind.ts";
import { formatCount, printable } from "../../shared/wording.ts";
import { VIEWERS } from "../registry/viewers.ts";
import { IconButton } from "../ui/icon.tsx";
import "./attempts.css";
import { reasonFor, stackNote } from "./attempt-wording.ts";
import { headlineOf } from "./solution-card.tsx";
import { VERDICT_LOOKS } from "./verdicts.ts";
import { type Walk, walkOf } from "./walk.ts";

const MOVES_EITHER_SIDE = 60;

interface AttemptProps {
  readonly puzzle: Puzzle;
  /** It has at least one grade. */
  readonly row: PuzzleItem;
  /** From 0. */
  readonly index: number;
}

interface AttemptsCardProps extends AttemptProps {
  readonly note: string;
  readonly onChoose: (index: number) => void;
  /** Further actions. */
  readonly children?: ComponentChildren;
}

/** One graded attempt at a time, beside the best route. */
export function AttemptsCard(props: AttemptsCardProps): VNode {
  const { puzzle, row, index, note, onChoose, children } = props;
  const { grades = [] } = row;
  // These can be large, and the page is drawn again whenever its job is refreshed.
  const attempt = useMemo(() => <Attempt puzzle={puzzle} row={row} index={index} />, [row, index]);
  const options = useMemo(
    () =>
      grades.map(({ verdict }, at) => (
        <option value={at}>
          {formatCount(at + 1)} of {formatCount(grades.length)}: {VERDICT_LOOKS[verdict].name}
        </option>
      )),
    [row],
  );

  return (
    <section class="card padded attempts" aria-label="Attempts">
      <div class="card-head">
        <div class="attempts-title">
          <h2>Attempts</h2>
          <span class="muted clipped" title={note}>
            {note}
          </span>
        </div>
        <div class="attempt-choice">
          <IconButton
            icon="previous"
            label="Previous attempt"
            idle={index === 0}
            onClick={() => onChoose(index - 1)}
          />
          <select
            aria-label="Attempt"
            value={index}
            onChange={(event) => onChoose(Number(event.currentTarget.value))}
          >
            {options}
          </select>
          <IconButton
            icon="next"
            label="Next attempt"
            idle={index === grades.length - 1}
            onClick={() => onChoose(index + 1)}
          />
        </div>
        {children}
      </div>
      {attempt}
    </section>
  );
}

function Attempt({ puzzle, row, index }: AttemptProps): VNode {
  const [grade, given] = [row.grades![index], row.attempts?.[index]];
  const { name, tone } = VERDICT_LOOKS[grade.verdict];
  const { Picture } = VIEWERS[puzzle.kind];
  const { routeLists, nouns } = kindOf(puzzle.kind);
  // JSON has no NaN or Infinity, so such an answer arrives as none.
  const { route, answer = row.attempts && NaN } = readAttempt(given, routeLists) ?? {};
  const walk = walkOf(route, grade);
  const otherStack = walk && stackNote(routeLists, walk, row);
  const best = `Best route: ${headlineOf(puzzle, row).toLowerCase()}`;

  return (
    <>
      <p class="verdict" role="status">
        <span class={`badge ${tone}`}>{name}</span>
        <span class="muted">score {Number(grade.score.toPrecision(3))}</span>
        <span class="sentence">{reasonFor(grade, answer, row.answer)}</span>
      </p>
      {walk && <AttemptMoves walk={walk} given={route!.moves as string} />}
      {otherStack && <p class="muted">{otherStack}</p>}
      <div class="comparison">
        {walk ? (
          <Picture puzzle={puzzle} walk={walk} title={`Attempt ${formatCount(index + 1)}`} />
        ) : row.attempts ? (
          <AsGiven attempt={given} caption="As given, with no route to draw" />
        ) : (
          <p class="muted">This puzzle's attempts are too long to show.</p>
        )}
        {row.moves === undefined ? (
          <Picture puzzle={puzzle} title={`This ${nouns[0]} has no route`} />
        ) : (
          <Picture
            puzzle={puzzle}
            walk={row}
            title={otherStack ? `${best}, in another stack` : best}
          />
        )}
      </div>
      {walk && <AsGiven attempt={given} caption="As given" />}
    </>
  );
}

/** The moves around the first bad one, or else the last ones. */
function AttemptMoves({ walk: { moves, fault }, given }: { walk: Walk; given: string }): VNode {
  const bad = fault?.move ?? "";
  const rest = given.slice(moves.length + bad.length);
  return (
    <code class="tape" title="The attempt's moves">
      {moves.length > MOVES_EITHER_SIDE && "…"}
      <b>{moves.slice(-MOVES_EITHER_SIDE)}</b>
      {bad && <mark title="The first bad move">{printable(bad)}</mark>}
      {printable(rest.slice(0, MOVES_EITHER_SIDE))}
      {rest.length > MOVES_EITHER_SIDE && "…"}
    </code>
  );
}

/** A reply with its own lines, or any other attempt as JSON. */
function AsGiven({ attempt, caption }: { attempt: unknown; caption: string }): VNode {
  const isReply = typeof attempt === "string";
  const text = (isReply ? attempt : JSON.stringify(attempt)).replaceAll("\r\n", "\n");
  const box = useRef<HTMLPreElement>(null);
  // What is graded stands last in a reply.
  useLayoutEffect(() => box.current?.scrollTo(0, isReply ? box.current.scrollHeight : 0));
  return (
    <figure class="as-given">
      <figcaption class="muted">{text.trim() ? caption : "The reply is empty."}</figcaption>
      <pre ref={box} tabIndex={0}>
        {text.replace(/[^\n\t]+/g, printable)}
      </pre>
    </figure>
  );
}
