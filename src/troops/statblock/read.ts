import { LIMITS } from "../../problems/limits.ts";
import { InputError, type Problem } from "../../problems/problem.ts";
import { counted, listed, numeral } from "../../problems/words.ts";
import { isBlank, quoted, type Sheet, type StatBlock } from "./block.ts";
import { cleaned } from "./clean.ts";
import { columnCount, columnsOf } from "./columns.ts";
import { isD20, readD20 } from "./d20.ts";
import { entriesOf } from "./entries.ts";
import { fieldsIn } from "./fields.ts";
import { readOldSchool } from "./old-school.ts";
import { averageHitPoints } from "./output.ts";
import { passedOver, type Table, tablesOf } from "./tables.ts";
import { partedNames } from "./titles.ts";

export interface Reading {
  readonly blocks: StatBlock[];
  /** What was passed over or had to be assumed, in the order of the text. */
  readonly warnings: Problem[];
}

type Warn = (line: number, cause: string) => void;

const MOST_WARNINGS = 500;

/** Reads every stat block in a text. It finds none in a text that has none, and refuses only what is past a limit. */
export function readStatBlocks(text: string, file?: string): Reading {
  try {
    return readText(text, file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError([{ file, cause: `${error.message} Import it in parts.` }]);
  }
}

function readText(text: string, file: string | undefined): Reading {
  if (text.length > LIMITS.statBlockText) {
    throw new InputError(`The text has more than ${numeral(LIMITS.statBlockText)} characters.`);
  }
  const plain = cleaned(text);
  const lines = plain.split("\n");
  const fields = fieldsIn(plain);
  const tooMany = `The text has more than ${numeral(LIMITS.statBlocks)} stat blocks.`;
  const entries = [...entriesOf(fields)];
  if (entries.length > LIMITS.statBlocks) throw new InputError(tooMany);
  const tables = tablesOf(entries, fields, lines);
  const counts = tables.map(({ rows }) => columnCount(rows.get("hd")?.text ?? "", rows.get("ac")?.text ?? ""));
  if (counts.reduce((sum, count) => sum + count, 0) > LIMITS.statBlocks) throw new InputError(tooMany);
  const warnings: (Problem & { line: number })[] = [];
  const warn: Warn = (line, cause) => warnings.push({ file, line: line + 1, cause });
  const blocks = tables.flatMap((table, place) => readTable(table, counts[place] ?? 1, warn));
  for (const { from, count } of passedOver(tables, lines)) {
    warn(from, `Passed over ${counted(count, "line")}: ${quoted((lines[from] ?? "").trim())}`);
  }
  warnings.sort((a, b) => a.line - b.line);
  const untold = warnings.splice(MOST_WARNINGS);
  if (untold[0]) warnings.push({ ...untold[0], cause: `And ${counted(untold.length, "more warning")} from here on.` });
  return { blocks, warnings };
}

function readTable(table: Table, count: number, warn: Warn): StatBlock[] {
  const { rows, title } = table;
  const columns = new Map([...rows].map(([key, { text }]) => [key, columnsOf(key, text, count)]));
  for (const [key, { line, text }] of rows) {
    if (!columns.get(key)) warn(line, `${quoted(text)} cannot be divided among ${count} creatures, so it is left out.`);
  }
  return namesOf(table, count, warn).map((name, column) => {
    const sheet: Sheet = {
      text: (key) => (columns.get(key)?.[column] ?? "").replace(/\s+/g, " ").replace(/^ |[ ;,]+$/g, ""),
      description: count === 1 ? table.description : "",
      warn: (key, cause) => warn(rows.get(key)?.line ?? title.line, `${name}: ${cause}`),
    };
    const block = { name, line: title.line + 1, ...(isD20(sheet) ? readD20(sheet) : readOldSchool(sheet)) };
    reportGaps(block, sheet);
    return block;
  });
}

function namesOf({ title }: Table, count: number, warn: Warn): string[] {
  const cells = title.text.trim().split(/\s*\t\s*| {2}/);
  let names = count === 1 ? [cells.at(-1) ?? ""] : cells.slice(-count);
  if (names.length < count && title.text) {
    names = partedNames(title.text, count);
    warn(title.line, `Nothing divides the names of this table. They are taken to be ${listed(names.map(quoted))}.`);
  }
  return Array.from({ length: count }, (_, column) => {
    const name = names[column]
      ?.replace(/:$| \(CR [\d/]+\)$/, "")
      .slice(0, 100)
      .trim();
    if (!name) warn(title.line, 'This stat block has no name above it, so it is called "Creature".');
    return name || "Creature";
  });
}

function reportGaps(block: StatBlock, sheet: Sheet): void {
  const gap = (key: "ac" | "hd" | "speed", what: string, instead: string | number): void => {
    const fault = isBlank(sheet.text(key)) ? `it gives no ${what}` : `${quoted(sheet.text(key))} gives no ${what}`;
    sheet.warn(key, `${fault}, so ${instead} is used.`);
  };
  if (block.ac === null) gap("ac", "AC", 10);
  if (!block.hp || block.hp < 0) gap("hd", "hit points", averageHitPoints(block));
  if (block.hitDice === null) gap("hd", "Hit Dice", 1);
  if (block.speed === null && !block.fly) gap("speed", "land speed", `${block.swim ?? 30} ft`);
  if (block.attacks.length === 0) sheet.warn("attack", "it has no attack.");
  if (sheet.text("spells"))
    sheet.warn("spells", "its spells are not imported. List those it casts in battle under spells.");
}
