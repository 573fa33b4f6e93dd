import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { campaignOf, GP, give, heads, refusal, sendAll } from "../../test/campaigns.ts";
import { muster, openBattle, readBattleFile, resolveTroop, searchCatalogue } from "../index.ts";
import { lineOf, outfitted } from "./outfit.ts";

function paid(events) {
  return -events.reduce((all, event) => all + (event.type === "money" ? event.amount : 0), 0) / GP;
}

test("new armour is paid for, and changes the AC and speed even of soldiers whose figures were typed in", () => {
  const campaign = campaignOf("riders");
  expect(paid(give(campaign, { type: "equip", force: 1, items: ["scale mail", "spear"] }))).toBe(450 * 52);
  expect(resolveTroop(campaign.state.forces[1].entry.troops[0])).toMatchObject({
    ac: 14,
    speed: 20,
    hp: 3,
    trained: false,
    melee: [{ name: "spear" }],
  });
  expect(paid(give(campaign, { type: "equip", force: 0, items: ["heavy warhorse", "banded mail"] }))).toBe(100 * 650);
  expect(resolveTroop(campaign.state.forces[0].entry.troops[0])).toMatchObject({ ac: 17, speed: 50 });
});

test("soldiers who are handed the weapon that their attack names pay for it", () => {
  const battle = {
    sides: ["A", "B"].map((name) => ({ name, forces: [{ name, troops: [{ count: 10, melee: "spear +2 (1d8)" }] }] })),
  };
  expect(paid(give(campaignOf(battle), { type: "equip", force: 0, items: ["spear"] }))).toBe(20);
});

test("any creature of the catalogue can be written out as a line, with or without new arms", () => {
  for (const { name } of searchCatalogue().creatures) {
    const troop = resolveTroop({ count: 3, creature: name });
    expect(resolveTroop(lineOf(troop, {})), name).toEqual({ ...troop, creature: null, family: undefined });
    const armed = resolveTroop({ count: 3, creature: name, armour: "breastplate" });
    expect(resolveTroop(outfitted({ count: 3, creature: name }, ["breastplate"])), name).toEqual(armed);
  }
});

test("recruits cost their kit and first day, and greener ones bring the Drill down", () => {
  const campaign = campaignOf("riders");
  expect(paid(give(campaign, { type: "reinforce", force: 0, count: 100, drill: 5 }))).toBe(33_885);
  expect(campaign.state.forces[0].entry).toMatchObject({ drill: 10, troops: [{ count: 200 }] });
});

test("a split keeps the general with the first part, and a merge makes the force whole again", () => {
  const campaign = campaignOf("gorondar");
  const whole = campaign.state.forces.find(({ entry }) => entry.general?.name === "Hogarth");
  give(campaign, { type: "split", force: whole.id, count: 300, name: "Rearguard" });
  const part = campaign.state.forces.at(-1);
  expect(heads(campaign, whole.realm).Rearguard).toBe(300);
  expect(part.entry.general).toBeUndefined();
  give(campaign, { type: "merge", force: whole.id, other: part.id });
  expect(campaign.state.forces[whole.id]).toEqual(whole);
  expect(heads(campaign, whole.realm).Rearguard).toBeUndefined();
});

test("a force is raised from another battle file with that file's own creatures", () => {
  const campaign = campaignOf("riders");
  const from = readBattleFile({
    creatures: { Wyrmkin: { hp: 9, equipment: ["rifle 250 gp"] } },
    sides: ["A", "B"].map((name) => ({ name, forces: [{ name, troops: [{ count: 2, creature: "Wyrmkin" }] }] })),
  });
  expect(paid(give(campaign, { type: "raise", realm: 0, force: from.sides[0].forces[0], from }))).toBe(501.6);
  expect(muster(sendAll(campaign)).state.forces[1].plan.troops[0].hp).toBe(9);
});

test.each([
  "riders",
  "gorondar",
  "rematch",
  "marions-pass",
  "reference-duel",
  "orcs-and-elves",
  "border-keep",
  "bridge-skirmish",
  "great-siege",
])("the forces of %s take the field again with the cards that they had", (name) => {
  const text = readFileSync(`examples/${name}.yaml`, "utf8");
  const cards = (file) => {
    const battle = openBattle(muster(file).state);
    return battle.forces.map((force) => [force.plan.name, battle.system.card(battle, force).stats]);
  };
  expect(cards(sendAll(campaignOf(name), { field: readBattleFile(text) }))).toEqual(cards(text));
});

test("steps of Might and AC go into battle under any rules", () => {
  const campaign = campaignOf("riders");
  give(campaign, { type: "military", realm: 0, dc: 20, total: 15 });
  for (const trait of ["might", "ac"] as const) give(campaign, { type: "step", force: 0, trait });
  expect(muster(sendAll(campaign, { rules: "grand" })).state.forces[0].effects).toMatchObject([
    { name: "Military check", ac: -1, damage: -1 },
  ]);
});

test("another file's own creature may not change the soldiers who are on a roster", () => {
  const sides = ["A", "B"].map((name) => ({ name, forces: [{ name, troops: [{ creature: "orc warrior" }] }] }));
  const from = readBattleFile({ creatures: { "orc warrior": { hp: 99 } }, sides });
  const order = { type: "raise", realm: 0, force: { name: "C", troops: [{}] }, from } as const;
  expect(refusal(campaignOf({ sides }), order)).toMatch(/would change the soldiers of A/);
});
