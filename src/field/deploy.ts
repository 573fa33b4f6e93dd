import type { Body, Field } from "./field.ts";
import { type Square, square } from "./shape.ts";
import type { Edge } from "./terrain.ts";

/** The nearest place to x, y where a body fits; -1 if the map has none. */
export function nearestRoom(field: Field, body: Body, x: number, y: number): Square {
  for (let ring = 0; ring <= field.width + field.height; ring++) {
    let nearest = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        // Between equals, the one further from the middle, so that neither side of the map is favoured.
        const far = dx * dx + dy * dy - Math.abs(2 * (x + dx) + body.shape.w - field.width) / 1000;
        if (far >= least || !field.fits(body, x + dx, y + dy, true)) continue;
        nearest = square(x + dx, y + dy);
        least = far;
      }
    }
    if (nearest >= 0) return nearest;
  }
  return -1;
}

export interface Recruit {
  readonly body: Body;
  /** Archers and casters stand behind the line. */
  readonly rear: boolean;
  /** Squares in one move. */
  readonly move: number;
}

/**
 * Where each force of a line along its home edge would like to stand: abreast about the middle, in as many ranks as it
 * takes, and more than two moves from the edge where that leaves room between the armies.
 */
export function lineOfBattle(
  field: Field,
  edge: Edge,
  recruits: readonly Recruit[],
): Map<Body, readonly [number, number]> {
  const upright = edge === "west" || edge === "east";
  const frontage = upright ? field.height : field.width;
  const depth = upright ? field.width : field.height;
  const wide = ({ body }: Recruit): number => (upright ? body.shape.h : body.shape.w);
  const deep = ({ body }: Recruit): number => (upright ? body.shape.w : body.shape.h);
  const ranks = [false, true].flatMap((rear) =>
    inRanks(
      recruits.filter((one) => one.rear === rear),
      wide,
      frontage,
    ),
  );
  const thickness = (rank: readonly Recruit[]): number => Math.max(...rank.map(deep)) + 1;
  const wanted =
    2 * Math.max(...recruits.map(({ move }) => move)) + ranks.reduce((sum, rank) => sum + thickness(rank), 0);
  let front = Math.min(Math.max(wanted, Math.floor(depth / 4)), Math.floor((depth - 3) / 2));

  const places = new Map<Body, readonly [number, number]>();
  for (const rank of ranks) {
    const filled = rank.reduce((sum, one) => sum + wide(one), 0);
    const space = filled + rank.length - 1 <= frontage ? 1 : 0;
    let across = Math.max(0, Math.floor((frontage - filled - space * (rank.length - 1)) / 2));
    for (const one of rank) {
      const fromHome = Math.max(0, front - deep(one));
      const inward = edge === "west" || edge === "north" ? fromHome : depth - fromHome - deep(one);
      places.set(one.body, upright ? [inward, across] : [across, inward]);
      across += wide(one) + space;
    }
    front -= thickness(rank);
  }
  return places;
}

function inRanks(recruits: readonly Recruit[], wide: (one: Recruit) => number, frontage: number): Recruit[][] {
  const ranks: Recruit[][] = [];
  let room = 0;
  for (const one of recruits) {
    if (wide(one) > room) {
      ranks.push([]);
      room = frontage;
    }
    ranks.at(-1)?.push(one);
    room -= wide(one);
  }
  return ranks;
}
