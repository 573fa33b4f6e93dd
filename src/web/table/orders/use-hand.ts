import { useMemo, useState } from "react";
import type { Battle } from "../../../battle/battle.ts";
import type { Force } from "../../../battle/force.ts";
import { placeName } from "../../../battle/march.ts";
import type { Offer, Option } from "../../../battle/orders.ts";
import { NOBODY } from "../../../dice/roller.ts";
import type { Square } from "../../../field/shape.ts";
import { type Aim, isAimed, type Plan, pickFor, plainPlan } from "./plan.ts";
import { type Intent, planned, shareOf } from "./runs.ts";
import type { Conduct } from "./use-conduct.ts";

/** What the GM is in the middle of. It lapses at the next step. */
interface Grip {
  /** The forces that an order will go to, where they are not just the one whose turn it is. */
  readonly picked: readonly number[];
  /** Shift need not be held to pick more. */
  readonly several: boolean;
  /** An offer that waits for its target or its blanks. */
  readonly armed: Offer | null;
  readonly filled: Readonly<Record<string, number | readonly Square[]>>;
  /** A force that the GM is putting down anywhere. */
  readonly placing: number | null;
  /** A force that is only being looked at. */
  readonly inspected: number | null;
}

export interface Hand extends Grip {
  /** The force whose offers are shown: the first of those picked that can be given an order now. */
  readonly force: Force | null;
  readonly group: readonly number[];
  readonly offers: readonly Offer[];
  change(change: Partial<Grip>): void;
  /** Takes up a force, or, with `adding`, puts it in or out of the group. */
  pick(id: number, adding: boolean): void;
  /** Gives an offer's order, or waits for what it still needs. True if it waits. */
  choose(offer: Offer): boolean;
  planFor(aim: Aim): Plan | null;
  /** Gives a plan that was made for an aim. Without one, a group still sets off toward it. */
  act(plan: Plan | null, aim: Aim, filled?: Grip["filled"]): void;
  drop(): void;
}

const EMPTY: Grip = { picked: [], several: false, armed: null, filled: {}, placing: null, inspected: null };

function nameOf(battle: Battle, { target, structure, at }: Aim): string {
  if (target !== undefined) return battle.force(target).plan.name;
  if (structure !== undefined) return battle.field.structures[structure]?.name ?? "";
  return at === undefined ? "" : `to ${placeName(at)}`;
}

export function useHand(battle: Battle, conduct: Conduct): Hand {
  const [kept, keep] = useState({ battle, grip: EMPTY });
  const grip = kept.battle === battle ? kept.grip : EMPTY;
  const { picked, armed } = grip;
  const change = (changed: Partial<Grip>): void => keep({ battle, grip: { ...grip, ...changed } });

  const awaited = useMemo(
    () => (battle.outcome === null && battle.round > 0 ? battle.system.awaiting(battle) : []),
    [battle],
  );
  const busy = conduct.playing || (conduct.due && !conduct.paused);
  const id = busy ? NOBODY : (picked.find((one) => awaited.includes(one)) ?? battle.active);
  const force = battle.forces[id] ?? null;
  const offers = useMemo(() => (force === null ? [] : battle.system.offers(battle, force)), [battle, force]);
  const group = useMemo(() => (force === null ? [] : [...new Set([force.id, ...picked])]), [force, picked]);

  const act: Hand["act"] = (plan, aim, filled = grip.filled) => {
    if (force === null) return;
    keep({ battle, grip: EMPTY });
    if (group.length === 1) {
      if (plan !== null) conduct.run(planned(plan, filled));
      return;
    }
    const offer = isAimed(aim) ? armed : (plan?.offer ?? null);
    const verb = offer?.label ?? (aim.target === undefined && aim.structure === undefined ? "Move" : "Attack");
    const intent: Intent = { words: `${verb} ${nameOf(battle, aim)}`, aim, offer, option: plan?.option.label, filled };
    conduct.tell(new Map(group.map((one) => [one, shareOf(battle, force.id, one, intent)])));
  };

  return {
    ...grip,
    ...{ force, group, offers, change, act },
    pick: (other, adding) => {
      const joins = (adding || grip.several) && battle.force(other).present && battle.force(other).team === force?.team;
      if (joins) change({ picked: group.includes(other) ? group.filter((one) => one !== other) : [...group, other] });
      else if (awaited.includes(other)) change({ ...EMPTY, picked: [other] });
      else change({ inspected: grip.inspected === other ? null : other });
    },
    choose: (offer) => {
      const [option, ...others] = offer.options;
      const isPlain = (one: Option): boolean => !isAimed(one) || one.target === id;
      if (option !== undefined && others.length === 0 && isPlain(option) && !offer.blanks?.length) {
        act({ offer, option }, {}, {});
        return false;
      }
      change({ armed: offer, filled: {}, placing: null });
      return true;
    },
    planFor: (aim) => force && (armed === null ? plainPlan(battle, force, offers, aim) : pickFor(force, [armed], aim)),
    drop: () => change(armed !== null || grip.placing !== null ? { armed: null, placing: null, filled: {} } : EMPTY),
  };
}
