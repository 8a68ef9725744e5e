// API keys: the format of the secret, which `cubeq serve --keys` reads too, and the check of a request.
import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import * as z from "zod";
import { ACCESS_HEADER } from "./headers.ts";
import { ApiError } from "./problem.ts";

const REMEDIES = {
  secret: 'use {"keys":[{"name":"ci","key":"…","access":"write"}]}, with no other fields',
  keys: "use a list of one or more keys",
  entry: "use an object with name, key and access, and no other fields",
  name: "use 1 to 64 characters on one line",
  key: "use printable ASCII, with no space at either end",
  access: 'use "read" or "write"',
};

const namedKey = z.strictObject(
  {
    name: z.string(REMEDIES.name).regex(/^[^\p{Cc}\p{Zl}\p{Zp}]{1,64}$/u, REMEDIES.name),
    key: z.string(REMEDIES.key).regex(/^[!-~]([ -~]*[!-~])?$/, REMEDIES.key),
    access: z.enum(["read", "write"], REMEDIES.access),
  },
  REMEDIES.entry,
);
const keyList = z.strictObject(
  { keys: z.array(namedKey, REMEDIES.keys).min(1, REMEDIES.keys) },
  REMEDIES.secret,
);

export type NamedKey = Readonly<z.infer<typeof namedKey>>;

/** One plain key, which may write, or a list of named ones. */
export type ApiKeys = string | readonly NamedKey[];

/**
 * A list that a shell has quoted, cut or stripped of its quotes must not pass for a plain key,
 * which anyone might then guess. A long password that happens to start with a bracket does pass.
 */
const MEANT_AS_LIST = /"keys"|^['"]?[[{](.{0,14}$|.*(\s|key|":))/is;

/** Throws if the text is malformed. Errors are logged, so they quote nothing of it. */
export function parseKeys(secret: string, origin: string): ApiKeys {
  const malformed = (why: string): Error => new Error(`${origin} is malformed: ${why}`);
  // A secret made from a file ends in a newline, which no header could match.
  const text = secret.trim();
  if (text === "") throw malformed("it holds no text; store a key in it");
  if (!MEANT_AS_LIST.test(text)) {
    if (/\p{Cc}/u.test(text))
      throw malformed(`a plain key is one line; for several, ${REMEDIES.secret}`);
    return text;
  }

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw malformed(`it is not valid JSON${placeOf(error, secret)}; ${REMEDIES.secret}`);
  }
  const { data, error } = keyList.safeParse(json);
  if (error) throw malformed(describeIssue(error.issues[0]));
  const values = data.keys.map(({ key }) => key);
  for (const [at, value] of values.entries()) {
    const first = values.indexOf(value);
    if (first < at) throw malformed(`entries ${first + 1} and ${at + 1} have the same key`);
  }
  return data.keys;
}

/** The parser's own message can quote the secret, so only its position is taken. */
function placeOf(error: unknown, secret: string): string {
  const position = /at position (\d+)/.exec(String(error))?.[1];
  if (position === undefined) return "";
  const lines = secret.slice(0, secret.search(/\S/) + Number(position)).split("\n");
  return ` at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

function describeIssue({ path: [, entry, field], message }: z.core.$ZodIssue): string {
  if (typeof entry !== "number") return message;
  return `for ${field ? `the ${String(field)} of ` : ""}entry ${entry + 1}, ${message}`;
}

declare module "hono" {
  interface ContextVariableMap {
    /** Of the key that let the request in. A plain key has no name. */
    keyName: string | undefined;
  }
}

const READING_METHODS = ["GET", "HEAD"];
const READ_ONLY = "this API key may only read; use one that may write";

/** Lets through only requests that carry a key for them. If the keys cannot be read, that is none. */
export function requireKey(readKeys: () => Promise<ApiKeys>): MiddlewareHandler {
  return async (context, next) => {
    const offered = /^Bearer +(.+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (offered === undefined) {
      throw new ApiError("unauthorized", "send the API key as `Authorization: Bearer KEY`");
    }
    const keys = await readKeys().catch((cause: unknown) => {
      const error = new ApiError("key_unavailable", "the server cannot read its API key");
      throw Object.assign(error, { cause });
    });
    const valid: readonly (Omit<NamedKey, "name"> & { name?: string })[] =
      typeof keys === "string" ? [{ key: keys, access: "write" }] : keys;
    const match = valid.find(({ key }) => isSameSecret(offered, key));
    if (!match) throw new ApiError("unauthorized", "the API key is wrong");
    context.set("keyName", match.name);
    if (match.access === "write" || READING_METHODS.includes(context.req.method)) await next();
    else context.res = new ApiError("read_only_key", READ_ONLY).toResponse();
    context.header(ACCESS_HEADER, match.access);
  };
}

/** Takes the same time wherever the two differ; hashing first hides the length as well. */
function isSameSecret(one: string, other: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(one), digest(other));
}
