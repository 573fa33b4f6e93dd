import type { Battle } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { WATER } from "../field/ground.ts";
import { DIRECTIONS, gapFrom, ONE_SQUARE, square, squaresOf, xOf, yOf } from "../field/shape.ts";

/** Whether water keeps a force from coming beside any enemy. Walls and other forces are in its way only for a time. */
export function isStranded(battle: Battle, force: Force): boolean {
  const { flags, width, height, plain } = battle.field;
  if (plain || force.flies || !flags.includes(WATER)) return false;
  const foes = battle.foes(force).map((id) => battle.force(id));
  const dry = new Set(squaresOf(force));
  for (const at of dry) {
    if (foes.some((foe) => gapFrom(xOf(at), yOf(at), ONE_SQUARE, foe) <= 1)) return false;
    for (const [dx, dy] of DIRECTIONS.slice(0, 4)) {
      const [x, y] = [xOf(at) + dx, yOf(at) + dy];
      if (x >= 0 && y >= 0 && x < width && y < height && flags[square(x, y)] !== WATER) dry.add(square(x, y));
    }
  }
  return true;
}
