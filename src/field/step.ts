import { type Body, ENEMY, type Field, FREE } from "./field.ts";
import { DIFFICULT, OFF_MAP, WALL, WATER } from "./ground.ts";
import { type Square, xOf, yOf } from "./shape.ts";

export const BARRED = 10_000;

/** The half squares that a move of so many squares may spend: the odd half is the free first diagonal. */
export function allowance(squares: number): number {
  return 2 * squares + 1;
}

/** What the ground alone makes one step from x, y cost, in half squares. */
export function groundCost(field: Field, body: Body, x: number, y: number, dx: number, dy: number): number {
  const ground = field.hindrance(body, x + dx, y + dy);
  if (ground & (OFF_MAP | WALL | WATER)) return BARRED;
  if (dx === 0 || dy === 0) return ground & DIFFICULT ? 4 : 2;
  if (!field.plain) {
    // No cutting the corner of a wall, and no slipping through a river that runs slantwise.
    const across = field.hindrance(body, x + dx, y);
    const along = field.hindrance(body, x, y + dy);
    if ((across | along) & WALL || across & along & WATER) return BARRED;
  }
  return ground & DIFFICULT ? 6 : 3;
}

/** The same, barred also by an enemy that the body can see. */
export function stepCost(field: Field, body: Body, x: number, y: number, dx: number, dy: number): number {
  const cost = groundCost(field, body, x, y, dx, dy);
  return cost === BARRED || field.crowd(body, x + dx, y + dy) === ENEMY ? BARRED : cost;
}

/** What a path costs in squares; Infinity if it cannot be walked or does not end on free ground. */
export function pathCost(field: Field, body: Body, path: readonly Square[]): number {
  let { x, y } = body;
  let total = 0;
  for (const at of path) {
    const dx = xOf(at) - x;
    const dy = yOf(at) - y;
    const neighbour = Number.isInteger(at) && Math.max(Math.abs(dx), Math.abs(dy)) === 1;
    const cost = neighbour ? stepCost(field, body, x, y, dx, dy) : BARRED;
    if (cost === BARRED) return Number.POSITIVE_INFINITY;
    total += cost;
    x += dx;
    y += dy;
  }
  return field.crowd(body, x, y) === FREE ? total >> 1 : Number.POSITIVE_INFINITY;
}

/** Cuts a path short, so that it does not end on a friend. */
export function endOnFreeGround(field: Field, body: Body, path: Square[]): Square[] {
  while (path.length > 0) {
    const last = path[path.length - 1] as Square;
    if (field.crowd(body, xOf(last), yOf(last)) === FREE) break;
    path.pop();
  }
  return path;
}

/** What a path that is known to be legal costs, in squares. */
export function lengthOf(field: Field, body: Body, path: readonly Square[]): number {
  let { x, y } = body;
  let total = 0;
  for (const at of path) {
    const dx = xOf(at) - x;
    const dy = yOf(at) - y;
    total += field.plain ? (dx === 0 || dy === 0 ? 2 : 3) : groundCost(field, body, x, y, dx, dy);
    x += dx;
    y += dy;
  }
  return total >> 1;
}
