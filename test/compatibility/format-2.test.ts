// format-2.zip is a data directory as release 87469cd wrote it, cut into chunks of three puzzles.
// Its as-served.json holds what that release's API said of each job. It must never be made anew.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../local/server.ts";
import { CubeqClient } from "../../shared/index.ts";
import { VERDICTS } from "../../shared/puzzles/grades.ts";
import { scratchFolder } from "../support/cli.ts";

const { "as-served.json": record, ...stored } = unzipSync(
  readFileSync(new URL("format-2.zip", import.meta.url)),
);
const served = JSON.parse(strFromU8(record));
const LABELS = ["solve", "census", "grade", "generate", "generate-parallel"];

async function openDirectory() {
  const folder = scratchFolder(stored);
  const server = await startServer({ folder, host: "127.0.0.1", port: 0, onError: console.error });
  onTestFinished(() => server.close());
  return new CubeqClient(server);
}

test("the ended jobs of format 2 keep their results and pages", async () => {
  const client = await openDirectory();
  for (const label of LABELS) {
    const { job, results, items: shown } = served[`${label} ended`];
    // A page words a question anew, and so adds the example of a reply.
    const items = shown.map((item) =>
      item.question ? { ...item, question: expect.stringContaining(item.question) } : item,
    );
    expect(await client.getJob(job.id)).toEqual(job);
    for (const format in results)
      expect(await client.results(job.id, format)).toBe(results[format]);
    expect((await client.listPuzzles(job.id)).items).toMatchObject(items);
    const sorted = await client.listPuzzles(job.id, { sort: "answer", kind: items[0].kind });
    expect(sorted.items).toMatchObject(
      items.filter(({ kind }) => kind === items[0].kind).sort((a, b) => a.answer - b.answer),
    );
  }
});

test("its interrupted and cancelled jobs end as the same job would today", async () => {
  const client = await openDirectory();
  for (const label of LABELS) {
    const [interrupted, cancelled] = ["interrupted", "cancelled"].map(
      (fate) => served[`${label} ${fate}`].job,
    );
    expect(await client.getJob(cancelled.id)).toEqual(cancelled);
    await client.retry(cancelled.id);

    const input = stored[`v1/inputs/${cancelled.id}/input`];
    const { name, options } = cancelled;
    const fresh = await client.submit(input, { name, operation: options.operation });
    const { state, puzzles } = served[`${label} ended`].job;
    const answers = [];
    for (const { id } of [fresh, interrupted, cancelled]) {
      expect(await client.wait(id)).toMatchObject({ state, puzzles });
      answers.push(await client.results(id));
    }
    expect(answers).toEqual(answers.map(() => answers[0]));
    // A seed's puzzles may differ from one release to the next, but no answer may.
    if (options.operation !== "generate") {
      expect(answers[0]).toBe(served[`${label} ended`].results.txt);
    }
  }
});

test("its gradings are searched by verdict, and its censuses for a unique best", async () => {
  const client = await openDirectory();
  async function expectFound(label, filter, isWanted) {
    const { job, items } = served[`${label} ended`];
    const found = await client.listPuzzles(job.id, filter);
    expect(found.items).toMatchObject(items.filter(isWanted));
    return found.total;
  }
  let matches = 0;
  for (const verdict of VERDICTS) {
    const isWanted = ({ grades }) => grades.some((grade) => grade.verdict === verdict);
    matches += await expectFound("grade", { verdict }, isWanted);
  }
  expect(matches).toBeGreaterThan(1);
  await expectFound("census", { unique: true }, ({ census }) => census?.optimal === 2);
});
