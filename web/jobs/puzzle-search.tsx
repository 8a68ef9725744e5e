import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { isFiltered, type PuzzleFilters } from "../../shared/api/filters.ts";
import type { Job } from "../../shared/jobs/schemas.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { VerdictFilter } from "../../shared/puzzles/verdict-filters.ts";
import { KIND_NAMES, type PuzzleKind } from "../../shared/puzzles/any-kind.ts";
import { counted, formatCount } from "../../shared/wording.ts";
import { withClient } from "../api/connection.ts";
import { CheckField, SelectField } from "../ui/fields.tsx";
import { useKeptFocus } from "../viewer/use-kept-focus.ts";
import { VERDICT_LOOKS } from "../viewer/verdicts.ts";
import { jobAddress, parseBound } from "./addresses.ts";
import { FilterField } from "./filter-field.tsx";
import { useServer } from "./use-server.tsx";

interface PuzzleSearchProps {
  readonly job: Job;
  readonly filters: PuzzleFilters;
  /** Absent while they are being counted. */
  readonly matches?: number;
  /** `isAmended` if the user has typed on, so that the history needs no new entry. */
  readonly onChange: (filters: PuzzleFilters, isAmended?: boolean) => void;
}

export const SEARCH_ID = "puzzle-search";
const VERDICT_CHOICES = Object.keys(VERDICT_LOOKS) as VerdictFilter[];

export function kindsOf({ summary }: Job): PuzzleKind[] {
  return KIND_NAMES.filter((kind) => summary?.[kind].count);
}

export function PuzzleSearch({ job, filters, matches, onChange }: PuzzleSearchProps): VNode {
  const { sort, ...narrowing } = filters;
  const [kinds, context] = [kindsOf(job), jobAddress(job.id, filters)];
  const all = counted(job.puzzles.total, "puzzle");
  const found = matches === undefined ? "Searching…" : `${formatCount(matches)} of ${all}`;
  const bound = (name: "min" | "max", label: string): VNode => (
    <FilterField
      isLive
      label={label}
      value={String(filters[name] ?? "")}
      context={context}
      read={(text) => (text.trim() === "" ? "" : parseBound(text)?.toString())}
      remedy="Use a whole number"
      input={{ placeholder: "any", inputMode: "numeric" }}
      onCommit={(text, isAmended) => onChange({ ...filters, [name]: parseBound(text) }, isAmended)}
    />
  );
  const count = useKeptFocus<HTMLParagraphElement>();
  const spoken = (verdict: VerdictFilter): string => VERDICT_LOOKS[verdict].name.toLowerCase();
  return (
    <div id={SEARCH_ID} class="puzzle-search" role="search" aria-label="Find puzzles">
      {job.options.operation === "grade" && (
        <SelectField
          unset="any"
          label="Verdict"
          choices={VERDICT_CHOICES.map(spoken)}
          value={filters.verdict && spoken(filters.verdict)}
          onChange={(name) =>
            onChange({ ...filters, verdict: VERDICT_CHOICES.find((one) => spoken(one) === name) })
          }
        />
      )}
      {bound("min", "Answer from")}
      {bound("max", "Answer to")}
      {kinds.length > 1 && (
        <SelectField
          unset="any"
          label="Kind"
          choices={kinds}
          value={filters.kind}
          onChange={(kind) => onChange({ ...filters, kind })}
        />
      )}
      {job.files.total > 1 && <FileField job={job} filters={filters} onChange={onChange} />}
      {job.options.operation === "census" && (
        <CheckField
          label="Only with a unique best"
          value={filters.unique ?? false}
          onChange={(unique) => onChange({ ...filters, unique: unique || undefined })}
        />
      )}
      <p class="matches" tabIndex={-1} ref={count}>
        <span role="status">{isFiltered(narrowing) ? found : all}</span>
        {isFiltered(narrowing) && (
          <button class="text-button" onClick={() => onChange({ sort })}>
            Show all
          </button>
        )}
      </p>
    </div>
  );
}

/** It suggests all of the job's files, which are fetched once the field is used. */
function FileField({ job, filters, onChange }: PuzzleSearchProps): VNode {
  const listId = useId();
  const [isUsed, setIsUsed] = useState(false);
  const { value: files } = useServer(
    async (signal) => {
      const query = { withFiles: true, limit: 1, signal };
      return isUsed ? (await withClient((client) => client.listPuzzles(job.id, query))).files : [];
    },
    [isUsed],
  );
  const options = useMemo(() => files?.map((file) => <option value={file} />), [files]);
  return (
    <>
      <FilterField
        isLive
        label="File"
        value={filters.file ?? ""}
        context={jobAddress(job.id, filters)}
        read={(text) => (files?.includes(text) ? text : text.trim())}
        input={{
          placeholder: "any part of it",
          list: listId,
          maxLength: LIMITS.nameLength,
          onFocus: () => setIsUsed(true),
        }}
        onCommit={(file, isAmended) => onChange({ ...filters, file: file || undefined }, isAmended)}
      />
      <datalist id={listId}>{options}</datalist>
    </>
  );
}
