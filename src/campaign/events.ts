import type { Roll } from "../battle/events.ts";
import type { Character } from "../battle/force.ts";

export const UPKEEP = ["wages", "rations", "feed", "extras"] as const;

/** In the order of UPKEEP. */
export type Upkeep = readonly [wages: number, rations: number, feed: number, extras: number];

/** What a line of the ledger is for. `unpaid` is the part of a bill that is left owing, and `arrears` its payment. */
export type Item =
  | (typeof UPKEEP)[number]
  | "opening"
  | "income"
  | "equipment"
  | "training"
  | "ransom"
  | "grant"
  | "expense"
  | "unpaid"
  | "arrears";

/** Why soldiers come into the campaign or go out of it. */
export type Making = "raised" | "reinforced" | "joined" | "Military check";
export type Losing = "killed" | "slaughtered" | "disbanded" | "deserted" | "Military check";
/** Why they pass between forces, or into and out of captivity. Such changes add up to nothing. */
export type Moving = "split" | "merged" | "captured" | "released" | "ransomed" | "recruited" | "changed sides";
export type Cause = Making | Losing | Moving;

export const TRAITS = ["size", "might", "drill", "ac"] as const;
export type Trait = (typeof TRAITS)[number];

/** Forces are named as they were called at the time. */
interface About {
  readonly realm: number;
  readonly force: number;
  readonly name: string;
}

export type Happening =
  | {
      readonly type: "money";
      readonly realm: number;
      readonly item: Item;
      /** Below 0 for what is paid out. */
      readonly amount: number;
      /** A force's name, or the GM's reason. */
      readonly about: string;
    }
  /** The income and upkeep of the `days` that end today. */
  | {
      readonly type: "pay day";
      readonly realm: number;
      readonly days: number;
      readonly income: number;
      readonly bills: readonly (readonly [force: string, ...Upkeep])[];
    }
  | { readonly type: "short" | "forgiven"; readonly realm: number; readonly arrears: number }
  | { readonly type: "founded"; readonly realm: number }
  | (About & { readonly type: "soldiers" | "captives"; readonly change: number; readonly cause: Cause })
  | (About & { readonly type: "equipped"; readonly items: readonly string[]; readonly overruled: readonly string[] })
  | (About & { readonly type: "training"; readonly weeks: number })
  | (About & { readonly type: "drilled"; readonly drill: number })
  | (About & { readonly type: "loyalty"; readonly passed: boolean; readonly roll: Roll })
  | (About & { readonly type: "changed sides"; readonly from: number })
  | (About & { readonly type: "step"; readonly trait: Trait; readonly by: number })
  | (About & { readonly type: "home"; readonly sent: number; readonly back: number; readonly wounded: number })
  | (About & {
      readonly type: "person";
      readonly who: string | null;
      readonly role: Character["role"];
      readonly fate: "dead" | "maimed" | "captive" | "freed" | "retired";
    })
  | { readonly type: "military"; readonly realm: number; readonly roll: Roll; readonly steps: number }
  /** `file` is the battle file to fight it from. */
  | { readonly type: "sent"; readonly battle: string; readonly forces: readonly string[]; readonly file: string }
  | { readonly type: "recalled"; readonly battle: string }
  | { readonly type: "returned"; readonly battle: string; readonly winner: string | null; readonly days: number }
  | { readonly type: "note"; readonly text: string };

export type CampaignEvent = Happening & { readonly day: number };
