import type { VNode } from "preact";
import type { JobFilters } from "../../shared/api/filters.ts";
import { JOB_STATES } from "../../shared/jobs/states.ts";
import { LIMITS } from "../../shared/limits.ts";
import { replaceAddress } from "../router.ts";
import { DateField, SelectField, TextField } from "../ui/fields.tsx";
import { jobsAddress } from "./list-address.ts";
import "./list-filters.css";

/** Each acts as it changes. Their values are kept in the address only. */
export function ListFilters({ filters }: { filters: JobFilters }): VNode {
  const change = (part: JobFilters): void => replaceAddress(jobsAddress({ ...filters, ...part }));
  return (
    <div class="list-filters" role="search" aria-label="Find jobs">
      <TextField
        label="Name"
        placeholder="any part of it"
        maxLength={LIMITS.nameLength}
        value={filters.name ?? ""}
        onChange={(name) => change({ name })}
      />
      <SelectField
        label="State"
        unset="any"
        choices={JOB_STATES}
        value={filters.state}
        onChange={(state) => change({ state })}
      />
      <DateField
        label="Since"
        value={filters.since ?? ""}
        onChange={(since) => change({ since })}
      />
      <DateField
        label="Until"
        value={filters.until ?? ""}
        onChange={(until) => change({ until })}
      />
    </div>
  );
}
