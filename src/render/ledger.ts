import type { Campaign } from "../campaign/campaign.ts";
import { LEDGER_HEADING, ledgerRows } from "../campaign/ledger.ts";
import { csv } from "./csv.ts";

/** A campaign's ledger for a spreadsheet: of one realm, or of all. */
export function ledgerCsv(campaign: Campaign, realm?: number): string {
  return csv(LEDGER_HEADING, ledgerRows(campaign, realm));
}
