import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { PASTINGS } from "../../../test/pastings.ts";
import { ASH_DRAKE, BONE_HOUNDS, CRAG_APE, MARSH_RAIDER, PASS_WARDEN } from "../../../test/stat-blocks.ts";
import { describeProblem } from "../../problems/problem.ts";
import { creatureFigures } from "../figures.ts";
import { resolveCreature } from "../troop.ts";
import { readStatBlocks, statBlockFigures, statBlockJson, statBlocksYaml } from "./index.ts";

const ALL = [MARSH_RAIDER, BONE_HOUNDS, PASS_WARDEN, ASH_DRAKE, CRAG_APE];
const read = (text) => readStatBlocks(text).blocks.map(statBlockJson);
const figures = (text) => readStatBlocks(text).blocks.map(statBlockFigures);
const warnings = (text) => readStatBlocks(text, "foes.txt").warnings.map(describeProblem);

describe("the d20 layouts", () => {
  test("a 3.5 block gives every figure that the systems use", () => {
    expect(figures(MARSH_RAIDER)).toEqual([
      {
        name: "Marsh Raider, 2nd-Level Warrior",
        size: "medium",
        hp: 13,
        hitDice: 2,
        ac: 17,
        touch: 9,
        flatFooted: 17,
        armour: "medium",
        shield: "heavy",
        naturalArmour: 2,
        speed: 20,
        bab: 2,
        initiative: -1,
        fort: 5,
        abilities: { str: 15, dex: 8, con: 14, int: 9, wis: 10, cha: 7 },
        melee: "Battleaxe +4 (1d8+2/x3) and bite -1 (1d4+1)",
        ranged: "javelin +1 (1d6+2)",
        skills: { hide: 3, spot: 4 },
        immune: ["acid", "cold"],
        equipment: ["scale mail", "heavy steel shield", "battleaxe", "javelin"],
        qualities: ["damage reduction 2/silver", "immunity to acid, cold and poison", "spell resistance 11"],
      },
    ]);
  });

  test("the attacks are listed in the order of the Attack line", () => {
    expect(read(MARSH_RAIDER)[0].attacks).toMatchObject([
      { name: "Battleaxe", kind: "melee", bonus: 4, damage: "1d8+2" },
      { name: "javelin", kind: "ranged", bonus: 1, damage: "1d6+2" },
    ]);
  });

  test("a shared table gives a block for each column, with null for what is not printed", () => {
    expect(read(BONE_HOUNDS)).toMatchObject([
      {
        name: "Bone Hound",
        size: "small",
        hp: 3,
        hitDice: 0.5,
        speed: 40,
        fearless: true,
        abilities: { con: null, int: null },
      },
      {
        name: "Greater Bone Hound",
        hp: 1050,
        hitDice: 8,
        speed: null,
        fly: 50,
        immune: ["cold"],
        melee: "2 claws +9 (1d8+5)",
      },
    ]);
  });

  test("a skill that is not listed is untrained", () => {
    expect(figures(BONE_HOUNDS).map(({ skills }) => skills)).toEqual([
      { hide: 6, spot: 0 },
      { hide: -3, spot: 0 },
    ]);
  });

  test("a Pathfinder block names its armour among its gear, and its base statistics are no second creature", () => {
    expect(read(PASS_WARDEN)).toMatchObject([
      {
        name: "Pass Warden",
        hp: 34,
        ac: 18,
        armour: "medium",
        shield: "light",
        bab: 4,
        abilities: { str: 16 },
        skills: { hide: -2, spot: 7 },
        ranged: "longbow +5 (1d8/x3)",
        breath: { damage: "3d6", energy: "cold", dc: 14, range: 20 },
        qualities: expect.arrayContaining(["fast healing 1"]),
      },
    ]);
  });

  test("a later 3.5 block has its attacks on several lines and its breath in a paragraph", () => {
    expect(read(ASH_DRAKE)).toMatchObject([
      {
        name: "Ash Drake",
        size: "large",
        hitDice: 10,
        naturalArmour: 12,
        fly: 100,
        fearless: true,
        immune: ["fire"],
        melee: "bite +14 (2d6+5) and 2 claws +12 (1d8+2)",
        breath: { damage: "6d8", energy: "fire", dc: 18, range: 40, recharge: "1d6" },
        qualities: expect.arrayContaining(["damage reduction 5/magic", "spell resistance 18", "instant death"]),
      },
    ]);
  });

  test("an adventure's one-paragraph form has the weapon's name last", () => {
    const text =
      "Gate Guard: Male human War2; CR 1; Medium humanoid; HD 2d8+2; hp 11; Init +0; Spd 20 ft.; AC 17, touch 10, flat-footed 17; Atk +4 melee (1d8+1/19–20, longsword); SV Fort +4, Ref +0, Will +0.";
    expect(read(text)).toMatchObject([
      { name: "Gate Guard", hp: 11, speed: 20, saves: { fort: 4 }, melee: "longsword +4 (1d8+1/19-20)" },
    ]);
  });

  test("3.0 has its damage on a line of its own", () => {
    const text =
      "Digger\nMedium-Size Animal\nHit Dice: 3d8 (13 hp)\nAC: 16 (+6 natural)\nAttacks: 2 claws +4 melee, bite -1 melee\nDamage: Claw 1d4+2, bite 1d6+1";
    expect(read(text)).toMatchObject([{ name: "Digger", melee: "2 claws +4 (1d4+2) and bite -1 (1d6+1)" }]);
  });

  test("a misspelt label or type is still read", () => {
    const text = MARSH_RAIDER.replace("Armor Class", "Armor Clas").replace(
      "Size/Type:\tMedium Humanoid",
      "\tLarge Humaniod",
    );
    expect(read(text)).toMatchObject([{ name: "Marsh Raider, 2nd-Level Warrior", size: "large", ac: 17 }]);
  });
});

describe("the old-school layouts", () => {
  test.each([
    [
      CRAG_APE,
      {
        name: "Crag Ape",
        hp: 14,
        hitDice: 3,
        ac: 14,
        speed: 30,
        melee: "2 claw +3 (1d4) and bite +3 (1d6)",
        ranged: "boulder +3 (2d6)",
      },
    ],
    [
      "Cutpurse: HD 1-1; AC 7[12]; Atk dagger (1d4); Move 9/18 (flying); Save 17; CL/XP 1/15",
      { name: "Cutpurse", hp: 3, ac: 12, speed: 30, fly: 60 },
    ],
    [
      'Mud men (6): AC 5; MV 12"; HD 2; hp 9 each; THAC0 18; #AT 2; D 2-8',
      { name: "Mud men", hp: 9, ac: 14, speed: 40, melee: "2 attack +1 (2d4)" },
    ],
    [
      "The ford is held by three eels (AC 6, HD ½, #AT 1, D 1-3, MV 60' (20'), ML 12) who never flee.",
      { name: "eels", hp: 2, hitDice: 0.5, speed: 20, fearless: true },
    ],
    [
      "Gaunt\nNo. Enc.: 1d8\nMovement: 120' (40')\nArmor Class: -1\nHit Dice: 6 + 3\nAttacks: 3 (2 claws, bite)\nDamage: 1d6/1d6/1d10",
      { name: "Gaunt", hp: 30, ac: 20, melee: "2 claws +6 (1d6) and bite +6 (1d10)" },
    ],
    [
      "Roc Chick\nA hungry bird.\nArmor Class: 18\nHit Dice: 2\nNo. of Attacks: 1 weapon\nDamage: By weapon\nMovement: 30' Fly 120' (10')",
      { name: "Roc Chick", ac: 18, speed: 30, fly: 120, melee: "weapon +2 (1d6)" },
    ],
  ])("reads block %#", (text, expected) => {
    expect(figures(text)).toMatchObject([expected]);
  });

  test("both ACs and the printed Hit Dice are kept", () => {
    expect(read(CRAG_APE)).toMatchObject([{ ac: 14, acDescending: 5, hd: "3+1", touch: null, size: null }]);
  });
});

describe("pasted text", () => {
  test.each(Object.entries(PASTINGS))("reads the same %s", (_, paste) => {
    for (const text of ALL) expect(figures(paste(text))).toEqual(figures(text));
  });

  test("a row wrapped before a capital letter is whole, and so are the rows after it", () => {
    const text = MARSH_RAIDER.replace("Move Silently", "Move\nSilently").replace("Cha 7", "Cha\n7");
    expect(figures(text)).toEqual(figures(MARSH_RAIDER));
  });

  test("links are read as their words", () => {
    const linked = PASS_WARDEN.replace("longsword", "_[[items/Longsword|longsword]]_").replace(
      "flat-footed",
      "[flat-footed](/rules#ff)",
    );
    expect(figures(linked)).toEqual(figures(PASS_WARDEN));
  });

  test("labels in the description add no figures, and a template is no creature", () => {
    const prose =
      "\n\nRaiders as characters\nSpecial Qualities: SR 30\n\nThe template\nHit Dice: Change to d12.\nArmor Class: As before.";
    expect(figures(MARSH_RAIDER + prose)).toEqual(figures(MARSH_RAIDER));
  });

  test("any layout may follow any other, with or without prose between", () => {
    for (const between of ["\n", "\n\nIts lair has a door (AC 5, 20 hp).\nSkills: It climbs well.\n\n"]) {
      for (const first of ALL) {
        for (const second of ALL)
          expect(figures(first + between + second)).toEqual([...figures(first), ...figures(second)]);
      }
    }
  });
});

describe("warnings", () => {
  test("a clean block has none", () => {
    expect(ALL.flatMap(warnings)).toEqual([]);
  });

  test("text that is passed over is named with its line", () => {
    expect(warnings(`${CRAG_APE}\n\nIt hates rain.\nAnd goats.`)).toEqual([
      'foes.txt:10: Passed over 2 lines: "It hates rain."',
    ]);
    expect(readStatBlocks("Dear diary.").blocks).toEqual([]);
  });

  test.each([
    ["javelin +1 ranged (1d6+2)\nSpecial", "quill +1 ranged (1d6)\nSpecial", /:9: .*"quill.*60 ft is used/],
    ["(1d4+1)", "(1d4+1 plus 2d6 fire)", /:9: .*extra dice/],
    ["(1d4+1)", "(1d0)", /:9: .*a die has 1 to/],
    ["17 (-1", "high (-1", /:6: .*gives no AC, so 10 is used/],
    ["+2/+4", "good", /:7: .*base attack "good" cannot be read/],
    [" (13 hp)", "", /:3: .*no hit points, so 13 is used/],
    ["Cha 7", "Cha ?", /:13: .*cha score/],
    ["Attacks:\t—", "Attacks:\tBreath weapon", /:10: .*breath gives no damage/],
  ])("%j changed to %j is reported", (from, to, cause) => {
    expect(warnings(MARSH_RAIDER.replace(from, to))).toEqual([expect.stringMatching(cause)]);
  });

  test("names that only spaces divide are reported as a guess", () => {
    expect(warnings(BONE_HOUNDS.replaceAll("\t", " "))).toEqual([
      expect.stringContaining('"Bone Hound" and "Greater Bone Hound"'),
    ]);
  });

  test("a text past a limit is refused", () => {
    expect(() => readStatBlocks("Rat: AC 9; HD 1\n".repeat(1001), "rats.txt")).toThrow(/rats.txt: .*1,000 stat blocks/);
    expect(() => readStatBlocks("a".repeat(2_000_001))).toThrow(/2,000,000 characters/);
    expect(() => readStatBlocks("AC 1 ".repeat(100_000))).toThrow(/labels/);
  });
});

test("the YAML is a battle file's creatures, with like names numbered", () => {
  const { creatures } = parse(statBlocksYaml(readStatBlocks([...ALL, CRAG_APE].join("\n\n")).blocks));
  expect(Object.keys(creatures).slice(-2)).toEqual(["Crag Ape", "Crag Ape 2"]);
  for (const each of Object.values(creatures)) creatureFigures.parse(each);
  expect(resolveCreature("pass warden", creatures)).toMatchObject({
    hp: 34,
    ac: 18,
    touch: 11,
    speed: 20,
    armour: "medium",
  });
});
