import { splitOutsideBrackets } from "../attack-line.ts";
import { type Key, SIZE_WORD } from "./labels.ts";

const ATTACKS = /(?<=\)|melee|ranged|touch|^-| -) (?=[A-Z]|\d+ [a-zA-Z+]|\+\d+ (?!melee|ranged)[a-zA-Z]|-(?: |$))/y;
const PHRASES = /(?<![,;]|\b(?:and|or|to|of)) (?=[A-Z]|-(?: |$))/y;

/** The space between two creatures' values, for a table that has lost its tabs. */
const JOINTS: Partial<Record<Key, RegExp>> = {
  type: new RegExp(` (?=${SIZE_WORD})`, "iy"),
  hd: /(?<=hp\)) /y,
  initiative: / (?=[+-]?\d)/y,
  speed: /(?<![,;]|\b(?:[Ff]ly|[Ss]wim|[Cc]limb|[Bb]urrow|speed|or|land)) (?=\d+ ?f|Fly|Swim|Burrow|Climb)/y,
  ac: /(?<=[\d)]) (?=(?:AC )?\d)/y,
  bab: /(?<!\/) (?=[+-]\d)/y,
  attack: ATTACKS,
  fullAttack: ATTACKS,
  saves: / (?=Fort)/y,
  abilities: / (?=Str)/y,
  skills: /(?<=[\d)-]) (?=[A-Z]|-(?: |$))/y,
  specialAttacks: PHRASES,
  qualities: PHRASES,
};

function cells(text: string, joint: RegExp): string[] {
  return text.split(joint).map((cell) => cell.trim());
}

/** How many creatures share a table, by its rows for Hit Dice and AC. */
export function columnCount(hitDice: string, ac: string): number {
  const totals = hitDice.match(/\d ?hp\)(?=\s+\d|[\s;,.]*$)/g)?.length ?? 0;
  if (totals > 1) return totals;
  const filled = (text: string): number => cells(text, /\t| {2}/).filter((cell) => /^-?\d/.test(cell)).length;
  return Math.max(1, Math.min(filled(hitDice), filled(ac)));
}

/** A row's value for each creature, or null where it cannot be told whose is which. One value serves them all. */
export function columnsOf(key: Key, row: string, count: number): string[] | null {
  if (count === 1) return [row];
  const tabbed = cells(row, /\t/);
  if (tabbed.length === count) return tabbed;
  const spaced = cells(row.trim(), /\s{2,}/);
  if (spaced.length === count) return spaced;
  const text = row.replace(/\s+/g, " ").trim();
  const first = text.slice(0, (text.length + 1) / count - 1);
  if (`${first} `.repeat(count) === `${text} `) return Array(count).fill(first);
  const joint = JOINTS[key];
  const parts = joint ? splitOutsideBrackets(text, joint) : [text];
  if (parts.length === count) return parts;
  // A row's empty cells at the end leave no trace.
  if (tabbed.length > 1) return tabbed.length < count ? tabbed : null;
  return parts.length <= 1 ? Array(count).fill(text) : null;
}
