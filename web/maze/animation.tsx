import type { VNode } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { Maze, MazeSolution } from "../../shared/puzzles/maze/types.ts";
import { Player } from "../viewer/player.tsx";
import { type BuildModel, SceneView } from "../viewer/scene-view.tsx";
import type { AnimationProps } from "../viewer/types.ts";
import { usePlayback } from "../viewer/use-playback.ts";
import type { MazePose } from "./3d/model.ts";
import { FlatLayers } from "./flat-layers.tsx";
import { mazeStory } from "./story.ts";

export function MazeAnimation(props: AnimationProps<Maze, MazeSolution>): VNode {
  const { puzzle: maze, solution, mode, autoplay } = props;
  const { moves } = solution;
  const story = useMemo(() => mazeStory(maze, solution), [maze, solution]);
  const playback = usePlayback(story, autoplay && moves !== undefined);
  const { time } = playback;
  const [spread, setSpread] = useState(0.7);
  const build = useCallback<BuildModel<MazePose>>(({ mazeModel }) => mazeModel(story), [story]);
  const pose = useMemo(() => ({ time, spread }), [time, spread]);

  return (
    <>
      <div class="stage maze-stage">
        {mode === "3d" && (
          <div class="scene">
            <SceneView label="The stacked plates and the route" build={build} pose={pose} />
            <label class="spread">
              Pull apart
              <input
                type="range"
                min={0}
                max={1}
                step={0.02}
                value={spread}
                onInput={(event) => setSpread(event.currentTarget.valueAsNumber)}
              />
            </label>
          </div>
        )}
        <FlatLayers story={story} time={time} mode={mode} />
        {mode === "flat" && moves !== undefined && (
          <p class="legend">
            Filled cells are blocked. Numbers count the moves; ▲ and ▼ mark a step up or down.
          </p>
        )}
      </div>
      <Player playback={playback} moves={moves} />
    </>
  );
}
