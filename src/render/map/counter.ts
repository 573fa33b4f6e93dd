import { type Placed, type Shape, squaresOf, xOf, yOf } from "../../field/shape.ts";
import { CREAM, glyphSvg, liveryOf } from "./heraldry.ts";
import { bordersOf, type Point, polygon, squareInset } from "./outline.ts";
import type { Counter } from "./scene.ts";
import { escaped, path, pen, short, TEXT_FONT, tag, UNIT } from "./svg.ts";

function pointsOf(shape: Shape): Point[] {
  return squaresOf({ x: 0, y: 0, shape }).map((at) => [xOf(at), yOf(at)]);
}

/** The border round a footprint, as a path's data. */
export function footprint({ x, y, shape }: Placed, depth: number): string {
  const squares = pointsOf(shape).map(([dx, dy]): Point => [x + dx, y + dy]);
  return bordersOf(squares)
    .map((border) => polygon(squareInset(border, depth)))
    .join("");
}

/** The largest square block in a shape, and the most central of those: where its emblem stands. */
function heart(shape: Shape): { readonly x: number; readonly y: number; readonly size: number } {
  const { w, h } = shape;
  const most = Math.min(w, h);
  if (shape.cells === null) return { x: (w - most) / 2, y: (h - most) / 2, size: most };
  const points = pointsOf(shape);
  for (let size = most; ; size--) {
    const far = ([x, y]: Point): number => Math.hypot(x + size / 2 - w / 2, y + size / 2 - h / 2);
    const filled = ([left, top]: Point): boolean =>
      points.filter(([x, y]) => x >= left && y >= top && x < left + size && y < top + size).length === size * size;
    const [best] = points.filter(filled).sort((one, other) => far(one) - far(other));
    if (best !== undefined) return { x: best[0], y: best[1], size };
  }
}

function lettering(text: string, x: number, y: number, size: number, room: number): string {
  const squeezed = text.length * size * 0.56 > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" };
  const font = { "font-family": TEXT_FONT, "font-size": size, "font-weight": 650, "text-anchor": "middle" };
  return tag("text", { x, y, fill: "#fff", ...font, ...squeezed }, escaped(text));
}

function barSvg(share: number, left: number, y: number, length: number, thick: number, track: string): string {
  const line = (part: number, colour: string, width: number): string =>
    path(`M${left} ${y}h${short(length * part)}`, { ...pen(colour, width), "stroke-linecap": "round" });
  return line(1, track, thick + 2) + (share > 0 ? line(Math.min(1, share), CREAM, thick) : "");
}

function pipsSvg({ now, most }: NonNullable<Counter["pips"]>, y: number, room: number, widest: number): string {
  const step = Math.min(widest, room / most);
  const r = short(step * 0.36);
  const diamonds = (from: number, to: number): string =>
    Array.from(
      { length: to - from },
      (_, index) => `M${short(50 + (from + index - (most - 1) / 2) * step)} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`,
    ).join("");
  return (
    path(diamonds(0, now), { fill: CREAM, stroke: CREAM, "stroke-width": 0.8 }) +
    path(diamonds(now, most), pen(CREAM, 0.8, 0.75))
  );
}

/** The emblem, in a box of 100. A larger counter has finer lettering, and room for its figure. */
function emblemSvg(
  { side, glyph, bar, figure, pips, marked }: Counter,
  band: string,
  large: boolean,
  active: boolean,
): string {
  const livery = liveryOf(side);
  const { outline } = livery;
  const round = { "stroke-linejoin": "round" };
  const depth = large ? 24 : 29;
  const foot = bar === null ? 88 : (large ? 70 : 67) + (pips === null ? 4 : 0);
  const barY = foot + (large ? 4 : 5);
  const figured = large && figure !== null;
  return [
    active ? path(outline, { ...pen("#e2b659", large ? 15 : 30, 0.4), ...round }) : "",
    active
      ? path(outline, { ...pen("#7a5a14", large ? 9 : 17), ...round }) +
        path(outline, { ...pen("#f0c45e", large ? 7 : 13), ...round })
      : "",
    active
      ? ""
      : path(outline, {
          fill: "#2a1d08",
          "fill-opacity": 0.32,
          transform: large ? "translate(1 2.5)" : "translate(2 5)",
        }),
    path(outline, { fill: livery.counter }),
    tag("svg", { width: 100, height: depth }, path(outline, { fill: livery.band })),
    path(outline, { ...pen(livery.band, large ? 1.6 : 3), ...round }),
    lettering(band, 50, large ? 18 : 23, large ? 11 : 19, livery.shape === "shield" ? 84 : 74),
    glyphSvg(glyph, 50, (depth + foot) / 2, Math.min(50, foot - depth - (large ? 7 : 3))),
    bar === null ? "" : barSvg(bar, figured ? 22 : 28, barY, figured ? 26 : 44, large ? 4.5 : 6, livery.band),
    figured ? lettering(figure, 68, barY + 3.4, 9.5, 29) : "",
    pips === null ? "" : pipsSvg(pips, large ? 85 : 83, large ? 46 : 42, large ? 7.5 : 10),
    marked
      ? tag("circle", { cx: 90, cy: 44, r: large ? 7 : 11, fill: CREAM, stroke: livery.band, "stroke-width": 2 })
      : "",
    marked
      ? path(large ? "M90 40v4.5m0 3v.5" : "M90 38v7m0 5v.5", {
          ...pen(livery.band, large ? 2 : 3.4),
          "stroke-linecap": "round",
        })
      : "",
  ].join("");
}

/** From afar, only its shape, its glyph and how it fares can be made out. */
function distantSvg({ side, glyph, bar }: Counter, active: boolean): string {
  const { outline, counter: fill, band } = liveryOf(side);
  const hurt = bar !== null && bar < 1;
  return [
    active ? tag("circle", { cx: 50, cy: 50, r: 74, fill: "#f0c45e", stroke: "#7a5a14", "stroke-width": 6 }) : "",
    path(outline, { fill, stroke: band, "stroke-width": 4 }),
    glyphSvg(glyph, 50, hurt ? 40 : 47, hurt ? 56 : 66),
    hurt ? barSvg(bar, 22, 80, 56, 12, band) : "",
  ].join("");
}

/** A counter, drawn from the top left of its own footprint. The active one has a gold ring. With no band, it is a plain badge. */
export function counterSvg(counter: Counter, band: string | null, active = false): string {
  const { shape, side, faint } = counter;
  const { x, y, size } = heart(shape);
  const { counter: fill, band: stroke } = liveryOf(side);
  const spread = shape.cells !== null || shape.w !== shape.h;
  const ranks = spread
    ? path(footprint({ x: 0, y: 0, shape }, 0.06), {
        fill,
        "fill-opacity": 0.6,
        stroke,
        "stroke-width": 2,
        "stroke-linejoin": "round",
      })
    : "";
  const transform = `translate(${x * UNIT + 2} ${y * UNIT + 2}) scale(${(size * UNIT - 4) / 100})`;
  const drawn =
    ranks +
    tag("g", { transform }, band === null ? distantSvg(counter, active) : emblemSvg(counter, band, size > 1, active));
  if (!faint) return drawn;
  return (
    tag("g", { opacity: 0.55 }, drawn) +
    path(footprint({ x: 0, y: 0, shape }, 0), { ...pen(stroke, 1.5), "stroke-dasharray": "4 4" })
  );
}
