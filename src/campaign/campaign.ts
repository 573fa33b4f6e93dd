import { Journal } from "../play/journal.ts";
import { InputError } from "../problems/problem.ts";
import { judgeCaptives } from "./captives.ts";
import { Draft, refuse } from "./draft.ts";
import type { CampaignEvent } from "./events.ts";
import { bringBack, followOn } from "./homecoming.ts";
import { type CampaignOrder, checkedOrder, type OrderOf, type OrderType } from "./orders.ts";
import { loyalty, military, step, waive } from "./politics.ts";
import { amend, disband, equip, merge, raise, reinforce, split } from "./roster.ts";
import { recall, send } from "./send.ts";
import type { Standings } from "./state.ts";
import { advance } from "./time.ts";
import { stopTraining, train } from "./training.ts";
import { adjustTreasury, amendRealm, forgive, found } from "./treasury.ts";

/** An order may carry a whole battle, so a step keeps only its type: the events say what it did. */
export interface CampaignRecord {
  readonly order: OrderType;
  readonly events: readonly CampaignEvent[];
}

export type CampaignResult =
  | { readonly kind: "done"; readonly events: readonly CampaignEvent[]; readonly state: Standings }
  | { readonly kind: "refused"; readonly reason: string };

function settings(draft: Draft, { name, woundedShare }: OrderOf<"settings">): void {
  const { state } = draft;
  if (name !== undefined && name !== state.name) draft.tell({ type: "note", text: `The campaign was named ${name}.` });
  if (woundedShare !== undefined && woundedShare !== state.woundedShare)
    draft.tell({ type: "note", text: `The wounded share became ${woundedShare}.` });
  state.name = name ?? state.name;
  state.woundedShare = woundedShare ?? state.woundedShare;
}

const ORDERS: { readonly [T in OrderType]: (draft: Draft, order: OrderOf<T>) => void } = {
  found,
  realm: amendRealm,
  treasury: adjustTreasury,
  forgive,
  raise,
  equip,
  reinforce,
  split,
  merge,
  disband,
  amend,
  train,
  stopTraining,
  advance,
  loyalty,
  military,
  step,
  waive,
  send,
  recall,
  return: bringBack,
  follow: followOn,
  captives: judgeCaptives,
  settings,
  note: (draft, { text }) => draft.tell({ type: "note", text }),
};

/** The war between the battles: orders go in, and each becomes a step of the journal. */
export class Campaign extends Journal<Standings, CampaignRecord> {
  /** What an order would do, such as what it would cost. Nothing is changed. */
  preview(given: CampaignOrder): CampaignResult {
    const order = checkedOrder(given);
    if (typeof order === "string") return { kind: "refused", reason: order };
    const draft = new Draft(this.state, this.lines.length + 1);
    try {
      (ORDERS[order.type] as (draft: Draft, order: CampaignOrder) => void)(draft, order);
      if (draft.events.length === 0 && draft.state.day === this.state.day) refuse("That would change nothing.");
    } catch (error) {
      if (error instanceof InputError) return { kind: "refused", reason: error.message };
      throw error;
    }
    return { kind: "done", events: draft.events, state: draft.state };
  }

  /** Gives an order. One that is refused changes nothing. */
  give(order: CampaignOrder): CampaignResult {
    const result = this.preview(order);
    if (result.kind === "done") this.record({ order: order.type, events: result.events }, result.state);
    return result;
  }

  /** All that has happened, less what was undone. */
  get events(): CampaignEvent[] {
    return this.steps.flatMap(({ events }) => events);
  }
}
