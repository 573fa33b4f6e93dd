// A campaign as the terminal shows it, and as JSON.
import { formatDate, formatDays } from "../../campaign/calendar.ts";
import type { LedgerLine } from "../../campaign/ledger.ts";
import { costOfForce, sizeOf } from "../../campaign/review.ts";
import { type Realm, type RosterForce, rosterOf, type Standings, soldiersIn } from "../../campaign/state.ts";
import { dutyOf, outlookOf, remarksOn } from "../../campaign/summary.ts";
import { itemName, whoIsHeld } from "../../campaign/telling.ts";
import { dailyUpkeep, daysOfPay } from "../../campaign/time.ts";
import { capitalised, numeral, signed } from "../../problems/words.ts";
import { DAYS_IN_MONTH, formatGold, goldFromCopper } from "../../troops/cost.ts";
import { sizeName } from "../../troops/size.ts";
import { paragraph, sideStyle, table } from "../table.ts";
import { paint } from "../terminal.ts";

function forceJson(state: Standings, { entry, might, ac, training, away }: RosterForce): object {
  return {
    name: entry.name,
    count: soldiersIn(entry.troops),
    size: sizeName(sizeOf(state.lore, entry)),
    drill: entry.drill,
    might,
    ac,
    perDay: goldFromCopper(costOfForce(state.lore, entry).perDay),
    trainingWeeks: training?.weeks ?? 0,
    away: state.battles[away ?? -1]?.name ?? null,
    general: entry.general ?? null,
    troops: entry.troops,
  };
}

export function statusJson(state: Standings): object {
  const nameOf = (force: number): string | undefined => state.forces[force]?.entry.name;
  return {
    name: state.name,
    day: state.day,
    date: formatDate(state.day),
    woundedShare: state.woundedShare,
    realms: state.realms.map((realm) => ({
      name: realm.name,
      treasury: goldFromCopper(realm.treasury),
      arrears: goldFromCopper(realm.arrears),
      income: goldFromCopper(realm.income),
      perDay: goldFromCopper(dailyUpkeep(state, realm.id)),
      daysOfPay: daysOfPay(state, realm),
      steps: realm.steps,
      alliance: realm.alliance,
      forces: rosterOf(state, realm.id).map((force) => forceJson(state, force)),
    })),
    battles: state.battles.map(({ name, day, status }, place) => ({ number: place + 1, name, day, status })),
    captives: state.captives.map(({ force, captor, troops, people }, place) => ({
      number: place + 1,
      force: nameOf(force),
      captor,
      count: soldiersIn(troops),
      people: people.map(({ name }) => name),
    })),
    casualties: state.casualties.map((casualty) => ({ ...casualty, force: nameOf(casualty.force) })),
  };
}

/** What waits for the GM's word. */
export function dueLines({ realms }: Standings): string[] {
  const due = realms.flatMap(({ name, arrears, steps }) => [
    ...(arrears > 0
      ? [`${name} owes ${formatGold(arrears)}. Add to its treasury, forgive the arrears, or call a loyalty check.`]
      : []),
    ...(steps === 0
      ? []
      : [`${name} has ${signed(steps)} from its Military check to give to forces, a step at a time.`]),
  ]);
  return due.flatMap((text) => paragraph(text, paint.yellow));
}

export function treasuryLines(state: Standings): string[] {
  const rows = state.realms.map((realm) => [
    [realm.name, sideStyle(realm.id)] as const,
    formatGold(realm.treasury),
    outlookOf(state, realm),
  ]);
  return table(rows, { right: [1] });
}

function realmLines(state: Standings, realm: Realm): string[] {
  const upkeep = formatGold(dailyUpkeep(state, realm.id) * DAYS_IN_MONTH);
  const rows = rosterOf(state, realm.id).map((force) => [
    force.entry.name,
    numeral(soldiersIn(force.entry.troops)),
    capitalised(sizeName(sizeOf(state.lore, force.entry))),
    String(force.entry.drill),
    formatGold(costOfForce(state.lore, force.entry).perDay),
    [dutyOf(state, force) ?? [], remarksOn(state, force)].flat().join("; "),
  ]);
  return [
    "",
    ...table([[[realm.name, sideStyle(realm.id)], [formatGold(realm.treasury), paint.bold], outlookOf(state, realm)]]),
    ...paragraph(`A month: ${formatGold(realm.income)} of income, ${upkeep} of upkeep`, paint.dim, 2),
    ...(rows.length === 0
      ? []
      : table(rows, { heading: ["Force", "Soldiers", "Size", "Drill", "A day", ""], right: [1, 3, 4], indent: 2 })),
  ];
}

function section(title: string, rows: readonly string[][]): string[] {
  return rows.length === 0 ? [] : ["", paint.bold(title), ...table(rows, { indent: 2 })];
}

export function statusLines(state: Standings): string[] {
  const nameOf = (force: number): string => state.forces[force]?.entry.name ?? "";
  const away = state.battles.flatMap(({ name, day, status }, place) =>
    status === "away" ? [[String(place + 1), name, `since ${formatDate(day)}`]] : [],
  );
  const due = dueLines(state);
  return [
    ...table([[[state.name, paint.bold], formatDate(state.day)]]),
    ...state.realms.flatMap((realm) => realmLines(state, realm)),
    ...section("Battles under way", away),
    ...section(
      "Captives",
      state.captives.map((group, place) => [
        String(place + 1),
        `${whoIsHeld(group)} of ${nameOf(group.force)}`,
        `held by ${group.captor}`,
      ]),
    ),
    ...section(
      "The fallen and the maimed",
      state.casualties.map(({ name, role, force, fate }) => [name, fate, `${role} of ${nameOf(force)}`]),
    ),
    ...(due.length === 0 ? [] : ["", ...due]),
  ];
}

export function historyLines(told: readonly { readonly day: number; readonly text: string }[]): string[] {
  return table(
    told.map(({ day, text }, place) => [[told[place - 1]?.day === day ? "" : formatDate(day), paint.dim], text]),
  );
}

export function ledgerLines({ realms }: Standings, lines: readonly LedgerLine[]): string[] {
  const rows = lines.map(({ day, realm, item, about, days, amount, balance }) => [
    formatDate(day),
    [realms[realm]?.name ?? "", sideStyle(realm)] as const,
    itemName(item) + (days > 0 ? `, ${formatDays(days)}` : ""),
    about,
    formatGold(amount),
    formatGold(balance),
  ]);
  return table(rows, { heading: ["Date", "Realm", "Item", "For", "Amount", "Balance"], right: [4, 5] });
}
