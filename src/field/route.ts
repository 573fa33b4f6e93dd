import { type Body, ENEMY, type Field, FREE } from "./field.ts";
import { WALL } from "./ground.ts";
import { type Breach, glanceAhead, nearestGoal, searchWay, structureUnder } from "./search.ts";
import { apart, block, gap, gapFrom, halves, type Placed, ROW, type Square, square, xOf, yOf } from "./shape.ts";
import { allowance, BARRED, endOnFreeGround, groundCost, lengthOf } from "./step.ts";
import { EDGES, type Edge } from "./terrain.ts";

/** This turn's part of the way to a goal. */
export interface Route {
  /** Within the squares allowed, ending on free ground; empty if the body can get no nearer. */
  readonly path: readonly Square[];
  /** Whether the path ends at the goal. */
  readonly arrives: boolean;
  /** Whether there is any way to the goal. */
  readonly found: boolean;
  /** The structure that the way leads through, or -1. The path stops in front of it. */
  readonly obstacle: number;
}

/** -1, 0 or 1: the way from one run of squares toward another along one axis. */
function toward(start: number, length: number, goalStart: number, goalLength: number): number {
  return start + length <= goalStart ? 1 : start >= goalStart + goalLength ? -1 : 0;
}

/** The way toward a goal, ending `within` so many squares of it. It walks straight, and searches only when blocked. */
export function approach(
  field: Field,
  body: Body,
  goal: Placed,
  within: number,
  squares: number,
  breach: Breach | null = null,
): Route {
  const near = within === 1 && gap(body, goal) <= squares + 1;
  const beside = near ? nearestBeside(field, body, goal) : -1;
  const barred = isBarred(field, body, goal);
  const straight =
    beside >= 0
      ? walkTo(field, body, beside, squares)
      : near || barred
        ? null
        : walkToward(field, body, goal, within, squares);
  if (straight !== null) return routeBy(body, goal, within, straight, true, -1);
  // With no room beside the goal there is nothing to find, so it settles for standing close by.
  const hemmedIn = within === 1 && beside < 0 && (near || (barred && nearestBeside(field, body, goal) < 0));
  const range = hemmedIn ? 1 + Math.max(body.shape.w, body.shape.h) : within;
  const { path: whole, found } =
    barred || squares === 0
      ? searchWay(field, body, goal, range, breach)
      : glanceAhead(field, body, goal, range, squares);
  const wall = breach === null ? -1 : whole.findIndex((at) => field.hindrance(body, xOf(at), yOf(at)) & WALL);
  const obstacle = wall < 0 ? -1 : structureUnder(field, body, xOf(whole[wall] as Square), yOf(whole[wall] as Square));
  return routeBy(body, goal, within, firstPart(field, body, whole, squares), found && !hemmedIn, obstacle);
}

/** Whether water or a wall lies on the direct way. A body that walked it blindly could go into a dead end. */
function isBarred(field: Field, body: Body, goal: Placed): boolean {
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

function routeBy(body: Body, goal: Placed, within: number, path: Square[], found: boolean, obstacle: number): Route {
  const end = path.length === 0 ? square(body.x, body.y) : (path[path.length - 1] as Square);
  return { path, arrives: gapFrom(xOf(end), yOf(end), body.shape, goal) <= within, found, obstacle };
}

function firstPart(field: Field, body: Body, whole: readonly Square[], squares: number): Square[] {
  const path: Square[] = [];
  let left = allowance(squares);
  let { x, y } = body;
  for (const at of whole) {
    left -= groundCost(field, body, x, y, xOf(at) - x, yOf(at) - y);
    if (left < 0) break;
    path.push(at);
    x = xOf(at);
    y = yOf(at);
  }
  return endOnFreeGround(field, body, path);
}

/** The nearest free place beside a goal, as the crow flies; -1 if there is none. */
export function nearestBeside(field: Field, body: Body, goal: Placed): Square {
  const left = goal.x - body.shape.w;
  const top = goal.y - body.shape.h;
  const right = goal.x + goal.shape.w;
  const bottom = goal.y + goal.shape.h;
  const solid = body.shape.cells === null && goal.shape.cells === null;
  const frontX = Math.min(right, Math.max(left, body.x));
  const frontY = Math.min(bottom, Math.max(top, body.y));
  if (solid && field.fits(body, frontX, frontY)) return square(frontX, frontY);
  let nearest = -1;
  let least = BARRED;
  for (let y = Math.max(0, top); y <= bottom; y++) {
    const stride = solid && y > top && y < bottom ? right - left : 1;
    for (let along = 0; along <= right - left; along += stride) {
      // Opposed teams look from opposite ends, so that ties favour neither side of the map.
      const x = body.team & 1 ? right - along : left + along;
      const far = halves(Math.abs(x - body.x), Math.abs(y - body.y));
      if (far >= least || !field.fits(body, x, y) || (!solid && gapFrom(x, y, body.shape, goal) !== 1)) continue;
      nearest = square(x, y);
      least = far;
    }
  }
  return nearest;
}

/** A step by dx, dy over open ground or, if that is shut, along one of its two legs, the longer first; 0 if there is none. */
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
function walkTo(field: Field, body: Body, end: Square, squares: number): Square[] | null {
  const path: Square[] = [];
  let left = allowance(squares);
  let swerved = false;
  for (let at = square(body.x, body.y); at !== end; path.push(at)) {
    const x = xOf(at);
    const y = yOf(at);
    const dx = Math.sign(xOf(end) - x);
    const dy = Math.sign(yOf(end) - y);
    let step = openStep(field, body, x, y, dx, dy, Math.abs(xOf(end) - x) > Math.abs(yOf(end) - y));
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
function walkToward(field: Field, body: Body, goal: Placed, within: number, squares: number): Square[] | null {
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

function isOpen(field: Field, body: Body, x: number, y: number, dx: number, dy: number): boolean {
  return groundCost(field, body, x, y, dx, dy) <= 3 && field.crowd(body, x + dx, y + dy) !== ENEMY;
}

/** The strip just beyond an edge of the map. */
export function beyond(field: Field, edge: Edge): Placed {
  const upright = edge === "west" || edge === "east";
  return {
    x: edge === "west" ? -1 : edge === "east" ? field.width : 0,
    y: edge === "north" ? -1 : edge === "south" ? field.height : 0,
    shape: upright ? block(1, field.height) : block(field.width, 1),
  };
}

/** This turn's flight toward the home edge or, if it is cut off, the nearest other. Null if there is no way out. */
export function wayOut(
  field: Field,
  body: Body,
  home: Edge,
  squares: number,
): { readonly path: readonly Square[]; readonly leaves: boolean } | null {
  let edge = beyond(field, home);
  let route = approach(field, body, edge, 1, squares);
  if (!route.found) {
    const edges = EDGES.map((other) => beyond(field, other));
    // Where the ground bars the way, the approach has already searched all of it.
    const open = !isBarred(field, body, edge) && searchWay(field, body, edge, 1, null).found;
    const nearest = open ? edge : edges[nearestGoal(field, body, edges)];
    if (nearest === undefined) return null;
    edge = nearest;
    route = routeBy(
      body,
      edge,
      1,
      firstPart(field, body, searchWay(field, body, edge, 1, null).path, squares),
      true,
      -1,
    );
  }
  // Crossing the edge takes one step more than reaching it.
  const leaves = route.arrives && lengthOf(field, body, route.path) < squares;
  return { path: route.path, leaves };
}
