import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../problems/problem.ts";
import { SHIELDS, SUITS } from "./armour.ts";
import { formatAttacks } from "./attack.ts";
import { creatureNames } from "./catalogue/catalogue.ts";
import { troopLine } from "./figures.ts";
import { resolveCreature, resolveTroop } from "./troop.ts";
import { allWeapons, findWeapon } from "./weapons.ts";

function card(line, own = {}) {
  const troop = resolveTroop(troopLine.parse(line), own);
  return { ...troop, melee: formatAttacks(troop.melee), ranged: formatAttacks(troop.ranged) };
}

function fault(line, own = {}) {
  try {
    resolveTroop(line, own);
  } catch (error) {
    if (error instanceof InputError) return error.problems[0];
    throw error;
  }
}

describe("figures", () => {
  test("a troop that states none has 4 hp, AC 10 and no weapon, whatever it is called", () => {
    const nobody = { hp: 4, ac: 10, speed: 30, melee: "", ranged: "", creature: null, drill: null };
    expect(card({ count: 150, name: "Goblin", size: "small" })).toMatchObject({ ...nobody, count: 150 });
  });

  test("what a line states replaces its creature's, and the rest stays", () => {
    expect(card({ creature: "Hobgoblins", hp: 9, ac: 18 })).toMatchObject({
      name: "Hobgoblin warrior",
      creature: "hobgoblin warrior",
      hp: 9,
      ac: 18,
      touch: 11,
      flatFooted: 17,
      drill: 15,
    });
  });

  test("a file's own creature hides the catalogue's, and may be based on it", () => {
    const own = { Orc: { creature: "orc", hp: 8 }, "Orc chief": { creature: "orc", bab: 5 } };
    expect(card({ creature: "orc chiefs" }, own)).toMatchObject({ name: "Orc chief", hp: 8, bab: 5, ac: 13 });
    expect(resolveCreature("orc warrior", own).hp).toBe(5);
  });

  test("a weight of armour beside a stated AC only describes it", () => {
    expect(card({ ac: 17, armour: "heavy", shield: "light" })).toMatchObject({
      ac: 17,
      speed: 30,
      armour: "heavy",
      equipment: [],
    });
  });

  test("a creature that only flies keeps up with the march", () => {
    expect(card({ creature: "wraith" })).toMatchObject({ speed: 60, fly: 60 });
  });

  test("listed equipment is worn, but changes no figure", () => {
    expect(card({ ac: 16, equipment: ["chainmail", "light wooden shield"] })).toMatchObject({
      ac: 16,
      speed: 30,
      armour: "medium",
      shield: "light",
    });
  });
});

describe("a change of weapon", () => {
  test.each([
    [
      { creature: "orc", weapon: "greataxe" },
      { melee: "greataxe +4 (1d12+4/x3)", ranged: "javelin +1 (1d6+3)" },
    ],
    [{ creature: "orc", weapon: "longbow" }, { ranged: "longbow +1 (1d8/x3)" }],
    [
      { creature: "orc", weapon: "+1 battleaxe and composite longbow" },
      { melee: "+1 battleaxe +5 (1d8+4/x3)", ranged: "composite longbow +1 (1d8+3/x3)" },
    ],
    [{ creature: "goblin", weapon: "longsword" }, { melee: "longsword +2 (1d6/19-20)" }],
    [{ creature: "kobold", weapon: "shortbow" }, { ranged: "shortbow +3 (1d4-1/x3)" }],
    [{ creature: "minotaur", weapon: "greatsword" }, { melee: "greatsword +9/+4 (3d6+6/19-20) and gore +4 (1d8+2)" }],
    [{ creature: "orc", ranged: "spear" }, { ranged: "spear +1 (1d8+3/x3)" }],
    [
      { creature: "elf", ranged: "none" },
      { ranged: "", equipment: ["longsword", "studded leather", "light wooden shield"] },
    ],
  ])("%j follows from its wielder", (line, figures) => {
    expect(card(line)).toMatchObject(figures);
  });

  test("a two-handed weapon costs the shield, unless the line keeps it", () => {
    expect(card({ creature: "gnoll", weapon: "halberd" })).toMatchObject({
      ac: 13,
      shield: "none",
      melee: "halberd +3 (1d10+3/x3)",
    });
    expect(card({ creature: "gnoll", weapon: "halberd", shield: "heavy" })).toMatchObject({
      ac: 15,
      melee: "halberd +3 (1d10+2/x3)",
    });
  });

  test("a creature without abilities is as good with the new weapon as with the old", () => {
    const own = { Reaver: { melee: "club +6 (1d6+2)" } };
    expect(card({ creature: "reaver", weapon: "longsword" }, own).melee).toBe("longsword +6 (1d8+2/19-20)");
  });

  test.each([
    ["Longbows", "longbow"],
    ["crossbow, light", "light crossbow"],
    ["+1 composite longbow (+2 Str bonus)", "composite longbow"],
    ["Masterwork Long Sword", "longsword"],
    ["bite", undefined],
  ])("%s is the weapon %s", (typed, name) => {
    expect(findWeapon(typed)?.name).toBe(name);
  });
});

describe("a change of armour", () => {
  test.each([
    [
      { creature: "orc", armour: "chainmail" },
      { ac: 15, touch: 10, speed: 20, armour: "medium" },
    ],
    [
      { creature: "goblin", armour: "half-plate" },
      { ac: 19, touch: 11, flatFooted: 19, speed: 20 },
    ],
    [
      { creature: "ogre", armour: "none" },
      { ac: 13, speed: 40, equipment: ["greatclub", "javelin"] },
    ],
    [
      { creature: "dwarf", armour: "leather" },
      { ac: 14, speed: 20 },
    ],
    [
      { creature: "orc", shield: "heavy steel" },
      { ac: 15, melee: "falchion +4 (2d4+3/18-20)" },
    ],
    [
      { creature: "orc", armour: "plate", ac: 25, speed: 35 },
      { ac: 25, speed: 35, armour: "heavy" },
    ],
  ])("%j moves AC and speed", (line, figures) => {
    expect(card(line)).toMatchObject(figures);
  });

  test("a suit known only by its weight takes its own bonus with it", () => {
    const own = { Raider: { ac: 16, touch: 10, armour: "medium", shield: "light", speed: 20 } };
    expect(card({ creature: "raider", armour: "leather" }, own)).toMatchObject({ ac: 13, speed: 30 });
  });

  test("the outcome does not hang on what was worn in between", () => {
    const names = (things) => fc.constantFrom(...things.map(({ name }) => name));
    const kit = fc.record({ armour: names(SUITS), shield: names(SHIELDS), weapon: names(allWeapons()) });
    fc.assert(
      fc.property(fc.constantFrom(...creatureNames()), kit, kit, (creature, first, last) => {
        const { ac, touch, flatFooted, skills } = card({ creature, ...last });
        const twice = card({ creature: "Between", ...last }, { Between: { creature, ...first } });
        expect(twice).toMatchObject({ ac, touch, flatFooted, skills });
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});

describe("a mount", () => {
  test("gives its speed and flight, whatever the rider's own", () => {
    expect(card({ creature: "elf", speed: 20, mount: "pegasus" })).toMatchObject({
      speed: 60,
      fly: 120,
      mount: { hp: 34 },
    });
  });

  test("can be left behind, and the saddle with it", () => {
    expect(card({ creature: "knight" }).speed).toBe(50);
    const onFoot = card({ creature: "knight", mount: "none" });
    expect(onFoot).toMatchObject({ speed: 20, mount: null });
    expect(onFoot.equipment).not.toContain("military saddle");
  });
});

test.each([
  [{ creature: "hobgobiln" }, ["creature"], 'Did you mean "hobgoblin"?'],
  [{ creature: "giant" }, ["creature"], '"hill giant"'],
  [{ creature: "toString" }, ["creature"], "There is no creature"],
  [{ mount: "pegasos" }, ["mount"], 'Did you mean "pegasus"?'],
  [{ weapon: "longswrod" }, ["weapon"], 'Did you mean "longsword"?'],
  [{ weapon: "spear and club" }, ["weapon"], "two melee weapons"],
  [{ ranged: "longsword" }, ["ranged"], "has no range"],
  [{ armour: "chainmale" }, ["armour"], 'Did you mean "chainmail"?'],
  [{ equipment: ["club", "arquebus"] }, ["equipment", 1], '"arquebus 10 gp"'],
  [{ creature: "Hen" }, ["creature"], "is based on itself"],
  [{ creature: "Typo" }, ["creature"], 'In "Typo": "mithril" is no armour'],
])("%j is refused at its key", (line, path, cause) => {
  const own = { Hen: { creature: "Egg" }, Egg: { creature: "Hen" }, Typo: { armour: "mithril" } };
  expect(fault(line, own)).toMatchObject({ path, cause: expect.stringContaining(cause) });
});
