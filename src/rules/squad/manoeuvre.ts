// Where the automatic commander moves a unit on a map.

import { squaresInMove } from "../../battle/effects.ts";
import { SCALING_DC } from "../../battle/march.ts";
import { closeFoes } from "../../battle/neighbours.ts";
import { wayAway } from "../../command/keep-away.ts";
import { chanceOnD20 } from "../../command/odds.ts";
import { armysPace } from "../../command/pace.ts";
import { pastObstacle, type Sapping, wayTo, weakPoint } from "../../command/ways.ts";
import { RAMPART, WALL } from "../../field/ground.ts";
import { hasClearShot } from "../../field/lines.ts";
import { type Crossing, regionAt, regionsOf, walledApart } from "../../field/regions.ts";
import { approach, nearestBeside, type Route } from "../../field/route.ts";
import { DIRECTIONS, gap, type Placed, type Square, xOf, yOf } from "../../field/shape.ts";
import { endOnFreeGround } from "../../field/step.ts";
import { inReach, squaresBetween } from "./attack.ts";
import { isOutOfIt, type SquadBattle, type SquadOrder, type Unit } from "./kit.ts";
import { canHurt } from "./targets.ts";
import { hasEngines, structureRefusal, turnsToBreak } from "./walls.ts";

/** A sleeper or a runaway counts as this many squares further off than it is. */
const NO_HURRY = 12;

export function hasRoom({ field }: SquadBattle, unit: Unit, foe: Unit): boolean {
  return nearestBeside(field, unit, foe) >= 0;
}

/** The nearest enemy that it can hurt and, with `beside`, has room to stand beside; null if there is none. */
export function quarryOf(battle: SquadBattle, unit: Unit, beside: boolean, except: Unit | null = null): Unit | null {
  const close = closeFoes(battle, unit);
  const foes = battle.foes(unit);
  const adjacent = close === foes ? null : nearestOf(battle, unit, close, beside, except);
  return adjacent !== null && !isOutOfIt(battle, adjacent) ? adjacent : nearestOf(battle, unit, foes, beside, except);
}

function nearestOf(
  battle: SquadBattle,
  unit: Unit,
  ids: readonly number[],
  beside: boolean,
  except: Unit | null,
): Unit | null {
  let best: Unit | null = null;
  let least = Number.MAX_SAFE_INTEGER;
  for (const id of ids) {
    const foe = battle.force(id);
    const distance = squaresBetween(unit, foe);
    if (distance >= least || foe === except || foe.state.hp === 0) continue;
    const far = distance + (isOutOfIt(battle, foe) ? NO_HURRY : 0);
    if (far >= least || !canHurt(battle, unit, foe)) continue;
    if (beside && distance > 1 && !hasRoom(battle, unit, foe)) continue;
    best = foe;
    least = far;
    if (far <= 1) break;
  }
  return best;
}

function sappingOf(battle: SquadBattle, unit: Unit): Sapping {
  return {
    turnsToBreak: (structure) => turnsToBreak(battle, unit, structure, "melee"),
    turnsToScale: 1 + 1 / chanceOnD20(0, SCALING_DC),
  };
}

export function routeTo(battle: SquadBattle, unit: Unit, foe: Unit, within: number): Route {
  const { plan, state } = unit;
  const move = state.moved ? 0 : squaresInMove(unit);
  const hurries = plan.tactic === "attack" || state.hp < state.most;
  const squares = hurries ? move : Math.min(move, armysPace(battle, unit, foe, 1));
  return wayTo(battle, unit, foe, within, squares, () => sappingOf(battle, unit));
}

/** A garrison's way to the vacant ramparts nearest an enemy, on its own side of the walls. Empty if there are none. */
export function wayToRamparts(battle: SquadBattle, unit: Unit, foe: Unit): readonly Square[] {
  const { field } = battle;
  const regions = field.structures.length === 0 ? null : regionsOf(field);
  if (regions === null || !walledApart(regions, unit, foe)) return [];
  let post: Placed | null = null;
  for (const { foot } of regions.crossings[regionAt(regions, unit)] as readonly Crossing[]) {
    if (field.flags[foot] !== RAMPART) continue;
    const place = { x: xOf(foot), y: yOf(foot), shape: unit.shape };
    if (field.fits(unit, place.x, place.y) && (post === null || gap(place, foe) < gap(post, foe))) post = place;
  }
  return post === null ? [] : approach(field, unit, post, 0, squaresInMove(unit)).path;
}

/** As much of a path as lies this side of the unit's own gate. */
export function withinWalls({ field }: SquadBattle, unit: Unit, path: readonly Square[]): readonly Square[] {
  const gate = field.plain || unit.flies ? -1 : path.findIndex((at) => field.flags[at] === WALL);
  return gate < 0 ? path : endOnFreeGround(field, unit, path.slice(0, gate));
}

/** Whether a unit is placed to attack any structure: it has engines, or stands at the foot of one. */
export function mayAssault({ field }: SquadBattle, unit: Unit): boolean {
  if (field.plain) return false;
  return hasEngines(unit) || DIRECTIONS.some(([dx, dy]) => field.hindrance(unit, unit.x + dx, unit.y + dy) === WALL);
}

/** Engines shoot at the structure in the way; the rest break it down or climb it, once they stand at its foot. */
export function assault(battle: SquadBattle, unit: Unit, structure: number): SquadOrder | null {
  const { id: force, figures, state } = unit;
  const engines = figures.ranged !== null && hasEngines(unit);
  if (engines && structureRefusal(battle, unit, structure, "ranged") === null) {
    if (turnsToBreak(battle, unit, structure, "ranged") < Number.POSITIVE_INFINITY)
      return { type: "batter", force, structure, weapon: "ranged" };
  }
  const sapping = sappingOf(battle, unit);
  const past = pastObstacle(battle, unit, structure, sapping);
  if (past === null) return null;
  if (past !== "batter" && !state.moved && state.hp > 0) return { type: "scale", force, to: past };
  const weakest = weakPoint(battle, unit, structure, sapping);
  const breaks = sapping.turnsToBreak(weakest) < Number.POSITIVE_INFINITY;
  return breaks ? { type: "batter", force, structure: weakest, weapon: "melee" } : null;
}

/** Steps back from an enemy as far as it can go and still shoot it. Null if it gains nothing, or would lose the shot. */
export function giveGround(battle: SquadBattle, unit: Unit, foe: Unit, reach: number): SquadOrder | null {
  if (!inReach(battle, unit, reach, foe)) return null;
  const path = wayAway(battle, unit, foe, squaresInMove(unit), reach);
  if (path === null) return null;
  const { field } = battle;
  const end = path[path.length - 1] as Square;
  const sees = field.plain || hasClearShot(field, { ...unit, x: xOf(end), y: yOf(end) }, foe, foe.flies);
  return sees ? { type: "move", force: unit.id, path } : null;
}
