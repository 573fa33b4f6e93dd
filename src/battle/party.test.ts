// The party's deeds and its toll (A11).
import { expect, it } from "vitest";
import { begun, times } from "../../test/proving-ground.ts";

const deed = (kind, amount) => ({ type: "deed", deed: kind, amount, force: "X", party: true });

it("kills soldiers one by one, and the layer follows", () => {
  const bout = begun().give(deed("kill", 25));
  expect([bout.heads("X"), bout.strength("X")]).toEqual([75, "Medium 10"]);
  expect(times(3, 1).map((one) => bout.give(deed("kill", one)).heads("X"))).toEqual([74, 73, 72]);
});

it("takes several Sizes by killing enough, with one rout check", () => {
  const bout = begun({ options: { morale: "rout" } }).give(deed("kill", 85), 10);
  expect([bout.heads("X"), bout.strength("X"), bout.tests]).toEqual([15, "Tiny 10", ["Rout check 20 vs 17"]]);
  expect(bout.give(deed("kill", 15), ...times(5, 10)).winner).toBe("Us");
});

it("brings soldiers back, up to the muster", () => {
  const bout = begun().give(deed("kill", 60));
  expect([20, 500].map((amount) => bout.give(deed("restore", amount)).heads("X"))).toEqual([60, 100]);
});

it("deals damage as one hit, and heals the present layer", () => {
  const bout = begun().give(deed("damage", 50)).give(deed("damage", 9));
  expect([bout.strength("X"), bout.give(deed("heal", 50)).strength("X")]).toEqual(["Small 11", "Small 20"]);
});

it("takes its toll at the end of each round, on the nearest enemy", () => {
  const bout = begun({ map: "A.Y..X", us: { party: { toll: "2d6+1" } } })
    .hold(2)
    .give({ type: "hold" }, 9);
  expect([bout.heads("X"), bout.heads("Y")]).toEqual([100, 90]);
});

it("takes it on the named force while that is there, as damage if the file says so", () => {
  const bout = begun({ map: "A.Y..X", us: { party: { toll: "5", deed: "damage", target: "X" } } }).hold(3);
  expect([bout.strength("X"), bout.strength("Y")]).toEqual(["Medium 15", "Medium 20"]);
  expect(bout.give({ type: "remove", force: "X" }).hold(2).strength("Y")).toBe("Medium 15");
});

it("takes none in a round whose deeds the GM has entered", () => {
  const bout = begun({ us: { party: { toll: "10" } } }).give(deed("kill", 1));
  expect([bout.hold(2).heads("X"), bout.hold(2).heads("X")]).toEqual([99, 89]);
});
