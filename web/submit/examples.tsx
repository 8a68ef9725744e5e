import type { VNode } from "preact";
import { KIND_NAMES, kindOf, type PuzzleKind } from "../../shared/puzzles/any-kind.ts";
import { counted } from "../../shared/wording.ts";
import { VIEWERS } from "../registry/viewers.ts";
import { Icon } from "../ui/icon.tsx";
import type { Example } from "../viewer/types.ts";
import { submitFile, useDraft } from "./draft.ts";
import { type PickedFile, textFile } from "./picked-file.ts";

const SET = { count: 100, level: "1-10" };

/** By operation: the examples that it can take of a kind. */
const EXAMPLES: Record<string, (kind: PuzzleKind) => readonly Example[]> = {
  solve: (kind) => VIEWERS[kind].examples,
  census: (kind) =>
    (kindOf(kind).counter ? VIEWERS[kind].examples : []).map((example) =>
      example.shards ? example : { ...example, about: "Count the arrangements by route length." },
    ),
  grade(kind) {
    const { examples, samples } = VIEWERS[kind];
    const { grade } = samples;
    const about = "Check an attempt against the best route.";
    return grade ? [{ ...examples[0], about, fileName: `${kind}.json`, text: () => grade }] : [];
  },
  generate: (kind) => [
    {
      ...VIEWERS[kind].examples[0],
      about: `Make ${counted(SET.count, ...kindOf(kind).nouns)}, from easy to hard.`,
      fileName: `${kind} set`,
      text: () => JSON.stringify({ kind, ...SET }),
    },
  ],
};

/** A random example is drawn once, so that a second click after a lost reply repeats the first. */
const drawn = new Map<string, PickedFile>();

export function Examples({ disabled }: { disabled: boolean }): VNode {
  const { operation = "solve", shards } = useDraft().options;
  // The large ones, which set their shards, come last.
  const examples = KIND_NAMES.flatMap((kind) => EXAMPLES[operation](kind)).sort(
    (one, other) => (one.shards ?? 0) - (other.shards ?? 0),
  );

  function run({ fileName, text, shards: own }: Example): void {
    if (!drawn.has(fileName)) drawn.set(fileName, textFile(fileName, text()));
    // The form has no Shards for a set.
    void submitFile(drawn.get(fileName)!, operation === "generate" ? undefined : (own ?? shards));
  }

  return (
    <section class="examples" aria-labelledby="examples-title">
      <h2 id="examples-title">Or run an example</h2>
      {examples.map((example) => (
        <button class="card example" disabled={disabled} onClick={() => run(example)}>
          <svg class="art" viewBox="0 0 80 80" aria-hidden="true">
            <example.Art />
          </svg>
          <span>
            <strong>{example.title}</strong>
            <span class="muted">{example.about}</span>
          </span>
          <Icon name="arrow" />
        </button>
      ))}
    </section>
  );
}
