// The ledger is read from the journal's events, so it follows undo and takes no room of its own.
import { goldFromCopper } from "../troops/cost.ts";
import { dateOf } from "./calendar.ts";
import type { Campaign } from "./campaign.ts";
import { type CampaignEvent, type Item, UPKEEP } from "./events.ts";

export interface LedgerLine {
  readonly day: number;
  readonly realm: number;
  readonly item: Item;
  /** A force's name, or the GM's reason. */
  readonly about: string;
  /** How many days of income or upkeep it is for; 0 for anything else. */
  readonly days: number;
  /** In copper, and below 0 for what is paid out. */
  readonly amount: number;
  /** The sum of the realm's lines so far. It is below 0 only within a pay day that ends with a line for what is unpaid. */
  readonly balance: number;
}

export type Posting = Omit<LedgerLine, "balance">;

export function postingsOf(event: CampaignEvent): Posting[] {
  if (event.type === "money") {
    const { day, realm, item, about, amount } = event;
    return [{ day, realm, item, about, days: 0, amount }];
  }
  if (event.type !== "pay day") return [];
  const { day, realm, days, income, bills } = event;
  const upkeep = bills.flatMap(([about, ...amounts]) =>
    UPKEEP.map((item, place) => ({ day, realm, item, about, days, amount: -(amounts[place] ?? 0) })),
  );
  return [{ day, realm, item: "income" as const, about: "", days, amount: income }, ...upkeep].filter(
    ({ amount }) => amount !== 0,
  );
}

/** Every copper that has come in or gone out, in order: of one realm, or of all. */
export function ledgerOf(campaign: Campaign, realm?: number): LedgerLine[] {
  const { day, realms } = campaign.first;
  const opening = realms.map(
    ({ id, treasury }): Posting => ({ day, realm: id, item: "opening", about: "", days: 0, amount: treasury }),
  );
  const balances: number[] = [];
  return [...opening, ...campaign.events.flatMap(postingsOf)]
    .filter((line) => (realm ?? line.realm) === line.realm)
    .map((line) => {
      const balance = (balances[line.realm] ?? 0) + line.amount;
      balances[line.realm] = balance;
      return { ...line, balance };
    });
}

/** The ledger for a spreadsheet: a heading, then its lines, with money in gp. */
export function ledgerRows(campaign: Campaign, realm?: number): (string | number)[][] {
  const rows = ledgerOf(campaign, realm).map((line) => {
    const { month, dayOfMonth } = dateOf(line.day);
    const name = campaign.state.realms[line.realm]?.name ?? "";
    return [
      month,
      dayOfMonth,
      name,
      line.item,
      line.about,
      line.days || "",
      goldFromCopper(line.amount),
      goldFromCopper(line.balance),
    ];
  });
  return [["Month", "Day", "Realm", "Item", "For", "Days", "Amount (gp)", "Balance (gp)"], ...rows];
}
