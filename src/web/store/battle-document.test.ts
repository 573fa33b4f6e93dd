import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.ts";
import { Folder } from "../../node/folder.ts";
import { readSave } from "../../saves/battle.ts";
import { open } from "./kinds.ts";
import { changedElsewhere, create, discard, rename, restore } from "./library.ts";

const place = vi.hoisted(() => ({ shelf: null }));
vi.mock("./shelf.ts", () => ({
  get shelf() {
    return place.shelf;
  },
}));

beforeEach(() => {
  place.shelf = new Folder(scratchFolder());
});

const PASS = readFileSync("examples/marions-pass.yaml", "utf8");
const pathOf = (name) => join(place.shelf.path, name);
const onDisk = (name) => readFileSync(pathOf(name), "utf8");
const step = (battle) => battle.play((game) => game.give(game.automaticOrder()));
const orders = (battle) => battle.game.steps.map(({ order }) => order.type);

async function begun() {
  const battle = await open(await create("Pass", { file: PASS }));
  step(battle);
  await battle.save();
  return battle;
}

async function reloaded(battle) {
  await battle.save();
  expect(battle.status).toEqual({ kind: "saved" });
  return open(battle.id);
}

test("the first order begins a save beside the battle file, which stays as it was", async () => {
  const battle = await begun();
  expect(readdirSync(place.shelf.path)).toEqual(["pass.yaml", "pass.yaml.jsonl"]);
  expect(onDisk("pass.yaml")).toBe(PASS);
  expect(readSave(onDisk("pass.yaml.jsonl")).state).toEqual(battle.game.state);
});

test("an order that is refused begins nothing", async () => {
  const battle = await open(await create("Pass", { file: PASS }));
  expect(battle.play((game) => game.give({ type: "remove", force: 99 })).kind).toBe("refused");
  expect([battle.history.begun, battle.status.kind]).toEqual([false, "saved"]);
});

test("steps given while a save is on its way are all stored, with the table's settings", async () => {
  const battle = await begun();
  for (let turn = 0; turn < 4; turn++) {
    step(battle);
    battle.set({ rolls: [turn % 2] });
    await Promise.resolve();
  }
  const again = await reloaded(battle);
  expect([again.game.steps, again.history.settings.rolls]).toEqual([battle.game.steps, [1]]);
});

test("text that does not muster is saved, with its problems", async () => {
  const battle = await open(await create("Pass", { file: PASS }));
  await battle.edit(PASS.replace("drill: 15", "drill: fierce"));
  const again = await reloaded(battle);
  expect([again.game, again.title, again.reading.problems[0].line]).toEqual([null, "Marion's Pass", 11]);
  again.undo();
  expect(onDisk((await reloaded(again)).id)).toBe(PASS);
});

test("an edit in mid-battle is kept until it musters, and is then a ruling", async () => {
  const battle = await begun();
  await battle.edit(PASS.replace("drill: 15", "drill: fierce"));
  const again = await reloaded(battle);
  expect([again.history.text.includes("fierce"), again.reading.problems.length, orders(again)]).toEqual([
    true,
    1,
    ["proceed"],
  ]);
  await again.edit(PASS.replace("drill: 15", "drill: 19"));
  const last = await reloaded(again);
  expect([orders(last), last.game.state.forces[0].plan.drill]).toEqual([["proceed", "revise"], 19]);
  expect(onDisk("pass.yaml")).toBe(PASS);
});

test.each([
  ["another size of map", PASS.replace("width: 16", "width: 20")],
  ["no map", PASS.replace(/map: .*\n/, "").replace(/ +at: .*\n/g, "")],
  ["other rules", PASS.replace("rules: grand", "rules: mass")],
])("%s in mid-battle starts a copy, and leaves the battle alone", async (_, text) => {
  const battle = await begun();
  expect(await battle.edit(text)).toBe("marions-pass.yaml");
  expect([onDisk("marions-pass.yaml"), battle.history.text, orders(battle)]).toEqual([text, PASS, ["proceed"]]);
});

test("undone to its start, a battle is mustered again", async () => {
  const battle = await begun();
  battle.undo();
  const wider = PASS.replace("width: 16", "width: 20");
  expect(await battle.edit(wider)).toBeNull();
  step(battle);
  expect([(await reloaded(battle)).game.state.setup.map.width, onDisk("pass.yaml")]).toEqual([20, wider]);
});

test("fighting again keeps the table's settings and the old battle", async () => {
  const battle = await begun();
  battle.set({ automatic: [1] });
  const next = await open(await battle.again());
  expect([next.history.begun, next.history.settings.automatic]).toEqual([false, [1]]);
  expect(orders(await reloaded(battle))).toEqual(["proceed"]);
});

test("a battle file edited after the battle began is never written over", async () => {
  await begun();
  const byHand = `${PASS}# A new thought.\n`;
  writeFileSync(pathOf("pass.yaml"), byHand);
  const battle = await open("pass.yaml");
  expect([battle.query.title, await changedElsewhere(battle)]).toEqual([expect.stringContaining("pass.yaml"), false]);
  battle.undo();
  await battle.edit(PASS.replace("drill: 15", "drill: 19"));
  await battle.save();
  expect([battle.status.kind, onDisk("pass.yaml")]).toEqual(["conflict", byHand]);
  battle.abandon();
});

test("a battle whose name has been taken since it was deleted comes back beside the other", async () => {
  const binned = await discard((await begun()).id);
  await create("Pass", { file: "sides: []" });
  expect(orders(await open(await restore(binned)))).toEqual(["proceed"]);
  expect(onDisk("pass.yaml")).toBe("sides: []");
});

test.each(["a: b # c", "42", "../Über, [and] out", "CON", "🐉"])(
  "a battle can be named %s, in YAML or JSON",
  async (title) => {
    const json = JSON.stringify((await begun()).reading.value.file);
    for (const file of [PASS, json, PASS.replace(/^name: .*\n/m, "")]) {
      const id = await rename(await open(await create("Old", { file })), title);
      expect((await open(id)).game.state.setup.name).toBe(title);
    }
  },
);
