import { describe, expect, it } from "vitest";
import { begun, mustered } from "../../../test/proving-ground.ts";

/** Who acts in the next so many turns, if all hold. */
const actors = (bout, turns) => Array.from({ length: turns }, () => [bout.active, bout.hold()][0]).join("");
const rolled = (modifiers, ...rolls) => {
  const [A, B, X] = modifiers.map((initiative) => ({ general: { initiative } }));
  return mustered({ A, B, X, turnOrder: null }).give({ type: "proceed" }, ...rolls);
};

describe("initiative (M7)", () => {
  it("is d20 + the general's modifier, rolled once", () => {
    expect(actors(rolled([0, 4, 0], 10, 7, 12), 6)).toBe("XBAXBA");
  });

  it("gives a tie to the higher modifier, and then to a re-roll", () => {
    expect(actors(rolled([0, 4, 0], 10, 6, 1), 3)).toBe("BAX");
    expect(actors(rolled([0, 0, 0], 10, 10, 1, 7, 7, 3, 4), 3)).toBe("BAX");
  });

  it("is replaced by the file's order, with those left out last", () => {
    expect(actors(mustered({ B: {}, turnOrder: ["X", "B", "A"] }).give({ type: "proceed" }), 3)).toBe("XBA");
    expect(actors(mustered({ B: {}, turnOrder: ["X"] }).give({ type: "proceed" }, 3, 20), 3)).toBe("XBA");
  });
});

describe("a turn (M7)", () => {
  const map = "A.X............";

  it("is a move and an attack, in either order", () => {
    expect(begun({ map }).move("e").strike("X", 2).active).toBe("X");
    expect(
      begun({ map: "..AX", X: { stats: { melee: "none" } } })
        .strike("X", 2)
        .move("w").active,
    ).toBe("X");
  });

  it("has one standard action, and no full attack after a move", () => {
    expect(begun().strike("X", 2).refusal({ type: "attack", target: "X" })).toMatch(/used its standard action/);
    expect(begun({ map }).move("e").refusal({ type: "attack", target: "X", full: true })).toMatch(/whole turn/);
  });

  it("may be two moves", () => {
    expect(begun({ map }).hold().move("e e e e e e").move("e e e e e e").active).toBe("A");
    expect(begun({ map }).hold().move("e e e e e e e").active).toBe("A");
  });

  it("is refused to a force whose turn it is not, and before the battle", () => {
    expect(begun().refusal({ type: "hold", force: "X" })).toBe("It is not the turn of X.");
    expect(mustered().refusal({ type: "hold", force: "A" })).toBe("The battle has not begun.");
    expect(begun().refusal({ type: "dance" })).toBe('These rules have no order "dance".');
  });
});

describe("a readied action (M7)", () => {
  it("strikes an enemy that comes into reach, and moves the force to just before it", () => {
    const bout = begun({ map: "B.A..X" }).give({ type: "ready" }).hold().move("w w", 15, 3);
    expect(bout.strength("X")).toBe("Medium 15");
    expect(actors(bout, 4)).toBe("XBAX");
  });

  it("comes before an attack, and stops it if the attacker breaks", () => {
    const bout = begun({ options: { morale: "rout" }, X: { stats: { hp: 3 } } }).give({ type: "ready" });
    expect(bout.assault("A", 15, 1, 2).tests).toEqual(["Attack 15 vs 15", "Rout check 12 vs 16"]);
    expect(bout.active).toBe("A");
  });

  it("is taken once, and lapses at the force's next turn", () => {
    const bout = begun({ Y: {} }).give({ type: "ready" });
    expect(bout.assault("A", 2, 2).assault("A", 2).tests).toHaveLength(1);
    expect(bout.give({ type: "ready" }).hold(3).assault("A", 2).tests).toHaveLength(1);
  });

  it("waits for the one enemy that it names", () => {
    const bout = begun({ Y: {} }).give({ type: "ready", target: "Y" });
    expect([bout.assault("A", 2).tests.length, bout.assault("A", 2, 2).tests.length]).toEqual([1, 2]);
  });

  it("costs the force that round's turn when it is taken in the next round", () => {
    const bout = begun({ B: {} }).hold(2).give({ type: "ready" }).assault("X", 2, 2);
    expect(actors(bout, 4)).toBe("BXAB");
  });

  it("may be a shot, loosed when the enemy halts", () => {
    const bout = begun({ map: "A.......X", A: { stats: { ranged: "longbow (1d8)" } } });
    expect(bout.give({ type: "ready", weapon: "ranged" }).move("w w w w w w", 10).tests).toEqual(["Attack 8 vs 15"]);
  });

  it("may be a spell", () => {
    const A = { troops: [{ count: 100, casterLevel: 1 }], spells: ["magic missile"] };
    const bout = begun({ A }).give({ type: "ready", spell: "magic missile" }).assault("A", 4, 2);
    expect(bout.strength("X")).toBe("Medium 15");
    expect(bout.refusal({ type: "ready", spell: "magic missile" })).toBe("It has no magic missile left.");
  });
});

describe("a delay (M7)", () => {
  it("moves the force's place for the rest of the battle", () => {
    const bout = begun({ B: {}, Y: {} }).give({ type: "delay", after: "X" });
    expect(actors(bout, 8)).toBe("BXAYBXAY");
  });

  it("into the next round gives up this round's turn", () => {
    const bout = begun({ B: {} }).hold(2).give({ type: "delay", after: "A" });
    expect([bout.round, actors(bout, 4)]).toEqual([2, "AXBA"]);
  });

  it("is allowed once a round, and only with the whole turn in hand", () => {
    const delay = { type: "delay", after: "X" };
    expect(begun().give(delay).hold().refusal(delay)).toMatch(/already delayed/);
    expect(begun().strike("X", 2).refusal(delay)).toMatch(/whole turn/);
  });
});

describe("one general for several forces (M18)", () => {
  const led = { general: { name: "Ada" } };

  it("needs a check each turn for all but the first, at DC 15 + 2 for each further force", () => {
    const bout = begun({ A: led, B: led, C: led }).give({ type: "hold" }, 9);
    expect([bout.tests, bout.active]).toEqual([["Command check 19 vs 19"], "B"]);
    expect(bout.give({ type: "hold" }, 8).active).toBe("X");
  });

  it("grows easier as forces are lost, and passes to the next when the first is", () => {
    const bout = begun({ A: led, B: led, C: led }).give({ type: "remove", force: "A" });
    expect([bout.active, bout.give({ type: "hold" }, 7).tests]).toEqual(["B", ["Command check 17 vs 17"]]);
  });

  it("needs none without sharedCommand, or for like creatures that lead themselves", () => {
    expect(actors(begun({ A: led, B: led, options: { sharedCommand: false } }), 3)).toBe("ABX");
    const ogre = { troops: [{ count: 1, creature: "ogre" }] };
    expect(actors(begun({ A: ogre, B: ogre }), 3)).toBe("ABX");
  });
});
