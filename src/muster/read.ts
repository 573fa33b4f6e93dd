import { Document, isScalar, visit } from "yaml";
import { InputError } from "../problems/problem.ts";
import { systems } from "../rules/index.ts";
import { Faults } from "./faults.ts";
import type { BattleFile } from "./keys.ts";
import type { Schema } from "./reading/shapes.ts";
import { tidy } from "./reading/tidy.ts";
import { parseYaml } from "./reading/written.ts";
import { schemas } from "./schema.ts";

/** Writes a battle file, or a part of one, as YAML. Short lists and sets of figures stay on one line. */
export function writeBattleFile(data: object): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Seq: (key, list) => {
      list.flow = key !== null && list.items.every((item) => isScalar(item) && String(item.value).length < 4);
    },
    Map: (key, map) => {
      map.flow =
        key !== null && map.items.every(({ value }) => isScalar(value) && !/.{60}|\n/.test(String(value.value)));
    },
  });
  return document.toString({ lineWidth: 0 });
}

function textOf(input: unknown): string {
  if (typeof input === "string") return input;
  try {
    return writeBattleFile(JSON.parse(JSON.stringify(input)));
  } catch {
    throw new InputError("A battle must be the text of a battle file, or the same as plain data.");
  }
}

/** As much of some text or data as fits a schema. Data is read by way of its text, so both are read alike. */
export function readAs<T>(
  schema: Schema,
  input: unknown,
  faults: Faults,
): { readonly value: T; readonly source: string } {
  const source = textOf(input);
  const lined = typeof input === "string";
  const value = tidy(
    faults.vital(() => parseYaml(source), lined),
    schema,
    faults,
    lined,
  );
  if (value === undefined) faults.raise();
  return { value: value as T, source };
}

/** As much of a battle file as can be read, with the rest taken down as faults. */
export function readLoosely(input: unknown, faults: Faults): { readonly file: BattleFile; readonly source: string } {
  const { value, source } = readAs<object>(schemas().battle, input, faults);
  return { file: { name: "Unnamed battle", rules: systems()[0]?.key, ...value } as BattleFile, source };
}

/** Reads a battle file's text, or the same as data, and checks its shape. `file` is the name that problems carry. */
export function readBattleFile(input: string | object, file?: string): BattleFile {
  const faults = new Faults(file);
  const read = readLoosely(input, faults);
  faults.raise();
  return read.file;
}
