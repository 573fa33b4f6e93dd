// What the printed and the saved pages have in common.
import { GLYPH_CREDIT, type Glyph } from "../map/glyphs.ts";
import { badgeSvg } from "../map/heraldry.ts";
import { DISPLAY_FONT, escaped, TEXT_FONT } from "../map/svg.ts";
import { inert } from "../text.ts";

/** The addresses of two WOFF2 files. Without them a page takes the reader's own fonts. */
export interface Fonts {
  readonly display: string;
  readonly text: string;
}

/** Markup that has been escaped already. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | null | readonly Part[];

function written(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(written).join("");
  return part === false || part === null ? "" : escaped(inert(String(part)));
}

/** A template in which every value stays text, unless it is Markup. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((text, index) => text + written(parts[index] ?? null)).join(""));
}

export function fontFaces(fonts: Fonts | undefined): string {
  if (fonts === undefined) return "";
  return (
    `@font-face{font-family:Cinzel;font-weight:700;src:url("${fonts.display}")}` +
    `@font-face{font-family:"Inter Variable";font-weight:100 900;src:url("${fonts.text}")}`
  );
}

/** Draws each badge once, however many lines bear it. */
export class Badges {
  private readonly drawn = new Map<string, string>();

  of(side: number, glyph: Glyph | null = null): Markup {
    const id = `badge-${side}-${glyph}`;
    if (!this.drawn.has(id)) this.drawn.set(id, `<g id="${id}">${badgeSvg(side, glyph)}</g>`);
    return html`<svg class="badge" viewBox="0 0 100 100" aria-hidden="true"><use href="#${id}"/></svg>`;
  }

  get markup(): string {
    return [...this.drawn.values()].join("");
  }
}

const STYLE = `
:root{--paper:#efe4c9;--ink:#33291a;--faint:#54472f;--rule:#d6c7a2}
*{box-sizing:border-box;margin:0;padding:0;print-color-adjust:exact}
body{color:var(--ink);font:14px/1.45 ${TEXT_FONT};overflow-wrap:anywhere}
h1,h2{font-family:${DISPLAY_FONT};font-weight:700;line-height:1.15;letter-spacing:.02em}
ul{list-style:none}
.badge{flex:none}
.defs{position:absolute;width:0;height:0}
footer{color:var(--faint);font-size:9px}
@page{margin:12mm}`;

export const CREDIT = html`<footer>Made with Warmuster. ${GLYPH_CREDIT}.</footer>`;

/** A whole page. It runs no script, and asks the network for nothing. */
export function page(title: string, style: string, defs: string, body: Markup, fonts: Fonts | undefined): string {
  const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data: 'self'";
  return html`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title>
<style>${new Markup(fontFaces(fonts) + STYLE + style)}</style>
</head>
<body>
<svg class="defs" aria-hidden="true"><defs>${new Markup(defs)}</defs></svg>
${body}
</body>
</html>
`.text;
}
