import Papa from "papaparse";
import { inert } from "./text.ts";

export type Cell = string | number | null;

/** Spreadsheets pass over leading spaces, and some take the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** A table for a spreadsheet. Text stays text, whatever it begins with, so give figures as numbers. */
export function csv(heading: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const data = [heading, ...rows].map((row) => row.map((cell) => (typeof cell === "string" ? inert(cell) : cell)));
  // Where a comma is the decimal sign, a spreadsheet also splits at a bare semicolon.
  return `${Papa.unparse(data, { escapeFormulae: FORMULA, quotes: (cell) => String(cell).includes(";") })}\r\n`;
}
