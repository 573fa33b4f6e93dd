// Walls and gates: breaking them, scaling them, and staying behind them.
import { squaresInMove } from "../../../battle/effects.ts";
import { SCALING_DC } from "../../../battle/march.ts";
import { stands } from "../../../battle/structures.ts";
import { pastObstacle, type Sapping, weakPoint } from "../../../command/ways.ts";
import { NOBODY } from "../../../dice/roller.ts";
import { RAMPART, type Structure } from "../../../field/ground.ts";
import { landings } from "../../../field/lines.ts";
import { regionsOf, walledApart } from "../../../field/regions.ts";
import { gap, type Square } from "../../../field/shape.ts";
import { defenceOf, inReach, meanPercent, ownBonus, rangeBonus } from "../attack.ts";
import { type Declaration, type HyperBattle, mixOf, NO_PATH, type Strike, strikeOf, type Unit } from "../kit.ts";
import { percentLeft } from "../overflow.ts";
import { isWaiting, orderFor, PATIENCE } from "./orders.ts";

const NEVER = Number.POSITIVE_INFINITY;
const TURNS_TO_SCALE = 1 + 20 / (21 - SCALING_DC);
/** A breach lets the whole army in, so those who can make one will spend this long on it before they climb. */
const TURNS_FOR_A_BREACH = 25;

export function turnsToBreak(
  battle: HyperBattle,
  unit: Unit,
  strike: Strike | null,
  id: number,
  distance: number,
): number {
  const structure = battle.field.structures[id] as Structure;
  if (strike === null || (structure.stone && !strike.harmsStone)) return NEVER;
  if (structure.team === unit.team || !stands(battle, id)) return NEVER;
  const margin = ownBonus(unit, strike, true, null) + rangeBonus(strike, distance, null) - defenceOf(structure);
  return percentLeft(battle, id) / meanPercent(margin, strike.multiplier);
}

/** Whether most of a unit's army is beyond the walls from it, and so has no use for a breach. */
function isLeftOutside({ field, forces }: HyperBattle, unit: Unit): boolean {
  const regions = regionsOf(field);
  let inside = 0;
  for (const friend of forces)
    if (friend.present && friend.team === unit.team) inside += walledApart(regions, unit, friend) ? 1 : -1;
  return inside > 0;
}

/** Engines are the last to climb. Riders would sooner make a breach, and so would big creatures while it is of use. */
export function turnsToScale(battle: HyperBattle, unit: Unit): number {
  const { melee, ranged } = mixOf(unit);
  if (melee?.siege || ranged?.siege) return 4 * TURNS_FOR_A_BREACH;
  const breaches = unit.figures.mounted || (melee?.harmsStone && !isLeftOutside(battle, unit));
  return breaches ? TURNS_FOR_A_BREACH : TURNS_TO_SCALE;
}

export function sappingOf(battle: HyperBattle, unit: Unit): Sapping {
  return {
    turnsToBreak: (structure) => turnsToBreak(battle, unit, mixOf(unit).melee, structure, 1),
    turnsToScale: turnsToScale(battle, unit),
  };
}

function batterOrder(unit: Unit, { kind }: Strike, structure: number): Declaration {
  return orderFor(unit, "batter", NOBODY, NO_PATH, kind, true, structure);
}

/** Over or through the structure that a unit stands against; null if it can do neither. */
export function assaultOrder(battle: HyperBattle, unit: Unit, obstacle: number): Declaration | null {
  const sapping = sappingOf(battle, unit);
  const past = pastObstacle(battle, unit, obstacle, sapping);
  if (past === null) return null;
  return past === "batter"
    ? batterOrder(unit, mixOf(unit).melee as Strike, weakPoint(battle, unit, obstacle, sapping))
    : orderFor(unit, "scale", NOBODY, [past]);
}

/** A unit at work on a wall thinks again this often, in case a better way has opened. */
const SECOND_THOUGHTS = 3;

/** Goes on scaling or battering, if it was. */
export function pressOn(battle: HyperBattle, unit: Unit): Declaration | null {
  const { last } = unit.state;
  if (last === null || battle.round % SECOND_THOUGHTS === 0) return null;
  if (last.type === "scale") return landings(battle.field, unit).includes(last.path[0] as Square) ? last : null;
  const strike = last.type === "batter" ? strikeOf(unit, last.weapon) : null;
  const structure = strike === null ? undefined : battle.field.structures[last.structure];
  if (strike === null || structure === undefined || !inReach(battle, unit, strike, structure, false)) return null;
  return turnsToBreak(battle, unit, strike, last.structure, gap(unit, structure)) < NEVER
    ? batterOrder(unit, strike, last.structure)
    : null;
}

/** An engine's shot at the structure in its way, once it is about as near as is of any use. */
export function bombardOrder(battle: HyperBattle, unit: Unit, ranged: Strike, obstacle: number): Declaration | null {
  const structure = battle.field.structures[obstacle] as Structure;
  const turns = turnsToBreak(battle, unit, ranged, obstacle, gap(unit, structure));
  const near = turns <= 1.5 * turnsToBreak(battle, unit, ranged, obstacle, 1) || squaresInMove(unit) === 0;
  return near && turns < NEVER && inReach(battle, unit, ranged, structure, false)
    ? batterOrder(unit, ranged, obstacle)
    : null;
}

/** A unit on ramparts, or whose side has walls, keeps to them for as long as the fight goes on or help is due. */
export function isGarrison(battle: HyperBattle, unit: Unit): boolean {
  const { field, setup } = battle;
  if (field.plain || unit.plan.tactic === "attack" || unit.plan.arrives > 1) return false;
  let manned = field.standsOn(unit, RAMPART);
  for (let id = 0; !manned && id < setup.structures.length; id++) manned = setup.structures[id]?.team === unit.team;
  return manned && (unit.state.lull < PATIENCE || isWaiting(battle, unit));
}

/** Whether a garrison unit should leave its place for an enemy: one near it, or, off the ramparts, near its side's works. */
export function isWithinBounds(battle: HyperBattle, unit: Unit, foe: Unit): boolean {
  const move = squaresInMove(unit);
  if (battle.field.standsOn(unit, RAMPART)) return gap(unit, foe) <= move + 1;
  return (
    gap(unit, foe) <= 2 * move + 1 ||
    battle.setup.structures.some((structure) => structure.team === unit.team && gap(foe, structure) <= 2 * move)
  );
}
