export const KIB = 1024;
export const MIB = 1024 * KIB;
export const GIB = 1024 * MIB;

/** Every limit that a user can meet. docs/limits.md says why each exists. */
export const LIMITS = {
  /** As base64 these two still fit the 6 MB that Lambda carries each way. */
  requestBytes: 4 * MIB,
  responseBytes: 4 * MIB,
  /** As sent, and again once unpacked. */
  inputBytes: GIB,
  /** Nanoseconds, as io/text/reader.ts counts them. At half that pace it fits the planner's time-out. */
  readingWork: 100e9,
  files: 10_000,
  /** One line, or one JSON document that spans lines. */
  lineBytes: 16 * MIB,
  /** Characters in a file's name, a job's name or a puzzle's id. */
  nameLength: 1_000,
  errorsPerFile: 20,
  warningsPerFile: 20,
  puzzles: 5_000_000,
  tasks: 10_000,
  /** Nanoseconds, as a `Meter` counts them: 100 hours. */
  jobWork: 100 * 3600e9,
  shardedPuzzles: 20_000_000,
  routeBytes: 8 * GIB,
  /** By estimate: the ids, grades, boards and questions in a job's records. */
  extraBytes: 20 * GIB,
  pageItems: 1_000,
  pageJobs: 100,
  /** Of one puzzle, whose record has to fit a response. */
  attempts: 10_000,
  boardSize: 1_000,
  face: 1_000_000,

  // The rest size a job's work, and refuse nothing.
  /** A chunk closes at this many puzzles, or at this many bytes of ids, attempts and the like. */
  puzzlesPerTask: 8_192,
  chunkBytes: 4 * MIB,
  /**
   * As a `Meter` counts it. A task can spend this twice over, on its last puzzle and on those
   * before. At half the benchmark machine's pace, that is under a third of the worker's time-out.
   */
  taskWork: 3e9,
  /** A group of chunks closes once its results are expected to be this large, or at this many tasks. */
  groupBytes: 24 * MIB,
  groupTasks: 256,
  /** Larger inputs and results are not read through just to check them: S3 keeps checksums too. */
  checkedBytes: 16 * MIB,
  /** A search ends its page short once it has read this much of a job, or this many jobs. */
  searchedBytes: 10 * MIB,
  searchedJobs: 400,
  /** A grading reports on so many levels, and so many families. */
  reportGroups: 100,
  /** A page leaves out a puzzle's attempts when they are longer, so that its grades still fit. */
  listedAttemptBytes: MIB,
} as const;

/** Code that enforces limits takes them as a value, so tests can stand on both sides cheaply. */
export type Limits = Readonly<Record<keyof typeof LIMITS, number>>;

/** The cube contest's own limits, which `strict` holds a file to. */
export const CONTEST_LIMITS = { boardSize: 100, queries: 10, face: 1_000 } as const;
