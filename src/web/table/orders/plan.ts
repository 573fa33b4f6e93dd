// From what the GM points at to an order, by way of the system's offers alone.
import type { Battle } from "../../../battle/battle.ts";
import { carryOut } from "../../../battle/conduct.ts";
import type { Force } from "../../../battle/force.ts";
import type { Offer, Option } from "../../../battle/orders.ts";
import { approach } from "../../../field/route.ts";
import { gapFrom, ONE_SQUARE, type Placed, type Square, squaresOf, xOf, yOf } from "../../../field/shape.ts";
import { openBattle } from "../../../rules/index.ts";

/** A force, a structure or a square. */
export interface Aim {
  readonly target?: number;
  readonly structure?: number;
  readonly at?: Square;
}

/** An option, with the offer that it is from. */
export interface Offered {
  readonly offer: Offer;
  readonly option: Option;
}

/** What a click would do. */
export interface Plan extends Offered {
  /** A move that must come first, and the battle as it would leave it. */
  readonly first?: Offered & { readonly after: Battle };
}

const ANY_DISTANCE = 1000;

export function isAimed({ target, structure, at }: Aim): boolean {
  return target !== undefined || structure !== undefined || at !== undefined;
}

/** Whether an offer is completed on the field, and not in a form. */
export function wantsPointing({ options, blanks = [] }: Offer): boolean {
  return blanks.length > 0 ? blanks.some(({ kind }) => kind === "squares") : options.some(isAimed);
}

export function placeOf(battle: Battle, { target, structure, at }: Aim): Placed | undefined {
  if (target !== undefined) return battle.forces[target];
  if (structure !== undefined) return battle.field.structures[structure];
  return at === undefined ? undefined : { x: xOf(at), y: yOf(at), shape: ONE_SQUARE };
}

export function standingAt({ shape }: Placed, at: Square): Placed {
  return { x: xOf(at), y: yOf(at), shape };
}

/** Everything that is on a square. */
export function aimAt(battle: Battle, at: Square): Aim {
  const target = battle.forces.find((force) => force.present && squaresOf(force).includes(at))?.id;
  const structure = battle.field.ground.structureAt.get(at);
  return { at, target, structure };
}

function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let [best, bestMeasure]: [T | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const measured = measure(item);
    if (measured < bestMeasure) [best, bestMeasure] = [item, measured];
  }
  return best;
}

/** The option that brings the middle of a force nearest a square, of those that would cover it. */
function covering(force: Force, options: readonly Option[], to: Square): Option | undefined {
  const { w, h } = force.shape;
  return least(options, ({ at, target, structure }) => {
    if (at === undefined || target !== undefined || structure !== undefined) return Infinity;
    const [dx, dy] = [xOf(to) - xOf(at), yOf(to) - yOf(at)];
    return dx < 0 || dy < 0 || dx >= w || dy >= h ? Infinity : Math.hypot(dx - (w - 1) / 2, dy - (h - 1) / 2);
  });
}

/** The first of these offers that can be given for an aim. */
export function pickFor(force: Force, offers: readonly Offer[], { target, structure, at }: Aim): Offered | null {
  for (const offer of offers) {
    const option =
      offer.options.find((one) => target !== undefined && one.target === target) ??
      offer.options.find((one) => structure !== undefined && one.structure === structure) ??
      (at === undefined ? undefined : covering(force, offer.options, at));
    if (option !== undefined) return { offer, option };
  }
  return null;
}

export function inGroup(offers: readonly Offer[], group: Offer["group"]): Offer[] {
  return offers.filter((offer) => offer.group === group);
}

/** A copy of the battle after an order in which every die came up 1, so that the real dice stay unseen. */
function supposing(battle: Battle, { option }: Offered): Battle {
  const copy = openBattle(battle.state());
  copy.dice.hand = ({ count }) => count;
  carryOut(copy, option.order);
  copy.dice.hand = null;
  return copy;
}

function strike(force: Force, offers: readonly Offer[], { target, structure }: Aim): Offered | null {
  return target === undefined
    ? pickFor(force, offers, { structure })
    : pickFor(force, inGroup(offers, "attack"), { target });
}

/** The attack that is open to a force now. */
export function strikeNow(battle: Battle, force: number, aim: Aim): Offered | null {
  const { system } = battle;
  if (battle.outcome !== null || !system.awaiting(battle).includes(force)) return null;
  return strike(battle.force(force), system.offers(battle, battle.force(force)), aim);
}

/** The shortest single move after which the force can attack. */
function moveAndStrike(battle: Battle, force: Force, offer: Offer, aim: Aim, goal: Placed): Plan | null {
  const byGap = new Map<number, Option[]>();
  for (const option of offer.options) {
    if (option.at === undefined) continue;
    const gap = gapFrom(xOf(option.at), yOf(option.at), force.shape, goal);
    byGap.set(gap, [...(byGap.get(gap) ?? []), option]);
  }
  const gaps = [...byGap.keys()].sort((one, other) => one - other);
  const tried = (gap: number | undefined): Plan | null => {
    const option = least(byGap.get(gap ?? -1) ?? [], ({ at = 0 }) => Math.hypot(xOf(at) - force.x, yOf(at) - force.y));
    if (option === undefined) return null;
    const after = supposing(battle, { offer, option });
    const blow = strikeNow(after, force.id, aim);
    return blow && { ...blow, first: { offer, option, after } };
  };
  let plan = tried(gaps[0]);
  for (let [near, far] = [0, gaps.length]; plan !== null && far - near > 1; ) {
    const middle = (near + far) >> 1;
    const further = tried(gaps[middle]);
    if (further === null) far = middle;
    else [near, plan] = [middle, further];
  }
  return plan;
}

/** The move that goes furthest along the way to a goal. */
export function advance(battle: Battle, force: Force, moves: readonly Offer[], goal: Placed): Offered | null {
  const way = approach(battle.field, force, goal, 1, ANY_DISTANCE).path;
  const along = new Map(way.map((at, step) => [at, step]));
  const picks = moves.flatMap((offer) => offer.options.map((option) => ({ offer, option })));
  return least(picks, ({ option }) => -(along.get(option.at ?? -1) ?? -Infinity)) ?? null;
}

/** What a plain click means: an attack on an enemy or a structure, with a move first if need be, or else a move. */
export function plainPlan(battle: Battle, force: Force, offers: readonly Offer[], aim: Aim): Plan | null {
  const moves = inGroup(offers, "move");
  const other = aim.target === undefined ? undefined : battle.force(aim.target);
  if (other?.team === force.team) return null;
  if (other === undefined) {
    const move = pickFor(force, moves, { at: aim.at });
    if (move !== null || aim.structure === undefined) return move;
  }
  const goal = placeOf(battle, aim);
  const direct = strike(force, offers, aim);
  if (direct !== null || goal === undefined || moves[0] === undefined) return direct;
  return moveAndStrike(battle, force, moves[0], aim, goal) ?? advance(battle, force, moves, goal);
}
