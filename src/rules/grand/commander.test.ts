import { expect, it } from "vitest";
import { begun } from "../../../test/proving-ground.ts";

const war = (scene) => begun({ rules: "grand", ...scene });
const next = (bout) => bout.game.automaticOrder();
const FAR = `A${".".repeat(30)}X`;

it.each(["auto", "attack", "skirmish"])("under %s goes round a sea to fight", (tactic) => {
  const map = `
    A..~~..X
    ...~~...
    ...~~...
    ........`;
  const orders = war({ map, A: { tactic }, X: { tactic: "stand" } }).watch("A", 3);
  expect(orders.map(({ type }) => type)).toContain("attack");
});

it("crosses a wall that it cannot go round", () => {
  const orders = war({ map: "A.#..X", X: { tactic: "hold" } }).watch("A", 8);
  expect(orders.map(({ type }) => type)).toEqual(expect.arrayContaining(["scale", "attack"]));
});

it("rests a worn legion while the enemy is far off, unless told to attack", () => {
  expect(next(war({ map: FAR }).harm("A", 20))).toMatchObject({ type: "defend", whole: true });
  expect(next(war({ map: FAR, A: { tactic: "attack" } }).harm("A", 20)).type).toBe("move");
});

it("under hold never moves, and is ready for an enemy that is near", () => {
  const hold = { A: { tactic: "hold" } };
  expect([next(war({ map: FAR, ...hold })).type, next(war({ map: "A..X", ...hold })).type]).toEqual(["hold", "ready"]);
});

it("finishes off the weaker of two enemies", () => {
  expect(next(war({ Y: {} }).harm("Y", 70))).toMatchObject({ type: "attack", target: 2, full: true });
});

it("retreats from a war that is lost, unless told to stand", () => {
  const lost = (tactic) => next(war({ A: { tactic }, X: { stats: { size: "colossal", hp: 60 } } }).harm("A", 51)).type;
  expect([lost("auto"), lost("stand")]).toEqual(["retreat", "attack"]);
});
