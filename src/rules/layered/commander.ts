import { squaresInMove } from "../../battle/effects.ts";
import { SCALING_DC } from "../../battle/march.ts";
import { nearestFoe } from "../../battle/neighbours.ts";
import { chanceOnD20 } from "../../command/odds.ts";
import { pastObstacle, type Sapping, searchGoal, wayTo } from "../../command/ways.ts";
import { approach, type Route } from "../../field/route.ts";
import { firstInReach } from "./attack.ts";
import { drillBonus } from "./drill.ts";
import type { LayeredBattle, LayeredForce, LayeredOrder, Weapon } from "./kit.ts";
import { mayRally } from "./rout.ts";

export function holdOrder({ id }: LayeredForce): LayeredOrder {
  return { type: "hold", force: id };
}

/** A full attack if the turn allows one. */
export function attackOrder(
  force: LayeredForce,
  weapon: Weapon,
  target: LayeredForce,
  full = force.state.actions === 2,
): LayeredOrder {
  return { type: "attack", force: force.id, target: target.id, full, weapon: weapon.kind };
}

export function routOrder(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  return { type: mayRally(battle, force) ? "rally" : "flee", force: force.id };
}

/** The tactic `stand`: a full attack on the first-listed enemy in reach, in melee if it can, and nothing else. */
export function standOrder(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  const { melee, ranged } = force.figures;
  if (!force.state.standard) return holdOrder(force);
  const adjacent = melee === null ? null : firstInReach(battle, force, 1);
  if (adjacent !== null) return attackOrder(force, melee as Weapon, adjacent);
  const distant = ranged === null ? null : firstInReach(battle, force, ranged.reach);
  return distant === null ? holdOrder(force) : attackOrder(force, ranged as Weapon, distant);
}

export function drillChance(battle: LayeredBattle, force: LayeredForce, dc: number): number {
  return chanceOnD20(drillBonus(battle, force, null), dc + force.figures.mixed);
}

/** Roughly how many turns a force needs to break a structure down; Infinity if it cannot. */
export type Breaking = (battle: LayeredBattle, force: LayeredForce, structure: number) => number;

function sappingOf(battle: LayeredBattle, force: LayeredForce, breaking: Breaking): Sapping {
  return {
    turnsToBreak: (structure) => breaking(battle, force, structure),
    turnsToScale: 1 + 1 / drillChance(battle, force, SCALING_DC),
  };
}

/** The way to a target with so many moves. */
export function routeTo(
  battle: LayeredBattle,
  force: LayeredForce,
  target: LayeredForce,
  within: number,
  moves: number,
  breaking: Breaking,
): Route {
  return wayTo(battle, force, target, within, moves * squaresInMove(force), () => sappingOf(battle, force, breaking));
}

/** The order that follows a route: along it, or over or through the wall that it ends at. Null if there is none to give. */
function followOrder(
  battle: LayeredBattle,
  force: LayeredForce,
  target: LayeredForce,
  route: Route,
  breaking: Breaking,
): LayeredOrder | null {
  if (route.path.length > 0) return { type: "move", force: force.id, path: route.path, toward: target.id };
  if (route.obstacle < 0) return null;
  const past = pastObstacle(battle, force, route.obstacle, sappingOf(battle, force, breaking));
  if (past === "batter")
    return force.state.standard
      ? { type: "batter", force: force.id, structure: route.obstacle, weapon: "melee" }
      : null;
  return past === null || force.state.actions < 2 ? null : { type: "scale", force: force.id, to: past };
}

/** Closes with a target: one move if that brings it in reach, and else all that it has. If it cannot, it tries the nearest enemy. */
export function closeOrder(
  battle: LayeredBattle,
  force: LayeredForce,
  target: LayeredForce,
  within: number,
  breaking: Breaking,
): LayeredOrder | null {
  const { actions } = force.state;
  const near = battle.field.distance(force, target) <= within + squaresInMove(force);
  let route = routeTo(battle, force, target, within, near ? 1 : actions, breaking);
  if (near && !route.arrives && actions > 1) route = routeTo(battle, force, target, within, actions, breaking);
  const other = route.found ? target : (nearestFoe(battle, force) as LayeredForce);
  return other === target
    ? followOrder(battle, force, target, route, breaking)
    : closeOrder(battle, force, other, within, breaking);
}

/** The rounds for which a hidden force that sees no enemy lies in wait. */
const AMBUSH = 5;

/** With no enemy in sight, a force searches for one, or waits for one to arrive. */
export function searchOrder(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  const waits = force.plan.tactic === "hold" || (force.hidden && battle.round <= AMBUSH);
  const goal = waits ? null : searchGoal(battle, force);
  const path =
    goal === null ? [] : approach(battle.field, force, goal, 1, force.state.actions * squaresInMove(force)).path;
  return path.length === 0 ? holdOrder(force) : { type: "move", force: force.id, path };
}
