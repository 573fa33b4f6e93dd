import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { problemsOf } from "../../../test/battle-files.ts";
import { hpOf, play, skirmish, skirmishFile, statsOf } from "../../../test/skirmish.ts";
import { muster, openBattle } from "../../index.ts";

const ours = (force, options = {}) => statsOf(skirmish([force], undefined, { options })).slice(0, -1);
const formed = (force, options) => ours(force, options).map(({ organisation }) => organisation);
const men = (count, rest = {}) => ({ troops: [{ count, name: "Soldier" }], ...rest });
const problems = (force, options = {}) => problemsOf(() => muster(skirmishFile([force], undefined, { options })));
const FOUR = [8, 8, 8, 8];
const MISSILE = { spells: [{ name: "magic missile" }] };

describe("a unit's figures", () => {
  it.each([
    [1, "individual", 1, 1, 7, 12, "1d6", "1d6", 0],
    [4, "squad", 4, 6, 7, 12, "1d6+4", "1d6+2", 4],
    [7, "squad", 7, 9, 7, 12, "1d6+7", "1d6+3", 7],
    [8, "squad", 8, 10, 7, 12, "1d6+8", "1d6+4", 8],
    [[8, 4], "platoon", 12, 6, 5, 14, "1d6+4", "1d6+3", 2],
    [[8, 8, 6], "platoon", 22, 7, 5, 14, "1d6+5", "1d6+3", 3],
    [FOUR, "platoon", 32, 8, 5, 14, "1d6+6", "1d6+4", 4],
    [[FOUR, FOUR], "company", 64, 6, 3, 16, "1d6+6", "1d6+5", 2],
    [[FOUR, FOUR, FOUR], "company", 96, 7, 3, 16, "1d6+7", "1d6+5", 3],
    [[FOUR, FOUR, FOUR, FOUR], "company", 128, 8, 3, 16, "1d6+8", "1d6+6", 4],
  ])("of %j are a %s's", (organisation, kind, count, hd, ac, aac, melee, ranged, initiative) => {
    const stats = { kind, count, hd, ac, aac, melee, ranged, initiative };
    expect(ours({ organisation }, { squadStep: 1 })).toMatchObject([stats]);
  });

  it("owe nothing to the troops' own hit points, AC and weapons", () => {
    const knights = { troops: [{ count: 8, name: "Knight", hp: 50, ac: 22, melee: "2d6+9" }] };
    expect(ours(knights)).toEqual(ours({ organisation: 8 }));
    expect(ours({ troops: [{ name: "Knight", hp: 50, ac: 22 }] })).toEqual(ours({ organisation: 1 }));
  });

  it("are a creature's own where one of 2 HD or more stands alone", () => {
    const ogre = { kind: "individual", hd: 4, ac: 3, aac: 16, melee: "2d8+7", initiative: 0, hp: null };
    expect(ours({ troops: [{ creature: "ogre" }] })).toMatchObject([ogre]);
    expect(ours({ organisation: 1, troops: [{ count: 2, creature: "ogre" }] })).toMatchObject([ogre, ogre]);
  });

  it("take half the level of the best hero, rounded down, on the rolls that the option names", () => {
    const heroes = [
      { name: "Ada", level: 7 },
      { name: "Bo", level: 4 },
    ];
    expect(ours({ organisation: 4, heroes })).toMatchObject([{ attack: 9, melee: "1d6+4", initiative: 4 }]);
    expect(ours({ organisation: 4, heroes }, { motivation: ["attack", "damage", "initiative"] })).toMatchObject([
      { attack: 9, melee: "1d6+7", initiative: 7 },
    ]);
    expect(ours({ organisation: 4, general: { level: 9, player: true } })).toMatchObject([{ attack: 10 }]);
    expect(ours({ organisation: 4, general: { level: 9 } })).toMatchObject([{ attack: 6 }]);
  });

  it("include hit points that are rolled when the battle begins, unless the file states them", () => {
    const game = skirmish([{ organisation: 8 }], [{ organisation: 4, stats: { hp: 11 } }], { options: { hitDie: 6 } });
    const asked = [];
    game.give({ type: "proceed" }, { hand: ({ count, faces }) => asked.push(`${count}d${faces}`) && count + 2 });
    expect(asked).toEqual(["10d6", "1d6", "1d6"]);
    expect([hpOf(game, 0), hpOf(game, 1)]).toEqual([12, 11]);
  });

  it("keep hit points that the GM sets beforehand", () => {
    const game = skirmish([{ organisation: 8 }]);
    play(game, { type: "set", force: 0, key: "most", value: 70 });
    play(game, { type: "proceed" }, 20, 1, 1);
    expect([hpOf(game, 0), hpOf(game, 1)]).toEqual([70, 20]);
  });

  it("share stated hit points among the parts of a divided force by hit dice", () => {
    expect(ours(men(9, { stats: { hp: 50 } })).map(({ hp }) => hp)).toEqual([50, 5]);
  });
});

describe("forming up", () => {
  it.each([
    [3, 2, [1, 1, 1]],
    [10, 2, [8, 1, 1]],
    [7, 2, [6, 1]],
    [7, 4, [4, 1, 1, 1]],
    [7, 1, [7]],
    [12, 2, [[8, 4]]],
    [40, 2, [FOUR, 8]],
    [44, 2, [[FOUR, [8, 4]]]],
    [
      150,
      2,
      [
        [FOUR, FOUR, FOUR, FOUR],
        [8, 8, 6],
      ],
    ],
  ])("%i individuals in steps of %i gives %j", (count, squadStep, units) => {
    expect(formed(men(count), { squadStep })).toEqual(units);
  });

  it("counts a creature as its hit dice, and never divides one", () => {
    expect(formed({ troops: [{ count: 2, creature: "ogre" }] })).toEqual([8]);
    expect(formed({ troops: [{ count: 12, creature: "ogre" }] })).toEqual([[FOUR, [8, 8]]]);
    expect(ours({ troops: [{ count: 3, creature: "troll" }] })).toMatchObject([{ organisation: [8, 8], soldiers: 3 }]);
  });

  it("leaves nobody out", () => {
    const line = fc.record({ count: fc.integer({ min: 1, max: 200 }), hitDice: fc.constantFrom(1, 1, 2, 5, 13) });
    const check = (troops, squadStep) => {
      const soldiers = ours({ troops }, { squadStep }).reduce((sum, unit) => sum + unit.soldiers, 0);
      expect(soldiers).toBe(troops.reduce((sum, { count }) => sum + count, 0));
    };
    fc.assert(fc.property(fc.array(line, { minLength: 1, maxLength: 3 }), fc.constantFrom(1, 2, 4), check), {
      seed: 1,
    });
  });

  it("fills a stated organisation first, and says how a force was divided", () => {
    expect(formed(men(23, { organisation: [4, 4] }))).toEqual([[4, 4], [8, 6], 1]);
    expect(muster(skirmishFile([men(300)])).notes).toEqual(["A (300 soldiers) is divided into 3 units: 3 companies."]);
  });

  it("makes no unit of magic-users larger than two squads, and forms them apart from other troops", () => {
    expect(formed(men(37, MISSILE))).toEqual([[8, 8], [8, 8], 4, 1]);
    const troops = [{ count: 4, casterLevel: 3 }, { count: 32 }];
    expect(ours({ troops, ...MISSILE })).toMatchObject([
      { organisation: FOUR, spellMultiplier: null },
      { organisation: 4, spellMultiplier: 2 },
    ]);
  });

  it.each([
    [{ organisation: 5 }, /4, 6 or 8 individuals, not 5. The option squadStep/],
    [{ organisation: 30 }, /not 30. To have a head count formed up/],
    [{ organisation: [8] }, /A platoon has 2 to 4 squads, not 1/],
    [{ organisation: [FOUR, FOUR, FOUR, FOUR, FOUR] }, /A company has 2 to 4 platoons, not 5/],
    [{ organisation: [4, 4, 4], ...MISSILE }, /magic-users is no larger than a platoon of two squads/],
    [men(10, { organisation: [8, 8] }), /needs 16 individuals, and the troops make 10/],
    [{ stats: { hp: 10 } }, /needs troops, or an organisation/],
    [men(10_000_000), /more than 500 forces.*larger scale/],
    [men(10_000_000, { organisation: 1 }), /more than 500 forces/],
  ])("refuses %j", (force, message) => {
    expect(problems(force)).toEqual([expect.stringMatching(message)]);
  });
});

describe("what the GM is told", () => {
  it("includes the spells that only another system knows", () => {
    const battle = openBattle(muster(readFileSync("examples/gorondar.yaml", "utf8"), { rules: "squad" }).state);
    const mages = battle.forces.find(({ plan }) => plan.name === "Mages 1");
    expect(battle.system.card(battle, mages).ignored).toEqual(
      expect.arrayContaining(["generals", "the spell mage armor"]),
    );
    expect(battle.system.misfit(battle)).toBeNull();
  });

  it("includes that a great host does not suit these rules", () => {
    const { battle } = skirmish([men(5000)]);
    expect(battle.system.misfit(battle)).toMatch(/5,004 soldiers make 41 units/);
  });

  it("includes what in the rules decides the battle, and only that", () => {
    const surprises = (...sides) => {
      const { battle } = skirmish(...sides);
      return battle.system.surprises(battle);
    };
    expect(surprises([men(8)], [men(128)])).toEqual([expect.stringMatching(/squad of 8, has 10 hit dice.*only 8/)]);
    expect(surprises([men(4)], [{ troops: [{ hitDice: 9, ac: 27 }] }])).toEqual([expect.stringMatching(/never hit/)]);
    expect(surprises([{ troops: [{ count: 4, hp: 30 }] }], [men(4)])).toEqual([expect.stringMatching(/no better/)]);
    expect(surprises([men(4, { spells: [{ name: "fireball" }] })])).toEqual([expect.stringMatching(/can destroy/)]);
    expect(surprises([men(8)], [men(6)])).toEqual([]);
  });
});
