import { short, UNIT, wobble } from "./svg.ts";

/** In squares, from the map's top left corner. */
export type Point = readonly [x: number, y: number];
export type Inside = (x: number, y: number) => boolean;

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

/** East, south, west, north: each a right turn from the last. */
const HEADINGS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The borders of a set of squares, as loops of corners with the inside on the right. Squares that touch at a corner are joined. */
export function borders({ x: left, y: top, w, h }: Bounds, holds: Inside): Point[][] {
  const inside: Inside = (x, y) => x >= left && y >= top && x < left + w && y < top + h && holds(x, y);
  const walked = new Uint8Array(w * h);
  const loops: Point[][] = [];
  for (let startY = top; startY < top + h; startY++) {
    for (let startX = left; startX < left + w; startX++) {
      if (walked[(startY - top) * w + startX - left] || !inside(startX, startY) || inside(startX, startY - 1)) continue;
      const loop: Point[] = [];
      let [x, y, heading] = [startX, startY, 0];
      do {
        loop.push([x, y]);
        if (heading === 0) walked[(y - top) * w + x - left] = 1;
        const [dx, dy] = HEADINGS[heading] as Point;
        x += dx;
        y += dy;
        if (inside(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2)) heading = (heading + 3) % 4;
        else if (!inside(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2)) heading = (heading + 1) % 4;
      } while (x !== startX || y !== startY || heading !== 0);
      loops.push(loop);
    }
  }
  return loops;
}

/** The borders of some squares, given as points. */
export function bordersOf(squares: readonly Point[]): Point[][] {
  if (squares.length === 0) return [];
  const held = new Set(squares.map(([x, y]) => y * 1024 + x));
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of squares) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return borders({ x: left, y: top, w: right - left + 1, h: bottom - top + 1 }, (x, y) => held.has(y * 1024 + x));
}

function around(loop: readonly Point[], index: number): readonly [before: Point, after: Point] {
  return [loop.at(index - 1) as Point, loop[(index + 1) % loop.length] as Point];
}

export function between([x, y]: Point, [toX, toY]: Point, share = 0.5): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** The unit step to the inside from a point of a loop. */
export function inward(loop: readonly Point[], index: number): Point {
  const [[x, y], [toX, toY]] = around(loop, index);
  const length = Math.hypot(toX - x, toY - y) || 1;
  return [(y - toY) / length, (toX - x) / length];
}

/** A smooth loop moved inward, or outward by a negative depth. */
export function inset(loop: readonly Point[], depth: number): Point[] {
  return loop.map(([x, y], index) => {
    const [dx, dy] = inward(loop, index);
    return [x + dx * depth, y + dy * depth];
  });
}

/** A border of squares moved inward, as its corners alone. */
export function squareInset(loop: readonly Point[], depth: number): Point[] {
  return loop.flatMap(([x, y], index): Point[] => {
    const [dx, dy] = inward(loop, index);
    return dx === 0 || dy === 0 ? [] : [[x + Math.sign(dx) * depth, y + Math.sign(dy) * depth]];
  });
}

/** Draws each point toward the middle of its neighbours. */
function relaxed(loop: readonly Point[], pull: number): Point[] {
  return loop.map((point, index) => between(point, between(...around(loop, index)), pull));
}

/** A border of squares as a hand would draw it: stairs become slopes, and no line is quite straight. */
export function softened(border: readonly Point[], roughness: number): Point[] {
  let loop = border.map((corner, index) => between(corner, around(border, index)[1]));
  // Pulling in and pushing out by turns smooths a shape without shrinking it.
  if (loop.length > 8) for (const pull of [0.6, -0.55, 0.6, -0.55]) loop = relaxed(loop, pull);
  const stray = (x: number, y: number, salt: number): number => (wobble(x, y, salt) - 0.5) * roughness;
  return inset(loop, loop.length > 8 ? -0.06 : -0.2).map(([x, y]) => [x + stray(x, y, 1), y + stray(x, y, 2)]);
}

/** Points along the curve that `curve` draws, so many to each point of the loop. */
export function sampled(loop: readonly Point[], each: number): Point[] {
  return loop.flatMap((point, index) => {
    const [before, after] = around(loop, index);
    return Array.from({ length: each }, (_, step) => {
      const share = step / each;
      return between(
        between(between(before, point), point, share),
        between(point, between(point, after), share),
        share,
      );
    });
  });
}

/** A point in a path's data. */
export function spot([x, y]: Point): string {
  return `${short(x * UNIT)} ${short(y * UNIT)}`;
}

export function polygon(loop: readonly Point[]): string {
  return `M${loop.map(spot).join(" ")}Z`;
}

/** A closed curve that is steered by the points. */
export function curve(loop: readonly Point[]): string {
  const bends = loop.map((point, index) => `${spot(point)} ${spot(between(point, around(loop, index)[1]))}`);
  return `M${spot(between(loop.at(-1) as Point, loop[0] as Point))}Q${bends.join(" ")}Z`;
}

/** An open curve from the first point to the last, steered by the rest. */
export function stroke(points: readonly Point[]): string {
  const bends = points.map((point, index) => `${spot(point)} ${spot(between(point, points[index + 1] ?? point))}`);
  return `M${spot(points[0] as Point)}Q${bends.join(" ")}`;
}
