// Hidden forces (A9).
import { expect, it } from "vitest";
import { begun, mustered } from "../../test/proving-ground.ts";

const hidden = { hidden: true };

it("cannot be targeted", () => {
  const bout = begun({ X: hidden, A: { troops: [{ count: 9, melee: "1d6" }], spells: ["fireball"] } });
  for (const type of ["attack", "charge", "calledShot", "cast", "ready"])
    expect(bout.refusal({ type, target: "X", spell: "fireball" })).toBe("There is no such enemy in sight.");
});

it("counts toward no enemy's DC", () => {
  const bout = mustered({ options: { morale: "rout" }, Y: { ...hidden, stats: { size: "colossal" } } });
  expect(bout.give({ type: "proceed" }, 10, 10).tests).toEqual(["Rout check 20 vs 15", "Rout check 20 vs 15"]);
});

it("is revealed when it attacks, even if it misses, but not when it waits", () => {
  const bout = begun({ X: hidden }).hold(3);
  expect([bout.force("X").hidden, bout.assault("A", 2).force("X").hidden]).toEqual([true, false]);
});

it("is revealed by an enemy that comes adjacent, which stops that move", () => {
  const bout = begun({ X: hidden, map: "A...... ....X.." }).move("e e e e e e");
  expect([bout.place("A"), bout.force("X").hidden]).toEqual([[3, 0], false]);
  expect(bout.refusal({ type: "attack", target: "X" })).toBe(null);
});

it("stays hidden as it moves, until it comes beside an enemy", () => {
  const bout = begun({ X: hidden, map: "A...X" }).hold();
  expect([bout.move("w w").force("X").hidden, bout.move("w").force("X").hidden]).toEqual([true, false]);
});

it("is revealed, and hidden, by the GM", () => {
  expect(begun({ X: hidden }).set("X", "hidden", false).refusal({ type: "attack", target: "X" })).toBe(null);
  expect(begun().set("X", "hidden", true).refusal({ type: "attack", target: "X" })).toMatch(/no such enemy/);
});

it.each(["mass", "grand"])("makes no difference to the enemy's commander where it lies, under %s", (rules) => {
  const order = (map) => begun({ rules, map, Y: hidden }).game.automaticOrder();
  expect(order("A......X ........ Y.......")).toEqual(order("A......X ........ .......Y"));
});
