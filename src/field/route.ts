import { type Body, ENEMY, type Field, FREE } from "./field.ts";
import { WALL } from "./ground.ts";
import { type Breach, searchWay, structureUnder } from "./search.ts";
import { apart, block, gap, gapFrom, halves, type Placed, type Square, square, xOf, yOf } from "./shape.ts";
import { allowance, BARRED, endOnFreeGround, groundCost } from "./step.ts";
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
  const straight =
    beside < 0
      ? walkStraight(field, body, goal, within, squares)
      : walkStraight(field, body, { x: xOf(beside), y: yOf(beside), shape: body.shape }, -1, squares);
  if (straight !== null) return routeBy(body, goal, within, straight, true, -1);

  const { path: whole, found } = searchWay(field, body, goal, within, breach);
  const wall = breach === null ? -1 : whole.findIndex((at) => field.hindrance(body, xOf(at), yOf(at)) & WALL);
  const obstacle = wall < 0 ? -1 : structureUnder(field, body, xOf(whole[wall] as Square), yOf(whole[wall] as Square));
  return routeBy(body, goal, within, firstPart(field, body, whole, squares), found, obstacle);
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

/** Null where anything is in the way. `within` -1 asks for the goal's very place. */
function walkStraight(field: Field, body: Body, goal: Placed, within: number, squares: number): Square[] | null {
  const exact = within < 0;
  const w = exact ? 1 : body.shape.w;
  const h = exact ? 1 : body.shape.h;
  const goalW = exact ? 1 : goal.shape.w;
  const goalH = exact ? 1 : goal.shape.h;
  const path: Square[] = [];
  let left = allowance(squares);
  let { x, y } = body;
  while (exact ? x !== goal.x || y !== goal.y : gapFrom(x, y, body.shape, goal) > within) {
    let dx = toward(x, w, goal.x, goalW);
    let dy = toward(y, h, goal.y, goalH);
    if (dx !== 0 && dy !== 0 && !isOpen(field, body, x, y, dx, dy)) {
      // Taking the longer leg first is as short a way.
      if (apart(x, w, goal.x, goalW) > apart(y, h, goal.y, goalH)) dy = 0;
      else dx = 0;
    }
    if ((dx === 0 && dy === 0) || !isOpen(field, body, x, y, dx, dy)) return null;
    left -= dx === 0 || dy === 0 ? 2 : 3;
    // Among terrain it looks all the way, or it would walk into a dead end and out again for ever.
    if (left < 0 && field.plain) break;
    x += dx;
    y += dy;
    if (left >= 0) path.push(square(x, y));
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
    const ways = EDGES.map((other) => beyond(field, other))
      .map((goal) => ({ goal, ...searchWay(field, body, goal, 1, null) }))
      .filter((way) => way.found)
      .sort((one, other) => one.path.length - other.path.length);
    if (ways[0] === undefined) return null;
    edge = ways[0].goal;
    route = approach(field, body, edge, 1, squares);
  }
  // Crossing the edge takes one step more than reaching it.
  const leaves = route.arrives && squares > 0 && approach(field, body, edge, 1, squares - 1).arrives;
  return { path: route.path, leaves };
}
