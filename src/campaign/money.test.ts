import { expect, test } from "vitest";
import { campaignOf, GP, give, heads, refusal } from "../../test/campaigns.ts";
import {
  beginCampaign,
  daysOfPay,
  ledgerOf,
  ledgerRows,
  militarySteps,
  readCampaign,
  writeCampaign,
} from "../index.ts";

const KIT = ["longsword", "chainmail", "light wooden shield", "light warhorse", "military saddle"];

test("the article's riders cost 33,885 gp to raise, and then 85 a day, 595 a week and 2,380 a month", () => {
  const campaign = beginCampaign();
  give(campaign, { type: "found", name: "Barony", treasury: 50_000 * GP });
  const spent = (order) => {
    const before = campaign.state.realms[0].treasury;
    give(campaign, order);
    return (before - campaign.state.realms[0].treasury) / GP;
  };
  expect(spent({ type: "raise", realm: 0, force: { name: "Riders", troops: [{ count: 100 }] }, items: KIT })).toBe(
    33_885,
  );
  expect([1, 7, 28].map((days) => spent({ type: "advance", days }))).toEqual([85, 595, 2380]);
  expect(spent({ type: "train", force: 0, by: 2 })).toBe(100);
});

test("a pay day has a line each for income, wages, rations and feed", () => {
  const campaign = campaignOf("riders", { treasury: 10_000 * GP, income: 1000 * GP });
  give(campaign, { type: "advance", days: 28 });
  expect(ledgerRows(campaign, 0).slice(1)).toEqual([
    [1, 1, "Barony", "opening", "", "", 10_000, 10_000],
    [2, 1, "Barony", "income", "", 28, 1000, 11_000],
    [2, 1, "Barony", "wages", "Armoured riders", 28, -840, 10_160],
    [2, 1, "Barony", "rations", "Armoured riders", 28, -1400, 8760],
    [2, 1, "Barony", "feed", "Armoured riders", 28, -140, 8620],
  ]);
});

test("days come to the same sum one by one as all at once, even with an odd income and an empty treasury", () => {
  const [slow, quick] = [0, 1].map(() => campaignOf("riders", { treasury: 3000 * GP, income: 100_003 }));
  for (let day = 0; day < 100; day++) give(slow, { type: "advance", days: 1 });
  give(quick, { type: "advance", days: 100 });
  expect(slow.state).toEqual(quick.state);
  expect(quick.state.realms[1].arrears).toBeGreaterThan(0);
});

test("centuries pass in a few lines of the save", () => {
  const campaign = campaignOf("riders", { treasury: 1e9 * GP });
  give(campaign, { type: "advance", days: 100_000 });
  expect(campaign.state.realms[0].treasury).toBe((1e9 - 85 * 100_000) * GP);
  expect(writeCampaign(campaign).length).toBeLessThan(8000);
  expect(readCampaign(writeCampaign(campaign)).state).toEqual(campaign.state);
});

test("a realm that cannot pay owes the rest, is put to the GM, and pays its arrears first when money comes", () => {
  const campaign = campaignOf("riders", { treasury: 1000 * GP });
  expect(daysOfPay(campaign.state, campaign.state.realms[0])).toBe(11);
  expect(give(campaign, { type: "advance", days: 28 })).toContainEqual({
    type: "short",
    realm: 0,
    arrears: 1380 * GP,
    day: 28,
  });
  expect(campaign.state.realms[0]).toMatchObject({ treasury: 0, arrears: 1380 * GP, shortSince: 12 });
  expect(refusal(campaign, { type: "train", force: 0, by: 1 })).toBe(
    "That costs 50 gp, and the treasury of Barony has 0 gp.",
  );
  give(campaign, { type: "treasury", realm: 0, amount: 2000 * GP });
  expect(campaign.state.realms[0]).toMatchObject({ treasury: 620 * GP, arrears: 0, shortSince: null });
  expect(ledgerOf(campaign, 0).at(-1)).toMatchObject({ item: "arrears", amount: -1380 * GP, balance: 620 * GP });
});

test("time can stop on the last day that all can pay for", () => {
  const campaign = campaignOf("riders", { treasury: 1000 * GP });
  give(campaign, { type: "advance", days: 28, untilShort: true });
  expect(campaign.state.day).toBe(3);
  expect(refusal(campaign, { type: "advance", days: 1, untilShort: true })).toBe("Rebels cannot pay for another day.");
});

test("a loyalty check keeps a force, loses it, or on a natural 1 takes it over to the enemy", () => {
  const rosters = (rolled) => {
    const campaign = campaignOf("riders");
    give(campaign, { type: "loyalty", forces: [1], rolled });
    return [heads(campaign, 0).Peasants, heads(campaign, 1).Peasants];
  };
  expect([13, 12, 1].map(rosters)).toEqual([
    [undefined, 450],
    [undefined, undefined],
    [450, undefined],
  ]);
});

test("training raises Drill as each week ends, and stopping gives back the weeks not begun", () => {
  const campaign = campaignOf("riders");
  const drill = () => campaign.state.forces[0].entry.drill;
  give(campaign, { type: "train", force: 0, by: 4 });
  expect(refusal(campaign, { type: "send", forces: [0, 1] })).toMatch(/is in training/);
  expect([6, 1, 8].map((days) => give(campaign, { type: "advance", days }) && drill())).toEqual([15, 16, 17]);
  expect(give(campaign, { type: "stopTraining", force: 0 }).at(-1)).toMatchObject({
    item: "training",
    amount: 50 * GP,
  });
  give(campaign, { type: "advance", days: 28 });
  expect(drill()).toBe(17);
});

test("Military checks at 10 and 4 over and 1, 5 and 10 under the DC give +2, 0, −1, −2 and −3", () => {
  const steps = [30, 24, 19, 15, 10].map((total) => {
    const campaign = campaignOf("riders");
    give(campaign, { type: "military", realm: 0, dc: 20, total });
    return campaign.state.realms[0].steps;
  });
  expect(steps).toEqual([2, 0, -1, -2, -3]);
  expect([20, 25, 16].map((total) => militarySteps(total, 20))).toEqual([0, 1, -1]);
});

test("the GM gives each step to a force, and a step of Size is one of head count at the campaign's scale", () => {
  const campaign = campaignOf("riders");
  give(campaign, { type: "military", realm: 0, dc: 10, total: 30 });
  expect(refusal(campaign, { type: "military", realm: 0, dc: 10 })).toMatch(/4 steps of its last check/);
  for (const trait of ["size", "might", "drill", "ac"] as const) give(campaign, { type: "step", force: 0, trait });
  expect(campaign.state.forces[0]).toMatchObject({ might: 1, ac: 1, entry: { drill: 16, troops: [{ count: 500 }] } });
  expect(refusal(campaign, { type: "step", force: 0, trait: "ac" })).toMatch(/no steps/);

  const war = campaignOf("marions-pass");
  give(war, { type: "military", realm: 0, dc: 10, total: 9 });
  expect(give(war, { type: "step", force: 0, trait: "size" }).at(-1)).toMatchObject({ change: 100_000 - 160_000 });
});

test("undo takes back the dice, so a check that is made again falls the same way", () => {
  const campaign = campaignOf("riders", { seed: 9 });
  const first = give(campaign, { type: "military", realm: 0, dc: 12, modifier: 3 });
  campaign.undo();
  expect(give(campaign, { type: "military", realm: 0, dc: 12, modifier: 3 })).toEqual(first);
});

test.each([
  [{ type: "advance", days: 1.5 }, "The days must be a whole number from 1 to 1,000,000."],
  [{ type: "treasury", realm: 0, amount: 0.5 }, /in copper, must be a whole number/],
  [{ type: "treasury", realm: 5, amount: 1 }, "There is no such realm."],
  [{ type: "found", name: " barony " }, 'There is already a realm named "barony".'],
  [{ type: "settings", woundedShare: 2 }, "The wounded share must be from 0 to 1."],
  [{ type: "merge", force: 0, other: 1 }, "A force merges only with another of its own realm."],
  [{ type: "split", force: 0, count: 100 }, "At least one soldier must stay in Armoured riders."],
  [{ type: "equip", force: 0, items: ["chainmial"] }, /Did you mean "chainmail"/],
  [{ type: "equip", force: 0, items: ["chainmail"] }, /have that already/],
  [{ type: "raise", realm: 0, force: { name: "X", troops: [{ creature: "gobblin" }] } }, /Did you mean/],
  [{ type: "raise", realm: 0, force: { name: "peasants", troops: [{}] } }, /already a force named/],
  [{ type: "amend", force: 0, set: { troops: [] } }, /Troops change only/],
  [{ type: "toString" }, /An order is found/],
])("%j is refused, and changes nothing", (order, reason) => {
  const campaign = campaignOf("riders");
  expect(refusal(campaign, order as never)).toMatch(reason);
  expect(campaign.lines).toEqual([]);
});
