import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { FieldError } from "../../shared/io/json/fields.ts";
import { SIDES } from "../../shared/puzzles/cube/die.ts";
import type { CubeQuery, Ground } from "../../shared/puzzles/cube/types.ts";
import { RandomButton } from "../playground/random-button.tsx";
import { messageOf } from "../ui/states.tsx";
import type { EditorProps } from "../viewer/types.ts";
import { BoardEditor } from "./board-editor.tsx";
import {
  type CubeDraft,
  draftFromParams,
  draftOf,
  draftToParams,
  endFromDraft,
  extentFromDraft,
  FIELD_NAMES,
  type FieldName,
  groundFromDraft,
  numbersFor,
  packed,
} from "./draft.ts";
import { openGround } from "./edits.ts";

export function CubeEditor(props: EditorProps<CubeQuery>): VNode {
  const { params, puzzle: query, error, onChange } = props;
  const draft = draftFromParams(params);
  const [wrongName, wrongIndex] = error instanceof FieldError ? error.path : [];
  const messageId = useId();
  const message = !query && <FieldMessage id={messageId} text={messageOf(error)} />;
  const setDraft = (next: CubeDraft, gesture?: string): void =>
    onChange(draftToParams(next), gesture);
  const extent = unlessWrong(() => extentFromDraft(draft));
  const ground: Ground | undefined =
    query ?? unlessWrong(() => groundFromDraft(draft)) ?? (extent && openGround(extent));

  const random = (label: string, hasObstacles: boolean): VNode => (
    <RandomButton<CubeQuery>
      label={label}
      wish={extent && { kind: "cube", extent, hasObstacles }}
      onDrawn={(drawn) => setDraft(draftOf(drawn))}
    />
  );

  function field(name: FieldName, index: number): VNode {
    const side = name === "faces" ? SIDES[index] : undefined;
    const label = side ?? FIELD_NAMES[name][index];
    const isWrong = name === wrongName && index === wrongIndex;
    return (
      <label class="field" style={{ gridArea: side }}>
        <span class="sentence">{label}</span>
        <input
          inputMode="numeric"
          autocomplete="off"
          value={draft[name][index]}
          style={{ "--digits": draft[name][index].length }}
          aria-invalid={isWrong}
          aria-describedby={isWrong ? messageId : undefined}
          onBeforeInput={(event) => {
            const numbers = numbersFor(draft[name].length, event.data ?? "");
            if (!numbers) return;
            event.preventDefault();
            setDraft({ ...draft, [name]: numbers });
          }}
          onInput={({ currentTarget: { value } }) =>
            setDraft({ ...draft, [name]: draft[name].with(index, value) }, label)
          }
        />
      </label>
    );
  }

  return (
    <section class="card padded editor cube-editor" aria-labelledby="editor-title">
      <div class="card-head">
        <h2 id="editor-title">Die and board</h2>
        <div class="actions">
          {random("Random", false)}
          {random("Random obstacles", true)}
        </div>
      </div>
      <div class="cube-fields">
        <div class="die-net face-fields" role="group" aria-label="Faces">
          {SIDES.map((_, index) => field("faces", index))}
        </div>
        <div class="board-fields">
          {(["size", "from", "to"] as const).map((name) => [field(name, 0), field(name, 1)])}
        </div>
      </div>
      {wrongName !== "board" && message}
      {ground && (
        <BoardEditor
          ground={ground}
          from={unlessWrong(() => endFromDraft(draft, "from"))}
          to={unlessWrong(() => endFromDraft(draft, "to"))}
          onGround={(next, stroke) => setDraft({ ...draft, board: packed(next) }, stroke)}
          onEnd={(end, cell, stroke) => setDraft({ ...draft, [end]: cell.map(String) }, stroke)}
        />
      )}
      {wrongName === "board" && message}
    </section>
  );
}

/** One wrong field leaves the rest of the editor working. */
function unlessWrong<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FieldError) return undefined;
    throw error;
  }
}

function FieldMessage({ id, text }: { id: string; text: string }): VNode {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [text]);
  return (
    <p ref={element} id={id} class="field-error sentence" role="alert">
      {text}
    </p>
  );
}
