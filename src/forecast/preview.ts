import type { BattleState } from "../battle/battle.ts";
import type { ForceOrder } from "../battle/orders.ts";
import { attacksBy, type Blow, blowsOf, checkIn, type Throw } from "./blows.ts";
import { Aim, type Consequence, Peril, type Spread } from "./consequences.ts";
import { Rehearsal } from "./rehearsal.ts";

export interface Preview {
  /** A roll that comes first, such as the Drill check for a charge. Exact. */
  readonly check: Throw | null;
  /** Each attack, if the order comes to blows. Exact. */
  readonly attacks: readonly Blow[];
  /** The chance that at least one of them hits, the check included; null for an order with no attack. Exact. */
  readonly hit: number | null;
  /** The rest comes from running the order so many times. */
  readonly trials: number;
  readonly damage: Spread | null;
  /** What becomes of the target, the likeliest first. */
  readonly effects: readonly Consequence[];
  /** What becomes of the force itself. */
  readonly risks: readonly Consequence[];
  /** Effects and risks are those of the whole round, with the orders that are declared or that would be given. */
  readonly wholeRound: boolean;
}

/** Trials are as many as this many events pay for. */
const EVENTS = 12_000;
const MOST_TRIALS = 2_000;
const LEAST_TRIALS = 20;

/** What an order to a force is likely to do. It throws InputError for an illegal one, and never touches the battle's dice. */
export function preview(state: BattleState, order: ForceOrder & Readonly<Record<string, unknown>>): Preview {
  const rehearsal = new Rehearsal(state, order);
  const { battle, force } = rehearsal;
  const aim = new Aim(rehearsal, order);
  const peril = new Peril(rehearsal);
  let check: Throw | null = null;
  let striking: number | null = null;
  let alwaysStrikes = true;
  let trials = 0;
  for (let spent = 0; trials < LEAST_TRIALS || (trials < MOST_TRIALS && spent < EVENTS); trials++) {
    const all = rehearsal.run(trials);
    // What follows the round's last order is the next round's business.
    const end = all.findIndex(({ type }) => type === "round");
    const events = end < 0 ? all : all.slice(0, end);
    aim.count(events);
    peril.count(events);
    check ??= checkIn(force, events);
    if (attacksBy(force, events).length > 0) striking ??= trials;
    else alwaysStrikes = false;
    // An order that rolls no dice does the same every time.
    spent += events.some(({ rolls }) => rolls?.length) ? 2 + all.length + battle.forces.length / 5 : EVENTS;
  }
  const attacks = striking === null ? [] : blowsOf(rehearsal, striking);
  const missing = attacks.reduce((all, { chance }) => all * (1 - chance), 1);
  return {
    check,
    attacks,
    hit: attacks.length === 0 ? null : (alwaysStrikes ? 1 : (check?.chance ?? 1)) * (1 - missing),
    trials,
    damage: aim.damage(trials),
    effects: aim.effects(trials),
    risks: peril.risks(trials),
    wholeRound: rehearsal.declared,
  };
}
