import { describe, expect, it } from "vitest";
import { begun } from "../../../test/proving-ground.ts";

const armed = (melee, more = {}) => ({ stats: { melee }, ...more });
const LAST_MAN = { stats: { size: "fine", hp: 1 } };

describe("an attack (M5)", () => {
  it("hits when d20 + base attack + Int equals the AC, for the dice + Might", () => {
    const A = { general: { bab: 3, int: 14 } };
    expect(begun({ A }).strike("X", 10, 4).strength("X")).toBe("Medium 14");
    expect(begun({ A }).strike("X", 9).strength("X")).toBe("Medium 20");
  });

  it("misses on a natural 1 and hits on a natural 20", () => {
    expect(
      begun({ A: { general: { bab: 30 } } })
        .strike("X", 1)
        .strength("X"),
    ).toBe("Medium 20");
    expect(
      begun({ X: { stats: { ac: 50 } } })
        .strike("X", 20, 19, 1)
        .strength("X"),
    ).toBe("Medium 17");
  });

  it("rolls dice and Might once for each multiplier of a confirmed critical", () => {
    const bout = begun({ A: armed("axe (1d8+2/x3)") }).strike("X", 20, 15, 9);
    expect(bout.rolls.at(-1)).toMatchObject({ dice: "3d8", total: 15 });
    expect(bout.strength("X")).toBe("Medium 5");
  });

  it("threatens within the weapon's range, but only on a hit", () => {
    const A = armed("falchion (2d4/18-20)");
    expect(begun({ A }).strike("X", 18, 14, 5).strength("X")).toBe("Medium 15");
    expect(begun({ A }).strike("X", 17, 5).strength("X")).toBe("Medium 15");
    expect(
      begun({ A, X: { stats: { ac: 20 } } })
        .strike("X", 19)
        .strength("X"),
    ).toBe("Medium 20");
  });

  it("has no criticals when they are turned off", () => {
    expect(
      begun({ options: { criticals: false } })
        .strike("X", 20, 8)
        .strength("X"),
    ).toBe("Medium 10");
  });

  it("deals at least 1", () => {
    expect(
      begun({ A: armed("1d4-3") })
        .strike("X", 15, 1)
        .strength("X"),
    ).toBe("Medium 19");
  });

  it("finds nobody flat-footed in the first round (M6)", () => {
    const X = { troops: [{ count: 100, ac: 16, abilities: { dex: 18 } }] };
    expect(begun({ X }).strike("X", 15).tests).toEqual(["Attack 15 vs 16"]);
  });

  it("is refused against a friend, or with no weapon", () => {
    expect(begun({ B: {} }).refusal({ type: "attack", target: "B" })).toMatch(/same side/);
    expect(begun({ A: armed("none") }).refusal({ type: "attack", target: "X" })).toBe("It has no weapon.");
  });
});

describe("a full attack (M5)", () => {
  const A = { general: { bab: 12 } };

  it("makes each attack at 5 less", () => {
    expect(begun({ A }).assault("X", 2, 2, 2).tests).toEqual(["Attack 14 vs 15", "Attack 9 vs 15", "Attack 4 vs 15"]);
  });

  it("can take a layer with each hit", () => {
    expect(
      begun({ A, X: { stats: { hp: 2 } } })
        .assault("X", 15, 8, 15, 8, 15, 8)
        .strength("X"),
    ).toBe("Diminutive 2");
  });

  it("goes on against a target that has just broken, which is now helpless", () => {
    const bout = begun({ A, X: { stats: { hp: 2 } }, Y: {}, options: { morale: "rout" } });
    bout.assault("X", 15, 1, 2, 1, 1);
    expect(bout.tests).toEqual(["Attack 27 vs 15", "Rout check 12 vs 16", "Attack 12 vs 10", "Attack 7 vs 10"]);
  });

  it("turns to the next enemy in reach when its target is destroyed", () => {
    const bout = begun({ A, X: LAST_MAN, map: "XAZ...Y" }).assault("X", 15, 1, 10, 15, 1, 15, 1);
    expect(["X", "Y", "Z"].map((name) => bout.strength(name))).toEqual(["destroyed", "Medium 20", "Medium 14"]);
  });

  it("stops when no enemy is left in reach", () => {
    expect(begun({ A, X: LAST_MAN, map: "XA...Y" }).assault("X", 15, 1, 10).active).toBe("Y");
  });
});

describe("fumbles (M17)", () => {
  const options = { fumbles: true };

  it("leave the attacker at −2 AC until its next turn", () => {
    const bout = begun({ options }).assault("X", 1);
    expect(bout.conditions("A")).toEqual(["Disoriented"]);
    expect(bout.assault("A", 2).tests).toEqual(["Attack 2 vs 13"]);
    expect(bout.conditions("A")).toEqual([]);
  });

  it("cost it its attacks of opportunity", () => {
    expect(begun({ options, map: "AX.." }).assault("X", 1).move("e").tests).toEqual([]);
  });

  it("are off by default", () => {
    expect(begun().assault("X", 1).conditions("A")).toEqual([]);
  });
});

describe("range (M14)", () => {
  const shooting = (ranged, squares, options = {}) =>
    begun({ A: { stats: { ranged } }, map: `A${".".repeat(squares - 1)}X`, options });
  const penalty = (ranged, squares, options) => {
    const bout = shooting(ranged, squares, options);
    const order = { type: "attack", target: "X", weapon: "ranged" };
    return bout.refusal(order) ?? bout.give(order, 2).rolls[0].total - 2;
  };
  const FAR = "Out of reach: X.";

  it("costs 2 for each increment after the first, out to ten", () => {
    expect([1, 2, 3, 10, 11].map((squares) => penalty("longbow (1d8)", squares))).toEqual([0, -2, -4, -18, FAR]);
    expect([2, 3, 4].map((squares) => penalty("rifle (2d6) 150 ft", squares))).toEqual([-2, -2, -4]);
  });

  it("puts an adjacent target in the first increment", () => {
    expect([1, 2, 6, 7].map((squares) => penalty("shortbow (1d6)", squares))).toEqual([0, -6, -18, FAR]);
  });

  it("lets a thrown weapon go five increments", () => {
    expect([1, 2].map((squares) => penalty("javelin (1d6)", squares))).toEqual([0, FAR]);
  });

  it("costs nothing without rangePenalties, but keeps its limit", () => {
    expect([10, 11].map((squares) => penalty("longbow (1d8)", squares, { rangePenalties: false }))).toEqual([0, FAR]);
  });

  it("keeps melee to the next square, however long the weapon or big the soldier", () => {
    const troops = [{ count: 1, size: "colossal", melee: "spear (1d8)" }];
    expect(begun({ A: { troops }, map: "A.X" }).refusal({ type: "attack", target: "X" })).toBe(FAR);
  });

  it("is counted between the nearest squares, diagonals as in a move", () => {
    const map = `
      A.....
      ......
      ......
      ......
      .....X`;
    const bout = begun({ map, A: { stats: { size: "large", ranged: "longbow (1d8)" } } });
    // Four across and three down are five squares.
    expect(bout.strike("X", 10).tests).toEqual(["Attack 2 vs 15"]);
  });

  it("is always the first increment without a map (A5)", () => {
    const bout = begun({ A: { stats: { melee: "none", ranged: "sling (1d4)" } } });
    expect(bout.strike("X", 10).tests).toEqual(["Attack 10 vs 15"]);
  });
});
