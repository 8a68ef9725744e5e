import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import type { Job } from "../../shared/jobs/schemas.ts";
import { hasEnded, hasResults } from "../../shared/jobs/states.ts";
import { LIMITS, type Limits } from "../../shared/limits.ts";
import { counted, formatCount } from "../../shared/wording.ts";
import { atEachLatency, AWS } from "./assumptions.ts";
import { drawChart, type Series } from "./chart.ts";
import { Cloud } from "./cloud.ts";
import { rampBoundMs } from "./event-source.ts";
import {
  boardPool,
  COMPACT_MAZES,
  DENSE_CENSUS,
  RANDOM_MAZES,
  RANDOM_QUERIES,
  SLOWEST_MAZE,
  SLOWEST_QUERY,
  VARIED_QUERIES,
  writeInput,
  type Pool,
} from "./inputs.ts";
import { Machine } from "./machine.ts";
import { timePages } from "./pages.ts";
import { RecordedSolvers } from "./recorded-solvers.ts";
import {
  cents,
  percent,
  printFigure,
  printUsage,
  reportTimeouts,
  seconds,
  totalDollars,
} from "./report.ts";
import { readStacks } from "./stack.ts";
import { drain, poll, solve, submit, upload, type Outcome, type Waiting } from "./user.ts";

const MILLION = 1_000_000;
const HOUR_MS = 3_600_000;
const CHART = "docs/images/scaling.svg";
const WORKERS = [2, 10, 100, 1000];

const stacks = await readStacks(WORKERS);
const machine = new Machine();
const solvers = new RecordedSolvers(machine);

export const SCENARIOS: Record<string, { title: string; run: () => Promise<unknown> }> = {
  million: { title: "a million random mazes, 100 workers", run: twice(million) },
  ramp: { title: "ten hours of Lambda's CPU in slowest queries, 1,000 workers", run: twice(ramp) },
  queries: { title: "500,000 random queries at N = 1,000, 100 workers", run: twice(queries) },
  board: { title: "100,000 queries on one board of 1,000 × 1,000, 100 workers", run: board },
  poll: { title: "a poll of a nearly finished job of 10,000 tasks", run: twice(lateTasks) },
  finding: { title: "filtered and sorted pages of jobs of five million", run: finding },
  fairness: { title: "a small job behind 20 large ones, 100 workers", run: twice(fairness) },
  slowest: { title: "batches of only the slowest known puzzles, 100 workers", run: twice(slowest) },
  census: { title: "the census of dense 8×8×8 mazes, 100 workers", run: twice(census) },
  balanced: { title: "a million new mazes of 14 to 36 moves, 1,000 workers", run: twice(balanced) },
  scaling: { title: `time against workers, drawn in ${CHART}`, run: scaling },
};

/** At each end of the range of latencies. */
function twice(story: () => Promise<void>): () => Promise<unknown> {
  return () =>
    atEachLatency(() => {
      console.log(
        ` At ${AWS.requestMs} ms a request, and cold starts of ${seconds(AWS.coldStartMs)}:`,
      );
      return story();
    });
}

async function million(): Promise<void> {
  const { cloud, ...outcome } = await runJob(100, RANDOM_MAZES, MILLION);
  const dollars = totalDollars(cloud);
  printUsage(cloud);
  printFigure("upload's end to results", describe(outcome), "20 s", isWithin(outcome, 20_000));
  printFigure("cost", cents(dollars), "2 cents", hasResults(outcome.job) && dollars <= 0.02);
}

async function ramp(): Promise<void> {
  const queryMs = solvers.use(SLOWEST_QUERY) * AWS.slowdown;
  const count = Math.ceil((10 * HOUR_MS) / queryMs);
  const { cloud, ...outcome } = await runJob(1000, SLOWEST_QUERY, count);
  const boundMs = rampBoundMs(count * queryMs, 1000);
  printUsage(cloud);
  console.log(`  ${formatCount(count)} queries of ${seconds(queryMs)} each: ${describe(outcome)}`);
  const ratio = hasResults(outcome.job) ? `${(outcome.ms / boundMs).toFixed(2)}×` : "no results";
  printFigure(
    `against the ramp's ${seconds(boundMs)}`,
    ratio,
    "1.3×",
    isWithin(outcome, 1.3 * boundMs),
  );
}

async function queries(): Promise<void> {
  const { cloud, ...outcome } = await runJob(100, RANDOM_QUERIES, 500_000);
  const isMet = hasResults(outcome.job) && outcome.job.tasks.total < 2000;
  printUsage(cloud);
  printFigure("the job", describe(outcome), "one job, under 2,000 tasks", isMet);
}

async function board(): Promise<void> {
  const pool = boardPool(100_000);
  console.log(`  a query on one core here: ${solvers.use(pool).toFixed(1)} ms`);
  await twice(async () => {
    const { cloud, ...outcome } = await runJob(100, pool, pool.puzzles.length);
    const share = cloud.functions.worker.longestShare;
    printUsage(cloud);
    console.log(`  the job: ${describe(outcome)}`);
    const isMet = hasResults(outcome.job) && share <= 1 / 3;
    printFigure("the longest task", `${percent(share)} of the time-out`, "a third", isMet);
  })();
}

async function lateTasks(): Promise<void> {
  const cases: Record<string, (place: number) => boolean> = {
    "the last task is late": (place) => place === 9_999,
    "the first task is late": (place) => place === 0,
    "every thousandth task is late": (place) => place % 1000 === 0,
  };
  solvers.use(RANDOM_MAZES);
  for (const [name, isLate] of Object.entries(cases)) {
    // A poll does not read what is in a task, so the smallest will do: a quarter of one maze.
    const story = async (cloud: Cloud): Promise<void> => {
      cloud.sources.worker.withholds = isLate;
      const uploadId = await upload(cloud, writeInput(cloud.disk, RANDOM_MAZES, 2_500));
      const job = await submit(cloud, uploadId, "&shards=4");
      await drain(cloud);
      const { tasks, ms } = await timeWarmPoll(cloud, job);
      assert.equal(tasks.total, 10_000);
      printFigure(`${name}, ${formatCount(tasks.done)} done`, seconds(ms), "under 0.3 s", ms < 300);
    };
    await onCloud(100, story, { ...LIMITS, puzzlesPerTask: 1 });
  }
}

/** The median of five, after one that starts the function. */
async function timeWarmPoll(cloud: Cloud, job: Job): Promise<Job & { ms: number }> {
  const polled = await poll(cloud, job);
  const times: number[] = [];
  while (times.length < 5) {
    const start = cloud.clock.now;
    await poll(cloud, job);
    times.push(cloud.clock.now - start);
  }
  return { ...polled, ms: times.sort((a, b) => a - b)[2] };
}

async function finding(): Promise<void> {
  for (const [name, pool] of Object.entries({ mazes: COMPACT_MAZES, queries: VARIED_QUERIES })) {
    solvers.use(pool);
    await onCloud(100, async (cloud) => {
      const uploadId = await upload(cloud, writeInput(cloud.disk, pool, LIMITS.puzzles));
      // Pages do not read the result files, so the cheapest will do.
      const { job } = await solve(cloud, uploadId, { options: "&formats=txt", precision: 0.2 });
      assert.equal(job.puzzles.total, LIMITS.puzzles);
      await drain(cloud);
      const times = await atEachLatency(() => timePages(cloud, job));
      console.log(`  ${name}, the slowest page, from cold: ${times.map(seconds).join(" to ")}`);
    });
  }
}

async function fairness(): Promise<void> {
  solvers.use(SLOWEST_QUERY);
  const sendMaze = async (cloud: Cloud, when: string): Promise<void> => {
    const uploadId = await upload(cloud, writeInput(cloud.disk, RANDOM_MAZES, 1));
    const subject = `one maze ${when}, behind ${counted(cloud.sources.worker.waiting, "task")}`;
    const outcome = await solve(cloud, uploadId, { patienceMs: 120_000 });
    printFigure(subject, describe(outcome), "15 s", isWithin(outcome, 15_000));
  };
  await onCloud(100, (cloud) => sendMaze(cloud, "on a cold stack"));
  await onCloud(100, async (cloud) => {
    const large = writeInput(cloud.disk, SLOWEST_QUERY, 2000);
    const submitLarge = async (): Promise<Job> => submit(cloud, await upload(cloud, large));
    await Promise.all(Array.from({ length: 20 }, submitLarge));
    // The backlog comes with the second round, once the first has shown how slow the queries are.
    const sendAfter = async (ms: number): Promise<void> => {
      await cloud.clock.sleep(ms);
      await sendMaze(cloud, `${seconds(ms)} after 20 jobs of 2,000 slowest queries`);
    };
    await Promise.all([0, 10_000, 20_000, 30_000].map(sendAfter));
  });
}

async function slowest(): Promise<void> {
  const batches = [
    { name: "200,000 mazes", pool: SLOWEST_MAZE, count: 200_000 },
    // No shard has more stacks to try than one of two.
    { name: "200,000 mazes, 2 shards", pool: SLOWEST_MAZE, count: 200_000, options: "&shards=2" },
    { name: "2,000 queries", pool: SLOWEST_QUERY, count: 2_000 },
  ];
  for (const { name, pool, count, options } of batches) {
    const { cloud, ...outcome } = await runJob(100, pool, count, { options });
    const share = cloud.functions.worker.longestShare;
    printUsage(cloud);
    console.log(`  ${name}, ${solvers.use(pool).toFixed(1)} ms each here: ${describe(outcome)}`);
    const isMet = hasResults(outcome.job) && share <= 1 / 3;
    printFigure("the longest task", `${percent(share)} of the time-out`, "a third", isMet);
  }
}

async function census(): Promise<void> {
  console.log(`  one maze on one core here: ${seconds(solvers.use(DENSE_CENSUS))}`);
  for (const count of [1, 100]) {
    const { cloud, ...outcome } = await runJob(100, DENSE_CENSUS, count);
    const share = cloud.functions.worker.longestShare;
    printUsage(cloud);
    console.log(`  ${counted(count, "maze")}: ${describe(outcome)}`);
    const isMet = hasResults(outcome.job) && share <= 1 / 3;
    printFigure("the longest task", `${percent(share)} of the time-out`, "a third", isMet);
  }
}

async function balanced(): Promise<void> {
  solvers.useDraws();
  await onCloud(1000, async (cloud) => {
    const recipe = JSON.stringify({ kind: "maze", length: "14-36", count: MILLION, seed: 1 });
    const uploadId = await upload(cloud, cloud.disk.write(Buffer.from(recipe)));
    const outcome = await solve(cloud, uploadId, {
      options: "&operation=generate&formats=txt,jsonl",
    });
    await drain(cloud);
    printUsage(cloud);
    console.log(`  the job: ${describe(outcome)}`);
  });
}

async function scaling(): Promise<void> {
  const jobs = [
    { name: "1,000,000 random mazes", pool: RANDOM_MAZES, count: MILLION },
    { name: "10,000 slowest mazes", pool: SLOWEST_MAZE, count: 10_000 },
    { name: "100,000 slowest mazes", pool: SLOWEST_MAZE, count: 100_000 },
    { name: "10,000 slowest queries", pool: SLOWEST_QUERY, count: 10_000 },
  ];
  const chart: Series[] = [];
  for (const { name, pool, count } of jobs) {
    const series: Series = { name, oneCoreMs: solvers.use(pool) * count, points: [] };
    for (const workers of WORKERS) {
      const [least, most] = await atEachLatency(async () => {
        const { job, ms } = await runJob(workers, pool, count, { precision: 0.01 });
        assert.ok(hasResults(job), describe({ job, ms }));
        return ms;
      });
      series.points.push({ workers, least, most });
    }
    const times = series.points.map(
      ({ workers, least, most }) => `${workers} workers ${seconds(least)} to ${seconds(most)}`,
    );
    console.log(`  ${name}: solving on one core ${seconds(series.oneCoreMs)}; ${times.join(", ")}`);
    chart.push(series);
  }
  writeFileSync(new URL(`../../${CHART}`, import.meta.url), drawChart(chart));
}

/** One job on a new stack, which is left to finish whatever is still queued so that it is billed. */
function runJob(
  workers: number,
  pool: Pool,
  count: number,
  waiting: Waiting = {},
): Promise<Outcome & { cloud: Cloud }> {
  solvers.use(pool);
  return onCloud(workers, async (cloud) => {
    const uploadId = await upload(cloud, writeInput(cloud.disk, pool, count));
    const options = `${waiting.options ?? ""}&operation=${pool.operation ?? ""}`;
    const outcome = await solve(cloud, uploadId, { ...waiting, options });
    if (hasResults(outcome.job)) assert.equal(outcome.job.puzzles.total, count);
    await drain(cloud);
    return { ...outcome, cloud };
  });
}

async function onCloud<T>(
  workers: number,
  story: (cloud: Cloud) => Promise<T>,
  limits?: Limits,
): Promise<T> {
  const stack = stacks.get(workers);
  assert.ok(stack, `add ${workers} to WORKERS`);
  const cloud = new Cloud(stack, machine, limits);
  await machine.idle();
  const result = await cloud.clock.run(() => story(cloud));
  reportTimeouts(cloud);
  cloud.disk.close();
  return result;
}

function isWithin({ job, ms }: Outcome, targetMs: number): boolean {
  return hasResults(job) && ms <= targetMs;
}

function describe({ job, ms }: Outcome): string {
  if (hasResults(job)) return `${seconds(ms)}, ${counted(job.tasks.total, "task")}`;
  if (!hasEnded(job)) return `still ${job.state} after ${seconds(ms)}`;
  return `${job.state} after ${seconds(ms)} with ${job.errors.map(({ code }) => code).join(", ")}`;
}
