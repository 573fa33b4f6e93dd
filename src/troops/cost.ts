// What an army costs (G8). Every amount is in whole copper pieces.
import { numeral } from "../problems/words.ts";
import type { Creature, Troop } from "./creature.ts";
import { COPPER_IN, findItem, type Item } from "./items.ts";
import { LARGE, MEDIUM } from "./size.ts";

export const DAYS_IN_WEEK = 7;
export const DAYS_IN_MONTH = 28;

const DAILY = { trainedPay: 30, untrainedPay: 10, rations: 50, feed: 5 } as const;
const TRAINING_GEAR = 1000;

export interface CostLine {
  readonly item: string;
  readonly count: number;
  /** Null for a mount that has no price and is counted as free. */
  readonly each: number | null;
  readonly total: number;
}

export interface Totals {
  /** Equipment and mounts, bought once. */
  readonly raising: number;
  /** Raising and one day's upkeep. */
  readonly firstDay: number;
  readonly perDay: number;
  readonly perWeek: number;
  readonly perMonth: number;
}

export interface Cost extends Totals {
  readonly bought: readonly CostLine[];
  readonly daily: readonly CostLine[];
}

export interface Training {
  readonly weeks: number;
  readonly days: number;
  /** On top of upkeep. */
  readonly fee: number;
}

export function copperFromGold(gp: number): number {
  return Math.round(gp * COPPER_IN.gp);
}

export function goldFromCopper(copper: number): number {
  return copper / COPPER_IN.gp;
}

/** `33,885 gp`, `0.05 gp`. */
export function formatGold(copper: number): string {
  const change = Math.abs(copper) % COPPER_IN.gp;
  const whole = numeral((Math.abs(copper) - change) / COPPER_IN.gp);
  return `${copper < 0 ? "−" : ""}${whole}${change ? `.${String(change).padStart(2, "0")}` : ""} gp`;
}

/** Arms cost double for each size above Medium, and barding double again. Masterwork and magic cost the same at any size. */
function priceFor(item: Item, owner: Troop): number {
  if (!("plus" in item) || (item.kind === "weapon" && item.weapon.siege)) return item.price;
  const plain = item.kind === "weapon" ? item.weapon.price : item.piece.price;
  const size = item.kind === "barding" ? (owner.mount?.size ?? LARGE) + 1 : owner.size;
  return item.price + plain * (2 ** Math.max(0, size - MEDIUM) - 1);
}

type Entry = readonly [item: string, count: number, each: number | null];

/** What each soldier's `equipment` lists. The mount is left out, since it may stand there and under `mount` too. */
function kitOf(troop: Troop): Item[] {
  const items = troop.equipment.flatMap((name) => findItem(name) ?? []);
  const mount = troop.mount && findItem(troop.mount.name);
  const twice = items.findIndex((item) => item.name === (mount?.name ?? troop.mount?.name));
  return items.filter((_, place) => place !== twice);
}

/** The creatures that are bought: the mount, and the troop itself if it is a beast with a price. */
function animalsOf(troop: Troop): Creature[] {
  return [...(troop.price === undefined ? [] : [troop]), ...(troop.mount ? [troop.mount] : [])];
}

function purchases(troop: Troop): Entry[] {
  return [
    ...kitOf(troop).map((item): Entry => {
      const forEachOfCrew = item.kind !== "gear" && !(item.kind === "weapon" && item.weapon.siege);
      return [item.name, troop.count * (forEachOfCrew ? (troop.crew ?? 1) : 1), priceFor(item, troop)];
    }),
    ...animalsOf(troop).map((animal): Entry => [animal.name.toLowerCase(), troop.count, animal.price ?? null]),
  ];
}

function needs(troop: Troop): Entry[] {
  const hired = troop.price === undefined ? troop.count * (troop.crew ?? 1) : 0;
  const animals = animalsOf(troop).length + kitOf(troop).filter((item) => item.kind === "mount").length;
  return [
    troop.trained ? ["pay, trained", hired, DAILY.trainedPay] : ["pay, untrained", hired, DAILY.untrainedPay],
    ["rations", hired, DAILY.rations],
    ["feed", troop.count * animals, DAILY.feed],
  ];
}

/** Like things at the same price make one line. */
function itemised(entries: readonly Entry[]): CostLine[] {
  const lines = new Map<string, CostLine>();
  for (const [item, more, each] of entries) {
    const count = (lines.get(`${item} ${each}`)?.count ?? 0) + more;
    if (count > 0) lines.set(`${item} ${each}`, { item, count, each, total: count * (each ?? 0) });
  }
  return [...lines.values()];
}

function sum<T>(things: readonly T[], amount: (thing: T) => number): number {
  return things.reduce((total, thing) => total + amount(thing), 0);
}

function totals(raising: number, perDay: number): Totals {
  return {
    raising,
    firstDay: raising + perDay,
    perDay,
    perWeek: perDay * DAYS_IN_WEEK,
    perMonth: perDay * DAYS_IN_MONTH,
  };
}

/** Raising and upkeep for one force. `extraPerDay`, in copper, is its stabling, repairs and spell components. */
export function costOf(troops: readonly Troop[], extraPerDay = 0): Cost {
  const bought = itemised(troops.flatMap(purchases));
  const daily = itemised([...troops.flatMap(needs), ["extras", extraPerDay > 0 ? 1 : 0, extraPerDay]]);
  return {
    ...totals(
      sum(bought, (line) => line.total),
      sum(daily, (line) => line.total),
    ),
    bought,
    daily,
  };
}

export function totalCost(costs: readonly Totals[]): Totals {
  return totals(
    sum(costs, (cost) => cost.raising),
    sum(costs, (cost) => cost.perDay),
  );
}

/** From one Drill up to another. `size` is the force's Size, Fine being 0, and not its soldiers'. */
export function trainingCost(size: number, from: number, to: number): Training {
  const weeks = Math.max(0, to - from);
  return { weeks, days: weeks * DAYS_IN_WEEK, fee: weeks * TRAINING_GEAR * (size + 1) };
}
