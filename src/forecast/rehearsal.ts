import type { Battle, BattleState } from "../battle/battle.ts";
import { automaticOrder, carryOut, refusal } from "../battle/conduct.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Force } from "../battle/force.ts";
import { type ForceOrder, type Order, PROCEED } from "../battle/orders.ts";
import { leave } from "../battle/presence.ts";
import { type Hand, NOBODY } from "../dice/roller.ts";
import { InputError } from "../problems/problem.ts";
import { openBattle } from "../rules/index.ts";

/** Nothing to do with any battle's own dice, so a preview foretells none of them. */
const SEED = 0x5eed_10c5;

/** Up to so many forces, a round is cheap enough to resolve whole. */
const FEW = 24;
const NEAR = 3;

/** Leaves only the force, its target, whoever aims at either of them, and on a map whoever stands near. */
function dismissBystanders(battle: Battle, { force, target }: ForceOrder & { readonly target?: unknown }): void {
  const { forces, field, system } = battle;
  const present = forces.filter((one) => one.present);
  if (present.length <= FEW) return;
  const principals = present.filter(({ id }) => id === force || id === target);
  const concerned = (one: Force): boolean => {
    const aim = system.declared?.(battle, one)?.target;
    return principals.some(
      (other) => other === one || other.id === aim || (field.mapped && field.distance(one, other) <= NEAR),
    );
  };
  for (const one of present.filter((other) => !concerned(other))) leave(battle, one, "removed");
}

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
      dismissBystanders(battle, order);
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
