import type { VNode } from "preact";
import exampleText from "../../examples/mazes.in";
import { randomMaze } from "../../shared/puzzles/maze/generate/families.ts";
import { PLATES } from "../../shared/puzzles/maze/size.ts";
import { mazeText } from "../../shared/puzzles/maze/text/write.ts";
import type { Maze, MazeSolution } from "../../shared/puzzles/maze/types.ts";
import { createRandom, newSeed } from "../../shared/random.ts";
import { counted, formatCount } from "../../shared/wording.ts";
import { upTo } from "../ui/numbers.ts";
import type { Viewer } from "../viewer/types.ts";
import { mazeFromParams, mazeToParams } from "./address.ts";
import { MazeAnimation } from "./animation.tsx";
import { CensusChart } from "./census-chart.tsx";
import { MazeEditor } from "./editor.tsx";
import { MazePicture } from "./picture.tsx";
import "./styles.css";

const BATCH = { mazes: 10_000, shards: 64 };

export const MAZE_VIEWER: Viewer<Maze, MazeSolution> = {
  title: "Plate maze",
  headline: (answer) => counted(answer, "move"),
  Animation: MazeAnimation,
  Picture: MazePicture,
  CensusChart,

  Editor: MazeEditor,
  toParams: mazeToParams,
  fromParams: mazeFromParams,

  examples: [
    {
      title: "Plate mazes",
      about: "Turn and stack five plates for the shortest way through.",
      Art: StackArt,
      fileName: "mazes.in",
      text: () => exampleText,
    },
    {
      title: `${formatCount(BATCH.mazes)} random mazes`,
      about: `Cut into ${BATCH.shards} shards, to watch the tasks finish.`,
      Art: BatchArt,
      fileName: "random-mazes.in",
      text: batchText,
      shards: BATCH.shards,
    },
  ],
  samples: { census: "2x2x2\n1 0\n1 1\n0 1\n1 1" },
  recipeFields: {
    level: "1-10",
    size: "5x5x5",
    length: "any, or 14-36",
    density: "% of cells open",
  },
};

/** Sparse enough that routes wind, and dense enough that there mostly is one. */
function batchText(): string {
  const random = createRandom(newSeed());
  return upTo(BATCH.mazes)
    .map(() => mazeText(randomMaze(random, random.int(32, 38))))
    .join("");
}

function StackArt(): VNode {
  return (
    <>
      {upTo(PLATES).map((plate) => (
        <path
          class={`art-plate plate-${plate + 1}`}
          d={`M10 ${57 - 8.5 * plate}l30 13 30-13-30-13Z`}
        />
      ))}
      <path class="art-route" d="M20 57l12 5V45l16-1V29l12-6" />
    </>
  );
}

function BatchArt(): VNode {
  return (
    <>
      {upTo(25).map((task) => (
        <rect
          class={task < 16 || task === 17 ? "task-done" : "task-open"}
          x={12 + 11.5 * (task % 5)}
          y={12 + 11.5 * Math.floor(task / 5)}
          width="9.5"
          height="9.5"
          rx="2"
        />
      ))}
    </>
  );
}
