// Getting to an enemy: round walls, over them, or through.
import { squaresInMove } from "../../../battle/effects.ts";
import { SCALING_DC } from "../../../battle/march.ts";
import { stands } from "../../../battle/structures.ts";
import { pastObstacle, type Sapping, wayTo } from "../../../command/ways.ts";
import { NOBODY } from "../../../dice/roller.ts";
import { RAMPART, type Structure } from "../../../field/ground.ts";
import type { Route } from "../../../field/route.ts";
import { gap } from "../../../field/shape.ts";
import { defenceOf, inReach, meanPercent, ownBonus, rangeBonus } from "../attack.ts";
import { type Declaration, type HyperBattle, mixOf, NO_PATH, type Strike, strikeOf, type Unit } from "../kit.ts";
import { percentLeft } from "../overflow.ts";
import { isWaiting, orderFor, PATIENCE } from "./orders.ts";

const TURNS_TO_SCALE = 1 + 20 / (21 - SCALING_DC);
/** A breach lets the whole army in, so those who can make one will spend this long on it before they climb. */
const TURNS_FOR_A_BREACH = 25;

function turnsToBreak(battle: HyperBattle, unit: Unit, strike: Strike | null, id: number, distance: number): number {
  const structure = battle.field.structures[id] as Structure;
  if (strike === null || structure.team === unit.team || (structure.stone && !strike.harmsStone))
    return Number.POSITIVE_INFINITY;
  const margin = ownBonus(unit, strike, true, null) + rangeBonus(strike, distance, null) - defenceOf(structure);
  return percentLeft(battle, id) / meanPercent(margin, strike.multiplier);
}

function sappingOf(battle: HyperBattle, unit: Unit): Sapping {
  const { melee } = mixOf(unit);
  return {
    turnsToBreak: (structure) => turnsToBreak(battle, unit, melee, structure, 1),
    turnsToScale: melee?.siege ? 4 * TURNS_FOR_A_BREACH : melee?.harmsStone ? TURNS_FOR_A_BREACH : TURNS_TO_SCALE,
  };
}

export function routeTo(battle: HyperBattle, unit: Unit, foe: Unit, within: number, squares: number): Route {
  return wayTo(battle, unit, foe, within, squares, () => sappingOf(battle, unit));
}

function batterOrder(unit: Unit, { kind }: Strike, structure: number): Declaration {
  return orderFor(unit, "batter", NOBODY, NO_PATH, kind, true, structure);
}

/** Over or through the structure that a unit stands against; null if it can do neither. */
export function assaultOrder(battle: HyperBattle, unit: Unit, obstacle: number): Declaration | null {
  const past = pastObstacle(battle, unit, obstacle, sappingOf(battle, unit));
  if (past === null) return null;
  return past === "batter"
    ? batterOrder(unit, mixOf(unit).melee as Strike, obstacle)
    : orderFor(unit, "scale", NOBODY, [past]);
}

/** A unit at work on a wall keeps at it, and thinks again every few rounds in case a better way has opened. */
export function pressOn(battle: HyperBattle, unit: Unit): Declaration | null {
  const { last } = unit.state;
  if (last?.type !== "batter" || (battle.round + unit.id) % 4 === 0) return null;
  const strike = strikeOf(unit, last.weapon);
  const structure = battle.field.structures[last.structure];
  if (strike === null || structure === undefined || !stands(battle, last.structure)) return null;
  const useful = turnsToBreak(battle, unit, strike, last.structure, gap(unit, structure)) < Number.POSITIVE_INFINITY;
  return useful && inReach(battle, unit, strike, structure, false) ? batterOrder(unit, strike, last.structure) : null;
}

/** An engine's shot at the structure in its way, once it is as near as is of any use. */
export function bombardOrder(battle: HyperBattle, unit: Unit, ranged: Strike, obstacle: number): Declaration | null {
  const structure = battle.field.structures[obstacle] as Structure;
  const turns = turnsToBreak(battle, unit, ranged, obstacle, gap(unit, structure));
  const near = turns <= 1.5 * turnsToBreak(battle, unit, ranged, obstacle, 1) || squaresInMove(unit) === 0;
  return near && turns < Number.POSITIVE_INFINITY && inReach(battle, unit, ranged, structure, false)
    ? batterOrder(unit, ranged, obstacle)
    : null;
}

/** A unit on ramparts, or whose side has walls, stays behind them for as long as the enemy keeps coming or help is due. */
export function isGarrison(battle: HyperBattle, unit: Unit): boolean {
  const { field, setup } = battle;
  if (field.plain || unit.plan.tactic === "attack") return false;
  const manned = field.standsOn(unit, RAMPART) || setup.structures.some(({ team }) => team === unit.team);
  return manned && unit.plan.arrives === 1 && (unit.state.lull < PATIENCE || isWaiting(battle, unit));
}
