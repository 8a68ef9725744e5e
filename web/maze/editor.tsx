import type { VNode } from "preact";
import { platesOf, sizeOf, SIZES } from "../../shared/puzzles/maze/size.ts";
import type { Maze } from "../../shared/puzzles/maze/types.ts";
import { CellGrid, type Paint } from "../playground/cell-grid.tsx";
import { RandomButton } from "../playground/random-button.tsx";
import { upTo } from "../ui/numbers.ts";
import type { EditorProps } from "../viewer/types.ts";
import { mazeToParams } from "./address.ts";
import { resized, withAllCells, withCells } from "./edits.ts";

const COUNTS = upTo(SIZES.max + 1).slice(SIZES.min);

export function MazeEditor({ puzzle: maze, onChange }: EditorProps<Maze>): VNode | null {
  if (!maze) return null;
  const size = sizeOf(maze);
  const setMaze = (next: Maze, stroke?: string): void => onChange(mazeToParams(next), stroke);

  const choice = (
    name: keyof typeof size,
    label: string,
    text: (count: number) => string,
  ): VNode => (
    <select
      aria-label={label}
      value={size[name]}
      onChange={({ currentTarget: { value } }) =>
        setMaze(resized(maze, { ...size, [name]: Number(value) }))
      }
    >
      {COUNTS.map((count) => (
        <option value={count}>{text(count)}</option>
      ))}
    </select>
  );

  return (
    <section
      class="card padded editor maze-editor"
      style={{ "--side": size.side }}
      aria-labelledby="editor-title"
    >
      <div class="card-head">
        <h2 id="editor-title">Plates</h2>
        <div class="actions">
          {choice("plates", "Number of plates", (count) => `${count} plates`)}
          {choice("side", "Size of a plate", (count) => `${count} × ${count}`)}
        </div>
      </div>
      <p class="muted">Filled cells are blocked. Click or drag to change them.</p>
      <div class="plate-editors">
        {platesOf(maze).map((rows, index) => (
          <PlateEditor
            number={index + 1}
            rows={rows}
            onPaint={({ places, presses, stroke }) =>
              setMaze(withCells(maze, index, places, presses ? "blocked" : "open"), stroke)
            }
          />
        ))}
        <div class="plate-actions">
          <RandomButton<Maze> label="Random" wish={{ kind: "maze", ...size }} onDrawn={setMaze} />
          <button class="button" onClick={() => setMaze(withAllCells(maze, "open"))}>
            Open all
          </button>
          <button class="button" onClick={() => setMaze(withAllCells(maze, "blocked"))}>
            Block all
          </button>
        </div>
      </div>
    </section>
  );
}

interface PlateProps {
  readonly number: number;
  readonly rows: readonly number[];
  readonly onPaint: (paint: Paint) => void;
}

function PlateEditor({ number, rows, onPaint }: PlateProps): VNode {
  return (
    <div class={`plate-editor plate-${number}`} role="group" aria-label={`Plate ${number}`}>
      <strong aria-hidden="true">
        Plate <span class="plate-number">{number}</span>
      </strong>
      <CellGrid
        rows={rows.length}
        columns={rows.length}
        cellAt={([row, column]) => {
          const isPressed = ((rows[row] >> column) & 1) === 0;
          const label = `Block row ${row + 1}, column ${column + 1}`;
          return { label, isPressed, look: isPressed ? "blocked" : "" };
        }}
        onPaint={onPaint}
      />
    </div>
  );
}
