// What a unit does on a map when it stays where it is, or only gets nearer.
import { squaresInMove } from "../../../battle/effects.ts";
import { NOBODY } from "../../../dice/roller.ts";
import type { Route } from "../../../field/route.ts";
import { gap } from "../../../field/shape.ts";
import { lengthOf } from "../../../field/step.ts";
import { inReach } from "../attack.ts";
import { type Declaration, type HyperBattle, mixOf, type Strike, type Unit } from "../kit.ts";
import { standingAt } from "../movement.ts";
import { attackOrder, defendOrder, expected, isFighter, orderFor, PATIENCE } from "./orders.ts";
import { outlook } from "./outlook.ts";
import { assaultOrder } from "./siege.ts";
import { bestBeside, bestMark, comingMark, threatTo } from "./targets.ts";

/** The best that a unit can do from where it stands: strike, shoot, or stand ready for an enemy that is coming. */
export function holdOrder(battle: HyperBattle, unit: Unit): Declaration {
  const { melee, ranged } = mixOf(unit);
  const near = melee === null || outlook.distance(0) > 1 ? null : bestBeside(battle, unit, melee);
  const far = ranged === null ? null : bestMark(battle, unit, ranged);
  const blow = near === null ? 0 : expected(battle, unit, melee as Strike, true, near, 1);
  const shot = far === null ? 0 : expected(battle, unit, ranged as Strike, true, far, gap(unit, far));
  if (near !== null && blow >= shot) return attackOrder(unit, melee as Strike, near, true);
  const threat = melee === null ? null : threatTo(battle, unit);
  if (threat !== null && expected(battle, unit, melee as Strike, true, threat, 1) > 3 * shot)
    return attackOrder(unit, melee as Strike, threat, true);
  const mark = far ?? (ranged === null || unit.hidden ? null : comingMark(battle, unit, ranged, 0));
  return mark === null ? defendOrder(unit) : attackOrder(unit, ranged as Strike, mark, true);
}

/** A hidden unit waits some rounds for the enemy to walk into its reach. */
export function liesInWait(battle: HyperBattle, { hidden, plan }: Unit): boolean {
  return hidden && plan.tactic !== "attack" && battle.round < plan.arrives + PATIENCE;
}

/** What a single shot would do from a place. */
export function shotFrom(battle: HyperBattle, there: Unit, ranged: Strike, foe: Unit): number {
  return inReach(battle, there, ranged, foe, foe.flies)
    ? expected(battle, there, ranged, false, foe, gap(there, foe))
    : 0;
}

export function isOneMove({ field }: HyperBattle, unit: Unit, { path }: Route): boolean {
  return path.length <= squaresInMove(unit) && lengthOf(field, unit, path) <= squaresInMove(unit);
}

/** Follows a route that does not bring a unit to blows. One of a single move leaves it an action on the way. */
export function marchOrder(battle: HyperBattle, unit: Unit, foe: Unit, route: Route): Declaration {
  const { path, obstacle } = route;
  if (path.length === 0) return (obstacle < 0 ? null : assaultOrder(battle, unit, obstacle)) ?? holdOrder(battle, unit);
  if (!isOneMove(battle, unit, route)) return orderFor(unit, "move", obstacle < 0 ? foe.id : NOBODY, path);
  const { melee, ranged } = mixOf(unit);
  const there = standingAt(unit, path);
  const expects = melee !== null && isFighter(unit) && isFighter(foe) && !outlook.walledOff(unit, foe);
  if (expects && gap(there, foe) <= 2 * squaresInMove(foe) + 1) return attackOrder(unit, melee, foe, false, path);
  return ranged !== null && shotFrom(battle, there, ranged, foe) > 0
    ? attackOrder(unit, ranged, foe, false, path)
    : defendOrder(unit, path);
}
