import { gridOf, type Matters, type Weighed } from "../../forecast/matters.ts";
import { mattersNote, points } from "../../forecast/words.ts";
import { type Cell, paragraph, sideStyle, table } from "../table.ts";
import { paint } from "../terminal.ts";
import { section } from "./running.ts";

function cell(one: Weighed | undefined): Cell {
  if (one === undefined) return "";
  if (one.noise) return [`(${points(one.change)})`, paint.dim];
  return [`${points(one.change)} `, one.change > 0 ? paint.green : paint.red];
}

export function mattersLines(matters: Matters): string[] {
  const { labels, rows } = gridOf(matters);
  const cells = rows.map((row): Cell[] => {
    const { subject, side, whole } = row[0] as Weighed;
    return [
      whole ? [`All of ${subject}`, sideStyle(side)] : `  ${subject}`,
      ...labels.map((label) => cell(row.find((one) => one.label === label))),
    ];
  });
  return [
    ...section("What matters most"),
    ...paragraph(`The points by which each change moves the chance of ${matters.side}.`, String, 2),
    ...table(cells, { heading: ["", ...labels], right: labels.map((_, index) => index + 1), indent: 2 }),
    ...paragraph(mattersNote(matters), paint.dim, 2),
  ];
}
