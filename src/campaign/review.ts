// What a force on a roster comes to: its plan, its cost, its card and its Size.
import type { Battle } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import type { ForcePlan } from "../battle/plan.ts";
import { Faults } from "../muster/faults.ts";
import type { BattleFile, ForceEntry } from "../muster/keys.ts";
import { musterFile } from "../muster/muster.ts";
import { Planner } from "../muster/plan.ts";
import { InputError, sure } from "../problems/problem.ts";
import { openBattle, systemNamed, systems } from "../rules/index.ts";
import { type Cost, copperFromGold, costOf } from "../troops/cost.ts";
import type { Troop } from "../troops/creature.ts";
import { COLOSSAL, SIZES, type SizeName, sizeName } from "../troops/size.ts";
import { resolveTroop } from "../troops/troop.ts";
import type { Upkeep } from "./events.ts";
import { type Lore, type RosterEntry, soldiersIn, sum, without } from "./state.ts";

function fileOf(lore: Lore, entry: ForceEntry): BattleFile {
  const sides = [
    { name: "Ours", forces: [entry] },
    { name: "Theirs", forces: [] },
  ];
  return { ...lore, name: entry.name, sides };
}

/** Lore and entries are replaced and never changed, so what is worked out from them holds for as long as they last. */
function remembered<T>(work: (lore: Lore, entry: ForceEntry) => T): typeof work {
  const known = new WeakMap<ForceEntry, readonly [Lore, T]>();
  return (lore, entry) => {
    const found = known.get(entry);
    if (found?.[0] === lore) return found[1];
    const value = work(lore, entry);
    known.set(entry, [lore, value]);
    return value;
  };
}

/** Throws InputError for an entry that names what is not known. */
export const planOf = remembered((lore, entry): ForcePlan => {
  const faults = new Faults();
  const plan = new Planner(fileOf(lore, entry), systemNamed(lore.rules), faults).planOf(entry, []);
  faults.raise();
  return plan;
});

/** Much quicker than a whole plan, which goes through all of the campaign's own creatures. */
export const troopsOf = remembered((lore, { troops = [] }): Troop[] =>
  troops.map((line) => resolveTroop(line, lore.creatures)),
);

export const costOfForce = remembered(
  (lore, entry): Cost => costOf(troopsOf(lore, entry), copperFromGold(entry.extraPerDay ?? 0)),
);

/** For one day. */
export function upkeepOf(lore: Lore, entry: ForceEntry): Upkeep {
  const { daily } = costOfForce(lore, entry);
  const of = (word: string): number => sum(daily.filter(({ item }) => item.startsWith(word)).map(({ total }) => total));
  return [of("pay"), of("rations"), of("feed"), of("extras")];
}

/** A force alone on the field, as one unit or several; null where these rules cannot field it. */
export function parade(lore: Lore, entry: ForceEntry, rules = lore.rules): Battle | null {
  try {
    return openBattle(musterFile(fileOf(lore, entry), { rules, source: "" }).state);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** The rules that Sizes are reckoned by: the campaign's, or if they have none, the first that do. */
function sizingRules({ rules }: Lore): string {
  return sure([systemNamed(rules), ...systems()].find(({ fileKeys }) => "size" in fileKeys.stats)).key;
}

/** The force's Size, Fine being 0. One that is too large for a single unit is Colossal. */
export const sizeOf = remembered((lore, entry): number => {
  const troops = troopsOf(lore, entry).map(({ count, size }) => ({ count, size: sizeName(size) }));
  const battle = parade(
    without(lore, "creatures"),
    { name: entry.name, troops, stats: entry.stats },
    sizingRules(lore),
  );
  if (battle?.forces.length !== 1) return COLOSSAL;
  const { size } = battle.system.card(battle, battle.force(0)).stats;
  return SIZES.indexOf(size as SizeName);
});

/** The Size that so many plain soldiers are. */
export function sizeOfCount(lore: Lore, count: number): number {
  return sizeOf(lore, { name: "Soldiers", troops: [{ count }] });
}

export function usualCount(lore: Lore, size: number): number {
  const battle = sure(parade(lore, { name: "Soldiers", stats: { size: sizeName(size) } }, sizingRules(lore)));
  return (battle.forces[0] as Force).figures.count;
}

/** The entry with other troops. A Size that its `stats` state rises and falls with the head count. */
export function withTroops(lore: Lore, entry: RosterEntry, troops: RosterEntry["troops"]): RosterEntry {
  const stated = SIZES.indexOf(entry.stats?.size as SizeName);
  if (stated < 0 || troops.length === 0 || entry.troops.length === 0) return { ...entry, troops };
  const size = stated + sizeOfCount(lore, soldiersIn(troops)) - sizeOfCount(lore, soldiersIn(entry.troops));
  return { ...entry, troops, stats: { ...entry.stats, size: sizeName(Math.max(0, Math.min(COLOSSAL, size))) } };
}
