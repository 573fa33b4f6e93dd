/** A square of the map as one number, or the step from one square to another. */
export type Square = number;

/** Wider than any map, so that a square's number does not depend on the map. */
export const ROW = 256;

export function square(x: number, y: number): Square {
  return y * ROW + x;
}

export function xOf(at: Square): number {
  return at & (ROW - 1);
}

export function yOf(at: Square): number {
  return at >> 8;
}

/** The squares that a force fills, counted from the top left of the box round them. */
export interface Shape {
  readonly w: number;
  readonly h: number;
  /** Null where it fills the whole box. */
  readonly cells: readonly Square[] | null;
}

export interface Placed {
  readonly x: number;
  readonly y: number;
  readonly shape: Shape;
}

export function block(w: number, h = w): Shape {
  return { w, h, cells: null };
}

export const ONE_SQUARE: Shape = block(1);

export function squaresOf({ x, y, shape }: Placed): Square[] {
  const corner = square(x, y);
  if (shape.cells !== null) return shape.cells.map((cell) => corner + cell);
  const all: Square[] = [];
  for (let row = 0; row < shape.h; row++) {
    for (let column = 0; column < shape.w; column++) all.push(corner + square(column, row));
  }
  return all;
}

/** The place and shape that fill exactly these squares. */
export function placedOn(squares: readonly Square[]): Placed {
  const x = Math.min(...squares.map(xOf));
  const y = Math.min(...squares.map(yOf));
  const w = Math.max(...squares.map(xOf)) - x + 1;
  const h = Math.max(...squares.map(yOf)) - y + 1;
  const cells = squares.map((at) => at - square(x, y)).sort((a, b) => a - b);
  return { x, y, shape: { w, h, cells: cells.length === w * h ? null : cells } };
}

/** The steps to a square's eight neighbours, the four straight ones first. */
export const DIRECTIONS: readonly (readonly [number, number])[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** The squares that can be reached from `first` by way of neighbours that are `among` them. */
export function joinedTo(first: Square, among: ReadonlySet<Square>): Set<Square> {
  const joined = new Set([first]);
  for (const at of joined) {
    for (const [dx, dy] of DIRECTIONS) if (among.has(at + square(dx, dy))) joined.add(at + square(dx, dy));
  }
  return joined;
}

/** The steps from one run of squares to another along one axis; 0 where they overlap. */
export function apart(start: number, length: number, otherStart: number, otherLength: number): number {
  // Without a branch, since which of the two lies ahead is as good as random.
  const ahead = otherStart - start - length + 1;
  const behind = start - otherStart - otherLength + 1;
  return (ahead & ~(ahead >> 31)) | (behind & ~(behind >> 31));
}

/** A distance in half squares: 2 for a straight step and 3 for a diagonal, which gives 1, 2, 1, 2 when halved. */
export function halves(dx: number, dy: number): number {
  const more = dx - dy;
  return dx + 2 * dy + (more & ~(more >> 31));
}

/** The count of squares between the nearest squares of a shape at x, y and another. 1 is adjacent. */
export function gapFrom(x: number, y: number, shape: Shape, other: Placed): number {
  const far = other.shape;
  if (shape.cells !== null || far.cells !== null) return raggedGap(x, y, shape, other);
  return halves(apart(x, shape.w, other.x, far.w), apart(y, shape.h, other.y, far.h)) >> 1;
}

export function gap(one: Placed, other: Placed): number {
  return gapFrom(one.x, one.y, one.shape, other);
}

function raggedGap(x: number, y: number, shape: Shape, other: Placed): number {
  const one = { x, y, shape };
  const [ragged, rest] = one.shape.cells === null ? [other, one] : [one, other];
  return Math.min(...squaresOf(ragged).map((at) => gapFrom(xOf(at), yOf(at), ONE_SQUARE, rest)));
}
