import { expect, test } from "vitest";
import { begun, campaignOf, GP, give, heads, play, refusal, sendAll } from "../../test/campaigns.ts";
import {
  beginCampaign,
  dailyUpkeep,
  ledgerOf,
  musterForce,
  readBattleFile,
  readCampaign,
  readSave,
  reviseOrder,
  soldiersIn,
  writeCampaign,
  writeSave,
} from "../index.ts";

const soldiers = (count, more = {}) => [{ count, hp: 10, melee: "spear +2 (1d8)", ...more }];

/** North has Guard and Levy, and South has Raiders. Nobody routs, and Guard goes first. */
function war(rules = "mass", [guard, levy, raiders] = [100, 100, 100], more = {}) {
  const north = [
    { name: "Guard", general: { name: "Ada", level: 4 }, troops: soldiers(guard), ...more },
    { name: "Levy", troops: soldiers(levy) },
  ];
  const south = [{ name: "Raiders", general: { name: "Bor", fort: 50 }, troops: soldiers(raiders) }];
  const sides = [
    { name: "North", forces: north },
    { name: "South", forces: south },
  ];
  return campaignOf({ rules, options: { morale: "off" }, sides });
}

const ordered = (file) => `${file}turnOrder: [Guard, Levy, Raiders]\n`;
const kill = (force, amount) => ({ type: "deed", deed: "kill", force, amount });
const won = (side) => ({ type: "end", side });
const held = ({ state }) =>
  state.captives.map(({ holder, troops, people }) => [holder, soldiersIn(troops), ...people.map(({ name }) => name)]);

function fought(campaign, ...orders) {
  const game = play(begun(ordered(sendAll(campaign))), ...orders);
  give(campaign, { type: "return", game });
  return game;
}

test.each(["mass", "grand"])("under %s, half the victor's losses return and half the loser's are captives", (rules) => {
  const campaign = war(rules);
  fought(campaign, kill(0, 20), kill(2, 40), won(0));
  expect([heads(campaign, 0), heads(campaign, 1)]).toEqual([{ Guard: 90, Levy: 100 }, { Raiders: 60 }]);
  expect(held(campaign)).toEqual([[0, 20]]);
  expect(dailyUpkeep(campaign.state, 0)).toBe(190 * 80);
});

test("under the squad rules, losses follow the share of hit points lost, and a divided force comes home as one", () => {
  const campaign = war("squad", [40, 8, 8], { stats: { hp: 40 } });
  give(campaign, { type: "settings", woundedShare: 0 });
  const game = begun(sendAll(campaign));
  expect(game.state.forces.map(({ figures }) => figures.count)).toEqual([32, 8, 8, 8]);
  give(campaign, { type: "return", game: play(game, { type: "deed", deed: "damage", force: 0, amount: 10 }, won(0)) });
  expect(heads(campaign, 0)).toEqual({ Guard: 32, Levy: 8 });
});

test("in a draw each side keeps its wounded", () => {
  const campaign = war();
  fought(campaign, kill(0, 20), kill(2, 40), { type: "end" });
  expect([heads(campaign, 0).Guard, heads(campaign, 1).Raiders, held(campaign)]).toEqual([90, 80, []]);
});

test.each([
  ["captivity", undefined, [[0, 50, "Bor"]], []],
  ["release", 50, [], []],
  ["slaughter", undefined, [], ["Bor"]],
])("the victor's choice of %s falls on a destroyed force's wounded and its general", (choice, home, captives, dead) => {
  const campaign = war();
  fought(campaign, kill(2, 100), { type: "fate", force: 2, character: 0, fate: "survived" }, { type: "mercy", choice });
  expect([heads(campaign, 1).Raiders, held(campaign)]).toEqual([home, captives]);
  expect(campaign.state.casualties.map(({ name }) => name)).toEqual(dead);
});

test("ransomed captives form their force again, with its general, and the gold changes hands", () => {
  const campaign = war();
  fought(campaign, kill(2, 100), { type: "fate", force: 2, character: 0, fate: "maimed" });
  give(campaign, { type: "captives", group: 0, verdict: "ransom", ransom: 500 * GP });
  expect(campaign.state.forces[2].entry).toMatchObject({ general: { name: "Bor" }, troops: [{ count: 50 }] });
  expect(campaign.state.realms.map(({ treasury }) => treasury / GP)).toEqual([1_000_500, 999_500]);
  expect(campaign.state.casualties).toMatchObject([{ name: "Bor", fate: "maimed" }]);
  campaign.undo();
  give(campaign, { type: "captives", group: 0, verdict: "recruit" });
  expect([heads(campaign, 0).Raiders, held(campaign)]).toEqual([50, [[0, 0, "Bor"]]]);
});

test("dead generals and special units leave the roster, and a dying player character waits for the GM", () => {
  const campaign = war("mass", undefined, { heroes: [{ name: "Pip" }], specialUnits: [{ name: "Sergeant Holt" }] });
  const fate = (character, to) => ({ type: "fate", force: 0, character, fate: to });
  const game = begun(sendAll(campaign));
  game.give({ type: "check", force: 0, check: "survival" }, { hand: () => 1 });
  play(game, fate(3, "well"), won(0));
  expect(refusal(campaign, { type: "return", game })).toBe("Pip is dying. Settle that in the battle first.");
  give(campaign, { type: "return", game: play(game, fate(1, "maimed")) });
  expect(Object.keys(campaign.state.forces[0].entry).sort()).toEqual(["drill", "heroes", "name", "troops"]);
  expect(campaign.state.casualties.map(({ name, fate }) => `${name} ${fate}`)).toEqual([
    "Ada dead",
    "Pip maimed",
    "Sergeant Holt dead",
  ]);
});

test("forces that merged and split in the battle go home to their own rosters, sharing the losses after the merge", () => {
  const campaign = war("mass", [100, 50, 100]);
  give(campaign, { type: "settings", woundedShare: 0 });
  const game = play(
    begun(ordered(sendAll(campaign))),
    kill(0, 50),
    { type: "merge", force: 0, target: 1 },
    kill(3, 20),
  );
  play(game, { type: "hold", force: 2 });
  while (game.state.active !== 3) play(game, { type: "proceed" });
  play(game, { type: "split", force: 3, count: 30 }, kill(5, 10), won(0));
  give(campaign, { type: "return", game });
  expect(heads(campaign, 0)).toEqual({ Guard: 35, Levy: 35 });
});

test("a force too large for the rules is sent as several, and comes home as one", () => {
  const campaign = war("grand", [6000, 100, 100]);
  const game = begun(sendAll(campaign, { rules: "mass" }));
  expect(game.state.forces.map(({ plan }) => plan.name)).toEqual(["Guard 1", "Guard 2", "Guard 3", "Levy", "Raiders"]);
  give(campaign, { type: "return", game: play(game, kill(0, 100), kill(2, 300), won(0)) });
  expect(heads(campaign, 0)).toEqual({ Guard: 5800, Levy: 100 });
});

test("a force that changed sides joins its new realm, and one that was removed or handed over comes home", () => {
  const campaign = war("hyper");
  fought(campaign, { type: "remove", force: 0 }, { type: "set", force: 1, key: "side", value: "South" }, won(1));
  expect([heads(campaign, 0), heads(campaign, 1)]).toEqual([{ Guard: 100 }, { Levy: 100, Raiders: 100 }]);

  const other = war("hyper");
  const game = play(begun(sendAll(other)), kill(1, 90));
  game.playOn(({ forces }) => forces[1].gone !== null);
  expect(game.state.forces[1].gone).toBe("handed over");
  const left = game.battle.system.headCount(game.battle.force(1));
  give(other, { type: "return", game: play(game, won(1)) });
  expect(heads(other, 0).Levy).toBe(left);
});

test.each([
  ["surrendered", 1, undefined, [[1, 90, "Ada"]]],
  ["surrendered", 0, 90, []],
  ["deserted", 1, undefined, [[1, 10]]],
])("a force that %s, when side %d wins", (gone, winner, home, captives) => {
  const campaign = war();
  const game = play(begun(sendAll(campaign)), kill(0, 20), won(winner));
  game.record(
    { order: { type: "revise" }, events: [] },
    { ...game.state, forces: game.state.forces.with(0, { ...game.state.forces[0], gone }) },
  );
  give(campaign, { type: "return", game });
  expect([heads(campaign, 0).Guard, held(campaign)]).toEqual([home, captives]);
});

test("a force added in the battle joins the roster, unless the GM says not or it is on the roster already", () => {
  const campaign = war();
  const game = begun(sendAll(campaign, { forces: [0, 2] }));
  play(game, ...musterForce(game.state, 0, { name: "Elves", troops: [{ count: 30, creature: "elf warrior" }] }));
  play(game, ...musterForce(game.state, 0, { name: "Levy", troops: soldiers(100) }), kill(2, 10), kill(3, 10), won(0));
  give(campaign, { type: "return", game });
  expect(heads(campaign, 0)).toEqual({ Guard: 100, Levy: 95, Elves: 25 });
  campaign.undo();
  give(campaign, { type: "return", game, enrol: false });
  expect(heads(campaign, 0)).toEqual({ Guard: 100, Levy: 95 });
});

test("forces and sides that are renamed or recounted in the battle's file make no soldier and lose none", () => {
  const campaign = war();
  give(campaign, { type: "settings", woundedShare: 0 });
  const file = sendAll(campaign)
    .replace("Guard", "Old Guard")
    .replace("name: North\n", "name: Ours\n")
    .replace("count: 100", "count: 200")
    .replace("count: 100", "count: 60");
  const game = play(begun(file), kill(0, 50), kill(1, 10));
  play(game, reviseOrder(game.state, file.replace("Levy", "Fyrd")), won(0));
  give(campaign, { type: "return", game });
  expect(heads(campaign, 0)).toEqual({ Guard: 75, Levy: 90 });
});

test("a result comes back once: not twice, not after a reload, and only to the sending that it belongs to", () => {
  const campaign = war();
  const game = begun(sendAll(campaign));
  expect(refusal(campaign, { type: "return", game })).toMatch(/not over yet/);
  expect(refusal(campaign, { type: "disband", force: 0 })).toMatch(/Guard is away at North against South/);
  give(campaign, { type: "return", game: play(game, kill(0, 20), won(0)) });
  const reloaded = readCampaign(writeCampaign(campaign));
  const again = { type: "return", game: readSave(writeSave(game), "battle") } as const;
  for (const one of [campaign, reloaded]) expect(refusal(one, again)).toMatch(/brought back already/);
  reloaded.undo();
  give(reloaded, again);
  expect(reloaded.state).toEqual(campaign.state);

  reloaded.undo();
  reloaded.undo();
  sendAll(reloaded);
  expect(refusal(reloaded, again)).toMatch(/did not send/);
  campaign.undo();
  give(campaign, { type: "recall", battle: 0 });
  expect(refusal(campaign, again)).toMatch(/were recalled/);
});

test("a Grand Scale battle's months pass on the calendar, each paid at the strength that it began with", () => {
  const campaign = war("grand", [10_000, 10_000, 10_000]);
  const game = play(begun(ordered(sendAll(campaign))), kill(0, 4000));
  while (game.state.round < 2)
    play(game, game.state.active < 0 ? { type: "proceed" } : { type: "hold", force: game.state.active });
  give(campaign, { type: "advance", days: 10 });
  give(campaign, { type: "return", game: play(game, won(0)) });
  expect(campaign.state.day).toBe(56);
  const wages = ledgerOf(campaign, 0).filter(({ item, about }) => item === "wages" && about === "Guard");
  expect(wages.map(({ day, amount }) => [day, -amount / 30])).toEqual([
    [10, 10 * 10_000],
    [28, 18 * 10_000],
    [56, 28 * 6000],
  ]);
});

test("under Hyper-Simplified, the weakest line's losses come off that line", () => {
  const troops = [
    { count: 60, creature: "dwarf warrior", weapon: "none" },
    { count: 40, creature: "goblin warrior", weapon: "none" },
  ];
  const campaign = campaignOf({
    rules: "hyper",
    sides: ["North", "South"].map((name) => ({ name, forces: [{ name, troops }] })),
  });
  const game = play(
    begun(sendAll(campaign)),
    kill(0, 20),
    { type: "hold", force: 0 },
    { type: "hold", force: 1 },
    { type: "proceed" },
    won(0),
  );
  give(campaign, { type: "return", game });
  expect(campaign.state.forces[0].entry.troops.map(({ count }) => count)).toEqual([60, 30]);
});

test("strangers on the field are nobody's, even with the name of a force that stayed home", () => {
  const campaign = war();
  const sides = [
    { name: "Bandits", forces: [{ name: "Levy", roster: 0, troops: soldiers(100) }] },
    { name: "North", forces: [{ name: "Guard", troops: soldiers(1) }] },
  ];
  const game = begun(sendAll(campaign, { forces: [0], field: readBattleFile({ options: { morale: "off" }, sides }) }));
  give(campaign, { type: "return", game: play(game, kill(0, 50), kill(1, 10), won(0)) });
  expect([heads(campaign, 0), held(campaign)]).toEqual([{ Guard: 90, Levy: 100 }, [[null, 5]]]);
});

test("an organisation that losses have broken is formed up afresh, and a host too large for the rules is refused", () => {
  const campaign = war("squad", [16, 8, 8], { organisation: [8, 8] });
  give(campaign, { type: "disband", force: 0, count: 4 });
  expect(begun(sendAll(campaign)).state.forces[0].figures.count).toBe(12);
  expect(refusal(campaignOf("marions-pass"), { type: "send", forces: [0, 1], rules: "squad" })).toMatch(
    /more than 500 forces/,
  );
});

test.each([
  [0, { Guard: 4, Levy: 8 }],
  [100, { Guard: 8, Levy: 8 }],
])("squads that combine keep their own losses, and %d hp of healing fills none past its number", (amount, home) => {
  const campaign = war("squad", [8, 8, 8], { stats: { hp: 40 } });
  give(campaign, { type: "settings", woundedShare: 0 });
  const game = play(begun(ordered(sendAll(campaign))), kill(0, 4), { type: "combine", force: 0, others: [1] });
  if (amount > 0) play(game, { type: "deed", deed: "heal", force: 3, amount });
  give(campaign, { type: "return", game: play(game, won(0)) });
  expect(heads(campaign, 0)).toEqual(home);
});

test.each(["mass", "grand"])(
  "a campaign that follows on from a %s battle opens with its losses, on its first day",
  (rules) => {
    const file = ordered(sendAll(war(rules)));
    const from = readBattleFile(file);
    expect(() => beginCampaign({ from, fought: begun(file) })).toThrow("is not over yet");
    const game = play(begun(file), kill(0, 20), kill(2, 40), won(0));
    const campaign = readCampaign(writeCampaign(beginCampaign({ from, fought: game })));
    expect([heads(campaign, 0), heads(campaign, 1)]).toEqual([{ Guard: 90, Levy: 100 }, { Raiders: 60 }]);
    expect([held(campaign), campaign.state.day]).toEqual([[[0, 20]], 0]);
    expect(refusal(campaign, { type: "follow", game })).toContain("just begun");
    campaign.undo();
    expect(heads(campaign, 1)).toEqual({ Raiders: 100 });
  },
);
