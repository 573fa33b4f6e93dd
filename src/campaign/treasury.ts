// Realms and their money. A treasury changes only here, and never without a line for the ledger.
import { sameName } from "../muster/names.ts";
import { LIMITS } from "../problems/limits.ts";
import { formatGold } from "../troops/cost.ts";
import { type Draft, refuse } from "./draft.ts";
import type { Happening, Item } from "./events.ts";
import { MOST_COPPER, type OrderOf } from "./orders.ts";
import { type Realm, sum } from "./state.ts";

/** Sums below this are exact. */
const MOST_RECKONED = 10 * MOST_COPPER;

function enter(draft: Draft, realm: Realm, item: Item, amount: number, about = ""): void {
  if (amount === 0) return;
  realm.treasury += amount;
  draft.tell({ type: "money", realm: realm.id, item, amount, about });
}

/** Leaves owing what an overdrawn treasury lacks, or pays arrears out of one that has money. */
function square(draft: Draft, realm: Realm, shortSince = draft.state.day): void {
  const owing = Math.max(-realm.treasury, -realm.arrears);
  enter(draft, realm, owing > 0 ? "unpaid" : "arrears", owing);
  realm.arrears += owing;
  if (realm.treasury + realm.arrears > MOST_RECKONED)
    refuse(`The accounts of ${realm.name} would pass the limit of ${formatGold(MOST_RECKONED)}.`);
  realm.shortSince = realm.arrears === 0 ? null : (realm.shortSince ?? shortSince);
}

export function receive(draft: Draft, realm: Realm, item: Item, amount: number, about: string): void {
  enter(draft, realm, item, amount, about);
  square(draft, realm);
}

/** Nothing is bought on credit: a bill that the treasury cannot meet is refused whole. */
export function spend(draft: Draft, realm: Realm, about: string, bill: readonly (readonly [Item, number])[]): void {
  const total = sum(bill.map(([, amount]) => amount));
  if (total > realm.treasury)
    refuse(`That costs ${formatGold(total)}, and the treasury of ${realm.name} has ${formatGold(realm.treasury)}.`);
  for (const [item, amount] of bill) enter(draft, realm, item, -amount, about);
}

/** `shortSince` is the first of its days that the realm could not pay for, if there is one. */
export function payOut(draft: Draft, payDay: Extract<Happening, { type: "pay day" }>, shortSince: number): void {
  const realm = draft.realm(payDay.realm);
  const upkeep = sum(payDay.bills.map(([, ...amounts]) => sum(amounts)));
  if (upkeep + payDay.income === 0) return;
  if (upkeep + payDay.income > MOST_RECKONED) refuse(`That is more than the accounts of ${realm.name} can hold.`);
  realm.treasury += payDay.income - upkeep;
  draft.tell(payDay);
  square(draft, realm, shortSince);
}

function unusedName({ state }: Draft, name: string, except?: Realm): string {
  const taken = state.realms.some((realm) => realm !== except && sameName(realm.name) === sameName(name));
  return taken ? refuse(`There is already a realm named "${name}".`) : name;
}

export function found(draft: Draft, { name, treasury = 0, income = 0 }: OrderOf<"found">): void {
  const { realms } = draft.state;
  if (realms.length === LIMITS.sides) refuse(`A campaign has at most ${LIMITS.sides} realms.`);
  const fresh = { alliance: null, treasury: 0, arrears: 0, shortSince: null, steps: 0 };
  const realm = { id: realms.length, name: unusedName(draft, name), income, ...fresh };
  realms.push(realm);
  draft.tell({ type: "founded", realm: realm.id });
  receive(draft, realm, "opening", treasury, "");
}

export function amendRealm(draft: Draft, { realm: id, name, income, alliance }: OrderOf<"realm">): void {
  const realm = draft.realm(id);
  if (name !== undefined && name !== realm.name) {
    draft.tell({ type: "note", text: `${realm.name} was renamed ${name}.` });
    realm.name = unusedName(draft, name, realm);
  }
  if (income !== undefined && income !== realm.income) {
    draft.tell({ type: "note", text: `The income of ${realm.name} became ${formatGold(income)} a month.` });
    realm.income = income;
  }
  if (alliance !== undefined && alliance !== realm.alliance) {
    draft.tell({ type: "note", text: `${realm.name} ${alliance ? `joined ${alliance}` : `left ${realm.alliance}`}.` });
    realm.alliance = alliance;
  }
}

export function adjustTreasury(draft: Draft, { realm, amount, reason = "" }: OrderOf<"treasury">): void {
  if (amount > 0) receive(draft, draft.realm(realm), "grant", amount, reason);
  else spend(draft, draft.realm(realm), reason, [["expense", -amount]]);
}

export function forgive(draft: Draft, order: OrderOf<"forgive">): void {
  const realm = draft.realm(order.realm);
  if (realm.arrears === 0) refuse(`${realm.name} owes nothing.`);
  draft.tell({ type: "forgiven", realm: realm.id, arrears: realm.arrears });
  Object.assign(realm, { arrears: 0, shortSince: null });
}
