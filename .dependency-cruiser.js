/** What each top-level folder may import, besides itself. */
const MAY_IMPORT = {
  shared: [],
  functions: ["shared"],
  local: ["functions", "shared"],
  cli: ["local", "functions", "shared"],
  web: ["shared", "examples"],
};

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports-one-way`,
        { path: `^${folder}/` },
        {
          dependencyTypes: ["local"],
          pathNot: `^(${[folder, ...allowed].join("|")})/|^package\\.json$`,
        },
      ),
    ),
    forbid(
      "no-function-imports-another",
      { path: "^functions/([^/]+)/" },
      { path: "^functions/", pathNot: "^functions/$1/" },
    ),
    forbid(
      "only-shared-aws-imports-the-sdk",
      { pathNot: "^shared/aws/" },
      { path: "node_modules/@aws-sdk/" },
    ),
    forbid(
      "only-lambda-entries-import-shared-aws",
      { pathNot: "^(shared/aws|infra|bench)/|/lambda\\.ts$" },
      { path: "^shared/aws/" },
    ),
    forbid(
      "only-infra-imports-the-cdk",
      { pathNot: "^infra/" },
      { path: "node_modules/(aws-cdk-lib|constructs|cdk-nag)/" },
    ),
    forbid(
      "solvers-run-in-a-browser",
      { path: "^shared/puzzles/[^/]+/(search/|solve|replay)" },
      { dependencyTypesNot: ["local"], pathNot: "node_modules/flatqueue/" },
    ),
    forbid(
      "the-protocol-and-operations-name-no-puzzle",
      { path: "^(shared/(jobs|operations|api|aws|client)|functions|local)/" },
      { path: "^shared/puzzles/[^/]+/" },
    ),
    forbid(
      "the-protocol-names-no-operation",
      { path: "^(shared/(jobs|api|aws|client)|functions|local)/" },
      { path: "^shared/operations/[^/]+/" },
    ),
    forbid(
      "jobs-come-before-the-api",
      { path: "^shared/(jobs|operations|puzzles|io)/" },
      { path: "^shared/(api|client)/" },
    ),
    forbid(
      "io-knows-no-puzzle",
      { path: "^shared/io/" },
      { path: "^shared/(puzzles|operations|jobs)/" },
    ),
    forbid(
      "no-puzzle-imports-another",
      { path: "^shared/puzzles/([^/]+)/" },
      { path: "^shared/(puzzles/[^/]+|operations|jobs)/", pathNot: "^shared/puzzles/($1|kernel)/" },
    ),
    forbid(
      "the-console-names-a-puzzle-only-in-its-viewer",
      { path: "^web/([^/]+)", pathNot: "^web/registry/" },
      {
        path: "^(web/(maze|cube)|shared/puzzles/[^/]+|examples)/",
        pathNot: "^(web|shared/puzzles)/$1/|^examples/$1",
      },
    ),
    forbid(
      "replay-shares-no-search",
      { path: "/replay\\.ts$" },
      { path: "/solve\\.ts$", reachable: true },
    ),
    forbid(
      "the-worker-holds-no-web-code",
      { path: "^functions/worker/" },
      { path: "^web/|node_modules/@?hono/", reachable: true },
    ),
    forbid("no-cycles", {}, { circular: true }),
    forbid(
      "every-import-resolves",
      {},
      { couldNotResolve: true, dependencyTypesNot: ["type-only"] },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
