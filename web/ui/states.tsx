// What stands in for content that is on its way, absent or out of reach.
import type { ComponentChildren, VNode } from "preact";
import { useTitle } from "./hooks.ts";
import { Icon, type IconName } from "./icon.tsx";
import { upTo } from "./numbers.ts";

interface Titled {
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function Loading({ label, rows }: { label: string; rows: number }): VNode {
  return (
    <div class="loading" role="status">
      <span class="unseen">{label}</span>
      {upTo(rows).map(() => (
        <div />
      ))}
    </div>
  );
}

export function Empty({ icon, title, children }: Titled & { icon: IconName }): VNode {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** A whole page that says why there is nothing at its address. */
export function DeadEnd({ title, children }: Titled): VNode {
  useTitle(title);
  return (
    <div class="card empty">
      <Icon name="box" />
      <h1>{title}</h1>
      <p>{children}</p>
      <a class="button" href="#/jobs">
        See all jobs
      </a>
    </div>
  );
}

interface FailureProps {
  readonly title: string;
  readonly error: unknown;
  readonly tone?: "bad" | "warn";
  readonly onRetry?: () => void;
  readonly retryLabel?: string;
  /** More controls. */
  readonly children?: ComponentChildren;
}

export function Failure(props: FailureProps): VNode {
  const { title, error, tone = "bad", onRetry, retryLabel = "Try again", children } = props;
  return (
    <div class={`failure ${tone}`} role="alert">
      <Icon name="alert" />
      <p>
        <strong>{title}</strong>
        <span class="sentence">{messageOf(error)}</span>
      </p>
      {onRetry && (
        <button type="button" class="button" onClick={onRetry}>
          {retryLabel}
        </button>
      )}
      {children}
    </div>
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
