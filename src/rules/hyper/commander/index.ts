import { NOBODY } from "../../../dice/roller.ts";
import { inReach } from "../attack.ts";
import {
  type Declaration,
  FRIGHTENED,
  type HyperBattle,
  isSpent,
  mixOf,
  PANICKED,
  type Strike,
  type Unit,
} from "../kit.ts";
import { potionsOfUse } from "../manoeuvres.ts";
import { canFlee } from "../movement.ts";
import { fieldOrder } from "./field.ts";
import { attackOrder, orderFor } from "./orders.ts";
import { theatreOrder } from "./theatre.ts";

function firstInReach(battle: HyperBattle, unit: Unit, strike: Strike | null): Declaration | null {
  if (strike === null) return null;
  for (const id of battle.foes(unit)) {
    const foe = battle.force(id);
    if (inReach(battle, unit, strike, foe, foe.flies)) return attackOrder(unit, strike, foe, true);
  }
  return null;
}

/** The tactic `stand`: a full attack on the first-listed enemy in reach, in melee if it can, and nothing else. */
function standOrder(battle: HyperBattle, unit: Unit): Declaration {
  const { melee, ranged } = mixOf(unit);
  return firstInReach(battle, unit, melee) ?? firstInReach(battle, unit, ranged) ?? orderFor(unit, "hold", NOBODY);
}

/** Potions go round whenever an order leaves a move spare, or a full attack would add nothing. */
function withPotions(unit: Unit, order: Declaration): Declaration {
  const { type, path, weapon } = order;
  const strike = mixOf(unit)[weapon];
  const spare = type === "attack" ? strike?.further === strike?.partners : type === "defend" || type === "hold";
  const potions = spare && path.length === 0 ? potionsOfUse(unit) : 0;
  return potions === 0 ? order : { ...order, full: false, potions };
}

export function command(battle: HyperBattle, unit: Unit): Declaration {
  const { fear, potions } = unit.state;
  if (fear >= FRIGHTENED)
    return fear === PANICKED || canFlee(battle, unit) ? orderFor(unit, "flee", NOBODY) : standOrder(battle, unit);
  if (unit.plan.tactic === "stand") return standOrder(battle, unit);
  if (isSpent(unit)) return orderFor(unit, "flee", NOBODY);
  const order = battle.field.mapped ? fieldOrder(battle, unit) : theatreOrder(battle, unit);
  return potions === 0 ? order : withPotions(unit, order);
}
