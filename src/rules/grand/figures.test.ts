import { describe, expect, it } from "vitest";
import { problemsOf } from "../../../test/battle-files.ts";
import { figuresOf, mustered } from "../../../test/proving-ground.ts";

const of = (force, options = {}) => figuresOf({ troops: [{ count: 10_000 }], ...force }, { rules: "grand", options });
/** A legion of 10,000 in which so many have these figures. */
const withSome = (count, figures, options) =>
  of({ troops: [{ count, ...figures }, { count: 10_000 - count }] }, options);

describe("scale (G1)", () => {
  it.each([
    [1, "fine", "1d3"],
    [100, "fine", "1d3"],
    [500, "diminutive", "1d4"],
    [2500, "tiny", "1d6"],
    [5000, "small", "1d8"],
    [10_000, "medium", "1d10"],
    [50_000, "large", "2d6"],
    [100_000, "huge", "2d8"],
    [150_000, "gargantuan", "3d6"],
    [250_000, "colossal", "3d8"],
  ])("makes %i soldiers a %s force that deals %s", (count, size, dice) => {
    expect(of({ troops: [{ count }] })).toMatchObject({ size, dice });
  });

  it("refuses more than 250,000", () => {
    expect(problemsOf(() => of({ troops: [{ count: 250_001 }] }))).toEqual([expect.stringMatching(/250,000/)]);
  });

  it("gives a layer a third of the hp by the month, and half or two thirds by the week, but at least 1", () => {
    const layer = (hp, options) => of({ troops: [{ count: 100, hp }] }, options).hp;
    expect([
      layer(33),
      layer(33, { turn: "week" }),
      layer(33, { turn: "week", weekHp: "twoThirds" }),
      layer(1),
    ]).toEqual([11, 17, 22, 1]);
  });

  it("has squares of 112 miles by the month and 28 by the week, and one square for any force", () => {
    const scale = (turn) => {
      const bout = mustered({ rules: "grand", options: { turn }, map: "AX", A: { stats: { size: "colossal" } } });
      return [bout.game.battle.system.scale(bout.game.battle.options).square, bout.picture];
    };
    expect([scale("month"), scale("week")]).toEqual([
      [112, "AX"],
      [28, "AX"],
    ]);
  });

  it("marches at the pace of the slowest", () => {
    expect(withSome(1, { speed: 15 }).speed).toBe(15);
  });
});

describe("the checklists (G2)", () => {
  it.each([
    [[], 2, 10],
    [["siege weapons"], 3, 10],
    [["huge creatures"], 3, 9],
    [["huge creatures", "colossal creatures"], 4, 8],
    [["epic weapons", "instant death"], 5, 10],
    [["medium armour", "shields"], 2, 12],
    [["medium armour", "heavy armour", "shields", "heavy shields"], 2, 14],
    [["natural armour", "damage reduction", "regeneration", "spell resistance"], 2, 14],
    [["energy resistance", "incorporeal", "protective spells"], 2, 13],
  ])("make the traits %j Might %i and AC %i", (traits, might, ac) => {
    expect(of({ traits })).toMatchObject({ might, ac });
  });

  it("add the general's Int to AC, and not Wis or the soldiers' own AC and Strength", () => {
    expect(of({ troops: [{ count: 100, ac: 25, melee: "1d8+9" }], general: { int: 14, wis: 20 } })).toMatchObject({
      ac: 12,
      might: 2,
    });
  });

  it("find traits in a tenth of the soldiers, or in the GM's own share", () => {
    const plate = { armour: "heavy", ac: 18 };
    expect([
      withSome(999, plate).ac,
      withSome(1000, plate).ac,
      withSome(1000, plate, { considerableShare: 0.5 }).ac,
    ]).toEqual([10, 12, 10]);
    expect(withSome(1000, { size: "tiny" })).toMatchObject({ might: 2, ac: 10 });
    expect([5, 6].map((plus) => withSome(1000, { melee: `+${plus} longsword (1d8)` }).might)).toEqual([2, 3]);
    expect(withSome(1, { ranged: "heavy catapult (6d6)" }).might).toBe(3);
  });

  it("count two kinds of damage reduction once", () => {
    expect(withSome(1000, { qualities: ["damage reduction 2/silver", "damage reduction 3/magic"] }).ac).toBe(11);
  });

  it("add 1 Might for each full 10 that the best special attack must deal", () => {
    expect([9, 10, 29].map((specialDamage) => of({ specialDamage }).might)).toEqual([2, 3, 4]);
    const casters = (casterLevel) =>
      of({ troops: [{ count: 100, casterLevel }], spells: ["fireball", "lightning bolt"] }).might;
    expect([casters(9), casters(10)]).toEqual([2, 3]);
  });
});

it.each([
  [5, [7]],
  [6, [8, 3]],
  [11, [13, 8, 3]],
  [16, [18, 13, 8, 3]],
  [30, [32, 27, 22, 17]],
])("gives Drill %i and Int 14 the attacks %j, whatever the general's base attack (G3)", (drill, attacks) => {
  expect(of({ drill, general: { int: 14, bab: 20 } }).attacks).toEqual(attacks);
});
