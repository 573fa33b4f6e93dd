import { expect, test } from "vitest";
import { Game } from "../play/game.ts";
import { systems } from "../rules/index.ts";
import { statBlocksYaml } from "../troops/statblock/index.ts";
import { forceCosts } from "./costs.ts";
import { importText } from "./import.ts";
import { muster } from "./muster.ts";

const CHIEF = `Marsh chief
Size/Type:\tLarge Giant
Hit Dice:\t6d8+18 (45 hp)
Initiative:\t+1
Speed:\t30 ft. in hide armor; base speed 40 ft.
Armor Class:\t17 (-1 size, +1 Dex, +4 natural, +3 hide armor), touch 10, flat-footed 16
Base Attack/Grapple:\t+4/+13
Attack:\tGreatclub +8 melee (2d8+7)
Saves:\tFort +8, Ref +3, Will +2
Abilities:\tStr 21, Dex 12, Con 16, Int 12, Wis 10, Cha 15
Followers:\t12 goblins`;

const against = (force) =>
  `sides:\n  - { name: A, forces: [${force}] }\n  - { name: B, forces: [{ name: Foe, troops: [{ creature: orc }] }] }`;
const firstPlan = (text) => muster(text).state.forces[0].plan;

test("a stat block that mentions a band of goblins is no roster, and a roster with hit points is no stat block", () => {
  expect(importText(CHIEF).kind).toBe("stat blocks");
  expect(importText("Name\tCount\tHit Dice\tAC\tHP\nReaver\t80\t2\t14\t11").kind).toBe("roster");
  expect(() => importText("Dear Ada,", "letter.txt")).toThrow("letter.txt: There is no stat block or roster here.");
});

test("an imported creature can change its armour", () => {
  const creatures = statBlocksYaml(importText(CHIEF).blocks);
  const [troop] = firstPlan(
    creatures + against("{ name: Clan, troops: [{ creature: marsh chiefs, armour: chain shirt }] }"),
  ).troops;
  expect(troop).toMatchObject({ ac: 18, speed: 40, equipment: ["greatclub", "chain shirt"] });
});

test("a general can be a creature or a stat block", () => {
  const ledBy = (general) =>
    firstPlan(against(`{ name: Clan, general: ${JSON.stringify(general)}, troops: [{ count: 9 }] }`)).general;
  expect(ledBy("ogre mage")).toMatchObject({ level: 5, bab: 3, int: 14, cha: 17 });
  expect(ledBy(CHIEF)).toMatchObject({ name: "Marsh chief", level: 6, bab: 4, int: 12, cha: 15, fort: 8 });
});

test.each(systems().map(({ key }) => key))("a force costs the same under %s rules, however they divide it", (rules) => {
  const file = against("{ name: Host, extraPerDay: 10, troops: [{ count: 2600, creature: levy }] }");
  const [host, ...others] = forceCosts(new Game(muster(file, { rules }).state).battle);
  expect(host).toMatchObject({
    name: "Host",
    count: 2600,
    drill: 2,
    cost: { raising: 2600 * 700, perDay: 2600 * 60 + 1000 },
  });
  expect(others).toHaveLength(1);
});

test.each(["mass", "hyper", "squad"])(
  "names and counts alone make a short battle under %s rules, which the horde wins",
  (rules) => {
    const { text } = importText("300 hobgoblins and 12 ogres against 150 militia");
    const battles = Array.from({ length: 21 }, (_, seed) => {
      const game = new Game(muster(text, { rules, seed }).state);
      game.playOn();
      return game.battle;
    });
    expect(Math.max(...battles.map(({ round }) => round))).toBeLessThanOrEqual(30);
    expect(battles.filter(({ outcome }) => outcome.team === 0).length).toBeGreaterThan(15);
  },
);
