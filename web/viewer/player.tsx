import type { VNode } from "preact";
import { Icon, IconButton } from "../ui/icon.tsx";
import { stepAt } from "./timeline.ts";
import type { Playback } from "./use-playback.ts";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** Of a longer route, the tape shows the stretch that holds the current move. */
const TAPE_LENGTH = 40;

interface PlayerProps {
  readonly playback: Playback;
  /** Without a route there is only the caption, which says why. */
  readonly moves: string | undefined;
}

export function Player({ playback, moves }: PlayerProps): VNode {
  const { timeline, time, isPlaying, speed } = playback;
  const step = stepAt(timeline, time);
  const caption = timeline.describe(step);
  if (moves === undefined) return <p class="player caption">{caption}</p>;
  return (
    <div class="player">
      <div class="player-text">
        <p class="caption" aria-live={isPlaying ? "off" : "polite"}>
          {caption}
        </p>
        <Tape moves={moves} made={step - timeline.start} />
      </div>
      <div class="player-controls">
        <button
          class="button primary square"
          aria-label={isPlaying ? "Pause" : "Play"}
          disabled={timeline.end === 0}
          onClick={playback.toggle}
        >
          <Icon name={isPlaying ? "pause" : "play"} />
        </button>
        <IconButton
          icon="first"
          label="Step back"
          idle={time === 0}
          onClick={() => playback.step(-1)}
        />
        <IconButton
          icon="last"
          label="Step forward"
          idle={time === timeline.end}
          onClick={() => playback.step(1)}
        />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={caption}
          min={0}
          max={timeline.end}
          value={step}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((choice) => (
            <option value={choice}>{choice}×</option>
          ))}
        </select>
      </div>
    </div>
  );
}

function Tape({ moves, made }: { moves: string; made: number }): VNode {
  const current = Math.max(made - 1, 0);
  const start = current - (current % TAPE_LENGTH);
  const end = start + TAPE_LENGTH;
  return (
    <code class="tape" title="The route's moves">
      {start > 0 && "…"}
      <b>{moves.slice(start, current)}</b>
      {made > 0 && <mark>{moves[current]}</mark>}
      {moves.slice(Math.max(made, 0), end)}
      {end < moves.length && "…"}
    </code>
  );
}
