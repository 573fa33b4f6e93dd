// Reads every row of the monster files in a folder, as it is and as pasting damages it, and compares the answers.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { folded } from "../src/problems/words.ts";
import { readStatBlocks, type StatBlockJson, statBlockFigures, statBlockJson } from "../src/troops/statblock/index.ts";
import { resolveTroop } from "../src/troops/troop.ts";
import { PASTINGS } from "../test/pastings.ts";

interface Row {
  readonly name?: string;
  readonly text: string;
  readonly altText?: string | null;
  readonly expect?: Readonly<Record<string, unknown>>;
  readonly saves?: unknown;
  /** For a table that several creatures share. */
  readonly names?: readonly string[];
  readonly hp?: readonly number[];
}

const FILES = ["srd35-monsters", "srd35-multicolumn", "pf1-monsters", "osr-monsters"];

/** A block's figures under the names that the answer keys use. */
function answers(block: StatBlockJson): Record<string, unknown> {
  const [first] = block.attacks;
  return {
    ...block,
    ...block.abilities,
    size: block.size && block.size.charAt(0).toUpperCase() + block.size.slice(1),
    attack: first ? { bonus: first.bonus, damage: first.damage } : null,
    acAscending: block.ac,
    damage: block.attacks.find(({ damage }) => damage)?.damage ?? null,
  };
}

function misses(row: Row, text: string): string[] {
  const { blocks, warnings } = readStatBlocks(text);
  // Whatever is read must also make a soldier.
  for (const block of blocks) resolveTroop(statBlockFigures(block));
  const read = blocks.map(statBlockJson);
  const names = row.names ?? [row.name ?? ""];
  const [only] = read;
  if (!only || read.length !== names.length) return [`${read.length} blocks, not ${names.length}`];
  // Names that only spaces divide are a guess, and the reader says so.
  const guessed = warnings.some(({ cause }) => cause.startsWith("Nothing divides the names"));
  const found = {
    ...answers(only),
    names: read.map(({ name }) => folded(name)),
    ...(row.hp && { hp: read.map(({ hp }) => hp) }),
  };
  const wanted = {
    ...row.expect,
    ...(!guessed && { names: names.map(folded) }),
    ...(row.hp && { hp: row.hp }),
    ...(row.saves ? { saves: row.saves } : {}),
  };
  return Object.entries(wanted).flatMap(([key, value]) => {
    const got: unknown = Reflect.get(found, key);
    return isDeepStrictEqual(got, value) ? [] : [`${key} is ${JSON.stringify(got)}, not ${JSON.stringify(value)}`];
  });
}

function check(folder: string, file: string): boolean {
  const rows = readFileSync(join(folder, `${file}.jsonl`), "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line): Row => JSON.parse(line));
  const texts = rows.flatMap((row) => [row.text, row.altText].flatMap((text) => (text ? [{ row, text }] : [])));
  const results = Object.entries(PASTINGS).map(([pasting, paste]) => {
    const wrong = texts.flatMap(({ row, text }) => {
      const faults = misses(row, paste(text));
      return faults.length > 0 ? [`  ${row.name ?? row.names?.join(" | ")}: ${faults.join("; ")}`] : [];
    });
    console.log([`${file}, ${pasting}: ${texts.length - wrong.length} of ${texts.length}`, ...wrong].join("\n"));
    return wrong.length === 0;
  });
  return texts.length > 0 && results.every(Boolean);
}

const folder = process.argv[2];
if (!folder) {
  console.error("Usage: tsx scripts/check-stat-blocks.ts FOLDER");
  process.exitCode = 2;
} else if (!existsSync(folder)) {
  console.log(`Skipped the stat-block check: there is no folder ${folder}.`);
} else if (!FILES.map((file) => check(folder, file)).every(Boolean)) {
  process.exitCode = 1;
}
