import { formatDice } from "../../dice/notation.ts";
import { didYouMean, listed, signed } from "../../problems/words.ts";
import { formatAttacks } from "../../troops/attack.ts";
import {
  type CatalogueCreature,
  creatureNames,
  findCreature,
  searchCatalogue,
} from "../../troops/catalogue/catalogue.ts";
import { costOf, formatGold, goldFromCopper } from "../../troops/cost.ts";
import { allItems, type Item } from "../../troops/items.ts";
import { sizeName } from "../../troops/size.ts";
import { resolveTroop } from "../../troops/troop.ts";
import type { Common } from "../program.ts";
import { type Cell, paragraph, table } from "../table.ts";
import { paint, print, printJson } from "../terminal.ts";

export function catalogue(search: string, { json }: Common): void {
  const { creatures, items } = searchCatalogue(search);
  if (json) {
    printJson({ creatures: creatures.map(creatureJson), items: items.map(itemJson) });
    return;
  }
  const shown = findCreature(search) ?? (creatures.length === 1 ? creatures[0] : undefined);
  const others = creatures.filter((creature) => creature !== shown);
  const sections = [
    shown ? cardLines(shown) : [],
    others.length > 0
      ? table(others.map(creatureRow), {
          heading: ["Creature", "Family", "Size", "hp", "AC", "Drill", "Attack"],
          right: [3, 4, 5],
        })
      : [],
    items.length > 0
      ? table(
          items.map((item) => [item.name, formatGold(item.price), aboutItem(item)]),
          { heading: ["Item", "Price", ""], right: [1] },
        )
      : [],
  ].filter((lines) => lines.length > 0);
  const hint = (): string => didYouMean(search, [...creatureNames(), ...allItems().map(({ name }) => name)]);
  if (sections.length === 0) print(paragraph(`Nothing in the catalogue matches "${search}".${hint()}`));
  else print(sections.flatMap((lines) => ["", ...lines]).slice(1));
}

function creatureJson({ size, melee, ranged, breath, mount, price, ...figures }: CatalogueCreature): object {
  return {
    ...figures,
    size: sizeName(size),
    melee: formatAttacks(melee) || null,
    ranged: formatAttacks(ranged) || null,
    breath: breath && { ...breath, damage: formatDice(breath.damage), recharge: formatDice(breath.recharge) },
    mount: mount?.name ?? null,
    price: price === undefined ? null : goldFromCopper(price),
  };
}

function itemJson(item: Item): object {
  const figures =
    "weapon" in item ? { ...item.weapon, damage: formatDice(item.weapon.damage) } : "piece" in item ? item.piece : {};
  return { ...figures, name: item.name, kind: item.kind, price: goldFromCopper(item.price) };
}

function aboutItem(item: Item): string {
  if (item.kind === "weapon") {
    const { grip, damage, threat, multiplier, increment } = item.weapon;
    const critical = `${threat < 20 ? `${threat}-20/` : ""}x${multiplier}`;
    return `${formatDice(damage)}, ${critical}${increment ? `, ${increment} ft` : ""} (${grip})`;
  }
  if (!("piece" in item)) return item.kind;
  const { weight, bonus, maxDex } = item.piece;
  return `${signed(bonus + item.plus)} AC${Number.isFinite(maxDex) ? `, Dex up to ${signed(maxDex)}` : ""} (${weight} ${item.kind})`;
}

function creatureRow({ name, family, size, hp, ac, drill, melee, ranged }: CatalogueCreature): Cell[] {
  const attacks = [...melee.slice(0, 1), ...ranged.slice(0, 1)].map((attack) => formatAttacks([attack]));
  return [name, [family, paint.dim], sizeName(size), String(hp), String(ac), String(drill), attacks.join(", ")];
}

function cardLines(creature: CatalogueCreature): string[] {
  const { breath, mount, skills, casterLevel, spells, immune } = creature;
  const troop = resolveTroop({ creature: creature.name });
  const { raising, perDay } = costOf([troop]);
  const rows = {
    "Hit points": `${creature.hp} (${creature.hitDice} HD)`,
    AC: `${creature.ac}, touch ${creature.touch}, flat-footed ${creature.flatFooted}`,
    Speed: `${troop.speed} ft${troop.fly ? `, fly ${troop.fly} ft` : ""}${mount ? ` (${mount.name.toLowerCase()})` : ""}`,
    Melee: formatAttacks(creature.melee),
    Ranged: formatAttacks(creature.ranged),
    Breath: breath && `${formatDice(breath.damage)} ${breath.energy}, DC ${breath.dc}, ${breath.range} ft`,
    Spells:
      casterLevel > 0 && `level ${casterLevel}: ${spells.map(({ name, casts }) => `${name} ×${casts}`).join(", ")}`,
    Modifiers: `base attack ${signed(creature.bab)}, initiative ${signed(creature.initiative)}, Fortitude ${signed(creature.fort)}, Hide ${signed(skills.hide)}, Spot ${signed(skills.spot)}`,
    Abilities: Object.entries(creature.abilities)
      .map(([name, score]) => `${name} ${score ?? "—"}`)
      .join(", "),
    Qualities: [
      creature.fearless && "fearless",
      immune.length > 0 && `immune to ${listed(immune)}`,
      ...creature.qualities,
    ]
      .filter(Boolean)
      .join(", "),
    Equipment: creature.equipment.join(", "),
    Cost: `${formatGold(raising)} to raise, ${formatGold(perDay)} a day`,
  };
  const filled = Object.entries(rows).flatMap(([label, text]): Cell[][] => (text ? [[[label, paint.dim], text]] : []));
  return [
    ...table([
      [[creature.name, paint.bold], `${sizeName(creature.size)} · Drill ${creature.drill} · ${creature.family}`],
    ]),
    ...table(filled, { indent: 2 }),
  ];
}
