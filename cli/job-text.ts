import type { Job, KindSummary, ReportGroup, Summary } from "../shared/jobs/schemas.ts";
import { groupName, ksOf } from "../shared/operations/grade/report.ts";
import { KIND_NAMES, kindOf } from "../shared/puzzles/any-kind.ts";
import { sum } from "../shared/sums.ts";
import { printable, counted, formatCount } from "../shared/wording.ts";
import { printDiagnostics } from "./failure.ts";

export function printJobDiagnostics(job: Job): void {
  const { errors, errorCount, warnings, warningCount, summary } = job;
  printDiagnostics(errors, warnings);
  if (summary) warnOfRepeats(summary);
  const unlisted = errorCount - errors.length + warningCount - warnings.length;
  if (unlisted > 0) {
    console.error(`and ${formatCount(unlisted)} more; \`cubeq validate\` lists them all`);
  }
}

export function warnOfRepeats(summary: Summary): void {
  const repeats = sum(KIND_NAMES, (kind) => summary[kind].repeats ?? 0);
  if (repeats === 0) return;
  console.error(
    `warning: ${counted(repeats, "line repeats", "lines repeat")} an earlier line's key`,
  );
}

/** A row for each group, and a column for each k that any group has. */
export function reportTable(report: readonly ReportGroup[]): string {
  const ks = ksOf(report);
  const rows = report.map((group) => [
    groupName(group),
    ...[group.puzzles, group.attempts].map(formatCount),
    ...[group.score, ...ks.map((k) => group.passAt[k])].map((share) => share?.toFixed(3) ?? "-"),
  ]);
  return table([["", "puzzles", "attempts", "score", ...ks.map((k) => `pass@${k}`)], ...rows]);
}

/** "3 mazes in 4 shards: 12 to 30, 1 unsolvable", and the like for cube queries. */
export function summaryLines({ summary, options }: Partial<Job>): string[] {
  if (!summary) return [];
  return KIND_NAMES.flatMap((name) => {
    const { nouns, isSharded } = kindOf(name);
    const shards = isSharded && options ? ` in ${counted(options.shards, "shard")}` : "";
    return describeKind(summary[name], counted(summary[name].count, ...nouns) + shards);
  });
}

function describeKind(summary: KindSummary, subject: string): string[] {
  const { count, unsolvable, min, max, uniqueBest, verdicts } = summary;
  if (count === 0) return [];
  const facts = [];
  if (min !== null) facts.push(min === max ? `answer ${min}` : `answers ${min} to ${max}`);
  if (unsolvable > 0) facts.push(`${formatCount(unsolvable)} unsolvable`);
  if (uniqueBest !== undefined) facts.push(`${formatCount(uniqueBest)} with a unique best`);
  const line = `${subject}: ${facts.join(", ")}`;
  return verdicts ? [line, describeVerdicts(verdicts)] : [line];
}

/** "4 attempts: 3 optimal (75.0%), 1 illegal (25.0%)", the best first. */
function describeVerdicts(verdicts: Readonly<Record<string, number>>): string {
  const given = Object.entries(verdicts).filter(([, count]) => count > 0);
  const total = sum(given, ([, count]) => count);
  if (total === 0) return 'no attempts; give each puzzle an array "attempts"';
  const shares = given.map(
    ([verdict, count]) =>
      `${formatCount(count)} ${verdict} (${((100 * count) / total).toFixed(1)}%)`,
  );
  return `${counted(total, "attempt")}: ${shares.reverse().join(", ")}`;
}

export function jobDetails(job: Job): string {
  const { files, tasks, usage } = job;
  const refused = files.refused > 0 ? `, ${formatCount(files.refused)} refused` : "";
  const rows = [
    ["id", job.id],
    ["name", printable(job.name)],
    ["operation", job.options.operation ?? null],
    ["key", job.keyName === undefined ? null : printable(job.keyName)],
    ["state", job.attempt > 1 ? `${job.state} (attempt ${job.attempt})` : job.state],
    ["created", job.createdAt],
    ["finished", job.finishedAt],
    ["expires", job.expiresAt],
    [
      "input",
      `${counted(job.puzzles.total, "puzzle")} in ${counted(files.total, "file")}${refused}`,
    ],
    ["tasks", `${formatCount(tasks.done)} of ${formatCount(tasks.total)} done`],
    ["compute", usage?.computeMs ? `${formatCount(usage.computeMs)} ms` : null],
    ...summaryLines(job).map((line) => ["solved", line]),
  ];
  return table(rows.filter((row): row is string[] => row[1] !== null));
}

export function jobTable(jobs: readonly Job[]): string {
  const rows = jobs.map(({ id, state, puzzles, tasks, createdAt, name }) => [
    id,
    state,
    formatCount(puzzles.total),
    `${tasks.done}/${tasks.total}`,
    createdAt,
    printable(name),
  ]);
  return table([["ID", "STATE", "PUZZLES", "TASKS", "CREATED", "NAME"], ...rows]);
}

function table(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at])).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}
