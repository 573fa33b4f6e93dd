import { LIMITS } from "../problems/limits.ts";
import { type Body, ENEMY, type Field, FREE } from "./field.ts";
import { DIFFICULT, WALL } from "./ground.ts";
import { type Regions, regionAt, regionsOf, walledApart } from "./regions.ts";
import { apart, gapFrom, halves, type Placed, ROW, type Square, square, xOf, yOf } from "./shape.ts";
import { allowance, BARRED, stepCost } from "./step.ts";

// One search runs at a time, so all share these tables, and a mark for each search saves clearing them.
const SQUARES = ROW * LIMITS.mapSquares;
const spent = new Int32Array(SQUARES);
const cameFrom = new Int32Array(SQUARES);
const marks = new Int32Array(SQUARES);
let mark = 0;

const DX = Int8Array.of(0, 0, -1, 1, -1, 1, -1, 1);
const DY = Int8Array.of(-1, 1, 0, 0, -1, -1, 1, 1);

/** A binary heap of squares, the most promising first. */
const ranks = new Int32Array(8 * SQUARES);
const queued = new Int32Array(8 * SQUARES);
let waiting = 0;

function enqueue(at: Square, rank: number): void {
  let hole = waiting++;
  while (hole > 0) {
    const parent = (hole - 1) >> 1;
    if ((ranks[parent] as number) <= rank) break;
    ranks[hole] = ranks[parent] as number;
    queued[hole] = queued[parent] as number;
    hole = parent;
  }
  ranks[hole] = rank;
  queued[hole] = at;
}

function dequeue(): Square {
  const first = queued[0] as Square;
  const rank = ranks[--waiting] as number;
  let hole = 0;
  for (let child = 1; child < waiting; child = 2 * hole + 1) {
    if ((ranks[child + 1] as number) < (ranks[child] as number)) child++;
    if ((ranks[child] as number) >= rank) break;
    ranks[hole] = ranks[child] as number;
    queued[hole] = queued[child] as number;
    hole = child;
  }
  ranks[hole] = rank;
  queued[hole] = queued[waiting] as number;
  return first;
}

/** What a search counts structures as, in half squares. */
export interface Breach {
  /** A step into the structure of this id. */
  step(structure: number): number;
  /** The least that getting through any of them costs; 0 if one lies open. */
  least(): number;
}

/** The standing structure that would be under a body at x, y. */
export function structureUnder(field: Field, body: Body, x: number, y: number): number {
  for (let row = y; row < y + body.shape.h; row++) {
    for (let column = x; column < x + body.shape.w; column++) {
      const at = square(column, row);
      if (field.flags[at] === WALL) return field.ground.structureAt.get(at) as number;
    }
  }
  return -1;
}

function breachCost(field: Field, body: Body, x: number, y: number, way: number, breach: Breach): number {
  const toX = x + (DX[way] as number);
  const toY = y + (DY[way] as number);
  if ((field.hindrance(body, toX, toY) & ~DIFFICULT) !== WALL) return BARRED;
  // It must stand at the foot of the wall to work on it.
  if (field.crowd(body, x, y) !== FREE || field.crowd(body, toX, toY) === ENEMY) return BARRED;
  return breach.step(structureUnder(field, body, toX, toY));
}

/** Visits the squares that a body can get to, the most promising first, until `visit` says that it is done. */
function explore(
  field: Field,
  body: Body,
  goal: Placed | null,
  limit: number,
  breach: Breach | null,
  visit: (at: Square, x: number, y: number) => boolean,
): void {
  mark += 2;
  const open = mark;
  const closed = open + 1;
  const start = square(body.x, body.y);
  const { w, h } = body.shape;
  // While a wall lies between, getting through it is part of the way still to go.
  const regions = goal !== null && breach !== null ? regionsOf(field) : null;
  const outside = goal !== null && regions !== null && walledApart(regions, body, goal) ? regionAt(regions, body) : -1;
  const toll = outside < 0 ? 0 : (breach as Breach).least();
  waiting = 0;
  marks[start] = open;
  spent[start] = 0;
  enqueue(start, 0);
  while (waiting > 0) {
    const at = dequeue();
    if (marks[at] === closed) continue;
    marks[at] = closed;
    const x = xOf(at);
    const y = yOf(at);
    if (visit(at, x, y)) return;
    for (let turn = 0; turn < 8; turn++) {
      // Opposed teams try west and east in opposite order, so that ties favour neither side of the map.
      const way = turn < 2 ? turn : turn ^ (body.team & 1);
      const dx = DX[way] as number;
      const dy = DY[way] as number;
      const next = at + square(dx, dy);
      if (next < 0 || marks[next] === closed) continue;
      let cost = stepCost(field, body, x, y, dx, dy);
      if (cost === BARRED && breach !== null && way < 4) cost = breachCost(field, body, x, y, way, breach);
      const total = (spent[at] as number) + cost;
      if (cost === BARRED || total > limit || (marks[next] === open && total >= (spent[next] as number))) continue;
      const left =
        goal === null ? 0 : halves(apart(x + dx, w, goal.x, goal.shape.w), apart(y + dy, h, goal.y, goal.shape.h));
      // The way ends beside the goal, which is a diagonal step short of it at most.
      if (total + left - 3 > limit) continue;
      marks[next] = open;
      spent[next] = total;
      cameFrom[next] = at;
      const ahead = toll > 0 && (regions as Regions).at[next] === outside && cost <= 6 ? left + toll : left;
      // The way still to go weighs a little more, which settles ties toward the goal.
      enqueue(next, 16 * total + 17 * ahead);
    }
  }
}

function pathTo(body: Body, end: Square): Square[] {
  const path: Square[] = [];
  for (let at = end; at !== square(body.x, body.y); at = cameFrom[at] as Square) path.push(at);
  return path.reverse();
}

export interface Way {
  readonly path: readonly Square[];
  /** Whether it leads to the goal. */
  readonly found: boolean;
}

/** The whole way to free ground `within` so many squares of a goal, or, if there is none, to the nearest that there is. */
export function searchWay(field: Field, body: Body, goal: Placed, within: number, breach: Breach | null): Way {
  let nearest = square(body.x, body.y);
  let least = Number.POSITIVE_INFINITY;
  explore(field, body, goal, 1 << 24, breach, (at, x, y) => {
    const left = gapFrom(x, y, body.shape, goal);
    if (left >= least || !field.fits(body, x, y)) return false;
    nearest = at;
    least = left;
    return left <= within;
  });
  return { path: pathTo(body, nearest), found: least <= within };
}

/** The most squares that a look ahead tries, before it gives the press of bodies up as solid. */
const GLANCE = 40;

/**
 * The start of the way to a goal that only bodies and rough ground stand before. These make no dead ends, so it looks
 * no further than the body can go, and gives the nearest free ground that it saw.
 */
export function glanceAhead(field: Field, body: Body, goal: Placed, within: number, squares: number): Way {
  let best = square(body.x, body.y);
  let least = Number.POSITIVE_INFINITY;
  let found = false;
  let tried = 0;
  const start = gapFrom(body.x, body.y, body.shape, goal);
  explore(field, body, goal, 1 << 24, null, (at, x, y) => {
    const left = gapFrom(x, y, body.shape, goal);
    const far = (spent[at] as number) > allowance(squares);
    // Beside water or a wall, a long way that gains nothing may well be a dead end.
    const promising = far ? !field.ground.barred || left < start : left < least;
    if (promising && field.crowd(body, x, y) === FREE) {
      best = at;
      least = left;
      found = far || left <= within;
    }
    return found || ++tried > GLANCE + squares;
  });
  return { path: pathTo(body, best), found };
}

/** The way to free ground beside a goal, if there is one within so many squares of movement. */
export function wayBeside(field: Field, body: Body, goal: Placed, squares: number): Square[] | null {
  let end = -1;
  explore(field, body, goal, allowance(squares), null, (at, x, y) => {
    if (gapFrom(x, y, body.shape, goal) <= 1 && field.fits(body, x, y)) end = at;
    return end >= 0;
  });
  return end < 0 ? null : pathTo(body, end);
}

/** The nearest free ground that is beside one of several goals, as that goal's place in the list; -1 if there is none. */
export function nearestGoal(field: Field, body: Body, goals: readonly Placed[]): number {
  let found = -1;
  explore(field, body, null, 1 << 24, null, (_, x, y) => {
    for (let goal = 0; goal < goals.length && found < 0; goal++)
      if (gapFrom(x, y, body.shape, goals[goal] as Placed) <= 1 && field.fits(body, x, y)) found = goal;
    return found >= 0;
  });
  return found;
}

export interface Reach {
  /** Where the body's top-left square would be. */
  readonly at: Square;
  /** In squares. */
  readonly cost: number;
  readonly path: readonly Square[];
}

/** Everywhere else that a body can stop within so many squares of movement, the nearest first. */
export function reachable(field: Field, body: Body, squares: number): Reach[] {
  const all: Reach[] = [];
  if (!field.mapped) return all;
  explore(field, body, null, allowance(squares), null, (at, x, y) => {
    const cost = (spent[at] as number) >> 1;
    if (cost > 0 && field.crowd(body, x, y) === FREE) all.push({ at, cost, path: pathTo(body, at) });
    return false;
  });
  return all;
}
