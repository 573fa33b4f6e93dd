// What an edit of the battle file means, before the battle has begun and after.
import { refusal } from "../../battle/conduct.ts";
import type { Ruling } from "../../battle/orders.ts";
import { type Mustering, muster } from "../../muster/muster.ts";
import { readBattleFile } from "../../muster/read.ts";
import { reviseOrder } from "../../muster/revise.ts";
import type { Game } from "../../play/game.ts";
import { InputError, type Problem } from "../../problems/problem.ts";

export type Tried<T> = { readonly value: T | null; readonly problems: readonly Problem[] };

function tried<T>(work: () => T): Tried<T> {
  try {
    return { value: work(), problems: [] };
  } catch (error) {
    if (error instanceof InputError) return { value: null, problems: error.problems };
    throw error;
  }
}

export function tryMuster(text: string, seed: number): Tried<Mustering> {
  return tried(() => muster(text, { seed }));
}

export function tryRevision(game: Game, text: string): Tried<Ruling> {
  return tried(() => {
    const order = reviseOrder(game.state, text);
    const reason = refusal(game.battle, order);
    if (reason !== null) throw new InputError(reason);
    return order;
  });
}

/** Other rules, or another size of map, cannot be brought into a battle that has begun. */
export function needsNewBattle({ state: { setup } }: Game, text: string): boolean {
  const [before, after] = [setup.source, text].map((source) => tried(() => readBattleFile(source).rules).value);
  if (before && after && before !== after) return true;
  const edited = tried(() => muster(text, { rules: setup.rules }).state.setup).value;
  return edited !== null && (edited.map?.width !== setup.map?.width || edited.map?.height !== setup.map?.height);
}
