import { type Body, type Field, FREE } from "./field.ts";
import { DIFFICULT, OFF_MAP, THICKEST_WALL, WALL, WATER } from "./ground.ts";
import { nearestBeside } from "./route.ts";
import { DIRECTIONS, halves, type Placed, type Square, square, xOf, yOf } from "./shape.ts";
import { groundCost } from "./step.ts";

/** How far along one axis a straight line is after so many of its steps. It rounds alike in both directions. */
function along(length: number, step: number, steps: number): number {
  const far = ((2 * Math.abs(length) * step + steps) / (2 * steps)) | 0;
  return length < 0 ? -far : far;
}

/** A straight run to x, y over open ground, through nobody; null if there is none. */
export function clearRun(field: Field, body: Body, toX: number, toY: number): Square[] | null {
  const steps = Math.max(Math.abs(toX - body.x), Math.abs(toY - body.y));
  const path: Square[] = [];
  let { x, y } = body;
  for (let step = 1; step <= steps; step++) {
    const nextX = body.x + along(toX - body.x, step, steps);
    const nextY = body.y + along(toY - body.y, step, steps);
    if (groundCost(field, body, x, y, nextX - x, nextY - y) > 3 || field.crowd(body, nextX, nextY) !== FREE)
      return null;
    x = nextX;
    y = nextY;
    path.push(square(x, y));
  }
  return path;
}

/** The run of a charge, 2 squares to `squares` long, to the nearest free place beside the target; null if there is none. */
export function chargeRun(field: Field, body: Body, target: Placed, squares: number): Square[] | null {
  const end = nearestBeside(field, body, target);
  if (end < 0) return null;
  const length = halves(Math.abs(xOf(end) - body.x), Math.abs(yOf(end) - body.y)) >> 1;
  return length < 2 || length > squares ? null : clearRun(field, body, xOf(end), yOf(end));
}

function nearestTo(start: number, length: number, other: number): number {
  return Math.min(start + length - 1, Math.max(start, other));
}

/** Walls block a shot, except the wall that the shooter or the target stands beside. Fliers are above them. */
export function hasClearShot(field: Field, shooter: Body, target: Placed, targetFlies: boolean): boolean {
  if (field.plain || shooter.flies || targetFlies || field.structures.length === 0) return true;
  const fromX = nearestTo(shooter.x, shooter.shape.w, target.x);
  const fromY = nearestTo(shooter.y, shooter.shape.h, target.y);
  const dx = nearestTo(target.x, target.shape.w, fromX) - fromX;
  const dy = nearestTo(target.y, target.shape.h, fromY) - fromY;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  let first = -1;
  let last = -1;
  let crossed = 0;
  let inWall = false;
  for (let step = 1; step < steps; step++) {
    const at = square(fromX + along(dx, step, steps), fromY + along(dy, step, steps));
    const wall = field.flags[at] === WALL;
    if (wall && !inWall) {
      if (crossed++ === 0) first = at;
      last = at;
    }
    inWall = wall;
  }
  if (crossed === 0 || crossed > 2) return crossed === 0;
  const overFirst = isBeside(field, shooter, first);
  return crossed === 1 ? overFirst || isBeside(field, target, last) : overFirst && isBeside(field, target, last);
}

function isBeside(field: Field, { x, y, shape }: Placed, wall: Square): boolean {
  const { wallAt } = field.ground;
  for (let row = y - 1; row <= y + shape.h; row++) {
    for (let at = square(x - 1, row); at <= square(x + shape.w, row); at++)
      if (field.flags[at] === WALL && wallAt.get(at) === wallAt.get(wall)) return true;
  }
  return false;
}

/** Where a body would come down if it scaled a wall that it stands against. */
export function landings(field: Field, body: Body): Square[] {
  const all: Square[] = [];
  if (field.plain) return all;
  for (const [dx, dy] of DIRECTIONS.slice(0, 4)) {
    const furthest = THICKEST_WALL + (dx === 0 ? body.shape.h : body.shape.w);
    for (let step = 1; step <= furthest; step++) {
      const x = body.x + dx * step;
      const y = body.y + dy * step;
      const ground = field.hindrance(body, x, y);
      if (ground & (OFF_MAP | WATER)) break;
      if (ground > DIFFICULT) continue;
      if (step > 1 && field.crowd(body, x, y, true) === FREE) all.push(square(x, y));
      break;
    }
  }
  return all;
}
