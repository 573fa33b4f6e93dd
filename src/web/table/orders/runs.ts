import type { Battle } from "../../../battle/battle.ts";
import type { Offer, Order } from "../../../battle/orders.ts";
import { square, xOf, yOf } from "../../../field/shape.ts";
import type { Game } from "../../../play/game.ts";
import { type Aim, advance, inGroup, isAimed, type Plan, pickFor, placeOf, plainPlan, strikeNow } from "./plan.ts";

/** Orders that are worked out one at a time, each from the battle as the last one left it. Null ends the run. */
export type Run = (game: Game) => Order | null;

/** What several forces are told at once, for each to carry out as it can. */
export interface Intent {
  /** For their rows in the list: `Attack Raiders`. */
  readonly words: string;
  readonly aim: Aim;
  /** Null for whatever a plain click would do. */
  readonly offer: Pick<Offer, "label" | "group"> | null;
  /** The label of the option, where it has no aim. */
  readonly option?: string;
  readonly filled?: Readonly<Record<string, unknown>>;
}

/** Each step gives one order, or none. */
export function inTurn(...steps: readonly (Order | Run)[]): Run {
  const left = [...steps];
  return (game) => {
    for (let step = left.shift(); step !== undefined; step = left.shift()) {
      const order = typeof step === "function" ? step(game) : step;
      if (order !== null) return order;
    }
    return null;
  };
}

export function oneAfterAnother(runs: readonly Run[]): Run {
  const left = [...runs];
  return (game) => {
    for (; left[0] !== undefined; left.shift()) {
      const order = left[0](game);
      if (order !== null) return order;
    }
    return null;
  };
}

export function planned({ first, option }: Plan, filled: Intent["filled"] = {}): Run {
  if (first === undefined) return inTurn({ ...option.order, ...filled });
  // The move may be stopped on the way, so the attack is looked for afresh.
  return inTurn(
    first.option.order,
    ({ battle }) => strikeNow(battle, option.order.force, option)?.option.order ?? null,
  );
}

/** How one force would carry out an intent, if it can. */
export function planOf(battle: Battle, id: number, { aim, offer, option: label }: Intent): Plan | null {
  const force = battle.force(id);
  const offers = battle.system.offers(battle, force);
  const named = offers.filter((one) => one.label === offer?.label);
  if (!isAimed(aim)) {
    const [own] = named;
    const option = own?.options.find((one) => one.label === label) ?? own?.options[0];
    return own === undefined || option === undefined ? null : { offer: own, option };
  }
  if (aim.target !== undefined && !battle.force(aim.target).present) return null;
  const plain = offer === null || offer.group === "attack";
  const plan = pickFor(force, named, aim) ?? (plain ? plainPlan(battle, force, offers, aim) : null);
  const goal = placeOf(battle, aim);
  if (plan !== null || goal === undefined || aim.target !== undefined) return plan;
  return advance(battle, force, inGroup(named.length > 0 ? named : offers, "move"), goal);
}

/** A force carries out an intent as its whole turn. If it cannot, it is left to wait for the GM. */
export function obeying(id: number, intent: Intent): Run {
  let run: Run | undefined;
  return (game) => {
    if (run === undefined) {
      const { battle } = game;
      const plan =
        battle.outcome === null && battle.system.awaiting(battle).includes(id) ? planOf(battle, id, intent) : null;
      const { round } = battle;
      const ending: Run = ({ battle: now }) =>
        now.active === id && now.round === round
          ? (inGroup(now.system.offers(now, now.force(id)), "end")[0]?.options[0]?.order ?? null)
          : null;
      run = plan === null ? inTurn() : oneAfterAnother([planned(plan, intent.filled), inTurn(ending)]);
    }
    return run(game);
  };
}

/** An intent for one of a group. Sent to a square, they keep their places about the one that leads. */
export function shareOf(battle: Battle, leader: number, id: number, intent: Intent): Intent {
  const { at, target, structure } = intent.aim;
  if (at === undefined || target !== undefined || structure !== undefined) return intent;
  const [lead, force] = [battle.force(leader), battle.force(id)];
  const within = (place: number, most: number): number => Math.max(0, Math.min(most - 1, place));
  const [x, y] = [
    within(xOf(at) + force.x - lead.x, battle.field.width),
    within(yOf(at) + force.y - lead.y, battle.field.height),
  ];
  return { ...intent, aim: { at: square(x, y) } };
}

/** The automatic commander's orders, for as long as `going` says. */
export function automatic(going: (game: Game) => boolean): Run {
  return (game) => (going(game) ? game.automaticOrder() : null);
}
