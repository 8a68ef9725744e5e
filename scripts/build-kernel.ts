import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";

const puzzles = join(import.meta.dirname, "../shared/puzzles");
const FLAGS = [
  ...["-O3", "--enable", "simd", "--runtime", "stub"],
  ...["--uncheckedBehavior", "always", "--noAssert", "--use", "abort="],
  // It warns of vectors that files export to each other, though none reaches JavaScript.
  ...["--disableWarning", "112"],
];

/** Compiles each puzzle's kernel into a module of source, so that every bundle carries it inside. */
export async function buildKernels(): Promise<void> {
  const folders = (await readdir(puzzles)).map((name) => join(puzzles, name));
  await Promise.all(
    folders.filter((folder) => existsSync(join(folder, "kernel/index.ts"))).map(compile),
  );
}

async function compile(folder: string): Promise<void> {
  const options = { cwd: folder, preferLocal: true, stdio: "inherit" } as const;
  await execa("asc", ["kernel/index.ts", "--outFile", "kernel.wasm", ...FLAGS], options);
  const wasm = await readFile(join(folder, "kernel.wasm"), "base64");
  await rm(join(folder, "kernel.wasm"));
  await writeFile(join(folder, "kernel.generated.ts"), `export const WASM: string = "${wasm}";\n`);
}
