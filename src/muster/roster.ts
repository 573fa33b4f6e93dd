// From a spreadsheet's rows to a battle file.
import { LIMITS } from "../problems/limits.ts";
import { InputError, type Problem, sure } from "../problems/problem.ts";
import { capitalised, listed, numeral } from "../problems/words.ts";
import { systemNamed, systems } from "../rules/index.ts";
import type { TroopLine } from "../troops/figures.ts";
import { musterFile } from "./muster.ts";
import { sameName } from "./names.ts";
import { writeBattleFile } from "./read.ts";
import { headedColumns } from "./roster-columns.ts";
import { type Cells, cellsOf, troopsIn } from "./roster-row.ts";
import { findTable, type Row, type Table } from "./roster-table.ts";

const MOST_PROBLEMS = 20;

export type RosterForce = {
  name: string;
  drill?: number;
  general?: { name: string };
  troops: TroopLine[];
};

export interface RosterSide {
  readonly name: string;
  readonly forces: RosterForce[];
}

export interface Roster {
  readonly battle: { readonly name: string; readonly rules: string; readonly sides: readonly RosterSide[] };
  /** The same, as a battle file. */
  readonly text: string;
  /** What was passed over. */
  readonly warnings: readonly Problem[];
}

/** A name as rows are gathered by it. A stray full stop must not make a third side. */
function keyOf(name: string): string {
  return sameName(name.normalize("NFKC")).replace(/[.,:*]$/, "");
}

/** Gathers rows into sides and forces. A blank side or force is the one above, as under a merged cell. */
class Armies {
  readonly sides = new Map<string, RosterSide>();
  private readonly forces = new Map<string, RosterForce>();
  private side = "Army";
  private force: string | undefined;
  /** Named on a row that heads a force. */
  private waiting: string | undefined;

  /** Returns false for a row with no troops, which only heads those below. */
  add(cells: Cells): boolean {
    const { side, force, general = this.waiting, ...rest } = cells;
    if (side !== undefined && keyOf(side) !== keyOf(this.side)) this.force = undefined;
    this.side = side ?? this.side;
    this.force = force ?? this.force;
    const heads = Object.keys(rest).length === 0;
    this.waiting = heads ? general : undefined;
    if (heads) return false;
    for (const troop of troopsIn(cells)) {
      const joined = this.forceNamed(this.force ?? capitalised(troop.name ?? troop.creature ?? "Troops"));
      if (general !== undefined) joined.general ??= { name: general };
      if (general !== undefined && keyOf(general) !== keyOf(joined.general?.name ?? ""))
        throw new InputError(`${joined.name} has two generals: ${joined.general?.name} and ${general}.`);
      if (joined.troops.push(troop) > LIMITS.troopLines)
        throw new InputError(`A force has at most ${numeral(LIMITS.troopLines)} rows.`);
    }
    return true;
  }

  private forceNamed(name: string): RosterForce {
    const sideKey = keyOf(this.side);
    const key = `${sideKey}\n${keyOf(name)}`;
    const known = this.forces.get(key);
    if (known) return known;
    if (this.forces.size === LIMITS.forces) throw new InputError(`A battle has at most ${LIMITS.forces} forces.`);
    const side = this.sides.get(sideKey) ?? { name: this.side, forces: [] };
    const force: RosterForce = { name, troops: [] };
    side.forces.push(force);
    this.sides.set(sideKey, side);
    this.forces.set(key, force);
    return force;
  }
}

/** A Drill that the rows agree on, or that the first gives for all, is the force's. */
function withDrill({ troops, ...force }: RosterForce): RosterForce {
  const drill = troops[0]?.drill;
  if (drill === undefined || troops.some((troop) => (troop.drill ?? drill) !== drill)) return { ...force, troops };
  return { ...force, drill, troops: troops.map(({ drill: _, ...troop }) => troop) };
}

/** A force's name is unique in a battle file, so the Archers of two sides each take their side's name too. */
function finished(sides: readonly RosterSide[]): RosterSide[] {
  const uses = new Map<string, number>();
  for (const { name } of sides.flatMap(({ forces }) => forces))
    uses.set(sameName(name), (uses.get(sameName(name)) ?? 0) + 1);
  return sides.map((side) => ({
    name: side.name,
    forces: side.forces.map((force) =>
      withDrill(uses.get(sameName(force.name)) === 1 ? force : { ...force, name: `${force.name} (${side.name})` }),
    ),
  }));
}

/** The first system that takes the forces as they stand: an army of ten thousand is too large for some. */
function suitedRules(sides: RosterSide[]): string {
  const suits = (rules: string): boolean => {
    try {
      return Boolean(musterFile({ name: "", rules, sides }, { source: "" }));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  const keys = systems().map(({ key }) => key);
  return keys.find(suits) ?? sure(keys[0]);
}

function isTotal({ side, force, creature, name }: Cells): boolean {
  return [side, force, creature, name].some((cell) => /^(?:(?:grand |sub-? ?)?totals?|sum):?$/i.test(cell ?? ""));
}

/** The first row above the table, unless it is a comment or a second row of headings. Commas may have cut it up. */
function titleRow({ titles: [row] }: Table): Row | undefined {
  const filled = row?.cells.filter(Boolean) ?? [];
  const unbroken = filled.length === 1 || row?.cells.slice(0, filled.length).every(Boolean);
  return unbroken && !/^#.*:/.test(filled[0] ?? "") ? row : undefined;
}

function passedOver(table: Table): Problem[] {
  const { headings, columns, titles, rows } = table;
  const unread = columns.flatMap((column, place) => {
    const heading = headings?.cells[place]?.slice(0, 40);
    return column || !rows.some(({ cells }) => cells[place]) ? [] : [`column ${heading ? `"${heading}"` : place + 1}`];
  });
  return [
    ...titles
      .filter((row) => row !== titleRow(table))
      .map(({ line }) => ({ line, cause: "Passed over: it stands above the table." })),
    ...(unread.length > 0 ? [{ line: headings?.line, cause: `Passed over ${listed(unread)}.` }] : []),
  ];
}

/**
 * Reads CSV, rows pasted from a spreadsheet, or `300 hobgoblins and 12 ogres against 150 militia`.
 * Returns null if the text is none of these.
 */
export function readRoster(text: string, file?: string, rules?: string): Roster | null {
  const inFile = (problems: readonly Problem[]): Problem[] => problems.map((problem) => ({ ...problem, file }));
  const table = findTable(text);
  if (!table) return null;
  if (table.rows.length > LIMITS.rosterRows)
    throw new InputError(inFile([{ cause: `A roster has at most ${numeral(LIMITS.rosterRows)} rows.` }]));
  const armies = new Armies();
  const warnings = passedOver(table);
  const problems: Problem[] = [];
  let heading: number | undefined;
  for (const row of table.rows) {
    if (headedColumns(row.cells)?.join() === table.columns.join()) continue;
    try {
      const cells = cellsOf(row, table);
      if (isTotal(cells)) warnings.push({ line: row.line, cause: "Passed over a row of totals." });
      else heading = armies.add(cells) ? undefined : (heading ?? row.line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems.map(({ cause }) => ({ line: row.line, cause })));
      if (problems.length >= MOST_PROBLEMS) break;
    }
  }
  const sides = finished([...armies.sides.values()]);
  if (problems.length === 0 && sides.length === 0)
    problems.push({ line: table.headings?.line, cause: "The roster has no troops." });
  if (sides.length > LIMITS.sides)
    problems.push({ cause: `The roster has ${sides.length} sides, and a battle has at most ${LIMITS.sides}.` });
  if (problems.length > 0) throw new InputError(inFile(problems));
  if (heading) warnings.push({ line: heading, cause: "Passed over: no troops follow it." });
  if (sides.length === 1) warnings.push({ cause: "The roster has one side. Add another before the battle is fought." });
  const title = titleRow(table)?.cells.filter(Boolean).join(", ").slice(0, LIMITS.nameLength);
  const battle = {
    name:
      title ||
      sides
        .map(({ name }) => name)
        .join(" against ")
        .slice(0, LIMITS.nameLength),
    rules: rules === undefined ? suitedRules(sides) : systemNamed(rules).key,
    sides,
  };
  return { battle, text: writeBattleFile(battle), warnings: inFile(warnings) };
}
