// Special units and called shots (M16).
import { expect, it } from "vitest";
import { problemsOf } from "../../../test/battle-files.ts";
import { begun, figuresOf, mustered } from "../../../test/proving-ground.ts";

const SHOT = { type: "calledShot", target: "X" };
const A = { general: { bab: 10 } };
const options = { morale: "rout" };

it("gives one for each Size above Fine, whoever else is there", () => {
  const units = (size) => figuresOf({ stats: { size }, heroes: ["Kit"], general: { name: "Ada" } }).specialUnits;
  expect(["fine", "tiny", "medium", "colossal"].map(units)).toEqual([0, 2, 4, 8]);
});

it("builds one from its class, its level and the fixed scores, with average hit points", () => {
  const specialUnits = [
    { name: "Bo", class: "barbarian", level: 5, con: 15 },
    { name: "Wen", class: "wizard", level: 3, con: 8 },
  ];
  const { reason } = mustered({ A: { general: { level: 5 }, specialUnits } })
    .card("A")
    .rows.at(-1);
  expect(reason).toContain("Bo, barbarian 5, 48 hp, Fortitude +6; Wen, wizard 3, 6 hp, Fortitude +0");
});

it("refuses too many, rolled scores, and one above the general unless the force is the GM's", () => {
  const problems = (force) => problemsOf(() => figuresOf(force));
  expect(problems({ stats: { size: "fine" }, specialUnits: [{ name: "Bo" }] })).toEqual([
    expect.stringMatching(/0 special units/),
  ]);
  expect(problems({ specialUnits: [{ name: "Bo", con: 11 }] })).toEqual([
    expect.stringMatching(/15, 14, 13, 12, 10 and 8/),
  ]);
  expect(problems({ specialUnits: [{ name: "Bo", level: 2 }] })).toEqual([
    expect.stringMatching(/above the general's/),
  ]);
  expect(problems({ specialUnits: [{ name: "Bo", level: 2 }], gmControlled: true })).toEqual([]);
});

it("makes a called shot at −10, which deals no damage and forces a check at +1 for each unit down", () => {
  const bout = begun({ A, options, X: { specialUnits: [{ name: "Bo" }] } });
  expect(bout.give(SHOT, 15, 6).tests).toEqual(["Attack 15 vs 15", "Rout check 16 vs 16"]);
  expect(bout.told[0]).toBe("A struck down Bo.");
  expect(bout.hold(2).give(SHOT, 14).tests).toEqual(["Attack 14 vs 15"]);
  expect(bout.hold(2).give(SHOT, 20, 6).tests).toEqual(["Attack 20 vs 15", "Rout check 16 vs 17"]);
  expect([bout.strength("X"), bout.conditions("X")]).toEqual(["Medium 20", ["Routing"]]);
});

it("adds the enemy's Size to that check, and takes the GM's own penalty", () => {
  const bout = begun({ A, X: { stats: { size: "tiny" } }, options: { ...options, calledShotPenalty: 4 } });
  expect(bout.give(SHOT, 9, 10).tests).toEqual(["Attack 15 vs 15", "Rout check 20 vs 18"]);
});

it("cannot single out a general or a player character", () => {
  const bout = begun({ A, X: { stats: { size: "diminutive" }, heroes: ["Kit"] } })
    .give(SHOT, 15)
    .hold(2);
  expect(bout.force("X").fates).toEqual(["well", "well", "knocked out"]);
  expect(bout.refusal(SHOT)).toBe("That force has no special unit standing.");
});
