import type { BattleMap } from "../../field/terrain.ts";
import { grassSvg, roughSvg, woodsSvg } from "./growth.ts";
import { Land } from "./land.ts";
import { hillsSvg, waterSvg } from "./relief.ts";
import { roadsSvg } from "./roads.ts";
import { DISPLAY_FONT, escaped, path, pen, tag, UNIT } from "./svg.ts";
import { rampartsSvg } from "./works.ts";

export const INK = "#5a4420";

export function parchmentSvg(width: number, height: number): string {
  const stops =
    tag("stop", { offset: 0.55, "stop-color": "#e9dbb8" }) + tag("stop", { offset: 1, "stop-color": "#dcc99e" });
  return (
    tag("radialGradient", { id: "parchment", r: 0.72 }, stops) + tag("rect", { width, height, fill: "url(#parchment)" })
  );
}

function gridSvg({ width, height }: BattleMap): string {
  const upright = Array.from({ length: width + 1 }, (_, x) => `M${x * UNIT} 0V${height * UNIT}`);
  const level = Array.from({ length: height + 1 }, (_, y) => `M0 ${y * UNIT}H${width * UNIT}`);
  return path([...upright, ...level].join(""), pen("#6b5630", 1, 0.2));
}

/** The parchment and all that never changes on it. Over a picture, the terrain is only a tint. */
export function groundSvg(map: BattleMap, grid = true): string {
  const land = new Land(map);
  const [width, height] = [map.width * UNIT, map.height * UNIT];
  const terrain = [hillsSvg, roughSvg, waterSvg, roadsSvg, woodsSvg, rampartsSvg].map((draw) => draw(land)).join("");
  // Only a picture that is held in the file: an address would be fetched by whoever opens the drawing.
  const drawn = map.picture?.startsWith("data:image/")
    ? tag("image", { href: map.picture, width, height, preserveAspectRatio: "none" }) +
      tag("g", { opacity: 0.4 }, terrain)
    : grassSvg(land) + terrain;
  return tag("svg", { width, height }, parchmentSvg(width, height) + drawn + (grid ? gridSvg(map) : ""));
}

/** The names of places. A river's runs along it. */
export function labelsSvg(map: BattleMap): string {
  if (map.labels.length === 0) return "";
  const land = new Land(map);
  const size = Math.min(26, Math.max(14, Math.max(map.width, map.height) * 0.5));
  const labels = map.labels.map(({ name, at: [x, y] }) => {
    const wet = (dx: number, dy: number): boolean => land.at(x + dx, y + dy) === "water";
    const upright = wet(0, 0) && !(wet(-2, 0) && wet(2, 0));
    const turned = upright && [-1, 0, 1].some((dx) => wet(dx, -2) || wet(dx, 2));
    const within = (at: number, most: number, half: number): number =>
      Math.max(half, Math.min(most * UNIT - half, (at + 0.5) * UNIT));
    const half = name.length * size * 0.42;
    const place = `translate(${within(x, map.width, turned ? 0 : half)} ${within(y, map.height, turned ? half : 0)})`;
    const colours = wet(0, 0)
      ? { fill: "#24484e", stroke: "#a3bfbe" }
      : { fill: "#43340f", stroke: land.at(x, y) === "woods" ? "#c6cb9f" : "#ebdebb" };
    return tag(
      "text",
      { transform: turned ? `${place} rotate(-90)` : place, y: size * 0.35, ...colours },
      escaped(name),
    );
  });
  const lettering = {
    "font-family": DISPLAY_FONT,
    "font-weight": 700,
    "font-size": size,
    "letter-spacing": size * 0.12,
  };
  const halo = {
    "stroke-width": size * 0.4,
    "stroke-linejoin": "round",
    "stroke-opacity": 0.85,
    "paint-order": "stroke",
  };
  return tag("g", { ...lettering, ...halo, "text-anchor": "middle" }, labels.join(""));
}

/** A compass rose for a box of 60 by 76. */
export function compassSvg(): string {
  const point = (turn: number, length: number): string =>
    tag(
      "g",
      { transform: `rotate(${turn})`, stroke: INK, "stroke-width": 0.7 },
      path(`M0 0V${-length}L4 -4z`, { fill: INK }) + path(`M0 0V${-length}L-4 -4z`, { fill: "#f3e9cd" }),
    );
  const rose = [
    // A clearing, without which the rose is lost in a wood.
    path("M-23 0H23M0 -36V23M0 -14a14 14 0 1 0 .1 0z", { ...pen("#e6d7b1", 13), fill: "#e6d7b1" }),
    tag("circle", { r: 17, ...pen(INK, 0.8) }),
    tag("circle", { r: 14, ...pen(INK, 0.5, 0.6) }),
    ...[45, 135, 225, 315].map((turn) => point(turn, 16)),
    ...[0, 90, 180, 270].map((turn) => point(turn, 27)),
    tag(
      "text",
      { y: -31, fill: INK, "font-family": DISPLAY_FONT, "font-weight": 700, "font-size": 11, "text-anchor": "middle" },
      "N",
    ),
  ];
  return tag("g", { transform: "translate(30 45)" }, rose.join(""));
}
