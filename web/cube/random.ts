import { drawQuery } from "../../shared/puzzles/cube/generate/families.ts";
import type { CubeQuery } from "../../shared/puzzles/cube/types.ts";
import type { Random } from "../../shared/random.ts";

export interface CubeWish {
  readonly kind: "cube";
  readonly size: number;
}

export function cubeWorthSolving(random: Random, { size }: CubeWish): CubeQuery {
  if (size === 1)
    return { kind: "cube", size, faces: [1, 2, 3, 4, 5, 6], from: [1, 1], to: [1, 1] };
  return drawQuery(random, size < 3 ? "uniform" : "ladder", { size, maxFace: 99 });
}
