// A form for any part of a battle file, drawn from its schema. These parts hold one another, so they share a file.
import { Pencil, Plus, RotateCcw, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { z } from "zod";
import { valueAt } from "../../../muster/edit.ts";
import { numberedName } from "../../../muster/edit-forces.ts";
import { renameDefinition } from "../../../muster/edit-names.ts";
import type { Path } from "../../../muster/faults.ts";
import { sameName } from "../../../muster/names.ts";
import { alternatives, bare, descriptionOf, type Schema, valuesOf } from "../../../muster/reading/shapes.ts";
import { capitalised, counted, listed } from "../../../problems/words.ts";
import { Button, classes, IconButton, Menu, TextField } from "../../kit/index.ts";
import { isWithin, problemAt, useDesk } from "../desk.ts";
import { focusAt, marked } from "../pages.ts";
import { Fold } from "./disclosure.tsx";
import css from "./form.module.css";
import { Line, type ValueProps } from "./line.tsx";
import { offeredAt, usualEntry } from "./offered.ts";
import { asList, type Control, controlOf, inWords, keysOf, oneOf, starterOf, titleOf } from "./shape.ts";
import { Choices, Section, Words } from "./words.tsx";

const ORDER: readonly Control[] = ["line", "entries", "names", "choices", "words", "keys"];

export function Value(props: ValueProps): ReactElement {
  const Shown = { keys: Group, names: Names, entries: Entries, choices: Choices, words: Words, line: Line }[
    controlOf(props.schema)
  ];
  return <Shown {...props} />;
}

export interface KeysProps extends ValueProps {
  /** These keys, in this order. */
  readonly only?: readonly string[];
  /** Or else all but these, which are shown elsewhere. */
  readonly except?: readonly string[];
  readonly className?: string | undefined;
}

/** The fields for a set of keys: first those of one line, and then the lists. */
export function Keys(props: KeysProps): ReactElement {
  const { path, schema, explained, only, except = [], className } = props;
  // Figures that take some working out are asked for only once their fields are shown.
  const usual = typeof props.usual === "function" ? props.usual() : props.usual;
  const shape = keysOf(schema);
  const rank = (key: string): number =>
    key === "notes" ? ORDER.length : ORDER.indexOf(controlOf(shape[key] as Schema));
  const rest = Object.keys(shape).filter((key) => !except.includes(key));
  const keys = only ?? rest.sort((a, b) => rank(a) - rank(b));
  return (
    <div className={classes(css.keys, explained && css.explained, className)}>
      {keys.map((key) => (
        <Value
          key={key}
          path={[...path, key]}
          schema={shape[key] as Schema}
          usual={valueAt(usual, [key])}
          explained={explained}
        />
      ))}
      {only === undefined && <Strays path={path} known={[...Object.keys(shape), ...except]} />}
    </div>
  );
}

/** Keys at fault that the form has no field for. */
function Strays({ path, known }: { readonly path: Path; readonly known: readonly string[] }): ReactElement[] {
  const { problems, set } = useDesk();
  return problems.flatMap(({ path: at = [], cause }) => {
    const key = at[path.length];
    if (!isWithin(at, path) || typeof key !== "string" || known.includes(key)) return [];
    return (
      <p key={at.join() + cause} {...marked([...path, key])} className={classes(css.whole, "row spread problem")}>
        {cause}
        <Button onClick={() => set([...path, key], undefined)}>Remove “{key}”</Button>
      </p>
    );
  });
}

function Group(props: ValueProps): ReactElement {
  const { path, schema } = props;
  const desk = useDesk();
  const stated = valueAt(desk.typed, path) !== undefined;
  const title = titleOf(schema, path.at(-1));
  const problem = problemAt(desk, path);
  const clear = (): void => {
    desk.set(path, undefined);
    focusAt(path, "[data-fold]");
  };
  return (
    <div {...marked(path)} className={css.whole}>
      <Fold
        title={title}
        aside={descriptionOf(schema)}
        faulty={problemAt(desk, path, true) !== null}
        atFirst={stated}
        action={stated && <IconButton label={`Clear ${title.toLowerCase()}`} icon={RotateCcw} onClick={clear} />}
      >
        <Keys {...props} />
        {problem && <p className="problem">{problem}</p>}
      </Fold>
    </div>
  );
}

function nameOf(entry: unknown): string {
  return String(valueAt(entry, ["name"]) ?? valueAt(entry, ["kind"]) ?? entry);
}

/** A list whose entries have keys, or are one of a few words. */
function Entries(props: ValueProps): ReactElement {
  const { path, schema, usual } = props;
  const desk = useDesk();
  const stated = valueAt(desk.typed, path);
  const [entries, standing] = [asList(stated), asList(usual)];
  const kinds = alternatives((bare(schema) as z.ZodArray).element);
  const keyed = kinds.find((one) => controlOf(one) === "keys") as Schema;
  const words = kinds.flatMap(valuesOf);
  const title = titleOf(schema, path.at(-1));
  const inherits = stated === undefined && standing.length > 0;

  const add = (word?: unknown): void => {
    const before = inherits ? standing : entries;
    const taken = new Set(before.map((one) => sameName(nameOf(one))));
    const offered = offeredAt(desk, [...path, 0, "name"]).find((name) => !taken.has(sameName(name)));
    const fresh = word ?? starterOf(keyed, offered ?? numberedName(capitalised(oneOf(title)), taken));
    desk.change([{ insert: [...path, entries.length], values: inherits ? [...standing, fresh] : [fresh] }]);
    focusAt([...path, before.length]);
  };
  const remove = (place: number): void => {
    desk.set(entries.length === 1 && standing.length === 0 ? path : [...path, place], undefined);
    focusAt(path, "[data-add]");
  };
  const adder = (
    <Button look="quiet" icon={Plus} data-add onClick={words.length === 0 ? () => add() : undefined}>
      Add {oneOf(title)}
    </Button>
  );
  const choices = [
    { label: "One of your own", onSelect: () => add() },
    ...words.map((word) => ({ label: inWords(word), onSelect: () => add(word) })),
  ];
  return (
    <Section
      {...props}
      action={
        words.length === 0 ? (
          adder
        ) : (
          <Menu items={choices} align="end" onClosed={() => {}}>
            {adder}
          </Menu>
        )
      }
    >
      {standing.length > 0 && (
        <p className="row spread secondary">
          {inherits ? "It has" : "Left out, it would have"} {listed(standing.map(nameOf))}.
          <Button
            look="quiet"
            icon={inherits ? Pencil : RotateCcw}
            onClick={() => desk.set(path, inherits ? standing : undefined)}
          >
            {inherits ? "Change" : "Use those"}
          </Button>
        </p>
      )}
      {entries.map((entry, place) => (
        <div key={place} {...marked([...path, place])} className={css.entry}>
          <div className="grow">
            {words.includes(entry) ? (
              <b>{inWords(entry)}</b>
            ) : (
              <Keys path={[...path, place]} schema={keyed} usual={usualEntry(path, entry)} className={css.tight} />
            )}
            <Problem path={[...path, place]} />
          </div>
          <IconButton label={`Remove ${nameOf(entry)}`} icon={X} onClick={() => remove(place)} />
        </div>
      ))}
    </Section>
  );
}

export function Problem({ path }: { readonly path: Path }): ReactElement | null {
  const problem = problemAt(useDesk(), path);
  return problem === null ? null : <p className="problem">{problem}</p>;
}

/** The GM's own creatures, spells or formations, each under its name. `usual` gives the usual figures for a name. */
function Names(props: ValueProps): ReactElement {
  const { path, schema, usual, explained } = props;
  const desk = useDesk();
  const { valueType } = bare(schema) as z.ZodRecord;
  const defined = valueAt(desk.typed, path);
  const names = typeof defined === "object" ? Object.keys(defined ?? {}) : [];
  const one = oneOf(titleOf(schema, path.at(-1)));
  const [fresh, setFresh] = useState<string | null>(null);
  const others = (name = ""): Set<string> => new Set(names.filter((other) => other !== name).map(sameName));

  const add = (): void => {
    const name = numberedName(`New ${one}`, others());
    setFresh(name);
    desk.set([...path, name], starterOf(valueType, name));
    focusAt([...path, name]);
  };
  const rename = (name: string, typed: string): void => {
    if (typed.trim())
      desk.change(renameDefinition(desk.file, String(path[0]), name, numberedName(typed.trim(), others(name))));
  };
  const remove = (name: string): void => {
    desk.set([...path, name], undefined);
    focusAt(path, "[data-add]");
  };
  return (
    <Section
      {...props}
      action={
        <Button look="quiet" icon={Plus} data-add onClick={add}>
          Add {one}
        </Button>
      }
    >
      {names.map((name, place) => (
        <div key={place} {...marked([...path, name])} className={css.named}>
          <Fold
            title={name}
            aside={counted(Object.keys(valueAt(defined, [name]) ?? {}).length, "figure")}
            faulty={problemAt(desk, [...path, name], true) !== null}
            atFirst={name === fresh}
            action={<IconButton label={`Remove ${name}`} icon={X} onClick={() => remove(name)} />}
          >
            <TextField
              label="Listed as"
              hint="Whatever uses it follows a change of name."
              problem={problemAt(desk, [...path, name])}
              value={name}
              onFocus={(event) => event.target.select()}
              onCommit={(typed) => rename(name, typed)}
            />
            <Keys
              path={[...path, name]}
              schema={valueType}
              explained={explained}
              usual={typeof usual === "function" ? () => usual(name) : undefined}
            />
          </Fold>
        </div>
      ))}
    </Section>
  );
}
