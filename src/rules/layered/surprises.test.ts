import { expect, it } from "vitest";
import { mustered } from "../../../test/proving-ground.ts";

const men = (count, figures = {}, more = {}) => ({
  troops: [{ count, hp: 20, ac: 14, melee: "1d8+2", ...figures }],
  ...more,
});
const four = (force) => ({ A: force, B: force, C: force, D: force });
const surprises = (scene) => {
  const { battle } = mustered(scene).game;
  return battle.system.surprises(battle).join(" ");
};
const grand = (scene) => surprises({ rules: "grand", ...scene });

it("has nothing to say of a plain, even fight", () => {
  expect([surprises({}), grand({ A: { stats: { hp: 90 } }, X: { stats: { hp: 90 } } })]).toEqual(["", ""]);
});

it("names splitting where it gives an army its chance, even with equal numbers", () => {
  expect(surprises({ ...four(men(100)), X: men(400) })).toMatch(/Damage ignores Size, so the 4 small forces of Us/);
});

it("does not name it where the army is simply the larger, or loses or wins in any case", () => {
  expect(surprises({ ...four(men(100)), X: men(100) })).toBe("");
  expect(surprises({ ...four(men(100, { hp: 6, melee: "1" })), X: men(400, { hp: 200 }) })).toBe("");
  expect(surprises({ ...four(men(100, { hp: 200, ac: 30 })), X: men(400) })).toBe("");
});

it("names the cap of one layer where it costs a hard hitter the battle, and not where it wins anyway", () => {
  const giant = (hp) => men(1, { hp, melee: "4d8+20" });
  expect(surprises({ A: giant(40), X: men(1000, { hp: 4 }) })).toMatch(/most of the damage of A is wasted/);
  expect(surprises({ A: giant(900), X: men(1000, { hp: 4 }) })).toBe("");
});

it("names high Drill where nobody in an even fight will break", () => {
  const drilled = (drill, morale = "rout") => surprises({ A: { drill }, X: { drill }, options: { morale } });
  expect([drilled(13), drilled(12), drilled(13, "off")]).toEqual([expect.stringMatching(/\+13/), "", ""]);
  const dead = men(100, { fearless: true });
  expect(surprises({ A: dead, X: dead, options: { morale: "rout" } })).toBe("");
});

it("names the first strike in a short, even war, and not in a one-sided one", () => {
  const legion = (hp, might) => ({ stats: { hp, might } });
  expect(grand({ A: legion(5, 6), X: legion(5, 6) })).toMatch(/striking first/);
  expect(grand({ A: legion(60, 6), X: legion(5, 0) })).toBe("");
});

it("names layers of 1 hp where they are much of an army", () => {
  const [levy, legion] = [men(10_000, { hp: 3 }), men(100_000, { hp: 90 })];
  expect(grand({ A: levy, X: legion })).toMatch(/one hit can destroy A/);
  expect(grand({ A: levy, B: legion, X: legion })).not.toMatch(/one hit/);
});

it("names endless recovery where a skirmisher cannot be caught", () => {
  const raid = (tactic) => grand({ map: "A........X", A: { tactic: "skirmish", stats: { speed: 50 } }, X: { tactic } });
  expect(raid("hold")).toMatch(/recover for ever/);
  expect(raid("auto")).not.toMatch(/recover for ever/);
});
