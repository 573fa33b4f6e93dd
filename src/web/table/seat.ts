import type { Battle } from "../../battle/battle.ts";
import type { Game } from "../../play/game.ts";
import type { OpenBattle } from "../store/use-battle.ts";
import type { Conduct } from "./orders/use-conduct.ts";
import type { Hand } from "./orders/use-hand.ts";

/** What lies open over the table. */
export type Opened = { readonly kind: "ruling" | "party" | "card" | "suggest" | "keys"; readonly force?: number };

/** All that the GM has before them, which every part of the Table is drawn from. */
export interface Seat {
  readonly open: OpenBattle;
  readonly game: Game;
  readonly battle: Battle;
  readonly conduct: Conduct;
  readonly hand: Hand;
  readonly opened: Opened | null;
  show(opened: Opened | null): void;
}

export interface SeatProps {
  readonly seat: Seat;
}

/** A setting's list of sides, with one put in or taken out. */
export function withSide(sides: readonly number[], side: number, included: boolean): number[] {
  return [...sides.filter((other) => other !== side), ...(included ? [side] : [])];
}
