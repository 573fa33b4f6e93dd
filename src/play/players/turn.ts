import type { Battle } from "../../battle/battle.ts";
import { automaticOrder, carryOut, refusal } from "../../battle/conduct.ts";
import { NOBODY } from "../../dice/roller.ts";
import { openBattle } from "../../rules/index.ts";

export interface Turn {
  readonly round: number;
  readonly order: readonly number[];
  readonly active: number;
  /** The conditions that the active force still has only because its turn has not truly begun. */
  readonly shed: readonly string[];
}

/**
 * The turn as it would stand with no unseen force in the order. While one of them acts, the marker has passed on
 * already, into the next round if need be, so that neither a gap nor a wait gives it away.
 */
export function turnInSight(battle: Battle, sees: (force: number) => boolean): Turn {
  const { round, turnOrder: order, active, outcome, system } = battle;
  // Where orders are given together, the active force only says how far the GM has got with them.
  if (outcome !== null || active === NOBODY || system.declared !== undefined)
    return { round, order, active: NOBODY, shed: [] };
  if (sees(active)) return { round, order, active, shed: [] };

  const ahead = openBattle(battle.state());
  while (ahead.outcome === null && ahead.active !== NOBODY && ahead.round <= round + 1) {
    if (ahead.active < battle.forces.length && sees(ahead.active)) {
      const conditionsIn = (one: Battle): readonly string[] => system.standing(one, one.force(ahead.active)).conditions;
      const shed = conditionsIn(battle).filter((condition) => !conditionsIn(ahead).includes(condition));
      return { round: ahead.round, order: ahead.turnOrder, active: ahead.active, shed };
    }
    const hold = { type: "hold", force: ahead.active };
    carryOut(ahead, refusal(ahead, hold) === null ? hold : automaticOrder(ahead));
  }
  return { round, order, active: order.findLast(sees) ?? NOBODY, shed: [] };
}
