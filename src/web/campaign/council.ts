// What every part of the Campaign screen works with.
import { createContext, type ReactElement, useContext } from "react";
import type { Campaign, CampaignResult } from "../../campaign/campaign.ts";
import type { CampaignOrder } from "../../campaign/orders.ts";
import type { Standings } from "../../campaign/state.ts";
import { sure } from "../../problems/problem.ts";

export interface Council {
  readonly campaign: Campaign;
  readonly state: Standings;
  /** Gives an order and saves it. The GM is told if it is refused. */
  give(order: CampaignOrder): CampaignResult;
  /** Opens a dialog, or with null closes it. */
  ask(dialog: ReactElement | null): void;
  /** Shows a realm, and one of its forces. */
  show(realm: number, force?: number): void;
}

export const InCouncil = createContext<Council | null>(null);

export function useCouncil(): Council {
  return sure(useContext(InCouncil));
}
