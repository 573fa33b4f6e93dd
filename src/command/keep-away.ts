import type { Battle } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { FREE } from "../field/field.ts";
import { apart, gapFrom, type Square, square } from "../field/shape.ts";
import { allowance, stepCost } from "../field/step.ts";

/**
 * A straight path that takes a force further from a threat, but no further than `furthest` squares from it.
 * It tries directly away, and then to either hand. Null if no way gains ground.
 */
export function wayAway(
  battle: Battle,
  force: Force,
  threat: Force,
  squares: number,
  furthest: number,
): Square[] | null {
  const { field } = battle;
  const wide =
    apart(force.x, force.shape.w, threat.x, threat.shape.w) >= apart(force.y, force.shape.h, threat.y, threat.shape.h);
  const dx = wide ? (force.x < threat.x ? -1 : 1) : 0;
  const dy = wide ? 0 : force.y < threat.y ? -1 : 1;
  // Toward the middle of the map first, where there is room to go on.
  const side = wide ? (2 * force.y < field.height ? 1 : -1) : 2 * force.x < field.width ? 1 : -1;
  const [sx, sy] = wide ? [0, side] : [side, 0];
  const ways = [dx, dy, dx + sx, dy + sy, dx - sx, dy - sy, sx, sy, -sx, -sy];
  const now = field.distance(force, threat);
  let best = now;
  let bestWay = 0;
  let bestSteps = 0;
  for (let way = 0; way < ways.length && best < Math.min(furthest, now + squares); way += 2) {
    const stepX = ways[way] as number;
    const stepY = ways[way + 1] as number;
    let { x, y } = force;
    for (let steps = 1, left = allowance(squares); ; steps++) {
      left -= stepCost(field, force, x, y, stepX, stepY);
      x += stepX;
      y += stepY;
      const distance = gapFrom(x, y, force.shape, threat);
      if (left < 0 || distance > furthest) break;
      if (distance <= best || field.crowd(force, x, y) !== FREE) continue;
      best = distance;
      bestWay = way;
      bestSteps = steps;
    }
  }
  if (bestSteps === 0) return null;
  const step = square(ways[bestWay] as number, ways[bestWay + 1] as number);
  const path: Square[] = [];
  for (let steps = 1; steps <= bestSteps; steps++) path.push(square(force.x, force.y) + steps * step);
  return path;
}
