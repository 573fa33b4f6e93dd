// The orders that are worth playing out, from the hundreds that a force may have.
import type { Battle, BattleState } from "../battle/battle.ts";
import { automaticOrder, carryOut } from "../battle/conduct.ts";
import type { Force } from "../battle/force.ts";
import { placeName } from "../battle/march.ts";
import type { ForceOrder, Offer, Option, Ruling } from "../battle/orders.ts";
import { type Placed, type Square, xOf, yOf } from "../field/shape.ts";
import { capitalised } from "../problems/words.ts";
import { openBattle } from "../rules/index.ts";
import { ruled } from "./trials.ts";

export interface Candidate {
  /** `Shoot: Axe orcs`, `Move to K12`. */
  readonly label: string;
  readonly order: ForceOrder;
}

const TARGETS = 3;
const MOST_CANDIDATES = 32;

/**
 * The battle as a team believes it to be: without the enemies that are hidden or still to come, and with a guess in
 * place of each order that an enemy has declared in secret.
 */
export function asSeenBy(state: BattleState, team: number): BattleState {
  const unseen = state.forces.filter((one) => one.team !== team && one.gone === null && (one.hidden || !one.present));
  const removals = unseen.map(({ id }): Ruling => ({ type: "remove", force: id }));
  const battle = openBattle(ruled(state, removals));
  const secretive = battle.forces.filter((one) => one.team !== team && battle.system.declared?.(battle, one));
  if (battle.outcome === null) for (const { id } of secretive) carryOut(battle, automaticOrder(battle, id));
  return battle.state();
}

function least<T>(items: readonly T[], measure: (item: T) => number): T[] {
  const measures = items.map(measure);
  return items.length === 0 ? [] : [items[measures.indexOf(Math.min(...measures))] as T];
}

/** A few squares that stand for all: up to each near enemy, away from them all, in among friends, and out to each side. */
function telling(battle: Battle, force: Force, options: readonly Option[]): Option[] {
  const { field } = battle;
  const placed = ({ at }: Option): Placed => ({ x: xOf(at as Square), y: yOf(at as Square), shape: force.shape });
  const foes = battle
    .foes(force)
    .map((id) => battle.force(id))
    .sort((a, b) => field.distance(force, a) - field.distance(force, b));
  const friends = battle.forces.filter((one) => one.present && one.team === force.team && one !== force).slice(0, 8);
  const gaps = (option: Option, others: readonly Force[]): number[] =>
    others.map((other) => field.distance(placed(option), other));
  const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);
  const near = foes.slice(0, 8);
  const along = (option: Option, dx: number, dy: number): number => {
    const [x, y] = [placed(option).x - force.x, placed(option).y - force.y];
    return Math.abs(x * dy - y * dx) - 2 * (x * dx + y * dy);
  };
  return [
    ...foes
      .slice(0, TARGETS)
      .flatMap((foe) => least(options, (one) => 9 * sum(gaps(one, [foe])) + sum(gaps(one, [force])))),
    ...least(options, (one) => -99 * Math.min(...gaps(one, near)) - sum(gaps(one, near))),
    ...least(friends.length > 0 ? options : [], (one) => sum(gaps(one, friends))),
    ...[-1, 1].flatMap((way) => [
      ...least(options, (one) => along(one, way, 0)),
      ...least(options, (one) => along(one, 0, way)),
    ]),
  ];
}

/** An offer's options, the likeliest to be good first. */
function shortlist(battle: Battle, force: Force, { options }: Offer): Option[] {
  const isPlace = ({ at, target, structure }: Option): boolean =>
    at !== undefined && target === undefined && structure === undefined;
  const gap = ({ target, structure }: Option): number => {
    const aim = battle.forces[target ?? -1] ?? battle.field.structures[structure ?? -1];
    return aim === undefined ? 0 : battle.field.distance(force, aim);
  };
  const aimed = options.filter((option) => !isPlace(option)).sort((a, b) => gap(a) - gap(b));
  const health = ({ target }: Option): number =>
    target === undefined ? 1 : battle.system.standing(battle, battle.force(target)).health;
  const places = options.filter(isPlace);
  return [...new Set([...aimed.slice(0, TARGETS), ...least(aimed, health), ...telling(battle, force, places)])];
}

function labelOf(offer: Offer, { label, at, target, structure }: Option): string {
  if (at !== undefined && target === undefined && structure === undefined) return `${offer.label} to ${placeName(at)}`;
  return label === offer.label ? label : `${offer.label}: ${label}`;
}

/** The offer that an order of the commander's is, or is most like; it may come with details that no button gives. */
function nameOf(battle: Battle, offers: readonly Offer[], order: ForceOrder): string {
  const details = order as Readonly<Record<string, unknown>>;
  const end = Array.isArray(details.path) ? details.path.at(-1) : undefined;
  const unlike = ({ option }: { readonly option: Option }): number =>
    Object.entries(option.order).filter(([key, value]) => key !== "path" && (details[key] ?? false) !== value).length +
    (option.at === end ? 0 : 1);
  const kin = offers.flatMap((offer) =>
    offer.options
      .filter((option) => option.order.type === order.type)
      .filter(({ target, at }) => (target === undefined ? at === end : target === (details.target ?? target)))
      .map((option) => ({ offer, option })),
  );
  const [like] = least(kin, unlike);
  if (like !== undefined) return labelOf(like.offer, like.option);
  const target = battle.forces[Number(details.target)];
  return `${capitalised(order.type)}${target ? `: ${target.plan.name}` : end === undefined ? "" : ` to ${placeName(end)}`}`;
}

/** The automatic commander's order first, and then a fair sample of the rest. None splits or merges a force. */
export function candidatesFor(battle: Battle, force: Force): Candidate[] {
  const offers = battle.system.offers(battle, force).filter(({ group }) => group !== "organise");
  const usual = battle.system.command(battle, force);
  const lists = offers.map((offer) =>
    shortlist(battle, force, offer).map((option) => ({ label: labelOf(offer, option), order: option.order })),
  );
  // Every offer gets its best option in before any gets its second.
  const ranks = Math.max(0, ...lists.map(({ length }) => length));
  const inTurn = Array.from({ length: ranks }, (_, rank) => lists.flatMap((list) => list[rank] ?? [])).flat();
  const all = [{ label: nameOf(battle, offers, usual), order: usual }, ...inTurn];
  const same = (one: Candidate, other: Candidate): boolean =>
    one.label === other.label || JSON.stringify(one.order) === JSON.stringify(other.order);
  return all.filter((one, index) => all.findIndex((other) => same(one, other)) === index).slice(0, MOST_CANDIDATES);
}
