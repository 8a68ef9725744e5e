// A form's controls, each with its label.
import type { VNode } from "preact";

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface TextFieldProps extends FieldProps<string> {
  readonly placeholder: string;
  readonly maxLength?: number;
}

export function TextField({ label, onChange, ...input }: TextFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        {...input}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** Its value is as "2026-12-31", or empty. */
export function DateField({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="date"
        max="9999-12-31"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface SelectFieldProps<T> extends FieldProps<T | undefined> {
  readonly choices: readonly T[];
  /** What to call no choice, if that is allowed. */
  readonly unset?: string;
}

export function SelectField<T extends string | number>(props: SelectFieldProps<T>): VNode {
  const { label, choices, unset, value, onChange } = props;
  return (
    <label class="field">
      {label}
      <select
        value={value ?? ""}
        onChange={({ currentTarget }) =>
          onChange(choices.find((choice) => String(choice) === currentTarget.value))
        }
      >
        {unset && <option value="">{unset}</option>}
        {choices.map((choice) => (
          <option value={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
}

export function CheckField({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface SegmentedProps<T> {
  readonly label: string;
  readonly choices: readonly (readonly [value: T, label: string])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** A few choices side by side, of which one holds. */
export function Segmented<T>({ label, choices, value, onChange }: SegmentedProps<T>): VNode {
  return (
    <div class="segmented" role="group" aria-label={label}>
      {choices.map(([choice, text]) => (
        <button type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </div>
  );
}
