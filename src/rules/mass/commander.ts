import { squaresInMove } from "../../battle/effects.ts";
import { nearestFoe } from "../../battle/neighbours.ts";
import { inReach } from "../layered/attack.ts";
import { isBeaten } from "../layered/beaten.ts";
import { attackOrder, holdOrder, routOrder, searchOrder, standOrder } from "../layered/commander.ts";
import type { LayeredBattle, LayeredForce, LayeredOrder, Weapon } from "../layered/kit.ts";
import { bestInReach, steadyQuarry } from "../layered/targets.ts";
import { blowsAt, hasMagic, spellOrder, spellReach, tendOrder } from "./casting.ts";
import { advance, engage, fight, sally, squeeze } from "./closing.ts";
import { guardOrder, mayReform } from "./guarding.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { breakOff, closeRange, giveGround, seekShot, shoot, standOff } from "./shooting.ts";

/** A force that is well placed against its quarry takes stock of the whole field only once in so many rounds. */
const REVIEW = 6;

export function command(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  if (force.state.routing) return routOrder(battle, force);
  const { tactic } = force.plan;
  if (tactic === "stand") return standOrder(battle, force);
  if (tactic === "attack") return headlong(battle, force);
  const reviews = (battle.round + force.id) % REVIEW === 0 && force.state.actions === 2;
  return (reviews ? null : carryOn(battle, force)) ?? consider(battle, force);
}

/** Goes on with the attack that a force is making, if nothing calls for thought. */
function carryOn(battle: LayeredBattle, force: LayeredForce): LayeredOrder | null {
  const { figures, state } = force;
  if (isIdle(battle, force)) return holdOrder(force);
  const quarry = steadyQuarry(battle, force);
  if (quarry === null || !state.standard || force.flight > 0 || figures.castings.length > 0) return null;
  const { melee, ranged } = figures;
  const distance = battle.field.distance(force, quarry);
  if (figures.closes) {
    const settled = state.formation.melee >= 0 || !mayReform(force);
    if (distance > 1 || !settled) return null;
    if (battle.round % 2 === 1) return attackOrder(force, melee as Weapon, quarry);
    // A melee changes quickly, so in every other round it glances at the enemies close by.
    const atHand = bestInReach(battle, force, melee as Weapon) as LayeredForce;
    return sally(battle, force, atHand) ?? attackOrder(force, melee as Weapon, atHand);
  }
  if (ranged === null || force.plan.tactic !== "auto") return null;
  // With its whole turn before it, it may do better to close the range first.
  if (state.actions === 2 && distance > standOff(ranged, quarry)) return null;
  return inReach(battle, force, ranged.reach, quarry) ? attackOrder(force, ranged, quarry) : null;
}

/** It has nothing left to fight with, and nobody is coming for it. */
function isIdle(battle: LayeredBattle, force: LayeredForce): boolean {
  if (force.figures.menace > 0 || force.flight > 0 || hasMagic(force)) return false;
  for (const id of battle.foes(force)) if (battle.force(id).quarry === force.id) return false;
  return true;
}

function consider(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  const outlook = outlookOf(battle, force);
  const { nearest } = outlook;
  if (nearest === null) return searchOrder(battle, force);
  const { state } = force;
  if (state.actions === 2 && force.plan.tactic !== "hold" && isBeaten(battle, force, nearest))
    return { type: "retreat", force: force.id };
  const order = state.standard ? act(battle, force, outlook, nearest) : null;
  return order ?? giveGround(battle, force, outlook) ?? guardOrder(battle, force, outlook) ?? holdOrder(force);
}

/** What a force does with its standard action; null if it has no good use for it. */
function act(battle: LayeredBattle, force: LayeredForce, outlook: Outlook, nearest: LayeredForce): LayeredOrder | null {
  const { melee, ranged, castings } = force.figures;
  const { tactic } = force.plan;
  const engaged = outlook.distance <= 1;
  const closes = melee !== null && (ranged === null || (force.figures.closes && (tactic === "auto" || engaged)));
  const withdrawal = closes && castings.length === 0 ? null : breakOff(battle, force, outlook);
  if (withdrawal !== null) return withdrawal;
  if (castings.length > 0 && hasMagic(force)) {
    const spell = spellOrder(battle, force, blowsAt(battle, force, nearest), outlook.danger, null);
    if (spell !== null) return spell;
    // Casters go no nearer than their spells need, whatever weapons they carry.
    const reach = spellReach(battle, force, nearest);
    if (reach > 1 && !engaged && tactic !== "hold" && outlook.distance > reach)
      return seekShot(battle, force, nearest, reach);
    const errand = reach === 0 && !engaged && tactic !== "hold" && ranged === null ? tendOrder(battle, force) : null;
    if (errand !== null) return errand;
  }
  if (closes && engaged) return fight(battle, force, outlook, melee);
  if (closes && tactic !== "hold") return advance(battle, force, outlook, nearest);
  const mark = ranged === null ? null : bestInReach(battle, force, ranged);
  if (ranged !== null && mark !== null) return shoot(battle, force, outlook, ranged, mark);
  if (tactic !== "hold")
    return seekShot(battle, force, nearest, Math.max(ranged?.reach ?? 0, spellReach(battle, force, nearest)));
  return melee !== null && outlook.danger > 0 ? { type: "ready", force: force.id, weapon: "melee" } : null;
}

/** The tactic `attack`: straight at the nearest enemy, with whatever reaches it. */
function headlong(battle: LayeredBattle, force: LayeredForce): LayeredOrder {
  const target = nearestFoe(battle, force);
  if (target === null) return searchOrder(battle, force);
  if (!force.state.standard) return holdOrder(force);
  const { melee, ranged, castings } = force.figures;
  const spell = castings.length === 0 ? null : spellOrder(battle, force, blowsAt(battle, force, target), 0, target);
  if (spell !== null) return spell;
  if (melee !== null && force.figures.closes) {
    return battle.field.distance(force, target) <= 1
      ? attackOrder(force, melee, target)
      : (engage(battle, force, target) ?? squeeze(battle, force, target) ?? holdOrder(force));
  }
  if (ranged !== null && inReach(battle, force, ranged.reach, target)) {
    return (
      closeRange(battle, force, ranged, target, standOff(ranged, null), squaresInMove(force)) ??
      attackOrder(force, ranged, target)
    );
  }
  const reach = Math.max(ranged?.reach ?? 0, spellReach(battle, force, target));
  if (reach === 0 && force.state.actions === 2 && isBeaten(battle, force, target))
    return { type: "retreat", force: force.id };
  return seekShot(battle, force, target, reach) ?? holdOrder(force);
}
