import { ONE_SQUARE } from "../../field/shape.ts";
import { bandNames } from "./band-names.ts";
import { counterSvg } from "./counter.ts";
import { GLYPH_CREDIT } from "./glyphs.ts";
import { compassSvg, groundSvg, labelsSvg, parchmentSvg } from "./ground.ts";
import type { Counter, Scene } from "./scene.ts";
import { escaped, tag, UNIT } from "./svg.ts";
import { worksSvg } from "./works.ts";

export interface PictureOptions {
  /** For a small picture: no grid, names or compass, and counters that are large enough to see. */
  readonly thumbnail?: boolean;
  /** Leave it out for a virtual tabletop that draws its own. */
  readonly grid?: boolean;
  /** What a screen reader says. */
  readonly title?: string;
  /** Markup in place of the terrain, for a page that draws it once for many pictures. */
  readonly ground?: string;
}

/** Without a map, each side stands in ranks of its own. */
function paraded(counters: readonly Counter[]): { width: number; height: number; counters: Counter[] } {
  const sides = [...new Set(counters.map(({ side }) => side))].sort((one, other) => one - other);
  const hosts = sides.map((side) => counters.filter((counter) => counter.side === side));
  const files = Math.ceil(Math.sqrt(Math.max(1, ...hosts.map((host) => host.length))));
  const placed: Counter[] = [];
  let left = 1;
  for (const host of hosts) {
    const deep = Math.min(files, host.length);
    for (const [index, counter] of host.entries()) {
      const [x, y] = [left + Math.floor(index / deep) * 1.15, 0.8 + ((files - deep) / 2 + (index % deep)) * 1.15];
      placed.push({ ...counter, shape: ONE_SQUARE, x, y });
    }
    left += Math.ceil(host.length / deep) * 1.15 + 0.85;
  }
  return { width: left, height: files * 1.15 + 1.45, counters: placed };
}

/** A whole scene as an SVG file. */
export function pictureSvg(
  scene: Scene,
  { thumbnail = false, grid = !thumbnail, title, ground }: PictureOptions = {},
): string {
  const { map, works } = scene;
  const laid = map === null ? paraded(scene.counters) : { ...map, counters: scene.counters };
  const [width, height] = [Math.round(laid.width * UNIT), Math.round(laid.height * UNIT)];
  const names = bandNames(laid.counters);
  const counters = laid.counters.map((counter, index) => {
    const { x, y, shape } = counter;
    const scale = thumbnail ? Math.max(1, Math.min(2, laid.width / 22) / Math.max(shape.w, shape.h)) : 1;
    const [left, top] = [x - ((scale - 1) * shape.w) / 2, y - ((scale - 1) * shape.h) / 2];
    return tag(
      "g",
      { transform: `translate(${left * UNIT} ${top * UNIT}) scale(${scale})` },
      counterSvg(counter, thumbnail ? null : (names[index] ?? "")),
    );
  });
  const parts = [
    title === undefined ? "" : tag("title", {}, escaped(title)),
    tag("desc", {}, GLYPH_CREDIT),
    map === null ? parchmentSvg(width, height) : (ground ?? groundSvg(map, grid)) + worksSvg(map, works),
    map === null || thumbnail
      ? ""
      : labelsSvg(map) + tag("g", { transform: "translate(16 12) scale(1.3)" }, compassSvg()),
    ...counters,
  ];
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    parts.join(""),
  );
}
