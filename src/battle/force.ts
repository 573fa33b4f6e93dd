import { NOBODY } from "../dice/roller.ts";
import type { Shape } from "../field/shape.ts";
import type { AttackKind } from "../troops/creature.ts";
import type { ForcePlan } from "./plan.ts";

/** Someone in a force who has a fate of their own. */
export interface Character {
  /** Null for one whom the file does not name. */
  readonly name: string | null;
  readonly role: "general" | "hero" | "special unit";
  readonly fort: number;
  readonly player: boolean;
}

/** `dying` is a player character whose death waits for the GM's word. */
export type Fate = "well" | "knocked out" | "survived" | "maimed" | "dying" | "dead";

/** What every system works out for a force. Figures are replaced, never changed, so copies of a force share them. */
export interface Figures {
  /** Soldiers at muster. */
  readonly count: number;
  readonly characters: readonly Character[];
  /** Why each figure is what it is, by the key of its row on the card and of its dial. */
  readonly reasons: Readonly<Record<string, string>>;
}

/** A named modifier: a spell, the GM's ruling, or a standing one from the file. */
export interface Effect {
  readonly name: string;
  readonly attack: number;
  readonly ac: number;
  readonly damage: number;
  readonly checks: number;
  /** In feet. */
  readonly speed: number;
  /** Limits its attack, AC and damage to one kind of attack. */
  readonly against: AttackKind | null;
  /** The last round in which it holds; null for the whole battle. */
  readonly until: number | null;
  /** It ends with its bearer's turn in that round, not with the round. */
  readonly onTurn: boolean;
}

/** How a force left the battle. One that is `reformed` lives on in other forces. */
export type Departure =
  "destroyed" | "fled" | "withdrew" | "surrendered" | "deserted" | "handed over" | "reformed" | "removed";

/** A force in battle. It is plain data with no undefined in it, so it is saved as it stands. */
export interface Force<F extends Figures = Figures, S extends object = object> {
  /** Its place in the battle's list, for good. */
  readonly id: number;
  side: number;
  team: number;
  plan: ForcePlan;
  figures: F;
  /** What the system keeps track of. Its arrays and objects are replaced, never changed. */
  state: S;
  /** On the field. A force that is neither present nor gone is still to arrive. */
  present: boolean;
  gone: Departure | null;
  hidden: boolean;
  x: number;
  y: number;
  shape: Shape;
  /** In feet. */
  speed: number;
  flies: boolean;
  effects: readonly Effect[];
  /** By character; one with no entry is well. */
  fates: readonly Fate[];
  /** It has broken, or fled in fear, at some time in the battle. */
  broke: boolean;
  /** Turns of flight in a row. */
  flight: number;
  /** The enemy that it last attacked or marched on, or NOBODY. */
  quarry: number;
}

/** A force as a system works it out, before it has a side or a place. */
export type Mustered<F extends Figures = Figures, S extends object = object> = Readonly<
  Pick<Force<F, S>, "plan" | "figures" | "state" | "shape" | "speed" | "flies">
>;

/** Every force is made here, so that all have one layout in memory and the rules stay fast. */
export function copyForce<F extends Figures, S extends object>(force: Force<F, S>, state: S): Force<F, S> {
  return {
    id: force.id,
    side: force.side,
    team: force.team,
    plan: force.plan,
    figures: force.figures,
    state,
    present: force.present,
    gone: force.gone,
    hidden: force.hidden,
    x: force.x,
    y: force.y,
    shape: force.shape,
    speed: force.speed,
    flies: force.flies,
    effects: force.effects,
    fates: force.fates,
    broke: force.broke,
    flight: force.flight,
    quarry: force.quarry,
  };
}

/** A force that has yet to take the field. */
export function newForce<F extends Figures, S extends object>(
  mustered: Mustered<F, S>,
  id: number,
  side: number,
  team: number,
): Force<F, S> {
  const fresh = {
    present: false,
    gone: null,
    hidden: false,
    x: 0,
    y: 0,
    effects: [],
    fates: [],
    broke: false,
    flight: 0,
  };
  return copyForce({ ...mustered, ...fresh, id, side, team, quarry: NOBODY }, mustered.state);
}

export function setFate(force: Force, character: number, fate: Fate): void {
  force.fates = force.figures.characters.map((_, index) =>
    index === character ? fate : (force.fates[index] ?? "well"),
  );
}
