import fc from "fast-check";
import { expect, test } from "vitest";
import { begun, campaignOf, GP, give, sendAll } from "../../test/campaigns.ts";
import { isFree, ledgerOf, readCampaign, soldiersIn, systems, tellEvents, writeCampaign } from "../index.ts";
import { sum } from "./state.ts";

const force = fc.nat(6);
const realm = fc.nat(2);
const count = fc.integer({ min: 1, max: 60 });
const copper = fc.integer({ min: 1, max: 3_000_000 });
const order = (type, more = {}) => fc.record({ type: fc.constant(type), ...more });
const items = fc.subarray(["longbow", "chainmail", "pony", "buckler", "tent"], { minLength: 1 });

const orders = fc.oneof(
  order("advance", { days: fc.oneof(count, fc.integer({ min: 1, max: 3000 })), untilShort: fc.boolean() }),
  order("treasury", { realm, amount: fc.integer({ min: -100_000, max: 30_000_000 }) }),
  order("realm", { realm, income: copper }),
  order("forgive", { realm }),
  order("raise", {
    realm,
    items,
    force: fc.record({ name: fc.constantFrom("A", "B", "C"), troops: fc.tuple(fc.record({ count })) }),
  }),
  order("equip", { force, items }),
  order("reinforce", { force, count }),
  order("split", { force, count }),
  order("merge", { force, other: force }),
  order("disband", { force, count }),
  order("amend", { force, realm }),
  order("train", { force, by: fc.integer({ min: 1, max: 4 }) }),
  order("stopTraining", { force }),
  order("loyalty", { forces: fc.tuple(force) }),
  order("military", { realm, dc: fc.nat(20) }),
  order("step", { force, trait: fc.constantFrom("size", "might", "drill", "ac") }),
  order("captives", { group: fc.nat(1), verdict: fc.constantFrom("release", "recruit", "slaughter") }),
  order("captives", { group: fc.nat(1), verdict: fc.constant("ransom"), ransom: copper }),
  order("undo"),
  order("redo"),
  {
    weight: 3,
    arbitrary: order("fight", { rules: fc.constantFrom(...systems().map(({ key }) => key)), seed: fc.nat(1e6) }),
  },
);

const troops = (one, other) => [
  { count: one, creature: "orc warrior" },
  { count: other, name: "Archer", hp: 6, ranged: "shortbow +1 (1d6)", melee: "dagger" },
];

const WAR = {
  options: { roundLimit: 8 },
  sides: [
    {
      name: "North",
      forces: [
        { name: "Guard", general: { name: "Ada" }, extraPerDay: 0.07, troops: troops(24, 8) },
        { name: "Levy", troops: troops(17, 15) },
      ],
    },
    { name: "South", forces: [{ name: "Raiders", general: { name: "Bor" }, troops: troops(40, 24) }] },
    { name: "East", forces: [{ name: "Ogre", troops: [{ creature: "ogre" }] }] },
  ],
};

const REFORMS = ["split", "merge", "combine", "disband"];

/** Fights it out, with forces split and merged wherever the rules offer it and the seed says so. */
function fight(file, seed) {
  const game = begun(file, seed);
  for (let turn = seed; game.state.outcome === null; turn++) {
    const { system, forces, active } = game.battle;
    const offers =
      turn % 3 === 0 && forces[active] && forces.length < 40 ? system.offers(game.battle, forces[active]) : [];
    const reforms = offers
      .flatMap(({ options }) => options.map((option) => option.order))
      .filter(({ type }) => REFORMS.includes(type));
    if (game.give(reforms[turn % reforms.length] ?? game.automaticOrder()).kind !== "done")
      game.give(game.automaticOrder());
  }
  return game;
}

const serving = (state) => sum(state.forces.map(({ entry }) => soldiersIn(entry.troops)));
const captive = (state) => sum(state.captives.map((group) => soldiersIn(group.troops)));
const changes = (events, fits) =>
  sum(events.filter((event) => "change" in event && fits(event)).map(({ change }) => change));

function battle(campaign, { rules, seed }) {
  const free = campaign.state.forces.filter(isFree);
  if (new Set(free.map((one) => one.realm)).size < 2 || serving(campaign.state) > 1500) return;
  const game = fight(sendAll(campaign, { rules }), seed);
  const { system, forces } = game.battle;
  const standing = sum(forces.filter(({ gone }) => gone !== "reformed").map((unit) => system.headCount(unit)));
  const sent = sum(free.map(({ entry }) => soldiersIn(entry.troops)));
  const events = give(campaign, { type: "return", game });
  // With no wounded, the dead are exactly those whom the battle no longer counts.
  if (campaign.state.woundedShare === 0)
    expect(sent + changes(events, ({ cause }) => cause === "killed")).toBe(standing);
  expect(changes(events, ({ cause }) => cause === "joined")).toBe(0);
}

function wars(check) {
  const wanted = [
    fc.array(orders, { minLength: 10, maxLength: 25 }),
    fc.constantFrom(0, 0, 0.5, 0.37, 1),
    fc.nat(1000),
  ] as const;
  const property = fc.property(...wanted, (all, woundedShare, seed) => {
    const campaign = campaignOf(WAR, { treasury: 20_000 * GP, woundedShare, seed });
    for (const one of all as { type: string }[]) {
      if (one.type === "undo" || one.type === "redo") campaign[one.type]();
      else if (one.type === "fight") battle(campaign, one as never);
      else campaign.give(one as never);
      check(campaign);
    }
    expect(readCampaign(writeCampaign(campaign)).state).toEqual(campaign.state);
    for (const { text } of tellEvents(campaign.state, campaign.events)) expect(text).not.toMatch(/undefined|NaN| \./);
  });
  fc.assert(property, { seed: 7, numRuns: 20 });
}

test("the ledger always sums to the treasury, in whole copper, and no treasury is overdrawn", () => {
  wars((campaign) => {
    for (const { id, treasury, arrears } of campaign.state.realms) {
      const amounts = ledgerOf(campaign, id).map(({ amount }) => amount);
      expect(amounts.every(Number.isSafeInteger)).toBe(true);
      expect(sum(amounts)).toBe(treasury);
      expect(Math.min(treasury, arrears)).toBe(0);
    }
  });
}, 120_000);

test("no soldier is made or lost except by a recorded cause", () => {
  const moves = ["split", "merged", "captured", "released", "ransomed", "recruited", "changed sides"];
  wars(({ first, state, events }) => {
    for (const { id, entry } of state.forces) {
      const recorded = changes(events, (event) => event.type === "soldiers" && event.force === id);
      expect(soldiersIn(entry.troops)).toBe(soldiersIn(first.forces[id]?.entry.troops ?? []) + recorded);
      expect(entry.troops.every((line) => Number.isInteger(line.count) && line.count > 0)).toBe(true);
    }
    expect(serving(state) + captive(state)).toBe(
      serving(first) + changes(events, ({ cause }) => !moves.includes(cause)),
    );
  });
}, 120_000);
