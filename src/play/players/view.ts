// All that the players are ever given. Its ids are its own: they count what has been seen, and so have no gaps.
import type { Roll } from "../../battle/events.ts";
import type { Departure } from "../../battle/force.ts";
import type { Standing } from "../../battle/system.ts";
import type { StructureKind } from "../../field/ground.ts";
import type { Placed } from "../../field/shape.ts";
import type { BattleMap } from "../../field/terrain.ts";

/** How much of the enemy the players see. */
export const SIGHTS = ["exact", "words", "counters"] as const;
export type Sight = (typeof SIGHTS)[number];

export interface Audience {
  /** The players' side. They see its figures, and those of its allies. */
  readonly side: number;
  readonly enemy: Sight;
  /** Forces to keep back as if they were hidden. */
  readonly veiled?: readonly number[];
}

export interface SeenFigures extends Pick<Standing, "headline" | "bar" | "pips" | "facts"> {
  readonly mustered: number;
  readonly left: number;
}

export interface SeenForce extends Placed {
  readonly id: number;
  readonly name: string;
  /** Its place in the view's `sides`. */
  readonly side: number;
  readonly glyph: string;
  readonly gone: Departure | null;
  readonly figures: SeenFigures | null;
  /** `Wavering`, in place of figures. */
  readonly word: string | null;
  readonly conditions: readonly string[];
}

export interface SeenStructure extends Placed {
  /** Null until it is harmed, unless it is the players' own. */
  readonly name: string | null;
  readonly kind: StructureKind;
  /** Negative unless its owner has been seen. */
  readonly side: number;
  /** From 1, whole, to 0, rubble. */
  readonly health: number;
}

export interface SeenLine {
  readonly round: number;
  readonly force: number | null;
  readonly target: number | null;
  readonly story: string;
  readonly result: string;
  readonly rolls: readonly Roll[];
  readonly weight: "minor" | "plain" | "major";
}

/** The field at one moment. */
export interface SeenField {
  /** Those on the field in the order that they act, then those that are gone. */
  readonly forces: readonly SeenForce[];
  readonly structures: readonly SeenStructure[];
}

export interface PlayersView extends SeenField {
  readonly name: string;
  /** The title of the rules. */
  readonly rules: string;
  readonly scale: { readonly square: number; readonly unit: string };
  readonly map: BattleMap | null;
  readonly sides: readonly { readonly name: string; readonly own: boolean }[];
  readonly round: number;
  /** Whose turn it is; null where all give their orders together. */
  readonly active: number | null;
  /** `Victory for Aurilia`, once the battle is over. */
  readonly verdict: string | null;
  readonly lines: readonly SeenLine[];
}
