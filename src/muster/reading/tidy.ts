// One walk down a file and its schema together. It leaves out what it cannot read, so the rest can still be mustered.
import { z } from "zod";
import { didYouMean, folded, listed, nearest } from "../../problems/words.ts";
import type { Faults, Path } from "../faults.ts";
import {
  alternatives,
  bare,
  complaint,
  descriptionOf,
  isOptional,
  kindOf,
  quoted,
  type Schema,
  shown,
  valuesOf,
  wanted,
} from "./shapes.ts";
import { meaningOf } from "./words.ts";
import type { Pair, Word, Written } from "./written.ts";

interface Slip {
  readonly path: Path;
  readonly line: number;
  readonly cause: string;
  /** A misspelt key, whose value was read all the same. */
  readonly mended?: boolean;
}

interface Walk {
  slip(slip: Slip): void;
  locate(path: Path, line: number): void;
}

interface Spot {
  readonly walk: Walk;
  readonly path: Path;
  /** The key that the value stands under, and its description. */
  readonly about: string;
}

/** The value as the schema wants it, or undefined if nothing could be made of it. */
export function tidy(value: Written, schema: Schema, faults: Faults, lined: boolean): unknown {
  const walk: Walk = {
    slip: ({ path, line, cause, mended }) =>
      faults[mended ? "record" : "reject"](path, cause, lined ? line : undefined),
    locate: (path, line) => lined && faults.locate(path, line),
  };
  walk.locate([], value.line);
  return read(value, schema, { walk, path: [], about: "" });
}

function subjectOf(path: Path): string {
  const key = path.findLast((step) => typeof step === "string");
  if (key === undefined) return "A battle file";
  return typeof path.at(-1) === "number" ? `Each entry of ${quoted(key)}` : quoted(key);
}

function mismatch(value: Written, schema: Schema, { walk, path }: Spot): undefined {
  const words = alternatives(schema).flatMap(valuesOf).map(String);
  let hint = value.kind === "word" ? didYouMean(value.text, words) : "";
  if (value.kind === "word" && value.blank) hint = " Put quotes round text that begins with # or is ~.";
  if (value.kind === "word" && /^\d+\.\d{3}$/.test(value.text)) hint = " Write a thousand as 1000 or 1,000.";
  // A long list of choices would bury the one that was meant.
  const fault = hint && words.length > 12 ? `cannot be` : `must be ${wanted(schema)}, not`;
  walk.slip({ path, line: value.line, cause: `${subjectOf(path)} ${fault} ${shown(value)}.${hint}` });
}

function read(value: Written, wrapped: Schema, spot: Spot): unknown {
  const schema = bare(wrapped);
  if (isBlank(value)) return z.safeParse(wrapped, null).success ? null : mismatch(value, schema, spot);
  if (schema instanceof z.ZodUnion) return readEither(value, schema, spot);
  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) return readList(value, schema, spot);
  if (schema instanceof z.ZodObject) return readKeys(value, schema, spot);
  if (schema instanceof z.ZodRecord) return readNames(value, schema, spot);
  const meant = value.kind === "word" ? meaningOf(value.text, schema, spot.about) : undefined;
  return meant === undefined ? mismatch(value, schema, spot) : checked(meant, value, schema, spot);
}

function isBlank(value: Written): boolean {
  return value.kind === "word" && value.blank;
}

function checked(meant: unknown, value: Written, schema: Schema, spot: Spot): unknown {
  const [issue] = z.safeParse(schema, meant).error?.issues ?? [];
  if (issue === undefined) return meant;
  const cause = complaint(issue, subjectOf(spot.path));
  if (cause === null) return mismatch(value, schema, spot);
  spot.walk.slip({ path: spot.path, line: value.line, cause });
}

/** Reads with nothing taken down. */
function trial(value: Written, schema: Schema, spot: Spot): { readonly meant: unknown; readonly slips: number } {
  let slips = 0;
  const meant = read(value, schema, { ...spot, walk: { slip: () => slips++, locate: () => {} } });
  return { meant, slips };
}

/** Reads the parts of a value, and then, if they are sound, makes the checks that the schema has for the whole. */
function whole(value: Written, schema: Schema, spot: Spot, parts: (spot: Spot) => unknown): unknown {
  if (!schema._zod.def.checks?.some((check) => check._zod.def.check === "custom")) return parts(spot);
  let sound = true;
  const slip = (found: Slip): void => {
    sound = false;
    spot.walk.slip(found);
  };
  const meant = parts({ ...spot, walk: { ...spot.walk, slip } });
  return sound ? checked(meant, value, schema, spot) : undefined;
}

function readEither(value: Written, schema: z.ZodUnion, spot: Spot): unknown {
  const all = alternatives(schema);
  // Anything can be read as text, so that comes last.
  const alike = all
    .filter((one) => kindOf(one) === value.kind)
    .sort((a, b) => Number(a instanceof z.ZodString) - Number(b instanceof z.ZodString));
  const lists = all.filter((one) => one instanceof z.ZodArray);
  const tried = (alike.length > 0 ? alike : lists).map((one) => ({ one, ...trial(value, one, spot) }));
  const [best] = tried.toSorted((a, b) => a.slips - b.slips);
  const textual = alike.at(-1) instanceof z.ZodString;
  if (best === undefined || (best.slips > 0 && value.kind === "word" && !textual)) return mismatch(value, schema, spot);
  const chosen = best.slips > 0 && textual ? (alike.at(-1) as Schema) : best.one;
  return whole(value, schema, spot, (inner) => read(value, chosen, inner));
}

/** One thing may stand for a list of one, and `fire, cold` for a list of words. */
function itemsOf(value: Written, ofKeys: boolean): readonly Written[] {
  if (value.kind === "list") return ofKeys ? value.items.filter((item) => !isBlank(item)) : value.items;
  return value.kind === "keys"
    ? [value]
    : value.text.split(/,(?!\d{3}\b)/, 1001).map((text): Word => ({ ...value, text }));
}

function readList(value: Written, schema: z.ZodArray | z.ZodTuple, spot: Spot): unknown {
  const { walk, path } = spot;
  const slots = schema instanceof z.ZodTuple ? schema.def.items : null;
  const element = (index: number): Schema =>
    schema instanceof z.ZodArray ? schema.element : (slots?.[index] as Schema);
  const ofKeys = slots === null && bare(element(0)) instanceof z.ZodObject;
  const items = itemsOf(value, ofKeys);
  if (slots !== null && slots.length !== items.length) return mismatch(value, schema, spot);
  // The length is checked first, so that a list past a limit is refused without being read.
  for (const check of schema.def.checks ?? []) {
    const sized = check._zod.def.check !== "custom" && z.array(z.unknown()).check(check as z.core.$ZodCheck<unknown[]>);
    if (sized && checked(items, value, sized, spot) === undefined) return undefined;
  }
  return whole(value, schema, spot, (inner) => {
    const meant = items.map((item, index) => {
      const place = { ...inner, path: [...path, index] };
      walk.locate(place.path, item.line);
      const one = read(item, element(index), place);
      // A stand-in keeps the places of the entries after it.
      return one === undefined && ofKeys
        ? trial({ kind: "keys", line: item.line, pairs: [] }, element(index), place).meant
        : one;
    });
    return meant.includes(undefined) ? undefined : meant;
  });
}

const spellings = new WeakMap<z.ZodObject, ReadonlyMap<string, string>>();

/** A key as it is compared. */
export function spelling(key: string): string {
  return folded(key.slice(0, 100)).replace("armor", "armour").replace("organization", "organisation");
}

function keyNamed(typed: string, schema: z.ZodObject): string | undefined {
  if (Object.hasOwn(schema.shape, typed)) return typed;
  const known = spellings.get(schema) ?? new Map(Object.keys(schema.shape).map((key) => [spelling(key), key]));
  spellings.set(schema, known);
  return known.get(spelling(typed));
}

function strayKey({ key, value }: Pair, keys: readonly string[]): string {
  const start = `There is no key ${quoted(key)} here.`;
  if (/^\w+:\S/.test(key)) return `${start} Put a space after the colon.`;
  const hint = didYouMean(key, keys);
  if (hint) return start + hint;
  if (isBlank(value)) return `${start} Between braces, put quotes round text that has a comma in it.`;
  return `${start} The keys are ${listed(keys)}.`;
}

/** The pairs by their proper keys. A misspelt key is an error, but is read as the likely one so that no more follow. */
function sorted(
  pairs: readonly Pair[],
  name: (key: string) => string | undefined,
  keys: readonly string[],
  { walk, path }: Spot,
): Map<string, Pair> {
  const found = new Map<string, Pair>();
  const strays: Pair[] = [];
  for (const pair of pairs) {
    const key = name(pair.key);
    const earlier = found.get(key ?? "");
    if (key === undefined) strays.push(pair);
    else if (earlier === undefined || (earlier.merged && !pair.merged)) found.set(key, pair);
    else if (!pair.merged) {
      const cause = `${quoted(key)} is given twice. Keep one, or begin a new entry with a dash.`;
      walk.slip({ path: [...path, key], line: pair.line, cause, mended: true });
    }
  }
  for (const pair of strays) {
    const likely = nearest(pair.key, keys);
    const mended = likely !== "" && !found.has(likely);
    if (mended) found.set(likely, { ...pair, key: "" });
    walk.slip({ path: [...path, mended ? likely : pair.key], line: pair.line, cause: strayKey(pair, keys), mended });
  }
  return found;
}

function readKeys(value: Written, schema: z.ZodObject, spot: Spot): unknown {
  const { path } = spot;
  const shape: z.ZodRawShape = schema.shape;
  const keys = Object.keys(shape);
  const needed = keys.filter((key) => !isOptional(shape[key] as Schema));
  // A spell or a hero may be given by name alone.
  const named = value.kind === "word" && needed.join() === "name" && keys.length <= 3;
  const pairs =
    value.kind === "keys" ? value.pairs : named && [{ key: "name", line: value.line, value, merged: false }];
  if (!pairs) return mismatch(value, schema, spot);
  return whole(value, schema, spot, ({ walk }) => {
    const meant: Record<string, unknown> = {};
    const found = sorted(pairs, (key) => keyNamed(key, schema), keys, { ...spot, walk });
    for (const [key, pair] of found) {
      const field = shape[key] as Schema;
      const place = { walk, path: [...path, key], about: `${key} ${descriptionOf(field)}` };
      walk.locate(place.path, pair.line);
      // The guess at a misspelt key may be wrong, and then its value is not at fault.
      const wrongGuess = pair.key === "" && trial(pair.value, field, place).meant === undefined;
      if (wrongGuess) continue;
      if (isBlank(pair.value) && !z.safeParse(field, null).success) found.delete(key);
      else meant[key] = read(pair.value, field, place);
      if (meant[key] === undefined) delete meant[key];
    }
    for (const key of needed.filter((one) => !(one in meant))) {
      const field = shape[key] as Schema;
      const cause = `${quoted(key)} is missing here. ${descriptionOf(field)}`.trim();
      if (!found.has(key)) walk.slip({ path: [...path, key], line: value.line, cause });
      meant[key] = key === "name" ? "" : bare(field) instanceof z.ZodArray ? [] : undefined;
    }
    return needed.every((key) => meant[key] !== undefined) ? meant : undefined;
  });
}

function readNames(value: Written, schema: z.ZodRecord, spot: Spot): unknown {
  if (value.kind !== "keys") return mismatch(value, schema, spot);
  const keys = valuesOf(schema.keyType).map(String);
  const name = (key: string): string | undefined => meaningOf(key, schema.keyType, "")?.toString();
  return whole(value, schema, spot, (inner) => {
    const entries = [...sorted(value.pairs, name, keys, inner)].map(([key, pair]) => {
      const place = { ...inner, path: [...spot.path, key] };
      inner.walk.locate(place.path, pair.line);
      checked(key, { kind: "word", line: pair.line, text: key, blank: false }, schema.keyType, place);
      const empty: Written = { kind: "keys", line: pair.line, pairs: [] };
      return [key, read(pair.value, schema.valueType, place) ?? trial(empty, schema.valueType, place).meant];
    });
    return Object.fromEntries(entries.filter(([, one]) => one !== undefined));
  });
}
