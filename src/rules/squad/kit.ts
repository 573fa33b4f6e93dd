import type { Battle } from "../../battle/battle.ts";
import type { Roll } from "../../battle/events.ts";
import type { Figures, Force, Mustered } from "../../battle/force.ts";
import type { Options } from "../../battle/plan.ts";
import type { Dice } from "../../dice/notation.ts";
import { NOBODY } from "../../dice/roller.ts";
import type { Square } from "../../field/shape.ts";
import type { AttackKind, Energy } from "../../troops/creature.ts";
import type { Organisation } from "./organisation.ts";

export const FEET_IN_SQUARE = 30;
/** In squares. */
export const MISSILE_REACH = 6;

export const MOTIVATIONS = ["attack", "damage", "initiative"] as const;
export type Motivation = (typeof MOTIVATIONS)[number];

export interface SquadOptions extends Options {
  readonly squadStep: number;
  readonly hitDie: number;
  readonly moraleScore: number | "off";
  readonly motivation: readonly Motivation[];
}

/** A spell or a breath weapon, worked out for its unit. */
export interface Casting {
  readonly name: string;
  readonly does: "damage" | "healing" | "sleep";
  /** One caster's roll, and what the unit multiplies it by. */
  readonly dice: Dice;
  readonly times: number;
  /** In squares. */
  readonly reach: number;
  /** A saving throw halves it. */
  readonly save: boolean;
  readonly energy: Energy | null;
  /** At muster. */
  readonly casts: number;
  /** Null for a spell, which has a number of casts in its place. */
  readonly recharge: Dice | null;
}

export interface SquadFigures extends Figures {
  readonly organisation: Organisation;
  readonly hd: number;
  /** Null where they are rolled. */
  readonly hp: number | null;
  /** Ascending. */
  readonly ac: number;
  /** Damage. Only a creature that stands alone can lack a kind. */
  readonly melee: Dice | null;
  readonly ranged: Dice | null;
  readonly initiative: number;
  /** What its best hero adds to each kind of roll. */
  readonly motivation: Readonly<Record<Motivation, number>>;
  readonly magicUsers: boolean;
  readonly castings: readonly Casting[];
  readonly immune: readonly Energy[];
  readonly fearless: boolean;
  /** Its soldiers would rather shoot than close, which only the automatic commander heeds. */
  readonly archers: boolean;
}

export interface SquadState {
  /** Until they are rolled, `hp` and `most` are the average. */
  rolled: boolean;
  /** A unit at 0 stays on the field until those that tie with its attacker have acted. */
  hp: number;
  most: number;
  /** Soldiers killed one by one who do not yet add up to a hit point. */
  slain: number;
  /** This round's. Units with the same act at the same moment. */
  initiative: number;
  /** It has made this turn's move. */
  moved: boolean;
  /** The enemy on whom it has struck a blow that has yet to tell, or NOBODY. */
  struck: number;
  /** A sleep spell will take it at the end of this moment. */
  drowsy: boolean;
  /** The first round in which it is awake. */
  wakes: number;
  /** It has made its one morale roll. */
  tested: boolean;
  fleeing: boolean;
  /** By casting: the casts left, or the round in which a breath is back. */
  casts: readonly number[];
}

type To<T extends string, Details = unknown> = { readonly type: T; readonly force: number } & Details;

export type SquadOrder =
  | To<"move", { readonly path: readonly Square[]; readonly toward?: number }>
  /** It is in melee if it can be, unless `weapon` says. */
  | To<"attack", { readonly target: number; readonly weapon?: AttackKind }>
  | To<"cast", { readonly spell: string; readonly target: number }>
  | To<"batter", { readonly structure: number; readonly weapon: AttackKind }>
  | To<"scale", { readonly to: Square }>
  | To<"combine", { readonly others: readonly number[] }>
  /** So many of its parts leave; all of them unless it says. */
  | To<"disband", { readonly leaving?: number }>
  | To<"sendHero", { readonly hero: string; readonly target: number }>
  | To<"retreat">
  | To<"flee">
  | To<"hold">;

export type OrderOf<T extends SquadOrder["type"]> = Extract<SquadOrder, { type: T }>;

type Rolled = { readonly rolls: readonly Roll[] };

export type SquadEvent =
  | To<"hitPoints", Rolled>
  | To<"wound", { readonly damage: number | null; readonly hp: number; readonly most: number }>
  | To<"cast", Rolled & { readonly target: number; readonly spell: string; readonly hostile: boolean }>
  | To<"save", Rolled & { readonly spell: string; readonly passed: boolean }>
  | To<"morale", Rolled & { readonly passed: boolean }>
  /** `others` are the new units, and after them any old ones but the force itself. */
  | To<"combine" | "disband", { readonly others: readonly number[]; readonly formed: number }>
  | To<"sendHero", { readonly target: number; readonly hero: string }>
  | To<"unharmed" | "asleep" | "awake" | "hold">;

export interface SquadKit {
  readonly figures: SquadFigures;
  readonly state: SquadState;
  readonly options: SquadOptions;
  readonly order: SquadOrder;
  readonly event: SquadEvent;
}

export type SquadBattle = Battle<SquadKit>;
export type Unit = Force<SquadFigures, SquadState>;
export type MusteredUnit = Mustered<SquadFigures, SquadState>;

/** Every state is made here, so that all have one layout in memory. */
export function copyState(state: SquadState): SquadState {
  return {
    rolled: state.rolled,
    hp: state.hp,
    most: state.most,
    slain: state.slain,
    initiative: state.initiative,
    moved: state.moved,
    struck: state.struck,
    drowsy: state.drowsy,
    wakes: state.wakes,
    tested: state.tested,
    fleeing: state.fleeing,
    casts: state.casts,
  };
}

export function freshState({ hd, hp, castings }: SquadFigures, { hitDie }: SquadOptions): SquadState {
  const most = hp ?? Math.ceil((hd * (hitDie + 1)) / 2);
  return copyState({
    rolled: hp !== null,
    hp: most,
    most,
    slain: 0,
    initiative: 0,
    moved: false,
    struck: NOBODY,
    drowsy: false,
    wakes: 0,
    tested: false,
    fleeing: false,
    casts: castings.map(({ casts }) => casts),
  });
}

export function isAsleep({ round }: SquadBattle, { state }: Unit): boolean {
  return state.wakes > round;
}

/** It is on the field, but will not fight. */
export function isOutOfIt(battle: SquadBattle, unit: Unit): boolean {
  return unit.state.fleeing || isAsleep(battle, unit);
}

export function damageOf({ figures }: Unit, kind: AttackKind): Dice | null {
  return kind === "melee" ? figures.melee : figures.ranged;
}
