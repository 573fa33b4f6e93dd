// How the automatic commander weighs a blow: by the share of an enemy's hit points that it takes, times the enemy's menace.

import { effectsOn } from "../../battle/effects.ts";
import { closeFoes } from "../../battle/neighbours.ts";
import { MOST_WEIGHED } from "../../command/odds.ts";
import { averageRoll, type Dice } from "../../dice/notation.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { armourClass, attackBonus, inReach, reachOf } from "./attack.ts";
import { type Casting, damageOf, isAsleep, type SquadBattle, type SquadOrder, type Unit } from "./kit.ts";
import { savingThrow } from "./spellbook.ts";
import { canCast, isProof } from "./spells.ts";

function chanceOf(needed: number): number {
  return needed <= 1 ? 1 : needed > 20 ? 0 : (21 - needed) / 20;
}

export function hitChance(battle: SquadBattle, unit: Unit, kind: AttackKind, foe: Unit): number {
  return chanceOf(armourClass(battle, unit, kind, foe, null) - attackBonus(battle, unit, kind, foe, null));
}

function usual(dice: Dice | null): number {
  return dice === null ? 0 : Math.max(1, averageRoll(dice));
}

/** The weapon that does more to an adjacent enemy. */
export function closeWeapon({ figures }: Unit): AttackKind {
  return usual(figures.melee) >= usual(figures.ranged) ? "melee" : "ranged";
}

/** Roughly the damage that a unit does in a round. Sleepers are best left asleep, and those that flee do none. */
function menace(battle: SquadBattle, unit: Unit): number {
  const { figures, state } = unit;
  if (state.drowsy || isAsleep(battle, unit)) return 0.001;
  if (state.fleeing) return 0.01;
  let most = usual(figures.melee ?? figures.ranged) * chanceOf(14 - figures.hd - figures.motivation.attack);
  for (let index = 0; index < figures.castings.length; index++) {
    const { dice, times } = figures.castings[index] as Casting;
    if (canCast(battle, unit, index)) most = Math.max(most, averageRoll(dice) * times);
  }
  return most;
}

function worthOf(battle: SquadBattle, damage: number, foe: Unit): number {
  return Math.min(1, damage / foe.state.hp) * menace(battle, foe);
}

export function blowWorth(battle: SquadBattle, unit: Unit, kind: AttackKind, foe: Unit): number {
  return hitChance(battle, unit, kind, foe) * worthOf(battle, usual(damageOf(unit, kind)), foe);
}

/** The enemy in reach on whom this weapon is best spent, or null if it can hurt none. */
export function bestMark(battle: SquadBattle, unit: Unit, kind: AttackKind): Unit | null {
  if (damageOf(unit, kind) === null) return null;
  const reach = reachOf(kind);
  let best: Unit | null = null;
  let most = 0;
  let weighed = 0;
  for (const id of reach === 1 ? closeFoes(battle, unit) : battle.foes(unit)) {
    const foe = battle.force(id);
    if (!inReach(battle, unit, reach, foe) || foe.state.hp === 0) continue;
    const worth = blowWorth(battle, unit, kind, foe);
    if (worth > most) {
      best = foe;
      most = worth;
    }
    if (worth > 0 && ++weighed === MOST_WEIGHED) break;
  }
  return best;
}

function spellWorth(battle: SquadBattle, casting: Casting, target: Unit): number {
  const amount = averageRoll(casting.dice) * casting.times;
  const { state, figures } = target;
  if (casting.does === "healing") {
    const lost = state.most - state.hp;
    return 2 * lost < Math.min(amount, state.most) ? 0 : worthOf(battle, Math.min(amount, lost), target);
  }
  if (isProof(casting, target)) return 0;
  if (casting.does === "sleep") {
    if (state.drowsy || isAsleep(battle, target)) return 0;
    // The chance that 2d8 is enough, near enough.
    const chance = Math.min(1, Math.max(0, (16 - figures.hd / casting.times) / 13));
    return 0.7 * chance * menace(battle, target);
  }
  return worthOf(battle, casting.save ? amount * (1 - chanceOf(savingThrow(figures.hd)) / 2) : amount, target);
}

/** The spell that does most, if that is more than `least`. Of two that do as much, it spends the weaker. */
export function spellOrder(battle: SquadBattle, unit: Unit, least: number): SquadOrder | null {
  const { castings } = unit.figures;
  let best: SquadOrder | null = null;
  let most = least;
  for (let index = 0; index < castings.length; index++) {
    if (!canCast(battle, unit, index)) continue;
    const casting = castings[index] as Casting;
    const heals = casting.does === "healing";
    const thrift = casting.recharge === null ? 0.9 + 0.1 / usual(casting.dice) : 1;
    let weighed = 0;
    for (const target of battle.forces) {
      if (!target.present || target.state.hp === 0 || (target.team === unit.team) !== heals) continue;
      if ((target.hidden && !heals) || !inReach(battle, unit, casting.reach, target)) continue;
      const worth = thrift * spellWorth(battle, casting, target);
      if (worth > most) {
        best = { type: "cast", force: unit.id, spell: casting.name, target: target.id };
        most = worth;
      }
      if (worth > 0 && ++weighed === MOST_WEIGHED) break;
    }
  }
  return best;
}

/** How far the spells that a unit has ready can harm this enemy, in squares; 0 if none can. */
export function spellReach(battle: SquadBattle, unit: Unit, foe: Unit): number {
  const { castings } = unit.figures;
  let reach = 0;
  for (let index = 0; index < castings.length; index++) {
    const casting = castings[index] as Casting;
    if (casting.does !== "healing" && canCast(battle, unit, index) && spellWorth(battle, casting, foe) > 0)
      reach = Math.max(reach, casting.reach);
  }
  return reach;
}

/** Whether a unit's best roll reaches an enemy's AC, with the modifiers of both but whatever the ground. */
export function canHit(battle: SquadBattle, unit: Unit, foe: Unit): boolean {
  const kind = closeWeapon(unit);
  return 20 + attackBonus(battle, unit, kind, foe, null) >= foe.figures.ac + effectsOn(foe, "ac", kind, null);
}

/** Whether a unit can ever hurt an enemy, with a weapon, a spell or a breath that will come back. */
export function canHurt(battle: SquadBattle, unit: Unit, foe: Unit): boolean {
  if (canHit(battle, unit, foe)) return true;
  return unit.figures.castings.some(
    (casting, index) =>
      casting.does === "damage" &&
      !isProof(casting, foe) &&
      (casting.recharge !== null || canCast(battle, unit, index)),
  );
}
