// What a form needs to know of a schema.
import { z } from "zod";
import { alternatives, bare, isOptional, type Schema, valuesOf } from "../../../muster/reading/shapes.ts";
import { capitalised } from "../../../problems/words.ts";

export type Control = "keys" | "names" | "entries" | "choices" | "words" | "line";

/** `line` is whatever is typed or chosen in one field, `[8, 11]` and `[[8, 8], [6]]` among them. */
export function controlOf(wrapped: Schema): Control {
  const schema = bare(wrapped);
  if (schema instanceof z.ZodObject) return "keys";
  if (schema instanceof z.ZodRecord) return "names";
  if (!(schema instanceof z.ZodArray)) return "line";
  const kinds = alternatives(schema.element);
  if (kinds.some((one) => one instanceof z.ZodObject)) return "entries";
  if (kinds.every((one) => valuesOf(one).length > 0)) return "choices";
  return kinds.every((one) => one instanceof z.ZodString) ? "words" : "line";
}

/** The keys of a schema, or of the one among its alternatives that has keys; for a list, those of its entries. */
export function keysOf(wrapped: Schema | undefined): Readonly<Record<string, Schema>> {
  for (const one of wrapped ? alternatives(wrapped) : []) {
    if (one instanceof z.ZodObject) return one.shape;
    if (one instanceof z.ZodArray) return keysOf(one.element);
  }
  return {};
}

export function titleOf(schema: Schema, key: unknown): string {
  return z.globalRegistry.get(schema)?.title ?? capitalised(String(key));
}

export function defaultOf(schema: Schema): unknown {
  return z.safeParse(schema, undefined).data;
}

/** `maimOnFumble` is shown as `Maim on fumble`. */
export function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return capitalised(String(value).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

/** `Heroes` are added one `hero` at a time. */
export function oneOf(title: string): string {
  return title.toLowerCase().replace(/(?<=o)es$|s$/, "");
}

/** The least that a new entry must have. */
export function starterOf(wrapped: Schema, name: string): unknown {
  const schema = bare(wrapped);
  if (schema instanceof z.ZodNumber) return Math.max(0, schema.minValue ?? 0);
  if (schema instanceof z.ZodTuple) return schema.def.items.map((item) => starterOf(item, name));
  if (!(schema instanceof z.ZodObject)) return valuesOf(schema)[0] ?? name;
  const needed = Object.entries(keysOf(schema)).filter(([, one]) => !isOptional(one));
  return Object.fromEntries(needed.map(([key, one]) => [key, starterOf(one, name)]));
}

/** One thing may have been written for a list of one. */
export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}
