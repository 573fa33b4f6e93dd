import { describe, expect, it } from "vitest";
import { problemsOf } from "../../../test/battle-files.ts";
import { figuresOf, mustered } from "../../../test/proving-ground.ts";

const of = (...troops) => figuresOf({ troops });
const under = (options, ...troops) => figuresOf({ troops }, { options });

describe("Size (M1)", () => {
  it.each([
    ["fine", 1, 1],
    ["diminutive", 2, 12],
    ["tiny", 13, 37],
    ["small", 38, 75],
    ["medium", 76, 250],
    ["large", 251, 700],
    ["huge", 701, 1250],
    ["gargantuan", 1251, 1800],
    ["colossal", 1801, 2500],
  ])("is %s from %i to %i soldiers", (size, least, most) => {
    expect([of({ count: least }).size, of({ count: most }).size]).toEqual([size, size]);
  });

  it("refuses more than the last band, with advice", () => {
    expect(problemsOf(() => of({ count: 2501 }))).toEqual([
      expect.stringMatching(/2,500.*Split it, or use Grand Scale/),
    ]);
  });

  it("takes the GM's own bands", () => {
    const sizeTable = [1, 2, 3, 4, 5, 6, 7, 8, 5000];
    expect([5, 4000].map((count) => under({ sizeTable }, { count }).size)).toEqual(["medium", "colossal"]);
    expect(problemsOf(() => under({ sizeTable: sizeTable.toReversed() }, { count: 1 }))).toHaveLength(1);
  });

  it("counts a colossal dragon as one soldier", () => {
    expect(of({ count: 1, creature: "colossal red dragon" })).toMatchObject({
      size: "fine",
      layers: 1,
      specialUnits: 0,
    });
  });

  it.each([
    ["colossal", "huge"],
    ["gargantuan", "large"],
    ["huge", "large"],
    ["large", "medium"],
    ["small", "medium"],
    ["tiny", "small"],
    ["diminutive", "small"],
    ["fine", "tiny"],
  ])("with creatureSize makes 100 %s creatures a %s force", (size, force) => {
    expect(under({ creatureSize: true }, { count: 100, size }).size).toBe(force);
    expect(of({ count: 100, size }).size).toBe("medium");
  });

  it("with creatureSize needs more than half the force to be that big", () => {
    const giants = (count) => under({ creatureSize: true }, { count, size: "huge" }, { count: 100 - count }).size;
    expect([giants(50), giants(51)]).toEqual(["medium", "large"]);
  });
});

describe("hit points, AC, attacks and speed (A1, M2, M5, M6)", () => {
  it("gives Size + 1 layers of the average hp, halves rounded up", () => {
    expect(of({ count: 100, hp: 33 })).toMatchObject({ layers: 5, hp: 33 });
    expect(of({ count: 2500, hp: 33 })).toMatchObject({ layers: 9, hp: 33 });
    expect(of({ count: 50, hp: 4 }, { count: 50, hp: 5 }).hp).toBe(5);
    expect(of({ count: 51, hp: 4 }, { count: 49, hp: 5 }).hp).toBe(4);
  });

  it("adds the general's Wis to the average AC", () => {
    const troops = [
      { count: 569, ac: 13 },
      { count: 404, ac: 10 },
    ];
    expect([10, 15, 7].map((wis) => figuresOf({ troops, general: { wis } }).ac)).toEqual([12, 14, 10]);
  });

  it("leaves Dex out of AC on request", () => {
    const nimble = { count: 100, ac: 16, abilities: { dex: 16 } };
    expect([of(nimble).ac, under({ dexterityToAc: false }, nimble).ac]).toEqual([16, 13]);
  });

  it.each([
    [0, 10, [0]],
    [5, 10, [5]],
    [6, 8, [5, 0]],
    [12, 10, [12, 7, 2]],
    [12, 14, [14, 9, 4]],
    [25, 10, [25, 20, 15, 10]],
  ])("gives a general of base attack %i and Int %i the attacks %j", (bab, int, attacks) => {
    expect(figuresOf({ general: { bab, int } }).attacks).toEqual(attacks);
  });

  it("gives one attack without iterativeAttacks", () => {
    expect(figuresOf({ general: { bab: 12 } }, { options: { iterativeAttacks: false } }).attacks).toEqual([12]);
  });

  it("slows 99 humans to the pace of one dwarf", () => {
    expect(of({ count: 99 }, { count: 1, speed: 20 }).speed).toBe(20);
  });

  it("lets stated figures stand, with nothing added", () => {
    const force = { troops: [{ count: 9 }], general: { wis: 18 }, stats: { size: "huge", hp: 7, ac: 11, speed: 40 } };
    expect(figuresOf(force)).toMatchObject({ size: "huge", hp: 7, ac: 11, speed: 40 });
  });
});

describe("Might (M3)", () => {
  it("matches the article's five examples", () => {
    expect(of({ count: 100, melee: "1d8+6" }).melee.might).toBe(6);
    expect(of({ count: 48, melee: "1d8+1" }, { count: 2, melee: "1d8+7" }).melee.might).toBe(1);
    expect(of({ count: 1000, ranged: "1d8+2" }).ranged.might).toBe(2);
    expect(of({ count: 1000, melee: "1d8+2" }, { count: 1000, ranged: "1d8" })).toMatchObject({
      melee: { might: 1 },
      ranged: { might: 0 },
    });
    expect(of({ count: 1, melee: "1d8+8" }).melee.might).toBe(8);
  });

  it("rounds a negative half up", () => {
    expect(of({ count: 50, melee: "1d6-3" }, { count: 50 }).melee.might).toBe(-1);
  });

  it("comes from Grand Scale's checklist on request", () => {
    const force = { troops: [{ count: 100, melee: "1d8+6" }], traits: ["siege weapons"] };
    expect(figuresOf(force, { options: { checklistMight: true } }).melee).toEqual({ dice: "1d8", might: 3 });
  });
});

describe("the damage die (M4)", () => {
  const die = (...weapons) => of(...weapons.map((melee) => ({ count: 25, melee }))).melee.dice;

  it("keeps dice that all the armed share", () => {
    expect(of({ count: 10, melee: "2d6+1" }, { count: 10, melee: "2d6" }, { count: 80 }).melee.dice).toBe("2d6");
  });

  it("makes a d8 of the article's four weapons", () => {
    expect(die("1d8", "1d6", "1d8", "2d6")).toBe("1d8");
  });

  it("takes the nearest die, ties down", () => {
    expect([die("1d10", "1d20"), die("1d12", "1d20"), die("1d6", "1d8"), die("1d2", "1d3")]).toEqual([
      "1d12",
      "1d12",
      "1d6",
      "1d4",
    ]);
    expect(die("1d12", "1d20", "1d20")).toBe("1d20");
  });

  it("takes the threat range and multiplier of the commonest weapon, ties to the first listed", () => {
    const critical = (axes) => {
      const troops = [
        { count: 50, melee: "longsword (1d8/19-20)" },
        { count: axes, melee: "battleaxe (1d8/x3)" },
      ];
      return mustered({ A: { troops } })
        .card("A")
        .rows.find(({ label }) => label === "Melee").reason;
    };
    expect(critical(50)).toContain("19–20/×2");
    expect(critical(51)).toContain("battleaxe, ×3");
  });

  it("counts a soldier's first weapon, and says that it ignores the rest", () => {
    const card = mustered({ A: { troops: [{ count: 9, melee: "2 claws +7 (1d6+4) and bite +2 (1d8+2)" }] } }).card("A");
    expect(card.stats.melee).toEqual({ dice: "1d6", might: 4 });
    expect(card.ignored).toEqual(["attacks after a soldier's first"]);
  });
});

describe("monsters (A10)", () => {
  it("leads a force with no general by its strongest creature", () => {
    const bout = mustered({
      A: {
        troops: [
          { count: 90, creature: "orc" },
          { count: 10, creature: "ogre" },
        ],
      },
    });
    expect(bout.force("A").plan.general).toMatchObject({ name: null, bab: 3, initiative: -1, fort: 6, int: 10 });
  });

  it("makes a lone creature its own general", () => {
    // An ogre has base attack +3, Int 6 and Wis 10.
    expect(of({ count: 1, creature: "ogre" })).toMatchObject({ attacks: [1], ac: 16 });
  });

  it("takes the catalogue's Drill where the force states none", () => {
    const troops = [{ count: 50, creature: "militia" }];
    expect([figuresOf({ troops }).drill, figuresOf({ troops, drill: 8 }).drill]).toEqual([5, 8]);
  });

  it("lists on the card the abilities that the rules ignore", () => {
    const { ignored } = mustered({ A: { troops: [{ count: 5, creature: "troll" }] } }).card("A");
    expect(ignored).toContain("regeneration 5");
    const qualities = ["breath weapon", "immunity to fire", "scent"];
    const drake = { count: 1, breath: { damage: "4d6", energy: "fire", dc: 15 }, immune: ["fire"], qualities };
    expect(mustered({ A: { troops: [drake] } }).card("A").ignored).toEqual(["scent"]);
  });
});
