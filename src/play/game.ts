import type { Battle, BattleState, Choice } from "../battle/battle.ts";
import { automaticOrder, carryOut, refusal } from "../battle/conduct.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Order } from "../battle/orders.ts";
import type { Hand, RollRequest } from "../dice/roller.ts";
import { openBattle } from "../rules/index.ts";
import { Journal, type Recorded } from "./journal.ts";

export interface StepRecord {
  readonly order: Order | { readonly type: "revise" };
  readonly events: readonly BattleEvent[];
}

export type Step = Recorded<StepRecord>;

/** Who is at the table. By default the generator rolls and the automatic commander chooses. */
export interface Table {
  /** The sides whose dice are rolled by hand. */
  readonly rolls?: readonly number[];
  /** The sides whose choices a human makes. */
  readonly commands?: readonly number[];
  /** The answers to the order's questions so far. Null leaves one to the generator or the automatic commander. */
  readonly answers?: readonly (number | null)[];
  /** Scripted dice, for every side. */
  readonly hand?: Hand;
}

export type Question = ({ readonly kind: "roll" } & RollRequest) | ({ readonly kind: "choice" } & Choice);

export type Result =
  | { readonly kind: "done"; readonly step: Step }
  | { readonly kind: "refused"; readonly reason: string }
  /** Give the same order again, with one more answer. `events` is what has happened up to the question. */
  | { readonly kind: "asks"; readonly question: Question; readonly events: readonly BattleEvent[] };

/** Unwinds an order that cannot go on. It has changed only a copy. */
class Halt {
  readonly result: Result;

  constructor(result: Result) {
    this.result = result;
  }
}

/** A battle in play: orders go in, and each becomes a step of the journal. */
export class Game extends Journal<BattleState, StepRecord> {
  private view: { readonly of: BattleState; readonly battle: Battle } | null = null;

  /** The battle as it stands, for looking at. Change it only by giving orders. */
  get battle(): Battle {
    if (this.view?.of !== this.state) this.view = { of: this.state, battle: openBattle(this.state) };
    return this.view.battle;
  }

  /** Gives an order. One that is refused, or that stops to ask, changes nothing. */
  give(order: Order, table: Table = {}): Result {
    const reason = refusal(this.battle, order);
    return reason === null ? this.perform(openBattle(this.state), order, table) : { kind: "refused", reason };
  }

  /** The automatic commander's next order, or its order for one awaited force; null once the battle is over. */
  automaticOrder(force?: number): Order | null {
    return this.state.outcome === null ? automaticOrder(this.battle, force) : null;
  }

  /** Lets the automatic commander play every side until the battle is over, or `until` says so. */
  playOn(until: (state: BattleState) => boolean = () => false): void {
    while (this.state.outcome === null && !until(this.state)) {
      // Opening a large battle costs more than an order, so one copy serves to choose it and to carry it out.
      const battle = openBattle(this.state);
      const order = automaticOrder(battle);
      const reason = refusal(battle, order);
      if (reason !== null) throw new Error(`The automatic commander's ${order.type} was refused: ${reason}`);
      this.perform(battle, order, {});
    }
  }

  /** Carries out a legal order on a fresh copy of the battle, and records what it changed. */
  private perform(battle: Battle, order: Order, table: Table): Result {
    const events: BattleEvent[] = [];
    battle.events = events;
    seat(battle, table, (question) => {
      throw new Halt({ kind: "asks", question, events });
    });
    try {
      carryOut(battle, order);
    } catch (thrown) {
      if (thrown instanceof Halt) return thrown.result;
      throw thrown;
    }
    // A revision carries a whole setup, and the step's changes already say what it did.
    const kept = order.type === "revise" ? { type: "revise" as const } : order;
    return { kind: "done", step: this.record({ order: kept, events }, battle.state()) };
  }
}

/** Has the table answer a battle's questions. `unanswered` is put the first that it has no answer for. */
export function seat(
  battle: Battle,
  { rolls = [], commands = [], answers = [], hand }: Table,
  unanswered: (question: Question) => number,
): void {
  let asked = 0;
  const answer = (question: Question, sides: readonly number[], least: number, most: number): number | null => {
    if (!sides.includes(battle.forces[question.force]?.side ?? -1)) return null;
    const given = answers[asked++];
    if (given === undefined) return unanswered(question);
    if (given === null || (Number.isInteger(given) && given >= least && given <= most)) return given;
    throw new Halt({ kind: "refused", reason: `The answer must be a whole number from ${least} to ${most}.` });
  };
  battle.dice.hand = hand ?? ((roll) => answer({ kind: "roll", ...roll }, rolls, roll.count, roll.count * roll.faces));
  battle.ask = (choice) => answer({ kind: "choice", ...choice }, commands, 0, choice.answers.length - 1);
}
