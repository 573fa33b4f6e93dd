import type { Land } from "./land.ts";
import { curve, type Inside, type Point, spot } from "./outline.ts";
import { path, pen, wobble } from "./svg.ts";

/** Each is drawn from the foot of its trunk. */
const BROADLEAF = "m-4 -3c-5 0 -6 -5 -3 -7c-1 -4 3 -6 5 -5c2 -3 7 -1 7 2c4 1 4 5 2 6c1 3 -2 4 -4 4z";
const SAPLING = "m-3 -3c-4 0 -5 -4 -2 -5.5c0 -3.5 3 -4.5 5 -4c3 -1 5 1 5 3.5c3 2 1 6 -2 6z";
const FIR = "m-7 -3l4 -6h-2.5l5.5 -10l5.5 10h-2.5l4 6z";
const SHADOW = "m-5 0a7 2 0 1 0 14 0a7 2 0 1 0 -14 0";
const TUFT = "m-3 0l-1.5 -3m4.5 3v-4.5m3 4.5l1.5 -3";
export const STONE = "m-4 2l1 -4l4 -1.5l3.5 2.5l-.5 3z";

/** Where marks stand in a square, before the hand shakes them. */
const STATIONS: readonly Point[] = [
  [0.17, 0.24],
  [0.66, 0.2],
  [0.42, 0.54],
  [0.9, 0.58],
  [0.16, 0.88],
  [0.66, 0.92],
];

/** Places for marks, a share of those that the squares have. None stands in a corner that the outline cuts off. */
export function stations(squares: readonly Point[], inside: Inside, share: number): Point[] {
  return squares.flatMap(([x, y]) =>
    STATIONS.flatMap(([across, down], salt): Point[] => {
      if (wobble(x, y, salt + 20) > share) return [];
      const at: Point = [
        x + across + (wobble(x, y, salt) - 0.5) * 0.2,
        y + down + (wobble(x, y, salt + 9) - 0.5) * 0.14,
      ];
      const [dx, dy] = [at[0] - x - 0.5, at[1] - y - 0.6];
      const exposed =
        (inside(x + Math.sign(dx), y) ? 0 : Math.abs(dx)) + (inside(x, y + Math.sign(dy)) ? 0 : Math.abs(dy));
      return exposed > 0.43 ? [] : [at];
    }),
  );
}

/** One path's data for the same mark at many places. */
export function stamped(places: readonly Point[], mark: string): string {
  return places.map((place) => `M${spot(place)}${mark}`).join("");
}

function sorted(places: readonly Point[], heaps: number): Point[][] {
  const all = Array.from({ length: heaps }, (): Point[] => []);
  for (const place of places) all[Math.floor(wobble(place[0] * 7, place[1] * 7, 3) * heaps)]?.push(place);
  return all;
}

function trees(squares: readonly Point[], inside: Inside): string {
  const places = stations(squares, inside, 0.9);
  const [pale = [], dark = [], young = [], firs = []] = sorted(places, 4);
  const ink = { stroke: "#46562c", "stroke-width": 0.9, "stroke-linejoin": "round" };
  return [
    path(stamped(places, SHADOW), { fill: "#46562c", "fill-opacity": 0.2 }),
    path(stamped(places, "v-4"), pen("#4d3d1e", 1.4)),
    path(stamped(pale, BROADLEAF) + stamped(young, SAPLING), { fill: "#9bae70", ...ink }),
    path(stamped(dark, BROADLEAF), { fill: "#869d60", ...ink }),
    path(stamped(firs, FIR), { fill: "#738d56", ...ink }),
    path(stamped([...pale, ...dark], "m1 -5.5q4 0 4.5 -4"), pen("#46562c", 0.9, 0.5)),
  ].join("");
}

export function woodsSvg(land: Land): string {
  const area = land
    .outlines((x, y) => land.at(x, y) === "woods", 0.16)
    .map(curve)
    .join("");
  const edge = { stroke: "#6c7a45", "stroke-width": 1.1, ...(!land.isVast("woods") && { "stroke-dasharray": "2 3" }) };
  return path(area, { fill: "#bcc292", ...edge }) + land.scatter("woods", area, trees);
}

function scrub(squares: readonly Point[], inside: Inside): string {
  const [stones = [], tufts = [], scratches = []] = sorted(stations(squares, inside, 0.95), 3);
  return (
    path(stamped(stones, STONE), { fill: "#b7a273", stroke: "#6f5329", "stroke-width": 0.8 }) +
    path(stamped(tufts, TUFT) + stamped(scratches, "m-6 -3h7m2 0h3m-9 3h6"), pen("#6f5329", 0.9, 0.8))
  );
}

/** Difficult ground. Where it crosses a river it is a ford, and the water is drawn over it. */
export function roughSvg(land: Land): string {
  const area = land
    .outlines((x, y) => land.at(x, y) === "difficult" && !land.crossesWater(x, y), 0.2)
    .map(curve)
    .join("");
  return (
    path(area, { fill: "#d3c08f", stroke: "#6f5329", "stroke-opacity": 0.25 }) + land.scatter("difficult", area, scrub)
  );
}

export function grassSvg(land: Land): string {
  const tufts = (squares: readonly Point[], inside: Inside): string =>
    path(stamped(stations(squares, inside, 0.055), TUFT), pen("#8a7340", 0.9, 0.45));
  const open = land.squares("open");
  // A large map has no more tufts than a middling one.
  const share = 1500 / open.length;
  return tufts(
    open.filter(([x, y]) => wobble(x, y, 40) < share),
    () => true,
  );
}
