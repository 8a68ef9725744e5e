import type { Cells } from "../../../io/text/line.ts";
import { RecordParser } from "../../../io/text/record-parser.ts";
import { isSameCell } from "../board.ts";
import { FACE_NAMES, faceRange, START_IS_GOAL } from "../ranges.ts";
import type { CubeQuery } from "../types.ts";

/** What the two forms share: six faces, and a query with two ends. */
export abstract class DieParser extends RecordParser<CubeQuery> {
  private readonly faceRange = faceRange(this.state.limits);

  protected readFaces(cells: Cells, at: number): number[] {
    return FACE_NAMES.map((name, side) => this.number(cells, at + side, name, this.faceRange));
  }

  protected addQuery(query: CubeQuery, cells: Cells, at: number): void {
    if (isSameCell(query.from, query.to) && !this.state.failed) {
      const place = cells.place(at);
      this.state.strictError(place, "a start that is its goal", "has two different ends");
      this.state.warn(place, START_IS_GOAL);
    }
    this.state.add(query);
  }
}
