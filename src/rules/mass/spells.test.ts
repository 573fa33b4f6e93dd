// Spells (M15) and breath weapons (A10).
import { describe, expect, it } from "vitest";
import { begun } from "../../../test/proving-ground.ts";

const casters = (spell, casterLevel = 5, more = {}) => ({
  troops: [{ count: 100, hp: 20, ac: 12, casterLevel, melee: "1d4" }],
  spells: [{ name: spell, casts: 2, ...more }],
});
const order = (spell, target = "X") => ({ type: "cast", spell, target });
const cast = (spell, scene, target, ...rolls) =>
  begun({ A: casters(spell), ...scene }).give(order(spell, target), ...rolls);
const immune = (...energies) => ({ troops: [{ count: 100, hp: 20, immune: energies }] });
const row = (spell, level) =>
  begun({ A: casters(spell, level) })
    .card("A")
    .rows.find(({ label }) => label === "Spell").reason;

describe("a casting", () => {
  it("deals one casting's dice, and a Drill save against 10 + its level halves them, rounding down", () => {
    const failed = cast("fireball", {}, "X", 15, 2);
    expect([failed.rolls[0].dice, failed.tests, failed.strength("X")]).toEqual([
      "5d6",
      ["Drill save 12 vs 13"],
      "Medium 5",
    ]);
    expect(cast("fireball", {}, "X", 15, 3).strength("X")).toBe("Medium 13");
  });

  it("takes the file's DC", () => {
    expect(cast("fireball", { A: casters("fireball", 5, { dc: 18 }) }, "X", 5, 2).tests).toEqual([
      "Drill save 12 vs 18",
    ]);
  });

  it("is at the average level of those who cast", () => {
    const troops = [{ count: 10, casterLevel: 10 }, { count: 30, casterLevel: 6 }, { count: 60 }];
    expect(cast("fireball", { A: { troops, spells: ["fireball"] } }, "X", 7, 2).rolls[0].dice).toBe("7d6");
  });

  it("has the spell's flat bonus as its Might", () => {
    expect(cast("magic missile", {}, "X", 6).rolls).toMatchObject([
      { dice: "3d4", modifiers: [{ value: 3, reason: "Might" }] },
    ]);
  });

  it("comes once a turn, while casts are left", () => {
    const missile = order("magic missile");
    const bout = cast("magic missile", {}, "X", 3);
    expect(bout.refusal(missile)).toMatch(/standard action/);
    expect(bout.hold(2).give(missile, 3).hold(2).refusal(missile)).toBe("It has no magic missile left.");
    expect(bout.refusal(order("wish"))).toBe("It has no such spell.");
  });

  it("touches only the target force, and takes one layer at most", () => {
    const bout = cast("fireball", { map: "A.XY ..B." }, "X", 30, 2);
    expect(["X", "Y", "B"].map((name) => bout.strength(name))).toEqual(["Small 20", "Medium 20", "Medium 20"]);
  });

  it("reaches as far as the spell does, and under 100 ft the next square", () => {
    const refusal = (spell, map) => begun({ A: casters(spell), map }).refusal(order(spell));
    expect([refusal("fireball", "A.....X"), refusal("burning hands", "AX")]).toEqual([null, null]);
    for (const far of [refusal("fireball", "A......X"), refusal("burning hands", "A.X"), refusal("fireball", "A.#..X")])
      expect(far).toMatch(/Out of range or sight/);
  });

  it("spares the immune, as far as it is of their energy", () => {
    expect(cast("fireball", { X: immune("fire") }, "X").strength("X")).toBe("Medium 20");
    expect(cast("flame strike", { X: immune("fire") }, "X", 20, 2).strength("X")).toBe("Medium 10");
    expect(cast("ice storm", { X: immune("cold") }, "X", 20).strength("X")).toBe("Medium 8");
  });
});

describe("the spells", () => {
  it.each([
    ["magic missile", 1, "1d4+1 force; adjacent only"],
    ["magic missile", 20, "5d4+5 force; up to 300 ft"],
    ["burning hands", 9, "5d4 fire; DC 11 for half; adjacent only"],
    ["scorching ray", 6, "4d6 fire on a touch attack; adjacent only"],
    ["scorching ray", 7, "8d6 fire on a touch attack; adjacent only"],
    ["fireball", 15, "10d6 fire; DC 13 for half; up to 1000 ft"],
    ["lightning bolt", 6, "6d6 electricity; DC 13 for half; adjacent only"],
    ["ice storm", 10, "5d6 cold; up to 800 ft"],
    ["cone of cold", 20, "15d6 cold; DC 15 for half; adjacent only"],
    ["flame strike", 10, "10d6 fire; DC 15 for half; up to 200 ft"],
    ["mage armor", 2, "+4 AC for 120 rounds; adjacent only"],
    ["shield", 3, "+4 AC for 3 rounds; on itself"],
    ["bless", 4, "+1 attack for 4 rounds; adjacent only"],
    ["cure wounds", 9, "Heals 1d8+5; adjacent only"],
    ["mass cure", 12, "Heals 1d8+12; adjacent only"],
  ])("%s at caster level %i is %s", (spell, level, words) => {
    expect(row(spell, level)).toBe(words);
  });

  it("scorching ray needs a touch attack, which no armour stops, real or conjured", () => {
    const X = { troops: [{ count: 100, hp: 20, ac: 18, touch: 11, casterLevel: 1 }], spells: ["mage armor"] };
    const bout = begun({ A: casters("scorching ray"), X })
      .hold()
      .give(order("mage armor"))
      .hold();
    expect(bout.give(order("scorching ray"), 11, 14).tests).toEqual(["Attack 11 vs 11"]);
    expect(bout.strength("X")).toBe("Medium 6");
  });

  it("shield lasts a round for each caster level", () => {
    const bout = cast("shield", { A: casters("shield", 2) }, "A").hold();
    const acs = [1, 2, 3].map(() => [bout.assault("A", 2).rolls[0].against.value, bout.hold()][0]);
    expect(acs).toEqual([16, 16, 12]);
  });

  it("shield stops magic missile, and is for the casters alone", () => {
    const bout = cast("shield", { X: casters("magic missile") }, "A").hold();
    expect(bout.give(order("magic missile", "A")).strength("A")).toBe("Medium 20");
    expect(begun({ A: casters("shield"), B: {} }).refusal(order("shield", "B"))).toMatch(/only on itself/);
  });

  it("bless gives a friend +1 to attack, and does not stack with itself", () => {
    const bout = cast("bless", { B: {} }, "B").hold(3).give(order("bless", "B")).hold();
    expect(bout.assault("X", 2).tests).toEqual(["Attack 3 vs 15"]);
    expect(begun({ A: casters("bless") }).refusal(order("bless"))).toMatch(/only on a friend/);
  });

  it("haste, though shorter than a minute, lasts a round, with an extra attack and 30 ft more", () => {
    const bout = cast("haste", { map: "ABX" }, "B").hold();
    expect(bout.standing("B").turn).toContain("Move 12 sq");
    expect(bout.assault("X", 2, 2).tests).toEqual(["Attack 3 vs 15", "Attack 3 vs 15"]);
    expect(bout.hold(2).assault("X", 2).tests).toEqual(["Attack 2 vs 15"]);
  });

  it("slow leaves one action at half speed and −1, unless the save negates it", () => {
    const slowed = cast("slow", { map: "AX" }, "X", 2).hold();
    expect(slowed.standing("X").turn).toEqual(["Move 3 sq", "1 action"]);
    expect([slowed.strike("A", 5).tests, slowed.active]).toEqual([["Attack 4 vs 12"], "A"]);
    expect(cast("slow", {}, "X", 3).force("X").effects).toEqual([]);
  });

  it("fear routs a force that fails its save, but not the fearless", () => {
    expect([3, 4].map((natural) => cast("fear", {}, "X", natural).conditions("X"))).toEqual([["Routing"], []]);
    expect(cast("fear", { X: { troops: [{ count: 9, creature: "skeleton" }] } }, "X").conditions("X")).toEqual([]);
  });

  it("healing restores the present layer only", () => {
    const bout = begun({ A: casters("cure wounds"), B: {} })
      .harm("B", 20)
      .harm("B", 10);
    expect(bout.give(order("cure wounds", "B"), 1).strength("B")).toBe("Small 16");
    expect(bout.hold(3).give(order("cure wounds", "B"), 8).strength("B")).toBe("Small 20");
  });

  it("may be the GM's own", () => {
    const spells = {
      Blight: { level: 6, range: 300, damage: "1d4+1", levelsPerSet: 2, save: "negates", ac: -2, rounds: 40 },
    };
    const blight = (...rolls) => cast("Blight", { spells, map: "A..X" }, "X", ...rolls);
    expect([blight(6, 5).strength("X"), blight(6, 6).strength("X")]).toEqual(["Medium 11", "Medium 20"]);
    expect(blight(6, 5).force("X").effects).toMatchObject([{ name: "Blight", ac: -2, until: 2 }]);
  });
});

it("a breath is a spell that comes back after its recharge", () => {
  const A = { troops: [{ count: 1, creature: "great wyrm red dragon" }] };
  const bout = begun({ A, X: { stats: { hp: 200 } } }).give(order("breath"), 130, 2, 20);
  expect([bout.rolls[0].dice, bout.tests, bout.strength("X")]).toEqual([
    "24d10",
    ["Drill save 30 vs 40"],
    "Medium 135",
  ]);
  expect(bout.hold(2).refusal(order("breath"))).toBe("Its breath is back in round 3.");
  expect(bout.hold(2).refusal(order("breath"))).toBe(null);
});
