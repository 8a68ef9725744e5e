// The WebAssembly kernel, as JavaScript sees it. Its source is in kernel/.
import { instantiate } from "../wasm.ts";
import { WASM } from "./kernel.generated.ts";

type Constants = "MOST_MAZES" | "TEXT_BYTES";
type Addresses = "mazes" | "answers" | "routes" | "text" | "wordsRead" | "progress";

/** The exports of kernel/index.ts. */
interface Exports extends Record<Constants | Addresses, { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  readRows(at: number, rows: number, tag: number): void;
  solveContestMazes(count: number, poses: number, workLimit: number, withRoutes: boolean): number;
  routeBytes(): number;
  setSize(side: number, plates: number): void;
  setPlate(plate: number, low: number, high: number): void;
  solveSized(poses: number, workLimit: number): number;
  takeCensus(poses: number, workLimit: number): void;
  lengthAfter(length: number): number;
  stacksOfLength(length: number): number;
  workSpent(): number;
}

/** The kernel's functions, and views of its memory, which the next call may overwrite. */
export class Kernel {
  private static instance: Kernel | undefined;

  /** Each thread has one, made when it is first needed. */
  static get(): Kernel {
    return (Kernel.instance ??= new Kernel());
  }

  readonly call = instantiate<Exports>(WASM);
  private readonly buffer = this.call.memory.buffer;
  readonly mostMazes = this.call.MOST_MAZES.value;
  readonly textBytes = this.call.TEXT_BYTES.value;
  readonly mazes = new Uint32Array(this.buffer, this.call.mazes.value);
  readonly answers = new Float64Array(this.buffer, this.call.answers.value);
  readonly routes = new Uint8Array(this.buffer, this.call.routes.value);
  readonly text = new Uint8Array(this.buffer, this.call.text.value);
  readonly wordsRead = new Uint32Array(this.buffer, this.call.wordsRead.value);
  readonly progress = new Int32Array(this.buffer, this.call.progress.value, 4);
}
