import type { Dice } from "../dice/notation.ts";

export const ENERGIES = ["acid", "cold", "electricity", "fire", "sonic", "force"] as const;
export type Energy = (typeof ENERGIES)[number];

export type AttackKind = "melee" | "ranged";

/** One weapon, or a set of like natural weapons: `2 claws +7 (1d6+4)`. */
export interface Attack {
  readonly name: string;
  readonly kind: AttackKind;
  /** How many of them: the 2 of "2 claws". */
  readonly count: number;
  /** One for each iterative attack, never empty. */
  readonly bonuses: readonly number[];
  readonly damage: Dice;
  /** The lowest natural roll that threatens a critical. */
  readonly threat: number;
  readonly multiplier: number;
  /** The range increment in feet; 0 in melee. */
  readonly increment: number;
  /** A thrown weapon reaches five increments, not ten. */
  readonly thrown: boolean;
  /** A siege engine harms stone. */
  readonly siege: boolean;
}

export interface Breath {
  readonly damage: Dice;
  readonly energy: Energy | null;
  readonly dc: number;
  /** In feet. */
  readonly range: number;
  /** Rounds before it can be used again. */
  readonly recharge: Dice;
}

/** Scores as on a character sheet; null where the creature has none, or none is known. */
export type Abilities = Readonly<Record<"str" | "dex" | "con" | "int" | "wis" | "cha", number | null>>;

export interface KnownSpell {
  readonly name: string;
  readonly casts: number;
  readonly dc: number | null;
}

/** One kind of soldier or monster, with every figure that any of the systems uses. */
export interface Creature {
  readonly name: string;
  /** A place in SIZES. */
  readonly size: number;
  readonly hp: number;
  readonly hitDice: number;
  readonly ac: number;
  readonly touch: number;
  readonly flatFooted: number;
  readonly armour: "none" | "light" | "medium" | "heavy";
  readonly shield: "none" | "light" | "heavy";
  readonly naturalArmour: number;
  /** In feet. */
  readonly speed: number;
  /** Flying speed in feet; 0 if it cannot fly. */
  readonly fly: number;
  readonly bab: number;
  readonly initiative: number;
  readonly fort: number;
  readonly abilities: Abilities;
  /** Its full attack in melee, the main weapon first; empty if it has none. */
  readonly melee: readonly Attack[];
  readonly ranged: readonly Attack[];
  readonly skills: { readonly hide: number; readonly spot: number };
  /** Used where its force states none. */
  readonly drill: number | null;
  readonly class: string | null;
  /** 0 if it casts no spells. */
  readonly casterLevel: number;
  /** Used where its force states none. */
  readonly spells: readonly KnownSpell[];
  readonly breath: Breath | null;
  readonly immune: readonly Energy[];
  readonly fearless: boolean;
  /** Special abilities in lower-case words: "damage reduction 5/magic", "regeneration 5", "spell resistance 18". */
  readonly qualities: readonly string[];
  /** What it must be bought, by the catalogue's names. */
  readonly equipment: readonly string[];
  readonly trained: boolean;
  /** Armour does not slow it. */
  readonly unhindered?: boolean;
  /** In copper, for a mount or a beast that is bought, not hired. */
  readonly price?: number;
  /** The soldiers who work one siege engine, each to be paid and fed. */
  readonly crew?: number;
}

/** A line of like soldiers in a force. Its speed and flight are already its mount's. */
export interface Troop extends Creature {
  readonly count: number;
  /** The creature that the line was made from; null if its figures were typed in. */
  readonly creature: string | null;
  readonly mount: Creature | null;
}

export function abilityModifier(score: number | null): number {
  return score === null ? 0 : Math.floor((score - 10) / 2);
}

export function headCount(troops: readonly Troop[]): number {
  return troops.reduce((sum, troop) => sum + troop.count, 0);
}

/** The mean of a figure over all the soldiers, unrounded. */
export function average(troops: readonly Troop[], figure: (troop: Troop) => number): number {
  return troops.reduce((sum, troop) => sum + troop.count * figure(troop), 0) / headCount(troops);
}
