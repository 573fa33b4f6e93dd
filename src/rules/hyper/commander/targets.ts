// Whom to attack on a map.
import { squaresInMove } from "../../../battle/effects.ts";
import { MOST_WEIGHED } from "../../../command/odds.ts";
import { hasClearShot } from "../../../field/lines.ts";
import { regions, walledApart } from "../../../field/regions.ts";
import { gap } from "../../../field/shape.ts";
import { councilOf, isLeaving } from "../council.ts";
import type { HyperBattle, Strike, Unit } from "../kit.ts";
import { canHarm, expected, isFighter } from "./orders.ts";

const NEARBY = 2 * MOST_WEIGHED;

/** The nearest enemies in sight, the nearest first. One order is thought out at a time, so all share this. */
class Outlook {
  count = 0;
  readonly ids = new Int32Array(NEARBY);
  readonly distances = new Int32Array(NEARBY);
  /** Null where no wall divides the map, or the unit flies. */
  private regions: Int32Array | null = null;

  look(battle: HyperBattle, unit: Unit): void {
    const { ids, distances } = this;
    this.regions = battle.field.structures.length === 0 || unit.flies ? null : regions(battle.field);
    let count = 0;
    for (const id of battle.foes(unit)) {
      const distance = gap(unit, battle.force(id));
      if (count === NEARBY && distance >= (distances[NEARBY - 1] as number)) continue;
      let place = count < NEARBY ? count++ : NEARBY - 1;
      for (; place > 0 && (distances[place - 1] as number) > distance; place--) {
        distances[place] = distances[place - 1] as number;
        ids[place] = ids[place - 1] as number;
      }
      distances[place] = distance;
      ids[place] = id;
    }
    this.count = count;
  }

  foe(battle: HyperBattle, place: number): Unit {
    return battle.force(this.ids[place] as number);
  }

  distance(place: number): number {
    return this.distances[place] as number;
  }

  walledOff(unit: Unit, foe: Unit): boolean {
    return this.regions !== null && !foe.flies && walledApart(this.regions, unit, foe);
  }
}

export const outlook = new Outlook();

/** The enemy within so many squares whom it pays best to attack from where the unit stands. */
export function bestMark(battle: HyperBattle, unit: Unit, strike: Strike, within: number): Unit | null {
  if (outlook.count === 0 || outlook.distance(0) > within) return null;
  const council = councilOf(battle);
  let best: Unit | null = null;
  let most = 0;
  for (let place = 0; place < outlook.count && outlook.distance(place) <= within; place++) {
    if (best !== null && (place >= MOST_WEIGHED || outlook.distance(place) > outlook.distance(0) + 4)) break;
    const foe = outlook.foe(battle, place);
    const distance = outlook.distance(place);
    const value = council.worthOf(battle, unit, foe) * expected(battle, unit, strike, true, foe, distance);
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
    const distance = outlook.distance(place);
    const walled = outlook.walledOff(unit, foe);
    if (walled && inside) continue;
    const rounds = 1 + distance / (move + 1) + (walled ? 3 : 0);
    const value =
      (council.worthOf(battle, unit, foe) * expected(battle, unit, strike, true, foe, 1)) / (rounds * rounds * rounds);
    if (value <= most) continue;
    best = foe;
    most = value;
  }
  if (best !== null || inside) return best;
  for (const id of battle.foes(unit)) if (canHarm(battle, unit, battle.force(id))) return battle.force(id);
  return null;
}

/** The nearest enemy that could come to blows with a unit this round. */
export function threatTo(battle: HyperBattle, unit: Unit): Unit | null {
  for (let place = 0; place < outlook.count && place < MOST_WEIGHED; place++) {
    const foe = outlook.foe(battle, place);
    if (outlook.distance(place) > 2 * squaresInMove(foe) + 1 || outlook.walledOff(unit, foe)) continue;
    if (isFighter(foe) && foe.plan.tactic !== "stand" && !isLeaving(foe)) return foe;
  }
  return null;
}
