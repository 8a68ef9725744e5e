import { buffer } from "node:stream/consumers";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { CubeqClient } from "../../shared/client/client.ts";
import { cubeq, scratchFolder, spawnServer } from "../support/cli.ts";
import { CUBE_ANSWERS, CUBES, MAZES } from "../support/puzzles.ts";
import { cubeqInProcess } from "./in-process.ts";

let dataDir, server;
beforeAll(async () => {
  dataDir = mkdtempSync(join(tmpdir(), "cubeq-test-"));
  server = await spawnServer(dataDir, { CUBEQ_API_KEY: "secret\n" });
});
afterAll(async () => {
  await server.stop();
  rmSync(dataDir, { recursive: true, maxRetries: 5 });
});

/** The server is shared, so each test leaves it with no jobs. */
function withServer() {
  const { url } = server;
  const env = { CUBEQ_URL: url, CUBEQ_API_KEY: "secret" };
  const cwd = scratchFolder({ "cube.in": CUBES, "mazes.in": `${MAZES}\n`.repeat(500) });
  const client = new CubeqClient({ url, apiKey: "secret" });
  onTestFinished(async () => {
    for (const { id } of (await client.listJobs()).jobs) await client.delete(id);
  });
  const cli = (...args) => cubeqInProcess(args, { env, cwd });
  return { client, url, cli, start: (...args) => cubeq(args, { env, cwd }) };
}

test("a job's life, a command at a time", async () => {
  const { cli, url } = withServer();
  const id = (await cli("submit", "cube.in", "--name", "my\x1bjob")).stdout.trim();
  expect(await cli("results", id, "--wait")).toMatchObject({ exitCode: 0, stdout: CUBE_ANSWERS });
  expect((await cli("results", id, "--json")).stdout).toContain('{"file":"cube.in","number":1,');
  expect((await cli("status", id)).stdout).toMatch(/name +my\\u001bjob\nstate +succeeded\n/);
  expect(JSON.parse((await cli("list", "--json")).stdout).jobs).toMatchObject([
    { id, name: "my\x1bjob" },
  ]);
  expect(await cli("cancel", id)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("has ended"),
  });
  expect(await cli("delete", id)).toMatchObject({ exitCode: 0, stdout: `${id} deleted\n` });
  expect((await cli("list")).stdout).toMatch(/^ID +STATE.*\n$/);
  expect((await cubeqInProcess(["list", "--url", url])).stderr).toContain("CUBEQ_API_KEY");
});

test.each(["submit", "run"])(
  "%s, whose replies are lost, says how to get just one job",
  async (command) => {
    const { cli, client } = withServer();
    const { fetch } = globalThis;
    const losing = vi.spyOn(globalThis, "fetch").mockImplementation(async (request) => {
      await fetch(request);
      throw new TypeError("fetch failed");
    });
    const { stderr } = await cli(command, "cube.in").finally(() => losing.mockRestore());
    expect(stderr).toContain("The job was not confirmed");
    const id = (
      await cli("submit", "cube.in", ...stderr.match(/--idempotency-key [\d-]+/)[0].split(" "))
    ).stdout.trim();
    await client.wait(id);
    expect((await client.listJobs()).jobs).toMatchObject([{ id }]);
  },
);

test("submit --formats leaves the other formats unwritten", async () => {
  const { cli } = withServer();
  const id = (await cli("submit", "cube.in", "--formats", "csv,txt")).stdout.trim();
  expect(await cli("results", id, "--wait")).toMatchObject({ exitCode: 0, stdout: CUBE_ANSWERS });
  expect(await cli("results", id, "--format", "jsonl")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("only txt, csv"),
  });
});

test("results and list take the API's filters", async () => {
  const { cli, client } = withServer();
  const recipe = JSON.stringify({ kind: "maze", length: "14-16", count: 2, seed: 1 });
  const queries = [{ from: [1, 1], to: [1, 2], attempts: [{ answer: 1 }] }];
  const attempted = { kind: "cube", size: 2, faces: [1, 1, 1, 1, 1, 1], queries };
  const jobs = [
    await client.submit(MAZES, { name: "Mazes.in" }),
    await client.submit(recipe, { operation: "generate" }),
    await client.submit(JSON.stringify({ id: "é", ...attempted }), { operation: "grade" }),
    await client.submit("e2 e3 0 8 1 2 1 1\n"),
  ];
  for (const { id } of jobs) {
    await client.wait(id);
    for (const format of ["txt", "jsonl", "csv"]) {
      const { stdout } = await cli("results", id, "--min", "-1", "--format", format);
      expect(stdout).toBe(String(await buffer(client.streamResults(id, format))));
    }
  }
  const results = (...args) => cli("results", jobs[0].id, ...args);
  expect((await results("--sort", "-answer", "--limit", "2")).stdout).toBe("24\n14\n");
  expect((await results("--max", "12", "--file", "Mazes.in")).stdout).toBe("12\n-1\n");
  expect(await results("--kind", "cube")).toMatchObject({ exitCode: 0, stdout: "" });
  expect((await results("--min", "24", "--file-part", "MAZE")).stdout).toBe("24\n");
  const graded = (verdict) => cli("results", jobs[2].id, "--verdict", verdict);
  expect((await graded("wrong_answer")).stdout).toBe("2 wrong_answer\n");
  expect(await graded("optimal")).toMatchObject({ exitCode: 0, stdout: "" });
  expect(await results("--unique", "--format", "csv")).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("unique is a filter of census jobs"),
  });
  expect(await results("--min", "1", "-o", "a.zip")).toMatchObject({ exitCode: 2 });

  const listed = async (...args) => JSON.parse((await cli("list", "--json", ...args)).stdout).jobs;
  expect(await listed("--name", "maze", "--state", "succeeded")).toMatchObject([
    { id: jobs[0].id },
  ]);
  expect(await listed("--state", "failed")).toEqual([]);
  expect(await listed("--since", jobs[1].createdAt, "--until", jobs[2].createdAt)).toMatchObject([
    { id: jobs[2].id },
    { id: jobs[1].id },
  ]);
  expect(await cli("list", "--since", "yesterday")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("a date such as"),
  });
});

test("Ctrl-C in run cancels its job, and retry takes it up again", async () => {
  const { cli, client, start } = withServer();
  const running = start("run", "mazes.in", "--shards", "1024");
  const { id } = await vi.waitUntil(async () => (await client.listJobs()).jobs[0], {
    timeout: 60_000,
    interval: 10,
  });
  running.kill("SIGINT");
  expect(await running).toMatchObject({
    exitCode: 130,
    stdout: "",
    stderr: `job ${id} is cancelled\n`,
  });
  expect(await client.getJob(id)).toMatchObject({ state: "cancelled" });
  expect(JSON.parse((await cli("retry", id, "--json")).stdout)).toMatchObject({ attempt: 2 });
  expect((await cli("cancel", id)).stdout).toBe(`${id} cancelled\n`);
});
