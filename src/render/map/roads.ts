import { DIRECTIONS } from "../../field/shape.ts";
import { stamped } from "./growth.ts";
import type { Land } from "./land.ts";
import { between, type Point, spot, stroke } from "./outline.ts";
import { path, pen, UNIT, wobble } from "./svg.ts";

/** The squares of road that one leads on to. It turns a corner by way of a square that is there. */
function onward(land: Land, [x, y]: Point): Point[] {
  const road = (dx: number, dy: number): boolean =>
    x + dx >= 0 && y + dy >= 0 && x + dx < land.width && y + dy < land.height && land.at(x + dx, y + dy) === "road";
  return DIRECTIONS.filter(([dx, dy]) => road(dx, dy) && (dx === 0 || dy === 0 || !(road(dx, 0) || road(0, dy)))).map(
    ([dx, dy]) => [x + dx, y + dy],
  );
}

/** The roads as runs of squares, each from one end or crossing to the next. */
function stretches(land: Land): Point[][] {
  const walked = new Set<string>();
  const all: Point[][] = [];
  const isBend = (at: Point): boolean => onward(land, at).length === 2;
  const squares = land.squares("road");
  for (const start of [...squares.filter((at) => !isBend(at)), ...squares]) {
    const ways = onward(land, start);
    if (ways.length === 0) all.push([start, start]);
    for (const first of ways) {
      const stretch = [start];
      let [here, next]: [Point, Point | undefined] = [start, first];
      while (next !== undefined && !walked.has(`${here} ${next}`)) {
        walked.add(`${here} ${next}`).add(`${next} ${here}`);
        stretch.push(next);
        const back: Point = here;
        here = next;
        next = isBend(here) ? onward(land, here).find(([x, y]) => x !== back[0] || y !== back[1]) : undefined;
      }
      if (stretch.length > 1) all.push(stretch);
    }
  }
  return all;
}

/** A road that ends runs on to the side of its square, to meet a gate, a ford or the edge of the map. */
function runOn(land: Land, end: Point, before: Point): Point[] {
  return onward(land, end).length === 1 ? [between(before, end, 1.6)] : [];
}

function course(land: Land, stretch: readonly Point[]): string {
  const eased = stretch.map(([x, y], index): Point => {
    const [before, after] = [stretch[index - 1], stretch[index + 1]];
    if (before === undefined || after === undefined || land.crossesWater(x, y)) return [x, y];
    return between([x + (wobble(x, y) - 0.5) * 0.16, y + (wobble(x, y, 1) - 0.5) * 0.16], between(before, after), 0.55);
  });
  const [first, second, last, lastButOne] = [0, 1, -1, -2].map((index) => stretch.at(index)) as [
    Point,
    Point,
    Point,
    Point,
  ];
  const whole = [...runOn(land, first, second), ...eased, ...runOn(land, last, lastButOne)];
  return stroke(whole.map(([x, y]) => [x + 0.5, y + 0.5]));
}

export function roadsSvg(land: Land): string {
  const squares = land.squares("road");
  const lines = stretches(land)
    .map((stretch) => course(land, stretch))
    .join("");
  const paved = squares.filter(
    ([x, y]) =>
      [land.at(x + 1, y), land.at(x, y + 1), land.at(x + 1, y + 1)].every((kind) => kind === "road") &&
      x + 1 < land.width &&
      y + 1 < land.height,
  );
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  const bridges = squares
    .filter(([x, y]) => land.crossesWater(x, y))
    .map(([x, y]) => {
      const level = land.at(x - 1, y) !== "water" && land.at(x + 1, y) !== "water";
      return level ? `M${spot([x - 0.1, y + 0.5])}h${UNIT * 1.2}` : `M${spot([x + 0.5, y - 0.1])}v${UNIT * 1.2}`;
    })
    .join("");
  return [
    path(lines, { ...pen("#9a8150", 13), ...round }),
    path(lines, { ...pen("#f0e2b6", 11), ...round }),
    path(stamped(paved, `m${UNIT / 2} ${UNIT / 2}h${UNIT}v${UNIT}h${-UNIT}z`), { fill: "#f0e2b6" }),
    path(bridges, pen("#5a4420", 27)),
    path(bridges, pen("#cdb07a", 21)),
    path(bridges, { ...pen("#5a4420", 21, 0.55), "stroke-dasharray": "1 5" }),
  ].join("");
}
