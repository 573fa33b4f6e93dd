import type { Field } from "./fields.ts";
import type { Key } from "./labels.ts";

/** The fields of one stat block, or of one table that several creatures share. */
export type Entry = readonly [Field, ...Field[]];

/** A block begins with one of these, and has each only once. */
const OPENERS: ReadonlySet<Key> = new Set(["type", "size", "hd", "hp", "initiative", "ac", "aac", "speed"]);
const FIGURES: ReadonlySet<Key> = new Set([...OPENERS, "attack", "melee", "ranged", "damage", "thac0", "bab", "fort"]);

export function hasFigures({ key }: Field): boolean {
  return FIGURES.has(key);
}

function isWhole(keys: ReadonlySet<Key>): boolean {
  return (keys.has("ac") || keys.has("aac")) && (keys.has("hd") || keys.has("hp"));
}

/** Sorts fields into stat blocks. A figure or two in passing, such as a door's AC, make none. */
export function* entriesOf(fields: readonly Field[]): Generator<Entry> {
  let entry: [Field, ...Field[]] | undefined;
  let keys = new Set<Key>();
  let parted = false;
  for (const field of fields) {
    if (OPENERS.has(field.key) && (!entry || keys.has(field.key) || (parted && isOver(entry, keys, field)))) {
      if (entry && isBlock(entry, keys)) yield entry;
      entry = [field];
      keys = new Set();
    } else entry?.push(field);
    if (hasFigures(field)) keys.add(field.key);
    parted = field.trailed || (parted && !hasFigures(field));
  }
  if (entry && isBlock(entry, keys)) yield entry;
}

/** Whether a new label, met after other text, belongs to something else. */
function isOver([first]: Entry, keys: ReadonlySet<Key>, next: Field): boolean {
  if (isWhole(keys)) return (next.key !== "size" || !next.startsLine) && (next.key !== "speed" || keys.has("attack"));
  return !first.startsLine || (keys.size === 1 && first.key !== "initiative" && first.key !== "type");
}

function isBlock(entry: Entry, keys: ReadonlySet<Key>): boolean {
  // A template's "Hit Dice: Increase to d12" has the labels of a block, but no figures.
  if (!entry.some(({ key, lines }) => OPENERS.has(key) && /^\s*-?\d/.test(lines.slice(0, 3).join("")))) return false;
  if (isWhole(keys)) return keys.size > 2 || keys.has("hd");
  return keys.size > 2 && (keys.has("ac") || keys.has("hd") || keys.has("hp"));
}
