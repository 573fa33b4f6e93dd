// How the automatic commander leads a force into melee.
import { squaresInMove } from "../../battle/effects.ts";
import { NOBODY } from "../../dice/roller.ts";
import { cellCount } from "../../field/field.ts";
import { approach, nearestBeside } from "../../field/route.ts";
import { placedOn } from "../../field/shape.ts";
import { attackOrder, closeOrder, drillChance } from "../layered/commander.ts";
import type { LayeredBattle, LayeredForce, LayeredOrder, Weapon } from "../layered/kit.ts";
import { bestInReach, bestToClose, prize } from "../layered/targets.ts";
import { turnsToBreak } from "./batter.ts";
import { chargePath, drawnUp, formationDc, HARD } from "./formations.ts";
import { formedAttack } from "./guarding.ts";
import type { Outlook } from "./outlook.ts";

/** Attacks the best enemy at hand, unless a move to another pays better. */
export function fight(battle: LayeredBattle, force: LayeredForce, outlook: Outlook, melee: Weapon): LayeredOrder {
  const atHand = bestInReach(battle, force, melee) as LayeredForce;
  return sally(battle, force, atHand) ?? formedAttack(battle, force, outlook, melee, atHand);
}

/** A move to an enemy that is so much the greater prize than the one at hand that it pays to take a parting blow. */
export function sally(battle: LayeredBattle, force: LayeredForce, atHand: LayeredForce): LayeredOrder | null {
  if (!battle.field.mapped || force.state.actions < 2 || force.plan.tactic === "hold") return null;
  const move = squaresInMove(force);
  let best: LayeredForce | null = null;
  // The move costs it all its attacks but one.
  let most = (0.2 + force.figures.swings) * prize(force, atHand, 1, move);
  for (const id of battle.foes(force)) {
    const foe = battle.force(id);
    const distance = battle.field.distance(force, foe);
    const value = distance > 1 && distance <= move + 1 ? prize(force, foe, distance, move) : 0;
    if (value <= most) continue;
    best = foe;
    most = value;
  }
  if (best === null || nearestBeside(battle.field, force, best) < 0) return null;
  const { path, arrives } = approach(battle.field, force, best, 1, move);
  return arrives ? { type: "move", force: force.id, path, toward: best.id } : null;
}

/** Closes to melee, or shoots if it cannot get there. */
export function advance(
  battle: LayeredBattle,
  force: LayeredForce,
  outlook: Outlook,
  nearest: LayeredForce,
): LayeredOrder | null {
  const { ranged } = force.figures;
  const mark = ranged === null ? null : bestInReach(battle, force, ranged);
  const shot = mark === null ? null : attackOrder(force, ranged as Weapon, mark);
  if (force.state.actions === 1 && shot !== null) return shot;
  if (letsThemCome(battle, force, nearest, outlook.distance))
    return shot ?? { type: "ready", force: force.id, weapon: "melee" };
  const target = bestToClose(battle, force, nearest);
  return engage(battle, force, target) ?? squeeze(battle, force, target) ?? shot;
}

/**
 * A march that would end under the enemy's charge gives away the first blow, so a force stands ready instead. It does
 * so in odd rounds only, or two such armies would wait for ever.
 */
function letsThemCome(battle: LayeredBattle, force: LayeredForce, foe: LayeredForce, distance: number): boolean {
  const move = squaresInMove(force);
  if (battle.round % 2 === 0 || force.state.actions < 2 || distance <= move + 1) return false;
  if (distance > 2 * move + 2 * squaresInMove(foe) + 1 || foe.state.routing || foe.flight > 0 || !foe.figures.closes)
    return false;
  return foe.quarry === NOBODY ? battle.round <= 3 : battle.field.distance(foe, battle.force(foe.quarry)) > 1;
}

/** Charges where a move would not reach, or where a lance would tell; otherwise marches. */
export function engage(battle: LayeredBattle, force: LayeredForce, target: LayeredForce): LayeredOrder | null {
  const move = squaresInMove(force);
  const steps = battle.field.distance(force, target) - 1;
  const needed = steps > move;
  if (force.state.actions === 2 && steps <= 2 * move && (needed || force.figures.melee?.trait === "lance")) {
    const likely = drillChance(battle, force, formationDc(force, HARD, null)) >= (needed ? 0.3 : 0.55);
    if (likely && chargePath(battle, force, target) !== null)
      return { type: "charge", force: force.id, target: target.id };
  }
  return closeOrder(battle, force, target, 1, turnsToBreak);
}

/** The widths of the rectangles that so many squares can make, the stoutest first. */
function widthsOf(count: number): number[] {
  const widths: number[] = [];
  for (let short = Math.floor(Math.sqrt(count)); short >= 1; short--)
    if (count % short === 0) widths.push(count / short, short);
  return widths;
}

/** A force too wide for the only way through forms a column that is not. */
export function squeeze(battle: LayeredBattle, force: LayeredForce, target: LayeredForce): LayeredOrder | null {
  const { field } = battle;
  const count = cellCount(force.shape);
  if (count === 1 || field.plain || force.state.formed === battle.round || approach(field, force, target, 1, 0).found)
    return null;
  for (const wide of widthsOf(count)) {
    const squares = wide === force.shape.w ? null : drawnUp(battle, force, wide);
    if (squares !== null && approach(field, { ...force, ...placedOn(squares) }, target, 1, 0).found) {
      return { type: "reshape", force: force.id, squares };
    }
  }
  return null;
}
