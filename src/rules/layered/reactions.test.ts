// Attacks of opportunity (M11).
import { expect, it } from "vitest";
import { begun } from "../../../test/proving-ground.ts";
import { Game, muster } from "../../index.ts";

const strikers = (bout) =>
  bout.events
    .filter(({ occasion }) => occasion === "opportunity")
    .map(({ force }) => bout.game.state.forces[force].plan.name);

it("gives every adjacent enemy one attack at its best bonus on a force that moves away", () => {
  const map = `
    ...X.
    ..A.Z
    ...Y.`;
  const bout = begun({ map, X: { general: { bab: 12 } } }).move("w w", 2, 2);
  expect([strikers(bout), bout.tests]).toEqual([
    ["X", "Y"],
    ["Attack 14 vs 15", "Attack 2 vs 15"],
  ]);
  expect(bout.place("A")).toEqual([0, 1]);
});

it("gives none for coming up, or for a step that stays in reach", () => {
  expect(strikers(begun({ map: "A..X ...." }).move("e e").move("s"))).toEqual([]);
});

it("gives one on a force that marches by", () => {
  expect(strikers(begun({ map: "A...... ...X..." }).move("e e e e e e", 2))).toEqual(["X"]);
});

it("gives each enemy one a round", () => {
  const bout = begun({ map: "..AX ..B." }).move("w", 2).hold();
  expect(strikers(bout.move("w").move("e"))).toEqual([]);
  expect(strikers(bout.hold(2).move("w", 2))).toEqual(["X"]);
});

it("gives none to an enemy with no melee weapon, or one in full defence", () => {
  expect(strikers(begun({ map: ".AX", X: { stats: { melee: "none", ranged: "1d8" } } }).move("w"))).toEqual([]);
  expect(strikers(begun({ map: ".AX" }).hold().give({ type: "defend", whole: true }, 10).move("w"))).toEqual([]);
});

it("gives none on a withdrawal, which is two moves and the whole turn", () => {
  const bout = begun({ map: "............AX" }).give({ type: "withdraw", path: "w w w w w w w w w w w w" });
  expect([bout.place("A"), bout.active]).toEqual([[0, 0], "X"]);
});

it("gives none for shooting or casting in a melee", () => {
  const A = { troops: [{ count: 100, ranged: "longbow (1d8)", casterLevel: 1 }], spells: ["magic missile"] };
  expect(strikers(begun({ map: "AX", A }).strike("X", 2))).toEqual([]);
  expect(strikers(begun({ map: "AX", A }).give({ type: "cast", spell: "magic missile", target: "X" }, 2))).toEqual([]);
});

it("comes first in every turn of flight, with or without a map", () => {
  const bout = begun().set("X", "routing", true).hold();
  expect(bout.give({ type: "flee" }, 2).tests).toEqual(["Attack 6 vs 10"]);
  expect(bout.hold().give({ type: "rally" }, 2, 2).tests).toEqual(["Rally 12 vs 15", "Attack 6 vs 10"]);
});

it("stops a move if it breaks the force", () => {
  const bout = begun({ map: "...AX", options: { morale: "rout" }, A: { stats: { hp: 3 } } }).move("w w", 15, 1, 2);
  expect([bout.place("A"), bout.conditions("A"), bout.active]).toEqual([[3, 0], ["Routing"], "X"]);
});

it("gives one on a force that goes over a wall", () => {
  const bout = begun({ map: "XA#." }).give({ type: "scale", to: 3 }, 10, 2);
  expect([strikers(bout), bout.place("A")]).toEqual([["X"], [3, 0]]);
});

it("gives one to a hidden enemy, which that reveals", () => {
  const stats = { size: "medium", hp: 50, ac: 10, might: 0 };
  const sides = [
    { name: "Us", forces: [{ name: "A", stats }] },
    { name: "Them", forces: [{ name: "X", stats, hidden: true }] },
  ];
  const game = new Game(muster({ rules: "grand", options: { morale: "off" }, turnOrder: ["A", "X"], sides }).state);
  game.give({ type: "proceed" });
  game.give({ type: "retreat", force: 0 });
  expect(strikers({ game, events: game.steps.at(-1).events })).toEqual(["X"]);
  expect(game.state.forces[1].hidden).toBe(false);
});
