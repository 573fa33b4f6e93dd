// What the walls, as they were built, divide a map into: the inside of a town, say, and the outside.
import type { Field } from "./field.ts";
import { type Ground, THICKEST_WALL, WALL, WATER } from "./ground.ts";
import { DIRECTIONS, type Placed, ROW, type Square, square, xOf, yOf } from "./shape.ts";

/** A place where a body of one square could get from one region into another, over a wall or through it. */
export interface Crossing {
  readonly foot: Square;
  /** The first square of the wall, and the structure on it. */
  readonly wall: Square;
  readonly structure: number;
  readonly beyond: Square;
  /** The region that it leads into. */
  readonly into: number;
}

export interface Regions {
  /** By square, counted from 1. A wall's own squares have 0. */
  readonly at: Int32Array;
  /** The ways out of each. */
  readonly crossings: readonly (readonly Crossing[])[];
}

function isOnMap({ width, height }: Field, at: Square): boolean {
  return at >= 0 && xOf(at) < width && yOf(at) < height;
}

function crossingsFrom(field: Field, regions: Int32Array, foot: Square): Crossing[] {
  const { flags, structureAt } = field.ground;
  return DIRECTIONS.slice(0, 4).flatMap(([dx, dy]) => {
    const step = square(dx, dy);
    const wall = foot + step;
    let beyond = wall;
    for (let thick = 0; thick < THICKEST_WALL && flags[beyond] === WALL; thick++) beyond += step;
    const into = isOnMap(field, beyond) && flags[beyond] !== WATER ? (regions[beyond] as number) : 0;
    return into === 0 || into === regions[foot]
      ? []
      : [{ foot, wall, structure: structureAt.get(wall) as number, beyond, into }];
  });
}

function survey(field: Field): Regions {
  const { flags } = field.ground;
  const at = new Int32Array(ROW * field.height);
  const crossings: Crossing[][] = [[]];
  const isNew = (one: Square): boolean => isOnMap(field, one) && at[one] === 0 && flags[one] !== WALL;
  for (let first = 0; first < at.length; first++) {
    if (!isNew(first)) continue;
    const waiting = [first];
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
      if (!isNew(next)) continue;
      at[next] = crossings.length;
      waiting.push(next - 1, next + 1, next - ROW, next + ROW);
    }
    crossings.push([]);
  }
  for (let foot = 0; crossings.length > 2 && foot < at.length; foot++)
    if (at[foot] !== 0 && flags[foot] !== WATER) crossings[at[foot] as number]?.push(...crossingsFrom(field, at, foot));
  return { at, crossings };
}

const surveyed = new WeakMap<Ground, Regions>();

export function regionsOf(field: Field): Regions {
  const known = surveyed.get(field.ground);
  if (known !== undefined) return known;
  const regions = survey(field);
  surveyed.set(field.ground, regions);
  return regions;
}

export function regionAt(regions: Regions, { x, y }: Placed): number {
  return regions.at[square(x, y)] as number;
}

/** One that stands in a gateway or a breach is apart from neither side. */
export function walledApart(regions: Regions, one: Placed, other: Placed): boolean {
  const here = regionAt(regions, one);
  const there = regionAt(regions, other);
  return here !== there && here !== 0 && there !== 0;
}
