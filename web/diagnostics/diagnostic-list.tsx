import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { NAME_THE_ENCODING } from "../../shared/io/decode.ts";
import type { Diagnostic } from "../../shared/io/diagnostics.ts";
import { counted, formatCount, printable } from "../../shared/wording.ts";
import { markFaulty } from "../submit/choices.ts";
import { EncodingChoice } from "../submit/encoding-field.tsx";
import { fileCalled, type PickedFile } from "../submit/picked-file.ts";
import { MendLink } from "../submit/put-back.tsx";
import { sentOptions } from "../submit/submission.ts";
import { useAsync } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { type Excerpt, findExcerpts } from "./excerpts.ts";
import { splitAt } from "./lines.ts";

/** Listed at first: so many of a lone file, or the first of each of so many files. */
const AT_FIRST = { ofLoneFile: 3, files: 20 };

interface DiagnosticListProps {
  readonly tone: "bad" | "warn";
  readonly title: string;
  readonly items: readonly Diagnostic[];
  /** How many there are, when `items` holds only the leading ones. */
  readonly total?: number;
  /** The user's files, to quote the offending lines from. */
  readonly files: readonly PickedFile[] | undefined;
}

export function DiagnosticList(props: DiagnosticListProps): VNode {
  const { tone, title, items, total = items.length, files } = props;
  const [showsAllFiles, setShowsAllFiles] = useState(false);
  const [opened, setOpened] = useState<readonly Diagnostic["file"][]>([]);
  const all = byFile(items);
  const atFirst = all.length === 1 ? AT_FIRST.ofLoneFile : 1;
  const groups = (showsAllFiles ? all : all.slice(0, AT_FIRST.files)).map(([file, items]) => {
    const isOpen = opened.includes(file);
    const toggle = (): void =>
      setOpened(isOpen ? opened.filter((other) => other !== file) : [...opened, file]);
    const listed = isOpen ? items : items.slice(0, atFirst);
    return { file, listed, more: items.length - atFirst, isOpen, toggle };
  });
  const excerpts = useExcerpts(
    files,
    groups.flatMap(({ listed }) => listed),
  );
  const faulty = all.flatMap(([name]) =>
    tone === "bad" && files && name ? (fileCalled(files, name) ?? []) : [],
  );
  useLayoutEffect(() => markFaulty(faulty));

  return (
    <section class={`diagnostics ${tone}`} aria-label={title}>
      <h2>
        <Icon name="alert" /> {title}
      </h2>
      {groups.map(({ file, listed, more, isOpen, toggle }) => (
        <div key={file} class="of-file">
          <ul>
            {listed.map((item) => (
              <li>
                <p class="place">{placeOf(item)}</p>
                <p>{printable(item.message)}</p>
                <Quote excerpt={excerpts?.get(placeOf(item)) ?? []} item={item} />
              </li>
            ))}
          </ul>
          {more > 0 && (
            <button type="button" class="button" aria-expanded={isOpen} onClick={toggle}>
              {isOpen ? "Show fewer" : `Show ${formatCount(more)} more`}
              {all.length > 1 && " in this file"}
            </button>
          )}
        </div>
      ))}
      {items.some(({ message }) => message.includes(NAME_THE_ENCODING)) && (
        <EncodingChoice files={files} />
      )}
      {groups.length < all.length && (
        <button type="button" class="button" onClick={() => setShowsAllFiles(true)}>
          Show {counted(all.length - groups.length, "more file")}
        </button>
      )}
      {total > items.length && (
        <p>
          The server left out {formatCount(total - items.length)} more; <code>cubeq validate</code>{" "}
          lists them all.
        </p>
      )}
      {files && faulty.length > 0 && <MendLink files={files} />}
    </section>
  );
}

function byFile(items: readonly Diagnostic[]): [Diagnostic["file"], Diagnostic[]][] {
  const groups = new Map<Diagnostic["file"], Diagnostic[]>();
  for (const item of items) groups.set(item.file, [...(groups.get(item.file) ?? []), item]);
  return [...groups];
}

/** By place, so that those found before still fit while a longer list is being read. */
function useExcerpts(
  files: readonly PickedFile[] | undefined,
  items: readonly Diagnostic[],
): Map<string, Excerpt> | undefined {
  const places = items.map(placeOf);
  return useAsync(async () => {
    const excerpts = await findExcerpts(files ?? [], items, files && sentOptions(files).encoding);
    return new Map(places.map((place, index) => [place, excerpts[index]]));
  }, [files, places.join("\n")]).value;
}

function placeOf({ file, line, column }: Diagnostic): string {
  const parts = [file && printable(file), line && `line ${line}`, column && `column ${column}`];
  return parts.filter(Boolean).join(", ");
}

function Quote({ excerpt, item }: { excerpt: Excerpt; item: Diagnostic }): VNode | null {
  if (excerpt.length === 0) return null;
  return (
    <div class="excerpt">
      {excerpt.map(({ number, text }) => {
        const offends = number === item.line;
        const [before, cell, after] = splitAt(text, offends ? item.column : 0).map(printable);
        return (
          <div class={offends ? "offending" : undefined}>
            <span>{number}</span>
            <code>
              {before}
              {cell && <mark>{cell}</mark>}
              {after}
            </code>
          </div>
        );
      })}
    </div>
  );
}
