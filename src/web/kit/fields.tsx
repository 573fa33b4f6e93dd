import { type LucideIcon, Minus, Plus } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from "react";
import { numeral, plainText } from "../../problems/words.ts";
import { classes } from "./classes.ts";
import css from "./controls.module.css";

export interface FieldProps {
  readonly label: string;
  /** Keeps the label for screen readers alone. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  /** What is wrong with the value. */
  readonly problem?: string | null;
  readonly className?: string;
}

interface Wiring {
  readonly id: string;
  readonly "aria-invalid": boolean;
  readonly "aria-describedby": string | undefined;
}

/** A control with its label, and its hint or problem beneath. */
export function Field(props: FieldProps & { readonly children: (wiring: Wiring) => ReactNode }): ReactElement {
  const { label, hideLabel, hint, problem, className, children } = props;
  const id = useId();
  const note = problem || hint;
  return (
    <div className={classes(css.field, className)}>
      <label htmlFor={id} className={hideLabel ? "unseen" : css.label}>
        {label}
      </label>
      {children({ id, "aria-invalid": Boolean(problem), "aria-describedby": note ? `${id}-note` : undefined })}
      {note && (
        <span id={`${id}-note`} className={problem ? "problem" : "caption"}>
          {note}
        </span>
      )}
    </div>
  );
}

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange" | "className">;

export interface TextFieldProps extends FieldProps, InputProps {
  readonly value: string;
  /** Told of every key. */
  readonly onChange?: (value: string) => void;
  /** In place of `onChange`: told once, on Enter or on leaving the field. Escape takes the typing back. */
  readonly onCommit?: (value: string) => void;
  readonly icon?: LucideIcon;
  readonly before?: ReactNode;
  readonly after?: ReactNode;
  readonly boxClassName?: string;
}

export function TextField(props: TextFieldProps): ReactElement {
  const { label, hideLabel, hint, problem, className, ...control } = props;
  const { value, onChange, onCommit, icon: Icon, before, after, boxClassName, ...input } = control;
  const [draft, setDraft] = useState<string | null>(null);
  const commit = (): void => {
    if (draft !== null && draft !== value) onCommit?.(draft);
    setDraft(null);
  };
  return (
    <Field {...{ label, hideLabel, hint, problem, className }}>
      {(wiring) => (
        <div className={classes(css.box, boxClassName)}>
          {Icon && <Icon />}
          {before}
          <input
            autoComplete="off"
            {...input}
            {...wiring}
            value={draft ?? value}
            onChange={(event) => (onCommit ? setDraft : onChange)?.(event.target.value)}
            onBlur={(event) => {
              commit();
              input.onBlur?.(event);
            }}
            onKeyDown={(event) => {
              if (event.key === "Enter") commit();
              else if (event.key === "Escape" || /^Arrow(Up|Down)$/.test(event.key)) setDraft(null);
              input.onKeyDown?.(event);
            }}
          />
          {after}
        </div>
      )}
    </Field>
  );
}

export function TextArea(
  props: FieldProps & Omit<ComponentProps<"textarea">, "onChange"> & { readonly onChange: (value: string) => void },
): ReactElement {
  const { label, hideLabel, hint, problem, className, onChange, ...area } = props;
  return (
    <Field {...{ label, hideLabel, hint, problem, className }}>
      {(wiring) => (
        <div className={css.box}>
          <textarea rows={4} {...area} {...wiring} onChange={(event) => onChange(event.target.value)} />
        </div>
      )}
    </Field>
  );
}

export interface NumberFieldProps extends Omit<TextFieldProps, "value" | "onChange" | "onCommit" | "step"> {
  readonly value: number | null;
  /** Told on Enter, on leaving the field and on the arrow keys, and only of a number within the limits. */
  readonly onChange: (value: number) => void;
  /** Given this, the field may be left empty. */
  readonly onClear?: () => void;
  readonly least?: number;
  readonly most?: number;
  /** What the arrow keys add. A whole step allows only whole numbers. */
  readonly step?: number;
  /** Shows `+2`. */
  readonly signed?: boolean;
}

/** A number as people type it, `+2`, `−1` or `1,200`; NaN for anything else. */
export function typedNumber(text: string): number {
  const plain = plainText(text).replace(/\s/g, "");
  return /^[+-]?(\d+|\d{1,3}(,\d{3})+|(?=\.))(\.\d+)?$/.test(plain) ? Number(plain.replaceAll(",", "")) : Number.NaN;
}

function nudged({ value, least = -Infinity, most = Infinity, step = 1 }: NumberFieldProps, steps: number): number {
  return Math.min(most, Math.max(least, Number(((value ?? 0) + steps * step).toFixed(6))));
}

export function NumberField(props: NumberFieldProps): ReactElement {
  const { value, onChange, onClear, least = -Infinity, most = Infinity, step = 1, signed, problem, ...rest } = props;
  const [slip, setSlip] = useState<{ readonly text: string; readonly over: number | null } | null>(null);
  const whole = Number.isInteger(step);
  const commit = (text: string): void => {
    const typed = typedNumber(text);
    const fits = typed >= least && typed <= most && (!whole || Number.isInteger(typed));
    const cleared = text.trim() === "" && onClear !== undefined;
    setSlip(fits || cleared ? null : { text, over: value });
    if (fits) onChange(typed);
    else if (cleared) onClear();
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    rest.onKeyDown?.(event);
    if (event.key === "Escape") setSlip(null);
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    onChange(nudged(props, (event.key === "ArrowUp" ? 1 : -1) * (event.shiftKey ? 10 : 1)));
  };
  const wrong = slip?.over === value ? slip : null;
  const limits = [
    Number.isFinite(least) && ` from ${numeral(least)}`,
    Number.isFinite(most) && ` up to ${numeral(most)}`,
  ];
  return (
    <TextField
      inputMode={least < 0 ? "text" : whole ? "numeric" : "decimal"}
      onFocus={(event) => event.target.select()}
      {...rest}
      value={wrong?.text ?? (value === null ? "" : `${signed && value >= 0 ? "+" : ""}${value}`)}
      problem={wrong ? `Give a ${whole ? "whole " : ""}number${limits.filter(Boolean).join("")}.` : problem}
      onCommit={commit}
      onKeyDown={onKeyDown}
    />
  );
}

/** A number between a minus and a plus. */
export function Stepper(props: NumberFieldProps): ReactElement {
  const nudge = (steps: number, word: string, Icon: LucideIcon): ReactElement => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${word}: ${props.label}`}
      disabled={props.disabled || nudged(props, steps) === props.value}
      onClick={() => props.onChange(nudged(props, steps))}
    >
      <Icon />
    </button>
  );
  return (
    <NumberField
      {...props}
      boxClassName={css.stepper}
      before={nudge(-1, "Less", Minus)}
      after={nudge(1, "More", Plus)}
    />
  );
}
