import { z } from "zod";
import { Campaign } from "../campaign/campaign.ts";
import { readJournal, type SaveKind, writeJournal } from "./journal.ts";

const count = z.int().nonnegative();
const troops = z.array(z.object({ count }));

const state = z
  .object({
    mark: z.string(),
    name: z.string(),
    day: count,
    woundedShare: z.number().min(0).max(1),
    lore: z.object({ rules: z.string() }),
    realms: z.array(
      z.object({ id: count, name: z.string(), treasury: count, income: count, arrears: count, steps: z.int() }),
    ),
    forces: z.array(
      z.object({
        id: count,
        realm: count,
        away: count.nullable(),
        entry: z.object({ name: z.string(), drill: z.int(), troops }),
      }),
    ),
    battles: z.array(z.object({ mark: z.string(), name: z.string(), day: count, forces: z.array(count) })),
    captives: z.array(z.object({ force: count, troops, people: z.array(z.object({ name: z.string() })) })),
    casualties: z.array(z.object({ name: z.string(), force: count })),
    dice: z.array(z.int()).length(4),
  })
  .refine(({ realms, forces }) => forces.every(({ id, realm }, place) => id === place && realm < realms.length), {
    path: ["forces"],
  });

export const CAMPAIGN: SaveKind<Campaign> = {
  name: "campaign",
  state,
  record: z.object({ order: z.string(), events: z.array(z.object({ type: z.string(), day: count })) }),
  begin: (first) => new Campaign(first),
};

export function writeCampaign(campaign: Campaign): string {
  return writeJournal(CAMPAIGN, campaign);
}

/** Opens a campaign's save. No rule is run. */
export function readCampaign(text: string, file?: string): Campaign {
  return readJournal(CAMPAIGN, text, file);
}
