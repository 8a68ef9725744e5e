import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ReportGroup } from "../../shared/jobs/schemas.ts";
import { groupName, ksOf } from "../../shared/operations/grade/report.ts";
import { formatCount } from "../../shared/wording.ts";
import { Segmented } from "../ui/fields.tsx";

const VIEWS = [
  ["chart", "Chart"],
  ["table", "Table"],
] as const;
/** More lines than these could not be told apart, nor more labels read. */
const MOST = { passLines: 4, levelLabels: 12 };

/** One of a group's figures, from 0 to 1. */
interface Measure {
  readonly name: string;
  readonly of: (group: ReportGroup) => number | undefined;
}

/** A grading's mean score and pass@k: drawn by level, and listed for every group. */
export function ReportCard({ report }: { report: readonly ReportGroup[] }): VNode {
  const levels = report.filter(({ by }) => by === "level");
  const [view, setView] = useState(levels.length > 1 ? "chart" : "table");
  return (
    <section class="card padded report" aria-label="Report">
      <div class="card-head">
        <h2>Score and pass@k{view === "chart" && " by level"}</h2>
        {levels.length > 1 && (
          <Segmented label="Report as" choices={VIEWS} value={view} onChange={setView} />
        )}
      </div>
      {view === "chart" ? (
        <LevelChart all={report[0]} levels={levels} />
      ) : (
        <GroupTable groups={report} />
      )}
    </section>
  );
}

/** The score, and then pass@k for each k that any of the groups has, from the least. */
function measuresOf(groups: readonly ReportGroup[]): Measure[] {
  return [
    { name: "score", of: ({ score }) => score ?? undefined },
    ...ksOf(groups).map((k): Measure => ({ name: `pass@${k}`, of: ({ passAt }) => passAt[k] })),
  ];
}

/** At most `most` of the items, evenly spaced from the first to the last. */
function spread<T>(items: readonly T[], most: number): T[] {
  const kept = Math.min(items.length, most);
  const step = (items.length - 1) / Math.max(kept - 1, 1);
  return Array.from({ length: kept }, (_, at) => items[Math.round(at * step)]);
}

function LevelChart({ all, levels }: { all: ReportGroup; levels: readonly ReportGroup[] }): VNode {
  const [score, ...passes] = measuresOf(levels);
  const lines = [score, ...spread(passes, MOST.passLines)];
  const [pointed, setPointed] = useState<ReportGroup>();
  // In percent, so that the chart stretches and its text does not.
  const x = (at: number): string => `${(100 * (at + 0.5)) / levels.length}%`;
  const y = (figure: number): string => `${100 * (1 - figure)}%`;
  const labelEvery = Math.ceil(levels.length / MOST.levelLabels);
  const told = (level: ReportGroup): string =>
    `${groupName(level)}: ${lines.map(({ name, of }) => `${name} ${formatFigure(of(level))}`).join(", ")}`;

  return (
    <>
      <svg class="level-chart" role="img" aria-label={levels.map(told).join("; ")}>
        {[0, 0.5, 1].map((figure) => (
          <>
            <line class="rule" x2="100%" y1={y(figure)} y2={y(figure)} />
            <text x="-6" y={y(figure)} dy="4" text-anchor="end">
              {figure}
            </text>
          </>
        ))}
        {levels.map((level, at) => (
          <>
            <rect
              class={level.value === pointed?.value ? "pointed" : undefined}
              x={x(at - 0.5)}
              width={x(0.5)}
              height="100%"
              onPointerEnter={() => setPointed(level)}
              onPointerLeave={({ pointerType }) => pointerType === "touch" || setPointed(undefined)}
            />
            {at % labelEvery === 0 && (
              <text x={x(at)} y="100%" dy="18" text-anchor="middle">
                {level.value}
              </text>
            )}
          </>
        ))}
        {lines.map(({ of }, line) => (
          <g class={`series series-${line}`}>
            {levels.map(of).map((figure, at, figures) => {
              const next = figures[at + 1];
              return (
                figure !== undefined && (
                  <>
                    <circle cx={x(at)} cy={y(figure)} r="2.5" />
                    {next !== undefined && (
                      <line x1={x(at)} y1={y(figure)} x2={x(at + 1)} y2={y(next)} />
                    )}
                  </>
                )
              );
            })}
          </g>
        ))}
      </svg>
      <ul class="report-legend">
        <li>
          <strong>{pointed ? `Level ${pointed.value}` : "All puzzles"}</strong>
        </li>
        {lines.map(({ name, of }, line) => (
          <li class={`series-${line}`}>
            {name} <strong>{formatFigure(of(pointed ?? all))}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}

function GroupTable({ groups }: { groups: readonly ReportGroup[] }): VNode {
  const measures = measuresOf(groups);
  return (
    <div class="report-table" role="group" aria-label="Groups of puzzles" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Group</th>
            {measures.map(({ name }) => (
              <th>{name}</th>
            ))}
            <th>puzzles</th>
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => (
            <tr>
              <th scope="row" title={groupName(group)}>
                {groupName(group)}
              </th>
              {measures.map(({ of }) => (
                <td class="figure" style={{ "--share": of(group) ?? 0 }}>
                  {formatFigure(of(group))}
                </td>
              ))}
              <td>{formatCount(group.puzzles)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function formatFigure(figure: number | undefined): string {
  return figure?.toFixed(3) ?? "–";
}
