import { paint, safe } from "./terminal.ts";

export type Style = (text: string) => string;

/** A cell's text is made safe here, so give its colour beside it. */
export type Cell = string | readonly [text: string, style: Style];

export interface TableOptions {
  readonly heading?: readonly string[];
  /** The columns that are set to the right. */
  readonly right?: readonly number[];
  readonly indent?: number;
}

/** A longer cell pushes its own row out, and leaves the others alone. */
const WIDEST_COLUMN = 40;

/** The columns of the terminal that text takes: two for an ideograph or an emoji, none for an accent. */
function widthOf(text: string): number {
  const wide = text.match(/[\p{Ideographic}\p{Emoji_Presentation}\u3041-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu);
  return [...text.replace(/[\p{Mn}\u200d]/gu, "")].length + (wide?.length ?? 0);
}

/** Breaks a line between words to fit the terminal beside so many columns. A pipe gets it whole. */
export function wrapped(text: string, beside: number): string[] {
  const room = process.stdout.isTTY ? process.stdout.columns - 1 - beside : 0;
  if (!(room >= 24)) return [text];
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last) + widthOf(word) < room) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Rows in columns, as lines to print. The last column is wrapped. */
export function table(
  rows: readonly (readonly Cell[])[],
  { heading, right = [], indent = 0 }: TableOptions = {},
): string[] {
  const all = [...(heading ? [heading.map((text): Cell => [text, paint.dim])] : []), ...rows].map((row) =>
    row.map((cell): [string, Style] => (typeof cell === "string" ? [safe(cell), String] : [safe(cell[0]), cell[1]])),
  );
  const widths: number[] = [];
  for (const row of all) {
    for (const [column, [text]] of row.entries()) {
      if (widthOf(text) <= WIDEST_COLUMN) widths[column] = Math.max(widths[column] ?? 0, widthOf(text));
    }
  }
  return all.flatMap((row) => {
    let used = indent;
    const cells = row.map(([text, style], column) => {
      const pad = " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(text)));
      const styled = (part: string): string => part && style(part);
      if (column === row.length - 1 && !right.includes(column))
        return wrapped(text, used)
          .map(styled)
          .join(`\n${" ".repeat(used)}`);
      used += widthOf(text) + pad.length + 2;
      return right.includes(column) ? pad + styled(text) : styled(text) + pad;
    });
    return (" ".repeat(indent) + cells.join("  ")).trimEnd().split("\n");
  });
}

/** A paragraph of anyone's text, as lines to print. */
export function paragraph(text: string, style: Style = String, indent = 0): string[] {
  return table([[[text, style]]], { indent });
}

const SIDE_COLOURS = [paint.blue, paint.red, paint.green, paint.yellow, paint.magenta, paint.cyan];

export function sideStyle(side: number): Style {
  return (text) => paint.bold((SIDE_COLOURS[side % SIDE_COLOURS.length] as Style)(text));
}
