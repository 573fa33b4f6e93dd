import { hasEffect, squaresInMove } from "../../battle/effects.ts";
import { MOST_WEIGHED } from "../../command/odds.ts";
import { averageRoll } from "../../dice/notation.ts";
import { approach } from "../../field/route.ts";
import { diceOf, inReach } from "../layered/attack.ts";
import { drillChance } from "../layered/commander.ts";
import type { Casting, LayeredBattle, LayeredForce, LayeredOrder } from "../layered/kit.ts";
import { canCast, hitChance, menace, steadyQuarry, worth } from "../layered/targets.ts";
import { rayOf, shareThatHarms } from "./spells.ts";

/** How many rounds the commander expects a lasting spell to matter. */
const HORIZON = 4;

/** What a spell on an enemy is worth, in hit points. */
function harmOf(battle: LayeredBattle, force: LayeredForce, casting: Casting, foe: LayeredForce): number {
  const { damage, save, effect } = casting;
  const fails = save === "none" ? 1 : 1 - drillChance(battle, foe, casting.dc);
  let harm = 0;
  if (damage !== null) {
    const lands = casting.ray ? hitChance(battle, force, rayOf(casting, damage), foe) : fails;
    const whole = averageRoll(damage) * shareThatHarms(casting, foe);
    harm += lands * Math.min(whole, foe.figures.layer);
    if (save === "half") harm += (1 - fails) * Math.min(whole / 2, foe.figures.layer);
  }
  if (casting.fear && !foe.figures.fearless && !foe.state.routing)
    harm += fails * (foe.figures.layer + menace(foe) / 50);
  if (effect !== null && !hasEffect(foe, casting.name)) harm += (fails * menace(foe)) / 300;
  return harm;
}

/** What a force's weapon would do to an enemy in this turn, in hit points, which a spell must better. */
export function blowsAt(battle: LayeredBattle, force: LayeredForce, foe: LayeredForce): number {
  const { melee, ranged, swings } = force.figures;
  const weapon = melee !== null && battle.field.distance(force, foe) <= 1 ? melee : ranged;
  if (weapon === null) return 0;
  const blow = Math.min(averageRoll(diceOf(force, weapon)) + weapon.might, foe.figures.layer);
  // Later attacks hit less often.
  return hitChance(battle, force, weapon, foe) * blow * (force.state.actions === 2 ? 0.25 + 0.75 * swings : 1);
}

function isFighting(battle: LayeredBattle, force: LayeredForce): boolean {
  const quarry = steadyQuarry(battle, force);
  return quarry !== null && battle.field.distance(force, quarry) <= (force.figures.ranged?.reach ?? 1);
}

/** What a spell on a friend is worth, in hit points. A blessing is worth nothing while the enemy is far off. */
function helpOf(battle: LayeredBattle, casting: Casting, friend: LayeredForce, danger: number): number {
  const { healing, effect, name, rounds } = casting;
  const healed = healing === null ? 0 : Math.min(averageRoll(healing), friend.figures.layer - friend.state.hp);
  if (effect === null || friend.state.routing || hasEffect(friend, name)) return healed;
  if (danger === 0 && rounds < 2 * HORIZON && !isFighting(battle, friend)) return healed;
  const extra = name === "haste" ? 10 : 0;
  const offence = ((effect.attack + effect.damage + extra) * friend.figures.menace) / 1000;
  return healed + Math.min(rounds, HORIZON) * (offence + 0.1 * effect.ac * (1 + danger) + 0.05 * effect.checks);
}

/** The spell that does most, if that is more than `least` hit points. `danger` is the damage a round that is near. */
export function spellOrder(
  battle: LayeredBattle,
  force: LayeredForce,
  least: number,
  danger: number,
  only: LayeredForce | null,
): LayeredOrder | null {
  const { castings } = force.figures;
  let best: LayeredOrder | null = null;
  let most = least;
  for (let index = 0; index < castings.length; index++) {
    if (!canCast(battle, force, index)) continue;
    const casting = castings[index] as Casting;
    const target =
      casting.target === "enemy"
        ? (only ?? bestFoe(battle, force, casting))
        : bestFriend(battle, force, casting, danger);
    if (target === null || !inReach(battle, force, casting.reach, target)) continue;
    const value =
      casting.target === "enemy" ? harmOf(battle, force, casting, target) : helpOf(battle, casting, target, danger);
    if (value <= most) continue;
    best = { type: "cast", force: force.id, spell: casting.name, target: target.id };
    most = value;
  }
  return best;
}

function bestFoe(battle: LayeredBattle, force: LayeredForce, casting: Casting): LayeredForce | null {
  let best: LayeredForce | null = null;
  let most = 0;
  let weighed = 0;
  for (const id of battle.foes(force)) {
    const foe = battle.force(id);
    if (!inReach(battle, force, casting.reach, foe)) continue;
    const value = worth(foe) * harmOf(battle, force, casting, foe);
    if (value > most) {
      best = foe;
      most = value;
    }
    if (++weighed === MOST_WEIGHED) break;
  }
  return best;
}

/** Casters keep their wards for themselves. */
function isForFriends({ target, healing, effect }: Casting): boolean {
  return target === "friend" && (healing !== null || effect?.attack !== 0 || effect.damage !== 0);
}

/** Casters with nothing better to do go to the friend whom one of their spells would help most. */
export function tendOrder(battle: LayeredBattle, force: LayeredForce): LayeredOrder | null {
  const { castings } = force.figures;
  let patient: LayeredForce | null = null;
  let reach = 0;
  let most = 0;
  for (let index = 0; index < castings.length; index++) {
    const casting = castings[index] as Casting;
    if (!isForFriends(casting) || !canCast(battle, force, index)) continue;
    for (const friend of battle.forces) {
      if (!friend.present || friend.team !== force.team || friend.state.routing) continue;
      const value = helpOf(battle, casting, friend, 0) / (squaresInMove(force) + battle.field.distance(force, friend));
      if (value <= most) continue;
      patient = friend;
      reach = casting.reach;
      most = value;
    }
  }
  if (patient === null || battle.field.distance(force, patient) <= reach) return null;
  const { path } = approach(battle.field, force, patient, reach, squaresInMove(force));
  return path.length === 0 ? null : { type: "move", force: force.id, path };
}

function bestFriend(battle: LayeredBattle, force: LayeredForce, casting: Casting, danger: number): LayeredForce {
  let best = force;
  let most = helpOf(battle, casting, force, danger);
  if (!isForFriends(casting)) return force;
  for (const friend of battle.forces) {
    if (!friend.present || friend.team !== force.team || !inReach(battle, force, casting.reach, friend)) continue;
    const value = helpOf(battle, casting, friend, danger);
    if (value <= most) continue;
    best = friend;
    most = value;
  }
  return best;
}

/** How far the spells that a force has left can harm this enemy, in squares; 0 if none can. */
export function spellReach(battle: LayeredBattle, force: LayeredForce, foe: LayeredForce): number {
  const { castings } = force.figures;
  let reach = 0;
  for (let index = 0; index < castings.length; index++) {
    const casting = castings[index] as Casting;
    const left = casting.recharge !== null || canCast(battle, force, index);
    if (left && casting.target === "enemy" && casting.reach > reach && harmOf(battle, force, casting, foe) > 0)
      reach = casting.reach;
  }
  return reach;
}

/** Whether a force has a spell left, or a breath. */
export function hasMagic({ figures: { castings }, state: { casts } }: LayeredForce): boolean {
  for (let index = 0; index < castings.length; index++) {
    if ((casts[index] as number) > 0 || (castings[index] as Casting).recharge !== null) return true;
  }
  return false;
}
