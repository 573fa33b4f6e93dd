// The ways in which one book or another departs from the usual layouts.
import { expect, test } from "vitest";
import { readStatBlocks, statBlockFigures, statBlockJson } from "./index.ts";

const WYRM =
  "Wyrm: CR 9; Large dragon; HD 9d12; hp 80; Spd 40 ft.; AC 20; Str 21, Dex 10, Con 11, Int 9, Wis 9, Cha 9.";
const read = (text) => readStatBlocks(text).blocks.map(statBlockJson);

test.each([
  ["Full Atk +12 melee (2d6+5, bite), +7 melee (1d8+2, 2 claws)", "bite +12 (2d6+5) and 2 claws +7 (1d8+2)"],
  ["Atk +9 melee (1d8+4/19-20, +1 longsword)", "+1 longsword +9 (1d8+4/19-20)"],
  ["Atk +9 melee (1d4 plus poison, sting)", "sting +9 (1d4)"],
])("an adventure's %s keeps its names and counts", (attack, melee) => {
  expect(read(WYRM.replace("Str", `${attack}; Str`))).toMatchObject([{ melee }]);
});

test("a paragraph whose first figure is its size takes nothing from the one above", () => {
  const guard =
    "Gate sergeant: Human Ftr 2; CR 2; Size S (4 ft. tall); HD 2d10; hp 15; AC 17; SV Fort +3, Ref +0, Will +0.";
  expect(read(`${WYRM}\n\n${guard}`)).toMatchObject([
    { name: "Wyrm", size: "large" },
    { name: "Gate sergeant", size: "small", hp: 15 },
  ]);
});

test.each([
  ["Attacks: 2 claws/1 bite\nDamage: 1-8 each", { melee: "2 claws +2 (1d8) and bite +2 (1d8)" }],
  ["No. of Attacks: 1\nDamage/Attack: 1-6 or by weapon (2-12+7)", { melee: "attack +2 (1d6)" }],
  ["No. of Attacks: 1\nDamage/Attack: 2-12+7", { melee: "attack +2 (2d6+7)" }],
  ["No. of Attacks: 2 + special\nDamage/Attack: 1-6/2-16 (2d8)", { melee: "attack +2 (1d6) and attack +2 (2d8)" }],
  ["#AT 5/2; Dmg 1d8+2", { melee: "2 attack +2 (1d8+2)" }],
  ["Move: 120' (40')\nFlying: 360' (120')\nSwimming: 60' (20')", { speed: 40, fly: 120, swim: 20 }],
  ["MV (20'), Save F2", { speed: 20 }],
])("old-school %j", (lines, figures) => {
  expect(read(`Brute\nArmor Class: 5\nHit Dice: 2\n${lines}`)).toMatchObject([figures]);
});

test("an attack in every other round is reported", () => {
  expect(readStatBlocks("Guard: AC 4; HD 7; #AT 3/2; Dmg 1d8").warnings).toContainEqual(
    expect.objectContaining({ cause: expect.stringContaining("every other round") }),
  );
});

test.each([
  ["2 claws +4 melee, bite -1 melee", "Claw 1, bite 1d3-4", "2 claws +4 (1) and bite -1 (1d3-4)"],
  ["6 tentacles +5 melee, bite +0 melee", "Tentacle paralysis, bite 1d4+2", "bite +0 (1d4+2)"],
  ["1 bite +9, 2 claws +4 melee", "1 bite 2d8+5 and poison, 2 claws 2d6+2", "bite +9 (2d8+5) and 2 claws +4 (2d6+2)"],
])("damage on a line of its own goes to the attack in its place: %s", (attacks, damage, melee) => {
  const text = `Crab (CR 2)\nLarge Vermin\nHit Dice: 5d8 (22 hp)\nAC: 14\nAttacks: ${attacks}\nDamage: ${damage}`;
  expect(read(text)).toMatchObject([{ name: "Crab", melee }]);
});

test("a range of Hit Dice is not taken for points off", () => {
  const { blocks } = readStatBlocks("Wyrm: AC 2; HD 7-9; MV 9\nGoblin: AC 6; HD 1-1; MV 6");
  expect(blocks.map((block) => statBlockFigures(block).hp)).toEqual([31, 3]);
});

test.each([
  ["usable every 2d4 rounds", "2d4"],
  ["usable once per hour", "60"],
  ["1/day", "1000"],
])("a breath that is %s comes back in %s rounds", (often, recharge) => {
  const text = WYRM.replace("Str", `SA breath weapon (30-ft. cone, 6d6 cold, DC 15, ${often}); Str`);
  expect(read(text)).toMatchObject([{ breath: { damage: "6d6", recharge } }]);
});
