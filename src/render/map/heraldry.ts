import { GLYPH_PATHS } from "./glyph-paths.ts";
import type { Glyph } from "./glyphs.ts";
import { tag } from "./svg.ts";

/** What tells a side from the others: a shape as well as a colour. */
export interface Livery {
  readonly shape: string;
  /** In a box of 100. */
  readonly outline: string;
  readonly counter: string;
  readonly band: string;
  readonly bar: string;
  /** For words on a dark ground. */
  readonly text: string;
}

// biome-ignore format: a table
const LIVERIES: readonly Livery[] = [
  { shape: "shield", outline: "M4 3H96V50C96 76 75 91 50 99C25 91 4 76 4 50Z", counter: "#1b68a8", band: "#0f3558", bar: "#3f92d6", text: "#6db3ec" },
  { shape: "octagon", outline: "M21 2H79L98 21V79L79 98H21L2 79V21Z", counter: "#c64a15", band: "#6e2507", bar: "#ea6f33", text: "#f58a55" },
  { shape: "roundel", outline: "M50 1C82 1 99 18 99 50S82 99 50 99S1 82 1 50S18 1 50 1Z", counter: "#2b7a44", band: "#143f22", bar: "#4fb070", text: "#74cf93" },
  { shape: "banner", outline: "M4 2H96V99L50 86L4 99Z", counter: "#7747ad", band: "#3d2160", bar: "#a077d6", text: "#c0a0ee" },
  { shape: "hexagon", outline: "M18 4H82L100 50L82 96H18L0 50Z", counter: "#0f7880", band: "#073f44", bar: "#30b0b8", text: "#5fd0d6" },
  { shape: "tower", outline: "M3 1H25V9H39V1H61V9H75V1H97V38H91V98H9V38H3Z", counter: "#b02c66", band: "#5e1334", bar: "#dd5f98", text: "#f291bc" },
  { shape: "keystone", outline: "M0 4H100L80 97H20Z", counter: "#7d6212", band: "#433306", bar: "#b9a04a", text: "#d4c484" },
  { shape: "tile", outline: "M18 3H82Q82 14 97 14V86Q82 86 82 97H18Q18 86 3 86V14Q18 14 18 3Z", counter: "#4d5868", band: "#242b35", bar: "#8e9bb0", text: "#b4bfd1" },
];

export const CREAM = "#fbf3dd";

export function liveryOf(side: number): Livery {
  return LIVERIES[side] ?? (LIVERIES.at(-1) as Livery);
}

/** A glyph of the given size, centred on x, y. */
export function glyphSvg(glyph: Glyph, x: number, y: number, size: number, fill = CREAM): string {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${(size / 512).toFixed(4)})`;
  return tag("path", { d: GLYPH_PATHS[glyph], fill, transform });
}

/** The inside of a side's badge, for a box of 100. */
export function badgeSvg(side: number, glyph: Glyph | null = null): string {
  const { outline, counter, bar } = liveryOf(side);
  const edge = { stroke: bar, "stroke-width": 3, "stroke-linejoin": "round", transform: "translate(2 2) scale(.96)" };
  return tag("path", { d: outline, fill: counter, ...edge }) + (glyph === null ? "" : glyphSvg(glyph, 50, 47, 60));
}
