// One row of a roster as troop lines.

import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { numeral, plainText } from "../problems/words.ts";
import { findCreature } from "../troops/catalogue/catalogue.ts";
import { type TroopLine, troopLine } from "../troops/figures.ts";
import { isNone } from "../troops/items.ts";
import { resolveTroop } from "../troops/troop.ts";
import { complaint, quoted, type Schema, wanted } from "./reading/shapes.ts";
import { meaningOf } from "./reading/words.ts";
import { bandsIn, wholeNumberIn } from "./roster-cells.ts";
import type { Column, TroopColumn } from "./roster-columns.ts";
import type { Row, Table } from "./roster-table.ts";

export type Cells = Partial<Record<Column, string>>;

const LONGEST_CELL = 1_000;

/** A line's keys are written in this order, whatever the order of the columns. */
const KEYS = Object.keys(troopLine.shape);

/** In a file separated by commas, an unquoted `1,200` falls into two cells, and pushes the rest along. */
function mended({ cells }: Row, { columns, delimiter }: Table): readonly string[] {
  const place = columns.indexOf("count");
  const [thousands = "", units = ""] = cells.slice(place);
  if (delimiter !== "," || place < 0 || !/^\d{1,3}$/.test(thousands) || !/^\d{3}$/.test(units)) return cells;
  if (cells.length > columns.length) return cells.toSpliced(place, 2, thousands + units);
  if (columns[place + 1] !== "drill") return cells;
  throw new InputError(
    `"${thousands},${units}" is a count of ${thousands} with a Drill of ${units}. If it is one number, write ${thousands}${units}.`,
  );
}

/** The row's filled cells by their columns. A lone dash is how a sheet shows an empty one. */
export function cellsOf(row: Row, table: Table): Cells {
  if (row.torn) throw new InputError("A quotation mark opens here and does not close its cell.");
  const cells = mended(row, table);
  const extra = cells.slice(table.columns.length).find(Boolean);
  if (extra)
    throw new InputError(
      `${quoted(extra)} stands beyond the last column. Give it a heading, or put quotation marks round a cell that holds a separator.`,
    );
  const filled = table.columns.flatMap((column, place) => {
    const cell = cells[place] ?? "";
    const longest = column === "side" || column === "force" || column === "general" ? LIMITS.nameLength : LONGEST_CELL;
    if (column && cell.length > longest)
      throw new InputError(`${quoted(cell)} has more than ${numeral(longest)} characters.`);
    return column && plainText(cell).replace("-", "") ? [[column, cell]] : [];
  });
  return Object.fromEntries(filled);
}

function valueIn(column: TroopColumn, cell: string): unknown {
  const { title = column, description = "" } = troopLine.shape[column].meta() ?? {};
  const schema = troopLine.shape[column].unwrap();
  const listIn = (element: Schema): unknown[] =>
    isNone(cell) ? [] : cell.split(/[,;](?!\d)/).flatMap((item) => (item.trim() ? [meaningOf(item, element, "")] : []));
  const whole = schema.type === "number" ? wholeNumberIn(cell) : undefined;
  const value = schema.type === "array" ? listIn(schema.element) : (whole ?? meaningOf(cell, schema, description));
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (!issue) return value;
  const hint = /^\d+\.000$/.test(cell) ? " Write a thousand as 1000." : "";
  const needed = wanted(schema.type === "array" ? schema.element : schema);
  throw new InputError(complaint(issue, title) ?? `${title} must be ${needed}, not ${quoted(cell)}.${hint}`);
}

/** The line itself, once it is sure that its creature and its arms are known. */
function checked(line: TroopLine): TroopLine {
  if (!troopLine.safeParse(line).success)
    throw new InputError("The count or the name is longer than a battle file takes.");
  resolveTroop(line);
  return line;
}

/** A name that the catalogue lacks is the name of a troop with figures of its own, if the row has any. */
export function troopsIn({ side: _side, force: _force, general: _general, creature, ...cells }: Cells): TroopLine[] {
  if (wholeNumberIn(cells.count ?? "") === 0) return [];
  const { name, ...figures }: TroopLine = Object.fromEntries(
    Object.entries(cells)
      .sort(([a], [b]) => KEYS.indexOf(a) - KEYS.indexOf(b))
      .map(([column, cell]) => [column, valueIn(column as TroopColumn, cell)]),
  );
  const typedIn = figures.hp !== undefined || figures.ac !== undefined;
  const bands = bandsIn(creature ?? name ?? "");
  if (figures.count !== undefined && bands.some(({ count }) => count !== undefined && count !== figures.count)) {
    throw new InputError(`${quoted(creature ?? name ?? "")} has a count of its own, and the row has another.`);
  }
  return bands.flatMap((band) => {
    const count = band.count ?? figures.count;
    if (band.creature === "" && !typedIn)
      throw new InputError("The row names no creature, and has no hp or AC of its own.");
    if (count === undefined)
      throw new InputError(`How many are there of ${quoted(band.creature)}? The row has no count.`);
    const based = !typedIn || (creature !== undefined && findCreature(band.creature));
    const naming = based
      ? { creature: band.creature, ...(creature && name && { name }) }
      : band.creature && { name: name ?? band.creature };
    return count === 0 ? [] : [checked({ count, ...naming, ...figures })];
  });
}
