// What the forces of a battle cost, as its file lists them: a divided force counts as one.
import type { Battle } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { SIZE_TABLE } from "../rules/layered/keys.ts";
import { type Cost, copperFromGold, costOf } from "../troops/cost.ts";
import { headCount, type Troop } from "../troops/creature.ts";
import { COLOSSAL, SIZES } from "../troops/size.ts";
import { resolveTroop } from "../troops/troop.ts";

export interface ForceCost {
  readonly name: string;
  readonly side: number;
  readonly count: number;
  readonly drill: number;
  /** The Size that its training is priced by. */
  readonly size: number;
  /** It lists no troops, so it is priced as trained soldiers with no equipment. */
  readonly unlisted: boolean;
  readonly cost: Cost;
}

function troopsOf({ plan, figures }: Force): readonly Troop[] {
  return plan.troops.length > 0 ? plan.troops : [resolveTroop({ count: figures.count })];
}

/** The Size on its card, or under rules that have none, the Size of its head count in Mass Combat. */
function sizeOf(battle: Battle, parts: readonly Force[], count: number): number {
  const carded = parts.length === 1 ? parts.map((force) => battle.system.card(battle, force).stats.size) : [];
  const size = SIZES.findIndex((name) => carded.includes(name));
  return size >= 0 ? size : Math.min(COLOSSAL, SIZE_TABLE.filter((most) => most < count).length);
}

export function forceCosts(battle: Battle): ForceCost[] {
  const origins = new Map<string, [Force, ...Force[]]>();
  for (const force of battle.forces.filter(({ gone }) => gone !== "reformed")) {
    origins.set(force.plan.origin, [...(origins.get(force.plan.origin) ?? []), force] as [Force, ...Force[]]);
  }
  return [...origins].map(([name, parts]) => {
    const [{ side, plan }] = parts;
    const troops = parts.flatMap(troopsOf);
    const count = headCount(troops);
    const extras = copperFromGold(parts.reduce((gp, part) => gp + part.plan.extraPerDay, 0));
    const size = sizeOf(battle, parts, count);
    return {
      name,
      side,
      count,
      drill: plan.drill,
      size,
      unlisted: plan.troops.length === 0,
      cost: costOf(troops, extras),
    };
  });
}
