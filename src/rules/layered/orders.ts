import { squaresInMove } from "../../battle/effects.ts";
import { land, march, pathRefusal, SCALING_DC } from "../../battle/march.ts";
import { targetRefusal } from "../../battle/presence.ts";
import { NOBODY } from "../../dice/roller.ts";
import { landings } from "../../field/lines.ts";
import type { Square } from "../../field/shape.ts";
import { lengthOf } from "../../field/step.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { fullAttack, inReach, strike } from "./attack.ts";
import { drillCheck, PASSED } from "./drill.ts";
import { flee } from "./flight.ts";
import {
  CLOSE,
  type CommonOrder,
  DEFENDING,
  type LayeredBattle,
  type LayeredForce,
  OPEN,
  type OrderOf,
  type Weapon,
} from "./kit.ts";
import { leavesReach, provoke, springReadied, watchFor } from "./reactions.ts";
import { merge, mergeRefusal, split, splitRefusal } from "./reform.ts";
import { mayRally, tryRally } from "./rout.ts";
import { afterOrder, delay, spend } from "./turns.ts";

/** The weapon that an order means: the one it names, or else melee for an adjacent target where the force has it. */
export function weaponFor(
  battle: LayeredBattle,
  force: LayeredForce,
  kind: AttackKind | undefined,
  target: LayeredForce,
): Weapon | null {
  const { melee, ranged } = force.figures;
  if (kind !== undefined) return kind === "melee" ? melee : ranged;
  return melee !== null && (ranged === null || battle.field.distance(force, target) <= 1) ? melee : ranged;
}

export function wholeTurnRefusal({ state }: LayeredForce): string | null {
  return state.actions < 2 ? "That takes a whole turn." : null;
}

export function standardRefusal({ state }: LayeredForce): string | null {
  return state.standard ? null : "It has used its standard action.";
}

export function aimRefusal(
  battle: LayeredBattle,
  force: LayeredForce,
  id: number,
  kind: AttackKind | undefined,
): string | null {
  const refusal = standardRefusal(force) ?? targetRefusal(battle, force, id);
  if (refusal !== null) return refusal;
  const target = battle.force(id);
  const weapon = weaponFor(battle, force, kind, target);
  if (weapon === null) return `It has no ${kind === undefined ? "" : `${kind} `}weapon.`;
  if (inReach(battle, force, weapon.reach, target)) return null;
  return battle.field.distance(force, target) > weapon.reach
    ? `Out of reach: ${target.plan.name}.`
    : "A wall is in the way.";
}

/** A routing force only flees or rallies, and no other force does. */
export function routRefusal(battle: LayeredBattle, force: LayeredForce, type: string): string | null {
  if (!force.state.routing) return type === "flee" || type === "rally" ? "It is not routing." : null;
  if (type !== "rally") return type === "flee" ? null : "It is routing, and can only flee or rally.";
  if (mayRally(battle, force)) return null;
  return force.flight === 0
    ? "It must flee for a turn before it can rally."
    : `It cannot rally before round ${force.state.rallyFrom}.`;
}

export function refuseCommon(battle: LayeredBattle, force: LayeredForce, order: CommonOrder): string | null {
  const { state } = force;
  switch (order.type) {
    case "attack":
      return aimRefusal(battle, force, order.target, order.weapon) ?? (order.full ? wholeTurnRefusal(force) : null);
    case "move":
      return (
        pathRefusal(battle, force, order.path, state.actions * squaresInMove(force)) ??
        (order.toward === undefined ? null : targetRefusal(battle, force, order.toward))
      );
    case "defend":
      if (!state.standard) return "It must choose to defend before it attacks.";
      return state.stance !== OPEN ? "It is already defending." : order.whole ? wholeTurnRefusal(force) : null;
    case "ready":
      return standardRefusal(force) ?? readyRefusal(battle, force, order);
    case "delay":
      if (state.delayed === battle.round) return "It has already delayed in this round.";
      return (
        wholeTurnRefusal(force) ??
        (order.after !== force.id && battle.forces[order.after]?.present
          ? null
          : "It must wait for another force on the field.")
      );
    case "scale":
      return landings(battle.field, force).includes(order.to)
        ? wholeTurnRefusal(force)
        : "It stands at no wall with room beyond.";
    case "split":
      return wholeTurnRefusal(force) ?? splitRefusal(battle, force, order.count);
    case "merge":
      return wholeTurnRefusal(force) ?? mergeRefusal(battle, force, order.target);
    case "retreat":
      return wholeTurnRefusal(force);
    case "hold":
    case "rally":
    case "flee":
      return null;
    default:
      return `These rules have no order "${(order as CommonOrder).type}".`;
  }
}

function readyRefusal(battle: LayeredBattle, force: LayeredForce, order: OrderOf<"ready">): string | null {
  const action = readiedAction(force, order);
  if (action === -1) return "It has no such spell to aim at an enemy.";
  if (typeof action === "string" && !force.figures[action]) return `It has no ${action} weapon.`;
  return order.target === undefined ? null : targetRefusal(battle, force, order.target);
}

function readiedAction({ figures }: LayeredForce, { spell, weapon }: OrderOf<"ready">): AttackKind | number {
  if (spell !== undefined)
    return figures.castings.findIndex(({ name, target }) => name === spell && target === "enemy");
  return (weapon ?? (figures.melee === null ? "ranged" : "melee")) === "melee" ? "melee" : "ranged";
}

/** An enemy's readied action comes before an attack, and may stop it or take its target out of reach. */
export function isForestalled(
  battle: LayeredBattle,
  force: LayeredForce,
  reach: number,
  target: LayeredForce,
): boolean {
  return battle.readied.length > 0 && (springReadied(battle, force) || !inReach(battle, force, reach, target));
}

export function attack(battle: LayeredBattle, force: LayeredForce, order: OrderOf<"attack">): void {
  const target = battle.force(order.target);
  const weapon = weaponFor(battle, force, order.weapon, target) as Weapon;
  force.quarry = target.id;
  spend(force, order.full ? 2 : 1, true);
  if (battle.readied.length > 0 && isForestalled(battle, force, weapon.reach, target)) return;
  if (order.full) fullAttack(battle, force, weapon, target);
  else strike(battle, force, weapon, target, "turn");
}

function move(battle: LayeredBattle, force: LayeredForce, { path, toward = NOBODY }: OrderOf<"move">): void {
  if (toward !== NOBODY) force.quarry = toward;
  spend(force, force.state.actions > 1 && lengthOf(battle.field, force, path) > squaresInMove(force) ? 2 : 1, false);
  march(battle, force, path, "move", toward, watchFor(battle, force, path));
}

/** Going over the wall is a move like any other: an enemy at its foot has a parting blow. */
function scale(battle: LayeredBattle, force: LayeredForce, to: Square): void {
  spend(force, 2, true);
  if (drillCheck(battle, force, "scaling", SCALING_DC, battle.reasons()) !== PASSED) return;
  if (leavesReach(battle, force, to) && provoke(battle, force)) return;
  land(battle, force, to);
  springReadied(battle, force);
}

/** Takes up the defence. It replaces any formation, and the force is in close order after it. */
export function defend(force: LayeredForce): void {
  force.state.stance = DEFENDING;
  force.state.formation = CLOSE;
}

function ready(battle: LayeredBattle, force: LayeredForce, order: OrderOf<"ready">): void {
  spend(force, 2, true);
  force.state.readied = { action: readiedAction(force, order), target: order.target ?? NOBODY };
  battle.readied = [...battle.readied, force.id];
  battle.events?.push({ type: "ready", force: force.id });
}

function hold(battle: LayeredBattle, force: LayeredForce): void {
  if (force.state.actions === 2) battle.events?.push({ type: "hold", force: force.id });
  force.state.actions = 0;
  force.flight = 0;
}

/** Carries out any order but `attack` and `defend`, which each system dispatches itself, and passes the turn on if it is over. */
export function performCommon(battle: LayeredBattle, force: LayeredForce, order: CommonOrder): void {
  switch (order.type) {
    case "move":
      move(battle, force, order);
      break;
    case "hold":
      hold(battle, force);
      break;
    case "rally":
      force.state.actions = 0;
      if (!tryRally(battle, force)) flee(battle, force);
      break;
    case "flee":
    case "retreat":
      flee(battle, force);
      break;
    case "ready":
      ready(battle, force, order);
      break;
    case "scale":
      scale(battle, force, order.to);
      break;
    case "split":
      split(battle, force, order.count);
      break;
    case "merge":
      merge(battle, force, battle.force(order.target));
      break;
    case "delay":
      delay(battle, force, order.after);
      return;
  }
  afterOrder(battle, force);
}
