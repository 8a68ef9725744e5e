import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import packageJson from "../../package.json" with { type: "json" };
import { cdkOnLoopback } from "../../scripts/cdk-command.ts";
import { loopbackEnvironment } from "../../scripts/loopback.ts";
import { resourcesOf } from "../support/aws/template.ts";
import { spawnServer } from "../support/cli.ts";
import { createProject, install, pack, ROOT } from "../support/install.ts";
import { BAD_CUBES, BOARD_ANSWERS, CUBE_ANSWERS, CUBES, MAZE_ANSWERS } from "../support/puzzles.ts";
import { deadLinks } from "./links.ts";

const scratch = mkdtempSync(join(tmpdir(), "cubeq-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const tarball = await pack(scratch);
const tool = (name, args, cwd = scratch) =>
  execa(join(ROOT, "node_modules/.bin", name), args, { cwd });
const STRICT = ["--strict", "--module", "nodenext", "--target", "es2022"];

const filesIn = (folder) => readdirSync(folder, { recursive: true });

async function serve(cwd, env) {
  const server = await spawnServer(join(cwd, "data"), env, join(cwd, "node_modules/.bin/cubeq"));
  onTestFinished(() => server.stop());
  return server.url;
}

const PROGRAM = `
import { CubeqClient, readPuzzles, replayCube, solveCube, solveMaze, type Job } from "cubeq";

const text = "5 1\\n1 1 1 1 1 1\\n1 1 2 3\\n";
const [query] = readPuzzles(text);
if (query.kind === "cube") console.log(replayCube(query, solveCube(query)));
console.log(solveMaze(Array(5).fill(Array(5).fill("11111"))).answer);

const client = new CubeqClient({ url: "SERVER" });
const job: Job = await client.wait((await client.submit(text)).id);
console.log(job.state, (await client.results(job.id)).trim());

// @ts-expect-error A query needs its faces, which shows that the types are there.
export const wrong = () => solveCube({ size: 5 });
`;

test("installed from git, it builds itself and runs", async () => {
  const cwd = join(scratch, "git");
  // This installs the last commit, not the working tree.
  await createProject(cwd, [`git+${pathToFileURL(ROOT)}`]);
  const { stdout } = await execa(
    join(cwd, "node_modules/.bin/cubeq"),
    ["run", "node_modules/cubeq/examples"],
    {
      cwd,
    },
  );
  expect(`${stdout}\n`).toBe(BOARD_ANSWERS + CUBE_ANSWERS + MAZE_ANSWERS);
  expect(filesIn(join(cwd, "node_modules/cubeq/dist"))).toEqual(
    expect.arrayContaining(["web/index.html", "lambda/worker/index.mjs", "cdk.d.cts"]),
  );
});

describe("installed from the tarball", () => {
  const cwd = join(scratch, "tarball");
  const bin = join(cwd, "node_modules/.bin/cubeq");
  const installed = (path) => join(cwd, "node_modules/cubeq", path);

  beforeAll(() => createProject(cwd, [tarball]));

  test("brings neither the CDK nor the AWS SDK", () => {
    const packages = readdirSync(join(cwd, "node_modules"));
    expect(packages).toContain("cubeq");
    expect(packages.filter((name) => /aws|cdk|constructs/.test(name))).toEqual([]);
  });

  test("runs the pipeline", async () => {
    const { stdout } = await execa(bin, ["run", "node_modules/cubeq/examples"], { cwd });
    expect(`${stdout}\n`).toBe(BOARD_ANSWERS + CUBE_ANSWERS + MAZE_ANSWERS);
  });

  test("serves the console with its assets", async () => {
    const url = await serve(cwd);
    const page = await (await fetch(url)).text();
    const assets = [...page.matchAll(/(?:src|href)="([^"]*assets\/[^"]+)"/g)].map(
      ([, path]) => path,
    );
    expect(assets.some((path) => path.endsWith(".js"))).toBe(true);
    for (const path of assets) expect((await fetch(new URL(path, url))).status).toBe(200);
  });

  test("is a library for strict TypeScript", async () => {
    writeFileSync(join(cwd, "main.ts"), PROGRAM.replace("SERVER", await serve(cwd)));
    await tool("tsc", [...STRICT, "main.ts"], cwd);
    const { stdout } = await execa(process.execPath, ["main.js"], { cwd });
    expect(stdout).toBe("4\n12\nsucceeded 4");
  });

  test("has a manual in which every link leads somewhere", () => {
    const pages = filesIn(installed("")).filter((path) => /^(?!node_modules).*\.md$/.test(path));
    expect(pages).toEqual(expect.arrayContaining(["README.md", "docs/deploy.md"]));
    expect(pages.flatMap((page) => deadLinks(installed(""), page))).toEqual([]);
  });

  test("has the licences of the code in its bundles", () => {
    const licences = (folder) =>
      readFileSync(installed(`${folder}/THIRD-PARTY-LICENSES.txt`), "utf8");
    // Code that is not minified names its source in a comment.
    const bundles = filesIn(installed("dist")).filter((path) => /\.[cm]?js$/.test(path));
    const held = bundles.flatMap((path) => {
      const code = readFileSync(installed(`dist/${path}`), "utf8");
      const sources = code.matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm);
      return [...new Set([...sources].map(([, name]) => name))].map((name) => [
        dirname(path),
        name,
      ]);
    });
    expect(held).toContainEqual(["lambda/worker", "@aws-sdk/client-s3"]);
    expect(held).toContainEqual([".", "p-retry"]);
    expect(held.filter(([at, name]) => !licences(`dist/${at}`).includes(`=\n${name} `))).toEqual(
      [],
    );
    for (const folder of ["dist/web", "dist/lambda/status/web"]) {
      expect(licences(folder)).toMatch(/^three .*\(MIT\)[^=]*Permission is hereby granted/m);
      expect(licences(folder)).toMatch(/^assemblyscript /m);
    }
  });

  test("has a Python script that submits, waits and fetches", async () => {
    const env = { CUBEQ_API_KEY: "key" };
    env.CUBEQ_URL = await serve(cwd, env);
    const python = (file) =>
      execa("python3", ["-I", "-S", installed("examples/submit.py"), file], {
        cwd,
        env,
        reject: false,
      });
    expect(`${(await python(installed("examples/mazes.in"))).stdout}\n`).toBe(MAZE_ANSWERS);
    writeFileSync(join(cwd, "bad & é.in"), BAD_CUBES);
    expect(await python("bad & é.in")).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('"file":"bad & é.in","line":4'),
    });
  });

  test("the Python data set scores replies", async () => {
    const env = { CUBEQ: JSON.stringify(join(cwd, "node_modules/.bin/cubeq")) };
    const { stdout } = await execa("python3", ["-I", "-S", installed("examples/environment.py")], {
      cwd,
      env,
    });
    const line = (kind) => `${kind}: 10 puzzles; true replies score 10.0, bare numbers 0.0`;
    expect(stdout.split("\n")).toEqual([line("maze"), line("cube")]);
  });

  describe("beside the CDK", () => {
    // The oldest that the package allows. test/deploy installs it beside the newest.
    const exactly = (name) => `${name}@${packageJson.peerDependencies[name].replace("^", "")}`;
    beforeAll(() => install(cwd, ["aws-cdk-lib", "constructs"].map(exactly)));

    test.each([
      ["an ES module", "app.mts", "app.mjs"],
      ["CommonJS", "app.cts", "app.cjs"],
    ])("synthesizes the example app, as %s", async (_, typed, compiled) => {
      copyFileSync(installed("examples/cdk-app.ts"), join(cwd, typed));
      await tool("tsc", [...STRICT, "--skipLibCheck", typed], cwd);
      const out = join(cwd, `${typed}.out`);
      const args = ["synth", "--quiet", "--strict", "--app", `node ${compiled}`, "--output", out];
      const { failed, output } = await cdkOnLoopback(args, loopbackEnvironment(), cwd);
      expect(failed, output).toBe(false);

      const template = JSON.parse(readFileSync(join(out, "Puzzles.template.json")));
      expect(resourcesOf(template, "S3::Bucket")).toHaveLength(1);
      const functions = resourcesOf(template, "Lambda::Function");
      expect(functions).toHaveLength(6);
      for (const { Code } of functions) {
        expect(readdirSync(join(out, `asset.${Code.S3Key.replace(".zip", "")}`))).toContain(
          "index.mjs",
        );
      }
    });

    test("gives the construct's props their types", async () => {
      const program =
        'import type { CubeqProps } from "cubeq/cdk";\nconst a: CubeqProps = { inbox: 1 };';
      writeFileSync(join(cwd, "wrong.ts"), program);
      await expect(tool("tsc", [...STRICT, "--skipLibCheck", "wrong.ts"], cwd)).rejects.toThrow(
        "Type 'number' is not assignable to type 'boolean | undefined'",
      );
    });
  });
});

describe("the tarball", () => {
  test("passes publint", () => tool("publint", ["--strict", tarball]));

  test("passes @arethetypeswrong/cli", async () => {
    await tool("attw", [tarball, "--entrypoints", "./cdk"]);
    // The library is an ES module, which every Node in `engines` can also require.
    await tool("attw", [tarball, "--ignore-rules", "cjs-resolves-to-esm"]);
  });

  test("serves a document from which openapi-typescript and openapi-fetch make a client", async () => {
    const cwd = join(scratch, "generated");
    // The generator does not take this project's TypeScript, so it is installed as a user would.
    const tools = ["openapi-typescript@7.13.0", "openapi-fetch@0.17.0", "typescript@5.9.3"];
    await createProject(cwd, [tarball, ...tools, "@types/node@20"]);
    const url = await serve(cwd, { CUBEQ_API_KEY: "key" });
    const run = execa({ cwd, preferLocal: true });
    writeFileSync(join(cwd, "api.json"), await (await fetch(`${url}/openapi.json`)).text());
    await run("openapi-typescript", ["api.json", "--output", "api.d.ts"]);
    copyFileSync(join(import.meta.dirname, "generated-client.ts"), join(cwd, "main.ts"));
    await run("tsc", [...STRICT, "main.ts"]);
    const strictText = CUBES.replace(/^#.*\n/gm, "");
    expect(JSON.parse((await run("node", ["main.js", url, strictText])).stdout)).toEqual({
      name: "a & b",
      strict: true,
      shards: 2,
      answers: CUBE_ANSWERS,
      linked: CUBE_ANSWERS,
      first: 161,
      refusal: "not_strict",
    });
  });
});
