import { InstancedMesh, Matrix4, MeshBasicMaterial, PlaneGeometry } from "three";
import type { Cell } from "../../../shared/puzzles/cube/types.ts";
import { themeColor } from "../../scene/materials.ts";
import { ROLLS_DRAWN } from "../story.ts";

const WIDTH = { rolled: 0.2, ahead: 0.05 };

/** The route near the die, painted on the board: broad as far as it has come, and then thin. */
export class RouteRibbon extends InstancedMesh {
  constructor(
    private readonly cells: readonly Cell[],
    renderOrder: number,
  ) {
    const paint = { color: themeColor("route"), transparent: true, depthWrite: false };
    super(new PlaneGeometry().rotateX(-Math.PI / 2), new MeshBasicMaterial(paint), 2 * ROLLS_DRAWN);
    this.renderOrder = renderOrder;
    // The parts move, and three.js would cull them by where they first were.
    this.frustumCulled = false;
  }

  reveal(time: number): void {
    const step = Math.floor(time);
    const first = Math.max(step - ROLLS_DRAWN, 0);
    const place = new Matrix4();
    this.count = Math.min(step + ROLLS_DRAWN, this.cells.length - 1) - first;
    for (let index = 0; index < this.count; index++) {
      const [[x, y], [nextX, nextY]] = this.cells.slice(first + index, first + index + 2);
      const width = first + index < step ? WIDTH.rolled : WIDTH.ahead;
      place.makeScale(Math.abs(nextX - x) + width, 1, Math.abs(nextY - y) + width);
      this.setMatrixAt(index, place.setPosition((x + nextX) / 2, 0, -(y + nextY) / 2));
    }
    this.instanceMatrix.needsUpdate = true;
  }
}
