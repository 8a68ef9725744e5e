import { expect, test } from "vitest";
import { createApp } from "../../../shared/api/app.ts";
import { parseKeys } from "../../../shared/api/auth.ts";

const KEY = "hush-hush";
const entry = { name: "ci", key: KEY, access: "write" };
const listOf = (...keys) => JSON.stringify({ keys });
const parse = (text) => parseKeys(text, "the secret");

test.each(["a", "two words", '"quoted"', "{x9$Qm,2]Lp0~vB7&nR4@tY", '[8"Zr#4w}Jd1^sF6*hN3'])(
  "%s is a plain key",
  (key) => expect(parse(`${key}\r\n`)).toBe(key),
);

test("a list may be laid out, and may give two keys one name", () => {
  const keys = [entry, { ...entry, key: "two words" }, { name: "화면", key: "b", access: "read" }];
  expect(parse(`\uFEFF${JSON.stringify({ keys }, null, 2)}\n`)).toEqual(keys);
});

test.each([
  [" \n", "it holds no text"],
  [`${KEY}\nanother`, "a plain key is one line"],
  [`\n{"keys":[\n{"key":"${KEY}",}]}`, "it is not valid JSON at line 3, column 20"],
  [`'${listOf(entry)}'`, "it is not valid JSON"],
  [listOf(entry).replaceAll('"', ""), "it is not valid JSON"],
  [listOf(entry).slice(1), "it is not valid JSON"],
  [JSON.stringify([entry]), 'use {"keys":['],
  [JSON.stringify({ [KEY]: "write" }), "use a list of one or more keys"],
  [JSON.stringify({ keys: [entry], [KEY]: 1 }), "with no other fields"],
  [listOf(), "use a list of one or more keys"],
  [listOf(entry, KEY), "for entry 2, use an object"],
  [listOf({ ...entry, expires: "2030" }), "for entry 1, use an object"],
  [listOf({ ...entry, access: undefined }), 'for the access of entry 1, use "read" or "write"'],
  [listOf({ ...entry, access: "admin" }), "for the access of entry 1"],
  [listOf({ ...entry, key: "" }), "for the key of entry 1"],
  [listOf({ ...entry, key: `${KEY} ` }), "for the key of entry 1"],
  [listOf({ ...entry, name: "two\nlines" }), "for the name of entry 1"],
  [listOf(entry, { ...entry, access: "read" }), "entries 1 and 2 have the same key"],
])("%j is refused, and not quoted", (text, reason) => {
  expect(() => parse(text)).toThrow(reason);
  expect(() => parse(text)).toThrow(new RegExp(`^the secret is malformed: (?!.*${KEY})`));
});

test("a list that is cut short anywhere does not pass for a plain key", () => {
  const text = listOf(entry);
  for (let length = 0; length < text.length; length++) {
    expect(() => parse(text.slice(0, length))).toThrow("is malformed");
  }
});

test.each([
  ["write", "POST", 200, "write"],
  ["read", "GET", 200, "read"],
  ["read", "POST", 403, "read"],
  ["wrong", "GET", 401, null],
])("the reply to a %s key's %s tells what it may do", async (key, method, status, access) => {
  const keys = ["read", "write"].map((access) => ({ name: access, key: access, access }));
  const app = createApp({ apiKey: async () => keys }).all("/v1/any", (context) => context.text(""));
  const reply = await app.request("/v1/any", {
    method,
    headers: { authorization: `Bearer ${key}` },
  });
  expect([reply.status, reply.headers.get("cubeq-access")]).toEqual([status, access]);
});
