import { readFileSync } from "node:fs";
import {
  beginCampaign,
  type Campaign,
  type CampaignEvent,
  type CampaignOptions,
  type CampaignOrder,
  Game,
  isFree,
  muster,
  type Order,
  readBattleFile,
  rosterOf,
  soldiersIn,
} from "../src/index.ts";

export const GP = 100;

/** A campaign from an example's name, a battle file's text or the same as data. Each realm has a million gp. */
export function campaignOf(battle: string | object, options: CampaignOptions = {}): Campaign {
  const named = typeof battle === "string" && !battle.includes(":");
  const from = readBattleFile(named ? readFileSync(`examples/${battle}.yaml`, "utf8") : battle);
  return beginCampaign({ from, treasury: 1_000_000 * GP, ...options });
}

/** Gives an order that must be carried out. */
export function give(campaign: Campaign, order: CampaignOrder): readonly CampaignEvent[] {
  const result = campaign.give(order);
  if (result.kind === "refused") throw new Error(result.reason);
  return result.events;
}

export function refusal(campaign: Campaign, order: CampaignOrder): string | null {
  const result = campaign.give(order);
  return result.kind === "refused" ? result.reason : null;
}

/** Each force on a realm's roster, with its head count. */
export function heads({ state }: Campaign, realm: number): Record<string, number> {
  return Object.fromEntries(rosterOf(state, realm).map(({ entry }) => [entry.name, soldiersIn(entry.troops)]));
}

/** Sends every force that is free to go, and gives the battle file. */
export function sendAll(campaign: Campaign, more: object = {}): string {
  const free = campaign.state.forces.filter(isFree);
  const [sent] = give(campaign, { type: "send", forces: free.map(({ id }) => id), ...more });
  return sent?.type === "sent" ? sent.file : "";
}

export function play(game: Game, ...orders: object[]): Game {
  for (const order of orders) {
    const result = game.give(order as Order);
    if (result.kind !== "done") throw new Error(result.kind === "refused" ? result.reason : "The order asks.");
  }
  return game;
}

/** A battle that has begun. */
export function begun(file: string, seed = 1): Game {
  return play(new Game(muster(file, { seed }).state), { type: "proceed" });
}
