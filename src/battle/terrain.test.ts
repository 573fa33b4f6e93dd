// Cover, high ground, walls and gates (A4).
import { describe, expect, it } from "vitest";
import { begun } from "../../test/proving-ground.ts";

const ARMED = { stats: { ranged: "longbow (1d8)" } };
const options = { rangePenalties: false };
const attack = (weapon) => ({ type: "attack", target: "X", weapon });
/** A roll of 10 by A on X, who stand on the first two squares of the ground. */
const ten = (ground, weapon, X = {}) =>
  begun({ map: ground, A: { ...ARMED, at: [0, 0] }, X: { ...X, at: [1, 0] } }).give(attack(weapon), 10).tests[0];

describe("the ground", () => {
  it.each([
    ["woods give cover against shots", ".T", "Attack 10 vs 15", "Attack 10 vs 19"],
    ["ramparts give cover against everything from outside", ".R", "Attack 10 vs 19", "Attack 10 vs 19"],
    ["ramparts give none against a force that is on them", "RR", "Attack 10 vs 15", "Attack 10 vs 15"],
    ["high ground gives +1 in melee against lower", "^.", "Attack 11 vs 15", "Attack 10 vs 15"],
    ["high ground gives nothing against high ground", "^^", "Attack 10 vs 15", "Attack 10 vs 15"],
  ])("%s", (_, ground, melee, ranged) => {
    expect([ten(ground, "melee"), ten(ground, "ranged")]).toEqual([melee, ranged]);
  });

  it("gives no second cover to a force that has it as a standing modifier", () => {
    expect(["..", ".R"].map((ground) => ten(ground, "melee", { modifiers: ["cover"] }))).toEqual([
      "Attack 10 vs 19",
      "Attack 10 vs 19",
    ]);
  });
});

describe("a wall", () => {
  it.each([
    ["A.#.X", "A wall is in the way."],
    ["A#..X", null],
    ["A..#X", null],
    ["A#.#.X", "A wall is in the way."],
  ])("blocks shots except to or from a force beside it: %s", (map, refusal) => {
    expect(begun({ map, A: ARMED, options }).refusal(attack("ranged"))).toBe(refusal);
  });

  it("is scaled with a whole turn and a DC 15 Drill check", () => {
    const scaled = (natural) => begun({ map: "A#...X" }).give({ type: "scale", to: 2 }, natural);
    expect([scaled(5).place("A"), scaled(4).place("A"), scaled(4).active]).toEqual([[2, 0], [0, 0], "X"]);
    expect(begun({ map: "A#X" }).refusal({ type: "scale", to: 2 })).toMatch(/no wall with room beyond/);
  });

  it("of stone yields only to siege engines and Large creatures", () => {
    const batter = (troop, weapon) =>
      begun({ map: "A#.X", A: { troops: [{ count: 9, ...troop }] } }).refusal({ type: "batter", structure: 0, weapon });
    expect(batter({ melee: "2d6+9" }, "melee")).toMatch(/Only siege engines and Large/);
    expect([batter({ creature: "ogre" }, "melee"), batter({ ranged: "heavy catapult (6d6)" }, "ranged")]).toEqual([
      null,
      null,
    ]);
  });
});

describe("a gate", () => {
  const gate = { name: "the gate", kind: "gate", at: [1, 0], hp: 8 };
  const scene = { map: "A..X", A: ARMED, them: { structures: [gate] } };
  const batter = (weapon) => ({ type: "batter", structure: 0, weapon });

  it("opens to its owner alone", () => {
    expect(begun(scene).refusal({ type: "move", path: "e" })).toMatch(/blocked/);
    expect(begun(scene).hold().refusal({ type: "move", path: "w w" })).toBe(null);
  });

  it("puts out a force that changes sides while it stands in it", () => {
    const bout = begun({ ...scene, map: "A..X.Y" })
      .hold()
      .give({ type: "move", path: "w w" });
    expect(bout.place("X")).toEqual([1, 0]);
    expect(bout.set("X", "side", "Us").place("X")).toEqual([2, 0]);
  });

  it("loses each blow less its hardness, and falls into difficult ground", () => {
    const bout = begun(scene).give(batter("melee"), 8);
    expect(bout.told).toEqual(["A battered the gate. | 5 damage"]);
    expect(bout.hold().give(batter("melee"), 6).told).toContain("The gate came down.");
    expect(bout.hold().set("A", "speed", 0).refusal({ type: "move", path: "e" })).toMatch(/2 squares away/);
  });

  it("takes half from arrows", () => {
    expect(begun(scene).give(batter("ranged"), 8).told).toEqual(["A battered the gate in vain."]);
  });

  it("gives cover to those that it shelters while it stands, without a map too", () => {
    const bout = begun({ them: { structures: [{ name: "the gate", kind: "gate", shelters: ["X"] }] } });
    expect(bout.assault("X", 10).tests).toEqual(["Attack 10 vs 19"]);
    bout.hold().give({ type: "deed", deed: "damage", force: undefined, structure: 0, amount: 30 });
    expect(bout.assault("X", 10).tests).toEqual(["Attack 10 vs 15"]);
  });
});
