// What a roster's columns mean, by their headings or, with no headings, by what is in them.
import { folded } from "../problems/words.ts";
import { findCreature } from "../troops/catalogue/catalogue.ts";
import { type TroopLine, troopLine } from "../troops/figures.ts";
import { bandsIn, wholeNumberIn } from "./roster-cells.ts";

const MOST_COLUMNS = 200;

/** A troop's keys that do not fit in a cell. */
const NESTED = ["abilities", "skills", "spells", "breath"] as const;

export type TroopColumn = Exclude<keyof TroopLine, (typeof NESTED)[number]>;
export type Column = TroopColumn | "side" | "force" | "general";

/** Besides each key and its title. A heading under two columns is the first that no other heading takes. */
const HEADINGS: readonly (readonly [Column, string])[] = [
  ["side", "side, army, faction, team, realm"],
  ["creature", "creature type, monster, troop, troop type, unit type, type, race, kind, troops, soldiers, unit"],
  ["force", "force, regiment, company, group, formation, unit, unit name"],
  ["count", "number, no, num, qty, quantity, amount, head count, men, how many, troops, soldiers, strength"],
  ["general", "general, commander, leader"],
  ["hitDice", "hd"],
  ["ac", "armor class, armour class"],
  ["armour", "armor"],
  ["melee", "attack, melee attack, damage"],
  ["ranged", "ranged attack, missile"],
  ["speed", "move, movement"],
  ["initiative", "init"],
  ["equipment", "gear"],
];

function meanings(): Map<string, Column[]> {
  const keys = Object.entries(troopLine.shape).filter(([key]) => !NESTED.some((nested) => nested === key));
  const own = keys.map(([key, schema]) => [key as Column, `${key}, ${schema.meta()?.title}`] as const);
  const all = new Map<string, Column[]>();
  for (const [column, headings] of [...own, ...HEADINGS]) {
    for (const heading of headings.split(", ").map(folded)) {
      all.set(heading, [...new Set([...(all.get(heading) ?? []), column])]);
    }
  }
  return all;
}

let known: Map<string, Column[]> | undefined;

/** `Speed (ft)`, `Force name`, `Creatures` and `#` are all known. */
function meaningsOf(heading: string): readonly Column[] {
  known ??= meanings();
  const word = heading.trim() === "#" ? "number" : folded(heading.slice(0, 100).replace(/\(.*\)/, ""));
  return known.get(word) ?? known.get(word.replace(/(?:s|name)$/, "")) ?? [];
}

/** Null unless the cells name the creatures, and one thing more. Of a stat block's rows, none does. */
export function headedColumns(cells: readonly string[]): (Column | null)[] | null {
  if (cells.length > MOST_COLUMNS || cells.some((cell) => wholeNumberIn(cell) !== undefined)) return null;
  const choices = cells.map(meaningsOf);
  const columns: (Column | null)[] = cells.map(() => null);
  for (const most of [1, Infinity]) {
    for (const [place, choice] of choices.entries()) {
      if (choice.length <= most) columns[place] ??= choice.find((column) => !columns.includes(column)) ?? null;
    }
  }
  const has = (...wanted: Column[]): boolean => wanted.some((column) => columns.includes(column));
  return has("creature", "name") && has("side", "force", "count") ? columns : null;
}

/** What one, two and three columns of words are, from the left. */
const WORD_COLUMNS: readonly (readonly Column[])[] = [
  ["creature"],
  ["side", "creature"],
  ["side", "force", "creature"],
];

/** For rows pasted without their headings: side, force and creature, and then count and Drill. */
export function guessedColumns(cells: readonly string[]): (Column | null)[] | null {
  const words = cells.filter((cell) => cell !== "" && wholeNumberIn(cell) === undefined);
  const names = [...(WORD_COLUMNS[words.length - 1] ?? [])];
  const [band] = bandsIn(words.at(-1) ?? "");
  if (names.length === 0 || !band || !findCreature(band.creature)) return null;
  const numbers: Column[] = band.count === undefined ? ["count", "drill"] : ["drill"];
  const columns = cells
    .slice(0, cells.findLastIndex(Boolean) + 1)
    .map((cell) => (cell === "" ? null : ((words.includes(cell) ? names : numbers).shift() ?? null)));
  const isRow = band.count === undefined ? columns.includes("count") : words.length > 1;
  // A Drill that this row leaves blank may follow in the others.
  return isRow ? [...columns, ...numbers] : null;
}
