import type { Force } from "../battle/force.ts";
import type { Setup } from "../battle/plan.ts";
import { lineOfBattle, nearestRoom, type Recruit } from "../field/deploy.ts";
import { Field, FREE } from "../field/field.ts";
import { DIFFICULT, WATER } from "../field/ground.ts";
import { gap, xOf, yOf } from "../field/shape.ts";
import { EDGES } from "../field/terrain.ts";
import { headCount } from "../troops/creature.ts";
import type { Faults, Path } from "./faults.ts";
import { offMap } from "./map.ts";

/** A force and what the file says of its place. */
export interface Posting {
  readonly force: Force;
  readonly path: Path;
  readonly at: readonly [number, number] | undefined;
  /** The place was chosen for a force of this very shape, so it is an error if the force cannot stand there. */
  readonly exact: boolean;
}

function recruit(body: Force): Recruit {
  const { troops, spells, stats } = body.plan;
  const armed = headCount(troops.filter(({ melee }) => melee.length > 0));
  const shoots = troops.length === 0 ? "ranged" in stats : 2 * armed < headCount(troops);
  return { body, rear: spells.length > 0 || (shoots && !("melee" in stats)), move: Math.floor(body.speed / 5) };
}

/** Why a force cannot stand where the file puts it, or null. One that arrives later may share a place. */
function obstacle(
  field: Field,
  force: Force,
  [x, y]: readonly [number, number],
  standing: readonly Force[],
): string | null {
  const { shape, plan } = force;
  const off = offMap(plan.name, [x, y], [shape.w, shape.h], field);
  if (off) return off;
  const where = `${plan.name}${shape.w * shape.h > 1 ? `, ${shape.w} by ${shape.h} squares` : ""} at [${x}, ${y}]`;
  const ground = field.hindrance(force, x, y);
  if (ground > DIFFICULT) return `${where} would stand in ${ground & WATER ? "water" : "a wall"}.`;
  if (!force.present || field.crowd(force, x, y, true) === FREE) return null;
  return `${where} would overlap ${standing.find((other) => gap({ x, y, shape }, other) === 0)?.plan.name}.`;
}

/** Gives every force its place: first those that the file places, then the rest in lines of battle. */
export function deploy({ map, structures, sides }: Setup, postings: readonly Posting[], faults: Faults): void {
  if (map === null) return;
  const field = new Field(map, structures);
  field.bodies = postings.map(({ force }) => force);
  const standing: Force[] = [];
  const stand = (force: Force, x: number, y: number): void => {
    force.x = x;
    force.y = y;
    if (!force.present) return;
    field.stamp(force);
    standing.push(force);
  };

  const wishes = new Map<Posting, readonly [number, number]>();
  for (const posting of postings) {
    const { force, path, at, exact } = posting;
    if (at === undefined) continue;
    const fault = obstacle(field, force, at, standing);
    if (fault === null) stand(force, ...at);
    else if (exact || at[0] >= map.width || at[1] >= map.height) faults.add([...path, "at"], fault);
    else wishes.set(posting, at);
  }
  // Late arrivals form a line of their own, so that they leave no gap in the first.
  for (const [edge, present] of EDGES.flatMap((one) => [[one, true] as const, [one, false] as const])) {
    const line = postings.filter(
      ({ force, at }) => !at && force.present === present && sides[force.side]?.edge === edge,
    );
    if (line.length === 0) continue;
    const places = lineOfBattle(
      field,
      edge,
      line.map(({ force }) => recruit(force)),
    );
    for (const posting of line) wishes.set(posting, places.get(posting.force) ?? [0, 0]);
  }
  for (const [{ force, path }, [x, y]] of wishes) {
    const room = nearestRoom(field, force, x, y);
    if (room < 0) {
      faults.add(path, `The map has no room for ${force.plan.name}. Make it larger, or play without one.`);
      return;
    }
    stand(force, xOf(room), yOf(room));
  }
}
