// Apart from the routes, whose schemas a browser should not load.

/** On every reply to a valid API key: `read` or `write`. */
export const ACCESS_HEADER = "cubeq-access";
