// How the automatic commander leads archers and casters.
import { squaresInMove } from "../../battle/effects.ts";
import { wayAway } from "../../command/keep-away.ts";
import { approach } from "../../field/route.ts";
import { gap, type Square } from "../../field/shape.ts";
import { endOnFreeGround } from "../../field/step.ts";
import { inReach } from "../layered/attack.ts";
import { attackOrder, closeOrder, routeTo } from "../layered/commander.ts";
import type { LayeredBattle, LayeredForce, LayeredOrder, Weapon } from "../layered/kit.ts";
import { FEET_IN_SQUARE } from "../layered/modifiers.ts";
import { comesBeside } from "../layered/reactions.ts";
import { hitChance } from "../layered/targets.ts";
import { structureRefusal, turnsToBreak } from "./batter.ts";
import { formedAttack } from "./guarding.ts";
import type { Outlook } from "./outlook.ts";

/** As near as a shooter cares to be: in its first range increment if it can, but not beside a mark that has a blade. */
export function standOff({ increment, reach }: Weapon, mark: LayeredForce | null): number {
  const least = mark !== null && mark.figures.melee === null ? 1 : 2;
  return Math.min(reach, Math.max(least, increment === 0 ? reach : (increment / FEET_IN_SQUARE) | 0));
}

/** A move of up to `room` squares that shortens the range to `near`, if the better shot is worth the others that it costs. */
export function closeRange(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  mark: LayeredForce,
  near: number,
  room: number,
): LayeredOrder | null {
  if (room <= 0 || force.state.actions < 2 || battle.field.distance(force, mark) <= near) return null;
  if (force.figures.swings > 1 && hitChance(battle, force, weapon, mark) >= 0.4) return null;
  const path = approach(battle.field, force, mark, near, Math.min(room, squaresInMove(force))).path.slice();
  // It stops short rather than walk past a blade.
  while (path.length > 0 && drawsBlows(battle, force, path)) path.pop();
  endOnFreeGround(battle.field, force, path);
  return path.length === 0 ? null : { type: "move", force: force.id, path, toward: mark.id };
}

/** Whether a path leads on from beside an enemy who could strike as it does. */
function drawsBlows(battle: LayeredBattle, force: LayeredForce, path: readonly Square[]): boolean {
  for (const id of battle.foes(force)) {
    const foe = battle.force(id);
    if (foe.figures.melee === null || foe.state.routing) continue;
    if (comesBeside(force, path, path.length - 1, foe, gap(force, foe))) return true;
  }
  return false;
}

export function shoot(
  battle: LayeredBattle,
  force: LayeredForce,
  outlook: Outlook,
  weapon: Weapon,
  mark: LayeredForce,
): LayeredOrder {
  if (force.plan.tactic === "hold" || !battle.field.mapped) return formedAttack(battle, force, outlook, weapon, mark);
  const { threat, threatDistance } = outlook;
  // One shot, and then the move action takes it out of harm's way.
  if (threat !== null && threatDistance > 1 && outruns(force, threat)) return attackOrder(force, weapon, mark, false);
  return (
    closeRange(battle, force, weapon, mark, standOff(weapon, mark), outlook.room) ??
    formedAttack(battle, force, outlook, weapon, mark)
  );
}

/** The enemy's or nobody's structure, in range, that the straightest way to a target leads through; -1 if there is none. */
function wallToBombard(battle: LayeredBattle, force: LayeredForce, target: LayeredForce): number {
  const { obstacle } = routeTo(battle, force, target, 1, 0, () => 0);
  const open = structureRefusal(battle, force, obstacle, "ranged") === null;
  return open && battle.field.structures[obstacle]?.team !== force.team && force.state.standard ? obstacle : -1;
}

/** Moves to where a shot or a spell can reach, and right up to the enemy if a wall is in the way. */
export function seekShot(
  battle: LayeredBattle,
  force: LayeredForce,
  target: LayeredForce,
  reach: number,
): LayeredOrder | null {
  if (reach === 0 || inReach(battle, force, reach, target)) return null;
  const wall = force.figures.ranged?.trait === "siege" ? wallToBombard(battle, force, target) : -1;
  if (wall >= 0) return { type: "batter", force: force.id, structure: wall, weapon: "ranged" };
  return closeOrder(battle, force, target, battle.field.distance(force, target) <= reach ? 1 : reach, turnsToBreak);
}

/** Whether giving ground before this enemy is of use. Skirmishers do so whatever it costs their aim. */
function outruns(force: LayeredForce, threat: LayeredForce): boolean {
  return force.plan.tactic === "skirmish" || force.figures.ranged === null || force.speed > threat.speed;
}

/** As far from a threat as is of use: beyond its charge, but no further than the force can shoot to some purpose. */
function farEnough(force: LayeredForce, threat: LayeredForce): number {
  const safe = 2 * squaresInMove(threat) + 2;
  const { ranged } = force.figures;
  // An enemy that is set on a skirmisher will bring itself back into range.
  if (ranged === null || (force.plan.tactic === "skirmish" && threat.quarry === force.id)) return safe;
  const near = standOff(ranged, threat);
  return Math.min(safe, ranged.reach, outruns(force, threat) ? 3 * near : near + 1);
}

function isPinned(battle: LayeredBattle, threat: LayeredForce, besides: LayeredForce): boolean {
  for (const id of battle.foes(threat)) {
    const friend = battle.force(id);
    if (
      friend !== besides &&
      !friend.state.routing &&
      friend.figures.closes &&
      battle.field.distance(threat, friend) <= 1
    )
      return true;
  }
  return false;
}

/** Archers and casters withdraw from a melee if they can stay out of it: a friend pins the enemy, or they are quick skirmishers. */
export function breakOff(
  battle: LayeredBattle,
  force: LayeredForce,
  { threat, threatDistance }: Outlook,
): LayeredOrder | null {
  const { tactic } = force.plan;
  if (threat === null || threatDistance > 1 || !battle.field.mapped || force.state.actions < 2 || tactic === "hold")
    return null;
  if (force.figures.closes) return null;
  const pinned = isPinned(battle, threat, force);
  if (!pinned && !(tactic === "skirmish" && force.speed > threat.speed)) return null;
  const path = wayAway(battle, force, threat, 2 * squaresInMove(force), farEnough(force, threat));
  // An enemy that is free to follow must be left more than a move behind, or the turn is thrown away.
  const least = pinned ? 2 : squaresInMove(threat) + 2;
  return path === null || path.length < least ? null : { type: "withdraw", force: force.id, path };
}

/** A spare move takes a force that has no wish for melee away from whoever is coming for it. */
export function giveGround(
  battle: LayeredBattle,
  force: LayeredForce,
  { threat, threatDistance }: Outlook,
): LayeredOrder | null {
  const { tactic } = force.plan;
  if (threat === null || threatDistance <= 1 || tactic === "hold" || force.figures.closes || !outruns(force, threat))
    return null;
  const path = wayAway(battle, force, threat, squaresInMove(force), farEnough(force, threat));
  return path === null ? null : { type: "move", force: force.id, path };
}
