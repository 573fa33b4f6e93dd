import { describe, expect, it } from "vitest";
import { begun, mustered } from "../../../test/proving-ground.ts";

const ROUT = { morale: "rout" };
const sized = (size, more = {}) => ({ stats: { size }, ...more });
const opening = (scene, ...rolls) => mustered({ options: ROUT, ...scene }).give({ type: "proceed" }, ...rolls);
const drill = (bout, natural, dc) => bout.give({ type: "check", force: "A", check: "drill", dc }, natural).events[0];
const UNARMED = { stats: { melee: "none" } };

describe("a Drill check (M8)", () => {
  it("is d20 + Drill + Cha, and passes on equalling the DC", () => {
    const bout = begun({ A: { drill: 7, general: { cha: 16, int: 18, wis: 18 } } });
    expect([4, 5].map((natural) => drill(bout, natural, 15).passed)).toEqual([false, true]);
  });

  it("fails on a natural 1 and passes on a natural 20", () => {
    expect([drill(begun(), 1, 2).passed, drill(begun(), 20, 99).passed]).toEqual([false, true]);
  });

  it.each([
    [{ fighter: 900, wizard: 100 }, 16],
    [{ fighter: 900, wizard: 1 }, 16],
    [{ fighter: 1200, wizard: 800, rogue: 300 }, 18],
    [{ fighter: 1000 }, 15],
  ])("with mixedClasses takes %j from DC 15 to %i", (classes, dc) => {
    const A = { troops: Object.entries(classes).map(([name, count]) => ({ count, class: name })) };
    expect(drill(begun({ A, options: { mixedClasses: true } }), 10, 15).rolls[0].against.value).toBe(dc);
    expect(drill(begun({ A }), 10, 15).rolls[0].against.value).toBe(15);
  });
});

describe("rout checks (M9)", () => {
  it("fall at the start on the smaller force alone: Medium against Huge is DC 17", () => {
    const bout = opening({ X: sized("huge") }, 6);
    expect(bout.tests).toEqual(["Rout check 16 vs 17"]);
    expect([bout.conditions("A"), bout.conditions("X")]).toEqual([["Routing"], []]);
  });

  it("fall on both at DC 15 when they are equal", () => {
    expect(opening({}, 5, 4).tests).toEqual(["Rout check 15 vs 15", "Rout check 14 vs 15"]);
  });

  it("measure each force against the biggest enemy", () => {
    const bout = opening({ A: sized("large"), B: sized("tiny"), Y: sized("small") }, 10, 10, 10);
    expect(bout.tests).toEqual(["Rout check 20 vs 17", "Rout check 20 vs 16", "Rout check 20 vs 17"]);
  });

  it("fall on a late arrival as it enters, and do not count it before", () => {
    const bout = opening({ B: sized("small", { arrives: 2 }), Y: sized("colossal", { arrives: 3 }) }, 10, 10);
    expect(bout.tests).toEqual(["Rout check 20 vs 15", "Rout check 20 vs 15"]);
    expect(bout.hold().give({ type: "hold" }, 5).tests).toEqual(["Rout check 15 vs 16"]);
  });

  it("fall on a late arrival that the GM brings in early, once", () => {
    const bout = begun({ options: ROUT, B: sized("small", { arrives: 9 }) });
    expect(bout.give({ type: "place", force: "B" }, 10).tests).toEqual(["Rout check 20 vs 16"]);
    expect(bout.give({ type: "remove", force: "B" }).give({ type: "place", force: "B" }).tests).toEqual([]);
  });

  it("follow a drop in Size, counted after the drop and never below 15", () => {
    const bout = begun({ options: ROUT, X: sized("huge") });
    expect(bout.harm("X", 19).tests).toEqual([]);
    expect([1, 20, 20].flatMap((damage) => bout.harm("X", damage, 10).tests)).toEqual([
      "Rout check 20 vs 15",
      "Rout check 20 vs 15",
      "Rout check 20 vs 16",
    ]);
  });

  it("are not made by a force that is routing, or fearless, or with morale off", () => {
    expect(begun({ options: ROUT }).harm("X", 20, 2).harm("X", 20).strength("X")).toBe("Tiny 20");
    const skeletons = opening({ X: { troops: [{ count: 100, creature: "skeleton" }] } }, 10);
    expect(skeletons.harm("X", 99).conditions("X")).toEqual([]);
    expect(mustered().give({ type: "proceed" }).harm("X", 20).conditions("X")).toEqual([]);
  });

  it("with heavyBlow follow one hit of that share of a layer", () => {
    const heavy = () => begun({ options: { ...ROUT, heavyBlow: 0.55 }, X: { stats: { hp: 100 } } });
    expect(heavy().harm("X", 54).tests).toEqual([]);
    expect(heavy().harm("X", 55, 10).tests).toEqual(["Rout check 20 vs 15"]);
    expect(heavy().harm("X", 100, 10).tests).toHaveLength(1);
  });
});

describe("routing (M10)", () => {
  const broken = (scene = {}) => begun({ ...scene, options: { ...ROUT, ...scene.options } }).harm("X", 20, 2);

  it("at once costs 5 AC, and gives melee attacks +4", () => {
    const A = { stats: { ranged: "longbow (1d8)" } };
    expect(broken({ A }).strike("X", 2).tests).toEqual(["Attack 6 vs 10"]);
    expect(broken({ A }).give({ type: "attack", target: "X", weapon: "ranged" }, 2).tests).toEqual(["Attack 2 vs 10"]);
  });

  it("takes away a known Dex modifier as well", () => {
    const X = { troops: [{ count: 100, hp: 20, ac: 17, abilities: { dex: 16 } }] };
    expect(broken({ X }).strike("X", 2).tests).toEqual(["Attack 6 vs 9"]);
  });

  it("ends its formation and its readied action, and allows no attack of opportunity", () => {
    const bout = begun({ options: ROUT, map: "..AX" }).hold();
    bout.give({ type: "formation", formation: "loose" }, 10).give({ type: "ready" }).harm("X", 20, 2);
    expect(bout.conditions("X")).toEqual(["Routing"]);
    expect(bout.move("w").tests).toEqual([]);
  });

  it("allows only flight on the first turn, for one move", () => {
    const bout = broken({ map: "A.X........." }).hold();
    expect(bout.refusal({ type: "attack", target: "A" })).toMatch(/can only flee or rally/);
    expect(bout.refusal({ type: "rally" })).toMatch(/must flee for a turn/);
    expect(bout.give({ type: "flee" }).place("X")).toEqual([8, 0]);
    expect(bout.winner).toBe(null);
  });

  const fleeing = (options) => broken({ A: UNARMED, options }).hold().give({ type: "flee" }).hold();

  it("ends with a rally at DC 15, which takes the turn and leaves it in loose formation", () => {
    const bout = fleeing().give({ type: "rally" }, 5);
    expect([bout.tests, bout.conditions("X"), bout.active]).toEqual([["Rally 15 vs 15"], ["Loose formation"], "A"]);
  });

  it("adds the enemy's Size to the rally with rallyDc: size", () => {
    expect(fleeing({ rallyDc: "size" }).give({ type: "rally" }, 5).tests).toEqual(["Rally 15 vs 16"]);
  });

  it("goes on after a failed rally, and without a map gets away on the third turn (A6)", () => {
    const bout = fleeing().give({ type: "rally" }, 4);
    expect(bout.strength("X")).toBe("Small 20");
    expect([bout.hold().give({ type: "rally" }, 4).strength("X"), bout.winner]).toEqual(["fled", "Us"]);
  });

  it("starts afresh if it breaks again", () => {
    const bout = fleeing().give({ type: "rally" }, 5).harm("X", 20, 2).hold();
    expect(bout.refusal({ type: "rally" })).toMatch(/must flee for a turn/);
    expect(bout.give({ type: "flee" }).hold().give({ type: "rally" }, 2).strength("X")).toBe("Tiny 20");
  });

  it("with fumbles is not ended for 1d4 rounds after a natural 1 (M17)", () => {
    const bout = begun({ options: { ...ROUT, fumbles: true }, map: `A.X${".".repeat(40)}` }).harm("X", 20, 1, 2);
    bout.hold().give({ type: "flee" });
    for (const _ of [2, 3]) {
      expect(bout.hold().refusal({ type: "rally" })).toBe("It cannot rally before round 4.");
      bout.give({ type: "flee" });
    }
    expect(bout.hold().give({ type: "rally" }, 1, 1).hold().refusal({ type: "rally" })).toMatch(/before round 6/);
  });
});

describe("flight (A6)", () => {
  const flees = (map, more = {}) =>
    begun({ map, ...more })
      .set("X", "routing", true)
      .hold()
      .give({ type: "flee" });

  it("leaves the battle on crossing the home edge, not on reaching it", () => {
    expect(flees("A.X......").strength("X")).toBe("Medium 20");
    expect(flees("A.X.....").strength("X")).toBe("fled");
  });

  it("makes for the side's own edge, though another is nearer", () => {
    expect(flees("........X.A", { them: { edge: "west" }, us: { edge: "east" } }).place("X")).toEqual([2, 0]);
  });

  it("makes for the nearest other edge when it is cut off", () => {
    const map = `
      A...~.
      ....~.
      ....~.
      ...X~.
      ....~.`;
    expect(flees(map).strength("X")).toBe("fled");
  });

  it("ends in surrender where there is no way out", () => {
    const bout = flees("A.~~~. ..~X~. ..~~~.");
    expect([bout.strength("X"), bout.winner]).toEqual(["surrendered", "Us"]);
  });
});
