// The commander of archers, skirmishers and engines, on a map.
import { squaresInMove } from "../../../battle/effects.ts";
import { wayAway } from "../../../command/keep-away.ts";
import { NOBODY } from "../../../dice/roller.ts";
import { RAMPART, WOODS } from "../../../field/ground.ts";
import { hasClearShot } from "../../../field/lines.ts";
import { DIRECTIONS, gap, type Square, square } from "../../../field/shape.ts";
import { allowance, stepCost } from "../../../field/step.ts";
import { councilOf } from "../council.ts";
import { hidingRefusal } from "../hiding.ts";
import { type Declaration, FEET_IN_SQUARE, type HyperBattle, NO_PATH, type Strike, type Unit } from "../kit.ts";
import { standingAt } from "../movement.ts";
import { holdOrder, isOneMove, liesInWait, marchOrder, shotFrom } from "./holding.ts";
import { attackOrder, defendOrder, expected, helplessOrder, orderFor } from "./orders.ts";
import { outlook } from "./outlook.ts";
import { routeTo } from "./routes.ts";
import { bombardOrder, isGarrison, isWithinBounds } from "./siege.ts";
import { isVacant } from "./stride.ts";
import { bestMark, bestQuarry, comingMark, isComing, threatTo } from "./targets.ts";

const COVERING = WOODS | RAMPART;

/** A step into woods or onto ramparts, if the unit is in the open beside them. */
function stepToCover(battle: HyperBattle, unit: Unit): readonly Square[] {
  const { field } = battle;
  if (field.plain || field.standsOn(unit, COVERING)) return NO_PATH;
  for (const [dx, dy] of DIRECTIONS) {
    const at = square(unit.x + dx, unit.y + dy);
    if (at < 0 || at >= field.flags.length || !((field.flags[at] as number) & COVERING)) continue;
    const near = stepCost(field, unit, unit.x, unit.y, dx, dy) <= allowance(squaresInMove(unit));
    if (near && isVacant(battle, councilOf(battle), unit, at)) return [at];
  }
  return NO_PATH;
}

/** A move away from a threat, with a parting shot: out of a charge's reach, or, for a skirmisher, out of a full attack's. */
function fallBack(battle: HyperBattle, unit: Unit, ranged: Strike): Declaration | null {
  const threat = threatTo(battle, unit);
  if (threat === null) return null;
  const charge = 2 * squaresInMove(threat) + 1;
  const safe = unit.plan.tactic === "skirmish" ? 2 : charge + 1;
  if (gap(unit, threat) + squaresInMove(unit) < safe) return null;
  const path = wayAway(battle, unit, threat, squaresInMove(unit), Math.min(ranged.reach, charge + 1));
  if (path === null) return null;
  const there = standingAt(unit, path);
  return gap(there, threat) >= safe && shotFrom(battle, there, ranged, threat) > 0
    ? attackOrder(unit, ranged, threat, false, path)
    : null;
}

/** A volley, from cover if a step there costs it nothing. */
function volley(battle: HyperBattle, unit: Unit, ranged: Strike, foe: Unit): Declaration {
  const path = ranged.further === ranged.partners && !unit.hidden ? stepToCover(battle, unit) : NO_PATH;
  return path.length > 0 && shotFrom(battle, standingAt(unit, path), ranged, foe) > 0
    ? attackOrder(unit, ranged, foe, false, path)
    : attackOrder(unit, ranged, foe, true);
}

/** Engines turn on the walls until there is a breach. */
function besieges({ field }: HyperBattle, unit: Unit, ranged: Strike, foe: Unit): boolean {
  return ranged.siege && field.flags === field.ground.flags && outlook.walledOff(unit, foe);
}

/** Moves up to the first range increment, shooting on the way, or right up to the enemy if a wall spoils the shot. */
function closeRange(battle: HyperBattle, unit: Unit, ranged: Strike, foe: Unit, now: number): Declaration {
  const move = squaresInMove(unit);
  const distance = gap(unit, foe);
  const first = Math.max(1, Math.floor(ranged.increment / FEET_IN_SQUARE));
  const siege = besieges(battle, unit, ranged, foe);
  const blind = now === 0 && distance <= ranged.reach && !hasClearShot(battle.field, unit, foe, foe.flies);
  // Against an enemy who is marching too, a double move could end in the reach of its charge.
  const closing = unit.plan.tactic !== "attack" && isComing(battle, foe) ? 4 * squaresInMove(foe) : 0;
  const far = now === 0 && distance > 2 * move + first + closing;
  const route = routeTo(battle, unit, foe, blind || siege ? 1 : first, far ? 2 * move : move);
  const bombard = ranged.siege && route.obstacle >= 0 ? bombardOrder(battle, unit, ranged, route.obstacle) : null;
  if (bombard !== null) return bombard;
  if (route.path.length === 0 && now > 0) return attackOrder(unit, ranged, foe, true);
  const shoots = route.path.length > 0 && isOneMove(battle, unit, route);
  return shoots && shotFrom(battle, standingAt(unit, route.path), ranged, foe) > 0
    ? attackOrder(unit, ranged, foe, false, route.path)
    : marchOrder(battle, unit, foe, route);
}

export function shooterOrder(battle: HyperBattle, unit: Unit, ranged: Strike): Declaration {
  const { tactic } = unit.plan;
  const covered = battle.field.standsOn(unit, COVERING);
  const retreat = tactic === "attack" || unit.hidden || covered ? null : fallBack(battle, unit, ranged);
  if (retreat !== null) return retreat;
  const garrison = isGarrison(battle, unit);
  if (outlook.distance(0) <= 1 || (garrison && covered)) {
    const order = holdOrder(battle, unit);
    if (order.type === "attack" || (garrison && covered)) return order;
  }
  const mark = bestMark(battle, unit, ranged);
  const foe = mark ?? bestQuarry(battle, unit, ranged, false);
  if (foe === null) return helplessOrder(battle, unit);
  const now = mark === null ? 0 : expected(battle, unit, ranged, true, foe, gap(unit, foe));
  const coming = tactic !== "attack" && isComing(battle, foe);
  // The share of its best shot that it will settle for, sooner than move.
  const enough = unit.hidden ? 0.5 : covered || coming || tactic === "skirmish" ? 0.3 : 0.7;
  const content = now > 0 && (garrison || now >= enough * expected(battle, unit, ranged, true, foe, 1));
  if (content && (garrison || !besieges(battle, unit, ranged, foe))) return volley(battle, unit, ranged, foe);
  if (liesInWait(battle, unit)) return orderFor(unit, "hold", NOBODY);
  if (covered && coming && hidingRefusal(battle, unit) === null) return orderFor(unit, "hide", NOBODY);
  const comer =
    coming && !unit.hidden && !ranged.siege ? comingMark(battle, unit, ranged, garrison ? 0 : enough) : null;
  if (comer !== null) return volley(battle, unit, ranged, comer);
  if (garrison && (outlook.walledOff(unit, foe) || !isWithinBounds(battle, unit, foe)))
    return defendOrder(unit, stepToCover(battle, unit));
  return closeRange(battle, unit, ranged, foe, now);
}
