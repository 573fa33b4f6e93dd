import { expect, it } from "vitest";
import { hpOf, inTurn, play, refusalOf, statsOf } from "../../../test/skirmish.ts";
import { chronicle } from "../../index.ts";

const units = (...organisations) => organisations.map((organisation) => ({ organisation }));
const combine = (count) => ({ type: "combine", others: Array.from({ length: count - 1 }, (_, index) => index + 1) });
const ours = (game) => statsOf(game).slice(1);
const formed = (game) => ours(game).map(({ organisation }) => organisation);
const PAIR = [8, 6];

it.each([
  [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [8, 1, 1],
  ],
  [
    [1, 1, 1, 1, 1],
    [4, 1],
  ],
  [[4, 1, 1], [6]],
  [[8, 4], [[8, 4]]],
  [
    [4, 4, 4, 4, 6],
    [[4, 4, 4, 4], 6],
  ],
  [[PAIR, 4], [[8, 6, 4]]],
  [[PAIR, PAIR], [[PAIR, PAIR]]],
  [[[PAIR, PAIR], PAIR], [[PAIR, PAIR, PAIR]]],
])("%j combine as %j", (parts, result) => {
  const game = inTurn(units(...parts));
  play(game, combine(parts.length));
  expect(formed(game)).toEqual(result);
});

it.each([
  [[1, 1, 1], /make no squad/],
  [[8, 1], /make no larger squad/],
  [[PAIR, 1], /A platoon is made of squads/],
  [
    [
      [PAIR, PAIR],
      [PAIR, PAIR],
    ],
    /no unit larger/,
  ],
])("%j cannot combine", (parts, reason) => {
  expect(refusalOf(inTurn(units(...parts)), combine(parts.length))).toMatch(reason);
});

it.each([
  [8, 3, [4, 1, 1, 1, 1]],
  [8, 2, [6, 1, 1]],
  [4, 1, [1, 1, 1, 1]],
  [[8, 6, 4], 1, [[8, 6], 4]],
  [[8, 6, 4], 2, [8, 6, 4]],
  [[PAIR, [4, 4]], undefined, [PAIR, [4, 4]]],
])("%j that loses %s of its parts leaves %j", (whole, leaving, result) => {
  const game = inTurn(units(whole));
  play(game, { type: "disband", leaving });
  expect(formed(game)).toEqual(result);
});

it("keeps the share of hit points lost, and ends the turn of all who take part", () => {
  const game = inTurn(units(8, 8));
  play(game, { type: "deed", deed: "damage", amount: 20, force: 1 });
  play(game, combine(2));
  expect([ours(game)[0].hp, hpOf(game, 3), game.state.active]).toEqual([18, 12, 2]);
  play(game, { type: "hold" }, 1);
  play(game, { type: "hold" });
  play(game, { type: "disband" }, 1, 1);
  expect([hpOf(game, 4), hpOf(game, 5)]).toEqual([20, 20]);
  expect(chronicle(game).map(({ story }) => story)).toEqual(
    expect.arrayContaining(["A and B combined as A 1.", "A 1 broke up into A 2 and A 3."]),
  );
});

it("leaves a creature that stands alone again with its own figures", () => {
  const game = inTurn([{ troops: [{ count: 2, creature: "ogre" }] }]);
  play(game, { type: "disband" });
  expect(ours(game)).toMatchObject([
    { hd: 4, aac: 16 },
    { hd: 4, aac: 16 },
  ]);
});

it("keeps magic-users apart and few, and gives back no spell", () => {
  const mages = { organisation: 4, spells: [{ name: "magic missile", casts: 2 }] };
  expect(refusalOf(inTurn([mages, { organisation: 4 }]), combine(2))).toMatch(/only with magic-users/);
  expect(refusalOf(inTurn([mages, mages, mages]), combine(3))).toMatch(/two squads/);
  const game = inTurn([mages, mages]);
  play(game, { type: "cast", spell: "magic missile", target: 2 }, 1);
  play(game, { type: "combine", others: [0] });
  expect([game.state.forces[3].state.casts, ours(game)[0].spellMultiplier]).toEqual([[1], 4]);
});

it("needs the units to be adjacent on a map", () => {
  const game = inTurn(
    [
      { organisation: 4, at: [0, 0] },
      { organisation: 4, at: [2, 0] },
    ],
    undefined,
    { map: { width: 9, height: 3 } },
  );
  expect(refusalOf(game, combine(2))).toBe("Not adjacent: B.");
});

it("loses no player character", () => {
  const game = inTurn([{ organisation: 4 }, { organisation: 4, general: { name: "Ada", level: 6, player: true } }]);
  play(game, { type: "fate", force: 1, character: 0, fate: "maimed" });
  play(game, combine(2));
  expect(ours(game)[0].attack).toBe(9);
  expect(game.state.forces[3]).toMatchObject({ plan: { heroes: [{ name: "Ada" }] }, fates: ["well", "maimed"] });
});

it("a hero who joins another unit takes the bonus along, at no cost in time", () => {
  const game = inTurn([{ organisation: 4, heroes: [{ name: "Ada", level: 7 }] }, { organisation: 4 }]);
  play(game, { type: "sendHero", hero: "Ada", target: 1 });
  expect([statsOf(game).map(({ attack }) => attack), game.state.active]).toEqual([[6, 9, 6], 0]);
});
