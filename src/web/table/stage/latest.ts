import type { CoreEvent } from "../../../battle/events.ts";
import type { Game } from "../../../play/game.ts";
import { isCoreEvent } from "../../../play/telling.ts";
import { numeral } from "../../../problems/words.ts";

export function latestEvents({ steps }: Game): CoreEvent[] {
  return steps.findLast(({ events }) => events.length > 0)?.events.filter(isCoreEvent) ?? [];
}

/** By the force that was attacked: `−7`, `−12%` or `Miss`. */
export function blowsOf(events: readonly CoreEvent[]): Map<number, string> {
  const attacks = events.filter((event) => event.type === "attack");
  return new Map(
    [...new Set(attacks.map(({ target }) => target))].map((target) => {
      const on = attacks.filter((attack) => attack.target === target);
      const harm = Number(on.reduce((sum, { damage }) => sum + damage, 0).toFixed(1));
      return [target, harm === 0 ? "Miss" : `−${numeral(harm)}${on[0]?.percent ? "%" : ""}`];
    }),
  );
}
