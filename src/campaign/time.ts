// Days pass and are paid for, a stretch at a time, so that years cost no more than a month does.
import { LIMITS } from "../problems/limits.ts";
import { numeral } from "../problems/words.ts";
import { DAYS_IN_MONTH } from "../troops/cost.ts";
import { incomeBetween } from "./calendar.ts";
import { type Draft, refuse } from "./draft.ts";
import type { OrderOf } from "./orders.ts";
import { costOfForce, upkeepOf } from "./review.ts";
import { type Realm, type RosterEntry, rosterOf, type Standings, sum } from "./state.ts";
import { drillUntil } from "./training.ts";
import { payOut } from "./treasury.ts";

/** In a longer advance than this many months, a line of the ledger covers several. */
const MOST_PAY_DAYS = 13;

export function dailyUpkeep(state: Standings, realm: number): number {
  return sum(rosterOf(state, realm).map(({ entry }) => costOfForce(state.lore, entry).perDay));
}

/** What a realm will have after so many days, if nothing changes; below 0 if it will owe. */
export function balanceAfter(
  state: Standings,
  realm: Realm,
  days: number,
  daily = dailyUpkeep(state, realm.id),
): number {
  return realm.treasury - realm.arrears + incomeBetween(realm.income, state.day, state.day + days) - daily * days;
}

/** How many more days a realm can pay for in full; null if its income covers its upkeep. */
export function daysOfPay(state: Standings, realm: Realm, daily = dailyUpkeep(state, realm.id)): number | null {
  if (realm.arrears > 0) return 0;
  const loss = daily * DAYS_IN_MONTH - realm.income;
  if (loss <= 0) return null;
  // Every month loses the same, so only the last two need be gone through day by day.
  let days = Math.max(0, Math.floor(realm.treasury / loss) - 1) * DAYS_IN_MONTH;
  if (days > LIMITS.campaignDays) return null;
  while (balanceAfter(state, realm, days + 1, daily) >= 0) days++;
  return days;
}

/** `fielded` has the forces that are not at the strength that the roster shows. */
function payUntil(draft: Draft, day: number, fielded: ReadonlyMap<number, RosterEntry>): void {
  const { state } = draft;
  const days = day - state.day;
  const dues = state.realms.map((realm) => {
    const entries = rosterOf(state, realm.id).map(({ id, entry }) => fielded.get(id) ?? entry);
    const upkeeps = entries.map((entry) => [entry.name, upkeepOf(state.lore, entry)] as const);
    const bills = upkeeps
      .filter(([, upkeep]) => sum(upkeep) > 0)
      .map(
        ([name, [wages, rations, feed, extras]]) =>
          [name, wages * days, rations * days, feed * days, extras * days] as const,
      );
    const paidFor = daysOfPay(state, realm, sum(upkeeps.flatMap(([, upkeep]) => upkeep))) ?? 0;
    const income = incomeBetween(realm.income, state.day, day);
    return [{ type: "pay day", realm: realm.id, days, income, bills }, state.day + paidFor + 1] as const;
  });
  drillUntil(draft, day);
  state.day = day;
  for (const [payDay, shortSince] of dues) payOut(draft, payDay, shortSince);
}

/** There is a pay day as each month ends, and one more for the days that are left over. */
export function passDays(draft: Draft, days: number, fielded: ReadonlyMap<number, RosterEntry> = new Map()): void {
  const { state } = draft;
  const end = state.day + days;
  if (end > LIMITS.campaignDays) refuse(`A campaign lasts at most ${numeral(LIMITS.campaignDays)} days.`);
  const stretch = DAYS_IN_MONTH * Math.ceil(days / DAYS_IN_MONTH / MOST_PAY_DAYS);
  while (state.day < end) payUntil(draft, Math.min(end, state.day - (state.day % DAYS_IN_MONTH) + stretch), fielded);
}

/** Puts to the GM each realm that has not been able to pay. */
export function tellShortfalls(draft: Draft): void {
  for (const { id, arrears } of draft.state.realms) if (arrears > 0) draft.tell({ type: "short", realm: id, arrears });
}

export function advance(draft: Draft, { days, untilShort }: OrderOf<"advance">): void {
  const { state } = draft;
  const solvent = untilShort ? state.realms.filter(({ arrears }) => arrears === 0) : [];
  const paidFor = solvent.map((realm) => daysOfPay(state, realm) ?? days);
  const broke = solvent[paidFor.indexOf(0)];
  if (broke) refuse(`${broke.name} cannot pay for another day.`);
  passDays(draft, Math.min(days, ...paidFor));
  tellShortfalls(draft);
}
