// The GM outranks the rules (A8, M21).
import { describe, expect, it } from "vitest";
import { begun, mustered } from "../../test/proving-ground.ts";
import { musterForce, square } from "../index.ts";

const check = (details) => ({ type: "check", force: "A", ...details });

describe("setting a figure", () => {
  it.each([
    ["attack", 7, "A", ["Attack 9 vs 15", "Attack 4 vs 15"]],
    ["wit", 3, "A", ["Attack 5 vs 15"]],
    ["ac", 21, "X", ["Attack 2 vs 21"]],
    ["formation", "loose", "X", ["Attack 2 vs 13"]],
    ["routing", true, "X", ["Attack 6 vs 10"]],
    ["disoriented", true, "X", ["Attack 2 vs 13"]],
  ])("such as %s to %s changes the next attack", (key, value, force, tests) => {
    expect(
      begun()
        .set(force, key, value)
        .assault("X", ...tests.map(() => 2)).tests,
    ).toEqual(tests);
  });

  it("changes damage, Size, hit points and Drill", () => {
    expect(begun().set("A", "melee", "2d6+5").strike("X", 15, 12).strength("X")).toBe("Medium 3");
    expect(begun().set("A", "meleeMight", 9).strike("X", 15, 1).strength("X")).toBe("Medium 10");
    expect(begun().set("X", "size", "huge").set("X", "layer", 30).set("X", "hp", 7).strength("X")).toBe("Huge 7");
    expect(
      begun()
        .set("A", "drill", 3)
        .set("A", "leadership", 1)
        .give(check({ check: "drill" }), 9).tests,
    ).toEqual(["Drill check 13 vs 15"]);
  });

  it("changes sides, which may end the battle", () => {
    expect(begun().set("X", "side", "Us").winner).toBe("Us");
  });

  it("is refused for a wrong key or value, with the reason", () => {
    const refusal = (key, value) => begun().refusal({ type: "set", force: "A", key, value });
    expect(refusal("dril", 1)).toMatch(/Did you mean "drill"/);
    expect(refusal("hp", 21)).toMatch(/from 1 to 20/);
    expect(refusal("melee", "sharp")).toMatch(/not dice/);
  });
});

describe("a check that the GM calls for", () => {
  it("has the result that the rules give it, with morale off too", () => {
    const bout = begun({ X: { stats: { size: "large" } } }).give(check({ check: "rout", modifier: -3 }), 8);
    expect([bout.tests, bout.conditions("A")]).toEqual([["Rout check 15 vs 16"], ["Routing"]]);
    expect(bout.give(check({ check: "rally", dc: 12 }), 2).conditions("A")).toEqual(["Loose formation"]);
  });

  it("may be any named roll against a DC", () => {
    const bout = begun().give(check({ check: "swim", dc: 12, modifier: 2 }), 10);
    expect([bout.tests, bout.told]).toEqual([["swim 12 vs 12"], ["A passed the swim check."]]);
  });

  it("may be opposed, and a tie leaves things as they were", () => {
    const feint = (natural) =>
      begun().give(check({ check: "feint", against: "X", theirModifier: 2 }), natural, 10).told;
    expect([feint(13), feint(12)]).toEqual([
      ["A won the feint check against X."],
      ["A lost the feint check against X."],
    ]);
  });
});

describe("a named modifier", () => {
  const flank = { type: "modify", force: "A", name: "flanking", attack: 2, damage: 3 };

  it("is given as a reason in the roll, and ends with its last round", () => {
    const bout = begun().give({ ...flank, rounds: 2 });
    expect(bout.assault("X", 13, 1).rolls[0].modifiers).toEqual([{ value: 2, reason: "flanking" }]);
    expect(bout.strength("X")).toBe("Medium 14");
    expect([1, 2].map(() => bout.hold().assault("X", 2).rolls[0].total)).toEqual([4, 2]);
  });

  it("may be limited to one kind of attack, and taken away", () => {
    expect(
      begun()
        .give({ ...flank, against: "ranged" })
        .assault("X", 2).rolls[0].total,
    ).toBe(2);
    expect(begun().give(flank).give({ type: "unmodify", name: "flanking" }).assault("X", 2).rolls[0].total).toBe(2);
  });
});

describe("adding, moving and removing", () => {
  it("brings a new force in with its own initiative and its opening check", () => {
    const bout = mustered({ turnOrder: null, options: { morale: "rout" } }).give({ type: "proceed" }, 15, 5, 10, 10);
    const [add] = musterForce(bout.game.state, 0, { name: "B", stats: { size: "small" } });
    expect(bout.give(add, 10, 10).tests).toEqual(["Rout check 20 vs 16"]);
    expect([bout.active, bout.hold().active, bout.hold().active]).toEqual(["A", "B", "X"]);
  });

  it("moves a force anywhere that it fits, with no attack of opportunity", () => {
    const bout = begun({ map: "AX~." });
    expect(bout.refusal({ type: "place", at: square(2, 0) })).toBe("There is no room for A there.");
    expect(bout.give({ type: "place", at: square(3, 0) }).place("A")).toEqual([3, 0]);
  });

  it("passes the turn on from a force that is removed", () => {
    expect(begun({ B: {} }).give({ type: "remove" }).active).toBe("B");
  });

  it("brings a destroyed force back barely standing", () => {
    const bout = begun({ X: { stats: { size: "fine" } }, Y: {} }).harm("X", 20, 20);
    expect(bout.give({ type: "place", force: "X" }).strength("X")).toBe("Fine 1");
  });
});

it.each([
  { type: "set", key: "size", value: "large" },
  { type: "deed", deed: "damage", amount: 25 },
  { type: "modify", name: "mud", speed: -10 },
  { type: "place", at: square(2, 1) },
  { type: "remove" },
  { type: "end", side: 0 },
  { type: "note", text: "Rain." },
])("logs $type as a step, which undo takes back", (ruling) => {
  const bout = begun({ map: "A...X ....." });
  const before = bout.game.state;
  expect(bout.give(ruling).told.length).toBeGreaterThan(0);
  bout.game.undo();
  expect(bout.game.state).toEqual(before);
});
