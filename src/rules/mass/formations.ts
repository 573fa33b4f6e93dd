import { squaresInMove } from "../../battle/effects.ts";
import { because, type Reasons } from "../../battle/events.ts";
import { copyForce } from "../../battle/force.ts";
import { march } from "../../battle/march.ts";
import { meet, targetRefusal } from "../../battle/presence.ts";
import { cellCount } from "../../field/field.ts";
import { chargeRun } from "../../field/lines.ts";
import { block, joinedTo, placedOn, type Square, squaresOf } from "../../field/shape.ts";
import { MEDIUM } from "../../troops/size.ts";
import { strike } from "../layered/attack.ts";
import { drillCheck, PASSED } from "../layered/drill.ts";
import {
  CHARGED,
  CLOSE,
  type Formation,
  type LayeredBattle,
  type LayeredForce,
  OPEN,
  type Trial,
  type Weapon,
} from "../layered/kit.ts";
import { isForestalled, wholeTurnRefusal } from "../layered/orders.ts";
import { watchFor } from "../layered/reactions.ts";
import { spend } from "../layered/turns.ts";

export const LOOSE: Formation = { name: "loose", dc: 0, melee: -2, ranged: 2, attack: 0 };

/** What a charge and a change of form add to the DC. */
export const HARD = 2;

export function formationDc({ state }: LayeredForce, harder: number, reasons: Reasons): number {
  return 10 + because(reasons, Math.max(0, state.size - MEDIUM), "Size") + because(reasons, harder, "manoeuvre");
}

export function changeRefusal(battle: LayeredBattle, force: LayeredForce): string | null {
  return force.state.formed === battle.round ? "It can try one change of formation a turn." : null;
}

/** A move action and a Drill check. A failure wastes the move. */
export function tryChange(
  battle: LayeredBattle,
  force: LayeredForce,
  harder: number,
  about: string,
  trial: Trial = "formation",
): boolean {
  spend(force, 1, false);
  force.state.formed = battle.round;
  const reasons = battle.reasons();
  return drillCheck(battle, force, trial, formationDc(force, harder, reasons), reasons, about) === PASSED;
}

export function formationNamed(battle: LayeredBattle, name: string): Formation | undefined {
  return battle.options.formations.find((formation) => formation.name === name);
}

export function reshapeRefusal(battle: LayeredBattle, force: LayeredForce, squares: readonly Square[]): string | null {
  const count = cellCount(force.shape);
  if (!battle.field.mapped || count === 1) return "Only a force of several squares can change its form.";
  const all = new Set(Array.isArray(squares) ? squares.filter((at) => Number.isInteger(at) && at >= 0) : []);
  if (all.size !== count || squares.length !== count) return `Its new form must have ${count} squares.`;
  if (joinedTo(squares[0] as Square, all).size < count) return "The squares of its new form must all be joined.";
  if (!squaresOf(force).some((at) => all.has(at))) return "Its new form must keep one of its squares.";
  const placed = placedOn(squares);
  return battle.field.fits({ ...force, ...placed }, placed.x, placed.y, true)
    ? null
    : "There is no room for that form.";
}

/** The squares of a force drawn up as a rectangle `wide` across, as near its middle as there is room; null if there is none. */
export function drawnUp(battle: LayeredBattle, force: LayeredForce, wide: number): Square[] | null {
  const shape = block(wide, cellCount(force.shape) / wide);
  const drawn = copyForce(force, force.state);
  drawn.shape = shape;
  const places: { readonly x: number; readonly y: number; readonly off: number }[] = [];
  for (let y = Math.max(0, force.y - shape.h + 1); y < force.y + force.shape.h; y++) {
    for (let x = Math.max(0, force.x - shape.w + 1); x < force.x + force.shape.w; x++) {
      if (!battle.field.fits(drawn, x, y, true)) continue;
      places.push({
        x,
        y,
        off:
          Math.abs(2 * (x - force.x) + shape.w - force.shape.w) + Math.abs(2 * (y - force.y) + shape.h - force.shape.h),
      });
    }
  }
  const nearest = places
    .sort((a, b) => a.off - b.off)
    .find(({ x, y }) => reshapeRefusal(battle, force, squaresOf({ x, y, shape })) === null);
  return nearest === undefined ? null : squaresOf({ ...nearest, shape });
}

export function reshape(battle: LayeredBattle, force: LayeredForce, squares: readonly Square[]): void {
  if (!tryChange(battle, force, HARD, "a new form")) return;
  const { x, y, shape } = placedOn(squares);
  battle.field.put(force, x, y, shape);
  meet(battle, force);
}

/** The run of a charge on this target; without a map it needs none. Null if there is no clear one. */
export function chargePath(battle: LayeredBattle, force: LayeredForce, target: LayeredForce): readonly Square[] | null {
  const { field } = battle;
  if (!field.mapped) return [];
  return field.distance(force, target) <= 1 ? null : chargeRun(field, force, target, 2 * squaresInMove(force));
}

export function chargeRefusal(battle: LayeredBattle, force: LayeredForce, id: number): string | null {
  if (force.figures.melee === null) return "It has no melee weapon.";
  const refusal = wholeTurnRefusal(force) ?? targetRefusal(battle, force, id);
  if (refusal !== null) return refusal;
  return chargePath(battle, force, battle.force(id)) === null
    ? "A charge needs a straight run over open ground, from 2 squares to two moves long."
    : null;
}

/** On a passed check: up to two moves and one attack at +2, with −2 AC until its next turn. */
export function charge(battle: LayeredBattle, force: LayeredForce, target: LayeredForce): void {
  force.quarry = target.id;
  if (!tryChange(battle, force, HARD, "", "charge")) return;
  const path = chargePath(battle, force, target) as readonly Square[];
  spend(force, 1, true);
  force.state.formation = CLOSE;
  force.state.stance = CHARGED;
  if (!march(battle, force, path, "charge", target.id, watchFor(battle, force, path))) return;
  if (battle.field.distance(force, target) > 1 || (path.length === 0 && isForestalled(battle, force, 1, target)))
    return;
  strike(battle, force, force.figures.melee as Weapon, target, "charge");
}

export function changeFormation(battle: LayeredBattle, force: LayeredForce, formation: Formation): void {
  if (!tryChange(battle, force, formation.dc, battle.events === null ? "" : `${formation.name} formation`)) return;
  force.state.formation = formation;
  force.state.stance = OPEN;
}
