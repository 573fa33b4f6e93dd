import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { against, problemsOf } from "../../test/battle-files.ts";
import { squaresOf } from "../field/shape.ts";
import { muster, musterFile, openBattle, systems } from "../index.ts";

const LEVY = "name: Levy, troops: [{ count: 10, melee: spear }]";
const MAP = "map: { width: 40, height: 20 }";
const forcesOf = (text: string, rules?: string) => muster(text, { rules }).state.forces;
const planOf = (force: string, rest = "") => forcesOf(against(`name: Levy, ${force}`, rest))[0].plan;
const faults = (text: string, rules?: string) => problemsOf(() => muster(text, { rules }));

describe("generals", () => {
  test("the strongest creature lends its base attack, initiative and Fortitude, but not its wits", () => {
    const { general } = planOf("troops: [{ count: 90, creature: orc }, { count: 2, creature: ogre }]");
    expect(general).toMatchObject({ name: null, bab: 3, initiative: -1, fort: 6, int: 10, wis: 10, cha: 10 });
  });

  test("a lone creature is its own general", () => {
    expect(planOf("troops: [{ creature: ogre }]").general).toMatchObject({
      name: "Ogre",
      level: 4,
      bab: 3,
      int: 6,
      cha: 7,
    });
  });

  test("two lone ogres are two generals", () => {
    const forces = forcesOf(
      against(["name: A, troops: [{ creature: ogre }]", "name: B, troops: [{ creature: ogre }]"]),
    );
    expect(forces.map(({ plan }) => plan.general.name)).toEqual(["Ogre", "Ogre of B", null]);
  });

  test("a general may be a creature, with figures that outrank its own", () => {
    expect(planOf("troops: [{}], general: Ogre").general).toMatchObject({ bab: 3, cha: 7 });
    const { general } = planOf("troops: [{}], general: { creature: ogre, name: Grug, cha: 14, player: yes }");
    expect(general).toMatchObject({ name: "Grug", bab: 3, cha: 14, player: true });
  });

  test("a general may be a pasted stat block", () => {
    const block = String.raw`Captain Vane\nMedium Humanoid\nHit Dice: 6d10+12 (45 hp)\nInitiative: +5\nSpeed: 30 ft.\nArmor Class: 18\nBase Attack/Grapple: +6/+9\nAttack: Longsword +10 melee (1d8+3/19-20)\nSaves: Fort +7, Ref +3, Will +3\nAbilities: Str 16, Dex 12, Con 14, Int 13, Wis 12, Cha 15`;
    const figures = { name: "Captain Vane", level: 6, bab: 6, int: 13, wis: 12, cha: 15, initiative: 5, fort: 7 };
    expect(planOf(`troops: [{}], general: "${block}"`).general).toMatchObject(figures);
  });

  test("a general who is only named has the figures given elsewhere", () => {
    const generals = ["ada", "{ name: Ada, bab: 4 }", "{ name: Ada }"];
    const forces = forcesOf(against(generals.map((general, n) => `name: F${n}, troops: [{}], general: ${general}`)));
    expect(forces.slice(0, 3).map(({ plan: { general } }) => `${general.name} ${general.bab}`)).toEqual([
      "Ada 4",
      "Ada 4",
      "Ada 4",
    ]);
  });
});

describe("plans", () => {
  test("Drill is the force's, or else its creatures' average, or else 10", () => {
    const troops = "troops: [{ count: 30, drill: 2 }, { count: 10, drill: 15 }]";
    expect([`${troops}, drill: 0`, troops, "troops: [{}]"].map((force) => planOf(force).drill)).toEqual([0, 5, 10]);
  });

  test("spells come from the creatures unless the force states its own", () => {
    const troops = "troops: [{ count: 9, casterLevel: 5, spells: [{ name: fireball, casts: 2 }] }]";
    expect(planOf(troops).spells).toEqual([{ name: "fireball", casts: 2, dc: null }]);
    expect(planOf(`${troops}, spells: [Mage Armour]`).spells).toEqual([{ name: "mage armor", casts: 1, dc: null }]);
  });

  test("a hero's Fortitude is half their level + 2", () => {
    expect(
      planOf("troops: [{}], heroes: [{ name: A, level: 7 }, { name: B, fort: 0 }]").heroes.map(({ fort }) => fort),
    ).toEqual([5, 0]);
  });

  test("cover and concealment are standing modifiers", () => {
    const [{ effects }] = forcesOf(
      against(`${LEVY}, modifiers: [cover, concealment, { name: rain, attack: -2, against: ranged }]`),
    );
    expect(effects).toMatchObject([
      { name: "cover", ac: 4, until: null },
      { name: "concealment", ac: 2 },
      { attack: -2, against: "ranged" },
    ]);
  });
});

describe("other systems' keys", () => {
  test("a value that only another system takes falls back to the default, with a note", () => {
    const text = against(
      "name: Levy, troops: [{ count: 900 }]",
      "rules: grand\noptions: { morale: loyalty, turn: week }",
    );
    expect(muster(text).state.setup.options).toMatchObject({ morale: "loyalty" });
    const { state, notes } = muster(text, { rules: "mass" });
    expect(state.setup.options).toMatchObject({ morale: "rout" });
    expect(state.setup.options).not.toHaveProperty("turn");
    expect(notes).toEqual([expect.stringContaining('"morale"')]);
  });

  test("a system is given only its own stats", () => {
    expect(planOf("stats: { size: Large, hp: 6, ac: 13, might: 3 }").stats).toStrictEqual({
      size: "large",
      hp: 6,
      ac: 13,
    });
  });
});

describe("division", () => {
  const host = "name: Levy, at: [5, 5], troops: [{ count: 5000 }]";

  test("a force too large for its file's rules is refused, unless rules are asked for", () => {
    expect(faults(against(host))).toEqual([expect.stringMatching(/^4: .*2,500/)]);
    const { state, notes } = muster(against(host), { rules: "mass" });
    expect(state.forces.map(({ plan, figures }) => `${plan.name} ${figures.count}`)).toEqual([
      "Levy 1 2500",
      "Levy 2 2500",
      "Orcs 50",
    ]);
    expect(notes).toEqual([expect.stringContaining("divided")]);
  });

  test("a name covers all the parts, which keep clear of other names and of one another", () => {
    const rest = `${MAP}\nturnOrder: [Orcs, levy]\nstructures: [{ name: Fort, at: [0, 0], shelters: [Levy] }]`;
    const { setup, forces } = muster(against([host, "name: Levy 2, troops: [{}]"], rest), { rules: "mass" }).state;
    expect(forces.map(({ plan }) => plan.name)).toEqual(["Levy 1", "Levy 2 (2)", "Levy 2", "Orcs"]);
    expect([setup.turnOrder, setup.structures[0].shelters]).toEqual([
      [3, 0, 1],
      [0, 1],
    ]);
    expect(forces[0]).toMatchObject({ x: 5, y: 5 });
    expect(new Set(forces.flatMap(squaresOf)).size).toBe(36 + 36 + 1 + 1);
  });

  test("ten million soldiers are refused", () => {
    expect(faults(against("name: Host, troops: [{ count: 10,000,000 }]"), "mass")).toEqual([
      expect.stringMatching(/more than 500 forces/),
    ]);
  });
});

describe("sides", () => {
  test("allies are one team, and edges go round", () => {
    const { setup } = muster(
      against(LEVY, "  - { name: Elves, alliance: town, forces: [{ name: Bows, troops: [{}] }] }"),
    ).state;
    expect(setup.teams).toEqual(["Town", "Horde"]);
    expect(setup.sides.map(({ team, edge }) => `${team} ${edge}`)).toEqual(["0 west", "1 east", "0 north"]);
  });

  test("a side does not get an edge that its enemy has claimed", () => {
    expect(muster(against(LEVY, "", "edge: east")).state.setup.sides.map(({ edge }) => edge)).toEqual(["east", "west"]);
  });

  test.each([
    [against(LEVY, "", "alliance: Horde"), /nobody to fight/],
    [against("name: ORCS, troops: [{}]"), /already a force named/],
    [against(LEVY).replace("Town", "horde"), /already a side named/],
    [against(LEVY, "", "party: { toll: 2d6, target: Levy }"), /Levy is not one/],
  ])("what makes no battle is refused (%#)", (text, problem) => {
    expect(faults(text)).toEqual([expect.stringMatching(problem)]);
  });

  test("a force that would come after the round limit is remarked on", () => {
    expect(muster(against(`${LEVY}, arrives: 101`)).notes).toEqual([expect.stringContaining("roundLimit")]);
  });
});

describe("the map", () => {
  const drawn =
    "map:\n  rows: |\n    ..t~....\n    ...~..#.\n  terrain: [{ kind: hill, at: [6, 0], size: [9, 1], name: Tor }]";

  test("rows give its size, and terrain is laid over them", () => {
    const { map } = muster(against(LEVY, drawn)).state.setup;
    expect(map).toEqual({
      width: 8,
      height: 2,
      rows: ["..T~..^^", "...~..#."],
      labels: [{ name: "Tor", at: [7, 0] }],
      picture: null,
    });
  });

  test.each([
    [against(`${LEVY}, at: [3, 0]`, drawn), /^4: Levy at \[3, 0\] would stand in water/],
    [against(`${LEVY}, at: [6, 1]`, drawn), /in a wall/],
    [
      against("name: Levy, at: [39, 0], troops: [{ count: 500 }]", MAP),
      /2 by 2 squares at \[39, 0\], runs off the map/,
    ],
    [against([`${LEVY}, at: [1, 1]`, "name: Late, at: [1, 1], troops: [{}]"], MAP), /^5: .*would overlap Levy/],
    [against(LEVY, "map: { width: 1, height: 1 }"), /no room for Orcs/],
    [against(LEVY, 'map: { rows: ["...", "..", "..."] }'), /Row 1 of the map has 2 squares/],
    [against(LEVY, 'map: { rows: ["...", ".x."] }'), /Row 1 of the map has "X"/],
    [against(LEVY, "map: { width: 9 }"), /needs a width and a height/],
    [against(LEVY, MAP, "structures: [{ name: Keep }]"), /Keep needs a place/],
  ])("what cannot be on it is refused (%#)", (text, problem) => {
    expect(faults(text)).toEqual([expect.stringMatching(problem)]);
  });

  test("under other rules a force that does not fit is moved to the nearest room", () => {
    const text = against("name: Levy, at: [39, 0], troops: [{ count: 500 }]", `${MAP}\nrules: grand`);
    expect([forcesOf(text)[0].x, forcesOf(text, "mass")[0].x]).toEqual([39, 38]);
  });

  test("forces are deployed more than two moves in, the archers behind, and the late are not yet present", () => {
    const text = against(
      [LEVY, "name: Bows, troops: [{ count: 9, ranged: longbow }]", "name: Late, arrives: 2, troops: [{}]"],
      MAP,
    );
    const [levy, bows, late, orcs] = forcesOf(text);
    expect(bows.x).toBeGreaterThanOrEqual(12);
    expect(levy.x).toBeGreaterThan(bows.x);
    expect(orcs.x).toBeGreaterThan(levy.x + 1);
    expect([levy.present, late.present]).toEqual([true, false]);
  });

  test("a gate takes its squares out of the wall that it is set in", () => {
    const walls =
      "structures: [{ name: Gate, kind: gate, at: [2, 1] }, { name: Wall, at: [2, 0], size: [1, 3], hp: 200 }]";
    const [gate, wall] = muster(against(LEVY, MAP, walls)).state.setup.structures;
    expect(gate).toMatchObject({ side: 0, hardness: 5, hp: 30, stone: false });
    expect([wall.hp, wall.stone, squaresOf(wall).length]).toEqual([200, true, 2]);
  });
});

describe.each(readdirSync("examples"))("the example %s", (name) => {
  const text = readFileSync(`examples/${name}`, "utf8");

  test("is plain data, and the same from text, from data and from its read file", () => {
    const { state, file } = muster(text, { seed: 5 });
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
    expect(musterFile(file, { seed: 5, source: text }).state).toEqual(state);
    expect(muster(musterFile(file).state.setup.source).state.forces).toEqual(state.forces);
  });
});

test.each(systems().map(({ key }) => key))("Gorondar's 1,473 soldiers all take the field under %s", (rules) => {
  const battle = openBattle(muster(readFileSync("examples/gorondar.yaml", "utf8"), { rules }).state);
  expect(battle.forces.reduce((sum, force) => sum + battle.system.headCount(force), 0)).toBe(1473);
  const squares = battle.forces.flatMap(squaresOf);
  expect(new Set(squares).size).toBe(squares.length);
});

test("a glyph is one of the pictures, in any letter case", () => {
  const levy = (glyph: string) => against(`name: Levy, glyph: ${glyph}, troops: [{}]`);
  expect(muster(levy("Dragon")).state.forces[0].plan.glyph).toBe("dragon");
  expect(problemsOf(() => muster(levy("dargon")))).toEqual(['4: "glyph" cannot be "dargon". Did you mean "dragon"?']);
  expect(problemsOf(() => muster(levy("hippopotamus")))).toEqual([expect.stringContaining("must be swords, axe,")]);
});

test.each([
  ["Levy", 'name: Levy, troops: [{ melee: "sword +3 (1d8 plus 1d6 fire)" }]', ""],
  ["Levy", 'name: Levy, troops: [{}], stats: { ranged: "longbow (1d8 + d6 cold)" }', ""],
  ["Hound", "name: Levy, troops: [{ creature: hound }]", "creatures: { Hound: { melee: bite (1d8+1 and 2d6 fire) } }"],
])("extra dice of damage are noted for %s", (name, force, rest) => {
  const noted = (text: string) => muster(text).notes.filter((note) => note.includes("extra dice"));
  expect(noted(against(force, rest))).toEqual([expect.stringMatching(`^${name}: `)]);
  expect(noted(against("name: Levy, troops: [{ melee: claw (1d4) and bite (1d6 plus poison) }]"))).toEqual([]);
});
