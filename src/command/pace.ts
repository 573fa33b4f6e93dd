import type { Battle } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { gap } from "../field/shape.ts";

/** Nobody waits for engines, or for anything else that is slower than this many feet. */
const CRAWL = 15;

/** In a great army, a force keeps pace with its own wing: those listed within so many places of it. */
const WING = 20;

function marchesWith(force: Force, friend: Force): boolean {
  const { tactic } = friend.plan;
  return (
    friend.present && friend.team === force.team && friend.speed >= CRAWL && tactic !== "hold" && tactic !== "stand"
  );
}

/**
 * The squares that a force may advance on an enemy in so many moves without outrunning its army, so that it does not
 * meet the enemy alone. It may always catch up with a friend who is ahead. Infinity where most are as fast as it is.
 */
export function armysPace({ forces }: Battle, force: Force, foe: Force, moves: number): number {
  const first = Math.max(0, force.id - WING);
  const last = Math.min(forces.length - 1, force.id + WING);
  let slower = 0;
  let speed = 0;
  for (let id = first; id <= last; id++) {
    const friend = forces[id] as Force;
    if (!marchesWith(force, friend)) continue;
    slower += friend.speed < force.speed ? 1 : -1;
    if (friend.speed < force.speed) speed = Math.max(speed, friend.speed);
  }
  if (speed === 0 || slower < 0) return Number.POSITIVE_INFINITY;
  const own = gap(force, foe);
  let front = own;
  for (let id = first; id <= last; id++) {
    const friend = forces[id] as Force;
    if (friend.present && friend.team === force.team) front = Math.min(front, gap(friend, foe));
  }
  return Math.max(moves * Math.floor(speed / 5), own - front);
}
