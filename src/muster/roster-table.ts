// Finds the table in a roster's text, whatever separates its cells and whatever stands above it.
import Papa from "papaparse";
import { LIMITS } from "../problems/limits.ts";
import { capitalised, plainText } from "../problems/words.ts";
import { findCreature } from "../troops/catalogue/catalogue.ts";
import { sameName } from "./names.ts";
import { bandsIn, startsWithCount, wholeNumberIn } from "./roster-cells.ts";
import { type Column, guessedColumns, headedColumns } from "./roster-columns.ts";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** A quotation mark opens in it and is not closed. */
  readonly torn?: boolean;
}

export interface Table {
  readonly delimiter: string;
  /** Null for a column that means nothing to a battle. */
  readonly columns: readonly (Column | null)[];
  readonly headings: Row | null;
  /** The rows above the table. */
  readonly titles: readonly Row[];
  readonly rows: readonly Row[];
}

const DELIMITERS = ["\t", ";", ",", "|"];

/** The table must begin within this many characters, so that a long text of another kind is turned down at once. */
const OPENING = 10_000;

/** The dashes under a Markdown table's headings, the fence round pasted code, and Excel's word on its separator. */
const FURNITURE = /^(?:[-: ]*|```\w*|sep=.?)$/;

function rowsOf(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const rows: Row[] = [];
  let line = 1;
  for (const [place, typed] of data.entries()) {
    const all = typed.join("");
    const torn = place === errors[0]?.row;
    const cells = all ? typed.map((cell) => cell.replace(/\s+/g, " ").trim()) : [];
    if (cells.some((cell) => !FURNITURE.test(cell))) rows.push({ line, cells, torn });
    line += all ? all.split("\n").length : 1;
    if (rows.length > 2 * LIMITS.rosterRows) break;
  }
  return rows;
}

function tableBy(text: string, columnsOf: typeof headedColumns): Table | null {
  const found = DELIMITERS.flatMap((delimiter) => {
    const opening = rowsOf(text.slice(0, OPENING), delimiter);
    const place = opening.findIndex(({ cells }) => columnsOf(cells));
    const first = opening[place];
    return first ? [{ delimiter, place, first, columns: columnsOf(first.cells) ?? [] }] : [];
  });
  const [best] = found.sort((a, b) => a.first.line - b.first.line);
  if (!best) return null;
  const { delimiter, place, first, columns } = best;
  const rows = rowsOf(text, delimiter);
  if (columnsOf === headedColumns) {
    return { delimiter, columns, headings: first, titles: rows.slice(0, place), rows: rows.slice(place + 1) };
  }
  // A row above with a number in it is no title: its creature is misspelt.
  const start = rows.findIndex(
    ({ cells }, at) => at === place || cells.some((cell) => wholeNumberIn(cell) !== undefined),
  );
  return { delimiter, columns, headings: null, titles: rows.slice(0, start), rows: rows.slice(start) };
}

/** A side that is not named goes by its first troops, unless another has that name. */
function sideName(troops: string, above: readonly Row[]): string {
  const taken = above.flatMap(({ cells }) => cells[0] || []);
  const name = capitalised(bandsIn(troops)[0]?.creature ?? "");
  return name && !taken.map(sameName).includes(sameName(name)) ? name : `Side ${taken.length + 1}`;
}

/** `Horde: 300 hobgoblins and 12 ogres`, a side to a line, or `300 hobgoblins against 150 militia`. */
function spokenTable(text: string): Table | null {
  const rows: Row[] = [];
  const titles: Row[] = [];
  for (const [index, typed] of text.split("\n").entries()) {
    const line = index + 1;
    const words = plainText(typed)
      .replace(/\s+/g, " ")
      .replace(/^ ?[-*] /, "")
      .trim()
      .replace(/\.$/, "");
    const parts = words.split(/(?:^| )(?:against|versus|vs?\.?)(?: |$)/i);
    for (const [place, part] of parts.entries()) {
      const colon = part.indexOf(":");
      const troops = part.slice(colon + 1).trim();
      const opens = place > 0 || (rows.length === 0 && startsWithCount(troops));
      const side = colon >= 0 ? part.slice(0, colon).trim() : opens ? sideName(troops, rows) : "";
      if (side || troops) (side || rows.length > 0 ? rows : titles).push({ line, cells: [side, troops] });
    }
  }
  const bands = rows.flatMap(({ cells }) => bandsIn(cells[1] ?? ""));
  const isRoster = titles.length <= 1 && bands.some(({ count, creature }) => count && findCreature(creature));
  return isRoster ? { delimiter: "", columns: ["side", "creature"], headings: null, titles, rows } : null;
}

/** Null if the text is no roster. */
export function findTable(typed: string): Table | null {
  const text = typed.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const spoken = text.length <= OPENING && !text.includes("\t") ? spokenTable(text) : null;
  return tableBy(text, headedColumns) ?? spoken ?? tableBy(text, guessedColumns);
}
