import { ChevronDown } from "lucide-react";
import { ToggleGroup } from "radix-ui";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { classes } from "./classes.ts";
import css from "./controls.module.css";
import { Field, type FieldProps } from "./fields.tsx";

interface Choosing<T, Label> {
  readonly value: T;
  readonly options: readonly { readonly value: T; readonly label: Label }[];
  readonly onChange: (value: T) => void;
  readonly disabled?: boolean;
}

/** One of a few, all in view. The label is for screen readers. */
export function Segmented<T extends string | number>(
  props: Choosing<T, ReactNode> & { readonly label: string; readonly small?: boolean; readonly className?: string },
): ReactElement {
  const { label, value, options, onChange, small, disabled, className } = props;
  return (
    <ToggleGroup.Root
      type="single"
      role="radiogroup"
      aria-label={label}
      className={classes(css.segmented, small && css.small, className)}
      disabled={disabled}
      value={String(value)}
      onValueChange={(word) => choose(options, word, onChange)}
    >
      {options.map((option) => (
        <ToggleGroup.Item key={option.value} value={String(option.value)}>
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

function choose<T>(options: readonly { readonly value: T }[], word: string, onChange: (value: T) => void): void {
  const chosen = options.find(({ value }) => String(value) === word);
  if (chosen !== undefined) onChange(chosen.value);
}

export function Select<T extends string | number>(props: Choosing<T, string> & FieldProps): ReactElement {
  const { value, options, onChange, disabled } = props;
  return (
    <Field {...props}>
      {(wiring) => (
        <div className={css.box}>
          <select
            {...wiring}
            value={value}
            disabled={disabled}
            onChange={(event) => choose(options, event.target.value, onChange)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className={css.chevron} />
        </div>
      )}
    </Field>
  );
}

export function Switch(props: {
  readonly label: ReactNode;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
}): ReactElement {
  const { label, checked, onChange, disabled } = props;
  return (
    <label className={css.switch}>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

export function Slider(
  props: FieldProps & {
    readonly value: number;
    readonly least: number;
    readonly most: number;
    readonly step?: number;
    /** Words spaced evenly under the track. */
    readonly marks?: readonly string[];
    readonly onChange: (value: number) => void;
  },
): ReactElement {
  const { value, least, most, step, marks, onChange } = props;
  return (
    <Field {...props}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            type="range"
            className={css.slider}
            style={{ "--filled": `${(100 * (value - least)) / (most - least)}%` } as CSSProperties}
            min={least}
            max={most}
            step={step}
            value={value}
            onChange={(event) => onChange(event.target.valueAsNumber)}
          />
          {marks && (
            <div className={classes(css.marks, "caption")} aria-hidden="true">
              {marks.map((mark) => (
                <span key={mark}>{mark}</span>
              ))}
            </div>
          )}
        </>
      )}
    </Field>
  );
}
