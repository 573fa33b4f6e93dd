// Whom to attack on a map.
import { squaresInMove } from "../../../battle/effects.ts";
import { MOST_WEIGHED } from "../../../command/odds.ts";
import { hasClearShot } from "../../../field/lines.ts";
import { DIRECTIONS, square } from "../../../field/shape.ts";
import { councilOf, isLeaving } from "../council.ts";
import type { HyperBattle, Strike, Unit } from "../kit.ts";
import { foeToward } from "../movement.ts";
import { canHarm, expected, hasMoved, isFighter } from "./orders.ts";
import { outlook } from "./outlook.ts";
import { vacantBeside } from "./stride.ts";

/** The adjacent enemy whom it pays best to strike. It needs no look round. */
export function bestBeside(battle: HyperBattle, unit: Unit, melee: Strike): Unit | null {
  let best: Unit | null = null;
  let most = 0;
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const foe = foeToward(battle, unit, direction < 2 ? direction : direction ^ (unit.team & 1));
    if (foe === null) continue;
    const value = councilOf(battle).worthOf(battle, unit, foe) * expected(battle, unit, melee, true, foe, 1);
    if (value <= most) continue;
    best = foe;
    most = value;
  }
  return best;
}

/** Once there is a mark, no enemy is weighed that is this many squares beyond the nearest. */
const LONG_SHOT = 3;

/** The enemy whom it pays best to shoot from where the unit stands. */
export function bestMark(battle: HyperBattle, unit: Unit, ranged: Strike): Unit | null {
  const council = councilOf(battle);
  let best: Unit | null = null;
  let most = 0;
  for (let place = 0; place < outlook.count; place++) {
    const distance = outlook.distance(place);
    if (distance > ranged.reach) break;
    if (best !== null && (place >= MOST_WEIGHED || distance > outlook.distance(0) + LONG_SHOT)) break;
    const foe = outlook.foe(battle, place);
    const value = council.worthOf(battle, unit, foe) * expected(battle, unit, ranged, true, foe, distance);
    if (value <= most || (distance > 1 && !hasClearShot(battle.field, unit, foe, foe.flies))) continue;
    best = foe;
    most = value;
  }
  return best;
}

/** The enemy to go after: the most worth for the least march. With `inside`, only one on this side of the walls. */
export function bestQuarry(battle: HyperBattle, unit: Unit, strike: Strike, inside: boolean): Unit | null {
  const council = councilOf(battle);
  const move = squaresInMove(unit);
  let best: Unit | null = null;
  let most = 0;
  for (let place = 0; place < outlook.count && (best === null || place < MOST_WEIGHED); place++) {
    const foe = outlook.foe(battle, place);
    const walled = outlook.walledOff(unit, foe);
    if (walled && inside) continue;
    const rounds = 1 + outlook.distance(place) / (move + 1) + (walled ? 3 : 0);
    let value =
      (council.worthOf(battle, unit, foe) * expected(battle, unit, strike, true, foe, 1)) / (rounds * rounds * rounds);
    if (value <= most) continue;
    const surrounded = strike.kind === "melee" && vacantBeside(battle, council, unit, foe, square(unit.x, unit.y)) < 0;
    if (surrounded) value /= 100;
    if (value <= most) continue;
    best = foe;
    most = value;
  }
  if (best !== null || inside) return best;
  for (const id of battle.foes(unit)) if (canHarm(battle, unit, battle.force(id))) return battle.force(id);
  return null;
}

/** The nearest enemy that could come to blows with a unit this round, and is on the move and free to. */
export function threatTo(battle: HyperBattle, unit: Unit): Unit | null {
  for (let place = 0; place < outlook.count && place < MOST_WEIGHED; place++) {
    const foe = outlook.foe(battle, place);
    const distance = outlook.distance(place);
    if (distance > 2 * squaresInMove(foe) + 1 || outlook.walledOff(unit, foe) || !isFighter(foe)) continue;
    if (distance <= 1 || isComing(battle, foe)) return foe;
  }
  return null;
}

/** It is a fighter on the march, or one that has yet to show its hand. */
export function isComing(battle: HyperBattle, foe: Unit): boolean {
  return (foe.state.last === null || hasMoved(foe)) && isFighter(foe) && !isLeaving(foe) && !isEngaged(battle, foe);
}

/**
 * Shots are rolled once all have moved, so archers can aim at an enemy who has yet to march into range.
 * This is the nearest on whom a shot would then do more than a `share` of its best.
 */
export function comingMark(battle: HyperBattle, unit: Unit, ranged: Strike, share: number): Unit | null {
  for (let place = 0; place < outlook.count && place < MOST_WEIGHED; place++) {
    const foe = outlook.foe(battle, place);
    const distance = Math.max(1, outlook.distance(place) - 2 * squaresInMove(foe));
    if (distance > ranged.reach || !isComing(battle, foe)) continue;
    const shot = expected(battle, unit, ranged, true, foe, distance);
    const worthwhile = shot > share * expected(battle, unit, ranged, true, foe, 1);
    if (worthwhile && hasClearShot(battle.field, unit, foe, foe.flies)) return foe;
  }
  return null;
}

/** It stands beside the enemy that it last attacked. */
function isEngaged(battle: HyperBattle, unit: Unit): boolean {
  const quarry = unit.quarry < 0 ? null : battle.force(unit.quarry);
  return quarry?.present === true && battle.field.distance(unit, quarry) <= 1;
}
