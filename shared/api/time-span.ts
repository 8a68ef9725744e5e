// The times that jobs are found by. A server cannot know its user's zone, so the default is UTC.

export const TIME_FORMS = "a date such as 2026-03-14, or a time such as 2026-03-14T09:30+02:00";

const DAY_MS = 86_400_000;
/** A `+` that is not escaped in an address arrives as a space. */
const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(?:Z|([-+ ])(\d\d):?(\d\d)?)?)?$/i;

/** In milliseconds since 1970, with both ends included. */
export interface TimeSpan {
  readonly first: number;
  readonly last: number;
}

/** An ISO date is that whole day, and a date with a time one moment. Other text is neither. */
export function readTimeSpan(text: string): TimeSpan | undefined {
  const [, date, time, sign, hours = "00", minutes = "00"] = ISO_TIME.exec(text.trim()) ?? [];
  const offset = `${sign === "-" ? "-" : "+"}${hours}:${minutes}`;
  const first = Date.parse(`${date}T${time ?? "00:00"}${offset}`);
  // `Date` takes 30 February for a day in March.
  if (Number.isNaN(first) || !new Date(date).toISOString().startsWith(date)) return undefined;
  return { first, last: time ? first : first + DAY_MS - 1 };
}
