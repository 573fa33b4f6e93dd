// How a realm and its forces stand, in a few words.
import { signed } from "../problems/words.ts";
import { formatGold } from "../troops/cost.ts";
import { formatDate, formatDays } from "./calendar.ts";
import { peopleOf } from "./people.ts";
import type { Realm, RosterForce, Standings } from "./state.ts";
import { daysOfPay } from "./time.ts";
import { lastDayOf } from "./training.ts";

export function outlookOf(state: Standings, realm: Realm): string {
  if (realm.arrears > 0)
    return `Unpaid since ${formatDate(realm.shortSince ?? state.day)}: ${formatGold(realm.arrears)} owing`;
  const days = daysOfPay(state, realm);
  if (days === null) return "The treasury will not run out";
  return days === 0
    ? "Cannot pay for another day"
    : `Can pay for ${formatDays(days)} more, to ${formatDate(state.day + days)}`;
}

/** Null for a force that is at home and free. */
export function dutyOf({ battles, day }: Standings, { away, training, entry }: RosterForce): string | null {
  if (away !== null) return `Away at ${battles[away]?.name}`;
  return (
    training && `Training to Drill ${entry.drill + training.weeks}, ${formatDays(lastDayOf(training) - day)} to go`
  );
}

/** Its steps, and the maimed among its people. */
export function remarksOn({ casualties }: Standings, { might, ac, entry }: RosterForce): string[] {
  const maimed = peopleOf(entry).filter(({ name }) =>
    casualties.some((one) => one.fate === "maimed" && one.name === name),
  );
  return [
    ...(might === 0 ? [] : [`Might ${signed(might)}`]),
    ...(ac === 0 ? [] : [`AC ${signed(ac)}`]),
    ...new Set(maimed.map(({ name }) => `${name} is maimed`)),
  ];
}
