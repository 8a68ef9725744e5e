import { expect, test } from "vitest";
import { choiceOf, jobAddress, parseBound, puzzleFiltersOf } from "../../../web/jobs/addresses.ts";

test("filters come back from their address, and what the API would refuse does not", () => {
  const filters = { kind: "cube", min: -1, max: 0, file: "a b/c&d=#?+%.in", sort: "-answer" };
  const [, query] = jobAddress("ID", filters, { puzzle: 3 }).split("?");
  expect(puzzleFiltersOf(new URLSearchParams(query))).toEqual(filters);
  expect(puzzleFiltersOf(new URLSearchParams("kind=x&min=-2&max=1e3&file=&sort=up"))).toEqual({});
  expect(jobAddress("ID", { min: undefined })).toBe("#/jobs/ID");
});

test("a comma in a bound is taken only between thousands", () => {
  const bounds = [" 22 ", "1,500", "1,5", "1.5", "2 2", ""].map(parseBound);
  expect(bounds).toEqual([22, 1500, undefined, undefined, undefined, undefined]);
});

test("a filter of another operation counts as absent", () => {
  const params = new URLSearchParams("verdict=illegal&unique=true");
  const filters = ["grade", "census", undefined].map((name) => puzzleFiltersOf(params, name));
  expect(filters).toEqual([{ verdict: "illegal" }, { unique: true }, {}]);
});

test("a choice stays within the job", () => {
  const chosen = (query) => choiceOf(new URLSearchParams(query), 50);
  expect(chosen("puzzle=70&position=1,000&attempt=3")).toEqual({
    puzzle: 50,
    position: 50,
    attempt: 3,
  });
  expect(chosen("puzzle=0&position=-1&attempt=x")).toEqual({});
});
