// Which things of an edited file are which of the file before it.
import type { Force } from "../battle/force.ts";
import type { ForceEntry } from "./keys.ts";
import type { Mustering } from "./muster.ts";
import { sameName } from "./names.ts";

interface Named {
  readonly name: string;
}

/** For each thing, its place among the earlier ones: that of its name, or else one that it was `renamed` from; or -1. */
export function matches<T extends Named>(
  things: readonly T[],
  earlier: readonly T[],
  renamed: (thing: T, was: T) => boolean,
): number[] {
  const places = new Map(earlier.map(({ name }, place) => [sameName(name), place]));
  const found = things.map(({ name }) => places.get(sameName(name)) ?? -1);
  const taken = new Set(found);
  return things.map((thing, index) => {
    if (found[index] !== -1) return found[index] as number;
    const place = earlier.findIndex((was, at) => !taken.has(at) && renamed(thing, was));
    taken.add(place);
    return place;
  });
}

/** A force's entry in the file, with the forces that were mustered from it. */
export interface Roll extends Named {
  readonly entry: ForceEntry;
  readonly side: number;
  readonly place: number;
  readonly parts: readonly Force[];
}

/** `sideId` gives the running battle's number for a side of the file. */
export function rollsOf({ file, state }: Mustering, sideId: readonly number[]): Roll[] {
  return file.sides.flatMap(({ forces }, side) =>
    forces.map((entry, place) => ({
      name: entry.name,
      entry,
      side: sideId[side] as number,
      place,
      parts: state.forces.filter(({ plan }) => plan.origin === entry.name),
    })),
  );
}

export function alike(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

function isKeyed(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value as it is in play, with whatever an edit has changed in it and nothing else. */
export function edited<T>(inPlay: T, before: T, after: T): T {
  if (alike(before, after)) return inPlay;
  if (!isKeyed(inPlay) || !isKeyed(before) || !isKeyed(after)) return after;
  const keys = new Set([...Object.keys(after), ...Object.keys(inPlay)]);
  const entries = [...keys].map((key) => [key, edited(inPlay[key], before[key], after[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
