// One row of a roster as troop lines.
import { InputError } from "../problems/problem.ts";
import { plainText } from "../problems/words.ts";
import { findCreature } from "../troops/catalogue/catalogue.ts";
import { type TroopLine, troopLine } from "../troops/figures.ts";
import { isNone } from "../troops/items.ts";
import { resolveTroop } from "../troops/troop.ts";
import { bandsIn, wholeNumberIn, yesOrNo } from "./roster-cells.ts";
import type { Column, TroopColumn } from "./roster-columns.ts";
import type { Row, Table } from "./roster-table.ts";

export type Cells = Partial<Record<Column, string>>;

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
      `"${extra.slice(0, 40)}" stands beyond the last column. Give it a heading, or put quotation marks round a cell that holds a separator.`,
    );
  const filled = table.columns.flatMap((column, place) => {
    const cell = cells[place] ?? "";
    return column && plainText(cell).replace("-", "") ? [[column, cell]] : [];
  });
  return Object.fromEntries(filled);
}

function titleOf(column: TroopColumn): string {
  return troopLine.shape[column].meta()?.title ?? column;
}

function valueIn(column: TroopColumn, cell: string): unknown {
  const schema = troopLine.shape[column].unwrap();
  const refuse = (wanted: string): never => {
    throw new InputError(`${titleOf(column)} is "${cell.slice(0, 40)}", which is not ${wanted}.`);
  };
  switch (schema.type) {
    case "number": {
      const bare = cell.replace(/ ?(?:ft\.?|feet|'|gp|hp)$/i, "");
      const fraction = /^\d+[.,]\d{1,2}$/.test(bare) && !schema.isInt ? Number(bare.replace(",", ".")) : undefined;
      return wholeNumberIn(bare) ?? fraction ?? refuse("a whole number such as 1200");
    }
    case "boolean":
      return yesOrNo(cell) ?? refuse("yes or no");
    case "array":
      return isNone(cell)
        ? []
        : (column === "immune" ? cell.toLowerCase() : cell)
            .split(/[,;](?!\d)/)
            .map((item) => item.trim())
            .filter(Boolean);
    case "enum":
      return cell.toLowerCase();
    default:
      return cell;
  }
}

function checked(line: object): TroopLine {
  const { data, error } = troopLine.safeParse(line);
  if (!data) {
    throw new InputError(
      error.issues.map(({ path, message }) => ({ cause: `${titleOf(path[0] as TroopColumn)}: ${message}` })),
    );
  }
  resolveTroop(data);
  return data;
}

/** A name that the catalogue lacks is the name of a troop with figures of its own, if the row has any. */
export function troopsIn({ side: _side, force: _force, general: _general, creature, ...cells }: Cells): TroopLine[] {
  const { name, ...figures }: TroopLine = Object.fromEntries(
    Object.entries(cells).map(([column, cell]) => [column, valueIn(column as TroopColumn, cell)]),
  );
  const typedIn = figures.hp !== undefined || figures.ac !== undefined;
  const bands = bandsIn(creature ?? name ?? "");
  if (figures.count !== undefined && bands.some(({ count }) => count !== undefined && count !== figures.count)) {
    throw new InputError(`"${creature ?? name}" has a count of its own, and the row has another.`);
  }
  return bands.flatMap((band) => {
    const count = band.count ?? figures.count;
    if (band.creature === "" && !typedIn)
      throw new InputError("The row names no creature, and has no hp or AC of its own.");
    if (count === undefined)
      throw new InputError(`How many are there of "${band.creature.slice(0, 40)}"? The row has no count.`);
    const based = !typedIn || (creature !== undefined && findCreature(band.creature));
    const naming = based
      ? { creature: band.creature, ...(creature && name && { name }) }
      : band.creature && { name: name ?? band.creature };
    return count === 0 ? [] : [checked({ ...figures, count, ...naming })];
  });
}
