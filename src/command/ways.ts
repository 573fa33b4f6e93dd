import type { Battle } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import type { Side } from "../battle/plan.ts";
import { stands } from "../battle/structures.ts";
import type { Structure } from "../field/ground.ts";
import { landings } from "../field/lines.ts";
import { approach, type Route } from "../field/route.ts";
import { block, gap, ONE_SQUARE, type Placed, type Square, xOf, yOf } from "../field/shape.ts";

/** What a force can do about a structure in its way. */
export interface Sapping {
  /** Roughly how many turns it would take to break this one down; Infinity if it cannot. */
  turnsToBreak(structure: number): number;
  /** Roughly how many turns it takes to get over a wall. */
  readonly turnsToScale: number;
}

const LONGEST_SIEGE = 60;

/** The way toward a goal: round structures, or through one where that is quicker. Its `obstacle` is then set. */
export function wayTo(
  battle: Battle,
  force: Force,
  goal: Placed,
  within: number,
  squares: number,
  sapping: () => Sapping,
): Route {
  const { field } = battle;
  if (field.structures.length === 0 || force.flies) return approach(field, force, goal, within, squares);
  let known: Sapping | null = null;
  const step = (structure: number): number => {
    known ??= sapping();
    const turns = Math.min(known.turnsToBreak(structure), known.turnsToScale, LONGEST_SIEGE);
    // A turn at the wall is worth a turn's march, and a wide force pays for each step that it overlaps the wall.
    return 2 + Math.round((turns * 4 * Math.max(1, force.speed / 5)) / force.shape.w);
  };
  const least = (): number => {
    // Drawn squares of wall are all alike until they are harmed, so the last stands for them all.
    const kinds = [
      ...battle.setup.structures.keys(),
      ...Object.keys(battle.harm).map(Number),
      field.structures.length - 1,
    ];
    const isOpen = (id: number): boolean =>
      !stands(battle, id) || (field.structures[id]?.kind === "gate" && field.structures[id].team === force.team);
    return kinds.some(isOpen) ? 0 : force.shape.w * Math.min(...kinds.map(step));
  };
  return approach(field, force, goal, within, squares, { step, least });
}

/** How a force that stands at an obstacle should get past: the place to scale it to, "batter", or null if it cannot. */
export function pastObstacle(
  battle: Battle,
  force: Force,
  obstacle: number,
  sapping: Sapping,
): Square | "batter" | null {
  const structure = battle.field.structures[obstacle] as Structure;
  if (gap(force, structure) > 1) return null;
  const breaking = sapping.turnsToBreak(obstacle);
  if (breaking <= sapping.turnsToScale) return "batter";
  const across = landings(battle.field, force).find((at) => {
    const [x, y] = [Math.min(force.x, xOf(at)), Math.min(force.y, yOf(at))];
    const swept = block(Math.abs(force.x - xOf(at)) + force.shape.w, Math.abs(force.y - yOf(at)) + force.shape.h);
    return gap({ x, y, shape: swept }, structure) === 0;
  });
  return across ?? (breaking < Number.POSITIVE_INFINITY ? "batter" : null);
}

/** What a force should batter: a gate beside it, if that would fall sooner than the obstacle in front of it. */
export function weakPoint({ setup }: Battle, force: Force, obstacle: number, sapping: Sapping): number {
  const gate = setup.structures.findIndex(
    (structure, id) =>
      structure.kind === "gate" &&
      gap(force, structure) <= 1 &&
      sapping.turnsToBreak(id) < sapping.turnsToBreak(obstacle),
  );
  return gate < 0 ? obstacle : gate;
}

/** The rounds for which a search heads straight for the enemy's end of the map. */
const FIRST_LOOK = 3;
/** A force sees the squares on either hand, so it combs a strip this wide. */
const LANE = 3;

/**
 * Where a force that sees no enemy looks for one: toward an enemy's home edge, and then to and fro, lane by lane.
 * Null if it should wait, since the enemy has yet to arrive or there is no map.
 */
export function searchGoal(battle: Battle, force: Force, movesATurn = 2): Placed | null {
  const { width, height, mapped } = battle.field;
  // That the battle goes on with nobody in sight is no secret; where they hide is.
  if (!mapped || !battle.lurkers().some((id) => battle.force(id).team !== force.team)) return null;
  const { edge } = battle.setup.sides.find(({ team }) => team !== force.team) as Side;
  if (battle.round > FIRST_LOOK) return combing(battle, force, movesATurn, edge === "east" ? 1 : 0);
  const x = edge === "west" ? width >> 2 : edge === "east" ? (3 * width) >> 2 : force.x;
  const y = edge === "north" ? height >> 2 : edge === "south" ? (3 * height) >> 2 : force.y;
  return { x, y, shape: ONE_SQUARE };
}

/** Each leg of the search is a turn to reach its lane, and then a march to the far end. Even legs go east. */
function combing({ field: { width, height }, round }: Battle, force: Force, moves: number, firstLeg: number): Placed {
  const turns = 1 + Math.ceil(width / (moves * Math.max(1, Math.floor(force.speed / 5))));
  const elapsed = round - FIRST_LOOK - 1;
  const leg = firstLeg + Math.floor(elapsed / turns);
  // The lanes are taken down the map and up again, each force beginning with its own.
  const lanes = Math.ceil(height / LANE);
  const turn = (leg + LANE * force.id) % (2 * lanes);
  const row = Math.min(height - force.shape.h, LANE * Math.min(turn, 2 * lanes - 1 - turn) + 1);
  if (elapsed % turns === 0 && force.y !== row)
    return { x: 0, y: force.y < row ? row + force.shape.h : row - 1, shape: block(width, 1) };
  return { x: leg % 2 === 0 ? width - 1 : 0, y: 0, shape: block(1, height) };
}
