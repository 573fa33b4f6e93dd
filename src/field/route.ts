import type { Body, Field } from "./field.ts";
import { WALL } from "./ground.ts";
import { wayRound } from "./known-ways.ts";
import { type Breach, glanceAhead, nearestGoal, searchWay, structureUnder } from "./search.ts";
import { block, gap, gapFrom, halves, type Placed, type Square, square, xOf, yOf } from "./shape.ts";
import { allowance, BARRED, endOnFreeGround, groundCost, lengthOf } from "./step.ts";
import { EDGES, type Edge } from "./terrain.ts";
import { closeUp, isBarred, walkTo, walkToward } from "./walk.ts";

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
  if (hemmedIn && !barred) return routeBy(body, goal, within, closeUp(field, body, goal, squares), false, -1);
  const range = hemmedIn ? 1 + Math.max(body.shape.w, body.shape.h) : within;
  const { path: whole, found } =
    barred && breach === null
      ? wayRound(field, body, goal, range, squares)
      : barred || squares === 0
        ? searchWay(field, body, goal, range, breach)
        : glanceAhead(field, body, goal, range, squares);
  const wall = breach === null ? -1 : whole.findIndex((at) => field.hindrance(body, xOf(at), yOf(at)) & WALL);
  const obstacle = wall < 0 ? -1 : structureUnder(field, body, xOf(whole[wall] as Square), yOf(whole[wall] as Square));
  return routeBy(body, goal, within, firstPart(field, body, whole, squares), found && !hemmedIn, obstacle);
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
    // Where the ground bars the way, the approach has already looked at all of it.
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
