import type { Dice } from "../dice/notation.ts";
import type { Structure } from "../field/ground.ts";
import type { BattleMap, Edge } from "../field/terrain.ts";
import type { KnownSpell, Troop } from "../troops/creature.ts";

export const TACTICS = ["auto", "stand", "hold", "attack", "skirmish"] as const;
export type Tactic = (typeof TACTICS)[number];

/** Abilities are scores. */
export interface General {
  /** Null for an officer whom the file does not name. */
  readonly name: string | null;
  readonly level: number;
  readonly bab: number;
  readonly int: number;
  readonly wis: number;
  readonly cha: number;
  readonly initiative: number;
  readonly fort: number;
  /** A player character. */
  readonly player: boolean;
}

export interface Hero {
  readonly name: string;
  readonly level: number;
  readonly fort: number;
}

/** A force as its file describes it, with names looked up and defaults filled in, before any system works it out. */
export interface ForcePlan {
  readonly name: string;
  /** The name in the file, which all the parts of a divided force share. */
  readonly origin: string;
  readonly tactic: Tactic;
  /** The round in which it enters; 1 for a force that is there from the start. */
  readonly arrives: number;
  readonly drill: number;
  readonly general: General;
  /** Empty for a force that is given by its figures alone. */
  readonly troops: readonly Troop[];
  readonly heroes: readonly Hero[];
  readonly spells: readonly KnownSpell[];
  /** Gold a day beyond wages and food. */
  readonly extraPerDay: number;
  /** For the GM's eyes only. */
  readonly notes: string;
  /** The picture on its counter; null to go by its troops. */
  readonly glyph: string | null;
  /** The force's keys and `stats` that belong to the system in play, as its schema checked them. */
  readonly keys: object;
  readonly stats: object;
}

export const DEEDS = ["kill", "restore", "damage", "heal"] as const;
/** Soldiers killed or brought back, or hit points taken or healed. */
export type Deed = (typeof DEEDS)[number];

/** What the player characters usually do to the enemy in a round. */
export interface Party {
  readonly toll: Dice;
  readonly deed: "kill" | "damage";
  /** A force's id, or NOBODY for the nearest enemy. */
  readonly target: number;
}

export interface Side {
  readonly name: string;
  /** Its place in `Setup.teams`. */
  readonly team: number;
  readonly edge: Edge;
  readonly holdUntil: number | null;
  readonly party: Party | null;
}

/** The options that every system has. */
export interface Options {
  readonly roundLimit: number;
}

/** All of a battle that the fighting does not change. */
export interface Setup<O extends Options = Options> {
  readonly name: string;
  readonly rules: string;
  readonly options: O;
  readonly sides: readonly Side[];
  /** Those who win together: an alliance's name, or a lone side's. */
  readonly teams: readonly string[];
  readonly map: BattleMap | null;
  readonly structures: readonly Structure[];
  /** Force ids in place of the initiative roll. Those left out act after the rest. */
  readonly turnOrder: readonly number[] | null;
  /** The text of the battle file. */
  readonly source: string;
}
