import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { KIND_NAMES } from "../shared/puzzles/any-kind.ts";
import { KeyDialog } from "./api/key-dialog.tsx";
import { ReadOnlyNotice } from "./api/read-only-notice.tsx";
import { JobPage } from "./jobs/job-page.tsx";
import { JobsPage } from "./jobs/jobs-page.tsx";
import { Masthead } from "./masthead.tsx";
import { PlaygroundPage } from "./playground/playground-page.tsx";
import { type Address, useAddress } from "./router.ts";
import { SubmissionBanner } from "./submit/submission-status.tsx";
import { SubmitPage } from "./submit/submit-page.tsx";
import { DeadEnd, Failure } from "./ui/states.tsx";

export function App(): VNode {
  const address = useAddress();
  const path = address.path.join("/");
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // What a browser does for a new page, it leaves to us for a new hash.
  useLayoutEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <Masthead section={address.path[0]} />
      {address.path[0] !== "playground" && <ReadOnlyNotice />}
      {path !== "" && <SubmissionBanner />}
      <main ref={main} tabIndex={-1}>
        <Page key={path} {...address} />
      </main>
      <KeyDialog />
    </>
  );
}

function Page({ path: [section, name], params }: Address): VNode {
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  if (error) return <Failure title="This page stopped working" error={error} onRetry={reset} />;
  if (section === undefined) return <SubmitPage />;
  if (section === "jobs") {
    return name ? <JobPage id={name} params={params} /> : <JobsPage params={params} />;
  }
  if (section === "playground") {
    const kind = KIND_NAMES.find((kind) => kind === name) ?? KIND_NAMES[0];
    return <PlaygroundPage kind={kind} params={params} />;
  }
  return <DeadEnd title="No such page">The address leads nowhere in this console.</DeadEnd>;
}
