// The orders that the automatic commander gives, and what it expects of them.
import { NOBODY } from "../../../dice/roller.ts";
import type { Square } from "../../../field/shape.ts";
import type { AttackKind } from "../../../troops/creature.ts";
import { attackBonus, CHARGE, knownAc, meanPercent } from "../attack.ts";
import { fullBonus } from "../council.ts";
import {
  type Declaration,
  declarationOf,
  type HyperBattle,
  type Manoeuvre,
  mixOf,
  NO_PATH,
  type Strike,
  type Unit,
} from "../kit.ts";

/** After so many rounds in which nothing is harmed, no unit waits any longer for the enemy to come to it. */
export const PATIENCE = 6;

export function orderFor(
  { id }: Unit,
  type: Manoeuvre,
  target: number,
  path = NO_PATH,
  weapon: AttackKind = "melee",
  full = false,
  structure = NOBODY,
): Declaration {
  return declarationOf({ type, force: id, target, structure, path, weapon, full });
}

export function attackOrder(
  unit: Unit,
  { kind }: Strike,
  foe: Unit,
  full: boolean,
  path: readonly Square[] = NO_PATH,
): Declaration {
  return orderFor(unit, "attack", foe.id, path, kind, full);
}

export function defendOrder(unit: Unit, path: readonly Square[] = NO_PATH): Declaration {
  return orderFor(unit, "defend", NOBODY, path);
}

/** The mean casualties of an attack at a distance, with a `bonus` for its manner. */
export function expected(
  battle: HyperBattle,
  unit: Unit,
  strike: Strike,
  full: boolean,
  foe: Unit,
  distance: number,
  bonus = 0,
): number {
  const margin =
    attackBonus(battle, unit, strike, full, foe, distance, null) - knownAc(battle, unit, foe, strike.kind, null);
  return meanPercent(margin + bonus, strike.multiplier);
}

/** Those with a better bow than blade keep to it, and so do engines and those with a bow as good. */
export function isShooter(unit: Unit): boolean {
  const { melee, ranged } = mixOf(unit);
  if (melee === null || ranged === null) return ranged !== null;
  return ranged.siege || (ranged.increment >= 60 && fullBonus(ranged) >= fullBonus(melee) - 1);
}

export function isFighter(unit: Unit): boolean {
  return mixOf(unit).melee !== null && !isShooter(unit);
}

/** Whether any roll of a unit's could harm an enemy, at the best of ranges. */
export function canHarm(battle: HyperBattle, unit: Unit, foe: Unit): boolean {
  const { melee, ranged } = mixOf(unit);
  return (
    (ranged !== null && expected(battle, unit, ranged, true, foe, 1) > 0) ||
    (melee !== null && expected(battle, unit, melee, true, foe, 1) > 0) ||
    (melee !== null && !battle.field.mapped && expected(battle, unit, melee, false, foe, 1, CHARGE) > 0)
  );
}

/** Whether time is on a unit's side: it has only to hold out, or help is on the way. */
export function isWaiting({ setup, forces }: HyperBattle, { team }: Unit): boolean {
  return (
    setup.sides.some((side) => side.team === team && side.holdUntil !== null) ||
    forces.some((friend) => friend.team === team && !friend.present && friend.gone === null)
  );
}

/** A unit that can harm nobody guards itself while its side has any hope, and then quits the field. */
export function helplessOrder(battle: HyperBattle, unit: Unit): Declaration {
  const { forces, setup } = battle;
  const harms = (one: Unit): boolean =>
    one.present && battle.foes(one).some((id) => canHarm(battle, one, battle.force(id)));
  const hope =
    unit.plan.tactic === "hold" ||
    isWaiting(battle, unit) ||
    setup.sides.some(({ team, party }) => team === unit.team && party !== null) ||
    forces.some((friend) => friend.team === unit.team && harms(friend)) ||
    !forces.some((foe) => foe.team !== unit.team && !foe.hidden && harms(foe));
  return hope ? defendOrder(unit) : orderFor(unit, "flee", NOBODY);
}

export function hasMoved({ state: { last } }: Unit): boolean {
  return last !== null && last.path.length > 0;
}
