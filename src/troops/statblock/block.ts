import type { Dice } from "../../dice/notation.ts";
import type { Abilities, Attack, AttackKind, Creature, Energy } from "../creature.ts";
import { SIZES, type SizeName } from "../size.ts";
import type { Key } from "./labels.ts";

/** An attack as the Attack line lists it, whether or not a battle can use it. */
export interface ListedAttack {
  readonly name: string;
  readonly kind: AttackKind;
  readonly count: number;
  readonly bonus: number | null;
  readonly damage: Dice | null;
}

export interface PrintedBreath {
  readonly damage: Dice;
  readonly energy: Energy | null;
  readonly dc: number | null;
  readonly range: number | null;
  readonly recharge: Dice | null;
}

/** What one stat block says, with null for what it does not print. */
export interface StatBlock {
  readonly name: string;
  /** Where it begins in the text, counted from 1. */
  readonly line: number;
  readonly layout: "d20" | "old-school";
  readonly size: SizeName | null;
  readonly hp: number | null;
  /** As printed: `4d8+11`, `3+1`, `1/2`. */
  readonly hd: string | null;
  readonly hitDice: number | null;
  /** Ascending, in every layout. */
  readonly ac: number | null;
  readonly acDescending: number | null;
  readonly touch: number | null;
  readonly flatFooted: number | null;
  readonly armour: Creature["armour"];
  readonly shield: Creature["shield"];
  readonly naturalArmour: number;
  /** The arms and armour that it names and the price list has. */
  readonly equipment: readonly string[];
  /** On land, in feet a round. */
  readonly speed: number | null;
  readonly fly: number | null;
  readonly swim: number | null;
  readonly bab: number | null;
  readonly initiative: number | null;
  readonly saves: Readonly<Record<"fort" | "ref" | "will", number | null>>;
  readonly abilities: Abilities;
  readonly skills: Readonly<Record<"hide" | "spot", number | null>>;
  readonly attacks: readonly ListedAttack[];
  /** The full attacks that it makes in battle. */
  readonly melee: readonly Attack[];
  readonly ranged: readonly Attack[];
  readonly breath: PrintedBreath | null;
  readonly immune: readonly Energy[];
  readonly fearless: boolean;
  readonly qualities: readonly string[];
}

/** One creature's share of the text, sorted under its labels. */
export interface Sheet {
  /** What stands after that label, on one line; empty if there is no such label. */
  readonly text: (key: Key) => string;
  /** The block and the description after it, where they are this creature's alone. */
  readonly description: string;
  /** Reports something at that label's line. */
  readonly warn: (key: Key, cause: string) => void;
}

/** Six digits keep any figure within the limits of a battle file. */
const NUMBER = String.raw`(?:[+-] ?)?\d{1,6}(?!\d)`;

/** The number in the pattern's first group that matched. */
export function figure(pattern: RegExp, text: string): number | null {
  const found = pattern.exec(text)?.slice(1).find(Boolean);
  return found === undefined ? null : Number(found.replace(" ", "")) || 0;
}

/** A pattern in any letter case, in which `#` stands for a number. */
export function withNumber(source: string): RegExp {
  return new RegExp(source.replaceAll("#", `(${NUMBER})`), "i");
}

/** `M`, `L (9' tall)` or `Large`. */
export function sizeByLetter(text: string): SizeName | null {
  return SIZES.find((name) => name[0] === /^[tsmlhg]/i.exec(text)?.[0].toLowerCase()) ?? null;
}

export function isBlank(text: string): boolean {
  return /^(?:[-\s.*]*|none|nil|n\/a)$/i.test(text);
}

export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
