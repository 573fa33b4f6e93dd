import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { InputError } from "../problems/problem.ts";
import { readRoster } from "./roster.ts";

const CLEAN = `side,force,creature,count,drill
Horde,Raiders,hobgoblin,1200,12
Horde,Raiders,ogre,12,12
Town,Watch,militia,150,
`;

const ARMIES = [
  {
    name: "Horde",
    forces: [
      {
        name: "Raiders",
        drill: 12,
        troops: [
          { count: 1200, creature: "hobgoblin" },
          { count: 12, creature: "ogre" },
        ],
      },
    ],
  },
  { name: "Town", forces: [{ name: "Watch", troops: [{ count: 150, creature: "militia" }] }] },
];

const sides = (text) => parse(readRoster(text).text).sides;
const outline = (text) =>
  sides(text).map(({ name, forces }) => [
    name,
    ...forces.map((force) => `${force.name}: ${force.troops.map(({ count }) => count)}`),
  ]);

test.each([
  ["clean", CLEAN],
  ["with semicolons and 1,200", CLEAN.replaceAll(",", ";").replace("1200", "1,200")],
  ["with semicolons and 1.200", CLEAN.replaceAll(",", ";").replace("1200", "1.200")],
  ["pasted, with 1 200", CLEAN.replaceAll(",", "\t").replace("1200", "1\u202f200")],
  ["pasted without its headings", CLEAN.replace(/.*\n/, "").replaceAll(",", "\t")],
  ["with a quoted 1,200", CLEAN.replace("1200", '"1,200"')],
  ["with an unquoted 1,200", CLEAN.replace("1200", "1,200")],
  ["with a byte-order mark and Windows line ends", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["under a title, with blank rows", `Spring, year 3; the muster\n\n${CLEAN.replaceAll("\n", "\n,,,,\n")}`],
  ["with other headings", CLEAN.replace(/.*/, " ARMY ,Unit,Troop Type,No.,Drill (0-20)")],
  ["with merged cells", CLEAN.replace("Horde,Raiders,ogre,12,12", ",,ogre,12,")],
  ["with names in another case", CLEAN.replace("Horde,Raiders,ogre", "HORDE.,raiders,ogre")],
  [
    "with its headings again and a total",
    `${CLEAN.replace("Town", "side,force,creature,count,drill\nTown")}Total,,,1362,\n`,
  ],
  [
    "as a Markdown table",
    CLEAN.replaceAll(",", " | ").replace(/^.+$/gm, "| $& |").replace("\n", "\n|---|---|:--|--:|---|\n"),
  ],
  [
    "with the counts among the creatures",
    'Side,Force,Troops,Drill\nHorde,Raiders,"1,200 hobgoblin and 12 ogre",12\nTown,Watch,150 militia,–',
  ],
])("a roster %s gives the same armies", (_, text) => {
  expect(sides(text)).toEqual(ARMIES);
});

test("without headings, a first row with no Drill or a misspelt creature loses nothing", () => {
  expect(sides("Town\tmilitia\t150\nHorde\torc\t90\t7")[1].forces[0].drill).toBe(7);
  expect(() => readRoster("Town\tmilita\t150\nHorde\torc\t90")).toThrow('line 1: There is no creature "milita"');
});

test("an army too large for Mass Combat gets rules that suit it, unless they are given", () => {
  const host = "20,000 orcs against 9,000 soldiers";
  expect([CLEAN, host].map((text) => readRoster(text).battle.rules)).toEqual(["mass", "grand"]);
  expect(readRoster(CLEAN, "r.csv", "Grand").battle.rules).toBe("grand");
});

test.each(["sep=,", "```csv", "# Exported: Tuesday", "Who,,,How many,"])("%s above the headings is no title", (row) => {
  expect(readRoster(`${row}\n${CLEAN}`).battle.name).toBe("Horde against Town");
});

test("a sentence is a battle", () => {
  expect(outline("300 hobgoblins, 12 ogres and a troll against 150 militia.")).toEqual([
    ["Hobgoblins", "Hobgoblins: 300", "Ogres: 12", "Troll: 1"],
    ["Militia", "Militia: 150"],
  ]);
  expect(outline("5 orcs vs. 6 Orcs").map(([side]) => side)).toEqual(["Orcs", "Side 2"]);
  expect(outline("Horde:\n- 1,200 orcs\n- ogres x12\nTown: 150 militia")).toEqual([
    ["Horde", "Orcs: 1200", "Ogres: 12"],
    ["Town", "Militia: 150"],
  ]);
});

test("a row may have figures of its own, or change its creature's arms", () => {
  const [{ forces }] = sides(`Side;Creature;Count;HP;Armor Class;Melee;Speed (ft);Armor;Trained
A;Reaver;80;5;14;spear +2 (1d8+1/x3);40 ft;;no
A;orc;20;;;;;chainmail;`);
  expect(forces.flatMap(({ troops }) => troops)).toEqual([
    { count: 80, name: "Reaver", hp: 5, ac: 14, melee: "spear +2 (1d8+1/x3)", speed: 40, trained: false },
    { count: 20, creature: "orc", armour: "chainmail" },
  ]);
});

test("forces of one name on two sides are told apart, and rows that differ in Drill keep their own", () => {
  const [town, horde] = sides(
    "side,force,creature,count,drill\nTown,Archers,elf,5,12\nTown,Archers,levy,9,2\nHorde,Archers,orc,7,",
  );
  expect([town.forces[0].name, horde.forces[0].name]).toEqual(["Archers (Town)", "Archers (Horde)"]);
  expect(town.forces[0].troops.map(({ drill }) => drill)).toEqual([12, 2]);
});

test("a row may head the rows below it", () => {
  const [{ forces }] = sides("side,force,general,creature,count\nHorde,Raiders,Grosh,,\n,,,orc,5\n,Wolves,,wolf,3");
  expect(forces.map(({ name, general }) => [name, general])).toEqual([
    ["Raiders", { name: "Grosh" }],
    ["Wolves", undefined],
  ]);
});

test("what is passed over is named, with its line", () => {
  const { battle, warnings } = readRoster(
    "The ford\nside,creature,count,colour\nA,orc,5,green\nTotal,,5,\nfrom the ledger",
    "r.csv",
  );
  expect(battle.name).toBe("The ford");
  expect(warnings.map(({ line }) => line)).toEqual([2, 4, 5, undefined]);
  expect(warnings[0].cause).toContain('"colour"');
});

describe("a roster is refused, with the line", () => {
  test.each([
    ["ogre,12", "orge,12", 'r.csv:3: There is no creature "orge"'],
    ["ogre,12", "ogre,a dozen", 'r.csv:3: Count must be a whole number from 1 to 10,000,000, not "a dozen"'],
    ["ogre,12", "ogre,1.000", "Write a thousand as 1000."],
    ["ogre,12", "ogre,-4", "r.csv:3: Count"],
    ["ogre,12", "ogre,", "r.csv:3: How many"],
    ["ogre,12", "5 ogres,12", 'r.csv:3: "5 ogres" has a count of its own'],
    ["ogre,12", '"ogre,12', "r.csv:3: A quotation mark"],
    ["150,", "1,500", 'r.csv:4: "1,500" is a count of 1 with a Drill of 500'],
    ["Watch,militia", '"The\nWatch",militia,1,\nTown,Watch,', "r.csv:6: The row names no creature"],
    ["150,", "150,5,veterans", 'r.csv:4: "veterans" stands beyond'],
  ])("when %s becomes %s", (from, to, message) => {
    expect(() => readRoster(CLEAN.replace(from, to), "r.csv")).toThrow(message);
  });
});

test.each([
  "",
  "Ogre\nHit Dice:\t4d8+11 (29 hp)\nSpeed:\t30 ft.\nArmor Class:\t16",
  "Orc: 1 HD, AC 6",
  "name: A battle\nrules: mass",
])("%j is no roster", (text) => {
  expect(readRoster(text)).toBeNull();
});

test("a mangled roster is read or refused, and never crashes", () => {
  const edit = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(5),
    fc.oneof(fc.string(), fc.constantFrom(",", "\n", '"', ";", "\t", "0", "__proto__")),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), CLEAN);
      try {
        const roster = readRoster(text);
        if (roster) expect(parse(roster.text)).toEqual(roster.battle);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 7, numRuns: 500 },
  );
});
