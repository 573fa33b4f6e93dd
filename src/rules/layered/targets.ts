import { squaresInMove } from "../../battle/effects.ts";
import { closeFoes } from "../../battle/neighbours.ts";
import { chanceOnD20, MOST_WEIGHED } from "../../command/odds.ts";
import { averageRoll } from "../../dice/notation.ts";
import { NOBODY } from "../../dice/roller.ts";
import { inReach } from "./attack.ts";
import type { Casting, LayeredBattle, LayeredForce, Weapon } from "./kit.ts";
import { hpInAll } from "./layers.ts";
import { armourClass, attackBonus } from "./modifiers.ts";

export function canCast(battle: LayeredBattle, { figures, state }: LayeredForce, index: number): boolean {
  const left = state.casts[index] as number;
  return (figures.castings[index] as Casting).recharge === null ? left > 0 : left <= battle.round;
}

/** The rounds over which the commander spreads the spells that a force has left. */
const LONG_FIGHT = 8;

/** The hundredths of a hit point that a force deals in a usual round, with weapons or with the spells that it has left. */
export function menace(force: LayeredForce): number {
  return force.figures.castings.length === 0 ? force.figures.menace : menaceWithSpells(force);
}

function menaceWithSpells({ figures, state }: LayeredForce): number {
  let most = figures.menace;
  for (let index = 0; index < figures.castings.length; index++) {
    const { damage, recharge, fear } = figures.castings[index] as Casting;
    const share = recharge === null ? Math.min(1, (state.casts[index] as number) / LONG_FIGHT) : 0.5;
    if (share > 0 && (damage !== null || fear))
      most = Math.max(most, Math.ceil(60 * share * (damage === null ? 10 : averageRoll(damage))));
  }
  return most;
}

/**
 * What a hit point taken from this enemy is worth: its menace over what it takes to finish it. All of a side reckon
 * alike, and each wound raises it, so they concentrate.
 */
export function worth(foe: LayeredForce): number {
  return ((menace(foe) + 20) * (foe.state.routing ? 0.7 : 1)) / hpInAll(foe);
}

export function hitChance(battle: LayeredBattle, force: LayeredForce, weapon: Weapon, foe: LayeredForce): number {
  return chanceOnD20(attackBonus(battle, force, weapon, foe, null), armourClass(battle, force, weapon, foe, null));
}

/** The enemy that a force is already set on, if that one is still in sight and in the fight. */
export function steadyQuarry(battle: LayeredBattle, force: LayeredForce): LayeredForce | null {
  if (force.quarry === NOBODY) return null;
  const quarry = battle.force(force.quarry);
  return quarry.present && !quarry.hidden && quarry.team !== force.team && !quarry.state.routing ? quarry : null;
}

/** The enemy in reach of this weapon whom it pays best to attack. */
export function bestInReach(battle: LayeredBattle, force: LayeredForce, weapon: Weapon): LayeredForce | null {
  let best: LayeredForce | null = null;
  let most = -1;
  let weighed = 0;
  for (const id of weapon.reach === 1 ? closeFoes(battle, force) : battle.foes(force)) {
    const foe = battle.force(id);
    if (!inReach(battle, force, weapon.reach, foe)) continue;
    if (best === null) {
      best = foe;
      continue;
    }
    // An only choice needs no weighing.
    if (most < 0) most = worth(best) * hitChance(battle, force, weapon, best);
    const value = worth(foe) * hitChance(battle, force, weapon, foe);
    if (value > most) {
      best = foe;
      most = value;
    }
    if (++weighed === MOST_WEIGHED) break;
  }
  return best;
}

/** What it is worth to be fighting this enemy, for a force that is so many squares from it. */
export function prize(force: LayeredForce, foe: LayeredForce, distance: number, move: number): number {
  const chance = chanceOnD20(force.figures.baseAttack + force.figures.wit, foe.figures.ac);
  const turns = distance <= move + 1 ? 1 : 1.1 + distance / (4 * move + 1);
  return (worth(foe) * chance) / (turns * turns + 0.02 * distance);
}

/** The enemy to march on: the greatest prize of those that are within a move of being the `nearest`. */
export function bestToClose(battle: LayeredBattle, force: LayeredForce, nearest: LayeredForce): LayeredForce {
  const move = squaresInMove(force);
  const foes = battle.foes(force);
  // A great army has prizes enough close at hand.
  const furthest = battle.field.distance(force, nearest) + (foes.length > 2 * MOST_WEIGHED ? Math.min(2, move) : move);
  let best = nearest;
  let most = 0;
  for (const id of foes) {
    const foe = battle.force(id);
    const distance = battle.field.distance(force, foe);
    if (distance > furthest) continue;
    const value = prize(force, foe, distance, move);
    if (value <= most) continue;
    best = foe;
    most = value;
  }
  return best;
}
