import { describe, expect, it } from "vitest";
import { begun } from "../../../test/proving-ground.ts";

const war = (scene = {}) => begun({ rules: "grand", ...scene });
const REST = { type: "defend", whole: true };
const RETREAT = { type: "retreat" };

describe("attacks (G1, G3)", () => {
  it("deal the dice of the attacker's present Size + Might, doubled on a confirmed 20", () => {
    expect(war().strike("X", 5, 10).strength("X")).toBe("Medium 8");
    expect(war().harm("A", 40).strike("X", 20, 5, 12).rolls.at(-1)).toMatchObject({ dice: "2d6", total: 16 });
    expect(war().strike("X", 19, 1).strength("X")).toBe("Medium 17");
  });

  it("carry damage over, with one rout check however many Sizes fall", () => {
    const bout = war({ options: { morale: "rout" } }).harm("X", 47, 10);
    expect([bout.strength("X"), bout.tests]).toEqual(["Tiny 13", ["Rout check 20 vs 17"]]);
    expect([war().harm("X", 99).strength("X"), war().harm("X", 100, 10).strength("X")]).toEqual([
      "Fine 1",
      "destroyed",
    ]);
  });

  it("reach only the next square, whatever the soldiers carry", () => {
    const bout = war({ map: "A.X", A: { troops: [{ count: 10_000, ranged: "longbow (1d8)" }] } });
    expect(bout.refusal({ type: "attack", target: "X" })).toBe("Out of reach: X.");
    expect(bout.card("A").ignored).toContain("ranged attacks");
  });

  it.each(["formation", "charge", "cast", "calledShot", "withdraw", "reshape", "batter"])("include no %s", (type) => {
    expect(war().refusal({ type, target: "X" })).toBe(`These rules have no order "${type}".`);
  });
});

describe("Drill checks (G4)", () => {
  const loyalty = (natural, desertOn = "failure") =>
    war({ Y: {}, options: { morale: "loyalty", desertOn } }).harm("X", 20, natural);

  it("add Int, not Cha", () => {
    const bout = war({ X: { general: { int: 16, cha: 20 } }, options: { morale: "rout" } });
    expect(bout.harm("X", 20, 3).tests).toEqual(["Rout check 16 vs 16"]);
  });

  it("leave a rallied force steady, with no formation", () => {
    const bout = war({ map: `A.X${".".repeat(12)}` })
      .set("X", "routing", true)
      .hold()
      .give({ type: "flee" })
      .hold();
    expect(bout.give({ type: "rally" }, 5).conditions("X")).toEqual([]);
  });

  it("under loyalty take a force out of the war on a failure, and over to the enemy on a natural 1", () => {
    expect([6, 5].map((natural) => loyalty(natural).strength("X"))).toEqual(["Small 20", "deserted"]);
    expect(loyalty(1).hold().assault("Y", 5, 1, 2).strength("Y")).toBe("Medium 17");
  });

  it("with desertOn: fumble do nothing on a failure, and on a natural 1 take it out", () => {
    expect([2, 1].map((natural) => loyalty(natural, "fumble").strength("X"))).toEqual(["Small 20", "deserted"]);
  });

  it("of loyalty are made whenever the GM likes, and may end the war", () => {
    expect(
      war({ options: { morale: "loyalty" } }).give({ type: "check", force: "X", check: "loyalty" }, 1).winner,
    ).toBe("Us");
  });
});

describe("defending (G5)", () => {
  const worn = (scene) => war(scene).harm("A", 45);

  it("needs no check, and gives +4 AC, or +2 and −4 to attack", () => {
    expect(war().give(REST).strike("A", 2).tests).toEqual(["Attack 12 vs 19"]);
    const bout = war().give({ type: "defend" }).strike("X", 2);
    expect([bout.tests, bout.strike("A", 2).tests]).toEqual([["Attack 8 vs 15"], ["Attack 12 vs 17"]]);
  });

  it("for a whole turn wins back a Size, with the same hp, and the force then acts as usual", () => {
    const bout = worn().give(REST);
    expect([bout.strength("A"), bout.assault("A", 2, 2).strength("A")]).toEqual(["Tiny 15", "Small 15"]);
    expect(bout.assault("X", 5, 8, 2).rolls[1].dice).toBe("1d8");
    expect(worn().give({ type: "defend" }).hold(2).strength("A")).toBe("Small 15");
  });

  it("wins back nothing past the starting Size", () => {
    expect(war().harm("A", 5).give(REST).hold().strength("A")).toBe("Medium 15");
  });

  it("wins back nothing after damage, an attack or a move", () => {
    expect(worn().give(REST).harm("A", 1).hold().strength("A")).toBe("Tiny 14");
    expect(worn().give({ type: "defend" }).strike("X", 2).hold().strength("A")).toBe("Tiny 15");
    expect(worn({ map: "A...X" }).move("e").give({ type: "defend" }).hold().strength("A")).toBe("Tiny 15");
  });
});

describe("retreat (G6)", () => {
  it("provokes, but the force is not helpless, and it may turn and fight", () => {
    const bout = war({ map: "........AX" }).give(RETREAT, 2);
    expect([bout.tests, bout.place("A"), bout.conditions("A")]).toEqual([["Attack 12 vs 15"], [2, 0], ["Retreating"]]);
    expect(bout.hold().move("e").conditions("A")).toEqual([]);
  });

  it("without a map gets away on its third turn in a row", () => {
    const bout = war().give(RETREAT, 2).hold(3).give(RETREAT, 2).hold().give(RETREAT, 2).hold();
    expect([bout.winner, bout.give(RETREAT, 2).strength("A")]).toEqual([null, "withdrew"]);
  });

  it("is let go by an enemy that is holding its ground", () => {
    expect(war({ X: { tactic: "hold" } }).give(RETREAT, 2).told).toContain("X showed mercy, and let A go.");
  });
});
