// Which declarations are legal.
import { wholeRefusal } from "../../battle/dials.ts";
import { hasEffect, squaresInMove } from "../../battle/effects.ts";
import { pathRefusal } from "../../battle/march.ts";
import { targetRefusal } from "../../battle/presence.ts";
import { batterRefusal } from "../../battle/structures.ts";
import { NOBODY } from "../../dice/roller.ts";
import type { Structure } from "../../field/ground.ts";
import { chargeRun, clearRun, hasClearShot, landings } from "../../field/lines.ts";
import { halves, type Square, square, xOf, yOf } from "../../field/shape.ts";
import { LIMITS } from "../../problems/limits.ts";
import { counted, didYouMean } from "../../problems/words.ts";
import { inReach } from "./attack.ts";
import { hidingRefusal } from "./hiding.ts";
import {
  type Declaration,
  declarationOf,
  FRIGHTENED,
  type HyperBattle,
  type HyperOrder,
  MANOEUVRES,
  type Manoeuvre,
  mixOf,
  PANICKED,
  type Strike,
  strikeOf,
  type Unit,
} from "./kit.ts";
import { mendable, potionsOfUse } from "./manoeuvres.ts";
import { canFlee, GOOD_GROUND, movesIn, standingAt } from "./movement.ts";

type Refusal = (battle: HyperBattle, unit: Unit, order: Declaration) => string | null;

export function chargePath(battle: HyperBattle, unit: Unit, foe: Unit): Square[] | null {
  return chargeRun(battle.field, unit, foe, 2 * squaresInMove(unit));
}

/** What a path would cost over open ground. */
export function openLength({ x, y }: Unit, path: readonly Square[]): number {
  const steps = path.map((at, step) => {
    const from = path[step - 1] ?? square(x, y);
    return halves(Math.abs(xOf(at) - xOf(from)), Math.abs(yOf(at) - yOf(from)));
  });
  return steps.reduce((sum, step) => sum + step, 0) >> 1;
}

function isStraight(battle: HyperBattle, unit: Unit, path: readonly Square[]): boolean {
  const { x, y } = standingAt(unit, path);
  return clearRun(battle.field, unit, x, y)?.join() === path.join();
}

function unarmed(unit: Unit, { weapon }: Declaration): string | null {
  return strikeOf(unit, weapon) === null ? `It has no ${weapon} weapon.` : null;
}

/** An attack may be declared on an enemy that is out of reach but could come into it this round. */
const attackRefusal: Refusal = (battle, unit, order) => {
  const refusal = unarmed(unit, order) ?? targetRefusal(battle, unit, order.target);
  if (refusal !== null) return refusal;
  const foe = battle.force(order.target);
  const from = standingAt(unit, order.path);
  const { reach } = strikeOf(unit, order.weapon) as Strike;
  const distance = battle.field.distance(from, foe);
  const chase = order.weapon === "melee" ? movesIn(unit, order) * squaresInMove(unit) : 0;
  if (distance > reach + chase + 2 * squaresInMove(foe)) return `Out of reach: ${foe.plan.name}.`;
  return order.weapon === "melee" || distance <= 1 || hasClearShot(battle.field, from, foe, foe.flies)
    ? null
    : `A wall is in the way of ${foe.plan.name}.`;
};

const chargeRefusal: Refusal = (battle, unit, order) => {
  const refusal = unarmed(unit, order) ?? targetRefusal(battle, unit, order.target);
  if (refusal !== null || !battle.field.mapped) return refusal;
  const path = chargePath(battle, unit, battle.force(order.target));
  return path !== null && (order.path.length === 0 || path.join() === order.path.join())
    ? null
    : `A charge needs a straight run of 2 to ${counted(2 * squaresInMove(unit), "square")} over open ground.`;
};

const structureRefusal: Refusal = (battle, unit, order) => {
  const refusal = unarmed(unit, order) ?? batterRefusal(battle, unit, order.structure, order.weapon);
  if (refusal !== null) return refusal;
  const structure = battle.field.structures[order.structure] as Structure;
  const strike = strikeOf(unit, order.weapon) as Strike;
  if (structure.stone && !strike.harmsStone) return "None who could harm stone is left.";
  return inReach(battle, standingAt(unit, order.path), strike, structure, false)
    ? null
    : `Out of reach: ${structure.name}.`;
};

function friendRefusal(battle: HyperBattle, unit: Unit, id: number): string | null {
  const friend = Number.isInteger(id) ? battle.forces[id] : undefined;
  return friend?.present && friend.team === unit.team ? null : "There is no such friend on the field.";
}

const tendRefusal: Refusal = (battle, unit, { friend, amount }) =>
  friendRefusal(battle, unit, friend) ??
  (battle.field.distance(unit, battle.force(friend)) > 1 ? "It can tend only itself or a unit beside it." : null) ??
  (mendable(battle.force(friend)) === 0 ? `There is nobody to tend in ${battle.force(friend).plan.name}.` : null) ??
  wholeRefusal("The amount", amount, 1, LIMITS.soldiersInForce);

const needsPath: Refusal = (battle, unit, { path }) => (path.length === 0 ? pathRefusal(battle, unit, path, 0) : null);

const REFUSALS: Readonly<Record<Manoeuvre, Refusal>> = {
  attack: attackRefusal,
  charge: chargeRefusal,
  batter: structureRefusal,
  tend: tendRefusal,
  feint: (battle, unit, order) =>
    attackRefusal(battle, unit, order) ??
    (mixOf(battle.force(order.target)).skills.gullibility === null ? "No feint fools the mindless." : null),
  aid: (battle, unit, order) =>
    attackRefusal(battle, unit, order) ??
    friendRefusal(battle, unit, order.friend) ??
    (order.friend === unit.id ? "A unit cannot aid itself." : null),
  read: (battle, unit, { target }) => targetRefusal(battle, unit, target),
  ground: (_, unit) => (hasEffect(unit, GOOD_GROUND) ? "It already holds good ground." : null),
  hide: (battle, unit, { path }) => hidingRefusal(battle, standingAt(unit, path)),
  move: (battle, unit, order) =>
    needsPath(battle, unit, order) ?? (order.target === NOBODY ? null : targetRefusal(battle, unit, order.target)),
  withdraw: (battle, unit, order) => (battle.field.mapped ? needsPath(battle, unit, order) : null),
  run: (battle, unit, order) =>
    needsPath(battle, unit, order) ??
    (isStraight(battle, unit, order.path) ? null : "A run is a straight line over open ground."),
  cross: (battle, unit, order) =>
    needsPath(battle, unit, order) ??
    (openLength(unit, order.path) > 2 * squaresInMove(unit) ? "That is more than two moves on any ground." : null),
  scale: (battle, unit, { path }) =>
    path.length === 1 && landings(battle.field, unit).includes(path[0] as Square)
      ? null
      : "It must stand against a wall, with room to come down beyond it.",
  flee: (_, __, { path }) => (path.length > 0 ? "A unit in flight finds its own way." : null),
  defend: () => null,
  hold: () => null,
};

const STRIKING: readonly Manoeuvre[] = ["attack", "batter"];
const AIMED: readonly Manoeuvre[] = ["attack", "charge", "feint", "aid", "read", "move"];
const SPARING_A_MOVE: readonly Manoeuvre[] = ["attack", "batter", "defend", "feint", "aid", "read", "hide", "hold"];

/** Details that are not of their kind, or do not go with the manoeuvre. */
function detailRefusal(unit: Unit, order: Declaration): string | null {
  const { type, weapon, full, defensively, boon, path, potions, target } = order;
  if (weapon !== "melee" && weapon !== "ranged") return "A weapon is melee or ranged.";
  if (boon !== "attack" && boon !== "ac") return "Aid adds to attack or to ac.";
  if (typeof full !== "boolean" || typeof defensively !== "boolean") return "full and defensively are true or false.";
  if (!Array.isArray(path) || !path.every(Number.isInteger)) return "A path is a list of squares.";
  if ((full || defensively || weapon === "ranged") && !STRIKING.includes(type))
    return "Only an attack can be full, defensive or ranged.";
  if (target !== NOBODY && !AIMED.includes(type)) return "That manoeuvre has no target.";
  if (potions === 0) return null;
  if (full || !SPARING_A_MOVE.includes(type)) return "Potions take the place of a move, and that leaves none.";
  if (unit.state.potions === 0) return "It has no potions.";
  return potionsOfUse(unit) === 0
    ? "Nobody needs a potion."
    : wholeRefusal("The potions", potions, 0, potionsOfUse(unit));
}

function fearRefusal(battle: HyperBattle, unit: Unit, { type }: Declaration): string | null {
  const { fear } = unit.state;
  if (fear < FRIGHTENED || type === "flee") return null;
  if (fear === PANICKED) return "It is Panicked, and can only flee.";
  return canFlee(battle, unit) ? "It is Frightened, and must flee." : null;
}

function wayRefusal(battle: HyperBattle, unit: Unit, order: Declaration): string | null {
  if (order.path.length === 0 || order.type === "scale") return null;
  const moves = movesIn(unit, order);
  return moves === 0
    ? "That leaves no time to move."
    : pathRefusal(battle, unit, order.path, moves * squaresInMove(unit));
}

export function refuse(battle: HyperBattle, given: HyperOrder): string | null {
  if (!MANOEUVRES.includes(given.type))
    return `There is no order "${given.type}" in these rules.${didYouMean(String(given.type), MANOEUVRES)}`;
  const unit = battle.force(given.force);
  const order = declarationOf(given);
  return (
    detailRefusal(unit, order) ??
    fearRefusal(battle, unit, order) ??
    wayRefusal(battle, unit, order) ??
    REFUSALS[order.type](battle, unit, order)
  );
}
