// Defeat (M20).
import { expect, it } from "vitest";
import { begun, fileOf } from "../../../test/proving-ground.ts";
import { forecast, muster } from "../../index.ts";

const doomed = (more = {}) => ({ stats: { size: "fine" }, general: { name: "Ugo", fort: 5 }, ...more });
const fate = (natural, options) => begun({ X: doomed(), options }).harm("X", 20, natural).force("X").fates[0];

it("calls for Fortitude at DC 15 + the present Size of the biggest enemy", () => {
  const bout = begun({ X: doomed(), B: { stats: { size: "huge" } } }).harm("B", 20);
  expect(bout.harm("X", 20, 15).tests).toEqual(["Survival 20 vs 20"]);
});

it.each([
  ["death", ["survived", "dead", "dead"]],
  ["maimOnFumble", ["survived", "dead", "maimed"]],
  ["deathOnFumble", ["survived", "maimed", "dead"]],
])("with survival: %s makes a pass, a failure and a natural 1 %j", (survival, fates) => {
  expect([14, 13, 1].map((natural) => fate(natural, { survival }))).toEqual(fates);
});

it("asks it of the general, each hero and each special unit", () => {
  const X = doomed({
    stats: { size: "diminutive" },
    heroes: [{ name: "Kit", level: 9 }],
    specialUnits: [{ name: "Bo", fort: 1 }],
  });
  const bout = begun({ X }).harm("X", 20).harm("X", 20, 14, 13, 17);
  expect(bout.tests).toEqual(["Survival 19 vs 19", "Survival 19 vs 19", "Survival 18 vs 19"]);
});

it("asks it of a force that fled only with survivalOnRout", () => {
  const fled = (options, ...rolls) =>
    begun({ map: "A.X", X: doomed(), options })
      .set("X", "routing", true)
      .hold()
      .give({ type: "flee" }, ...rolls);
  expect(fled({}).force("X").fates).toEqual([]);
  expect(fled({ survivalOnRout: true }, 2).force("X").fates).toEqual(["dead"]);
});

it("asks it of a general of several forces only when the last of them falls", () => {
  const bout = begun({ X: doomed(), Y: doomed() });
  expect(bout.harm("X", 20).tests).toEqual([]);
  expect(bout.harm("Y", 20, 2).told).toContain("Ugo died.");
});

it("leaves a player character's death to the GM, except in a forecast (A11)", () => {
  const X = doomed({ tactic: "stand", general: { name: "Ugo", player: true } });
  const bout = begun({ X }).harm("X", 20, 2);
  expect(bout.force("X").fates).toEqual(["dying"]);
  expect(bout.give({ type: "fate", force: "X", character: 0, fate: "dead" }).told).toEqual(["Ugo died."]);
  const { characters } = forecast(muster(fileOf({ X })).state, { trials: 200, seed: 1 });
  expect(characters.find(({ name }) => name === "Ugo").dies.chance).toBeGreaterThan(0.7);
});

it.each(["captivity", "release", "slaughter"])("lets the victor choose %s, once there is a victor", (choice) => {
  const bout = begun({ X: doomed() });
  expect(bout.refusal({ type: "mercy", choice })).toBe("There is no victor to choose.");
  expect(bout.harm("X", 20, 20).give({ type: "mercy", choice }).game.state.outcome.mercy).toBe(choice);
});
