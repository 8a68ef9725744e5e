import type { VNode } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { extentOf } from "../../shared/puzzles/cube/board.ts";
import { BOTTOM, SIDES } from "../../shared/puzzles/cube/die.ts";
import type { BoardSolution, CubeQuery } from "../../shared/puzzles/cube/types.ts";
import { formatCount } from "../../shared/wording.ts";
import { Player } from "../viewer/player.tsx";
import { type BuildModel, SceneView } from "../viewer/scene-view.tsx";
import type { AnimationProps } from "../viewer/types.ts";
import { usePlayback } from "../viewer/use-playback.ts";
import { lineThrough } from "./board-drawing.tsx";
import { BoardMap } from "./board-map.tsx";
import { FlatBoard } from "./flat-board.tsx";
import { cubeStory, dearness, dieAt } from "./story.ts";

export function CubeAnimation(props: AnimationProps<CubeQuery, BoardSolution>): VNode {
  const { puzzle: query, solution, mode, autoplay } = props;
  const { moves } = solution;
  const story = useMemo(() => cubeStory(query, moves), [query, solution]);
  const playback = usePlayback(story, autoplay);
  const { time } = playback;
  const build = useCallback<BuildModel<number>>(({ cubeModel }) => cubeModel(story), [story]);
  const route = useMemo(() => lineThrough(story.steps.map(({ cell }) => cell)), [story]);
  const { faces, sum } = story.steps[Math.round(time)];

  return (
    <>
      <div class="stage cube-stage">
        <div class="scene">
          {mode === "3d" ? (
            <SceneView label="The die on its board" build={build} pose={time} />
          ) : (
            <FlatBoard story={story} time={time} />
          )}
        </div>
        <div class="die-panel">
          {moves !== undefined && (
            <p class="running-sum">
              <span class="muted">Running sum</span>
              <strong style={{ "--digits": String(sum).length }}>{formatCount(sum)}</strong>
            </p>
          )}
          <DieNet faces={faces} />
          <div class="whereabouts">
            <BoardMap
              ground={query}
              pins={{ start: query.from, goal: query.to, die: dieAt(story, time) }}
              role="img"
              aria-label="The whole board and route"
            >
              <path class="route" d={route} />
            </BoardMap>
            <p>
              <span class="muted">{extentOf(query).join(" × ")} board</span>
              <span class="end start">Start ({query.from.join(", ")})</span>
              <span class="end goal">Goal ({query.to.join(", ")})</span>
            </p>
          </div>
        </div>
      </div>
      <Player playback={playback} moves={moves} />
    </>
  );
}

/** The die unfolded around its bottom face: a roll in any direction pays the face on that side. */
function DieNet({ faces }: { faces: readonly number[] }): VNode {
  return (
    <dl class="die-net" aria-label="The die's faces now">
      {faces.map((face, side) => (
        <div
          class={side === BOTTOM ? "face paid" : "face"}
          style={{
            gridArea: SIDES[side],
            "--dearness": dearness(faces, face),
            "--digits": String(face).length,
          }}
        >
          <dt>{SIDES[side]}</dt>
          <dd>{face}</dd>
        </div>
      ))}
    </dl>
  );
}
