// What Balance tries first, so that its first answer is likely to be of use.
import type { Battle } from "../../battle/battle.ts";
import type { Variable } from "../../forecast/vary.ts";
import { lineCounts } from "../../muster/edit-forces.ts";
import type { BattleFile, ForceEntry } from "../../muster/keys.ts";

const soldiersOf = (entry: ForceEntry): number => lineCounts(entry).reduce((all, count) => all + count, 0);

/** The most numerous force of the second side, which is usually the enemy. */
export function forceToVary({ sides }: BattleFile): string | undefined {
  return sides[1]?.forces.toSorted((one, other) => soldiersOf(other) - soldiersOf(one))[0]?.name;
}

/** The figures of a force that can move the odds, those with the finest steps first. */
export function figuresToVary(battle: Battle, name: string): Variable[] {
  const unit = battle.forces.find(({ plan }) => plan.origin === name);
  if (unit === undefined) return ["hp"];
  const { system } = battle;
  const heads = unit.plan.troops.reduce((all, { count }) => all + count, 0);
  // A force of layers feels its numbers only when they change its Size, and a lone creature is meant to be alone.
  const coarse = system.standing(battle, unit).pips !== null || heads === 1;
  const order: Variable[] = coarse ? ["hp", "ac", "drill", "count"] : ["count", "hp", "ac", "drill"];
  const drills = !system.card(battle, unit).ignored.includes("Drill");
  return order.filter((key) => (key === "count" ? heads > 0 : key !== "drill" || drills));
}
