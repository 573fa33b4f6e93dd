import { describe, expect, it } from "vitest";
import { begun } from "../../../test/proving-ground.ts";

const STILL = { tactic: "stand", stats: { hp: 200 } };
const archers = (tactic = "auto", speed = 30) => ({ tactic, stats: { melee: "none", ranged: "longbow (1d8)", speed } });
const casters = (...names) => ({
  troops: [{ count: 100, hp: 20, casterLevel: 7 }],
  spells: names.map((name) => ({ name, casts: 2 })),
});
const next = (bout) => bout.game.automaticOrder();
/** The kinds of order that A is given in so many rounds, or the spells that it casts. */
const deeds = (scene, rounds) =>
  begun(scene)
    .watch("A", rounds)
    .map(({ type, spell }) => spell ?? type);
const line = (squares) => `A${".".repeat(squares - 1)}X`;

describe.each(["auto", "attack", "skirmish"])("under %s a force of swords", (tactic) => {
  const A = { tactic, drill: 18 };

  it("finds its way out of a dead end and over a ford", () => {
    const map = `
      .~~~..~~...
      .A.~..~~.X.
      .~~~..~~...
      ......~~...
      ......::...`;
    expect(deeds({ map, A, X: STILL }, 5)).toContain("attack");
  });

  it("goes out by its own gate", () => {
    const us = { structures: [{ name: "gate", kind: "gate", at: [2, 2] }] };
    const orders = deeds({ map: "A.#..X ..#... ..#...", A, X: STILL, us }, 3);
    expect([orders.includes("attack"), orders.includes("scale")]).toEqual([true, false]);
  });

  it("goes over a wall that it cannot go round", () => {
    expect(deeds({ map: "A.#..X ..#...", A, X: STILL }, 7)).toEqual(expect.arrayContaining(["scale", "attack"]));
  });

  it("breaks a weak gate down when it is poor at climbing", () => {
    const them = { structures: [{ name: "gate", kind: "gate", at: [2, 1], hp: 10 }] };
    const rabble = { tactic, drill: 0, stats: { melee: "1d8+8" } };
    expect(deeds({ map: "A.#...X ..#....", A: rabble, X: STILL, them }, 9)).toContain("batter");
  });

  it("narrows its front no more than a ford needs", () => {
    const [bank, ford] = ["..............~~..............", ".".repeat(30)];
    const map = [bank, bank.replace("...", "..A"), bank, ford, ford, bank, bank.replace(/...$/, "X.."), bank].join(" ");
    const bout = begun({ map, A: { ...A, stats: { size: "gargantuan", hp: 500 } }, X: STILL });
    expect(bout.watch("A", 12).map(({ type }) => type)).toContain("attack");
    expect(bout.force("A").shape).toMatchObject({ w: 8, h: 2 });
  });

  it("forms a column to cross a ford that is too narrow for it", () => {
    const map = `
      ..........~~.........
      ..A.......~~......X..
      .....................
      ..........~~.........
      ..........~~.........`;
    const orders = deeds({ map, A: { ...A, stats: { size: "large" } }, X: STILL }, 9);
    expect(orders).toEqual(expect.arrayContaining(["reshape", "attack"]));
  });

  it("charges an enemy that a move would not reach", () => {
    expect(next(begun({ map: line(10), A, X: archers("stand") })).type).toBe("charge");
  });

  it("searches for an enemy that is hidden", () => {
    const map = `${".".repeat(20)} `.repeat(12);
    for (const at of [
      [19, 0],
      [3, 11],
      [10, 7],
    ])
      expect(deeds({ map, A: { ...A, at: [0, 5] }, X: { ...STILL, at, hidden: true } }, 30)).toContain("attack");
  });

  it("does not stall against its like", () => {
    expect(deeds({ map: line(40), A, X: A }, 5).filter((type) => type === "attack" || type === "charge")).not.toEqual(
      [],
    );
  });
});

describe("under stand (A7) a force", () => {
  const A = { tactic: "stand", general: { bab: 6 }, stats: { ranged: "longbow (1d8)" } };

  it("makes a full attack on the first-listed enemy in reach, in melee if it can", () => {
    expect(next(begun({ A, Y: { stats: { hp: 1 } } }))).toMatchObject({ target: 1, full: true, weapon: "melee" });
    expect(next(begun({ A, map: "AY..X" }))).toMatchObject({ target: 2, weapon: "melee" });
    expect(next(begun({ A, map: "A.Y..X" }))).toMatchObject({ target: 1, full: true, weapon: "ranged" });
  });

  it("never moves, changes formation or casts, and tries every rally", () => {
    const mages = { ...casters("fireball", "shield"), tactic: "stand" };
    expect(new Set(deeds({ map: line(4), A: mages, X: archers("stand") }, 8))).toEqual(new Set(["hold"]));
    const bout = begun({ map: `X.A${".".repeat(20)}`, A, X: STILL, us: { edge: "east" } }).set("A", "routing", true);
    expect(bout.watch("A", 3).map(({ type }) => type)).toEqual(["set", "flee", "rally"]);
  });
});

describe("under hold a force", () => {
  it("keeps its ground, ready for the enemy, and then fights", () => {
    const bout = begun({ map: line(10), A: { tactic: "hold" }, X: { tactic: "attack" } });
    const orders = bout.watch("A", 5).map(({ type }) => type);
    expect([orders[0], orders.includes("attack"), bout.place("A")]).toEqual(["ready", true, [0, 0]]);
  });

  it("shelters from shots that it cannot answer", () => {
    expect(next(begun({ map: line(5), A: { tactic: "hold" }, X: archers() })).type).toBe("defend");
  });
});

describe("under auto", () => {
  it("forces concentrate on the enemy that is nearest to falling, where attack takes the nearest", () => {
    const target = (tactic) => next(begun({ A: { tactic }, Y: {} }).set("Y", "size", "diminutive")).target;
    expect([target("auto"), target("attack")]).toEqual([2, 1]);
  });

  it("a slow force fights for a held ford, and does not wander along the bank after a prize beyond it", () => {
    const bank = ".....~....";
    const map = [bank, bank, bank, bank, "..A..Y.X..", bank, bank, bank, bank].join(" ");
    const X = { tactic: "stand", general: { bab: 10 }, stats: { melee: "sword (5d10+20)" } };
    const bout = begun({ map, A: { stats: { speed: 10 } }, X, Y: STILL });
    bout.set("X", "size", "fine").set("X", "hp", 1).watch("A", 1);
    expect(bout.place("A")).toEqual([4, 4]);
  });

  it("archers close the range, but not to the enemy's blades", () => {
    const bout = begun({ map: line(15), A: archers(), X: STILL });
    expect(bout.watch("A", 8).at(-1).type).toBe("attack");
    expect(bout.place("A")).toEqual([13, 0]);
  });

  it("archers stop short, and do not walk past a blade for a better shot", () => {
    const bows = { tactic: "stand", stats: { hp: 200, melee: "dagger (1d4)", ranged: "longbow (1d8)" } };
    const bout = begun({ map: "A......X ...Y....", A: archers(), X: bows, Y: bows });
    bout.set("X", "size", "fine").set("X", "hp", 1);
    expect(bout.watch("A", 1).map(({ type }) => type)).toEqual(["move", "attack"]);
    expect(bout.place("A")).toEqual([2, 0]);
  });

  it("archers and casters withdraw from an enemy that a friend has pinned", () => {
    for (const A of [archers(), casters("fireball")])
      expect(next(begun({ map: "......AXB", A })).type).toBe("withdraw");
  });

  it("archers in a duel open their ranks, and swords close theirs", () => {
    const X = { ...archers("stand"), general: { bab: 15 } };
    expect(next(begun({ map: "AX", A: archers(), X }))).toMatchObject({ type: "formation", formation: "loose" });
    const loose = begun({ X: { general: { bab: 15 } } }).set("A", "formation", "loose");
    expect(next(loose)).toMatchObject({ type: "formation", formation: "close" });
  });

  it("casters ward themselves, come no nearer than their spells need, and cast them", () => {
    const bout = begun({ map: line(20), A: casters("mage armor", "fireball"), X: STILL });
    expect(bout.watch("A", 3).flatMap(({ spell }) => spell ?? [])).toEqual(["mage armor", "fireball"]);
    expect(bout.place("A")).toEqual([14, 0]);
  });

  it("casters waste no fire on the immune", () => {
    const X = { tactic: "stand", troops: [{ count: 100, hp: 99, immune: ["fire"] }] };
    expect(next(begun({ A: casters("fireball", "magic missile"), X })).spell).toBe("magic missile");
  });

  it("priests follow the line to bless and heal it", () => {
    const scene = {
      map: "A........BX",
      A: casters("bless", "cure wounds"),
      B: { stats: { hp: 99 } },
      X: { general: { bab: 10 } },
    };
    expect(deeds(scene, 7)).toEqual(expect.arrayContaining(["move", "bless", "cure wounds"]));
  });

  it("siege engines bombard a wall that hides the enemy, from where they stand", () => {
    const A = { troops: [{ count: 10, ranged: "heavy catapult (6d6)" }] };
    expect(next(begun({ map: "A....#..X", A }))).toMatchObject({ type: "batter", weapon: "ranged" });
  });

  it("a force that is shot at across water that it cannot cross quits the field", () => {
    const shotAt = (map) => deeds({ map, A: { stats: { hp: 99 } }, X: archers("stand") }, 8).includes("retreat");
    expect([shotAt("A.~~.X ..~~.."), shotAt("A.~~.X ......")]).toEqual([true, false]);
  });

  it("no force is ever split or merged (M19)", () => {
    const orders = deeds({ A: { stats: { size: "colossal" } }, B: {}, Y: {} });
    expect([orders.includes("attack"), orders.includes("split"), orders.includes("merge")]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("under skirmish quick archers", () => {
  const A = archers("skirmish", 50);
  /** X has attacked A, and is set on it. */
  const caught = (map) => begun({ map, A }).hold().assault("A", 2);

  it("shoot and give ground", () => {
    const bout = begun({ map: `${".".repeat(15)}A...X`, A });
    expect(bout.watch("A", 1).map(({ type }) => type)).toEqual(["attack", "move"]);
  });

  it("withdraw beyond a charge when they are caught", () => {
    expect(next(caught(`${".".repeat(20)}AX`))).toMatchObject({ type: "withdraw", path: { length: 13 } });
  });

  it("stand and shoot when there is no room to get clear", () => {
    expect(next(caught("....AX")).type).toBe("attack");
  });
});
