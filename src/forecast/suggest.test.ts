import { expect, it } from "vitest";
import { chanceBattle } from "../../test/chance-battles.ts";
import { begun, standUp } from "../../test/duels.ts";
import { Game, muster, suggest, systems } from "../index.ts";
import { candidatesFor } from "./candidates.ts";

const force = (name, stats, rest = {}) => ({
  name,
  general: { bab: 5 },
  stats: { size: "fine", ac: 10, ...stats },
  ...rest,
});
const knights = force("Knights", { hp: 20, melee: "1d6" });
const wall = force("Sheep", { hp: 12 });
const killers = force("Killers", { hp: 1, melee: "4d10" });

it("finds a better order than the commander's, and shows the odds after each", () => {
  const { suggestions } = suggest(begun(standUp([knights], [wall, killers])), { trials: 4_000 });
  expect(suggestions[0].order).toMatchObject({ target: 2 });
  const usual = suggestions.find((one) => one.usual);
  expect(usual).toMatchObject({ label: "Attack: Sheep", asGood: false });
  expect(suggestions[0].win).toBeGreaterThan(usual.high);
});

it("takes no account of enemies that are hidden or yet to come", () => {
  const advice = (...more) => suggest(begun(standUp([knights], [wall, ...more])), { trials: 300 }).suggestions;
  expect(advice({ ...killers, hidden: true })).toEqual(advice());
  expect(advice({ ...killers, arrives: 2 })).toEqual(advice());
  expect(suggest(begun(standUp([knights], [{ ...killers, hidden: true }]))).suggestions).toEqual([]);
});

it("does not read what the enemy has declared", () => {
  const unit = (name) => ({ name, tactic: "auto", troops: [{ count: 60, name, ac: 12, melee: "sword +9 (1d8)" }] });
  const state = begun(
    standUp([unit("A"), unit("B")], [unit("C"), unit("D")], { rules: "hyper", options: {}, turnOrder: ["C", "D"] }),
  );
  const after = (order) => {
    const game = new Game(state);
    for (const force of [2, 3]) expect(game.give({ ...order, force }).kind).toBe("done");
    return suggest(game.state, { force: 0, trials: 300 });
  };
  expect(after({ type: "flee" })).toEqual(after({ type: "attack", target: 1 }));
  expect(after({ type: "attack", target: 0, full: true })).toEqual(after({ type: "attack", target: 1 }));
});

it.each(systems().map(({ key }) => key))("gives only legal %s orders, and never reorganises a force", (rules) => {
  for (let seed = 0; seed < 8; seed++) {
    const game = new Game(chanceBattle(seed, rules));
    game.playOn(({ round, active }) => round > seed % 3 && active >= 0);
    const { battle, state } = game;
    if (state.outcome !== null) continue;
    const types = candidatesFor(battle, battle.force(state.active)).map(({ order }) => order.type);
    expect(types.filter((type) => /split|merge|combine|disband/.test(type))).toEqual([]);
    for (const { order } of suggest(state, { trials: 1 }).suggestions)
      expect(new Game(state).give(order).kind).toBe("done");
  }
});

it("says why there is nothing to advise", () => {
  const file = standUp([knights], [wall]);
  expect(() => suggest(muster(file).state)).toThrow("has not begun");
  expect(() => suggest(begun(file), { force: 1 })).toThrow("It is not the turn of Sheep.");
});
