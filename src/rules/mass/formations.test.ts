// Formations (M12) and changes of form (M13).
import { describe, expect, it } from "vitest";
import { begun, drawing } from "../../../test/proving-ground.ts";
import { square } from "../../index.ts";

const LOOSE = { type: "formation", formation: "loose" };
const CHARGE = { type: "charge", target: "X" };
const DEFEND = { type: "defend" };
const X = { stats: { ranged: "longbow (1d8)" } };
/** A's AC against a blade and against a shot, on X's turn. */
const acs = (bout) =>
  ["melee", "ranged"].map((weapon) => {
    const { value } = bout.give({ type: "attack", target: "A", weapon }, 2).rolls[0].against;
    bout.game.undo();
    return value;
  });

describe("a change of formation", () => {
  it.each([
    ["tiny", 10],
    ["medium", 10],
    ["large", 11],
    ["colossal", 14],
  ])("by a %s force is a Drill check at DC %i", (size, dc) => {
    expect(begun({ A: { stats: { size } } }).give(LOOSE, 5).tests).toEqual([`Formation check 15 vs ${dc}`]);
  });

  it("is a move action, which a failure wastes, and is tried once a turn", () => {
    const bout = begun({ A: { drill: 0 } }).give(LOOSE, 9);
    expect(bout.conditions("A")).toEqual([]);
    for (const order of [LOOSE, DEFEND]) expect(bout.refusal(order)).toMatch(/one change of formation a turn/);
    expect(bout.strike("X", 2).active).toBe("X");
  });

  it("to loose gives +2 AC against shots and −2 in melee, until it changes back", () => {
    const bout = begun({ X }).give(LOOSE, 10).hold(3);
    expect(acs(bout)).toEqual([13, 17]);
    expect(acs(bout.hold().give({ type: "formation", formation: "close" }, 10).hold())).toEqual([15, 15]);
  });

  it("may be to one that the GM defines", () => {
    const formations = { Tortoise: { dc: 3, melee: 1, ranged: 6, attack: -2 } };
    const bout = begun({ X, formations }).give({ type: "formation", formation: "tortoise" }, 3);
    expect(bout.tests).toEqual(["Formation check 13 vs 13"]);
    expect(bout.strike("X", 10).tests).toEqual(["Attack 8 vs 15"]);
    expect(acs(bout)).toEqual([16, 21]);
    expect(bout.refusal({ type: "formation", formation: "wedge" })).toBe(
      "The formations are close, loose and tortoise.",
    );
  });
});

describe("the defensive formation", () => {
  it("gives +4 AC until the force's next turn", () => {
    const bout = begun({ X }).give(DEFEND, 2);
    expect(bout.tests).toEqual(["Formation check 12 vs 10"]);
    expect(acs(bout.hold())).toEqual([19, 19]);
    expect(acs(bout.hold(2))).toEqual([15, 15]);
  });

  it("gives −4 to attack and +2 AC if the force attacks", () => {
    const bout = begun({ X }).give(DEFEND, 2).strike("X", 10);
    expect([bout.tests, acs(bout)]).toEqual([["Attack 6 vs 15"], [17, 17]]);
  });

  it("replaces loose formation, and cannot follow the attack", () => {
    expect(acs(begun({ X }).give(LOOSE, 10).hold(2).give(DEFEND, 10).hold())).toEqual([19, 19]);
    expect(begun().strike("X", 2).refusal(DEFEND)).toMatch(/before it attacks/);
  });
});

describe("a charge", () => {
  it("needs a check at +2, and is two moves and one attack at +2, with −2 AC until the next turn", () => {
    const bout = begun({ X, A: { general: { bab: 6 } }, map: "A............X" }).give(CHARGE, 2, 5);
    expect(bout.tests).toEqual(["Charge check 12 vs 12", "Attack 13 vs 15"]);
    expect([bout.place("A"), acs(bout)]).toEqual([
      [12, 0],
      [13, 13],
    ]);
    expect(acs(bout.hold(2))).toEqual([15, 15]);
  });

  it("that fails wastes the move and leaves the standard action", () => {
    const bout = begun({ map: "A....X" }).give(CHARGE, 1);
    expect([bout.place("A"), bout.active]).toEqual([[0, 0], "A"]);
    expect(bout.move("e").active).toBe("X");
  });

  it("leaves the force in close formation", () => {
    expect(begun().give(LOOSE, 10).hold(2).give(CHARGE, 10, 2).hold().conditions("A")).toEqual([]);
  });

  it.each([
    ["from the next square", "AX"],
    ["of one square", "A.X"],
    ["of more than two moves", "A.............X"],
    ["over difficult ground", "A.:..X"],
    ["through woods", "A.T..X"],
    ["through a friend", "A.B..X"],
    ["round a corner", "A.#..X ......"],
  ])("is refused %s", (_, map) => {
    expect(begun({ map }).refusal(CHARGE)).toMatch(/straight run over open ground/);
  });

  it("doubles the damage of a mounted lance", () => {
    const lancers = (mount) => ({ troops: [{ count: 100, melee: "lance (1d8+2/x3)", mount }] });
    expect(
      begun({ A: lancers("light warhorse") })
        .give(CHARGE, 10, 15, 8)
        .strength("X"),
    ).toBe("Medium 8");
    expect(
      begun({ A: lancers(null) })
        .give(CHARGE, 10, 15, 8)
        .strength("X"),
    ).toBe("Medium 10");
  });

  it("takes double damage from spears that are set against it", () => {
    const bout = begun({ map: "A....X", X: { stats: { melee: "longspear (1d8+1)" } } })
      .hold()
      .give({ type: "ready" });
    expect(bout.give(CHARGE, 10, 13, 8, 2).strength("A")).toBe("Medium 10");
  });
});

describe("a change of form", () => {
  const map = `
    ......
    .A...X
    ......
    ....~.`;
  const large = () => begun({ map, A: { stats: { size: "large" } } });
  const form = (...places) => ({ type: "reshape", squares: places.map(([x, y]) => square(x, y)) });
  const HOOK = form([0, 0], [1, 1], [2, 1], [3, 1]);

  it("needs a check at +2, and gives any joined shape", () => {
    const bout = large().give(HOOK, 3);
    expect(bout.tests).toEqual(["Formation check 13 vs 13"]);
    expect(bout.picture).toBe(drawing("A..... .AAA.X ...... ....~."));
    expect(large().give(HOOK, 2).picture).toBe(large().picture);
  });

  it("keeps the formation, but is the turn's one change", () => {
    const bout = large().give(LOOSE, 10);
    expect(bout.refusal(HOOK)).toMatch(/one change/);
    expect(bout.hold(2).give(HOOK, 10).conditions("A")).toEqual(["Loose formation"]);
  });

  it("shrinks to the squares nearest the enemy", () => {
    expect(large().give(HOOK, 10).harm("A", 20).place("A")).toEqual([3, 1]);
  });

  it("is refused with too few squares, a gap, no room or no square kept", () => {
    const refusals = [
      form([1, 1], [2, 1], [3, 1]),
      form([1, 1], [2, 1], [4, 1], [4, 2]),
      form([1, 2], [2, 2], [3, 2], [4, 3]),
      form([0, 0], [1, 0], [2, 0], [3, 0]),
    ].map((order) => large().refusal(order));
    expect(refusals).toEqual(
      [/4 squares/, /joined/, /no room/, /keep one/].map((cause) => expect.stringMatching(cause)),
    );
  });
});
