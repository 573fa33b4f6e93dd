import { type Dice, formatDice } from "../dice/notation.ts";
import type { Square } from "../field/shape.ts";
import type { AttackKind } from "../troops/creature.ts";
import type { Departure, Fate } from "./force.ts";
import type { Deed } from "./plan.ts";

export interface Modifier {
  readonly value: number;
  readonly reason: string;
}

/** Where a rule lists its modifiers; null when nobody is listening. */
export type Reasons = Modifier[] | null;

/** Notes a modifier with its reason and returns it, so that one sum serves both play and forecasts. */
export function because(reasons: Reasons, value: number, reason: string): number {
  // Kept tiny, so that the compiler always inlines it.
  if (reasons !== null) note(reasons, value, reason);
  return value;
}

function note(reasons: Modifier[], value: number, reason: string): void {
  if (value !== 0) reasons.push({ value, reason });
}

/** The number that a roll must reach. Its modifiers are already in its value. */
export interface Mark {
  readonly label: string;
  readonly value: number;
  readonly modifiers: readonly Modifier[];
}

export interface Roll {
  readonly label: string;
  /** `1d20`. */
  readonly dice: string;
  readonly rolled: number;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  readonly against: Mark | null;
}

export const D20: Dice = { count: 1, faces: 20, bonus: 0 };

export function mark(label: string, value: number, modifiers: Reasons = null): Mark {
  return { label, value, modifiers: modifiers ?? [] };
}

/** The record of a roll. The dice's own bonus is left out: list it among the modifiers. */
export function rollOf(
  label: string,
  dice: Dice,
  rolled: number,
  modifiers: Reasons,
  against: Mark | null = null,
): Roll {
  const total = (modifiers ?? []).reduce((sum, { value }) => sum + value, rolled);
  return { label, dice: formatDice({ ...dice, bonus: 0 }), rolled, modifiers: modifiers ?? [], total, against };
}

/**
 * Something that happened. Every force that an event tells of is its `force`, its `target` or among its `others`, and
 * its rolls are its force's: that is how secrets are kept without knowing the system.
 */
export type BattleEvent = {
  readonly type: string;
  readonly force?: number;
  readonly target?: number;
  readonly others?: readonly number[];
  readonly rolls?: readonly Roll[];
};

export type Gait = "move" | "run" | "charge" | "withdraw" | "flee" | "retreat" | "scale";
export type Occasion = "turn" | "charge" | "opportunity" | "readied";
export type Ending = "field" | "held" | "limit" | "none left" | "ruling";
export const MERCIES = ["captivity", "release", "slaughter"] as const;
export type Mercy = (typeof MERCIES)[number];

type Rolled = { readonly force: number; readonly rolls: readonly Roll[] };

/** One attack roll. */
export type AttackEvent = Rolled & {
  readonly type: "attack";
  readonly target: number;
  readonly weapon: string;
  readonly kind: AttackKind;
  readonly occasion: Occasion;
  readonly hit: boolean;
  readonly critical: boolean;
  readonly damage: number;
  /** The damage is per cent of the target, not hit points. */
  readonly percent: boolean;
};

/** The events that all systems share. */
export type CoreEvent =
  | AttackEvent
  | { readonly type: "round"; readonly round: number }
  | (Rolled & { readonly type: "initiative" })
  | { readonly type: "arrive" | "reveal"; readonly force: number }
  | {
      readonly type: "move";
      readonly force: number;
      readonly target?: number;
      readonly gait: Gait;
      readonly from: Square;
      readonly path: readonly Square[];
    }
  | (Rolled & { readonly type: "scale"; readonly passed: boolean })
  | (Rolled & {
      readonly type: "batter";
      readonly structure: number;
      readonly damage: number;
      readonly percent: boolean;
    })
  | { readonly type: "razed"; readonly structure: number }
  | (Rolled & {
      readonly type: "check";
      readonly target?: number;
      readonly name: string;
      readonly passed: boolean | null;
    })
  | { readonly type: "effect"; readonly force: number; readonly name: string; readonly begins: boolean }
  | { readonly type: "leave"; readonly force: number; readonly how: Departure }
  | {
      readonly type: "deed";
      readonly target?: number;
      readonly structure?: number;
      readonly deed: Deed;
      readonly amount: number;
      readonly party: boolean;
      readonly by?: string;
      readonly rolls: readonly Roll[];
    }
  | (Rolled & { readonly type: "survival"; readonly character: number; readonly fate: Fate })
  | { readonly type: "mercy"; readonly choice: Mercy }
  /** The GM's own doing, which players never see. */
  | { readonly type: "ruling"; readonly force?: number; readonly text: string }
  | { readonly type: "note"; readonly text: string; readonly secret: boolean }
  | { readonly type: "end"; readonly team: number; readonly ending: Ending };
