import type { Field } from "./field.ts";
import { type Ground, WALL } from "./ground.ts";
import { type Placed, ROW, square, xOf, yOf } from "./shape.ts";

const surveyed = new WeakMap<Ground, Int32Array>();

function regionsOf({ ground, width, height }: Field): Int32Array {
  const regions = new Int32Array(ROW * height);
  for (let first = 0; first < regions.length; first++) {
    const waiting = [first];
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      if (at < 0 || xOf(at) >= width || yOf(at) >= height || regions[at] !== 0 || ground.flags[at] === WALL) continue;
      regions[at] = first + 1;
      waiting.push(at - 1, at + 1, at - ROW, at + ROW);
    }
  }
  return regions;
}

/**
 * By square, a number that is the same wherever no wall, as it was built, lies between: inside a town, or outside it.
 * A wall's own squares have 0.
 */
export function regions(field: Field): Int32Array {
  let known = surveyed.get(field.ground);
  if (known === undefined) {
    known = regionsOf(field);
    surveyed.set(field.ground, known);
  }
  return known;
}

export function walledApart(all: Int32Array, one: Placed, other: Placed): boolean {
  const here = all[square(one.x, one.y)];
  const there = all[square(other.x, other.y)];
  return here !== there && here !== 0 && there !== 0;
}
