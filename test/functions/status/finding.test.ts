import { ulid } from "ulid";
import { describe, expect, test } from "vitest";
import { findPuzzles } from "../../../functions/status/find-puzzles.ts";
import { createFrame, decodeIndex, indexFrame } from "../../../shared/jobs/frames.ts";
import { keys } from "../../../shared/jobs/keys.ts";
import { KIND_NAMES } from "../../../shared/puzzles/any-kind.ts";
import { createRandom } from "../../../shared/random.ts";
import { MemoryStore } from "../../support/memory-store.ts";
import { createPipeline, firstOf, observed } from "../../support/pipeline.ts";
import { BAD_CUBES, CUBES, MAZES, zipOf } from "../../support/puzzles.ts";

/** The plain twin of a search. */
function searched(records, { min = -1, max = Infinity, kind, file, flagMask = 0, sort }) {
  const sign = { answer: 1, "-answer": -1 }[sort] ?? 0;
  return records
    .filter(({ answer }) => answer >= min && answer <= max)
    .filter((one) => one.kind === (kind ?? one.kind) && one.file === (file ?? one.file))
    .filter(({ flags }) => (flags & flagMask) === flagMask)
    .sort((one, other) => sign * (one.answer - other.answer));
}

describe("a search of the index", () => {
  test.each([3, 127, 128, 2 ** 15, 2 ** 31 - 1, 2 ** 31, 2 ** 40])(
    "agrees with a plain filter and sort, for answers up to %i",
    async (most) => {
      const random = createRandom(most % 1000);
      // Some answers lie close together and some repeat, however wide their range.
      const draw = () =>
        random.pick([-1, most, most - random.int(0, 3), Math.floor(most / random.int(1, 900))]);
      const files = ["a", "b", "none", "a"].map((name) => ({
        name,
        puzzles: name === "none" ? 0 : 50,
      }));
      const records = files
        .flatMap(({ name, puzzles }) => Array(puzzles).fill(name))
        .map((file, place) => ({
          file,
          place,
          answer: draw(),
          kind: random.pick(KIND_NAMES),
          flags: random.int(0, 255),
        }));
      const store = new MemoryStore();
      const indexes = [];
      for (const group of [records.slice(0, 1), records.slice(1, 70), records.slice(70)]) {
        const answers = Float64Array.from(group, ({ answer }) => answer);
        const kinds = Uint8Array.from(group, ({ kind }) => KIND_NAMES.indexOf(kind));
        const flags = Uint8Array.from(group, ({ flags }) => flags);
        const key = `${indexes.length}`;
        await createFrame(store, key, indexFrame({ answers, kinds, flags }));
        indexes.push(decodeIndex(key, await store.get(key)));
      }

      const maybe = (value) => random.pick([undefined, undefined, value]);
      for (let trial = 0; trial < 60; trial++) {
        const filters = {
          min: maybe(draw()),
          max: maybe(draw()),
          kind: maybe(random.pick(KIND_NAMES)),
          file: maybe(random.pick(files).name),
          flagMask: maybe(1 << random.int(0, 7)),
          sort: random.pick([undefined, "answer", "-answer"]),
        };
        const matches = searched(records, filters).map(({ place }) => place);
        const position = random.pick([undefined, random.int(1, records.length)]);
        const offset = maybe(random.int(0, matches.length)) ?? 0;
        const limit = random.pick([1, 12, 200]);
        const order = searched(records, { sort: filters.sort }).map(({ place }) => place + 1);
        const before = matches.filter(
          (place) => order.indexOf(place + 1) < order.indexOf(position),
        );
        const start = Math.max(offset, before.length);
        expect(findPuzzles(indexes, files, filters, { offset, limit, position })).toEqual({
          places: matches.slice(start, start + limit),
          start,
          total: matches.length,
        });
      }
    },
  );
});

describe("GET /v1/jobs/{id}/puzzles with filters", () => {
  const INPUT = zipOf({ "1.in": MAZES, "2.in": BAD_CUBES, "3.in": CUBES, "11.in": MAZES });
  const SMALL = { puzzlesPerTask: 3, groupTasks: 2 };

  async function start(limits, query = "shards=1") {
    const pipeline = createPipeline({ limits: { ...SMALL, ...limits } });
    const { id } = await pipeline.run(INPUT, query);
    const page = (query) => pipeline.json("GET", `/v1/jobs/${id}/puzzles?${query}`);
    return { ...pipeline, id, page };
  }
  const positions = ({ items }) => items.map(({ position }) => position);

  test("gives the matches, each as it stands in the whole job", async () => {
    const { page } = await start();
    const { items } = await page("");
    expect(items.map(({ answer }) => answer)).toEqual([
      24, 12, 14, -1, 161, 27, 94, 24, 12, 14, -1,
    ]);
    for (const [query, expected] of Object.entries({
      "min=&max=&kind=&file=&sort=": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
      "min=-1&max=-1": [4, 11],
      "min=14&max=27": [1, 3, 6, 8, 10],
      "kind=cube&sort=answer": [6, 7, 5],
      "file=1.in&sort=answer": [4, 2, 3, 1],
      "sort=-answer": [5, 7, 6, 1, 8, 3, 10, 2, 9, 4, 11],
      "file=2.in": [],
      "file=1": [],
      "filePart=1.IN&max=12": [2, 4, 9, 11],
      "filePart=1.in&max=12": [2, 4],
      "filePart=3": [5, 6, 7],
      "unique=false&min=100": [5],
      "min=30&max=20": [],
    })) {
      expect(await page(query), query).toEqual({
        items: expected.map((position) => ({ ...items[position - 1], position })),
        total: expected.length,
        nextOffset: null,
      });
    }
    const middle = await page("sort=-answer&offset=4&limit=2");
    expect([positions(middle), middle.total, middle.nextOffset]).toEqual([[8, 3], 11, 6]);
  });

  test("starts at a position, or where that puzzle would stand", async () => {
    const { page } = await start();
    for (const [query, expected] of Object.entries({
      "position=8": [[8, 9], 9],
      "position=8&offset=9": [[10, 11], null],
      "position=8&sort=-answer": [[8, 3], 6],
      "position=5&kind=maze": [[8, 9], 6],
      "position=12": [[], null],
      "position=12&sort=answer": [[], null],
    })) {
      const found = await page(`${query}&limit=2`);
      expect([positions(found), found.nextOffset], query).toEqual(expected);
    }
  });

  test("lists the files that have puzzles, within the response's limit", async () => {
    const { files } = await (await start()).page("withFiles=true&limit=1");
    expect(files).toEqual(["1.in", "3.in", "11.in"]);
    const tight = await (await start({ responseBytes: 40 }, "shards=1")).page("withFiles=true");
    expect(tight.files).toEqual(["1.in"]);
  });

  test("ends a page once it has read its share, and the next goes on from there", async () => {
    const { page } = await start({ searchedBytes: 1 });
    const pages = [];
    for (let offset = 0; offset !== null;) {
      const next = await page(`sort=-answer&offset=${offset}`);
      pages.push(positions(next));
      offset = next.nextOffset;
    }
    expect(pages[0]).toEqual([5]);
    expect(pages.flat()).toEqual([5, 7, 6, 1, 8, 3, 10, 2, 9, 4, 11]);
    expect((await page("")).items).toHaveLength(11);
  });

  test("searches the results of another operation", async () => {
    const { page } = await start({}, "operation=census&formats=csv");
    expect((await page("kind=maze&sort=-answer&limit=1")).items).toMatchObject([
      { position: 1, answer: 24, census: { arrangements: 122_880 } },
    ]);
  });

  test("a grading's items have their attempts, unless those are too long", async () => {
    const { run, json } = createPipeline({ limits: { listedAttemptBytes: 100 } });
    const given = [[{ moves: "LRRB" }, "I give up", null], undefined, ["long".repeat(25)]];
    const queries = given.map((attempts) => ({ from: [5, 2], to: [5, 3], attempts }));
    const puzzle = { kind: "cube", size: 8, faces: [0, 8, 1, 2, 1, 1], queries };
    const { id } = await run(JSON.stringify(puzzle), "operation=grade");
    const { items } = await json("GET", `/v1/jobs/${id}/puzzles`);
    expect(items.map(({ attempts }) => attempts)).toEqual([given[0], [], undefined]);
    expect(items.map(({ grades }) => grades.length)).toEqual([3, 0, 1]);
  });

  test("says what is wrong with a filter", async () => {
    const { page } = await start();
    for (const query of [
      "min=-2",
      "max=1.5",
      "min=x",
      "kind=ural",
      "sort=file",
      "verdict=wrong",
      "unique=maybe",
      "position=0",
    ]) {
      const [name, value] = query.split("=");
      const detail = expect.stringContaining(`${name} is "${value}"; use `);
      expect(await page(query)).toMatchObject({ status: 400, detail });
    }
  });

  test("a damaged index is refused, and a retry rebuilds it", async () => {
    const { page, store, id, json, drain } = await start();
    const key = keys.index(firstOf(id), 1);
    const bytes = Buffer.from(await store.get(key));
    bytes[bytes.length - 1] ^= 1;
    store.put(key, bytes);
    expect(await page("max=-1")).toMatchObject({ code: "damaged" });
    await json("POST", `/v1/jobs/${id}/retry`);
    await drain();
    expect(positions(await page("max=-1"))).toEqual([4, 11]);
  });
});

describe.each([
  ["stored flags", false],
  ["an index with no flags", true],
])("verdict and unique, from %s", (_, isBare) => {
  const [RIGHT, OFF_BOARD] = [{ moves: "LFRBB" }, { moves: "RRRRRRRRR" }];
  const ATTEMPTS = [[RIGHT], [RIGHT, OFF_BOARD], [], ["no idea", { answer: 5 }], [OFF_BOARD]];
  const queries = ATTEMPTS.map((attempts) => ({ from: [5, 2], to: [5, 3], attempts }));
  const GRADED = JSON.stringify({ kind: "cube", size: 8, faces: [0, 8, 1, 2, 1, 1], queries });
  /** Only the second has a unique best. */
  const COUNTED = "2x2x2\n11\n11\n11\n11\n3x3x2\n001\n011\n011\n011\n001\n100\n";

  async function start(input, operation) {
    const read = [];
    const memory = new MemoryStore();
    const store = observed(memory, (call, key) => call === "get" && read.push(key));
    const { run, json } = createPipeline({ store, limits: { puzzlesPerTask: 2, groupTasks: 2 } });
    const { id } = await run(input, `operation=${operation}&formats=txt&shards=1`);
    for (const key of isBare ? await memory.list("v2/results/") : []) {
      if (!key.includes("/index/")) continue;
      const index = decodeIndex(key, await memory.get(key));
      await memory.delete([key]);
      await createFrame(memory, key, indexFrame({ ...index, flags: undefined }));
    }
    const page = (query) => json("GET", `/v1/jobs/${id}/puzzles?${query}`);
    const found = async (query) => (await page(query)).items.map(({ position }) => position);
    return { page, found, read };
  }

  test("a verdict finds the puzzles with at least one such attempt", async () => {
    const { found, read } = await start(zipOf({ "a.jsonl": GRADED, "b.jsonl": GRADED }), "grade");
    for (const [query, expected] of Object.entries({
      "verdict=optimal": [1, 2, 6, 7],
      "verdict=illegal": [2, 5, 7, 10],
      "verdict=unproven": [4, 9],
      "verdict=not_optimal&file=b.jsonl": [7, 9, 10],
      "verdict=malformed&sort=-answer&offset=1": [9],
      "verdict=illegal&min=6": [],
    })) {
      expect(await found(query), query).toEqual(expected);
    }
    read.length = 0;
    expect(await found("verdict=suboptimal")).toEqual([]);
    expect(read.filter((key) => key.includes("/minima/"))).toEqual([]);
  });

  test("unique finds the mazes with one best arrangement", async () => {
    const input = zipOf({ "1.in": COUNTED.repeat(3), "2.in": CUBES });
    const { found } = await start(input, "census");
    expect(await found("unique=true")).toEqual([2, 4, 6]);
    expect(await found("unique=true&kind=cube")).toEqual([]);
  });

  test("another operation's filter is refused", async () => {
    for (const [operation, query, detail] of [
      ["solve", "verdict=illegal", "verdict is a filter of grade jobs"],
      ["census", "verdict=illegal&unique=true", "verdict is a filter of grade jobs"],
      ["grade", "unique=true", "unique is a filter of census jobs"],
    ]) {
      expect(await (await start(GRADED, operation)).page(query)).toMatchObject({
        code: "bad_request",
        detail: `${detail}, and this job's operation is ${operation}`,
      });
    }
  });
});

describe("GET /v1/jobs with filters", () => {
  async function start(limits) {
    const { submit, json } = createPipeline({ limits });
    for (const name of ["Night 1", "cafe\u0301", "day", "night 2", "a.c", "midnight"]) {
      const { id } = await submit(CUBES, `name=${encodeURIComponent(name)}`);
      if (/\d/.test(name)) await json("POST", `/v1/jobs/${id}/cancel`);
    }
    return async (query) => {
      const pages = [];
      for (let cursor = ""; cursor !== null;) {
        const page = await json("GET", `/v1/jobs?${query}&cursor=${cursor}`);
        pages.push(page.jobs.map(({ name }) => name));
        cursor = page.nextCursor;
      }
      return pages;
    };
  }

  test("finds jobs by any part of the name, and by state", async () => {
    const pagesOf = await start();
    expect(await pagesOf("name=NIGHT&limit=2")).toEqual([["midnight", "night 2"], ["Night 1"]]);
    expect(await pagesOf("state=cancelled&limit=2")).toEqual([["night 2", "Night 1"]]);
    expect(await pagesOf("state=queued&name=night&limit=1")).toEqual([["midnight"]]);
    expect(await pagesOf("name=CAF%C3%89")).toEqual([["cafe\u0301"]]);
    expect(await pagesOf("name=.")).toEqual([["a.c"]]);
    expect(await pagesOf("state=failed")).toEqual([[]]);
  });

  test("reads only so many jobs for one page, and misses none", async () => {
    const pagesOf = await start({ searchedJobs: 2 });
    expect(await pagesOf("state=cancelled")).toEqual([[], ["night 2"], ["Night 1"]]);
  });
});

describe("GET /v1/jobs with since and until", () => {
  /** A job is named by its `createdAt`, and its id is drawn `lagMs` before that. */
  async function start(times, lagMs = 40) {
    const read = [];
    const store = observed(new MemoryStore(), (call, key) => call === "get" && read.push(key));
    const { clock, submit, json } = createPipeline({ store, newId: () => ulid(clock.now - lagMs) });
    for (const time of times) {
      clock.now = Date.parse(time);
      await submit(CUBES, `name=${time}`);
    }
    read.length = 0;
    const page = (query) => json("GET", `/v1/jobs?${query}`);
    const names = async (query) => (await page(query)).jobs.map(({ name }) => name).reverse();
    return { page, names, read };
  }

  test("includes both ends, and all of a date's day in UTC", async () => {
    const times = [
      "2026-03-13T23:59:59.999Z",
      "2026-03-14T00:00:00.000Z",
      "2026-03-14T07:30:00.000Z",
      "2026-03-14T23:59:59.999Z",
      "2026-03-15T00:00:00.000Z",
    ];
    const { names } = await start(times);
    for (const [query, [from, to]] of Object.entries({
      "since=&until=": [0, 5],
      "since=2026-03-14&until=2026-03-14": [1, 4],
      "since=2026-03-15": [4, 5],
      "until=2026-03-13": [0, 1],
      [`since=${times[2]}&until=${times[2]}`]: [2, 3],
      "since=2026-03-14T07:30": [2, 5],
      "since=2026-03-14 07:30:00.001000": [3, 5],
      "until=2026-03-14T09:30+02:00": [0, 3],
      "until=2026-03-14T09:29:59%2B0200": [0, 2],
      "since=2026-03-14T02:30-05": [2, 5],
      "since=2026-03-14&name=T23": [3, 4],
      "since=0001-01-01&until=9999-12-31": [0, 5],
      "until=1960-01-01": [0, 0],
      "since=2026-03-15&until=2026-03-13": [0, 0],
    })) {
      expect(await names(query), query).toEqual(times.slice(from, to));
    }
  });

  test("reads no job far outside the span, and pages within it", async () => {
    const days = Array.from({ length: 20 }, (_, day) => `2026-03-${10 + day}T12:00:00Z`);
    const { page, read } = await start(days);
    const query = "since=2026-03-14&until=2026-03-16&limit=2";
    const first = await page(query);
    const second = await page(`${query}&cursor=${first.nextCursor}`);
    const jobs = [...first.jobs, ...second.jobs];
    expect(jobs.map(({ name }) => name)).toEqual([days[6], days[5], days[4]]);
    expect(second.nextCursor).toBeNull();
    expect(new Set(read.filter((key) => key.startsWith("v1/jobs/")))).toEqual(
      new Set(jobs.map(({ id }) => keys.job(id))),
    );
  });

  test.each([3_600_000, -3_600_000])(
    "a job whose id is %i ms off is on one side of any time",
    async (lagMs) => {
      const { names } = await start(["2026-03-14T12:00:00Z"], lagMs);
      for (const time of ["10:30", "11:02", "11:30", "12:30", "13:30"]) {
        const sides = ["since", "until"].map((side) => names(`${side}=2026-03-14T${time}`));
        expect((await Promise.all(sides)).flat(), time).toHaveLength(1);
      }
    },
  );

  test("says what is wrong with a time", async () => {
    const { page } = await start([]);
    const wrong = [
      "yesterday",
      "2026",
      "3/14/2026",
      "2026-02-30",
      "2026-13-01",
      "2026-03-14T25:00",
    ];
    for (const value of wrong) {
      const detail = expect.stringContaining(`until is "${value}"; use a date such as`);
      expect(await page(`until=${value}`)).toMatchObject({ status: 400, detail });
    }
  });
});
