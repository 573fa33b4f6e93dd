import type { Battle, BattleState } from "../battle/battle.ts";
import { automaticOrder, carryOut, refusal } from "../battle/conduct.ts";
import type { BattleEvent } from "../battle/events.ts";
import { type ForceOrder, type Order, PROCEED } from "../battle/orders.ts";
import { type Hand, NOBODY } from "../dice/roller.ts";
import { InputError } from "../problems/problem.ts";
import { openBattle } from "../rules/index.ts";

/** Nothing to do with any battle's own dice, so a preview foretells none of them. */
const SEED = 0x5eed_10c5;

/** One order, carried out again and again on a copy of a battle. */
export class Rehearsal {
  readonly battle: Battle;
  readonly force: number;
  /** The order waits for the round to be resolved, so its effects are those of the whole round. */
  readonly declared: boolean;
  private readonly order: Order;

  constructor(state: BattleState, order: ForceOrder) {
    // The party's toll may follow the round's last order, but is no part of it.
    const battle = openBattle({ ...state, partyRound: state.round });
    const reason = refusal(battle, order);
    if (reason !== null) throw new InputError(reason);
    this.force = order.force;
    this.declared = battle.system.declared !== undefined;
    if (this.declared) {
      carryOut(battle, order);
      while (battle.active !== NOBODY) carryOut(battle, automaticOrder(battle));
    }
    this.order = this.declared ? PROCEED : order;
    this.battle = this.declared ? openBattle(battle.state()) : battle;
  }

  /** Gives the events, and leaves `battle` as the order left it. */
  run(trial: number, hand: Hand | null = null): readonly BattleEvent[] {
    const { battle } = this;
    const events: BattleEvent[] = [];
    battle.reset();
    battle.events = events;
    battle.dice.seed(SEED, trial);
    battle.dice.hand = hand;
    carryOut(battle, this.order);
    return events;
  }
}
