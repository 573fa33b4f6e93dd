// Lists of single words.
import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { z } from "zod";
import { valueAt } from "../../../muster/edit.ts";
import { alternatives, bare, descriptionOf, valuesOf } from "../../../muster/reading/shapes.ts";
import { classes } from "../../kit/index.ts";
import { problemAt, useDesk } from "../desk.ts";
import { focusAt, marked } from "../pages.ts";
import css from "./form.module.css";
import { Typed, type ValueProps } from "./line.tsx";
import { asList, defaultOf, inWords, titleOf } from "./shape.ts";

/** A titled part of a form that takes its whole width. */
export function Section(
  props: ValueProps & { readonly action?: ReactNode; readonly deep?: boolean; readonly children?: ReactNode },
): ReactElement {
  const { path, schema, action, deep, children } = props;
  const problem = problemAt(useDesk(), path, deep);
  const title = titleOf(schema, path.at(-1));
  return (
    <fieldset {...marked(path)} className={classes(css.whole, css.section)} aria-label={title}>
      <div className={css.heading}>
        <p className="grow">
          <b>{title}</b> <span className="caption">{descriptionOf(schema)}</span>
        </p>
        {action}
      </div>
      {children}
      {problem && <p className="problem">{problem}</p>}
    </fieldset>
  );
}

function useWords({ path, schema, usual = defaultOf(schema) }: ValueProps): [string[], (words: string[]) => void] {
  const desk = useDesk();
  const standing = asList(usual).map(String);
  const words = asList(valueAt(desk.typed, path) ?? standing).map(String);
  return [words, (to) => desk.set(path, to.join() === standing.join() ? undefined : to)];
}

/** Any of a fixed set. */
export function Choices(props: ValueProps): ReactElement {
  const [chosen, choose] = useWords(props);
  const known = alternatives((bare(props.schema) as z.ZodArray).element).flatMap(valuesOf);
  return (
    <Section {...props} deep>
      <div className={css.chips}>
        {[...new Set([...known.map(String), ...chosen])].map((word) => (
          <button
            key={word}
            type="button"
            className={css.chip}
            aria-pressed={chosen.includes(word)}
            onClick={() => choose(chosen.includes(word) ? chosen.filter((one) => one !== word) : [...chosen, word])}
          >
            {inWords(word)}
          </button>
        ))}
      </div>
    </Section>
  );
}

/** Words or names of the GM's own, in order. */
export function Words(props: ValueProps): ReactElement {
  const [words, write] = useWords(props);
  const { path, schema } = props;
  const remove = (place: number): void => {
    write(words.toSpliced(place, 1));
    focusAt(path);
  };
  return (
    <Section {...props} deep>
      <div className={css.chips}>
        {words.map((word, place) => (
          <button
            key={place}
            type="button"
            className={css.chip}
            aria-label={`Remove ${word}`}
            onClick={() => remove(place)}
          >
            {word}
            <X />
          </button>
        ))}
        <Typed
          path={path}
          label={`Add to ${titleOf(schema, path.at(-1)).toLowerCase()}`}
          hideLabel
          placeholder="Add…"
          className={css.adder}
          value=""
          onCommit={(word) => word.trim() && write([...words, word.trim()])}
        />
      </div>
    </Section>
  );
}
