// Kept out of routes.ts, so that the console can name a header without loading the schemas.

/** On every reply to a valid API key: `read` or `write`. */
export const ACCESS_HEADER = "cubeq-access";
