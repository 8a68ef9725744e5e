import type { TargetedMouseEvent, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { FieldError } from "../../shared/io/json/fields.ts";
import { SIDES } from "../../shared/puzzles/cube/die.ts";
import type { CubeQuery } from "../../shared/puzzles/cube/types.ts";
import { RandomButton } from "../playground/random-button.tsx";
import { Segmented } from "../ui/fields.tsx";
import { clamp } from "../ui/numbers.ts";
import { messageOf } from "../ui/states.tsx";
import type { EditorProps } from "../viewer/types.ts";
import { BoardMap } from "./board-drawing.tsx";
import {
  type CubeDraft,
  draftFromParams,
  draftOf,
  draftToParams,
  FIELD_NAMES,
  numbersFor,
} from "./draft.ts";

export function CubeEditor(props: EditorProps<CubeQuery>): VNode {
  const { params, puzzle: query, error, onChange } = props;
  const draft = draftFromParams(params);
  const [wrongName, wrongIndex] = error instanceof FieldError ? error.path : [];
  const messageId = useId();
  const message = !query && <FieldMessage id={messageId} text={messageOf(error)} />;
  const setDraft = (next: CubeDraft, field?: string): void => onChange(draftToParams(next), field);
  const setQuery = (next: CubeQuery): void => setDraft(draftOf(next));

  function field(name: keyof CubeDraft, index: number): VNode {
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
    <section class="card padded editor" aria-labelledby="editor-title">
      <div class="card-head">
        <h2 id="editor-title">Die and board</h2>
        <RandomButton
          label="Random"
          wish={wrongName === "size" ? undefined : { kind: "cube", size: Number(draft.size[0]) }}
          onDrawn={setQuery}
        />
      </div>
      <div class="die-net face-fields" role="group" aria-label="Faces">
        {SIDES.map((_, index) => field("faces", index))}
      </div>
      {wrongName === "faces" && message}
      <div class="board-fields">
        <div>
          {field("size", 0)}
          {(["from", "to"] as const).map((end) => [field(end, 0), field(end, 1)])}
        </div>
        {query && <EndPicker query={query} onChange={setQuery} />}
        {wrongName !== "faces" && message}
      </div>
    </section>
  );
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

const ENDS = [
  ["from", "Start"],
  ["to", "Goal"],
] as const;

interface EndPickerProps {
  readonly query: CubeQuery;
  readonly onChange: (query: CubeQuery) => void;
}

/** Sets an end with a click on the board. The fields beside it do the same for the keyboard. */
function EndPicker({ query, onChange }: EndPickerProps): VNode {
  const [end, setEnd] = useState<"from" | "to">("to");
  const { size } = query;

  function place({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): void {
    const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
    const cellAt = (share: number): number => clamp(Math.ceil(share * size), 1, size);
    const cell = [cellAt((clientX - left) / width), cellAt((bottom - clientY) / height)];
    onChange({ ...query, [end]: cell });
  }

  return (
    <div class="end-picker">
      <Segmented label="A click on the board sets" choices={ENDS} value={end} onChange={setEnd} />
      <BoardMap query={query} aria-hidden="true" onClick={place} />
    </div>
  );
}
