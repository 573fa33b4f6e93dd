import type { BattleState } from "../../battle/battle.ts";
import type { Game } from "../../play/game.ts";

export interface RoundEnd {
  /** 0 for the moment before the battle began. */
  readonly round: number;
  readonly state: BattleState;
}

/** The battle as it was drawn up, and at the end of each round but the present one. */
export function roundEnds(game: Game): RoundEnd[] {
  const ends: RoundEnd[] = [];
  let before = game.first;
  for (const { state } of game.history()) {
    if (before.round === 0 && state.round > 0) ends.push({ round: 0, state: before });
    else if (state.round > before.round) ends.push({ round: state.round - 1, state });
    before = state;
  }
  return ends;
}

/** So many at most, evenly spaced, with the first and the last. */
export function spread<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))] as T);
}
