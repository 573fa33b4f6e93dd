import { describe, expect, test } from "vitest";
import { creatureFigures } from "../figures.ts";
import { COLOSSAL } from "../size.ts";
import { allEntries, findCreature, searchCatalogue } from "./catalogue.ts";
import { figuresOf } from "./entry.ts";

describe("every entry", () => {
  test("could be written in a battle file, and carries a Drill", () => {
    expect(allEntries().length).toBeGreaterThanOrEqual(120);
    for (const entry of allEntries()) {
      expect(creatureFigures.safeParse(figuresOf(entry)).error, entry.name).toBeUndefined();
      expect(figuresOf(entry).drill, entry.name).toBeTypeOf("number");
    }
  });

  test("is found by each of its names, and by their plurals", () => {
    for (const { name, otherNames } of allEntries()) {
      for (const known of [name, ...otherNames]) {
        const plural = /(man|[sfy]|folk)$/.test(known) ? known : `${known}s`;
        expect(findCreature(known)?.name.toLowerCase()).toBe(name);
        expect(findCreature(plural.toUpperCase())?.name.toLowerCase()).toBe(name);
      }
    }
  });

  test("can fight and move, and is no harder to touch than to hit", () => {
    for (const creature of searchCatalogue().creatures) {
      expect(creature.melee.length, creature.name).toBeGreaterThan(0);
      expect(creature.speed + creature.fly, creature.name).toBeGreaterThan(0);
      expect(Math.max(creature.touch, creature.flatFooted), creature.name).toBeLessThanOrEqual(creature.ac);
    }
  });
});

test.each([
  ["Orcs", "Orc warrior"],
  ["Orc, 1st-Level Warrior", "Orc warrior"],
  ["gnoll warriors", "Gnoll"],
  ["elves", "Elf warrior"],
  ["Dwarven warriors", "Dwarf warrior"],
  ["elven archers", "Elf archer"],
  ["dire wolves", "Dire wolf"],
  ["Giant, Hill", "Hill giant"],
  ["spearmen", "Spearman"],
  ["men at arms", "Man-at-arms"],
  ["levies", "Levy"],
  ["zombies", "Zombie"],
  ["harpies", "Harpy"],
  ["pegasi", "Pegasus"],
  ["light war horses", "Light warhorse"],
  ["battlemages", "Battle mage"],
])("%s are the catalogue's %s", (typed, name) => {
  expect(findCreature(typed)?.name).toBe(name);
});

test.each(["", "warrior?", "giant", "dragon", "constructor"])("'%s' names no one creature", (typed) => {
  expect(findCreature(typed)).toBeUndefined();
});

test("a levy, militia and a soldier have Drill 2, 5 and 15", () => {
  expect(["levy", "militia", "soldier"].map((name) => findCreature(name)?.drill)).toEqual([2, 5, 15]);
});

test("a great wyrm flies, breathes fire, and fears nothing", () => {
  expect(findCreature("great wyrm red dragon")).toMatchObject({
    size: COLOSSAL,
    fly: 200,
    breath: { damage: { count: 24, faces: 10 }, energy: "fire", dc: 40, range: 70, recharge: { faces: 4 } },
    immune: ["fire"],
    fearless: true,
  });
});

test("a hell hound breathes less often than a dragon, and a frost worm once an hour", () => {
  expect(findCreature("hell hound")?.breath?.recharge).toMatchObject({ count: 2, faces: 4 });
  expect(findCreature("frost worm")?.breath?.recharge).toMatchObject({ count: 0, bonus: 60 });
});

test("a battle mage brings its spells, and a catapult harms stone", () => {
  expect(findCreature("battle mage")).toMatchObject({ casterLevel: 5 });
  expect(findCreature("battle mage")?.spells).toContainEqual({ name: "fireball", casts: 2, dc: 16 });
  expect(findCreature("trebuchet")?.ranged[0]).toMatchObject({ siege: true, increment: 200, multiplier: 1 });
});

test("a search puts the creature of that name first, and finds families and items too", () => {
  expect(searchCatalogue("Ogres").creatures.map(({ name }) => name)).toEqual([
    "Ogre",
    "Ogre barbarian",
    "Ogre mage",
    "Ogre zombie",
  ]);
  expect(searchCatalogue("undead").creatures.every(({ fearless }) => fearless)).toBe(true);
  expect(searchCatalogue("siege").items.map(({ name }) => name)).toContain("ballista");
  expect(searchCatalogue("spaceship")).toEqual({ creatures: [], items: [] });
});
