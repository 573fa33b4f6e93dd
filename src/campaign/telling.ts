// A campaign's events in words. As in a battle's story, a force has no pronoun and no "was": names may be plural.

import { alike } from "../muster/matching.ts";
import { describeRoll } from "../play/chronicle.ts";
import { inSentence } from "../play/chronicle-names.ts";
import { capitalised, counted, listed, numeral, signed } from "../problems/words.ts";
import { formatGold } from "../troops/cost.ts";
import { formatDays } from "./calendar.ts";
import type { CampaignEvent, Cause, Item, Trait } from "./events.ts";
import { type Captives, type Standings, soldiersIn, sum } from "./state.ts";

type Of<T extends CampaignEvent["type"]> = CampaignEvent & { readonly type: T };

export const TRAIT_NAMES: Readonly<Record<Trait, string>> = { size: "Size", might: "Might", drill: "Drill", ac: "AC" };

const ITEM_NAMES: Partial<Record<Item, string>> = {
  opening: "Opening balance",
  unpaid: "Left unpaid",
  arrears: "Arrears paid",
};

export function itemName(item: Item): string {
  return ITEM_NAMES[item] ?? capitalised(item);
}

/** `120 soldiers and Hogarth`. */
export function whoIsHeld({ troops, people }: Captives): string {
  const soldiers = troops.length === 0 ? [] : [counted(soldiersIn(troops), "soldier")];
  return listed([...soldiers, ...new Set(people.map(({ name }) => name))]);
}

const CHANGES: Readonly<Record<Cause, readonly [gained: string, lost: string]>> = {
  raised: ["raised", ""],
  reinforced: ["recruited", ""],
  joined: ["joined the roster from the battle", ""],
  "Military check": ["came in", "left"],
  killed: ["", "killed"],
  slaughtered: ["", "put to the sword"],
  disbanded: ["", "disbanded"],
  deserted: ["", "deserted"],
  split: ["formed a new force", "left to form a new force"],
  merged: ["merged in", "merged into another force"],
  captured: ["", "taken captive"],
  released: ["released from captivity", ""],
  ransomed: ["ransomed", ""],
  recruited: ["took service with their captor", ""],
  "changed sides": ["came over from the enemy", "went over to the enemy"],
};

const FATES = {
  dead: "died",
  maimed: "was maimed",
  captive: "was taken captive",
  freed: "came home",
  retired: "left the service",
};

function tellMoney({ item, amount, about }: Of<"money">, realm: string): string | null {
  const gold = formatGold(Math.abs(amount));
  if (item === "arrears") return `${realm} paid ${gold} of arrears.`;
  if (item === "unpaid" || item === "opening") return null;
  const reason = item === "grant" || item === "expense" ? "" : ` ${amount < 0 ? "for" : "from"} ${item}`;
  return `${realm} ${amount < 0 ? "paid" : "received"} ${gold}${reason}${about && ` (${about})`}.`;
}

function tellPayDay({ days, income, bills }: Of<"pay day">, realm: string): string {
  const upkeep = sum(bills.map(([, ...amounts]) => sum(amounts)));
  const sums = [income > 0 && `${formatGold(income)} of income`, upkeep > 0 && `${formatGold(upkeep)} of upkeep`];
  return `Pay day for ${inSentence(realm)}, for ${formatDays(days)}: ${listed(sums.filter((one) => one !== false))}.`;
}

/** Null for an event that another tells of. */
function tellEvent(state: Standings, event: CampaignEvent): string | null {
  const nameOf = (id: number): string => state.realms[id]?.name ?? "";
  const realm = "realm" in event ? nameOf(event.realm) : "";
  switch (event.type) {
    case "money":
      return tellMoney(event, realm);
    case "pay day":
      return tellPayDay(event, realm);
    case "short":
      return `${realm} could not pay, with ${formatGold(event.arrears)} owing.`;
    case "forgiven":
      return `${formatGold(event.arrears)} of arrears written off for ${inSentence(realm)}.`;
    case "founded":
      return `${realm} entered the war.`;
    case "soldiers":
      return `${event.name}: ${counted(Math.abs(event.change), "soldier")} ${CHANGES[event.cause][event.change > 0 ? 0 : 1]}.`;
    case "captives":
      return event.cause === "slaughtered"
        ? `${event.name}: ${counted(-event.change, "captive")} put to the sword.`
        : null;
    case "equipped": {
      const stated = event.overruled.length === 0 ? "" : ` The force's stats still fix its ${listed(event.overruled)}.`;
      return `${event.name} took up ${listed(event.items)}.${stated}`;
    }
    case "training":
      return `${event.name} ${event.weeks === 0 ? "stopped training" : `began ${counted(event.weeks, "week")} of training`}.`;
    case "drilled":
      return `${event.name} reached Drill ${event.drill}.`;
    case "loyalty":
      return `${event.name} ${event.passed ? "stayed loyal" : "broke faith"}. ${describeRoll(event.roll)}.`;
    case "changed sides":
      return `${event.name} went over from ${inSentence(nameOf(event.from))} to ${inSentence(realm)}.`;
    case "step":
      return `${event.name}: ${signed(event.by)} ${TRAIT_NAMES[event.trait]} from the Military check.`;
    case "home": {
      if (event.sent === 1) return `${event.name} ${event.back === 0 ? "did not come" : "came"} home.`;
      if (event.back === 0) return `${event.name}: none of ${numeral(event.sent)} came home.`;
      const wounded = event.wounded === 0 ? "" : `, ${numeral(event.wounded)} of them from the wounded`;
      return `${event.name}: ${numeral(event.back)} of ${numeral(event.sent)} came home${wounded}.`;
    }
    case "person": {
      if (event.who === event.name) return `${event.who} ${FATES[event.fate]}.`;
      const post = `${event.role} of ${inSentence(event.name)}`;
      return `${event.who === null ? `${event.role === "general" ? "The" : "A"} ${post}` : `${event.who}, ${post},`} ${FATES[event.fate]}.`;
    }
    case "military": {
      const { roll, steps } = event;
      const figures =
        roll.dice === "0" ? `Military check ${roll.total} vs DC ${roll.against?.value}` : describeRoll(roll);
      return `${realm}: ${steps === 0 ? "no change" : `${signed(steps)} ${Math.abs(steps) === 1 ? "step" : "steps"}`}. ${figures}.`;
    }
    case "sent":
      return `${event.forces.length > 6 ? counted(event.forces.length, "force") : listed(event.forces)} marched to battle: ${event.battle}.`;
    case "recalled":
      return `The forces were recalled from ${inSentence(event.battle)}.`;
    case "returned":
      return `${event.battle}: ${event.winner === null ? "a draw" : `${inSentence(event.winner)} won`}${event.days > 0 ? ` after ${formatDays(event.days)}` : ""}.`;
    case "note":
      return event.text;
  }
}

/** The nameless who share a fate share a line. */
export function tellEvents(state: Standings, events: readonly CampaignEvent[]): { day: number; text: string }[] {
  const told: { day: number; text: string }[] = [];
  let run = 0;
  for (const [place, event] of events.entries()) {
    const text = tellEvent(state, event);
    const nameless = event.type === "person" && event.who === null;
    run = nameless && alike(event, events[place - 1]) ? run + 1 : 1;
    if (nameless && run > 1)
      told[told.length - 1] = {
        day: event.day,
        text: `${event.name}: ${counted(run, event.role)} ${event.fate === "dead" ? "died" : event.fate}.`,
      };
    else if (text !== null) told.push({ day: event.day, text });
  }
  return told;
}
