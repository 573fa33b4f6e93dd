// Compares the catalogue with transcriptions of the SRD, wherever both have the creature or the item.
// Usage: tsx scripts/check-catalogue.ts FOLDER
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { formatDice } from "../src/dice/notation.ts";
import { damageAtSize } from "../src/troops/arming.ts";
import { speedAfterChange } from "../src/troops/armour.ts";
import { findCreature } from "../src/troops/catalogue/catalogue.ts";
import { copperFromGold, costOf } from "../src/troops/cost.ts";
import { findItem } from "../src/troops/items.ts";
import { MEDIUM, sizeName } from "../src/troops/size.ts";
import { resolveTroop } from "../src/troops/troop.ts";

type Figures = Record<string, unknown>;
type Row = Record<string, string>;

interface Monster {
  readonly name: string;
  readonly expect: Figures & { size: string; attack: { bonus: number; damage: string } | null };
  readonly saves?: { fort: number | null };
}

const folder = process.argv[2] ?? "";
const mismatches: string[] = [];
const compared = { creatures: 0, items: 0 };

function jsonLines<T>(file: string): T[] {
  const lines = readFileSync(join(folder, file), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

function table(file: string): Row[] {
  return Papa.parse<Row>(readFileSync(join(folder, file), "utf8"), { header: true, skipEmptyLines: true }).data;
}

/** A figure that the source does not print is left out of `theirs`. */
function compare(kind: keyof typeof compared, name: string, ours: Figures, theirs: Figures): void {
  compared[kind]++;
  for (const [key, value] of Object.entries(theirs)) {
    if (value !== undefined && ours[key] !== value) mismatches.push(`${name}: ${key} is ${ours[key]}, not ${value}`);
  }
}

function checkMonster({ name, expect, saves }: Monster): void {
  // "Ogre, 4th-Level Barbarian", "Bearded Devil (Barbazu)" and "Troll Hunter, 6th-Level Ranger" have shorter names here.
  const names = [name, name.replace(/\d+\w\w-Level | \(.*\)|, Hybrid Form/, ""), name.replace(/(?<= \w+), \d.*/, "")];
  const creature = names.map(findCreature).find(Boolean);
  if (!creature) return;
  const { attack, size, ...figures } = expect;
  // The source gives its single attack, which for a few creatures is not the first of the full attack.
  const attacks = [...creature.melee, ...creature.ranged];
  const ours = attacks.find(({ damage }) => formatDice(damage) === attack?.damage) ?? attacks[0];
  compare(
    "creatures",
    name,
    {
      ...creature,
      ...creature.abilities,
      size: sizeName(creature.size),
      bonus: ours?.bonuses[0],
      damage: ours && formatDice(ours.damage),
    },
    {
      ...figures,
      ...attack,
      size: size.toLowerCase(),
      speed: figures.speed ?? undefined,
      fort: saves?.fort ?? undefined,
    },
  );
}

function checkSharedTable({ names, hp }: { names: string[]; hp: number[] }): void {
  for (const [column, name] of names.entries()) {
    const creature = findCreature(name);
    if (creature) compare("creatures", name, { hp: creature.hp }, { hp: hp[column] });
  }
}

/** Of a double weapon's `1d8/1d6`, the first. */
function first(cell = ""): string | undefined {
  return cell.split("/")[0] || undefined;
}

function figure(cell: string | undefined): number | undefined {
  return first(cell) === undefined ? undefined : Number(first(cell));
}

function checkItem(row: Row): void {
  const item = findItem(row.name?.replace(" or mule", "") ?? "");
  // The weapons table lists shields too, for bashing with.
  if (!item || (item.kind === "shield" && row.category)) return;
  const ours: Figures = { price: item.price };
  if (item.kind === "weapon") {
    const { weapon } = item;
    Object.assign(ours, weapon, {
      small: formatDice(damageAtSize(weapon, MEDIUM - 1)),
      medium: formatDice(weapon.damage),
    });
  } else if ("piece" in item) {
    const [from30, from20] = [30, 20].map((speed) => speedAfterChange(speed, "none", item.piece.weight));
    Object.assign(ours, item.piece, { from30, from20 });
  }
  compare("items", item.name, ours, {
    price: copperFromGold(figure(row.cost_gp) ?? 0),
    small: first(row.damage_small),
    medium: first(row.damage_medium),
    threat: figure(row.crit_from),
    multiplier: figure(row.crit_multiplier),
    increment: item.kind === "weapon" ? (figure(row.range_increment_ft) ?? 0) : undefined,
    weight: item.kind === "armour" ? row.group?.split(" ")[0]?.toLowerCase() : undefined,
    bonus: figure(row.ac_bonus),
    maxDex: figure(row.max_dex),
    penalty: figure(row.check_penalty),
    from30: figure(row.speed_30),
    from20: figure(row.speed_20),
  });
}

function checkUpkeep(): void {
  const prices = ["hirelings", "rations", "mounts"].flatMap((name) => table(`srd35-${name}.csv`));
  const price = (name: string): number => copperFromGold(Number(prices.find((row) => row.name === name)?.cost_gp));
  const { daily } = costOf([resolveTroop({ mount: "pony" }), resolveTroop({ trained: false })]);
  compare("items", "upkeep", Object.fromEntries(daily.map(({ item, each }) => [item, each])), {
    "pay, trained": price("Hireling, trained"),
    "pay, untrained": price("Hireling, untrained"),
    rations: price("Rations, trail (per day)"),
    feed: price("Feed (per day)"),
  });
}

if (existsSync(folder)) {
  jsonLines<Monster>("srd35-monsters.jsonl").forEach(checkMonster);
  jsonLines<{ names: string[]; hp: number[] }>("srd35-multicolumn.jsonl").forEach(checkSharedTable);
  ["weapons", "armor", "mounts"].flatMap((name) => table(`srd35-${name}.csv`)).forEach(checkItem);
  checkUpkeep();
  for (const mismatch of mismatches) console.error(mismatch);
  console.log(
    `Catalogue: ${compared.creatures} creature rows and ${compared.items} item rows compared, ${mismatches.length} mismatches.`,
  );
  if (mismatches.length > 0 || compared.creatures === 0) process.exitCode = 1;
} else {
  console.log(`Catalogue check skipped: there is no folder "${folder}".`);
}
