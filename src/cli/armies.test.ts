import { expect, test } from "vitest";
import { warmuster } from "../../test/command.ts";

test("cost gives the article's figures for the riders, and prices the peasants' training", () => {
  const { forces, sides } = JSON.parse(warmuster("cost examples/riders.yaml --drill 5 --json").stdout);
  expect(forces[0]).toMatchObject({
    name: "Armoured riders",
    firstDay: 33_885,
    perDay: 85,
    perWeek: 595,
    perMonth: 2380,
  });
  expect(forces[1].training).toEqual({ drill: 5, weeks: 3, days: 21, fee: 180, upkeep: 5670 });
  expect(sides[1]).toMatchObject({ name: "Rebels", perDay: 270 });
});

test("a roster becomes a battle file that can be priced, with its warnings kept out of it", () => {
  const roster = "Side;Creature;Count;Banner\nHorde;orcs;1 200;red\nTown;levy;10;blue\n";
  const { stdout, stderr } = warmuster("import -", { input: roster });
  expect(stderr).toBe('standard input:1: Passed over column "Banner".\n');
  expect(warmuster("cost -", { input: stdout }).stdout).toMatch(/falchion +1,200 × +75 gp +90,000 gp/);
});

test("a stat block is imported as an array of its figures", () => {
  const { stdout } = warmuster("import - --json", {
    input: "Bog raider: AC 6 [13], HD 2 (9hp), Att 1 × spear (1d6), MV 120' (40')",
  });
  expect(JSON.parse(stdout)).toMatchObject([{ name: "Bog raider", hp: 9, ac: 13, attacks: [{ damage: "1d6" }] }]);
});

test("a roster's fault ends with status 2, its line and a hint", () => {
  const { status, stdout, stderr } = warmuster("import -", { input: "side,creature,count\nA,hobgobiln,5" });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toBe('standard input:2: There is no creature "hobgobiln". Did you mean "hobgoblin"?\n');
});

test("catalogue shows the creature that is named, and then its kin", () => {
  expect(warmuster("catalogue ogres").stdout).toMatch(/^Ogre +large[\s\S]+greatclub \+8 \(2d8\+7\)[\s\S]+Ogre mage/);
});

test("catalogue gives programs prices in gp", () => {
  const { items } = JSON.parse(warmuster("catalogue heavy crossbow --json").stdout);
  expect(items[0]).toMatchObject({ name: "heavy crossbow", price: 50, damage: "1d10", increment: 120 });
});
