// Runs the built product on a folder of reference cases: `npm run test:cases -- FOLDER`.
//   public/, generated/   NAME.in with NAME.out
//   boards/               likewise
//   sizes/                likewise, and some with NAME.census
//   census/               NAME.census, for generated/NAME.in
//   as-saved/             NAME with NAME.expected
//   refused/              files that EXPECTED.tsv lists, with the line of their first error
//   replies/              replies.jsonl, and replies.expected with each id and its verdict
//   packages/, programs/  those that judge-cases.ts lists
// A command is given all the files of a folder at once, since starting it is most of its time.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { execa } from "execa";
import { builtFile } from "../local/built-files.ts";
import { startServer } from "../local/server.ts";
import * as cubeq from "../shared/index.ts";
import { judgeCases } from "./judge-cases.ts";

const root = resolve(process.argv[2]);
const dataDir = mkdtempSync(join(tmpdir(), "cubeq-cases-"));
const server = await startServer({
  folder: dataDir,
  host: "127.0.0.1",
  port: 0,
  onError: console.error,
});
const client = new cubeq.CubeqClient(server);
const tally = { passed: 0, failed: 0 };

/** The line of each refused file's first error, or "-" where it has none. */
type Refusals = Map<string, string>;

async function command(
  ...args: string[]
): Promise<{ stdout: string; stderr: string; exitCode?: number }> {
  return execa("node", [builtFile("cubeq.cjs"), ...args], {
    reject: false,
    stripFinalNewline: false,
  });
}

async function outputOf(...args: string[]): Promise<string> {
  const { exitCode, stdout, stderr } = await command(...args);
  assert.equal(exitCode, 0, stderr);
  return stdout;
}

async function refusalsOf(name: string, paths: readonly string[]): Promise<Refusals> {
  const alone = await command(name, paths[0]);
  assert.deepEqual([alone.exitCode, alone.stdout], [1, ""], alone.stderr);
  const { exitCode, stdout, stderr } = await command(name, ...paths);
  assert.equal(exitCode, 1, stderr);
  assert.match(stdout, /^(# refused: .*\n)*$/);
  const errors = stderr.split("\n").filter((line) => !line.includes("warning:"));
  const firstOf = (path: string): string | undefined =>
    errors.find((line) => line.startsWith(`${path}:`));
  return new Map(
    paths
      .filter(firstOf)
      .map((path) => [path, /^:(\d+):/.exec(firstOf(path)!.slice(path.length))?.[1] ?? "-"]),
  );
}

/** A job's results, or the line of its first error. */
async function viaHttp(path: string): Promise<{ output?: string; refusedAt?: string }> {
  try {
    const job = await client.wait((await client.submit(readFileSync(path))).id);
    assert.notEqual(job.errors[0]?.code, "step_failed");
    if (job.state === "succeeded") return { output: await client.results(job.id) };
    return { refusedAt: `${job.errors[0].line ?? "-"}` };
  } catch (error) {
    if (!(error instanceof cubeq.CubeqError && error.status === 422)) throw error;
    return { refusedAt: `${error.errors[0].line ?? "-"}` };
  }
}

async function check(name: string, test: () => Promise<void>): Promise<void> {
  const started = performance.now();
  try {
    await test();
    tally.passed++;
  } catch (error) {
    tally.failed++;
    console.error(`FAILED ${name}: ${(error as Error).message}`);
  }
  const seconds = Math.round((performance.now() - started) / 1000);
  if (seconds >= 5) console.log(`${name}: ${seconds} s`);
}

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(ending));
  assert.ok(names.length > 0, `${folder} has no ${ending} files`);
  return names.map((name) => join(root, folder, name.slice(0, -ending.length)));
}

/** A line's first number is its answer; a ural route after it may be any cheapest one. */
function answersIn(path: string): number[] {
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => Number.parseInt(line, 10));
}

function checkAnswersAndRoutes(stem: string, records: readonly cubeq.ResultRecord[]): void {
  const puzzles = cubeq.readPuzzles(readFileSync(`${stem}.in`));
  const answers = records.map(({ answer }) => answer);
  assert.deepEqual(answers, answersIn(`${stem}.out`), `${stem}.in has other answers`);
  records.forEach((record, at) => {
    const puzzle = puzzles[at];
    if (record.answer === -1) return assert.equal(record.moves, undefined);
    const cost =
      puzzle.kind === "maze" ? cubeq.replayMaze(puzzle, record) : cubeq.replayCube(puzzle, record);
    assert.equal(cost, record.answer, `route ${at + 1} of ${stem}.in costs ${cost}`);
  });
}

const textOf = (paths: readonly string[]): string =>
  paths.map((path) => readFileSync(path, "utf8")).join("");
const RUNS = [["run"], ...["1", "64", "1024"].map((shards) => ["run", "--shards", shards])];

for (const folder of ["public", "generated", "sizes", "boards"]) {
  const stems = filesIn(folder, ".in");
  for (const args of [["solve"], ...RUNS]) {
    await check(`${args.join(" ")} ${folder}`, async () => {
      const output = await outputOf(
        ...args,
        ...stems.map((stem) => `${stem}.in`),
        "--format",
        "jsonl",
      );
      const records = output
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line) as cubeq.ResultRecord);
      for (const stem of stems) {
        checkAnswersAndRoutes(
          stem,
          records.filter(({ file }) => basename(file, ".in") === basename(stem)),
        );
      }
    });
  }
}

const CENSUSES = [["census"], ...RUNS.slice(1).map((run) => [...run, "--operation", "census"])];
for (const [folder, inputFolder] of [
  ["sizes", "sizes"],
  ["census", "generated"],
]) {
  const stems = filesIn(folder, ".census");
  const inputs = stems.map((stem) => join(root, inputFolder, `${basename(stem)}.in`));
  const expected = textOf(stems.map((stem) => `${stem}.census`));
  for (const args of CENSUSES) {
    await check(`${args.join(" ")} ${folder}`, async () =>
      assert.equal(await outputOf(...args, ...inputs), expected),
    );
  }
}

const saved = filesIn("as-saved", ".expected");
const rows = readFileSync(join(root, "refused/EXPECTED.tsv"), "utf8").trim().split("\n").slice(1);
const refused: Refusals = new Map(
  rows.map((row) => row.split("\t")).map(([name, line]) => [join(root, "refused", name), line]),
);

function checkRefusal(path: string, line: string | undefined): void {
  assert.ok(
    line !== undefined && [line, "-"].includes(refused.get(path)!),
    `${path}: line ${line}`,
  );
}

for (const name of ["solve", "run"]) {
  const expected = textOf(saved.map((path) => `${path}.expected`));
  await check(`${name} as-saved`, async () =>
    assert.equal(await outputOf(name, ...saved), expected),
  );
  await check(`${name} refused`, async () => {
    const found = await refusalsOf(name, [...refused.keys()]);
    for (const path of refused.keys()) checkRefusal(path, found.get(path));
  });
}
for (const path of saved) {
  const output = textOf([`${path}.expected`]);
  await check(`HTTP ${path}`, async () => assert.deepEqual(await viaHttp(path), { output }));
}
for (const path of refused.keys()) {
  await check(`HTTP ${path}`, async () => checkRefusal(path, (await viaHttp(path)).refusedAt));
}

for (const args of [["grade"], ["run", "--operation", "grade"]]) {
  await check(`${args.join(" ")} replies`, async () => {
    const stem = join(root, "replies/replies");
    const lines = (await outputOf(...args, `${stem}.jsonl`, "--format", "jsonl"))
      .trim()
      .split("\n");
    const records = lines.map((line) => JSON.parse(line) as cubeq.ResultRecord);
    const verdicts = records.map(({ id, grades }) => `${id} ${grades![0].verdict}\n`);
    assert.equal(verdicts.join(""), textOf([`${stem}.expected`]));
  });
}

for (const [name, test] of judgeCases(root)) await check(name, test);

await server.close();
rmSync(dataDir, { recursive: true });
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
