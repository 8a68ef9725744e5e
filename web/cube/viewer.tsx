import type { VNode } from "preact";
import boardText from "../../examples/cube-board.in";
import exampleText from "../../examples/cube.in";
import type { BoardSolution, CubeQuery } from "../../shared/puzzles/cube/types.ts";
import { counted, formatCount } from "../../shared/wording.ts";
import type { Viewer } from "../viewer/types.ts";
import { CubeAnimation } from "./animation.tsx";
import { draftFromParams, draftOf, draftToParams, queryFromDraft } from "./draft.ts";
import { CubeEditor } from "./editor.tsx";
import { CubePicture } from "./picture.tsx";
import "./styles.css";

export const CUBE_VIEWER: Viewer<CubeQuery, BoardSolution> = {
  title: "Rolling die",
  headline: (answer, moves) => `Cost ${formatCount(answer)} in ${counted(moves.length, "roll")}`,
  Animation: CubeAnimation,
  Picture: CubePicture,

  Editor: CubeEditor,
  toParams: (query) => draftToParams(draftOf(query)),
  fromParams: (params) => queryFromDraft(draftFromParams(params)),
  asTyped: (params) => draftToParams(draftFromParams(params)),

  examples: [
    {
      title: "Rolling die",
      about: "Roll to the goal, paying each face that lands down.",
      Art: DieArt,
      fileName: "cube.in",
      text: () => exampleText,
    },
    {
      title: "Die among obstacles",
      about: "Find the cheapest way round the blocked cells.",
      Art: ObstaclesArt,
      fileName: "cube-board.in",
      text: () => boardText,
    },
  ],
  samples: {
    solve: "8 1\n0 8 1 2 1 1\n5 2 5 3",
    grade:
      '{"kind":"cube","size":8,"faces":[0,8,1,2,1,1],"queries":[{"from":[5,2],"to":[5,3]}],"attempts":[{"answer":5,"moves":"LFRBB"}]}',
  },
  recipeFields: { level: "1-10", size: "100, or 30x20", queries: "10", density: "% of cells open" },
};

function ObstaclesArt(): VNode {
  return (
    <>
      <path
        class="art-board"
        d="M12 12h56v56H12ZM26 12v56M40 12v56M54 12v56M12 26h56M12 40h56M12 54h56"
      />
      <path class="blocked-mark" d="M26 40h14v28H26ZM12 12h28v14H12ZM54 26h14v28H54Z" />
      <path class="art-route" d="M19 61V33h28V19h14" />
      <rect class="art-die" x="14" y="56" width="10" height="10" rx="2" />
    </>
  );
}

function DieArt(): VNode {
  return (
    <>
      <path
        class="art-board"
        d="M4 52l36 17 36-17-36-17ZM16 46.3l36 17M28 40.7l36 17M16 57.7l36-17M28 63.3l36-17"
      />
      <path class="art-route" d="M16 52l24 11.3 12-5.6-8-4" />
      <path class="art-die" d="M40 13l16 8v21l-16 8-16-8V21ZM24 21l16 8 16-8M40 29v21" />
      <text transform="matrix(1 .5 0 1 32 40)">8</text>
      <text transform="matrix(1 -.5 0 1 48 40)">2</text>
    </>
  );
}
