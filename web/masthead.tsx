import type { VNode } from "preact";
import { forgetKey, useKey } from "./api/api-key.ts";
import { Icon } from "./ui/icon.tsx";

const SECTIONS = [
  ["", "New job"],
  ["jobs", "Jobs"],
  ["playground", "Playground"],
];

export function Masthead({ section = "" }: { section?: string }): VNode {
  const hasKey = useKey() !== "";
  return (
    <header class="masthead">
      <a class="brand" href="#/" aria-label="cubeq">
        <span>cubeq</span>
      </a>
      <nav aria-label="Sections">
        {SECTIONS.map(([path, label]) => (
          <a href={`#/${path}`} aria-current={path === section ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {hasKey && (
        <button class="button quiet" aria-label="Forget key" onClick={forgetKey}>
          <Icon name="key" />
          <span class="wide-only">Forget key</span>
        </button>
      )}
    </header>
  );
}
