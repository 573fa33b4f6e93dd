import type { Square } from "../field/shape.ts";
import type { Mercy } from "./events.ts";
import type { Effect, Force, Mustered } from "./force.ts";
import type { Deed, Setup } from "./plan.ts";

/** An order to a force. Each system has its own. */
export type ForceOrder = { readonly type: string; readonly force: number };

export type DialValue = number | string | boolean;

/** What the GM may do at any time, under any system. */
export type Ruling =
  /** Sets a figure or a condition by the key of its dial. */
  | { readonly type: "set"; readonly force: number; readonly key: string; readonly value: DialValue }
  /** Damage or healing from the GM, or, with `party`, what the player characters did. */
  | {
      readonly type: "deed";
      readonly deed: Deed;
      readonly amount: number;
      readonly force?: number;
      readonly structure?: number;
      readonly party?: boolean;
      /** Whose doing it was, for the chronicle. */
      readonly by?: string;
    }
  /** One of the system's checks, or else any named d20 roll, against a DC or `against` another force's roll. */
  | {
      readonly type: "check";
      readonly force: number;
      readonly check: string;
      readonly dc?: number;
      readonly modifier?: number;
      readonly against?: number;
      readonly theirModifier?: number;
    }
  /** A named modifier that lasts to the end of so many rounds, this one included, or for the battle. */
  | ({ readonly type: "modify"; readonly force: number; readonly name: string; readonly rounds?: number } & Partial<
      Pick<Effect, "attack" | "ac" | "damage" | "checks" | "speed" | "against">
    >)
  | { readonly type: "unmodify"; readonly force: number; readonly name: string }
  | {
      readonly type: "add";
      readonly side: number;
      readonly mustered: Mustered;
      readonly at?: Square;
      readonly hidden?: boolean;
      readonly effects?: readonly Effect[];
    }
  /** Moves a force anywhere; it also brings in one that has not arrived or has left. */
  | { readonly type: "place"; readonly force: number; readonly at?: Square }
  | { readonly type: "remove"; readonly force: number }
  /** An edit of the battle file once the battle has begun: the new setup, and the forces that it changes, adds and drops. */
  | {
      readonly type: "revise";
      readonly setup: Setup;
      readonly changed: readonly Force[];
      readonly added: readonly Force[];
      readonly dropped: readonly number[];
    }
  /** Ends the battle; with no side, as a draw. */
  | { readonly type: "end"; readonly side?: number }
  | { readonly type: "mercy"; readonly choice: Mercy }
  /** The GM's word on a character, which a dying player character waits for. */
  | {
      readonly type: "fate";
      readonly force: number;
      readonly character: number;
      readonly fate: "well" | "survived" | "maimed" | "dead";
    }
  | { readonly type: "note"; readonly text: string; readonly secret?: boolean };

/** Moves the battle on when it waits for no force: begins it, or resolves what has been declared. */
export type Proceed = { readonly type: "proceed" };

export const PROCEED: Proceed = { type: "proceed" };

export type Order = Proceed | Ruling | (ForceOrder & { readonly [detail: string]: unknown });

/** One legal order, and what a GM would point at to give it. */
export interface Option<O extends ForceOrder = ForceOrder> {
  readonly label: string;
  readonly order: O;
  readonly target?: number;
  readonly structure?: number;
  /** Where the force's top-left square would end, and the way there. */
  readonly at?: Square;
  readonly path?: readonly Square[];
}

/** A part of an order that the GM may fill in, in place of the value that the option came with. */
export type Blank =
  | {
      readonly kind: "number";
      readonly key: string;
      readonly label: string;
      readonly least: number;
      readonly most: number;
    }
  | { readonly kind: "squares"; readonly key: string; readonly label: string; readonly count: number };

/** One button of the order bar, with every order that it can give now. */
export interface Offer<O extends ForceOrder = ForceOrder> {
  readonly label: string;
  /** Offers of one group share a menu. `move` and `attack` are what a plain click on the map or an enemy gives. */
  readonly group: "move" | "attack" | "formation" | "defend" | "ready" | "spell" | "organise" | "other" | "end";
  /** What it does, in a line. */
  readonly hint: string;
  /** Empty when it cannot be given now. */
  readonly options: readonly Option<O>[];
  /** Why it cannot. */
  readonly refusal: string | null;
  readonly blanks?: readonly Blank[];
}
