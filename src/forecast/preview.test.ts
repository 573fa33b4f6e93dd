import { expect, it } from "vitest";
import { chanceBattle } from "../../test/chance-battles.ts";
import { begun, example, standUp } from "../../test/duels.ts";
import { Game, preview, systems } from "../index.ts";

const swords = {
  name: "Swords",
  general: { bab: 6 },
  stats: { size: "medium", hp: 20, ac: 10, melee: "sword (1d8+1/19-20)" },
};
const orcs = (stats = {}, rest = {}) => ({
  name: "Orcs",
  stats: { size: "medium", hp: 5, ac: 16, melee: "1d6", ...stats },
  ...rest,
});
const attack = { type: "attack", force: 0, target: 1 };
const chanceOf = (list, label) => list.find((one) => one.label === label)?.chance ?? 0;

it("gives each attack's exact chance and damage: +6 and +1 against AC 16", () => {
  const { attacks, hit } = preview(begun(standUp([swords], [orcs()])), { ...attack, full: true });
  expect(attacks).toMatchObject([
    { chance: 0.55, needs: 10, damage: [2, 9], critical: [4, 18], against: { value: 16 } },
    { chance: 0.3, needs: 15 },
  ]);
  expect(hit).toBeCloseTo(1 - 0.45 * 0.7);
});

it("knows that a 20 always hits and a 1 always misses", () => {
  const against = (ac) => preview(begun(standUp([swords], [orcs({ ac })])), attack).hit;
  expect([against(99), against(0)]).toEqual([expect.closeTo(0.05), expect.closeTo(0.95)]);
});

it("gives the chance to drop a Size and to rout", () => {
  // A hit drops a layer of 5 on 4 to 8 of a d8, and a critical (10% × 55%) on all but two 1s. Drill 30 cannot be
  // broken at the start, but Drill 4 then fails DC 16 on 1 to 11.
  const file = standUp([{ ...swords, drill: 30 }], [orcs({}, { drill: 30 })], { options: {} });
  const game = new Game(begun(file));
  game.give({ type: "set", force: 1, key: "drill", value: 4 });
  const { effects, damage } = preview(game.state, attack);
  const drops = (0.55 - 0.055) * (5 / 8) + 0.055 * (63 / 64);
  expect(chanceOf(effects, "Drops a Size")).toBeCloseTo(drops, 1.2);
  expect(chanceOf(effects, "Routing")).toBeCloseTo(drops * 0.55, 1.2);
  expect(damage.mean).toBeCloseTo(0.605 * 5.5, 0.3);
});

it("gives the chance to destroy", () => {
  const { effects } = preview(begun(standUp([swords], [orcs({ size: "fine", hp: 1 })])), attack);
  expect(chanceOf(effects, "Destroyed")).toBeCloseTo(0.55, 1.2);
});

it("counts the Drill check that a charge needs: DC 12 at +5, and then +8 against AC 16", () => {
  const file = standUp([{ ...swords, drill: 5, at: [0, 0] }], [orcs({}, { at: [5, 0] })], {
    map: { width: 9, height: 3 },
  });
  const { check, attacks, hit } = preview(begun(file), { ...attack, type: "charge" });
  expect([check.chance, attacks[0].chance, hit]).toEqual([0.7, 0.65, expect.closeTo(0.455)]);
});

it("gives the risk of walking away from an enemy: +0 against AC 10", () => {
  const file = standUp([{ ...swords, at: [2, 0] }], [orcs({}, { at: [3, 0] })], { map: { width: 9, height: 3 } });
  const { risks, hit } = preview(begun(file), { type: "move", force: 0, path: [1, 0] });
  expect([hit, chanceOf(risks, "Takes losses")]).toEqual([null, expect.closeTo(0.55, 1.2)]);
});

it("leaves the party's toll out of the round's last order", () => {
  const file = standUp([swords], [orcs({ size: "fine", hp: 1, ac: 99 }, { tactic: "auto" })], {
    turnOrder: ["Orcs", "Swords"],
  });
  file.sides[0].party = { toll: "1d4", deed: "damage" };
  const game = new Game(begun(file));
  game.give({ type: "hold", force: 1 });
  expect(chanceOf(preview(game.state, attack).effects, "Destroyed")).toBeLessThan(0.1);
});

it("resolves a declaration: at +25 against AC 13, an 18 or 19 shakes, and a 20 frightens", () => {
  const troop = (name, melee) => ({ name, troops: [{ count: 100, name, ac: 13, melee }] });
  const file = standUp([troop("Elves", "sword +25 (1d8)")], [troop("Orcs", "club +0 (1d4)")], {
    rules: "hyper",
    options: {},
  });
  const { attacks, damage, effects, wholeRound } = preview(begun(file), attack);
  expect(attacks).toMatchObject([{ chance: 1, damage: [13, 31], critical: [64, 64] }]);
  expect([wholeRound, damage.unit]).toEqual([true, "%"]);
  expect(chanceOf(effects, "Shaken")).toBeCloseTo(0.1, 1.3);
  expect(chanceOf(effects, "Frightened")).toBeCloseTo(0.05, 1.3);
});

it("has no natural 1 or 20 where the rules have none", () => {
  const squad = (name) => ({ name, troops: [{ count: 8, name, melee: "1d6" }] });
  const state = begun(standUp([squad("A")], [squad("B")], { rules: "squad", options: {} }));
  const game = new Game(state);
  const [{ chance, modifiers, against }] = preview(state, game.automaticOrder()).attacks;
  const bonus = modifiers.reduce((sum, { value }) => sum + value, 0);
  expect(chance).toBe(Math.min(1, (21 + bonus - against.value) / 20));
});

it("does not depend on the battle's dice, and refuses an illegal order with its reason", () => {
  const state = begun(standUp([swords], [orcs()]));
  expect(preview({ ...state, dice: [1, 2, 3, 4] }, attack)).toEqual(preview(state, attack));
  expect(() => preview(state, { ...attack, force: 1, target: 0 })).toThrow("It is not the turn of Orcs.");
});

it.each(systems().map(({ key }) => key))("previews every kind of %s order and changes nothing", (rules) => {
  for (const first of [begun(example("rematch"), rules), chanceBattle(1, rules), chanceBattle(2, rules)]) {
    const game = new Game(first);
    game.playOn(({ round, active }) => round >= 2 && active >= 0);
    const { battle, state } = game;
    const before = JSON.stringify(state);
    for (const { options } of state.outcome ? [] : battle.system.offers(battle, battle.force(state.active))) {
      for (const { order } of options.slice(0, 1)) {
        const { effects, risks, hit } = preview(state, order);
        for (const chance of [hit ?? 0, ...[...effects, ...risks].map((one) => one.chance)])
          expect(chance >= 0 && chance <= 1).toBe(true);
      }
    }
    expect(JSON.stringify(state)).toBe(before);
  }
});
