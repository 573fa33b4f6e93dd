import { describe, expect, test } from "vitest";
import { against } from "../../test/battle-files.ts";
import { square } from "../field/shape.ts";
import { systems } from "../rules/index.ts";
import { editBattleFile, valueAt } from "./edit.ts";
import { asTyped, readDraft, salvaged } from "./edit-draft.ts";
import { duplicateForce, evenShares, fitToRules, mergeForces, splitForce } from "./edit-forces.ts";
import { paintGround, resizeMap } from "./edit-map.ts";
import { muster } from "./muster.ts";

const WAR = `rules: grand
map:
  width: 30
  height: 20
  terrain: [{ kind: woods, at: [20, 0], size: 4, name: Elm Wood }]
turnOrder: [Host, Legion, Guard]
sides:
  - name: Realm
    structures: [{ name: Fort, at: [0, 17], size: [3, 3], shelters: [Legion] }]
    forces:
      - name: Legion # the seventh
        at: [5, 5]
        extraPerDay: 90
        general: { name: Ada, level: 9, player: true }
        heroes: [Bo]
        troops:
          - { count: 4000, creature: human warrior }
          - { count: 2000, creature: elf warrior }
      - name: Guard
        at: [6, 5]
        heroes: [Cy]
        troops: [{ count: 900, creature: elf warrior }, { count: 10, creature: ogre }]
  - name: Horde
    forces:
      - { name: Host, at: [25, 15], troops: [{ count: 3000, creature: orc }] }
`;

const { file, state } = muster(WAR);
const after = (edits) => muster(editBattleFile(WAR, edits));
const heads = (forces) => forces.map(({ name, troops }) => [name, ...troops.map(({ count }) => count)]);

describe("a force", () => {
  test("splits into parts that share its soldiers and costs, and leaves its people with the first", () => {
    const [one, two] = evenShares(file.sides[0].forces[0], 2);
    const parts = [
      { name: "Legion", counts: one },
      { name: "Wing", counts: two },
    ];
    const { sides, turnOrder } = after(splitForce(file, [0, 0], parts)).file;
    const [first, second] = sides[0].forces;
    expect(heads([first, second])).toEqual([
      ["Legion", 2000, 1000],
      ["Wing", 2000, 1000],
    ]);
    expect(first).toMatchObject({ extraPerDay: 45, general: { name: "Ada" }, heroes: [{ name: "Bo" }] });
    expect([second.extraPerDay, second.general, second.heroes, second.at]).toEqual([
      45,
      { level: 9 },
      undefined,
      undefined,
    ]);
    expect([turnOrder, sides[0].structures[0].shelters]).toEqual([
      ["Host", "Legion", "Wing", "Guard"],
      ["Legion", "Wing"],
    ]);
  });

  test("takes in another, adding like soldiers to its own", () => {
    const { forces } = after(mergeForces(file, [0, 0], [0, 1])).file.sides[0];
    expect(heads(forces)).toEqual([["Legion", 4000, 2900, 10]]);
    expect(forces[0].heroes).toEqual([{ name: "Bo" }, { name: "Cy" }]);
  });

  test("is duplicated under a free name, and not on the same square", () => {
    const { forces } = after(duplicateForce(file, [0, 0])).file.sides[0];
    expect(heads(forces)[1]).toEqual(["Legion 2", 4000, 2000]);
  });
});

describe("a change of rules", () => {
  test.each(systems().map(({ key }) => key))("to %s leaves a file that musters, with every soldier", (rules) => {
    const fitted = after(fitToRules(file, rules).edits).file;
    const counts = fitted.sides.flatMap(({ forces }) => heads(forces).flatMap(([, ...lines]) => lines));
    expect([fitted.rules, counts.reduce((sum, count) => sum + count)]).toEqual([rules, 9910]);
  });

  test("divides what is too large, and the turn order names the parts", () => {
    const { edits, divided } = fitToRules(file, "mass");
    expect(divided.map(({ name, parts }) => `${name} ${parts}`)).toEqual(["Legion 3", "Host 2"]);
    expect(after(edits).file.turnOrder).toEqual(["Host 1", "Host 2", "Legion 1", "Legion 2", "Legion 3", "Guard"]);
  });
});

describe("the map", () => {
  test("takes paint over a block of ground, and keeps the block's name", () => {
    const { map } = after(paintGround(file, state.setup.map, [square(21, 0)], "water")).state.setup;
    expect([map.rows[0].slice(19, 25), map.labels]).toEqual([".T~TT.", state.setup.map.labels]);
  });

  test("that was written between braces is painted a row to a line", () => {
    const text = against("name: Levy, troops: [{}]", "map: { width: 20, height: 2 } # the marsh");
    const { file, state } = muster(text);
    expect(editBattleFile(text, paintGround(file, state.setup.map, [square(1, 0)], "water"))).toContain(
      "map: # the marsh\n  width: 20\n  height: 2\n  rows:\n    - .~..................\n    - ",
    );
  });

  test("shrinks without leaving anything off it", () => {
    const { sides, map } = after(resizeMap(file, state.setup.map, { width: 21, height: 12 })).file;
    expect([map.rows[0].at(-1), map.labels[0].at, sides[0].structures[0].at]).toEqual(["T", [20, 2], [0, 9]]);
    expect([sides[0].forces[0].at, sides[1].forces[0].at]).toEqual([[5, 5], undefined]);
  });
});

describe("a draft", () => {
  const slipped = WAR.replace("count: 4000", "Count: lots").replace("creature: orc", "creature: orq");

  test("shows a value that cannot be read as it was typed", () => {
    const path = ["sides", 0, "forces", 0, "troops", 0, "count"];
    expect(valueAt(asTyped(readDraft(slipped), slipped, [{ cause: "", path }]), path)).toBe("lots");
  });

  test("musters what is sound in it", () => {
    const broken = readDraft(slipped.replace("[Legion]", "[Nobody]").replace("[6, 5]", "[5, 5]"));
    expect(salvaged(broken).state.forces.map(({ plan }) => plan.name)).toContain("Guard");
  });

  test("may have one side", () => {
    expect(readDraft(WAR.slice(0, WAR.indexOf("  - name: Horde"))).sides.map(({ name }) => name)).toEqual(["Realm"]);
  });
});
