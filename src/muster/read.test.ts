import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { against, problemsOf } from "../../test/battle-files.ts";
import { battleFileSchema, muster, readBattleFile, systems, writeBattleFile } from "../index.ts";
import { starter } from "./starter.ts";

const firstForce = (force: string) => readBattleFile(against(`name: Levy, ${force}`)).sides[0].forces[0];
const faults = (text: string | object) => problemsOf(() => muster(text));
const LEVY = "name: Levy, troops: [{ count: 10 }]";
const GORONDAR = readFileSync("examples/gorondar.yaml", "utf8");

describe("a file as people type it", () => {
  test.each([
    ["troops: [{ count: 1,000, hp: 5 }]", { troops: [{ count: 1000, hp: 5 }] }],
    ["troops: [{ count: 1,250,000 }]", { troops: [{ count: 1_250_000 }] }],
    [
      "troops: { COUNT: 2 000, Speed: 30 ft., Armor: chainmail }",
      { troops: [{ count: 2000, speed: 30, armour: "chainmail" }] },
    ],
    ["troops: [{ hit dice: 1/2, immune: Fire }]", { troops: [{ hitDice: 0.5, immune: ["fire"] }] }],
    ["general: { name: 007, bab: +3, initiative: −1 }", { general: { name: "007", bab: 3, initiative: -1 } }],
    ["Tactic: STAND, hidden: Yes", { tactic: "stand", hidden: true }],
    ["extra_per_day: 1,200 gp", { extraPerDay: 1200 }],
    ["troops: [{ equipment: [rifle 1,500 gp] }]", { troops: [{ equipment: ["rifle 1,500 gp"] }] }],
    ["at: [8,110]", { at: [8, 110] }],
    ["spells: [fireball], heroes: Ada", { spells: [{ name: "fireball" }], heroes: [{ name: "Ada" }] }],
    ["modifiers: Cover, drill: ", { modifiers: ["cover"] }],
  ])("reads %s", (typed, tidy) => {
    expect(firstForce(typed)).toEqual({ name: "Levy", ...tidy });
  });

  test("reads thousands in a list whose own commas have spaces", () => {
    const text = against(LEVY, "options: { sizeTable: [1, 12, 37, 75, 250, 700, 1,250, 1,800, 2,500] }");
    expect(readBattleFile(text).options?.sizeTable).toEqual([1, 12, 37, 75, 250, 700, 1250, 1800, 2500]);
  });

  test("reads no as off, and a percentage as a share", () => {
    const { options } = readBattleFile(against(LEVY, "options: { Morale: no, heavy blow: 45%, criticals: off }"));
    expect(options).toEqual({ morale: "off", heavyBlow: 0.45, criticals: false });
  });

  test.each([
    ["old Mac line ends", GORONDAR.replaceAll("\n", "\r")],
    ["Windows line ends and a byte order mark", `\ufeff${GORONDAR.replaceAll("\n", "\r\n")}`],
    ["no-break spaces", GORONDAR.replaceAll(" ", "\u00a0")],
    ["a Markdown fence", `\`\`\`yaml\n${GORONDAR}\`\`\`\n`],
    ["upper-case keys", GORONDAR.replace(/\w+:/g, (key) => key.toUpperCase())],
    ["JSON", JSON.stringify(readBattleFile(GORONDAR), null, "\t")],
  ])("is the same with %s", (_, text) => {
    expect(readBattleFile(text)).toEqual(readBattleFile(GORONDAR));
  });

  test("takes anchors and merges", () => {
    const text = against(["name: A, troops: [&man { count: 5, hp: 6 }]", "name: B, troops: [{ <<: *man, count: 9 }]"]);
    expect(readBattleFile(text).sides[0].forces[1].troops).toEqual([{ count: 9, hp: 6 }]);
  });

  test("any name survives being written and read", () => {
    const name = fc.oneof(
      fc.string({ minLength: 1 }),
      fc.constantFrom("null", "~", "1,000", "no", "1e3", "a: b", "#1"),
    );
    fc.assert(
      fc.property(name.map((text) => text.trim()).filter(Boolean), (text) => {
        const file = readBattleFile(against(LEVY));
        file.sides[0].forces[0] = { name: text, heroes: [{ name: text, level: 100 }], notes: `${text}\n${text}` };
        expect(readBattleFile(writeBattleFile(file))).toEqual(file);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("problems", () => {
  test("those of shape and of meaning come together, in the order of the file", () => {
    const forces = [
      "name: Levy, dril: 5, troops: [{ count: 5, creature: orcc }]",
      "name: Mages, troops: [{ hp: x }], spells: [firebal]",
    ];
    expect(faults(against(forces, "turnOrder: [Levi]\noptions: { morale: rot }"))).toEqual([
      '4: There is no key "dril" here. Did you mean "drill"?',
      '4: There is no creature "orcc". Did you mean "orc"?',
      '5: "hp" must be a whole number from 1 to 1,000,000, not "x".',
      '5: There is no spell "firebal". Did you mean "fireball"?',
      '9: There is no force named "Levi". Did you mean "Levy"?',
      expect.stringMatching(/^10: "morale" must be .*, not "rot". Did you mean "rout"\?$/),
    ]);
  });

  test("a problem has its file and the path of its key; data has no lines", () => {
    const data = {
      sides: [{ name: "A", forces: [{ name: "a", drill: "x", troops: [{}] }] }, readBattleFile(against(LEVY)).sides[1]],
    };
    const problems = [
      { file: "f.yaml", line: undefined, path: ["sides", 0, "forces", 0, "drill"], cause: expect.any(String) },
    ];
    expect(() => muster(data, { file: "f.yaml" })).toThrow(expect.objectContaining({ problems }));
  });

  test.each([
    ["misspelt troops", against("name: Levy, trops: [{ count: 5 }]"), /Did you mean "troops"/],
    ["troops under another word", against("name: Levy, soldiers: [{ count: 5 }]"), /no key "soldiers"/],
    ["a force with no name", against("troops: [{ count: 5 }]", "turnOrder: [Levy]"), /"name" is missing/],
    ["a force that is only a word", against(LEVY).replace(`{ ${LEVY} }`, "Levy"), /^4: Each entry of "forces"/],
    [
      "a faulty creature in use",
      against("name: Levy, troops: [{ creature: imp2 }]", "creatures: { imp2: { mount: hrose } }"),
      /^8: /,
    ],
    [
      "creatures as a list",
      against("name: Levy, troops: [{ creature: zork }]", "creatures: [zork]"),
      /^8: "creatures" must/,
    ],
    ["a faulty spell in use", against(`${LEVY}, spells: [zap]`, "spells: { zap: 3 }"), /^8: /],
    ["unknown rules", against("name: Levy, troops: [{ count: 9000 }]", "rules: grnd"), /Did you mean "grand"/],
    ["a width in feet", against(`${LEVY}, at: [50, 50]`, "map: { width: 100 ft, height: 9 }"), /"width" must/],
    ["a thousand with a point", against("name: Levy, troops: [{ count: 1.000 }]"), /Write a thousand as 1000/],
    ["a comma in a name", against("name: Levy, the first, troops: [{ count: 5 }]"), /put quotes round/],
    ["a key given twice", against(`${LEVY}, drill: 1, Drill: 2`), /"drill" is given twice/],
    [
      "a row that YAML takes for a comment",
      against(LEVY, "map:\n  rows:\n    - ....\n    - ####\n    - ...."),
      /^11: .*Put quotes/,
    ],
    [
      "a picture from the network",
      against(LEVY, "map: { width: 9, height: 9, picture: https://example.com/a.png }"),
      /data:image/,
    ],
    ["a tab", "sides:\n\t- name: A", /^2: .*tab/],
    ["two battles", `${against(LEVY)}---\nname: B`, /second battle/],
    ["nothing", "# to come\n", /empty/],
    ["a sentence", "hello", /A battle file must be keys/],
    ["one side", "sides: [{ name: A }]", /at least 2/],
  ])("%s is one problem", (_, text, problem) => {
    expect(faults(text)).toEqual([expect.stringMatching(problem)]);
  });

  test("a damaged file is mustered or refused, and never crashes", () => {
    const junk = fc.constantFrom(
      "",
      "x",
      "-1",
      "[]",
      "{}",
      "~",
      "[[1]]",
      "{ a: b }",
      "*a",
      ":",
      "\n",
      "1e999",
      "__proto__",
      "[x, y]",
      "0",
    );
    const pieces = starter("mass")
      .replace(/^ *#.*\n/gm, "")
      .split(/(\[[^\]]*\]|[\w+]+)/);
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(pieces.length >> 1), junk), { maxLength: 3 }), (blows) => {
        const damaged = [...pieces];
        for (const [at, text] of blows) damaged[2 * at + 1] = text;
        for (const problem of faults(damaged.join(""))) expect(problem).toMatch(/^\d+: /);
      }),
      { seed: 2, numRuns: 250 },
    );
  });
});

describe("limits", () => {
  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join("\n");
  const crowd = Array.from({ length: 500 }, (_, n) => `name: F${n}, troops: [{}]`);
  test.each([
    ["an alias bomb", `a0: &a0 x\n${bomb}`, /200,000 values/],
    ["long text under many aliases", `a: &a ${"x".repeat(1e6)}\nb: [${"*a,".repeat(50)}]`, /200,000 values/],
    ["an alias of itself", "a: &a [*a]", /Nothing above is marked &a/],
    ["deep nesting", "[".repeat(1e5), /nested at most/],
    ["more than 10 MB", "#".repeat(1e7 + 1), /10 MB/],
    ["501 forces", against(crowd), /more than 500 forces/],
    ["a map past 200", against(LEVY, "map: { width: 201, height: 9 }"), /from 1 to 200/],
    ["a drawn map past 200", against(LEVY, `map: { rows: ["${".".repeat(201)}"] }`), /at most 200 squares/],
    ["1,001 dice", against(LEVY, "", "party: { toll: 1001d6 }"), /1 to 1,000 dice/],
  ])("%s is refused", (_, text, problem) => {
    expect(faults(text)).toEqual([expect.stringMatching(problem)]);
  });

  test("500 forces on the largest map are taken", () => {
    expect(muster(against(crowd.slice(1), "map: { width: 200, height: 200 }")).state.forces).toHaveLength(500);
  });
});

describe("the schema", () => {
  test("the published one is current (npm run schema writes it)", () => {
    expect(JSON.parse(readFileSync("schema/battle.schema.json", "utf8"))).toEqual(battleFileSchema());
  });

  test("every key has a title and a description", () => {
    const bare: string[] = [];
    JSON.stringify(battleFileSchema(), (key, value) => {
      if (key === "properties")
        bare.push(...Object.keys(value).filter((name) => !value[name].title || !value[name].description));
      return value;
    });
    expect(bare).toEqual([]);
  });

  test.each(systems().map(({ key }) => key))(
    "the starter for %s musters as it is, with its options at their defaults",
    (rules) => {
      const { state, notes, file } = muster(starter(rules));
      expect([state.setup.rules, notes]).toEqual([rules, []]);
      expect(state.setup.options).toEqual(muster({ ...file, options: undefined }).state.setup.options);
    },
  );
});

test("a comment in JSON's borrowed style is named as the fault", () => {
  expect(problemsOf(() => readBattleFile('// The ford\n{\n  "name": "Ford"\n}'))).toEqual([
    "1: A comment begins with #, in JSON too.",
  ]);
});
