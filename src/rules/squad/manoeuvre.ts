// Where the automatic commander moves a unit on a map.
import { squaresInMove } from "../../battle/effects.ts";
import { SCALING_DC } from "../../battle/march.ts";
import { wayAway } from "../../command/keep-away.ts";
import { chanceOnD20 } from "../../command/odds.ts";
import { pastObstacle, type Sapping, wayTo } from "../../command/ways.ts";
import { hasClearShot } from "../../field/lines.ts";
import { nearestBeside, type Route } from "../../field/route.ts";
import { type Square, xOf, yOf } from "../../field/shape.ts";
import { inReach } from "./attack.ts";
import { isAsleep, type SquadBattle, type SquadOrder, type Unit } from "./kit.ts";
import { canHurt } from "./targets.ts";
import { structureRefusal, turnsToBreak } from "./walls.ts";

/** A sleeper or a runaway counts as this many squares further off than it is. */
const NO_HURRY = 12;

/** The nearest enemy that it can hurt and, with `beside`, has room to stand beside; null if there is none. */
export function quarryOf(battle: SquadBattle, unit: Unit, beside: boolean, except: Unit | null = null): Unit | null {
  const { field } = battle;
  let best: Unit | null = null;
  let least = Number.MAX_SAFE_INTEGER;
  for (const id of battle.foes(unit)) {
    const foe = battle.force(id);
    const distance = field.distance(unit, foe);
    if (distance >= least || foe === except || foe.state.hp === 0) continue;
    const far = distance + (foe.state.fleeing || isAsleep(battle, foe) ? NO_HURRY : 0);
    if (far >= least || !canHurt(battle, unit, foe)) continue;
    if (beside && distance > 1 && nearestBeside(field, unit, foe) < 0) continue;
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
  return wayTo(battle, unit, foe, within, unit.state.moved ? 0 : squaresInMove(unit), () => sappingOf(battle, unit));
}

/** Engines shoot at the structure in the way; the rest break it down or climb it, once they stand at its foot. */
export function assault(battle: SquadBattle, unit: Unit, structure: number): SquadOrder | null {
  const { id: force, figures, state } = unit;
  const engines = figures.ranged !== null && unit.plan.troops.some(({ ranged }) => ranged[0]?.siege);
  if (engines && structureRefusal(battle, unit, structure, "ranged") === null) {
    if (turnsToBreak(battle, unit, structure, "ranged") < Number.POSITIVE_INFINITY)
      return { type: "batter", force, structure, weapon: "ranged" };
  }
  const sapping = sappingOf(battle, unit);
  const past = pastObstacle(battle, unit, structure, sapping);
  if (past === null) return null;
  if (past !== "batter" && !state.moved && state.hp > 0) return { type: "scale", force, to: past };
  const breaks = sapping.turnsToBreak(structure) < Number.POSITIVE_INFINITY;
  return breaks ? { type: "batter", force, structure, weapon: "melee" } : null;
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
