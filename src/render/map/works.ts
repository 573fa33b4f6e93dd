import { squaresOf, xOf, yOf } from "../../field/shape.ts";
import type { BattleMap } from "../../field/terrain.ts";
import { STONE, stamped, stations } from "./growth.ts";
import { badgeSvg } from "./heraldry.ts";
import { Land } from "./land.ts";
import { bordersOf, type Point, polygon, squareInset } from "./outline.ts";
import type { Work } from "./scene.ts";
import { path, pen, tag, UNIT } from "./svg.ts";

const INK = "#4a3d28";
const SHADE = { fill: INK, "fill-opacity": 0.25, transform: "translate(3 4)" };
const CRACK = "m24 12l7 11l-6 8l9 7l-3 10m3 -10l8 -3";

function pointsOf(work: Work): Point[] {
  return squaresOf(work).map((at) => [xOf(at), yOf(at)]);
}

function edged(borders: readonly Point[][], depth: number): string {
  return borders.map((border) => polygon(squareInset(border, depth))).join("");
}

/** The fighting platform behind a wall: boards within a row of stakes. */
export function rampartsSvg(land: Land): string {
  const squares = land.squares("rampart");
  const borders = bordersOf(squares);
  const stakes = { "stroke-dasharray": "0 7.5", "stroke-linecap": "round" };
  return [
    path(edged(borders, 0.04), { fill: "#d8c49a", stroke: "#8a7340" }),
    path(stamped(squares, "m10 15h40m-40 10h40m-40 10h40m-40 10h40"), pen("#8a7340", 0.8, 0.4)),
    path(edged(borders, 0.07), { ...pen("#5a4420", 6), ...stakes }),
    path(edged(borders, 0.07), { ...pen("#b4945a", 4), ...stakes }),
  ].join("");
}

function wallsSvg(squares: readonly Point[]): string {
  const borders = bordersOf(squares);
  const [outer, parapet, walk] = [edged(borders, 0.05), edged(borders, 0.14), edged(borders, 0.23)];
  return [
    path(outer, SHADE),
    path(outer, { fill: "#b9b09c", stroke: INK, "stroke-width": 1.5 }),
    path(parapet, { ...pen("#6e6552", 10), "stroke-dasharray": "7 8" }),
    path(walk, { fill: "#d3cbb7", stroke: INK, "stroke-width": 0.9 }),
    path(stamped(squares, "m17 25h26m-26 10h26m-17 -18v8m9 0v10m-10 0v8"), pen(INK, 0.7, 0.3)),
  ].join("");
}

function gateSvg(work: Work, upright: boolean): string {
  const { w, h } = work.shape;
  const [long, thick] = upright ? [h * UNIT, w * UNIT] : [w * UNIT, h * UNIT];
  const [end, face] = [long / 2, thick / 2 - 17];
  const post = (x: number): string => `M${x} ${-face - 10}h10v${2 * face + 20}h-10z`;
  const transform = `translate(${(work.x + w / 2) * UNIT} ${(work.y + h / 2) * UNIT}) rotate(${upright ? 90 : 0})`;
  const parts = [
    path(`M${-end} ${-face}H${end}V${face}H${-end}z`, { fill: "#a57b43", stroke: INK, "stroke-width": 1.5 }),
    path(`M${-end} 0H${end}`, { ...pen(INK, 2 * face, 0.45), "stroke-dasharray": "1 5" }),
    path(`M${-end} ${-face / 2}H${end}M${-end} ${face / 2}H${end}M0 ${-face}V${face}`, pen(INK, 2)),
    path(post(-end - 3) + post(end - 7), { fill: "#b9b09c", stroke: INK, "stroke-width": 1.5 }),
  ];
  return tag("g", { transform }, parts.join(""));
}

function buildingSvg(work: Work): string {
  const borders = bordersOf(pointsOf(work));
  const roof = edged(borders, 0.1);
  const depth = work.shape.cells === null ? Math.min(work.shape.w, work.shape.h) / 2 : 0.5;
  const hips = borders.flatMap((border) => {
    const ridge = squareInset(border, depth);
    return [ridge, ...squareInset(border, 0.1).map((eave, index) => [eave, ridge[index] as Point])].map(polygon);
  });
  return [
    path(roof, SHADE),
    path(roof, { fill: "#b98a62", stroke: INK, "stroke-width": 1.5 }),
    path([0.25, 0.5, 0.75].map((share) => edged(borders, 0.1 + (depth - 0.1) * share)).join(""), pen(INK, 0.7, 0.35)),
    path(hips.join(""), pen(INK, 1.2)),
  ].join("");
}

function rubbleSvg(squares: readonly Point[]): string {
  const places = stations(squares, () => true, 1);
  const stones = stamped(places, STONE) + stamped(places, "m5 -13l7 -2l3 6l-7 3z");
  return (
    path(edged(bordersOf(squares), 0.12), { ...pen("#cbbf9f", 12), fill: "#cbbf9f", "stroke-linejoin": "round" }) +
    path(stones, { fill: "#a9a08b", stroke: INK, "stroke-width": 0.9 })
  );
}

/** Its owner's badge, and, once it is harmed, a crack and a bar. */
function stateSvg({ x, y, shape, side, health }: Work): string {
  const [middleX, middleY] = [(x + shape.w / 2) * UNIT, (y + shape.h / 2) * UNIT];
  const badge =
    side < 0 ? "" : tag("g", { transform: `translate(${middleX - 8} ${middleY - 8}) scale(.16)` }, badgeSvg(side));
  if (health >= 1) return badge;
  const bar = (share: number, colour: string, width: number): string =>
    path(`M${middleX - 18} ${middleY + 18}h${Math.round(36 * share)}`, {
      ...pen(colour, width),
      "stroke-linecap": "round",
    });
  return (
    path(`M${middleX - UNIT / 2} ${middleY - UNIT / 2}${CRACK}`, pen("#2a2114", 1.6)) +
    badge +
    bar(1, "#2a2114", 7) +
    bar(health, "#fbf3dd", 4)
  );
}

/** Walls, gates, buildings and their rubble: the part of the ground that a battle changes. */
export function worksSvg(map: BattleMap, works: readonly Work[]): string {
  const land = new Land(map);
  const taken = new Set(works.flatMap(pointsOf).map(String));
  const standing = works.filter(({ health }) => health > 0);
  const walls = [
    ...land.squares("wall").filter((at) => !taken.has(String(at))),
    ...standing.filter(({ kind }) => kind === "wall").flatMap(pointsOf),
  ];
  const isSolid = (x: number, y: number): boolean => land.at(x, y) === "wall" || taken.has(String([x, y]));
  const isUpright = ({ x, y, shape: { w, h } }: Work): boolean =>
    w === h ? isSolid(x, y - 1) || isSolid(x, y + h) : h > w;
  return [
    rubbleSvg(works.filter(({ health }) => health <= 0).flatMap(pointsOf)),
    wallsSvg(walls),
    ...standing.map((work) =>
      work.kind === "gate" ? gateSvg(work, isUpright(work)) : work.kind === "building" ? buildingSvg(work) : "",
    ),
    ...standing.map(stateSvg),
  ].join("");
}
