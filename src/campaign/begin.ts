import { Roller } from "../dice/roller.ts";
import { Faults } from "../muster/faults.ts";
import type { BattleFile } from "../muster/keys.ts";
import { musterFile } from "../muster/muster.ts";
import { Planner } from "../muster/plan.ts";
import type { Game } from "../play/game.ts";
import { InputError } from "../problems/problem.ts";
import { systemNamed, systems } from "../rules/index.ts";
import { copperFromGold } from "../troops/cost.ts";
import { Campaign } from "./campaign.ts";
import { freshForce, loreOf, rosterEntry } from "./enrolment.ts";
import { checkedOrder } from "./orders.ts";
import type { Realm } from "./state.ts";

const WOUNDED_SHARE = 0.5;

export interface CampaignOptions {
  /** Each of its sides becomes a realm, with its forces already raised. */
  readonly from?: BattleFile | undefined;
  /** That battle as it was fought to its end. The campaign then opens with its losses and captives. */
  readonly fought?: Game | undefined;
  readonly name?: string | undefined;
  /** In copper, for every realm, in place of what its side states. */
  readonly treasury?: number | undefined;
  /** In copper a month, likewise. */
  readonly income?: number | undefined;
  readonly woundedShare?: number | undefined;
  /** For its dice, and for the mark that tells its battles from another campaign's. */
  readonly seed?: number | undefined;
}

function checkOptions({ name = "-", treasury, income, woundedShare }: CampaignOptions): void {
  const orders = [
    checkedOrder({ type: "found", name, treasury, income }),
    checkedOrder({ type: "settings", woundedShare }),
  ];
  for (const order of orders) if (typeof order === "string") throw new InputError(order);
}

/** Starts a campaign, from a battle file or with no realms yet. */
export function beginCampaign(options: CampaignOptions = {}): Campaign {
  checkOptions(options);
  const { from, fought, treasury, income, woundedShare = WOUNDED_SHARE, seed = 0 } = options;
  const file = from ?? { name: "New campaign", rules: systems()[0]?.key ?? "", sides: [] };
  if (from) musterFile(from, { rules: from.rules, source: "" });
  const lore = loreOf(file);
  const planner = new Planner(file, systemNamed(file.rules), new Faults());
  const realms = file.sides.map(
    (side, id): Realm => ({
      id,
      name: side.name,
      alliance: side.alliance ?? null,
      treasury: treasury ?? copperFromGold(side.treasury ?? 0),
      income: income ?? copperFromGold(side.income ?? 0),
      arrears: 0,
      shortSince: null,
      steps: 0,
    }),
  );
  const forces = file.sides
    .flatMap((side, realm) => side.forces.map((entry) => ({ realm, entry })))
    .map(({ realm, entry }, id) => freshForce(id, realm, rosterEntry(lore, entry, planner.planOf(entry, []))));
  const dice = new Roller(seed).save();
  const campaign = new Campaign({
    mark: `war-${(dice[0] >>> 0).toString(36)}`,
    name: options.name?.trim() ?? file.name,
    day: 0,
    woundedShare,
    lore,
    realms,
    forces,
    battles: [],
    captives: [],
    casualties: [],
    dice,
  });
  const result = fought && campaign.give({ type: "follow", game: fought });
  if (result?.kind === "refused") throw new InputError(result.reason);
  return campaign;
}
