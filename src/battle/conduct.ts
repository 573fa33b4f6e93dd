import { NOBODY } from "../dice/roller.ts";
import type { Battle } from "./battle.ts";
import { type ForceOrder, type Order, PROCEED } from "./orders.ts";
import { isRuling, rulingRefusal, withForce } from "./refusals.ts";
import { rule } from "./rulings.ts";

/** Why an order is illegal now, or null. It changes nothing. */
export function refusal(battle: Battle, order: Order): string | null {
  if (isRuling(order)) return rulingRefusal(battle, order);
  if (battle.outcome !== null) return "The battle is over.";
  if (order.type === "proceed") {
    return battle.active === NOBODY
      ? null
      : `The battle is waiting for orders for ${battle.force(battle.active).plan.name}.`;
  }
  if (battle.round === 0) return "The battle has not begun.";
  const { system } = battle;
  const given = order as ForceOrder;
  return withForce(battle, given.force, ({ id, plan }) =>
    system.awaiting(battle).includes(id) ? system.refuse(battle, given) : `It is not the turn of ${plan.name}.`,
  );
}

/** Carries out a legal order. */
export function carryOut(battle: Battle, order: Order): void {
  if (isRuling(order)) rule(battle, order);
  else if (order.type === "proceed") battle.system.proceed(battle);
  else battle.system.perform(battle, order as ForceOrder);
}

/** What the automatic commander would order next in a battle that is not over, or for one of the awaited forces. */
export function automaticOrder(battle: Battle, force = battle.active): Order {
  return force === NOBODY ? PROCEED : battle.system.command(battle, battle.force(force));
}

/** Fights to the end with the automatic commander on every side. */
export function fightOut(battle: Battle): void {
  const { system } = battle;
  while (battle.outcome === null) {
    if (battle.active === NOBODY) system.proceed(battle);
    else system.perform(battle, system.command(battle, battle.force(battle.active)));
  }
}
