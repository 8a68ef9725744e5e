import { chmod, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { execa } from "execa";
import packageJson from "../package.json" with { type: "json" };
import { buildBundles } from "./build-bundles.ts";
import { buildConsole } from "./build-console.ts";
import { buildKernels } from "./build-kernel.ts";
import { writeLicences } from "./licences.ts";

const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");
const dependencies = Object.keys(packageJson.dependencies);
/** ES modules whose default export is used, which a bundle's `require` would misread. */
const INLINED = ["delay", "p-map", "p-retry"];

const common = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  target: "es2023",
  logLevel: "warning",
  metafile: true,
} satisfies BuildOptions;

const tsc = (...args: string[]): Promise<unknown> =>
  execa("tsc", args, { cwd: root, preferLocal: true, stdio: "inherit" });

await rm(dist, { recursive: true, force: true });
await buildKernels();
const [command, library, construct] = await Promise.all([
  // One CommonJS file starts sooner than a graph of ES modules. What a command imports on
  // demand is still run, and its dependencies loaded, only then.
  build({
    ...common,
    entryPoints: { cubeq: "cli/main.ts", thread: "local/thread.ts" },
    outExtension: { ".js": ".cjs" },
    platform: "node",
    format: "cjs",
    external: dependencies.filter((name) => !INLINED.includes(name)),
    define: { "import.meta.filename": "__filename" },
  }),
  // For no platform in particular, so that an import of Node's own modules fails the build.
  build({
    ...common,
    entryPoints: ["shared/index.ts"],
    platform: "neutral",
    mainFields: ["module", "main"],
    format: "esm",
    external: dependencies,
  }),
  // CommonJS, as the CDK itself is, so that an app can import or require it.
  build({
    ...common,
    entryPoints: { cdk: "infra/cubeq.ts" },
    outExtension: { ".js": ".cjs" },
    platform: "node",
    format: "cjs",
    packages: "external",
    define: { "import.meta.dirname": "__dirname" },
  }),
  tsc("-p", "tsconfig.types.json"),
  tsc("-p", "tsconfig.cdk.json"),
  buildConsole(join(dist, "web")),
  buildBundles(join(dist, "lambda")),
]);
await rename(join(dist, "cubeq.d.ts"), join(dist, "cdk.d.cts"));
await chmod(join(dist, "cubeq.cjs"), 0o755);
// Last, since ensure-built.js takes this file for the sign of a whole build.
await writeLicences(dist, [command.metafile, library.metafile, construct.metafile]);
