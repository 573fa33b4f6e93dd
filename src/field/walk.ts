// Walking straight at a goal, which serves for most moves and costs far less than a search.
import { type Body, ENEMY, type Field, FREE } from "./field.ts";
import { apart, gapFrom, type Placed, ROW, type Square, square, xOf, yOf } from "./shape.ts";
import { allowance, BARRED, endOnFreeGround, groundCost, stepCost } from "./step.ts";

/** -1, 0 or 1: the way from one run of squares toward another along one axis. */
function toward(start: number, length: number, goalStart: number, goalLength: number): number {
  return start + length <= goalStart ? 1 : start >= goalStart + goalLength ? -1 : 0;
}

/** Whether water or a wall lies on the direct way. A body that walked it blindly could go into a dead end. */
export function isBarred(field: Field, body: Body, goal: Placed): boolean {
  if (!field.ground.barred || body.flies) return false;
  const { shape } = body;
  for (let { x, y } = body; gapFrom(x, y, shape, goal) > 1; ) {
    const dx = toward(x, shape.w, goal.x, goal.shape.w);
    const dy = toward(y, shape.h, goal.y, goal.shape.h);
    if ((dx === 0 && dy === 0) || groundCost(field, body, x, y, dx, dy) === BARRED) return true;
    x += dx;
    y += dy;
  }
  return false;
}

/** A step by dx, dy or, if that is shut, along one of its two legs, the longer first; 0 if there is none. */
function openStep(field: Field, body: Body, x: number, y: number, dx: number, dy: number, wide: boolean): Square {
  if (isOpen(field, body, x, y, dx, dy)) return square(dx, dy);
  if (dx === 0 || dy === 0) return 0;
  if (wide && isOpen(field, body, x, y, dx, 0)) return dx;
  if (isOpen(field, body, x, y, 0, dy)) return square(0, dy);
  return !wide && isOpen(field, body, x, y, dx, 0) ? dx : 0;
}

/** A slanting step past whatever shuts a straight one; 0 if there is none. */
function stepAside(field: Field, body: Body, x: number, y: number, dx: number, dy: number): Square {
  if (dx !== 0 && dy !== 0) return 0;
  const acrossX = dx !== 0 ? 0 : body.team & 1 ? -1 : 1;
  const acrossY = dx !== 0 ? 1 : 0;
  if (isOpen(field, body, x, y, dx + acrossX, dy + acrossY)) return square(dx + acrossX, dy + acrossY);
  return isOpen(field, body, x, y, dx - acrossX, dy - acrossY) ? square(dx - acrossX, dy - acrossY) : 0;
}

function stepLength(step: Square): number {
  return step === 1 || step === -1 || step === ROW || step === -ROW ? 2 : 3;
}

/** The direct way to a free square, with one step aside if need be; null if it is shut or too long. */
export function walkTo(field: Field, body: Body, end: Square, squares: number): Square[] | null {
  const path: Square[] = [];
  let left = allowance(squares);
  let swerved = false;
  for (let at = square(body.x, body.y); at !== end; path.push(at)) {
    const x = xOf(at);
    const y = yOf(at);
    const dx = toward(x, 1, xOf(end), 1);
    const dy = toward(y, 1, yOf(end), 1);
    let step = openStep(field, body, x, y, dx, dy, Math.abs(xOf(end) - x) > Math.abs(yOf(end) - y));
    if (step === 0 && !field.plain) {
      // Rough ground will do, so long as it gets there in this move.
      const cost = stepCost(field, body, x, y, dx, dy);
      if (cost <= left) {
        left -= cost;
        at += square(dx, dy);
        continue;
      }
    }
    if (step === 0 && !swerved) {
      swerved = true;
      step = stepAside(field, body, x, y, dx, dy);
    }
    left -= stepLength(step);
    if (step === 0 || left < 0) return null;
    at += step;
  }
  return path;
}

/** As much of the direct way toward a goal as is allowed; null if anything is in the way. */
export function walkToward(field: Field, body: Body, goal: Placed, within: number, squares: number): Square[] | null {
  const { shape } = body;
  const path: Square[] = [];
  let left = allowance(squares);
  let { x, y } = body;
  while (gapFrom(x, y, shape, goal) > within) {
    const dx = toward(x, shape.w, goal.x, goal.shape.w);
    const dy = toward(y, shape.h, goal.y, goal.shape.h);
    const wide = apart(x, shape.w, goal.x, goal.shape.w) > apart(y, shape.h, goal.y, goal.shape.h);
    const step =
      openStep(field, body, x, y, dx, dy, wide) || (!field.ground.barred ? stepAside(field, body, x, y, dx, dy) : 0);
    if (step === 0) return null;
    left -= stepLength(step);
    if (left < 0) break;
    const at = square(x, y) + step;
    x = xOf(at);
    y = yOf(at);
    path.push(at);
  }
  if (left >= 0 && field.crowd(body, x, y) !== FREE) return null;
  return endOnFreeGround(field, body, path);
}

/** Straight at a goal until something is in the way, and then back to where the body can stand. */
export function closeUp(field: Field, body: Body, goal: Placed, squares: number): Square[] {
  const { shape } = body;
  const path: Square[] = [];
  for (let { x, y } = body, left = allowance(squares); gapFrom(x, y, shape, goal) > 1; path.push(square(x, y))) {
    const dx = toward(x, shape.w, goal.x, goal.shape.w);
    const dy = toward(y, shape.h, goal.y, goal.shape.h);
    left -= stepCost(field, body, x, y, dx, dy);
    if (left < 0 || (dx === 0 && dy === 0)) break;
    x += dx;
    y += dy;
  }
  return endOnFreeGround(field, body, path);
}

function isOpen(field: Field, body: Body, x: number, y: number, dx: number, dy: number): boolean {
  return groundCost(field, body, x, y, dx, dy) <= 3 && field.crowd(body, x + dx, y + dy) !== ENEMY;
}
