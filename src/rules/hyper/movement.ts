// Everyone moves at once: rulings H1 and H7.
import { effectsOn, hasEffect, removeEffect, squaresInMove } from "../../battle/effects.ts";
import { D20, type Gait, mark, rollOf } from "../../battle/events.ts";
import { copyForce } from "../../battle/force.ts";
import { land, march, SCALING_DC, takeFlight } from "../../battle/march.ts";
import type { Side } from "../../battle/plan.ts";
import { leave } from "../../battle/presence.ts";
import { NOBODY } from "../../dice/roller.ts";
import { nearestBeside, wayOut } from "../../field/route.ts";
import { wayBeside } from "../../field/search.ts";
import { DIRECTIONS, gapFrom, type Square, xOf, yOf } from "../../field/shape.ts";
import { allowance, endOnFreeGround, lengthOf, stepCost } from "../../field/step.ts";
import { terrainCheck, throwFor } from "./checks.ts";
import { type Declaration, FRIGHTENED, type HyperBattle, isSpent, type Unit } from "./kit.ts";

export const GOOD_GROUND = "good ground";

/** The moves that a manoeuvre leaves room for. A crossing's four are difficult ground taken at the pace of two. */
export function movesIn(unit: Unit, { type, full, potions }: Declaration): number {
  if (full || potions > 0 || type === "hold" || type === "ground" || type === "tend" || type === "scale") return 0;
  if (type === "run" || type === "flee") return unit.figures.run;
  if (type === "cross") return 4;
  return type === "move" || type === "withdraw" || type === "charge" ? 2 : 1;
}

function needsContact({ type, weapon }: Declaration): boolean {
  return type === "charge" || type === "feint" || type === "aid" || (type === "attack" && weapon === "melee");
}

/** A unit as it would stand at the end of a path. */
export function standingAt(unit: Unit, path: readonly Square[]): Unit {
  if (path.length === 0) return unit;
  const moved = copyForce(unit, unit.state);
  moved.x = xOf(path[path.length - 1] as Square);
  moved.y = yOf(path[path.length - 1] as Square);
  return moved;
}

/** The enemy in sight that stands one step from a unit, in one of the DIRECTIONS. */
export function foeToward(battle: HyperBattle, unit: Unit, direction: number): Unit | null {
  const step = DIRECTIONS[direction] as readonly [number, number];
  const id = battle.field.holderOf(unit.x + step[0], unit.y + step[1]);
  const other = id < 0 ? null : battle.force(id);
  return other === null || other.team === unit.team || other.hidden ? null : other;
}

/** On a map, an enemy in sight that stands next to a unit. */
export function besideFoe(battle: HyperBattle, unit: Unit): Unit | null {
  for (let direction = 0; battle.field.mapped && direction < DIRECTIONS.length; direction++) {
    const foe = foeToward(battle, unit, direction);
    if (foe !== null) return foe;
  }
  return null;
}

export function canFlee(battle: HyperBattle, unit: Unit): boolean {
  const squares = unit.figures.run * squaresInMove(unit);
  const { edge } = battle.setup.sides[unit.side] as Side;
  return !battle.field.mapped || (squares > 0 && wayOut(battle.field, unit, edge, squares) !== null);
}

function flee(battle: HyperBattle, unit: Unit): void {
  const { fear } = unit.state;
  const afraid = fear >= FRIGHTENED;
  unit.broke ||= isSpent(unit);
  if (takeFlight(battle, unit, unit.figures.run * squaresInMove(unit), afraid ? "flee" : "retreat")) return;
  unit.flight = 0;
  if (fear === FRIGHTENED) battle.events?.push({ type: "cornered", force: unit.id });
  else leave(battle, unit, "surrendered");
}

function scale(battle: HyperBattle, unit: Unit, to: Square): void {
  const { natural, reasons, total } = throwFor(battle, unit, "Scaling", null);
  const passed = total >= SCALING_DC && battle.field.fits(unit, xOf(to), yOf(to), true);
  battle.events?.push({
    type: "scale",
    force: unit.id,
    passed,
    rolls: [rollOf("Scaling", D20, natural, reasons, mark("DC", SCALING_DC))],
  });
  if (passed) land(battle, unit, to);
}

/** As much of a declared path as is still open. A unit that is making for an enemy stops when it meets it. */
function openPart(battle: HyperBattle, unit: Unit, order: Declaration, squares: number): Square[] {
  const { field } = battle;
  const sought = order.target !== NOBODY && (order.type === "move" || needsContact(order));
  const foe = sought && battle.force(order.target).present ? battle.force(order.target) : null;
  const path: Square[] = [];
  let left = allowance(squares);
  let { x, y } = unit;
  for (const at of order.path) {
    const met = foe !== null && (path.length > 0 || foe.state.marched > 0) && gapFrom(x, y, unit.shape, foe) <= 1;
    if (met && field.fits(unit, x, y)) break;
    left -= stepCost(field, unit, x, y, xOf(at) - x, yOf(at) - y);
    if (left < 0) break;
    path.push(at);
    x = xOf(at);
    y = yOf(at);
  }
  return endOnFreeGround(field, unit, path);
}

function gaitOf({ type }: Declaration): Gait {
  return type === "run" || type === "charge" || type === "withdraw" ? type : "move";
}

function walk(battle: HyperBattle, unit: Unit, order: Declaration, path: readonly Square[]): void {
  unit.state.marched += lengthOf(battle.field, unit, path);
  const toward = order.type === "move" || needsContact(order) ? order.target : NOBODY;
  // Stumbling on a hidden enemy ends its movement.
  if (!march(battle, unit, path, gaitOf(order), toward)) unit.state.marched = 4 * squaresInMove(unit);
}

function setOut(battle: HyperBattle, unit: Unit): void {
  const order = unit.state.order as Declaration;
  if (unit.effects.length > 0 && hasEffect(unit, GOOD_GROUND)) removeEffect(battle, unit, GOOD_GROUND);
  if (order.type === "flee") flee(battle, unit);
  else if (order.type === "scale") scale(battle, unit, order.path[0] as Square);
  else if (order.path.length > 0) {
    const moves = order.type === "cross" && !terrainCheck(battle, unit, "cross") ? 2 : movesIn(unit, order);
    walk(battle, unit, order, openPart(battle, unit, order, moves * squaresInMove(unit)));
  }
}

/** A melee attack goes after a target that has ended within the attacker's remaining move. True if it did. */
function follow(battle: HyperBattle, unit: Unit): boolean {
  const order = unit.state.order as Declaration;
  const foe = battle.force(order.target);
  const distance = battle.field.distance(unit, foe);
  if (distance <= 1 || !foe.present) return false;
  const left = movesIn(unit, order) * squaresInMove(unit) - unit.state.marched;
  if (distance > left + 1) return false;
  const path = nearestBeside(battle.field, unit, foe) < 0 ? null : wayBeside(battle.field, unit, foe, left);
  if (path !== null) walk(battle, unit, order, path);
  return path !== null;
}

/** The faster go first, and so win any contested square; equals roll off. */
function bySpeed(battle: HyperBattle, units: Unit[]): Unit[] {
  if (units.length < 2) return units;
  const FACES = 1000;
  return units
    .map((unit) => ({
      unit,
      pace: FACES * (unit.speed + effectsOn(unit, "speed", null, null)) + battle.dice.die(FACES),
    }))
    .sort((one, other) => other.pace - one.pace)
    .map(({ unit }) => unit);
}

/** A follower may itself be followed, so the chase goes round again, though not for ever. */
const CHASES = 3;

export function moveAll(battle: HyperBattle): void {
  const { mapped } = battle.field;
  const movers: Unit[] = [];
  for (const id of battle.turnOrder) {
    const unit = battle.force(id);
    const { order } = unit.state;
    if (order === null) continue;
    if (order.type !== "flee") unit.flight = 0;
    const goes = order.path.length > 0 || order.type === "flee" || order.type === "charge" || order.type === "withdraw";
    if (goes && mapped) movers.push(unit);
    else if (goes) setOut(battle, unit);
  }
  if (!mapped) return;
  for (const unit of bySpeed(battle, movers)) setOut(battle, unit);
  for (let chase = 0, moved = true; moved && chase < CHASES; chase++) {
    moved = false;
    for (const unit of bySpeed(battle, leftBehind(battle))) moved = follow(battle, unit) || moved;
  }
}

function leftBehind(battle: HyperBattle): Unit[] {
  const units: Unit[] = [];
  for (const id of battle.turnOrder) {
    const unit = battle.force(id);
    const { order } = unit.state;
    if (order === null || order.full || !needsContact(order)) continue;
    if (battle.field.distance(unit, battle.force(order.target)) > 1) units.push(unit);
  }
  return units;
}

/** Without a map, a unit that withdraws is out of reach of a melee attack that has less movement than it has. */
export function outpaces(battle: HyperBattle, target: Unit, attacker: Unit, order: Declaration): boolean {
  if (battle.field.mapped || target.state.order?.type !== "withdraw" || !needsContact(order)) return false;
  return 2 * squaresInMove(target) > movesIn(attacker, order) * squaresInMove(attacker);
}
