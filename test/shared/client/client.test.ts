import { describe, expect, test } from "vitest";
import { CubeqClient } from "../../../shared/client/client.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { createPipeline, STORE_ORIGIN } from "../../support/pipeline.ts";
import { BAD_CUBES, CUBE_ANSWERS, CUBES } from "../../support/puzzles.ts";

const ID = "01KDA3V6T8Z9Q4M7XW2R5B1NCE";
const dropped = () => Promise.reject(new TypeError("fetch failed"));

/** A client of a real pipeline. `meddle(request, pass, count)` stands in for the network. */
function setUp(meddle = (_, pass) => pass()) {
  const pipeline = createPipeline({ apiKey: async () => "secret" });
  const requests = [];
  async function serve(request) {
    const { method, headers, url } = request;
    const body = method === "GET" ? undefined : Buffer.from(await request.arrayBuffer());
    if (!url.startsWith(STORE_ORIGIN)) {
      const response = await pipeline.request(method, url, { headers, body });
      await pipeline.drain();
      return response;
    }
    const key = new URL(url).pathname.slice(1);
    if (method === "GET") return new Response(await pipeline.store.get(key));
    return new Response(null, { status: (await pipeline.store.create(key, body)) ? 200 : 412 });
  }
  const fetch = (request) => meddle(request, () => serve(request), requests.push(request));
  const options = { url: "https://api.invalid/", apiKey: "secret", backoffMs: 0, fetch };
  return { client: new CubeqClient(options), requests, store: pipeline.store };
}

const LARGE = CUBES.padEnd(LIMITS.requestBytes + 1, " ");

describe("submit", () => {
  test("sends 4 MiB in the request, and a byte more by upload", async () => {
    for (const [input, methods] of [
      [LARGE.slice(0, -1), "POST"],
      [LARGE, "POST PUT POST"],
    ]) {
      const { client, requests } = setUp();
      const { id } = await client.submit(input, { name: "a & b" });
      expect(requests.map(({ method }) => method).join(" ")).toBe(methods);
      expect(await client.wait(id)).toMatchObject({ name: "a & b", state: "succeeded" });
    }
  });

  test("never sends the key to a signed link, nor follows a redirect with it", async () => {
    const { client, requests } = setUp();
    expect(await client.results((await client.submit(LARGE)).id)).toBe(CUBE_ANSWERS);
    const toStore = requests.filter(({ url }) => url.startsWith(STORE_ORIGIN));
    expect(toStore.map(({ headers }) => headers.get("authorization"))).toEqual([null, null]);
    expect(requests.every(({ redirect }) => redirect === "error")).toBe(true);
  });

  test.each([
    ["a small input", CUBES],
    ["an upload", LARGE],
  ])("makes one job of %s when the first reply to each request is lost", async (_, input) => {
    const { client, store } = setUp(async (_, pass, count) => {
      const response = await pass();
      return count % 2 === 1 ? dropped() : response;
    });
    const { id } = await client.submit(input);
    expect(await client.results(id)).toBe(CUBE_ANSWERS);
    expect(await store.list("v1/jobs/")).toHaveLength(1);
    await client.delete(id);
    expect(await store.list("v1/jobs/")).toEqual([]);
  });

  test.each([
    ["no reply", dropped],
    [
      "a gateway's timeout, then a refusal",
      (count) => new Response("", { status: count > 1 ? 403 : 504 }),
    ],
  ])("after %s, gives the key under which a repeat makes no second job", async (_, reply) => {
    let isMended = false;
    const { client, store } = setUp(async (_, pass, count) => {
      const response = await pass();
      return isMended ? response : reply(count);
    });
    const { unconfirmedKey } = await client.submit(CUBES).catch((error) => error);
    isMended = true;
    await client.submit(CUBES, { idempotencyKey: unconfirmedKey });
    expect(await store.list("v1/jobs/")).toHaveLength(1);
  });

  test.each([
    ["a refused connection", CUBES, () => Promise.reject({ code: "ECONNREFUSED" })],
    ["a refused request", CUBES, () => new Response("", { status: 403 })],
    ["a failed upload", LARGE, dropped],
  ])("knows that %s made no job", async (_, input, reply) => {
    const failure = setUp(reply).client.submit(input);
    await expect(failure).rejects.toMatchObject({ name: "CubeqError", unconfirmedKey: undefined });
  });

  test("does not repeat a refusal, and passes on its errors", async () => {
    const { client, requests } = setUp();
    await expect(client.submit(BAD_CUBES)).rejects.toMatchObject({
      ...{ name: "CubeqError", status: 422, code: "invalid_input" },
      errors: [{ line: 4 }],
    });
    expect(requests).toHaveLength(1);
  });
});

describe("repeats", () => {
  test.each([429, 500, 502, 503])("a %i under one idempotency key", async (status) => {
    const busy = async () => new Response("busy", { status });
    const { client, requests } = setUp((_, pass, count) => (count <= 5 ? busy() : pass()));
    expect(await client.submit(CUBES)).toMatchObject({ state: "queued" });
    const sentKeys = requests.map(({ headers }) => headers.get("idempotency-key"));
    expect(sentKeys).toEqual(Array(6).fill(expect.any(String)));
    expect(new Set(sentKeys).size).toBe(1);
  });

  test("end, and sooner for a server that never answered", async () => {
    const busy = setUp(async () => new Response("busy", { status: 503 }));
    await expect(busy.client.listJobs()).rejects.toMatchObject({ status: 503, code: "http_error" });
    const absent = setUp(dropped);
    await expect(absent.client.listJobs()).rejects.toThrow("cannot reach https://api.invalid");
    expect([busy.requests.length, absent.requests.length]).toEqual([7, 4]);
  });

  test("a download from where it broke off", async () => {
    let allowed = 0;
    const { client } = setUp(async (request, pass) => {
      if (!request.url.startsWith(STORE_ORIGIN)) return pass();
      const bytes = [...Buffer.from(await (await pass()).arrayBuffer())];
      let left = (allowed += 3);
      function pull(controller) {
        if (bytes.length === 0) controller.close();
        else if (left-- === 0) controller.error(new TypeError("terminated"));
        else controller.enqueue(Uint8Array.from(bytes.splice(0, 1)));
      }
      return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
    });
    expect(await client.results((await client.submit(CUBES)).id)).toBe(CUBE_ANSWERS);
    expect(allowed).toBe(12);
  });
});

test("an abort stops the polling", async () => {
  const { client } = setUp(async () => Response.json({ state: "running" }));
  const stop = new AbortController();
  const onProgress = () => stop.abort(new Error("enough"));
  await expect(client.wait(ID, { onProgress, signal: stop.signal })).rejects.toThrow("enough");
});

test.each(["", "..", "../uploads", "a?b", `${ID}/cancel`, `${ID}?`, `${ID}\n`])(
  "the id %j names no other route",
  async (id) => {
    const { client, requests } = setUp();
    await expect(client.getJob(id)).rejects.toThrow("there is no such job");
    await expect(client.delete(id)).rejects.toMatchObject({ code: "not_found", status: 404 });
    expect(requests).toEqual([]);
  },
);

test("a key that no header can hold is refused without being quoted", () => {
  expect(() => new CubeqClient({ url: "https://api.invalid", apiKey: "a\nb" })).toThrow(
    /^an API key holds only printable ASCII$/,
  );
});
