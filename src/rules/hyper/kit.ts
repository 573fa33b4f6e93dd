import type { Battle } from "../../battle/battle.ts";
import type { Roll } from "../../battle/events.ts";
import type { Figures, Force } from "../../battle/force.ts";
import type { Options } from "../../battle/plan.ts";
import { NOBODY } from "../../dice/roller.ts";
import type { Square } from "../../field/shape.ts";
import type { AttackKind } from "../../troops/creature.ts";

export const FEET_IN_SQUARE = 50;

export interface HyperOptions extends Options {
  readonly individualScale: number;
  readonly breakAt: number;
  readonly overflowRange: number;
}

/** All of a unit's attacks of one kind, as its one roll. */
export interface Strike {
  readonly kind: AttackKind;
  /** The name, bonus, multiplier and range are those of the highest attack. */
  readonly name: string;
  readonly bonus: number;
  readonly multiplier: number;
  readonly increment: number;
  /** In squares. */
  readonly reach: number;
  /** The attacks after the first in a full attack. */
  readonly further: number;
  /** The creature types after the first, each of which joins in a single attack. */
  readonly partners: number;
  readonly harmsStone: boolean;
  readonly siege: boolean;
}

export interface Skills {
  readonly hide: number;
  readonly spot: number;
  readonly bluff: number;
  readonly senseMotive: number;
  readonly baseAttack: number;
  /** What it adds to a feint against it: less for beasts, and null for the mindless, whom none fools. */
  readonly gullibility: number | null;
}

/** A unit's figures for as long as the weakest of its creature types lasts. */
export interface Mix {
  /** That type: its name, its lines of `plan.troops`, and the hit points of one. */
  readonly weakest: string;
  readonly lines: readonly number[];
  readonly hp: number;
  /** The heads of all the stronger types. */
  readonly stronger: number;
  readonly ac: number;
  /** The part of its AC that it loses when flat-footed. */
  readonly dodge: number;
  readonly melee: Strike | null;
  readonly ranged: Strike | null;
  readonly skills: Skills;
  /** `Orc 13, worg 14`. */
  readonly acReason: string;
}

export interface UnitFigures extends Figures {
  /** The whole unit first, and then what is left as each type is lost. */
  readonly mixes: readonly Mix[];
  /** It was mustered at the individual scale, so its percentages come off its hit points. */
  readonly small: boolean;
  /** Of all its soldiers together. */
  readonly hp: number;
  readonly fearless: boolean;
  readonly mounted: boolean;
  /** The moves in a run. */
  readonly run: number;
  readonly breakAt: number;
  readonly potions: number;
  /** Without a map, the names of the units and structures that are near it. */
  readonly near: readonly string[];
}

export const FEARS = ["steady", "shaken", "frightened", "panicked"] as const;
export const STEADY = 0;
export const SHAKEN = 1;
export const FRIGHTENED = 2;
export const PANICKED = 3;

/** An advantage over one enemy, for one round. */
export interface Edge {
  readonly name: string;
  readonly foe: number;
  readonly round: number;
  readonly attack: number;
  readonly ac: number;
  /** The enemy is flat-footed against its melee attack. */
  readonly feint: boolean;
}

export interface UnitState {
  /** As the round began: this round's 100%. */
  heads: number;
  /** Its place in `figures.mixes`. */
  mix: number;
  /** The per cent of its hit points that a small unit has lost. */
  wounds: number;
  /** A place in FEARS. */
  fear: number;
  order: Declaration | null;
  /** What it did in the round before. */
  last: Declaration | null;
  /** The round's losses so far: per cent from rolls, and heads and hit points from deeds. */
  rolled: number;
  slain: number;
  hurt: number;
  /** Squares of movement used this round. */
  marched: number;
  surprised: boolean;
  /** It is hidden, and the enemy has had a chance to spot it. */
  overlooked: boolean;
  edges: readonly Edge[];
  potions: number;
  /** The rounds since anything on the field was harmed. */
  lull: number;
}

export function copyState(state: UnitState): UnitState {
  return {
    heads: state.heads,
    mix: state.mix,
    wounds: state.wounds,
    fear: state.fear,
    order: state.order,
    last: state.last,
    rolled: state.rolled,
    slain: state.slain,
    hurt: state.hurt,
    marched: state.marched,
    surprised: state.surprised,
    overlooked: state.overlooked,
    edges: state.edges,
    potions: state.potions,
    lull: state.lull,
  };
}

export const MANOEUVRES = [
  "attack",
  "charge",
  "batter",
  "defend",
  "feint",
  "aid",
  "read",
  "ground",
  "hide",
  "tend",
  "move",
  "withdraw",
  "run",
  "cross",
  "scale",
  "flee",
  "hold",
] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

/** What a unit will do this round, with every detail filled in. */
export type Declaration = {
  readonly type: Manoeuvre;
  readonly force: number;
  /** An enemy, or NOBODY. */
  readonly target: number;
  readonly structure: number;
  /** The unit that it aids or tends. */
  readonly friend: number;
  /** For `scale`, the one square where it comes down. */
  readonly path: readonly Square[];
  readonly weapon: AttackKind;
  readonly full: boolean;
  readonly defensively: boolean;
  /** What `aid` adds to. */
  readonly boon: "attack" | "ac";
  /** Handed round in place of a move. */
  readonly potions: number;
  /** The fallen whom `tend` brings back, or, to a small unit, the hit points. */
  readonly amount: number;
};

export type HyperOrder = Pick<Declaration, "type" | "force"> & Partial<Declaration>;

export const NO_PATH: readonly Square[] = [];

/** Every declaration is made here, so that all have one layout in memory. */
export function declarationOf(order: HyperOrder): Declaration {
  return {
    type: order.type,
    force: order.force,
    target: order.target ?? NOBODY,
    structure: order.structure ?? NOBODY,
    friend: order.friend ?? NOBODY,
    path: order.path ?? NO_PATH,
    weapon: order.weapon ?? "melee",
    full: order.full ?? false,
    defensively: order.defensively ?? false,
    boon: order.boon ?? "attack",
    potions: order.potions ?? 0,
    amount: order.amount ?? 0,
  };
}

export type Trial = "hide" | "spot" | "feint" | "see through" | "aid" | "read" | "mask" | "ground" | "cross";

export type HyperEvent =
  | {
      readonly type: "trial";
      readonly trial: Trial;
      readonly force: number;
      readonly target?: number;
      readonly passed: boolean;
      readonly rolls: readonly Roll[];
    }
  | { readonly type: "surprise"; readonly force: number; readonly target: number }
  | { readonly type: "lapse" | "cornered"; readonly force: number }
  | { readonly type: "tend"; readonly force: number; readonly target: number; readonly what: string }
  | { readonly type: "overflow"; readonly target?: number; readonly structure?: number; readonly percent: number }
  /** `before` and `after` are heads, or, for a small unit, per cent of its hit points. */
  | {
      readonly type: "losses";
      readonly force: number;
      readonly percent: number;
      readonly before: number;
      readonly after: number;
      readonly small: boolean;
    }
  | { readonly type: "type lost"; readonly force: number; readonly name: string; readonly ac: number }
  | { readonly type: "fear"; readonly force: number; readonly fear: number }
  | { readonly type: "hand-over"; readonly force: number; readonly survivors: string };

export interface HyperKit {
  readonly figures: UnitFigures;
  readonly state: UnitState;
  readonly options: HyperOptions;
  readonly order: HyperOrder;
  readonly event: HyperEvent;
}

export type HyperBattle = Battle<HyperKit>;
export type Unit = Force<UnitFigures, UnitState>;

export function mixOf({ figures, state }: Unit): Mix {
  return figures.mixes[state.mix] as Mix;
}

export function strikeOf(unit: Unit, kind: AttackKind): Strike | null {
  return kind === "melee" ? mixOf(unit).melee : mixOf(unit).ranged;
}

/** The share of its mustered strength that a unit has left. */
export function strengthOf({ figures, state }: Unit): number {
  return figures.small ? 1 - state.wounds / 100 : state.heads / figures.count;
}

/** Sums of thirds and hundredths fall this far short of a line that they should reach. */
export const HAIR = 1e-9;

/** Whether a unit is down to the strength at which the automatic commander takes it off the field. */
export function isSpent(unit: Unit): boolean {
  const strength = strengthOf(unit);
  return strength <= unit.figures.breakAt + HAIR && strength < 1;
}
