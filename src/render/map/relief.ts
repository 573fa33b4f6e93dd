import { STONE, stamped, stations } from "./growth.ts";
import type { Land } from "./land.ts";
import { curve, inset, inward, type Point, sampled, spot } from "./outline.ts";
import { path, pen, UNIT, wobble } from "./svg.ts";

const MOST_HACHURES = 9000;

/** How far in from its edge a hill's slope can run without meeting the slope from the other side. */
function slopeDepth(land: Land, [x, y]: Point, [dx, dy]: Point): number {
  let across = 0.75;
  while (across < 2.5 && land.at(x + dx * across, y + dy * across) === "hill") across += 0.25;
  return across * 0.27;
}

/** High ground: a pale top, and slopes shaded with strokes that are heavier away from the light. */
export function hillsSvg(land: Land): string {
  const feet = land.outlines((x, y) => land.at(x, y) === "hill", 0.14);
  const points = feet.reduce((sum, loop) => sum + loop.length, 0);
  const each = Math.max(1, Math.min(11, Math.floor(MOST_HACHURES / points)));
  let tops = "";
  let hachures = "";
  for (const foot of feet) {
    const depths = foot.map((point, index) => slopeDepth(land, point, inward(foot, index)));
    const top = foot.map(([x, y], index): Point => {
      const [dx, dy] = inward(foot, index);
      const depth = ((depths.at(index - 1) ?? 0) + (depths[index] ?? 0) + (depths[(index + 1) % foot.length] ?? 0)) / 3;
      return [x + dx * depth, y + dy * depth];
    });
    tops += curve(top);
    const [high, low] = [sampled(top, each), sampled(foot, each)];
    for (const [index, [x, y]] of low.entries()) {
      const [dx, dy] = inward(low, index);
      const [topX, topY] = high[index] as Point;
      const half = (0.85 - 0.36 * (dx + dy)) / UNIT;
      const reach = (index % 2 === 0 ? 0.9 : 0.55) + 0.22 * wobble(x * 9, y * 9);
      const tip: Point = [topX + (x - topX) * reach, topY + (y - topY) * reach];
      hachures += `M${spot([topX - dy * half, topY + dx * half])} ${spot(tip)} ${spot([topX + dy * half, topY - dx * half])}Z`;
    }
  }
  return [
    land.isVast("hill")
      ? ""
      : path(feet.map((foot) => curve(inset(foot, -0.2))).join(""), { fill: "#dfc896", "fill-opacity": 0.45 }),
    path(feet.map(curve).join(""), { fill: "#dfc896", stroke: "#6f5329", "stroke-opacity": 0.22 }),
    path(hachures, { fill: "#6f5329", "fill-opacity": 0.8 }),
    path(tops, { fill: "#ecdcae", stroke: "#6f5329", "stroke-opacity": 0.3 }),
  ].join("");
}

export function waterSvg(land: Land): string {
  if (land.squares("water").length === 0) return "";
  const banks = land.outlines((x, y) => land.at(x, y) === "water" || land.crossesWater(x, y), 0.1);
  const area = banks.map(curve).join("");
  const ripple = (depth: number): string =>
    banks
      .filter((bank) => bank.length > 8)
      .map((bank) => curve(inset(bank, depth)))
      .join("");
  const fords = land.squares("difficult").filter(([x, y]) => land.crossesWater(x, y));
  const waves = (squares: readonly Point[]): string => {
    const deep = squares.filter(
      ([x, y]) => land.isVast("water") || [-1, 1].every((step) => land.at(x + step, y) === "water"),
    );
    return path(
      stamped(
        stations(deep, () => false, 0.3),
        "m-8 0q2 -3 4 0t4 0t4 0t4 0",
      ),
      pen("#4f7479", 0.9, 0.55),
    );
  };
  return [
    path(area, { fill: "#a3bfbe", stroke: "#4f7479", "stroke-width": 1.4 }),
    land.isVast("water")
      ? ""
      : path(ripple(0.11), pen("#4f7479", 0.8, 0.45)) + path(ripple(0.24), pen("#dbe8e0", 1, 0.5)),
    land.scatter("water", area, waves),
    path(stamped(fords, `m6 6h${UNIT - 12}v${UNIT - 12}h${12 - UNIT}z`), {
      ...pen("#d5dfcf", 10),
      fill: "#d5dfcf",
      "stroke-linejoin": "round",
      opacity: 0.7,
    }),
    path(
      stamped(
        stations(fords, () => true, 1),
        STONE,
      ),
      { fill: "#b7a273", stroke: "#5a4420", "stroke-width": 0.9 },
    ),
  ].join("");
}
