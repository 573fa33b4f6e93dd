import type { z } from "zod";
import type { Battle } from "./battle.ts";
import type { BattleEvent, Reasons } from "./events.ts";
import type { Figures, Force, Mustered } from "./force.ts";
import type { DialValue, ForceOrder, Offer, Option } from "./orders.ts";
import type { Deed, ForcePlan, Options } from "./plan.ts";

/** The types that are a system's own. All are plain data. */
export interface Kit {
  readonly figures: Figures;
  readonly state: object;
  readonly options: Options;
  readonly order: ForceOrder;
  readonly event: BattleEvent;
}

export type ForceOf<K extends Kit> = Force<K["figures"], K["state"]>;
export type MusteredOf<K extends Kit> = Mustered<K["figures"], K["state"]>;

/** The keys that a system adds to the battle file. Each has a title and a description, which forms are drawn from. */
export interface FileKeys {
  /** Under `options`, each with its default. */
  readonly options: z.ZodRawShape;
  /** At the top of the file, such as the GM's own spells. */
  readonly definitions: z.ZodRawShape;
  readonly force: z.ZodRawShape;
  readonly stats: z.ZodRawShape;
}

/** Takes down what a system has to say while it works out a force. */
export interface Clerk {
  /** An error in the file. `path` leads from the force to the key at fault. */
  object(cause: string, ...path: (string | number)[]): void;
  /** Something that the GM should know, such as that a force was divided. */
  note(text: string): void;
  /** Whether a force too large for one unit may be divided. If not, that is an error. */
  readonly divides: boolean;
}

export interface CardRow {
  readonly label: string;
  readonly figure: string;
  readonly reason: string;
}

export interface Card {
  /** `Medium · 32 hp · AC 20`. */
  readonly summary: string;
  readonly rows: readonly CardRow[];
  /** The abilities and keys that this system takes no account of. */
  readonly ignored: readonly string[];
  /** The figures for programs. */
  readonly stats: Readonly<Record<string, unknown>>;
}

/** How a force is faring, for counters and lists. */
export interface Standing {
  /** `Medium`, `Platoon`, `70 soldiers`. */
  readonly headline: string;
  /** The share of its strength that is left, 0 to 1. */
  readonly health: number;
  /** Hit points or heads. */
  readonly bar: { readonly now: number; readonly most: number; readonly unit: string };
  /** Layers, where the system has them. */
  readonly pips: { readonly now: number; readonly most: number } | null;
  /** What anyone watching could see, with no figures: `Routing`, `Shaken`, `Loose formation`. */
  readonly conditions: readonly string[];
  /** What it has left to do in its turn, or has declared: `Move 6 sq`, `1 action`. */
  readonly turn: readonly string[];
  /** Its two or three main figures as they stand now. */
  readonly facts: readonly { readonly label: string; readonly value: string }[];
}

/** A figure or condition that the GM can set. */
export interface Dial<K extends Kit = Kit> {
  readonly key: string;
  readonly label: string;
  readonly takes:
    | { readonly kind: "number"; readonly least: number; readonly most: number }
    | { readonly kind: "word"; readonly words: readonly string[] }
    | { readonly kind: "flag" | "dice" };
  readonly value: DialValue;
  /** The value has been checked against `takes`. */
  set(battle: Battle<K>, force: ForceOf<K>, value: DialValue): void;
}

/** A check that the GM can call for. */
export interface Check<K extends Kit = Kit> {
  /** `rout`, `hide`. */
  readonly key: string;
  readonly label: string;
  /** What the force adds to its d20 in an opposed roll. */
  bonus(battle: Battle<K>, force: ForceOf<K>, reasons: Reasons): number;
  /** Makes the check and applies its result. With no DC it uses its own. Without this, the check is only a roll. */
  make?(battle: Battle<K>, force: ForceOf<K>, dc: number | null, modifier: number): void;
}

/** The names and the variety that a story is told with. */
export interface Voice {
  force(id: number): string;
  /** The name of a force's general, if it has a named one. */
  general(id: number): string | null;
  /** `Hogarth`, `the general of Levy`, `a special unit of Levy`. */
  character(force: number, index: number): string;
  structure(id: number): string;
  team(team: number): string;
  /** One of several wordings. */
  vary(...wordings: string[]): string;
}

/** An event in words. It is told in the past tense, with no pronoun or "was" for a force: names may be plural. */
export interface Telling {
  /** Has no figure in it, so players may read it. Empty adds the result to the line before. */
  readonly story: string;
  /** The figures: `Huge falls to Large`. They belong to the event's target if it has one, or else to its force. */
  readonly result?: string;
  readonly weight?: "minor" | "major";
}

/** One set of mass combat rules. Everything outside its folder knows it only through this. */
export interface RuleSystem<K extends Kit = Kit> {
  /** The word for it in files: `mass`. */
  readonly key: string;
  readonly title: string;
  /** One line for a GM who is choosing. */
  readonly goodFor: string;
  /** Its rules in a page, for a handout. */
  readonly summary: readonly { readonly heading: string; readonly text: string }[];
  readonly fileKeys: FileKeys;

  /** The options in play, from `roundLimit` and its own checked options and definitions. */
  settle(given: Options): K["options"];
  scale(options: K["options"]): {
    readonly round: string;
    readonly days: number;
    readonly square: number;
    readonly unit: "ft" | "miles";
  };
  spellNames(options: K["options"]): readonly string[];
  /** Works a force out: as several if it must be divided, and as none after an objection. */
  muster(plan: ForcePlan, options: K["options"], clerk: Clerk): MusteredOf<K>[];
  /** The names of forces and structures in a force's own keys, by key. One that names nothing is an error in the file. */
  mentions?(force: ForceOf<K>): Readonly<Record<string, readonly string[]>>;
  /** Why the system does not suit a battle of this size, if it does not. */
  misfit(battle: Battle<K>): string | null;
  /** What in these rules decides this battle in a way that a GM may not expect. */
  surprises(battle: Battle<K>): string[];

  copyState(state: K["state"]): K["state"];
  /** Begins the battle, and carries it on whenever `battle.active` is NOBODY. */
  proceed(battle: Battle<K>): void;
  /** The label of the button that does so. */
  proceedLabel(battle: Battle<K>): string;
  /** The forces that can be given an order now, `battle.active` among them. */
  awaiting(battle: Battle<K>): number[];
  offers(battle: Battle<K>, force: ForceOf<K>): Offer<K["order"]>[];
  /** Where orders wait to be resolved together: the one that a force has been given, or null. It is the GM's secret. */
  declared?(battle: Battle<K>, force: ForceOf<K>): Option<K["order"]> | null;
  /** Why an order to an awaited force is illegal, or null. It may be of any type, with any details. */
  refuse(battle: Battle<K>, order: K["order"]): string | null;
  /** Carries out a legal order, and leaves `battle.active` at whoever is next. */
  perform(battle: Battle<K>, order: K["order"]): void;
  /** The automatic commander's order, always a legal one. It changes nothing and rolls nothing. */
  command(battle: Battle<K>, force: ForceOf<K>): K["order"];

  /** Applies a deed of the party's or the GM's to a force that is present. */
  suffer(battle: Battle<K>, force: ForceOf<K>, deed: Deed, amount: number): void;
  dials(battle: Battle<K>, force: ForceOf<K>): Dial<K>[];
  checks(options: K["options"]): readonly Check<K>[];
  /** Gives a force new figures and keeps its losses. One that was destroyed comes back barely standing. */
  refit(battle: Battle<K>, force: ForceOf<K>, mustered: MusteredOf<K>): void;
  /** Sets the turn right after a ruling in a running battle, which may have removed or changed any force, and brought in those that `arrived`. */
  resume(battle: Battle<K>, arrived: readonly ForceOf<K>[]): void;

  /** The soldiers who are left; 0 for a destroyed force. */
  headCount(force: ForceOf<K>): number;
  /** The same, by line of `plan.troops`. */
  survivors(force: ForceOf<K>): number[];
  card(battle: Battle<K>, force: ForceOf<K>): Card;
  standing(battle: Battle<K>, force: ForceOf<K>): Standing;
  /** Null for an event that is not worth a line. */
  tell(event: K["event"], voice: Voice): Telling | null;
}
