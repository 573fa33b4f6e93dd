// The generals, heroes and special units who are named in a force's entry.
import type { Character } from "../battle/force.ts";
import { sameName } from "../muster/names.ts";
import { type Person, type RosterEntry, without } from "./state.ts";

/** Their entries have names too, but are not people. */
const THINGS = ["troops", "spells", "modifiers"];

function isNamed(value: unknown): value is { readonly name: string } {
  return typeof Reflect.get(Object(value), "name") === "string";
}

function roleUnder(key: string): Character["role"] {
  return key === "general" ? "general" : key === "heroes" ? "hero" : "special unit";
}

/** A system's own list of named entries is taken to be of special units. */
export function peopleOf(entry: RosterEntry): Person[] {
  return Object.entries(without(entry, ...THINGS)).flatMap(([key, value]) =>
    [value]
      .flat()
      .filter(isNamed)
      .map((figures) => ({ name: figures.name, role: roleUnder(key), key, figures })),
  );
}

export function withoutPerson(entry: RosterEntry, name: string): RosterEntry {
  const rest = { ...entry };
  for (const { key, figures } of peopleOf(entry).filter((person) => sameName(person.name) === sameName(name))) {
    const others = [rest[key]].flat().filter((one) => one !== figures);
    if (others.length === 0) delete rest[key];
    else rest[key] = others;
  }
  return rest;
}

export function withoutPeople(entry: RosterEntry): RosterEntry {
  return peopleOf(entry).reduce((rest, { name }) => withoutPerson(rest, name), entry);
}

/** Null if there is no place for them: the force has a general already. */
export function withPerson(entry: RosterEntry, { name, key, figures }: Person): RosterEntry | null {
  if (peopleOf(entry).some((one) => one.key === key && sameName(one.name) === sameName(name))) return entry;
  if (key !== "general") return { ...entry, [key]: [...[entry[key] ?? []].flat(), figures] };
  return isNamed(entry.general) ? null : { ...entry, general: figures };
}
