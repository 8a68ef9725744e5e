import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { KIND_NAMES, kindOf, perKind, type PuzzleKind } from "../../shared/puzzles/any-kind.ts";
import { readText } from "../../shared/puzzles/read-text.ts";
import { VIEWERS } from "../registry/viewers.ts";
import { currentVisit, navigate, replaceAddress } from "../router.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Segmented } from "../ui/fields.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Failure } from "../ui/states.tsx";
import { useKeptFocus } from "../viewer/use-kept-focus.ts";
import { EditHistory } from "./edit-history.ts";
import { LiveSolution } from "./live-solution.tsx";
import { PasteInput } from "./paste-input.tsx";
import { playgroundAddress, puzzleAddress, puzzleText, readAddress } from "./sharing.ts";
import { UndoButtons } from "./undo-buttons.tsx";

/** Outside the page, so that each puzzle is still there after a visit elsewhere. */
const histories = perKind(() => new EditHistory());
/** Where each puzzle was last shown. Going on with that visit keeps Back from an older drawing. */
const visits: Partial<Record<PuzzleKind, number>> = {};

interface PlaygroundPageProps {
  readonly kind: PuzzleKind;
  readonly params: URLSearchParams;
}

export function PlaygroundPage({ kind, params }: PlaygroundPageProps): VNode | null {
  useTitle("Playground");
  const isBare = params.size === 0;
  useEffect(() => {
    if (isBare) resume(kind);
  }, [kind, isBare]);
  return isBare ? null : <Playground kind={kind} params={params} />;
}

function resume(kind: PuzzleKind): void {
  const address =
    histories[kind].present ?? puzzleAddress(readText(VIEWERS[kind].examples[0].text())[0]);
  replaceAddress(address, visits[kind]);
}

function Playground({ kind, params }: PlaygroundPageProps): VNode {
  const history = histories[kind];
  const { Editor } = VIEWERS[kind];
  const { address, puzzle, route, error } = useMemo(() => {
    const read = readAddress(kind, params);
    // Opening a link is an edit too, so Undo brings back what it replaced.
    if (read.address) history.record(read.address);
    return read;
  }, [kind, String(params)]);

  if (address) visits[kind] = currentVisit();
  const body = useKeptFocus<HTMLDivElement>();

  function edit(next: string, gesture?: string): void {
    history.record(next, gesture);
    replaceAddress(next);
  }

  function switchTo(next: PuzzleKind): void {
    if (next === kind) return;
    navigate(playgroundAddress(next, ""));
    resume(next);
  }

  function open(next: string): void {
    (next.startsWith(playgroundAddress(kind, "")) ? edit : navigate)(next);
  }

  return (
    <>
      <div class="page-head">
        <h1>Playground</h1>
        <Segmented
          label="Puzzle"
          choices={KIND_NAMES.map((name) => [name, VIEWERS[name].title])}
          value={kind}
          onChange={switchTo}
        />
        <div class="actions">
          <UndoButtons history={history} />
          <PasteInput onOpen={open} />
          <CopyButton icon="copy" label="Copy as input" text={puzzle && puzzleText(puzzle)} />
          <CopyButton
            icon="link"
            label="Copy link"
            text={puzzle && address && new URL(address, location.href).href}
          />
        </div>
      </div>
      <div ref={body} class={address && "playground"} tabIndex={-1}>
        {address ? (
          <>
            <Editor
              params={params}
              puzzle={puzzle}
              error={error}
              onChange={(next, gesture) => edit(playgroundAddress(kind, next), gesture)}
            />
            <LiveSolution puzzle={puzzle} route={route} />
          </>
        ) : (
          <Failure
            title={`This link holds no ${kindOf(kind).nouns[0]}`}
            error={error}
            onRetry={() => resume(kind)}
            retryLabel="Start afresh"
          />
        )}
      </div>
    </>
  );
}
