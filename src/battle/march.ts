import { NOBODY } from "../dice/roller.ts";
import { FREE } from "../field/field.ts";
import { landings } from "../field/lines.ts";
import { wayOut } from "../field/route.ts";
import { reachable } from "../field/search.ts";
import { type Square, square, xOf, yOf } from "../field/shape.ts";
import { pathCost } from "../field/step.ts";
import { counted } from "../problems/words.ts";
import type { Battle } from "./battle.ts";
import type { CoreEvent, Gait } from "./events.ts";
import type { Force } from "./force.ts";
import type { ForceOrder, Option } from "./orders.ts";
import type { Side } from "./plan.ts";
import { leave, meet } from "./presence.ts";
import type { ForceOf, Kit } from "./system.ts";

/** What a system does on the way, such as attacks of opportunity. It is asked at each square; true stops the march. */
export type Watch<K extends Kit> = (battle: Battle<K>, force: ForceOf<K>, next: Square | null) => boolean;

/** Walks a force along a legal path. Finding a hidden enemy stops it. True if it went all the way. */
export function march<K extends Kit>(
  battle: Battle<K>,
  force: ForceOf<K>,
  path: readonly Square[],
  gait: Gait,
  toward = NOBODY,
  watch: Watch<K> | null = null,
): boolean {
  const { field } = battle;
  if (path.length === 0) return true;
  if (watch === null && battle.lurkers().length === 0) {
    const end = path[path.length - 1] as Square;
    battle.events?.push(moveEvent(force, gait, toward, path));
    field.put(force, xOf(end), yOf(end));
    return true;
  }
  // The event goes in at the first step, after any parting blows, and its path grows as the force goes.
  const walked: Square[] = [];
  const start = square(force.x, force.y);
  // A force that shrinks on the way keeps to the same steps from its new corner.
  const stepAt = (index: number): Square =>
    (path[index] as Square) - (index === 0 ? start : (path[index - 1] as Square));
  let stopped = meet(battle, force);
  while (!stopped && walked.length < path.length) {
    const step = stepAt(walked.length);
    stopped = watch?.(battle, force, square(force.x, force.y) + step) ?? false;
    if (stopped) break;
    if (walked.length === 0) battle.events?.push(moveEvent(force, gait, toward, walked));
    walked.push(shift(battle, force, step));
    stopped = meet(battle, force);
  }
  stopped ||= watch?.(battle, force, null) ?? false;
  // Halted among friends, it falls back the way it came.
  while (force.present && walked.length > 0 && field.crowd(force, force.x, force.y) !== FREE) {
    walked.pop();
    shift(battle, force, -stepAt(walked.length));
  }
  return !stopped;
}

function shift({ field }: Battle, force: Force, step: Square): Square {
  const next = square(force.x, force.y) + step;
  field.put(force, xOf(next), yOf(next));
  return next;
}

function moveEvent(force: Force, gait: Gait, toward: number, path: readonly Square[]): CoreEvent {
  const from = square(force.x, force.y);
  return { type: "move", force: force.id, ...(toward !== NOBODY && { target: toward }), gait, from, path };
}

/** Why a force cannot walk this path with so many squares of movement, or null. */
export function pathRefusal({ field }: Battle, force: Force, path: readonly Square[], squares: number): string | null {
  if (!field.mapped) return "There is no map to move on.";
  if (!Array.isArray(path) || path.length === 0) return "A move needs a path of at least one square.";
  const cost = pathCost(field, force, path);
  if (cost === Number.POSITIVE_INFINITY) return "That way is blocked, or ends on another force.";
  return cost > squares ? `That is ${counted(cost, "square")} away, and it can move ${squares}.` : null;
}

/** An option for every square within reach. */
export function moveOptions<O extends ForceOrder>(
  battle: Battle,
  force: Force,
  squares: number,
  order: (path: readonly Square[]) => O,
): Option<O>[] {
  return reachable(battle.field, force, squares).map(({ at, path }) => ({
    label: placeName(at),
    order: order(path),
    at,
    path,
  }));
}

/** An option for every place where a force could come down beyond a wall. */
export function scaleOptions<O extends ForceOrder>(
  battle: Battle,
  force: Force,
  order: (to: Square) => O,
): Option<O>[] {
  return landings(battle.field, force).map((at) => ({ label: placeName(at), order: order(at), at, path: [at] }));
}

export function placeName(at: Square): string {
  return `${xOf(at)}, ${yOf(at)}`;
}

export const SCALING_DC = 15;

/** Sets a force down beyond a wall that it has scaled. */
export function land(battle: Battle, force: Force, to: Square): void {
  battle.events?.push(moveEvent(force, "scale", NOBODY, [to]));
  battle.field.put(force, xOf(to), yOf(to));
  meet(battle, force);
}

const TURNS_TO_GET_AWAY = 3;

/**
 * One turn of flight toward the home edge, or, without a map, one of the three that it takes to get away.
 * Call `decide` after it. False if there is no way out: the force has not moved, and the system says what follows.
 */
export function takeFlight<K extends Kit>(
  battle: Battle<K>,
  force: ForceOf<K>,
  squares: number,
  gait: "flee" | "retreat",
  watchFor: ((battle: Battle<K>, force: ForceOf<K>, path: readonly Square[]) => Watch<K> | null) | null = null,
): boolean {
  const how = gait === "flee" ? "fled" : "withdrew";
  force.flight++;
  if (!battle.field.mapped) {
    battle.events?.push(moveEvent(force, gait, NOBODY, []));
    if (force.flight >= TURNS_TO_GET_AWAY) leave(battle, force, how);
    return true;
  }
  const way = squares > 0 ? wayOut(battle.field, force, (battle.setup.sides[force.side] as Side).edge, squares) : null;
  if (way === null) return false;
  const watch = watchFor?.(battle, force, way.path) ?? null;
  if (march(battle, force, way.path, gait, NOBODY, watch) && way.leaves) leave(battle, force, how);
  return true;
}
