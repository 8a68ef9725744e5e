import {
  BoxGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
  type Texture,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { extentOf } from "../../../shared/puzzles/cube/board.ts";
import { BACK, BOTTOM, FRONT, LEFT, RIGHT, TOP } from "../../../shared/puzzles/cube/die.ts";
import type { Cell } from "../../../shared/puzzles/cube/types.ts";
import {
  letteredTexture,
  type Lettering,
  paintedTexture,
  themeColor,
} from "../../scene/materials.ts";
import type { Model } from "../../scene/stage.ts";
import { type Extent } from "../region.ts";
import { type CubeStory, dearness, type PaidCell, paidCells, windowCentre } from "../story.ts";
import { Blocks } from "./blocks.ts";
import { dieMotion, groundPoint } from "./die-motion.ts";
import { RouteRibbon } from "./route-ribbon.ts";

/** The order in which three.js takes a box's six materials. */
const BOX_SIDES = [RIGHT, LEFT, TOP, BOTTOM, FRONT, BACK];
/** What lies on the board is drawn in this order, since it is all at one height. */
const LAYER = { slab: -6, board: -5, ends: -4, ribbon: -3, stamps: -1 };

/** How many cells from its middle the view reaches while it follows the die. */
const FOLLOWED_REACH = 4.6;

/** The pose is the time, in rolls. */
export function cubeModel(story: CubeStory): Model<number> {
  const { faces, from, to } = story.query;
  const extent = extentOf(story.query);
  const blocks = new Blocks(story.query);
  const cells = story.steps.map(({ cell }) => cell);
  const motion = dieMotion(cells);
  const die = dieMesh(faces);
  const ribbon = new RouteRibbon(cells, LAYER.ribbon);
  const stamps = [...new Set(faces)].map((face) => new Stamps(faces, face));
  const world = new Group().add(board(extent), endMark(from, "start"), endMark(to, "goal"));
  world.add(slab(extent), blocks, ribbon, ...stamps, die);

  const object = new Group().add(world);
  const fades = story.follows;
  object.scale.setScalar(1 / (fades ? FOLLOWED_REACH : 1.1 + 0.5 * Math.max(...extent)));
  object.position.y = 0.06;

  function setPose(time: number): void {
    const { centre, turn } = motion(time);
    die.position.copy(centre);
    die.quaternion.copy(turn);
    ribbon.reveal(time);
    const paid = paidCells(story, time);
    for (const ofOneFace of stamps) ofOneFace.show(paid);
    const middle = windowCentre(story, time);
    blocks.showAround(middle);
    // The camera keeps to the origin, so on a large board the world slides under it.
    world.position.copy(groundPoint(middle)).negate();
  }

  return { object, view: { azimuth: 0.32, polar: 0.9 }, fades, setPose };
}

function dieMesh(faces: readonly number[]): Mesh {
  const materials = BOX_SIDES.map((side) => {
    const text = String(faces[side]);
    const underlined = /^[0689]*[69][0689]*$/.test(text);
    return new MeshLambertMaterial({ map: faceTexture(faces, faces[side], { underlined }) });
  });
  return new Mesh(new RoundedBoxGeometry(0.98, 0.98, 0.98, 3, 0.08), materials);
}

function faceTexture(
  faces: readonly number[],
  face: number,
  shape: Pick<Lettering, "round" | "underlined">,
): Texture {
  const paper = themeColor("face-cheap").lerp(themeColor("face-dear"), dearness(faces, face));
  return letteredTexture({ text: String(face), ink: themeColor("on-tint"), paper, ...shape });
}

function board([width, height]: Extent): Mesh {
  const map = paintedTexture((pen) => {
    pen.fillStyle = themeColor("board-light").getStyle();
    pen.fillRect(-0.5, -0.5, 1, 1);
    pen.fillStyle = themeColor("board-dark").getStyle();
    pen.fillRect(-0.5, 0, 0.5, 0.5);
    pen.fillRect(0, -0.5, 0.5, 0.5);
  });
  Object.assign(map, { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
  map.repeat.set(width / 2, height / 2);
  const middle: Cell = [(width + 1) / 2, (height + 1) / 2];
  return decal(middle, [width, height], flatMaterial(map), LAYER.board);
}

/** The board's rim and thickness. */
function slab([width, height]: Extent): Mesh {
  const material = new MeshLambertMaterial({ color: themeColor("line-strong"), depthWrite: false });
  const mesh = new Mesh(new BoxGeometry(width + 0.16, 0.2, height + 0.16), material);
  mesh.position.copy(groundPoint([(width + 1) / 2, (height + 1) / 2], -0.1));
  mesh.renderOrder = LAYER.slab;
  return mesh;
}

function endMark(cell: Cell, name: "start" | "goal"): Mesh {
  const map = paintedTexture((pen) => {
    pen.strokeStyle = pen.fillStyle = themeColor(name).getStyle();
    pen.lineWidth = 0.08;
    pen.roundRect(-0.45, -0.45, 0.9, 0.9, 0.12);
    pen.stroke();
    pen.globalAlpha = 0.3;
    pen.fill();
  });
  return decal(cell, [1.08, 1.08], flatMaterial(map), LAYER.ends);
}

/** A disc on each cell where one face was paid. */
class Stamps extends Group {
  private readonly material: MeshBasicMaterial;

  constructor(
    faces: readonly number[],
    private readonly face: number,
  ) {
    super();
    this.material = flatMaterial(faceTexture(faces, face, { round: true }));
  }

  show(paid: readonly PaidCell[]): void {
    const own = paid.filter(({ face }) => face === this.face);
    for (const { cell } of own.slice(this.children.length))
      this.add(decal(cell, [0.66, 0.66], this.material, LAYER.stamps));
    this.children.forEach((stamp, index) => {
      stamp.visible = index < own.length;
      if (stamp.visible) stamp.position.copy(groundPoint(own[index].cell));
    });
  }
}

function flatMaterial(map: Texture): MeshBasicMaterial {
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
}

function decal(centre: Cell, extent: Extent, material: MeshBasicMaterial, layer: number): Mesh {
  const mesh = new Mesh(new PlaneGeometry(...extent).rotateX(-Math.PI / 2), material);
  mesh.position.copy(groundPoint(centre));
  mesh.renderOrder = layer;
  return mesh;
}
