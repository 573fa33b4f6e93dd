/** The side of one square in a drawing's own units. */
export const UNIT = 60;

export const DISPLAY_FONT = "Cinzel, Georgia, serif";
export const TEXT_FONT = "'Inter Variable', system-ui, sans-serif";

/** Text as it must stand in SVG or HTML. Characters that XML cannot hold are dropped. */
export function escaped(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, "")
    .replace(/[&<>"']/g, (one) => `&#${one.charCodeAt(0)};`);
}

/** A length to a tenth of a unit, which keeps drawings small. */
export function short(value: number): number {
  return Math.round(value * 10) / 10;
}

/** An element. Its attributes are escaped here; what is `inside` is markup already. */
export function tag(name: string, attributes: Readonly<Record<string, string | number>>, inside = ""): string {
  let open = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    open += ` ${key}="${typeof value === "number" ? Math.round(value * 1000) / 1000 : escaped(value)}"`;
  }
  return inside === "" ? `${open}/>` : `${open}>${inside}</${name}>`;
}

/** A path, or nothing if there is nothing to draw. */
export function path(d: string, attributes: Readonly<Record<string, string | number>>): string {
  return d === "" ? "" : tag("path", { d, ...attributes });
}

/** The attributes of an unfilled line. */
export function pen(stroke: string, width: number, opacity = 1): Record<string, string | number> {
  return { fill: "none", stroke, "stroke-width": width, ...(opacity < 1 && { "stroke-opacity": opacity }) };
}

/** A number from 0 to 1 that depends only on its arguments: the wobble of the hand, the same at every drawing. */
export function wobble(x: number, y: number, salt = 0): number {
  let mixed = Math.imul(x * 8 + 101, 0x27d4eb2d) ^ Math.imul(y * 8 + 211, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}
