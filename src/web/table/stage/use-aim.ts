import { useMemo, useState } from "react";
import type { Battle } from "../../../battle/battle.ts";
import type { Square } from "../../../field/shape.ts";
import { toast, useHotkeys } from "../../kit/index.ts";
import type { Press } from "../../map/use-pointers.ts";
import { type Aim, inGroup, type Plan, placeOf } from "../orders/plan.ts";
import type { Seat } from "../seat.ts";

export interface Aiming {
  /** What is pointed at, and what a click on it would do. */
  readonly aim: Aim | null;
  readonly plan: Plan | null;
  /** Everything that the force in hand could aim at, the nearest first. */
  readonly targets: readonly Aim[];
  point(aim: Aim | null): void;
  press(aim: Aim, press: Press): void;
}

export function isSame(one: Aim | null, other: Aim): boolean {
  if (other.target !== undefined) return one?.target === other.target;
  return other.structure === undefined ? one?.at === other.at : one?.structure === other.structure;
}

function targetsOf(battle: Battle, { force, armed }: Pick<Seat["hand"], "force" | "armed">): Aim[] {
  if (force === null) return [];
  const aims: Aim[] =
    armed?.options.map(({ target, structure }) => ({ target, structure })) ??
    battle.foes(force).map((target) => ({ target }));
  const far = (aim: Aim): number => battle.field.distance(force, placeOf(battle, aim) ?? force);
  return aims.filter((aim) => placeOf(battle, aim) !== undefined).sort((one, other) => far(one) - far(other));
}

/** Why a click did nothing. */
function excuse({ battle, hand: { force, armed, offers } }: Seat, aim: Aim): string {
  if (aim.target !== undefined && battle.force(aim.target).hidden)
    return "A hidden force cannot be attacked. Reveal it with a ruling.";
  const offer = armed ?? inGroup(offers, aim.target === undefined ? "move" : "attack")[0];
  const order = offer?.options[0]?.order;
  const refusal =
    order &&
    "target" in order &&
    aim.target !== undefined &&
    battle.system.refuse(battle, { ...order, target: aim.target } as typeof order);
  return (
    refusal ||
    offer?.refusal ||
    `${force?.plan.name} cannot ${aim.target === undefined ? "reach that square" : "attack that force"} now.`
  );
}

/** Pointing and pressing, which are the same on a map and on a board of cards. */
export function useAim(seat: Seat): Aiming {
  const { battle, hand, conduct } = seat;
  const { force, armed, placing } = hand;
  const [pointed, setPointed] = useState<{
    readonly aim: Aim | null;
    readonly battle: Battle;
    readonly armed: typeof armed;
  } | null>(null);
  const targets = useMemo(() => targetsOf(battle, { force, armed }), [battle, force, armed]);
  const fresh = pointed?.battle === battle && pointed.armed === armed;
  const aim = conduct.asking !== null ? null : fresh ? pointed.aim : armed === null ? null : (targets[0] ?? null);
  const plan = aim === null || placing !== null ? null : hand.planFor(aim);
  const point = (at: Aim | null): void => setPointed({ aim: at, battle, armed });

  const pickSquare = (key: string, count: number, at: Square): void => {
    const before = [hand.filled[key] ?? []].flat();
    const filled = {
      ...hand.filled,
      [key]: before.includes(at) ? before.filter((one) => one !== at) : [...before, at],
    };
    const option = armed?.options[0];
    if (armed && option && [filled[key]].flat().length === count) hand.act({ offer: armed, option }, {}, filled);
    else hand.change({ filled });
  };

  const press = (at: Aim, { adding, by }: Press): void => {
    if (conduct.asking !== null) return;
    const blank = armed?.blanks?.find(({ kind }) => kind === "squares");
    const other = at.target === undefined ? undefined : battle.force(at.target);
    const made = hand.planFor(at);
    if (placing !== null && at.at !== undefined) conduct.give({ type: "place", force: placing, at: at.at });
    else if (blank?.kind === "squares" && at.at !== undefined) pickSquare(blank.key, blank.count, at.at);
    else if (other !== undefined && armed === null && (force === null || adding || other.team === force.team))
      hand.pick(other.id, adding);
    else if (force === null) hand.drop();
    else if (made === null && hand.group.length === 1) toast(excuse(seat, at));
    // A finger cannot hover, so its first tap shows the attack and its second makes it.
    else if (by === "touch" && (other !== undefined || made?.option.structure !== undefined) && !isSame(aim, at))
      point(at);
    else hand.act(made, at);
  };

  const turn = (by: number) => (): void => {
    const now = targets.findIndex((one) => isSame(aim, one));
    point(targets.at((Math.max(now, by < 0 ? 0 : -1) + by) % targets.length) ?? null);
  };
  useHotkeys({
    n: turn(1),
    "shift+n": turn(-1),
    enter: aim && (() => press(aim, { adding: false, by: "key" })),
    escape: () => {
      point(null);
      hand.drop();
      seat.show(null);
      if (force === null) conduct.stop();
    },
  });
  return { aim, plan, targets, point, press };
}
