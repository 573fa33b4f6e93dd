import type { Battle, BattleState } from "../battle/battle.ts";
import { carryOut, fightOut, refusal } from "../battle/conduct.ts";
import type { Order, Ruling } from "../battle/orders.ts";
import { Roller } from "../dice/roller.ts";
import { Game } from "../play/game.ts";
import { openBattle } from "../rules/index.ts";
import { Slots, type Tally } from "./tally.ts";

/** Battles to be fought: plain data, which any thread can be sent. */
export interface Batch {
  readonly state: BattleState;
  /** Made once, before the trials. */
  readonly rulings?: readonly Ruling[];
  /** Given first in every trial. */
  readonly opening?: Order;
  readonly seed: number;
  /** The number of the first trial. A seed and a number fix all of a trial's dice. */
  readonly from: number;
  readonly count: number;
}

/** A state with these rulings made, as far as they are legal. It does not draw on the battle's own dice. */
export function ruled(state: BattleState, rulings: readonly Ruling[]): BattleState {
  if (rulings.length === 0) return state;
  const battle = openBattle(state);
  battle.dice.seed(0, 0);
  for (const ruling of rulings) if (refusal(battle, ruling) === null) carryOut(battle, ruling);
  return battle.state();
}

/** Where one thread fights its batches. It keeps the last battle open, since a long batch comes in many parts. */
export class Arena {
  private open: { readonly of: Batch; readonly key: string; readonly battle: Battle; readonly slots: Slots } | null =
    null;

  /** Fights a batch, or as much of its beginning as it can before `tired` says to stop. */
  fight(batch: Batch, tired: () => boolean = () => false): Tally {
    const { state, rulings = [], from, count } = batch;
    const key = JSON.stringify(rulings);
    if (this.open?.of.state !== state || this.open.key !== key)
      this.open = { of: batch, key, battle: openBattle(ruled(state, rulings)), slots: new Slots(state) };
    const { battle, slots } = this.open;
    const tally = slots.empty();
    battle.attacks = 0;
    // The clock is read ever more rarely: it costs a tenth of a short battle.
    do {
      const stride = Math.min(count - tally.trials, 1 + (tally.trials >> 2));
      fightTrials(battle, slots, tally, batch, from + tally.trials, stride);
    } while (tally.trials < count && !tired());
    tally.attacks = battle.attacks;
    return tally;
  }
}

function fightTrials(battle: Battle, slots: Slots, tally: Tally, batch: Batch, from: number, count: number): void {
  const { seed, opening } = batch;
  for (let trial = from; trial < from + count; trial++) {
    battle.reset();
    battle.dice.seed(seed, trial);
    if (opening !== undefined) carryOut(battle, opening);
    fightOut(battle);
    slots.count(tally, battle, trial);
  }
}

/** A game on one trial's dice. Left to the automatic commander, it goes as that trial went. */
export function trialGame(state: BattleState, seed: number, trial: number): Game {
  const dice = new Roller();
  dice.seed(seed, trial);
  return new Game({ ...state, dice: dice.save() });
}

/** One trial of a forecast, fought again with its whole story. */
export function replay(state: BattleState, seed: number, trial: number): Game {
  const game = trialGame(state, seed, trial);
  game.playOn();
  return game;
}
