import type { VNode } from "preact";
import { VIEWERS } from "../registry/viewers.ts";
import { useTitle } from "../ui/hooks.ts";
import { Examples } from "./examples.tsx";
import { useTakePastedText } from "./intake.ts";
import { isUnderWay, useSubmission } from "./submission.ts";
import { SubmitForm } from "./submit-form.tsx";

const PUZZLES = new Intl.ListFormat("en").format(
  Object.values(VIEWERS).map(({ title }) => `the ${title.toLowerCase()}`),
);

export function SubmitPage(): VNode {
  useTitle("New job");
  useTakePastedText();
  const isBusy = isUnderWay(useSubmission());

  return (
    <>
      <div class="hero">
        <h1>
          Drop a batch. <span>See the route.</span>
        </h1>
        <p>
          Exact answers for {PUZZLES}, for one puzzle or millions, each with a route you can replay.
        </p>
      </div>
      <div class="submit-layout">
        <SubmitForm isBusy={isBusy} />
        <Examples disabled={isBusy} />
      </div>
    </>
  );
}
