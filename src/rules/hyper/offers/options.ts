import { squaresInMove } from "../../../battle/effects.ts";
import { forceOptions, offerOf } from "../../../battle/offers.ts";
import type { Blank, Offer, Option } from "../../../battle/orders.ts";
import { approach } from "../../../field/route.ts";
import type { Square } from "../../../field/shape.ts";
import { inReach } from "../attack.ts";
import { type HyperBattle, type HyperOrder, NO_PATH, type Strike, type Unit } from "../kit.ts";
import { potionsOfUse } from "../manoeuvres.ts";
import { standingAt } from "../movement.ts";

export type HyperOffer = Offer<HyperOrder>;
export type HyperOption = Option<HyperOrder>;
export type Details = Omit<HyperOrder, "force">;
export type Heading = Pick<Offer, "label" | "group" | "hint" | "blanks">;

/** An option with the way that its order takes, for the map to draw. */
export function plotted(option: HyperOption): HyperOption {
  const { path = NO_PATH } = option.order;
  return path.length === 0 ? option : { ...option, at: path.at(-1) as Square, path };
}

/** An offer of a single order. */
export function plain(battle: HyperBattle, unit: Unit, heading: Heading, details: Details): HyperOffer {
  return offerOf(battle, heading, [plotted({ label: heading.label, order: { ...details, force: unit.id } })]);
}

/** An offer of an order against each enemy in sight for which there is one. */
export function aimed(
  battle: HyperBattle,
  unit: Unit,
  heading: Heading,
  details: (foe: Unit) => Details | null,
): HyperOffer {
  const foes = battle.foes(unit);
  const options = foes.flatMap((target) => {
    const order = details(battle.force(target));
    return order === null ? [] : forceOptions(battle, [target], () => ({ ...order, force: unit.id, target }));
  });
  return offerOf(battle, heading, options.map(plotted), `No enemy is in ${foes.length === 0 ? "sight" : "reach"}.`);
}

/** The path, of one move at most, that brings an enemy within a weapon's reach; null if there is none. */
export function closing(battle: HyperBattle, unit: Unit, strike: Strike, foe: Unit): readonly Square[] | null {
  if (inReach(battle, unit, strike, foe, foe.flies)) return NO_PATH;
  const move = squaresInMove(unit);
  if (battle.field.distance(unit, foe) > strike.reach + move) return null;
  const { path } = approach(battle.field, unit, foe, strike.reach, move);
  return inReach(battle, standingAt(unit, path), strike, foe, foe.flies) ? path : null;
}

export function potionBlank(unit: Unit): { readonly blanks?: readonly Blank[] } {
  const most = potionsOfUse(unit);
  return most === 0 ? {} : { blanks: [{ kind: "number", key: "potions", label: "Potions", least: 0, most }] };
}
