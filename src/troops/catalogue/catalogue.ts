import { sure } from "../../problems/problem.ts";
import { capitalised, listed } from "../../problems/words.ts";
import { allItems, findItem, type Item } from "../items.ts";
import { looseIndex, stems } from "../names.ts";
import { type Soldier, soldierFrom } from "../soldier.ts";
import { type Entry, entriesOf, figuresOf } from "./entry.ts";
import { FAMILIES } from "./families.ts";

export interface CatalogueCreature extends Soldier {
  /** The shelf that it stands on: "giants", "undead". */
  readonly family: string;
}

let entries: Entry[] | undefined;
const creatures = new Map<Entry, CatalogueCreature>();

export function allEntries(): readonly Entry[] {
  entries ??= Object.entries(FAMILIES).flatMap(([family, text]) => entriesOf(family, text));
  return entries;
}

function namesOf(entry: Entry): string[] {
  return [entry.name, ...entry.otherNames];
}

const findEntry = looseIndex(() => allEntries().flatMap((entry) => namesOf(entry).map((name) => [name, entry])));

function creatureOf(entry: Entry): CatalogueCreature {
  let creature = creatures.get(entry);
  if (!creature) {
    const item = findItem(entry.name);
    creature = {
      ...soldierFrom({ ...figuresOf(entry), name: capitalised(entry.name) }, (name) => sure(findCreature(name))),
      ...(item?.kind === "mount" && { price: item.price }),
      family: entry.family,
    };
    creatures.set(entry, creature);
  }
  return creature;
}

/** `orc`, `Orcs`, `orc warrior` and `Orc, 1st-Level Warrior` are one creature. */
export function findCreature(name: string): CatalogueCreature | undefined {
  const entry = findEntry(name) ?? findEntry(name.replace(/\b(?:1st.level )?warriors?\b/i, ""));
  return entry && creatureOf(entry);
}

export function creatureNames(): string[] {
  return allEntries().flatMap(namesOf);
}

/** Whether every word of the search begins or ends a word of the text. */
function matcher(search: string): (text: string) => boolean {
  const wanted = stems(search);
  return (text) => {
    const words = stems(text);
    return wanted.every((part) => words.some((word) => word.startsWith(part) || word.endsWith(part)));
  };
}

/** ` Did you mean …?` for a name such as "giant" or "dragon", which is the end of several. */
export function nearestCreatures(name: string): string {
  const ending = ` ${stems(name).join(" ")}`;
  const names = allEntries().flatMap((entry) =>
    stems(entry.name).join(" ").endsWith(ending) ? [`"${entry.name}"`] : [],
  );
  return names.length > 0 ? ` Did you mean ${listed(names.slice(0, 6), "or")}?` : "";
}

export interface CatalogueFinds {
  readonly creatures: CatalogueCreature[];
  readonly items: Item[];
}

/** The creatures and items with these words in their name or family, the one of that very name first. No word finds all. */
export function searchCatalogue(search = ""): CatalogueFinds {
  const fits = matcher(search);
  const found = allEntries().filter((entry) => fits([...namesOf(entry), entry.family].join(" ")));
  const exact = findCreature(search);
  const item = findItem(search);
  const items = allItems().filter((each) =>
    fits(`${each.name} ${each.kind === "weapon" && each.weapon.siege ? "siege engine" : each.kind}`),
  );
  return {
    creatures: [...new Set([...(exact ? [exact] : []), ...found.map(creatureOf)])],
    items: item ? [item, ...items.filter(({ name }) => name !== item.name)] : items,
  };
}
