import { BoxGeometry, InstancedMesh, Matrix4, MeshLambertMaterial } from "three";
import type { Cell, Ground } from "../../../shared/puzzles/cube/types.ts";
import { themeColor } from "../../scene/materials.ts";
import { eachWall, regionAround } from "../region.ts";

/** In cells from the view's middle. Further ones are out of sight or lost in the fog. */
const REACH = 24;
/** Low, so that a block hides little of the route behind it. */
const HEIGHT = 0.18;

/** The blocked cells near the middle of the view. */
export class Blocks extends InstancedMesh {
  constructor(private readonly ground: Ground) {
    super(
      new BoxGeometry(0.94, HEIGHT, 0.94),
      new MeshLambertMaterial({ color: themeColor("board-blocked") }),
      (2 * REACH + 2) ** 2,
    );
    // The parts move, and three.js would cull them by where they first were.
    this.frustumCulled = false;
  }

  showAround(centre: Cell): void {
    const place = new Matrix4();
    this.count = 0;
    eachWall(this.ground, regionAround(this.ground, [centre], REACH), (left, y, length) => {
      for (let x = left; x < left + length; x++) {
        this.setMatrixAt(this.count++, place.makeTranslation(x, HEIGHT / 2, -y));
      }
    });
    this.instanceMatrix.needsUpdate = true;
  }
}
