import type { Watch } from "../../battle/march.ts";
import { closeFoes } from "../../battle/neighbours.ts";
import { NOBODY } from "../../dice/roller.ts";
import { gap, gapFrom, type Square, xOf, yOf } from "../../field/shape.ts";
import { inReach, strike } from "./attack.ts";
import {
  DEFENDING,
  type LayeredBattle,
  type LayeredForce,
  type LayeredKit,
  type Readied,
  systemOf,
  type Weapon,
} from "./kit.ts";

const YES_OR_NO = ["Yes", "No"];

/** Whether what a force was doing is at an end: it is gone, or has broken or changed sides since it began. */
function isCutShort(battle: LayeredBattle, force: LayeredForce, routing: boolean, team: number): boolean {
  return !force.present || force.state.routing !== routing || force.team !== team || battle.outcome !== null;
}

function threatens(battle: LayeredBattle, foe: LayeredForce): boolean {
  const { state } = foe;
  return (
    foe.figures.melee !== null &&
    state.opportunity !== battle.round &&
    !state.routing &&
    !state.disoriented &&
    state.stance !== DEFENDING
  );
}

/** Every adjacent enemy that can, hidden or not, strikes once at a force that is leaving. True if that has stopped it. */
export function provoke(battle: LayeredBattle, force: LayeredForce): boolean {
  if (force.hidden) return false;
  const { team } = force;
  const { routing } = force.state;
  // Who is adjacent is settled first, since a blow may shrink the force away from the next enemy.
  const adjacent: number[] = [];
  for (const id of battle.lurkers().length === 0 ? closeFoes(battle, force) : [...battle.forces.keys()]) {
    const foe = battle.force(id);
    if (!foe.present || foe.team === team) continue;
    if (threatens(battle, foe) && battle.field.distance(force, foe) <= 1) adjacent.push(foe.id);
  }
  for (const id of adjacent) {
    const foe = battle.force(id);
    if (!force.present || force.team !== team || battle.outcome !== null) break;
    if (
      battle.ask?.({
        force: id,
        question: `Take the attack of opportunity on ${force.plan.name}?`,
        answers: YES_OR_NO,
        suggested: 0,
      })
    )
      continue;
    foe.state.opportunity = battle.round;
    strike(battle, foe, foe.figures.melee as Weapon, force, "opportunity");
  }
  return isCutShort(battle, force, routing, team);
}

export function leavesReach(battle: LayeredBattle, force: LayeredForce, next: Square): boolean {
  for (const id of closeFoes(battle, force)) {
    const foe = battle.force(id);
    if (gap(force, foe) <= 1 && gapFrom(xOf(next), yOf(next), force.shape, foe) > 1) return true;
  }
  return false;
}

/** Lets every enemy that has readied an action against this force take it. True if that has stopped the force. */
export function springReadied(battle: LayeredBattle, force: LayeredForce, meleeOnly = false): boolean {
  if (battle.readied.length === 0 || force.hidden) return false;
  const { team } = force;
  const { routing } = force.state;
  for (const id of battle.readied) {
    const foe = battle.force(id);
    const { readied } = foe.state;
    if (readied === null || !foe.present || foe.team === team || (meleeOnly && readied.action !== "melee")) continue;
    if (!force.present || force.team !== team || battle.outcome !== null) break;
    if ((readied.target !== NOBODY && readied.target !== force.id) || !bears(battle, foe, readied, force)) continue;
    if (
      battle.ask?.({
        force: id,
        question: `Take the readied action against ${force.plan.name}?`,
        answers: YES_OR_NO,
        suggested: 0,
      })
    )
      continue;
    unready(battle, foe);
    actBefore(battle, id);
    if (typeof readied.action === "number") systemOf(battle).readiedSpell?.cast(battle, foe, readied.action, force);
    else strike(battle, foe, foe.figures[readied.action] as Weapon, force, "readied");
  }
  return isCutShort(battle, force, routing, team);
}

function bears(battle: LayeredBattle, force: LayeredForce, { action }: Readied, target: LayeredForce): boolean {
  if (typeof action === "number") return systemOf(battle).readiedSpell?.reaches(battle, force, action, target) ?? false;
  const weapon = force.figures[action];
  return weapon !== null && inReach(battle, force, weapon.reach, target);
}

export function unready(battle: LayeredBattle, force: LayeredForce): void {
  force.state.readied = null;
  battle.readied = battle.readied.filter((id) => id !== force.id);
}

/** From now on a force acts just before the one whose turn it is. */
function actBefore(battle: LayeredBattle, id: number): void {
  const rest = battle.turnOrder.filter((other) => other !== id);
  const place = rest.indexOf(battle.active);
  battle.turnOrder = rest.toSpliced(place, 0, id);
  battle.turn = place + 1;
}

/** Readied blades strike as a force comes by, and readied shots and spells when it halts. */
export const watchReadied: Watch<LayeredKit> = (battle, force, next) => springReadied(battle, force, next !== null);

const watchAll: Watch<LayeredKit> = (battle, force, next) =>
  watchReadied(battle, force, next) || (next !== null && leavesReach(battle, force, next) && provoke(battle, force));

/** What must watch a force along this path; null if nothing can happen on the way, which is most moves. */
export function watchFor(
  battle: LayeredBattle,
  force: LayeredForce,
  path: readonly Square[],
): Watch<LayeredKit> | null {
  for (const id of battle.readied) {
    const { team, state } = battle.force(id);
    if (team !== force.team && state.readied !== null && state.readied.action !== "melee") return watchAll;
  }
  // A step moves a force no more than one and a half squares.
  const furthest = 2 + path.length + (path.length >> 1);
  for (const id of battle.foes(force)) {
    const foe = battle.force(id);
    const distance = gap(force, foe);
    if (distance > furthest) continue;
    const ready = foe.state.readied !== null;
    if ((ready || threatens(battle, foe)) && comesBeside(force, path, path.length - (ready ? 0 : 1), foe, distance))
      return watchAll;
  }
  return battle.lurkers().length > 0 ? watchAll : null;
}

/** Whether a force is ever adjacent to an enemy, from its start through so many steps of a path. */
export function comesBeside(
  force: LayeredForce,
  path: readonly Square[],
  steps: number,
  foe: LayeredForce,
  atStart: number,
): boolean {
  // A step closes a gap by 2 at most, so the squares on which the enemy must still be far are skipped.
  for (let taken = 0, distance = atStart; distance > 1; ) {
    taken += distance >> 1;
    if (taken > steps) return false;
    const at = path[taken - 1] as Square;
    distance = gapFrom(xOf(at), yOf(at), force.shape, foe);
  }
  return true;
}
