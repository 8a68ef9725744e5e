import type { TextForm } from "../../../io/text/forms.ts";
import type { Cells } from "../../../io/text/line.ts";
import type { Shape } from "../../../io/text/record-parser.ts";
import { quote } from "../../../wording.ts";
import type { Cell, CubeQuery } from "../types.ts";
import { DieParser } from "./die-parser.ts";
import { parseSquare, URAL_SIZE } from "./write.ts";

const URAL: Shape = { size: 8, description: "2 squares and 6 faces, as in e2 e3 0 8 1 2 1 1" };

export const URAL_TEXT: TextForm<CubeQuery, "ural"> = {
  name: "ural",
  contents: "ural cases",
  createParser: (state) => new UralParser(state),
  claims([first]) {
    const opening = first.firstCells(2);
    const squares = opening.filter((cell) => /^[a-z]\d+$/i.test(cell)).length;
    return squares === opening.length || (squares > 0 && first.count >= 7);
  },
};

/** Cases such as `e2 e3 0 8 1 2 1 1`, of one record each. */
class UralParser extends DieParser {
  protected shape = URAL;

  protected take(cells: Cells, at: number): void {
    const from = this.square(cells, at, "the start");
    const to = this.square(cells, at + 1, "the goal");
    const faces = this.readFaces(cells, at + 2);
    this.addQuery({ kind: "cube", size: URAL_SIZE, faces, from, to }, cells, at);
  }

  private square(cells: Cells, at: number, name: string): Cell {
    const text = cells.text(at);
    const square = parseSquare(text);
    if (square !== undefined) return square;
    const message = `${name} is ${quote(text)}; expected a square from a1 to h8`;
    this.state.error(cells.place(at), { code: "bad_square", message });
    return [0, 0];
  }
}
