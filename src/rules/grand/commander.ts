import { squaresInMove } from "../../battle/effects.ts";
import { nearestFoe } from "../../battle/neighbours.ts";
import { wayAway } from "../../command/keep-away.ts";
import { isBeaten } from "../layered/beaten.ts";
import {
  attackOrder,
  type Breaking,
  closeOrder,
  holdOrder,
  routOrder,
  searchOrder,
  standOrder,
} from "../layered/commander.ts";
import { type LayeredBattle, type LayeredForce, type LayeredOrder, OPEN, type Weapon } from "../layered/kit.ts";
import { bestInReach, bestToClose } from "../layered/targets.ts";

/** Nothing breaks a wall at this scale. */
const unbreakable: Breaking = () => Number.POSITIVE_INFINITY;

export function command(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  if (force.state.routing) return routOrder(battle, force);
  return force.plan.tactic === "stand" ? standOrder(battle, force) : manoeuvre(battle, force);
}

function manoeuvre(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  const { state, figures, id } = force;
  const { tactic } = force.plan;
  const nearest = nearestFoe(battle, force);
  const whole = state.actions === 2;
  const worn = state.size < figures.size;
  if (nearest === null) return whole && worn ? { type: "defend", force: id, whole } : searchOrder(battle, force);
  if (whole && tactic !== "attack" && tactic !== "hold" && isBeaten(battle, force, nearest))
    return { type: "retreat", force: id };
  const distance = battle.field.distance(force, nearest);
  const move = squaresInMove(force);
  if (!state.standard) {
    const path = tactic === "skirmish" && battle.field.mapped ? wayAway(battle, force, nearest, move, 2 * move) : null;
    return path === null ? holdOrder(force) : { type: "move", force: id, path };
  }
  const weapon = figures.melee as Weapon;
  if (distance <= 1) {
    const target = tactic === "attack" ? nearest : (bestInReach(battle, force, weapon) as LayeredForce);
    // A worn skirmisher that is the faster strikes and draws off, to recover.
    const drawsOff = tactic === "skirmish" && worn && battle.field.mapped && force.speed > target.speed;
    return attackOrder(force, weapon, target, whole && !drawsOff);
  }
  const safe = distance > squaresInMove(nearest) + 1;
  if (whole && worn && tactic !== "attack" && (safe || tactic === "hold")) return { type: "defend", force: id, whole };
  if (tactic === "hold") return safe || state.stance !== OPEN ? holdOrder(force) : { type: "ready", force: id };
  const target = tactic === "attack" ? nearest : bestToClose(battle, force, nearest);
  return closeOrder(battle, force, target, 1, unbreakable) ?? holdOrder(force);
}
