import { NOBODY } from "../dice/roller.ts";
import { nearestRoom } from "../field/deploy.ts";
import { DIFFICULT } from "../field/ground.ts";
import { xOf, yOf } from "../field/shape.ts";
import type { Battle } from "./battle.ts";
import type { Ending } from "./events.ts";
import { type Departure, type Force, newForce } from "./force.ts";
import type { ForceOf, Kit, MusteredOf } from "./system.ts";

/** Puts a force on the field, as near its place as there is room. False if there is none. */
export function enter(battle: Battle, force: Force): boolean {
  const { field } = battle;
  if (field.mapped) {
    const at = nearestRoom(field, force, force.x, force.y);
    if (at < 0) return false;
    force.x = xOf(at);
    force.y = yOf(at);
    field.stamp(force);
  }
  force.present = true;
  force.gone = null;
  battle.lookAgain();
  return true;
}

/** Adds a force to a side's list. It has yet to `enter`. */
export function enlist<K extends Kit>(battle: Battle<K>, mustered: MusteredOf<K>, side: number): ForceOf<K> {
  const own = { ...mustered, state: battle.system.copyState(mustered.state) };
  const force = newForce(own, battle.forces.length, side, battle.setup.sides[side]?.team ?? 0);
  battle.forces.push(force);
  battle.lookAgain();
  return force;
}

/** Takes a force out of the battle. Call `decide` once all the losses of that moment have landed. */
export function leave(battle: Battle, force: Force, how: Departure): void {
  if (force.present) battle.field.lift(force);
  force.present = false;
  force.gone = how;
  battle.lookAgain();
  battle.events?.push({ type: "leave", force: force.id, how });
}

export function changeSide(battle: Battle, force: Force, side: number): void {
  force.side = side;
  force.team = battle.setup.sides[side]?.team ?? force.team;
  force.quarry = NOBODY;
  battle.lookAgain();
  const { field } = battle;
  if (!force.present || !field.mapped || field.hindrance(force, force.x, force.y) <= DIFFICULT) return;
  // The gate that it stands in is no longer its own.
  field.lift(force);
  force.present = enter(battle, force);
}

export function reveal(battle: Battle, force: Force): void {
  if (!force.hidden) return;
  force.hidden = false;
  battle.lookAgain();
  battle.events?.push({ type: "reveal", force: force.id });
}

/** On a map, a force and its enemies cannot stand side by side unseen. True if it has found one of them. */
export function meet(battle: Battle, force: Force): boolean {
  const { field } = battle;
  if (!field.mapped || battle.lurkers().length === 0) return false;
  let found = false;
  for (const other of battle.forces) {
    if (!other.present || other.team === force.team || field.distance(force, other) > 1) continue;
    found ||= other.hidden;
    reveal(battle, other);
    reveal(battle, force);
  }
  return found;
}

export function finish(battle: Battle, team: number, ending: Ending): void {
  battle.outcome = { team, ending, mercy: null };
  battle.active = NOBODY;
  battle.events?.push({ type: "end", team, ending });
}

/** Ends the battle if at most one team has a force on the field or still to arrive. */
export function decide(battle: Battle): void {
  if (battle.outcome !== null) return;
  let team = NOBODY;
  for (const force of battle.forces) {
    if (force.gone !== null || force.team === team) continue;
    if (team !== NOBODY) return;
    team = force.team;
  }
  finish(battle, team, team === NOBODY ? "none left" : "field");
}

/** Why a force cannot aim at this id, or null. */
export function targetRefusal(battle: Battle, force: Force, id: number): string | null {
  const target = Number.isInteger(id) ? battle.forces[id] : undefined;
  if (target === undefined || !target.present || (target.hidden && target.team !== force.team)) {
    return "There is no such enemy in sight.";
  }
  return target.team === force.team ? `${target.plan.name} and ${force.plan.name} fight on the same side.` : null;
}
