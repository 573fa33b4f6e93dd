// The commander of a unit that fights hand to hand, on a map.
import { squaresInMove } from "../../../battle/effects.ts";
import { armysPace } from "../../../command/pace.ts";
import { RAMPART } from "../../../field/ground.ts";
import { gap, type Square } from "../../../field/shape.ts";
import { councilOf, isLeaving } from "../council.ts";
import { type Declaration, type HyperBattle, mixOf, type Strike, strengthOf, type Unit } from "../kit.ts";
import { chargePath } from "../orders.ts";
import { holdOrder, isOneMove, marchOrder } from "./holding.ts";
import { attackOrder, expected, hasMoved, helplessOrder, isFighter, orderFor } from "./orders.ts";
import { outlook } from "./outlook.ts";
import { routeTo } from "./routes.ts";
import { shooterOrder } from "./shooters.ts";
import { isGarrison, isWithinBounds } from "./siege.ts";
import { bestQuarry } from "./targets.ts";

/** A full attack, unless the enemy may make off: only a single attack can follow it. */
export function blowOrder(battle: HyperBattle, unit: Unit, melee: Strike, foe: Unit): Declaration {
  const { tactic } = unit.plan;
  const stays = tactic === "hold" || (tactic !== "attack" && battle.field.standsOn(unit, RAMPART));
  const follows = melee.further === melee.partners || (!isFighter(foe) && hasMoved(foe) && !isLeaving(foe));
  return attackOrder(unit, melee, foe, stays || !follows);
}

/** A charge, where one move would not reach, or where the target will not strike back in kind. */
function chargeOrder(battle: HyperBattle, unit: Unit, foe: Unit): Declaration | null {
  const steps = gap(unit, foe) - 1;
  const move = squaresInMove(unit);
  const eager = steps > move || unit.plan.tactic === "attack" || unit.hidden || !isFighter(foe);
  const run = eager && !outlook.walledOff(unit, foe) ? chargePath(battle, unit, foe) : null;
  return run === null || councilOf(battle).isClaimed(unit, run[run.length - 1] as Square)
    ? null
    : orderFor(unit, "charge", foe.id, run);
}

/** For a unit with no enemy beside it that it can harm. */
export function fighterOrder(battle: HyperBattle, unit: Unit, melee: Strike): Declaration {
  const garrison = isGarrison(battle, unit);
  const foe = bestQuarry(battle, unit, melee, garrison);
  if (garrison && (foe === null || !isWithinBounds(battle, unit, foe))) return holdOrder(battle, unit);
  if (foe === null) return helplessOrder(battle, unit);
  const { ranged } = mixOf(unit);
  if (ranged !== null && expected(battle, unit, melee, true, foe, 1) === 0) return shooterOrder(battle, unit, ranged);
  const move = squaresInMove(unit);
  const steps = gap(unit, foe) - 1;
  const hurries = steps <= move || unit.plan.tactic === "attack" || strengthOf(unit) < 1;
  const pace = hurries ? 2 * move : Math.min(2 * move, armysPace(battle, unit, foe, 2));
  const charge = steps <= pace ? chargeOrder(battle, unit, foe) : null;
  if (charge !== null) return charge;
  // Two that march on each other each go halfway, or they would pass.
  const meets = steps > pace && steps < 2 * pace && isFighter(foe) && !outlook.walledOff(unit, foe);
  const route = routeTo(battle, unit, foe, 1, meets ? steps >> 1 : pace);
  return route.arrives && isOneMove(battle, unit, route)
    ? attackOrder(unit, melee, foe, false, route.path)
    : marchOrder(battle, unit, foe, route);
}
