import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { editBattleFile, valueAt } from "./edit.ts";
import { removeForce, removeSide, renameDefinition, renameForce, renameSide } from "./edit-names.ts";
import { muster } from "./muster.ts";
import { readBattleFile } from "./read.ts";

const FORD = `# The ford, by night.
Name: The ford   # a working title
TURN ORDER: [Raiders, levy]
creatures:
  Marsh orc: { creature: orc, hp: 9 }
Sides:
- name: Town
  party: { toll: 1d6, target: RAIDERS }
  structures:
    - { name: Mill, shelters: Levy }
  forces:
    # They hold the bank.
    - name: Levy
      General: &ada { name: Ada, level: 4 }
      troops:
        - &spears { Count: 1,000, name: Spearman, Hit Dice: 2, melee: spear }  # mostly farmers

    - name: Watch
      general: *ada
      spells: fireball, bless
      troops: { <<: *spears, count: 20 }
- name: Horde
  forces:
    - name: Raiders
      general: marsh orcs
      troops: [{ count: 30, creature: Marsh Orcs }]
`;

const LEVY = ["sides", 0, "forces", 0];
const WATCH = ["sides", 0, "forces", 1];
const set = (text, path, to) => editBattleFile(text, [{ set: path, to }]);
const read = (text, path) => valueAt(readBattleFile(text), path);

describe("an edit of a battle file", () => {
  test("changes one value and not a letter more", () => {
    expect(set(FORD, ["name"], "Dawn")).toBe(FORD.replace("Name: The ford", "Name: Dawn"));
    expect(set(FORD, ["sides", 1, "forces", 0, "troops", 0, "count"], 45)).toBe(FORD.replace("count: 30", "count: 45"));
  });

  test("keeps a file's line endings and its byte-order mark", () => {
    const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(set(saved(FORD), [...LEVY, "drill"], 5)).toBe(saved(set(FORD, [...LEVY, "drill"], 5)));
  });

  test("takes a pasted file as the reader does", () => {
    for (const pasted of [FORD.replaceAll("\n", "\r"), `\`\`\`yaml\n${FORD}\`\`\`\n`])
      expect(read(set(pasted, [...LEVY, "drill"], 5), [...LEVY, "drill"])).toBe(5);
  });

  test("leaves JSON as JSON", () => {
    const data = readBattleFile(FORD);
    const text = set(JSON.stringify(data, null, 2), [...LEVY, "heroes", 0], { name: "Bo" });
    expect(JSON.parse(text).sides[0].forces[0].heroes).toEqual([{ name: "Bo" }]);
  });

  test("changes an anchored value, or an alias of it, without changing the other", () => {
    for (const [edited, other] of [
      [LEVY, WATCH],
      [WATCH, LEVY],
    ]) {
      const text = set(FORD, [...edited, "general", "level"], 9);
      expect(read(text, [...edited, "general"])).toEqual({ name: "Ada", level: 9 });
      expect(read(text, [...other, "general"])).toEqual({ name: "Ada", level: 4 });
    }
  });

  test("overrides and removes a key that comes by a merge", () => {
    expect(set(FORD, [...WATCH, "troops", 0, "hitDice"], 3)).toContain("&spears { Count: 1,000");
    const text = set(FORD, [...WATCH, "troops", 0, "count"], undefined);
    expect(read(text, [...WATCH, "troops", 0])).toEqual({ name: "Spearman", hitDice: 2, melee: "spear" });
    expect(read(text, [...LEVY, "troops", 0, "count"])).toBe(1000);
  });

  test("writes a shorthand in full where it must", () => {
    const text = set(FORD, [...WATCH, "spells", 1, "casts"], 2);
    expect(read(text, [...WATCH, "spells"])).toEqual([{ name: "fireball" }, { name: "bless", casts: 2 }]);
    expect(read(set(FORD, [...LEVY, "troops", 0, "count"], 7), [...LEVY, "troops", 0, "count"])).toBe(7);
  });

  test("moves a force with its comments", () => {
    const text = editBattleFile(FORD, [{ move: LEVY, to: ["sides", 1, "forces", 1] }]);
    expect(text).toMatch(/Raiders[\s\S]*# They hold the bank.\n {4}- name: Levy[\s\S]*# mostly farmers/);
    expect(read(text, ["sides", 1, "forces", 1])).toEqual(read(FORD, LEVY));
    expect(read(text, LEVY)).toEqual(read(FORD, WATCH));
  });

  test("refuses text that is not YAML, and says where", () => {
    expect(() => set("sides:\n\t- a", ["name"], "x")).toThrow(/line 2/);
  });

  test("does to the text what the same edits do to its data", () => {
    const words = fc.constantFrom("a", "a, b", "x: y", "#1", "*", "12", "null", "it's", "one\ntwo", "[", "- a", "é ");
    const keys = fc.constantFrom("name", "troops", "at", "rows", "extra");
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(words, fc.integer(), fc.boolean()),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(keys, tie("value"), { maxKeys: 3, noNullPrototype: true }),
      ),
    }));
    const pathsIn = (data, path = []) =>
      typeof data !== "object" || data === null
        ? []
        : Object.keys(data).flatMap((key) => {
            const inner = [...path, Array.isArray(data) ? Number(key) : key];
            return [inner, ...pathsIn(data[key], inner)];
          });
    const files = [
      readFileSync("examples/marions-pass.yaml", "utf8"),
      FORD.replace("1,000", "1000").replace("count: 20", "Count: 20"),
      "a:\n- &x\n  b: [1,\n    2]  # two\n  c: |\n    text\n- *x\n- - 1\n  - k: v\nd: { e: *x }",
    ];
    const step = fc.tuple(fc.nat(), fc.constantFrom("set", "remove", "add", "move"), value);
    const dataOf = (text) => parse(text, { merge: true, maxAliasCount: -1 });
    fc.assert(
      fc.property(fc.constantFrom(...files), fc.array(step, { maxLength: 5 }), (text, steps) => {
        const data = JSON.parse(JSON.stringify(dataOf(text)));
        const edits = steps.flatMap(([pick, kind, to]) => {
          const paths = pathsIn(data);
          const path = paths[pick % paths.length];
          const [holder, last] = [valueAt(data, path.slice(0, -1)), path.at(-1)];
          const listed = Array.isArray(holder);
          if (kind === "remove" && path.length > 1) {
            if (listed) holder.splice(last, 1);
            else delete holder[last];
            return { set: path, to: undefined };
          }
          if (kind === "move" && listed) {
            holder.unshift(...holder.splice(last, 1));
            return { move: path, to: [...path.slice(0, -1), 0] };
          }
          if (kind === "add" && listed) {
            holder.splice(last, 0, "first", structuredClone(to));
            return { insert: path, values: ["first", to] };
          }
          const key = kind === "add" ? "fresh" : last;
          holder[key] = structuredClone(to);
          return { set: [...path.slice(0, -1), key], to };
        });
        expect(dataOf(editBattleFile(text, edits))).toEqual(data);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe("references", () => {
  const file = readBattleFile(FORD);

  test("follow a renamed force, however they were spelt", () => {
    const text = editBattleFile(FORD, [...renameForce(file, [0, 0], "Fyrd"), ...renameForce(file, [1, 0], "Reavers")]);
    const { turnOrder, sides } = muster(text).file;
    expect(turnOrder).toEqual(["Reavers", "Fyrd"]);
    expect(sides[0]).toMatchObject({ party: { target: "Reavers" }, structures: [{ shelters: ["Fyrd"] }] });
  });

  test("go with a removed force or side", () => {
    const { turnOrder, sides } = muster(editBattleFile(FORD, removeForce(file, [0, 0]))).file;
    expect([turnOrder, sides[0].structures[0].shelters]).toEqual([["Raiders"], []]);
    expect(editBattleFile(FORD, removeSide(file, 1))).not.toMatch(/raiders/i);
  });

  test("follow a renamed creature into troops and generals", () => {
    const { sides } = muster(editBattleFile(FORD, renameDefinition(file, "creatures", "Marsh orc", "Bog orc"))).file;
    expect(sides[1].forces[0]).toMatchObject({ general: "Bog orc", troops: [{ creature: "Bog orc" }] });
  });

  test("keep a renamed side's allies", () => {
    const allied = set(FORD, ["sides", 2], { name: "Elves", alliance: "town", forces: [{ name: "Bows" }] });
    const text = editBattleFile(allied, renameSide(readBattleFile(allied), 0, "City"));
    expect(read(text, ["sides", 2, "alliance"])).toBe("City");
  });
});
