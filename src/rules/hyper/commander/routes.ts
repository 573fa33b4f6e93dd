// The way to an enemy: straight, round what is in the way, or by the best place to get past a wall.
import { squaresInMove } from "../../../battle/effects.ts";
import { wayTo } from "../../../command/ways.ts";
import { ENEMY, FREE } from "../../../field/field.ts";
import { DIFFICULT, type Structure } from "../../../field/ground.ts";
import { type Crossing, regionAt, regionsOf } from "../../../field/regions.ts";
import type { Route } from "../../../field/route.ts";
import { halves, type Square, square, xOf, yOf } from "../../../field/shape.ts";
import { type Council, councilOf } from "../council.ts";
import { type HyperBattle, mixOf, type Unit } from "../kit.ts";
import { outlook } from "./outlook.ts";
import { sappingOf, turnsToBreak, turnsToScale } from "./siege.ts";
import { endsWithin, isVacant, Stride, vacantBeside } from "./stride.ts";

/** What a crossing that is of no use yet counts as, in rounds: the unit goes there to wait its turn. */
const QUEUE = 200;

function halvesTo(at: Square, { x, y }: Unit): number {
  return halves(Math.abs(xOf(at) - x), Math.abs(yOf(at) - y));
}

function isOpen({ field }: HyperBattle, unit: Unit, { foot, wall, beyond }: Crossing): boolean {
  for (let at = wall; at !== beyond; at += wall - foot)
    if (field.hindrance(unit, xOf(at), yOf(at)) > DIFFICULT) return false;
  return true;
}

/** The rounds that a unit would spend at a crossing, where `scaling` would take it over. */
function roundsAt(battle: HyperBattle, council: Council, unit: Unit, crossing: Crossing, scaling: number): number {
  const { field } = battle;
  const { foot, wall, beyond, structure } = crossing;
  const landing = field.crowd(unit, xOf(beyond), yOf(beyond));
  if (isOpen(battle, unit, crossing)) {
    const gap = field.crowd(unit, xOf(wall), yOf(wall));
    return gap === ENEMY || (landing === ENEMY && gap !== FREE) ? QUEUE - 1 : 0;
  }
  const { melee, ranged } = mixOf(unit);
  if (!ranged?.siege && !isVacant(battle, council, unit, foot)) return QUEUE;
  const breaking = turnsToBreak(battle, unit, ranged?.siege ? ranged : melee, structure, 1);
  // The foot of a gate is left to those who would break it.
  const gate = (field.structures[structure] as Structure).kind === "gate";
  return Math.min(QUEUE - 2, breaking, landing === FREE ? scaling + (gate ? 3 : 0) : QUEUE);
}

function bestCrossing(battle: HyperBattle, council: Council, unit: Unit, foe: Unit): Crossing | null {
  const regions = regionsOf(battle.field);
  const into = regionAt(regions, foe);
  const pace = 4 * Math.max(1, squaresInMove(unit));
  const scaling = turnsToScale(battle, unit);
  let best: Crossing | null = null;
  let least = Number.MAX_VALUE;
  for (const crossing of regions.crossings[regionAt(regions, unit)] as readonly Crossing[]) {
    // The way to the wall counts double, which spreads an assault along it.
    const march = 2 * halvesTo(crossing.foot, unit) + halvesTo(crossing.beyond, foe);
    if (crossing.into !== into || march >= least) continue;
    const cost = march + pace * roundsAt(battle, council, unit, crossing, scaling);
    if (cost >= least) continue;
    best = crossing;
    least = cost;
  }
  return best;
}

/** The last leg of a walk: to a vacant square beside the enemy, or into range of it. */
function closeIn(
  battle: HyperBattle,
  council: Council,
  walk: Stride,
  unit: Unit,
  foe: Unit,
  from: Square,
  within: number,
): boolean {
  const beside = within === 1 ? vacantBeside(battle, council, unit, foe, from) : -1;
  return beside < 0 ? walk.toward(square(foe.x, foe.y), within) : walk.toward(beside);
}

function routeBy(unit: Unit, foe: Unit, within: number, path: Square[], obstacle: number): Route {
  return { path, arrives: endsWithin(unit, path, foe, within), found: true, obstacle };
}

function overWall(battle: HyperBattle, council: Council, unit: Unit, foe: Unit, squares: number): Route | null {
  const crossing = bestCrossing(battle, council, unit, foe);
  if (crossing === null) return null;
  const { foot, beyond, structure } = crossing;
  const walk = new Stride(battle, unit, squares);
  if (!walk.toward(foot) || walk.halted) return null;
  if (!isOpen(battle, unit, crossing)) return routeBy(unit, foe, 1, walk.finish(council), structure);
  return walk.toward(beyond) && closeIn(battle, council, walk, unit, foe, beyond, 1)
    ? routeBy(unit, foe, 1, walk.finish(council), -1)
    : null;
}

function direct(
  battle: HyperBattle,
  council: Council,
  unit: Unit,
  foe: Unit,
  within: number,
  squares: number,
): Route | null {
  const walk = new Stride(battle, unit, squares);
  if (!closeIn(battle, council, walk, unit, foe, square(unit.x, unit.y), within)) return null;
  const path = walk.finish(council);
  return walk.halted && path.length === 0 && !endsWithin(unit, path, foe, 3)
    ? null
    : routeBy(unit, foe, within, path, -1);
}

/** This round's part of the way to within so many squares of an enemy. */
export function routeTo(battle: HyperBattle, unit: Unit, foe: Unit, within: number, squares: number): Route {
  const council = councilOf(battle);
  const walled = outlook.walledOff(unit, foe);
  return (
    (walled && within === 1 ? null : direct(battle, council, unit, foe, within, squares)) ??
    (walled ? overWall(battle, council, unit, foe, squares) : null) ??
    wayTo(battle, unit, foe, within, squares, () => sappingOf(battle, unit))
  );
}
