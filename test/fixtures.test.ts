// Saves as a released format wrote them. They are never written again: a change that fails here breaks a GM's files.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  chronicle,
  handout,
  ledgerOf,
  readCampaign,
  readSave,
  tellEvents,
  writeCampaign,
  writeSave,
} from "../src/index.ts";
import { readBattleRecord } from "../src/saves/battle.ts";
import { give, heads } from "./campaigns.ts";

const fixture = (name) => readFileSync(`test/fixtures/format-1/${name}.jsonl`, "utf8");

/** Undoes every step and redoes it, and meets the same states on the way forward as on the way back. */
function thereAndBack(journal) {
  const states = [journal.state];
  while (journal.undo()) states.unshift(journal.state);
  expect(journal.state).toEqual(journal.first);
  for (const state of states.slice(1)) {
    journal.redo();
    expect(journal.state).toEqual(state);
  }
  return states.length - 1;
}

// Each force is its column, its soldiers and its bar.
describe.each([
  { rules: "mass", steps: 5, round: 1, levy: [4, 200, 12], raiders: [5, 100, 4], attack: 22 },
  { rules: "grand", steps: 5, round: 1, levy: [4, 20_000, 4], raiders: [5, 1000, 1], attack: 28 },
  { rules: "hyper", steps: 6, round: 2, levy: [1, 200, 200], raiders: [2, 186, 186], attack: 20 },
  { rules: "squad", steps: 5, round: 1, levy: [4, 24, 31], raiders: [5, 16, 20], attack: 25 },
])("a $rules battle in format 1", ({ rules, steps, round, levy, raiders, attack }) => {
  test("opens where it was left", () => {
    const { game, settings, text } = readBattleRecord(fixture(rules));
    const { battle, state } = game;
    const { system } = battle;
    expect(state).toMatchObject({ round, outcome: null, setup: { name: "The old mill", rules } });
    expect(battle.forces.map((one) => [one.x, system.headCount(one), system.standing(battle, one).bar.now])).toEqual([
      levy,
      raiders,
    ]);
    expect(state.forces[0]).toMatchObject({ plan: { general: { name: "Zoë" } }, effects: [{ name: "Blessed" }] });
    expect(settings).toEqual({ automatic: [1], rolls: [0] });
    expect(text).toContain("# The raid on the mill");
  });

  test("tells of the ruling and the die that was thrown by hand, and not of what was undone", () => {
    const game = readSave(fixture(rules));
    const entries = chronicle(game);
    expect(entries.map(({ story }) => story)).toContain("Rain sets in.");
    const blow = entries.find(({ event }) => event.type === "attack" && event.force === 0);
    expect(blow.rolls[0]).toMatchObject({ rolled: 17, total: attack });
    expect(blow.rolls[0].modifiers).toContainEqual({ value: 1, reason: "Blessed" });
    expect(game.steps.map(({ order }) => order.type)).not.toContain("remove");
    expect(handout(game, "markdown")).toContain("Rain sets in.");
  });

  test("undoes and redoes, back into its muster and on to the step that was left undone", () => {
    const record = readBattleRecord(fixture(rules));
    expect(thereAndBack(record.game)).toBe(steps);
    expect([record.redo(), record.redo()]).toEqual([true, false]);
    while (record.undo());
    expect(record.text).toContain("name: The mill\n");
  });

  test("is played to its end, and saved again", () => {
    const game = readSave(fixture(rules));
    game.playOn();
    expect(game.state.outcome).toMatchObject({ ending: "field" });
    expect(readSave(writeSave(game)).state).toEqual(game.state);
  });
});

describe("a campaign in format 1", () => {
  test("opens with its treasuries, rosters, captives and history", () => {
    const campaign = readCampaign(fixture("campaign"));
    const { state, events } = campaign;
    expect(state).toMatchObject({
      day: 7,
      realms: [
        { name: "Town", treasury: 413_000 },
        { name: "Horde", treasury: 388_000 },
      ],
      captives: [{ captor: "Town", troops: [{ name: "Raider", count: 100 }] }],
    });
    expect(heads(campaign, 0)).toEqual({ Levy: 105 });
    expect(ledgerOf(campaign, 0).map(({ amount }) => amount)).toEqual([500_000, -42_000, -70_000, 25_000]);
    expect(
      tellEvents(state, events)
        .map(({ text }) => text)
        .join(),
    ).toMatch(/gift from the abbey.*\[17\].*105 of 200/);
  });

  test("undoes, redoes and goes on", () => {
    const campaign = readCampaign(fixture("campaign"));
    expect(thereAndBack(campaign)).toBe(5);
    campaign.redo();
    give(campaign, { type: "advance", days: 7 });
    // Two weeks of 105 soldiers at 8 sp a day.
    expect(campaign.state).toMatchObject({ day: 21, realms: [{ treasury: 413_000 - 14 * 105 * 80 }, {}] });
    expect(readCampaign(writeCampaign(campaign)).state).toEqual(campaign.state);
  });
});
