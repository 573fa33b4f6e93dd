import type { Campaign } from "../campaign/campaign.ts";
import { ledgerRows } from "../campaign/ledger.ts";
import { csv } from "./csv.ts";

/** A campaign's ledger for a spreadsheet: of one realm, or of all. */
export function ledgerCsv(campaign: Campaign, realm?: number): string {
  const [heading = [], ...rows] = ledgerRows(campaign, realm);
  return csv(heading.map(String), rows);
}
