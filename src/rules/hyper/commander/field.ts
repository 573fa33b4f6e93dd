// The commander on a map.
import { squaresInMove } from "../../../battle/effects.ts";
import { wayAway } from "../../../command/keep-away.ts";
import { searchGoal } from "../../../command/ways.ts";
import { NOBODY } from "../../../dice/roller.ts";
import { approach } from "../../../field/route.ts";
import { type Declaration, type HyperBattle, mixOf, type Strike, type Unit } from "../kit.ts";
import { blowOrder, fighterOrder } from "./fighters.ts";
import { holdOrder, liesInWait } from "./holding.ts";
import { defendOrder, helplessOrder, isShooter, orderFor } from "./orders.ts";
import { outlook } from "./outlook.ts";
import { shooterOrder } from "./shooters.ts";
import { isGarrison, pressOn } from "./siege.ts";
import { bestBeside, threatTo } from "./targets.ts";

/** With no enemy in sight, a unit searches for one, or waits for one to arrive. */
function searchOrder(battle: HyperBattle, unit: Unit): Declaration {
  const stays = unit.plan.tactic === "hold" || isGarrison(battle, unit) || liesInWait(battle, unit);
  const goal = stays ? null : searchGoal(battle, unit);
  const path = goal === null ? [] : approach(battle.field, unit, goal, 1, 2 * squaresInMove(unit)).path;
  return path.length === 0 ? defendOrder(unit) : orderFor(unit, "move", NOBODY, path);
}

function keepOutOfIt(battle: HyperBattle, unit: Unit): Declaration {
  const order = helplessOrder(battle, unit);
  const threat = order.type === "defend" ? threatTo(battle, unit) : null;
  const path = threat && wayAway(battle, unit, threat, squaresInMove(unit), 2 * squaresInMove(threat) + 2);
  return path === null ? order : defendOrder(unit, path);
}

export function fieldOrder(battle: HyperBattle, unit: Unit): Declaration {
  if (battle.foes(unit).length === 0) return searchOrder(battle, unit);
  const { melee, ranged } = mixOf(unit);
  const { tactic } = unit.plan;
  const shoots = ranged !== null && (tactic === "skirmish" || isShooter(unit));
  const beside = melee === null ? null : bestBeside(battle, unit, melee);
  if (beside !== null && !shoots) return blowOrder(battle, unit, melee as Strike, beside);
  const work = beside === null && tactic !== "hold" ? pressOn(battle, unit) : null;
  if (work !== null) return work;
  outlook.look(battle, unit);
  if (tactic === "hold" || squaresInMove(unit) === 0) return holdOrder(battle, unit);
  if (shoots) return shooterOrder(battle, unit, ranged);
  if (melee === null) return keepOutOfIt(battle, unit);
  const order = fighterOrder(battle, unit, melee);
  const strikes = order.type === "charge" || (order.type === "attack" && order.weapon === "melee");
  return strikes || !liesInWait(battle, unit) ? order : orderFor(unit, "hold", NOBODY);
}
