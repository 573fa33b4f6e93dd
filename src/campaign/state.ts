// A campaign as plain data. Every amount is in whole copper pieces.
import type { z } from "zod";
import type { Character } from "../battle/force.ts";
import type { GeneratorState } from "../dice/roller.ts";
import type { BattleFile, forceKeys, SystemKeys } from "../muster/keys.ts";
import type { TroopLine } from "../troops/figures.ts";

export interface Realm {
  /** Its place in the campaign's list, for good. */
  readonly id: number;
  name: string;
  alliance: string | null;
  treasury: number;
  /** A month. */
  income: number;
  /** What its soldiers are owed. Money that comes in goes to this first, so it is 0 unless the treasury is. */
  arrears: number;
  /** The first day that it could not pay for, while it has arrears. */
  shortSince: number | null;
  /** The steps of a Military check that the GM has yet to give to forces: to gain if above 0, to lose if below. */
  steps: number;
}

export interface Training {
  /** The day on which the next +1 Drill is earned. */
  readonly next: number;
  /** The weeks still to be finished, this one included. */
  readonly weeks: number;
  readonly feeEachWeek: number;
}

export type Line = TroopLine & { count: number };

/** A force as a battle file writes it, with nothing that belongs to one battle. */
export type RosterEntry = Omit<z.infer<typeof forceKeys>, "troops" | "drill"> & {
  troops: Line[];
  drill: number;
  stats?: SystemKeys;
} & SystemKeys;

export interface RosterForce {
  /** Its place in the campaign's list, for good. */
  readonly id: number;
  realm: number;
  /** Replaced, never changed. A force with no troops left is off the roster. */
  entry: RosterEntry;
  /** What Military checks have added. */
  might: number;
  ac: number;
  training: Training | null;
  /** The battle that it is away at, as a place in `battles`. */
  away: number | null;
}

/** A battle that forces were sent to. */
export interface Expedition {
  /** The battle file's `campaign`. */
  readonly mark: string;
  readonly name: string;
  readonly day: number;
  readonly forces: readonly number[];
  status: "away" | "returned" | "recalled";
}

/** Someone with a name, and the key of their force's entry that they stand under. */
export interface Person {
  readonly name: string;
  readonly role: Character["role"];
  readonly key: string;
  readonly figures: object;
}

/** Those taken from one force in one battle. */
export interface Captives {
  readonly force: number;
  /** Null for a captor who is no realm of the campaign. */
  readonly holder: number | null;
  readonly captor: string;
  readonly troops: readonly Line[];
  readonly people: readonly Person[];
}

/** A general, hero or special unit whom a battle killed or maimed. */
export interface Casualty {
  readonly name: string;
  readonly role: Character["role"];
  readonly force: number;
  readonly fate: "dead" | "maimed";
  readonly day: number;
}

/** The part of a battle file that holds for every battle: its rules, options, creatures and spells. */
export type Lore = Pick<BattleFile, "rules" | "options" | "creatures"> & Readonly<Record<string, unknown>>;

export interface CampaignState {
  /** Tells its battles from another campaign's. */
  readonly mark: string;
  name: string;
  /** The days that have passed, all of them charged for. */
  day: number;
  /** The share of a battle's losses who are wounded, not dead. */
  woundedShare: number;
  lore: Lore;
  readonly realms: Realm[];
  readonly forces: RosterForce[];
  readonly battles: Expedition[];
  captives: Captives[];
  readonly casualties: Casualty[];
  dice: GeneratorState;
}

/** Nothing outside an order changes a state. */
export type Standings = Readonly<CampaignState>;

export function isServing({ entry }: RosterForce): boolean {
  return entry.troops.length > 0;
}

/** It can be sent to a battle. */
export function isFree(force: RosterForce): boolean {
  return isServing(force) && force.away === null && force.training === null;
}

export function rosterOf({ forces }: Standings, realm: number): RosterForce[] {
  return forces.filter((force) => force.realm === realm && isServing(force));
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((all, amount) => all + amount, 0);
}

export function soldiersIn(lines: readonly Line[]): number {
  return sum(lines.map(({ count }) => count));
}

/** A state is saved as JSON, so a key that goes must not be left undefined. */
export function without<T extends object>(holder: T, ...keys: string[]): T {
  return Object.fromEntries(Object.entries(holder).filter(([key]) => !keys.includes(key))) as T;
}

export function withoutBlanks<T extends object>(holder: T): T {
  return Object.fromEntries(Object.entries(holder).filter(([, value]) => value !== undefined && value !== null)) as T;
}
