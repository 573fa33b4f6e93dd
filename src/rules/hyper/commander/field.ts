// The commander on a map.
import { squaresInMove } from "../../../battle/effects.ts";
import { wayAway } from "../../../command/keep-away.ts";
import { searchGoal } from "../../../command/ways.ts";
import { NOBODY } from "../../../dice/roller.ts";
import { RAMPART, WOODS } from "../../../field/ground.ts";
import { hasClearShot } from "../../../field/lines.ts";
import { approach, type Route } from "../../../field/route.ts";
import { DIRECTIONS, gap, ONE_SQUARE, type Square, square } from "../../../field/shape.ts";
import { lengthOf } from "../../../field/step.ts";
import { CHARGE, inReach } from "../attack.ts";
import { isLeaving } from "../council.ts";
import { hidingRefusal } from "../hiding.ts";
import { type Declaration, FEET_IN_SQUARE, type HyperBattle, mixOf, type Strike, type Unit } from "../kit.ts";
import { standingAt } from "../movement.ts";
import { chargePath } from "../orders.ts";
import {
  attackOrder,
  defendOrder,
  expected,
  helplessOrder,
  isFighter,
  isShooter,
  orderFor,
  PATIENCE,
} from "./orders.ts";
import { assaultOrder, bombardOrder, isGarrison, pressOn, routeTo } from "./siege.ts";
import { bestMark, bestQuarry, outlook, threatTo } from "./targets.ts";

export function fieldOrder(battle: HyperBattle, unit: Unit): Declaration {
  if (battle.foes(unit).length === 0) return searchOrder(battle, unit);
  outlook.look(battle, unit);
  const { melee, ranged } = mixOf(unit);
  const { tactic } = unit.plan;
  if (tactic === "hold" || squaresInMove(unit) === 0) return holdOrder(battle, unit);
  if (melee === null && ranged === null) return keepOutOfIt(battle, unit);
  const shoots = ranged !== null && (isShooter(unit) || (tactic === "skirmish" && !unit.hidden));
  const order = shoots ? shooterOrder(battle, unit, ranged) : fighterOrder(battle, unit, melee as Strike);
  const waits =
    unit.hidden && tactic !== "attack" && unit.state.lull < PATIENCE && unit.plan.arrives + PATIENCE > battle.round;
  return waits && order.type !== "attack" && order.type !== "charge" ? orderFor(unit, "hold", NOBODY) : order;
}

/** With no enemy in sight, a unit searches for one, or waits for one to arrive. */
function searchOrder(battle: HyperBattle, unit: Unit): Declaration {
  const stays = unit.plan.tactic === "hold" || isGarrison(battle, unit) || (unit.hidden && unit.state.lull < PATIENCE);
  const goal = stays ? null : searchGoal(battle, unit);
  const path = goal === null ? [] : approach(battle.field, unit, goal, 1, 2 * squaresInMove(unit)).path;
  return path.length === 0 ? defendOrder(unit) : orderFor(unit, "move", NOBODY, path);
}

function keepOutOfIt(battle: HyperBattle, unit: Unit): Declaration {
  const order = helplessOrder(battle, unit);
  const threat = order.type === "defend" ? threatTo(battle, unit) : null;
  const path = threat && wayAway(battle, unit, threat, squaresInMove(unit), 2 * squaresInMove(threat) + 2);
  return path === null ? order : defendOrder(unit, path);
}

/** The best that a unit can do from where it stands: strike, shoot, or stand ready for an enemy that is coming. */
function holdOrder(battle: HyperBattle, unit: Unit): Declaration {
  const { melee, ranged } = mixOf(unit);
  const near = melee === null ? null : bestMark(battle, unit, melee, 1);
  const far = ranged === null ? null : bestMark(battle, unit, ranged, ranged.reach);
  const blow = near === null ? 0 : expected(battle, unit, melee as Strike, true, near, 1);
  const shot = far === null ? 0 : expected(battle, unit, ranged as Strike, true, far, gap(unit, far));
  if (near !== null && blow >= shot) return attackOrder(unit, melee as Strike, near, true);
  const threat = melee === null ? null : threatTo(battle, unit);
  if (threat !== null && expected(battle, unit, melee as Strike, true, threat, 1) > 2 * shot)
    return attackOrder(unit, melee as Strike, threat, true);
  return far === null ? defendOrder(unit) : attackOrder(unit, ranged as Strike, far, true);
}

function fighterOrder(battle: HyperBattle, unit: Unit, melee: Strike): Declaration {
  const beside = bestMark(battle, unit, melee, 1);
  if (beside !== null) {
    // Only a single attack can follow an enemy that makes off.
    const slips = isLeaving(beside) || (beside.state.last?.path.length ?? 0) > 0;
    const stays = battle.field.standsOn(unit, RAMPART) && unit.plan.tactic !== "attack";
    const follows = !stays && (melee.further === melee.partners || (slips && !isFighter(beside)));
    return attackOrder(unit, melee, beside, !follows);
  }
  const work = pressOn(battle, unit);
  if (work !== null) return work;
  const garrison = isGarrison(battle, unit);
  const foe = bestQuarry(battle, unit, melee, garrison);
  if (foe === null) return garrison ? holdOrder(battle, unit) : helplessOrder(battle, unit);
  const move = squaresInMove(unit);
  const steps = gap(unit, foe) - 1;
  if (garrison && steps > (battle.field.standsOn(unit, RAMPART) ? 1 : 2) * move && staysPut(battle, unit, foe))
    return holdOrder(battle, unit);
  if (expected(battle, unit, melee, true, foe, 1, CHARGE) === 0 && mixOf(unit).ranged !== null)
    return shooterOrder(battle, unit, mixOf(unit).ranged as Strike);
  const eager = steps > move || unit.plan.tactic === "attack" || unit.hidden || !isFighter(foe);
  const run = eager && steps <= 2 * move ? chargePath(battle, unit, foe) : null;
  if (run !== null) return orderFor(unit, "charge", foe.id, run);
  // Two that march on each other each go halfway, or they would pass.
  const meets = steps > move && steps < 4 * move && battle.field.structures.length === 0 && isFighter(foe);
  const route = routeTo(battle, unit, foe, 1, meets ? Math.max(move, steps >> 1) : 2 * move);
  const short = lengthOf(battle.field, unit, route.path) <= move;
  if (short && route.arrives) return attackOrder(unit, melee, foe, false, route.path);
  return marchOrder(battle, unit, foe, route, short);
}

/** Ramparts are left only for an enemy close by, and no unit leaves its side's works for one that is far from them. */
function staysPut(battle: HyperBattle, unit: Unit, foe: Unit): boolean {
  if (battle.field.standsOn(unit, RAMPART)) return true;
  const reach = 2 * squaresInMove(unit);
  return !battle.setup.structures.some((structure) => structure.team === unit.team && gap(foe, structure) <= reach);
}

/** Follows a route that does not bring a unit to blows. One of a single move leaves it an action on the way. */
function marchOrder(
  battle: HyperBattle,
  unit: Unit,
  foe: Unit,
  { path, obstacle }: Route,
  short: boolean,
): Declaration {
  if (path.length === 0) return (obstacle < 0 ? null : assaultOrder(battle, unit, obstacle)) ?? holdOrder(battle, unit);
  if (!short) return orderFor(unit, "move", foe.id, path);
  const { melee, ranged } = mixOf(unit);
  const there = standingAt(unit, path);
  const expects = melee !== null && isFighter(foe) && !outlook.walledOff(unit, foe);
  if (expects && gap(there, foe) <= 2 * squaresInMove(foe) + 1) return attackOrder(unit, melee, foe, false, path);
  return ranged !== null && shotFrom(battle, there, ranged, foe) > 0
    ? attackOrder(unit, ranged, foe, false, path)
    : defendOrder(unit, path);
}

/** What a single shot would do from a place. */
function shotFrom(battle: HyperBattle, there: Unit, ranged: Strike, foe: Unit): number {
  return inReach(battle, there, ranged, foe, foe.flies)
    ? expected(battle, there, ranged, false, foe, gap(there, foe))
    : 0;
}

/** A step into woods or onto ramparts, if the unit is in the open beside them. */
function stepToCover({ field }: HyperBattle, unit: Unit): readonly Square[] | null {
  if (field.plain || field.standsOn(unit, WOODS | RAMPART)) return null;
  for (const [dx, dy] of DIRECTIONS) {
    const [x, y] = [unit.x + dx, unit.y + dy];
    if (!field.fits(unit, x, y) || !((field.flags[square(x, y)] as number) & (WOODS | RAMPART))) continue;
    const { path, arrives } = approach(field, unit, { x, y, shape: ONE_SQUARE }, 0, squaresInMove(unit));
    if (arrives) return path;
  }
  return null;
}

/** A move away from a threat, with a parting shot, if that would leave it beyond the threat's next blow. */
function fallBack(battle: HyperBattle, unit: Unit, ranged: Strike): Declaration | null {
  const threat = threatTo(battle, unit);
  if (threat === null) return null;
  const pace = squaresInMove(threat);
  const path = wayAway(battle, unit, threat, squaresInMove(unit), Math.min(ranged.reach, 2 * pace + 2));
  if (path === null) return null;
  const there = standingAt(unit, path);
  // Out of a charge's reach, or, for a skirmisher, out of a full attack's.
  const safe = gap(there, threat) > (unit.plan.tactic === "skirmish" ? 1 : 2 * pace + 1);
  return safe && shotFrom(battle, there, ranged, threat) > 0 ? attackOrder(unit, ranged, threat, false, path) : null;
}

function shooterOrder(battle: HyperBattle, unit: Unit, ranged: Strike): Declaration {
  const { tactic } = unit.plan;
  const covered = battle.field.standsOn(unit, WOODS | RAMPART);
  const retreat = tactic === "attack" || unit.hidden || covered ? null : fallBack(battle, unit, ranged);
  if (retreat !== null) return retreat;
  if (outlook.distance(0) <= 1) {
    const order = holdOrder(battle, unit);
    if (order.type === "attack") return order;
  }
  const work = pressOn(battle, unit);
  if (work !== null) return work;
  const garrison = isGarrison(battle, unit);
  const mark = bestMark(battle, unit, ranged, ranged.reach);
  if (garrison && covered) return holdOrder(battle, unit);
  const foe = mark ?? bestQuarry(battle, unit, ranged, false);
  if (foe === null) return helplessOrder(battle, unit);
  const distance = gap(unit, foe);
  const now = mark === null ? 0 : expected(battle, unit, ranged, true, foe, distance);
  const ideal = expected(battle, unit, ranged, true, foe, 1);
  const besieges = ranged.siege && !garrison && outlook.walledOff(unit, foe) && !isBreached(battle);
  const coming = isFighter(foe) && foe.state.marched + (foe.state.last?.path.length ?? 0) > 0;
  const content = now >= ideal * (unit.hidden ? 0.5 : covered || coming || tactic === "skirmish" ? 0.3 : 0.7);
  if (mark !== null && !besieges && (content || garrison)) {
    const path = ranged.further === ranged.partners && !unit.hidden ? stepToCover(battle, unit) : null;
    return path !== null && shotFrom(battle, standingAt(unit, path), ranged, foe) > 0
      ? attackOrder(unit, ranged, foe, false, path)
      : attackOrder(unit, ranged, foe, true);
  }
  if (unit.hidden && unit.state.lull < PATIENCE && tactic !== "attack" && unit.plan.arrives + PATIENCE > battle.round)
    return orderFor(unit, "hold", NOBODY);
  if (covered && coming && tactic !== "attack" && hidingRefusal(battle, unit) === null)
    return orderFor(unit, "hide", NOBODY);
  if (garrison && (outlook.walledOff(unit, foe) || staysPut(battle, unit, foe)))
    return defendOrder(unit, stepToCover(battle, unit) ?? []);
  return closeRange(battle, unit, ranged, foe, now, besieges);
}

function isBreached({ field }: HyperBattle): boolean {
  return field.flags !== field.ground.flags;
}

/** Moves up to the first range increment, shooting on the way, or right up to the enemy if a wall spoils the shot. */
function closeRange(
  battle: HyperBattle,
  unit: Unit,
  ranged: Strike,
  foe: Unit,
  now: number,
  besieges: boolean,
): Declaration {
  const move = squaresInMove(unit);
  const distance = gap(unit, foe);
  const first = Math.max(1, Math.floor(ranged.increment / FEET_IN_SQUARE));
  const blind = distance <= ranged.reach && !hasClearShot(battle.field, unit, foe, foe.flies);
  const far = now === 0 && expected(battle, unit, ranged, false, foe, Math.max(1, distance - move)) < 0.25;
  const route = routeTo(
    battle,
    unit,
    foe,
    blind || besieges ? 1 : first,
    far && distance > 2 * move + first ? 2 * move : move,
  );
  const bombard = besieges && route.obstacle >= 0 ? bombardOrder(battle, unit, ranged, route.obstacle) : null;
  if (bombard !== null) return bombard;
  const short = lengthOf(battle.field, unit, route.path) <= move;
  const shot = short && route.path.length > 0 ? shotFrom(battle, standingAt(unit, route.path), ranged, foe) : 0;
  if (shot > 0) return attackOrder(unit, ranged, foe, false, route.path);
  return route.path.length === 0 && now > 0
    ? attackOrder(unit, ranged, foe, true)
    : marchOrder(battle, unit, foe, route, short);
}
