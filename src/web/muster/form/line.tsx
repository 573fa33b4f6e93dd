import { type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from "react";
import { z } from "zod";
import { valueAt } from "../../../muster/edit.ts";
import type { Path } from "../../../muster/faults.ts";
import {
  alternatives,
  bare,
  descriptionOf,
  isOptional,
  type Schema,
  valuesOf,
} from "../../../muster/reading/shapes.ts";
import { classes, Select, Switch, TextArea, TextField } from "../../kit/index.ts";
import { problemAt, useDesk } from "../desk.ts";
import { marked } from "../pages.ts";
import css from "./form.module.css";
import { offeredAt } from "./offered.ts";
import { defaultOf, inWords, titleOf } from "./shape.ts";
import { textOf, valueIn } from "./typing.ts";

export interface ValueProps {
  readonly path: Path;
  readonly schema: Schema;
  /** What holds while the value is left out, where that is not the schema's default. */
  readonly usual?: unknown;
  /** Shows the key's description, and not only on hover. */
  readonly explained?: boolean | undefined;
}

/** The words to choose from, if there is nothing else to type. */
function choicesOf(schema: Schema): unknown[] {
  const kinds = alternatives(schema).map((one) => (one instanceof z.ZodBoolean ? [false, true] : valuesOf(one)));
  return kinds.every((values) => values.length > 0) ? kinds.flat() : [];
}

/** A field for one value, drawn from its schema. */
export function Line(props: ValueProps & { readonly after?: ReactNode }): ReactElement {
  const { path, schema, explained, after, usual = defaultOf(schema) } = props;
  const desk = useDesk();
  const key = path.at(-1);
  const value = valueAt(desk.typed, path);
  const about = descriptionOf(schema);
  const field = {
    label: titleOf(schema, key),
    hint: explained ? about : undefined,
    problem: problemAt(desk, path, true),
  };
  const set = (to: unknown): void => desk.set(path, to);
  const choices = choicesOf(schema);
  const long = key === "notes" || String(value).includes("\n");
  const wide = bare(schema) instanceof z.ZodArray || /^(?:melee|ranged|organisation)$/.test(String(key));

  let control: ReactElement;
  if (typeof defaultOf(schema) === "boolean" && !field.problem) {
    control = (
      <>
        <Switch
          label={field.label}
          checked={Boolean(value ?? usual)}
          onChange={(on) => set(on === usual ? undefined : on)}
        />
        {field.hint && <span className="caption">{field.hint}</span>}
      </>
    );
  } else if (choices.length > 0) {
    // Where the default is the schema's own, choosing it is the same as leaving it out.
    const fixed = defaultOf(schema) !== undefined || !isOptional(schema);
    const blank = { value: "", label: usual === undefined || usual === null ? "Not stated" : `(${inWords(usual)})` };
    const all = value === undefined || choices.includes(value) ? choices : [value, ...choices];
    control = (
      <Select
        {...field}
        value={String(value ?? (fixed ? usual : undefined) ?? "")}
        options={[
          ...(fixed && (value ?? usual) !== undefined ? [] : [blank]),
          ...all.map((one) => ({ value: String(one), label: inWords(one) })),
        ]}
        onChange={(word) => set(all.find((one) => String(one) === word && one !== defaultOf(schema)))}
      />
    );
  } else if (long)
    control = <LongText {...field} value={textOf(value, schema)} onCommit={(text) => set(text.trim() || undefined)} />;
  else {
    const nudge = (event: KeyboardEvent): void => {
      const from = value ?? usual ?? 0;
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      const whole = alternatives(schema).some((one) => one instanceof z.ZodNumber && one.isInt);
      if (!by || !whole || typeof from !== "number") return;
      event.preventDefault();
      const to = from + by * (event.shiftKey ? 10 : 1);
      if (z.safeParse(schema, to).success) set(to);
    };
    control = (
      <Typed
        {...field}
        path={path}
        value={textOf(value, schema)}
        placeholder={usual === null ? "" : textOf(usual, schema)}
        after={after}
        onKeyDown={nudge}
        onCommit={(text) => set(valueIn(text, schema, key))}
      />
    );
  }
  return (
    <div
      {...marked(path)}
      className={classes(css.line, long && css.whole, field.problem && css.faulty)}
      data-wide={wide}
      title={explained ? undefined : about}
    >
      {control}
    </div>
  );
}

/** A text field that offers the words that suit its key. They are looked up only once it has the focus. */
export function Typed({ path, ...field }: Parameters<typeof TextField>[0] & { readonly path: Path }): ReactElement {
  const desk = useDesk();
  const list = useId();
  const [offered, setOffered] = useState<readonly string[]>([]);
  return (
    <>
      <TextField
        {...field}
        spellCheck={false}
        list={offered.length > 0 ? list : undefined}
        onFocus={(event) => {
          event.target.select();
          setOffered([...new Set(offeredAt(desk, path))]);
        }}
      />
      {offered.length > 0 && (
        <datalist id={list}>
          {offered.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** Lines of text, which go into the file on leaving the field. */
export function LongText(
  props: Omit<Parameters<typeof TextArea>[0], "onChange"> & { readonly value: string; onCommit(text: string): void },
): ReactElement {
  const { value, onCommit, ...area } = props;
  const [draft, setDraft] = useState<string | null>(null);
  const commit = (): void => {
    if (draft !== null && draft !== value) onCommit(draft);
    setDraft(null);
  };
  return <TextArea rows={2} {...area} value={draft ?? value} onChange={setDraft} onBlur={commit} />;
}
