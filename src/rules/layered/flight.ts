import { squaresInMove } from "../../battle/effects.ts";
import { takeFlight } from "../../battle/march.ts";
import { nearestFoe } from "../../battle/neighbours.ts";
import { decide, leave } from "../../battle/presence.ts";
import type { LayeredBattle, LayeredForce } from "./kit.ts";
import { provoke, watchFor } from "./reactions.ts";
import { rollSurvival } from "./survival.ts";

/** A turn of flight, in a rout or by choice: every adjacent enemy strikes, and then the force makes one move for home. */
export function flee(battle: LayeredBattle, force: LayeredForce): void {
  const { state } = force;
  const gait = state.routing ? "flee" : "retreat";
  state.actions = 0;
  if (provoke(battle, force)) return;
  if (gait === "retreat" && isSpared(battle, force)) leave(battle, force, "withdrew");
  else if (!takeFlight(battle, force, squaresInMove(force), gait, watchFor)) leave(battle, force, "surrendered");
  if (force.gone === "fled" && battle.options.survivalOnRout) rollSurvival(battle, force);
  if (!force.present) decide(battle);
}

/** The nearest enemy may let a retreating force go. The automatic commander does so only when it is holding its ground. */
function isSpared(battle: LayeredBattle, force: LayeredForce): boolean {
  const foe = battle.options.mercy && !force.hidden ? nearestFoe(battle, force) : null;
  if (foe === null) return false;
  const suggested = foe.plan.tactic === "hold" ? 1 : 0;
  const answer =
    battle.ask?.({
      force: foe.id,
      question: `Let ${force.plan.name} go?`,
      answers: ["Pursue", "Show mercy"],
      suggested,
    }) ?? suggested;
  if (answer === 1) battle.events?.push({ type: "spared", force: foe.id, target: force.id });
  return answer === 1;
}
