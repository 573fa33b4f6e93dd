// Soldiers take up new equipment, and their line is written anew.
import { formatDice } from "../dice/notation.ts";
import { alike } from "../muster/matching.ts";
import { formatAttacks } from "../troops/attack.ts";
import { findCreature } from "../troops/catalogue/catalogue.ts";
import { goldFromCopper } from "../troops/cost.ts";
import type { Attack, Troop } from "../troops/creature.ts";
import { type CreatureFigures, creatureFigures } from "../troops/figures.ts";
import { findItem, type Item, nearestItem } from "../troops/items.ts";
import { sizeName } from "../troops/size.ts";
import { type OwnCreatures, resolveTroop } from "../troops/troop.ts";
import { refuse } from "./draft.ts";
import { type Line, without, withoutBlanks } from "./state.ts";

/** A troop's figures as a file writes them. A mount that cannot be named there is left out. */
function figuresOf(troop: Troop, own: OwnCreatures): Record<string, unknown> {
  const { size, melee, ranged, mount, breath, spells, price } = troop;
  const attacks = (list: readonly Attack[]): string => (list.length === 0 ? "none" : formatAttacks(list));
  const ridden = mount && Object.keys(own).find((key) => (own[key]?.name ?? key) === mount.name);
  return withoutBlanks({
    ...Object.fromEntries(Object.entries(troop).filter(([key]) => key in creatureFigures.shape && key !== "creature")),
    size: sizeName(size),
    melee: attacks(melee),
    ranged: attacks(ranged),
    mount: ridden ?? (mount && findCreature(mount.name)?.name.toLowerCase()) ?? "none",
    breath:
      breath && withoutBlanks({ ...breath, damage: formatDice(breath.damage), recharge: formatDice(breath.recharge) }),
    spells: spells.map(withoutBlanks),
    price: price === undefined ? null : goldFromCopper(price),
  });
}

/** Stating one figure can change others, such as the AC that follows from a mount or the kit from a weapon. */
const MOST_PASSES = 4;

/** A line that comes to this troop, stating only the figures in which it differs from its creature. */
export function lineOf(troop: Troop, own: OwnCreatures, creature?: string): Line {
  const wanted = Object.entries(figuresOf(troop, own));
  let line: Line = { count: troop.count, ...(creature !== undefined && { creature }) };
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const got = figuresOf(resolveTroop(line, own), own);
    line = { ...line, ...Object.fromEntries(wanted.filter(([key, value]) => !alike(got[key], value))) };
  }
  return line;
}

export function itemNamed(name: string): Item {
  const hint = (): string => nearestItem(name) || ` Give its price, like "${name} 10 gp".`;
  return findItem(name) ?? refuse(`"${name}" is not in the price list.${hint()}`);
}

function issue(name: string, troop: Troop): CreatureFigures {
  const item = itemNamed(name);
  if (item.kind === "weapon" || item.kind === "armour" || item.kind === "shield" || item.kind === "mount")
    return { [item.kind]: item.name };
  // A saddle or barding takes the place of the old one, and other gear is added.
  const replaced = (old: string): boolean =>
    [old, item.name].every((one) => /saddle$/.test(one)) ||
    (findItem(old)?.kind === item.kind && (item.kind === "barding" || findItem(old)?.name === item.name));
  return { equipment: [...troop.equipment.filter((old) => !replaced(old)), name] };
}

const BEFORE = "the soldier as equipped so far";

/** A weapon, suit, shield or mount takes the place of the old one, and the figures follow. */
export function outfitted(line: Line, items: readonly string[], own: OwnCreatures = {}): Line {
  const handed = items.reduce((before, name) => {
    const troop = resolveTroop(before, own);
    const base = { ...without(before, "count"), name: troop.name };
    const after = resolveTroop(
      { count: line.count, creature: BEFORE, ...issue(name, troop) },
      { ...own, [BEFORE]: base },
    );
    return lineOf(after, own, line.creature);
  }, line);
  // A typed-in soldier who is handed the weapon that its attack already names now owns one.
  const troop = resolveTroop(handed, own);
  const owned = troop.equipment.map((name) => findItem(name)?.name);
  const arms = [...troop.melee, ...troop.ranged].map(({ name }) => name.toLowerCase());
  const lacking = items.map((name) => itemNamed(name).name).filter((one) => arms.includes(one) && !owned.includes(one));
  return lacking.length === 0 ? handed : { ...handed, equipment: [...troop.equipment, ...new Set(lacking)] };
}
