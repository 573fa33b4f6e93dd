import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { muster } from "../muster/muster.ts";
import { reviseOrder } from "../muster/revise.ts";
import { Game } from "../play/game.ts";
import { InputError } from "../problems/problem.ts";
import { systems } from "../rules/index.ts";
import { readBattleRecord, readSave, writeSave } from "./battle.ts";
import { journalLines, saveText } from "./journal.ts";
import { linesBefore, saveKind } from "./lines.ts";
import { BattleRecord } from "./record.ts";

const example = (name) => readFileSync(`examples/${name}`, "utf8");
const FORD = example("gorondar.yaml");

function played(steps, text = FORD) {
  const game = new Game(muster(text, { seed: 7 }).state);
  game.playOn(() => game.steps.length >= steps);
  return game;
}

describe("a save", () => {
  test.each(readdirSync("examples").filter((name) => name.endsWith(".yaml")))(
    "of %s opens at the same step, and plays on to the same end",
    (name) => {
      const game = played(12, example(name));
      game.undo();
      const opened = readSave(writeSave(game));
      expect([opened.state, opened.steps, opened.canRedo]).toEqual([game.state, game.steps, true]);
      for (const one of [game, opened]) one.playOn(({ round }) => round > 6);
      expect(writeSave(opened)).toBe(writeSave(game));
      while (opened.undo());
      expect(opened.state).toEqual(game.first);
    },
  );

  test("is opened without running a rule", () => {
    const text = writeSave(played(20));
    const rules = systems().flatMap((system) => ["muster", "proceed", "perform"].map((key) => vi.spyOn(system, key)));
    readSave(text);
    expect(rules.flatMap((spy) => spy.mock.calls)).toEqual([]);
    vi.restoreAllMocks();
  });

  test("that is cut off anywhere in its last step opens at the step before", () => {
    const [before, whole] = [played(4), played(5)];
    const text = writeSave(whole);
    for (let end = writeSave(before).length; end < text.length - 1; end += 17)
      expect(readSave(text.slice(0, end)).state).toEqual(before.state);
    expect(readSave(text.slice(0, -1)).state).toEqual(whole.state);
  });

  test("opens after an editor has added a byte-order mark, Windows line ends and blank lines", () => {
    const game = played(5);
    expect(readSave(`\ufeff\n${writeSave(game).replaceAll("\n", " \r\n\r\n")}`).state).toEqual(game.state);
  });

  test("with any one character altered is refused at that line, and the lines before it open", () => {
    const text = writeSave(played(8));
    const spoil = (at) => {
      fc.pre(text[at] !== "\n");
      const line = text.slice(0, at).split("\n").length;
      const spoilt = text.slice(0, at) + (text[at] === "7" ? "8" : "7") + text.slice(at + 1);
      expect(() => readSave(spoilt, "ford.jsonl")).toThrow(new RegExp(`^ford.jsonl:${line}: `));
      if (line > 2) expect(readSave(linesBefore(spoilt, line)).steps).toHaveLength(line - 3);
    };
    fc.assert(fc.property(fc.nat(text.length - 1), spoil), { seed: 1, numRuns: 150 });
  });

  test("that an editor has laid out as JSON is known for a save, and refused as one", () => {
    const [header, ...lines] = writeSave(played(2)).split("\n");
    const text = [JSON.stringify(JSON.parse(header), null, 2), ...lines].join("\n");
    expect(saveKind(text)).toBe("battle");
    expect(() => readSave(text)).toThrow("edited or reformatted");
  });

  test("with a line missing is refused at the gap", () => {
    const text = writeSave(played(8)).split("\n").toSpliced(4, 1).join("\n");
    expect(() => readSave(text, "ford.jsonl")).toThrow("ford.jsonl:5: This save is damaged");
  });

  test.each([
    [
      '{"warmuster":"save","format":2,"kind":"battle"}\n',
      "f:1: This save is in format 2, and this Warmuster reads format 1",
    ],
    ['{"warmuster":"save","format":1,"kind":"campaign"}\n', "f:1: This is the save of a campaign, not of a battle."],
    [
      '{"warmuster":"save","format":1,"kind":"battle"}\n{"fir',
      "f:2: This save is damaged: it ends before its first state.",
    ],
    ["name: The ford\n", "f:1: This is not a Warmuster save"],
    ["", "f:1: This is not a Warmuster save"],
  ])("that reads %j is refused with the cause", (text, message) => {
    expect(() => readSave(text, "f")).toThrow(message);
  });

  test.each([
    [{ path: ["active"], after: 99 }],
    [{ path: ["forces", 0, "figures"], after: null }],
    [{ path: ["forces", 0, "figures", "melee"], after: 3 }],
    [{ path: ["setup", "map", "width"], after: 1e9 }],
    [{ path: ["setup", "rules"], after: "chess" }],
    [{ path: ["__proto__", "polluted"], after: true }],
    [{ path: ["nowhere", "at", "all"], after: 1 }],
  ])("whose checksums are right is still refused for the change %j", (change) => {
    const lines = [...journalLines(played(2)), { order: { type: "note" }, events: [], changes: [change] }];
    expect(() => readSave(saveText("battle", lines))).toThrow(InputError);
  });

  test("does not hold the battle file again for each revision", () => {
    const long = `${FORD}# ${"a long comment ".repeat(10_000)}\n`;
    const game = played(3, long);
    const before = writeSave(game).length;
    game.give(reviseOrder(game.state, long.replace(/^name: .*/m, "name: Renamed")));
    expect(writeSave(game).length - before).toBeLessThan(5_000);
    const opened = readSave(writeSave(game));
    expect(opened.state).toEqual(game.state);
    opened.undo();
    expect(opened.state.setup.source).toBe(long);
  });
});

describe("a battle's record", () => {
  const reopened = (record) => readBattleRecord(saveText("battle", record.lines));
  const step = (record) => {
    if (record.game === null) record.play(played(0, record.text));
    const order = record.game.automaticOrder();
    if (order !== null) record.game.give(order);
  };

  test("undoes back through the game into the muster's edits, and redoes forward again", () => {
    const first = new BattleRecord("sides: [");
    first.edit(FORD);
    step(first);
    step(first);
    const record = reopened(first);
    while (record.undo());
    expect([record.text, record.game, record.begun]).toEqual(["sides: [", null, false]);
    const again = reopened(record);
    while (again.redo());
    expect(again.game.state).toEqual(first.game.state);
  });

  test("keeps an unfinished edit in mid-battle, and the game goes on beside it", () => {
    const record = new BattleRecord(played(2));
    record.edit("not: [finished");
    step(record);
    const opened = reopened(record);
    expect([opened.text, opened.game.steps.length]).toEqual(["not: [finished", 3]);
    opened.undo();
    opened.undo();
    expect([opened.text, opened.game.steps.length]).toEqual([FORD, 2]);
  });

  test("is the same when opened again, after any run of edits, steps, revisions, undos and redos", () => {
    const retitled = (number) => FORD.replace(/^name: .*/m, `name: Battle ${number} 🐉`);
    const deeds = {
      step,
      edit: (record, number) => record.edit(retitled(number)),
      revise: (record, number) => record.begun && record.game.give(reviseOrder(record.game.state, retitled(number))),
      undo: (record) => expect(record.canUndo).toBe(record.undo()),
      redo: (record) => expect(record.canRedo).toBe(record.redo()),
      set: (record, number) => record.set({ automatic: [number], rolls: [], zoom: 2 }),
    };
    const seen = ({ text, muster, game, begun, canUndo, canRedo, settings, lines }) => [
      [text, muster, game?.state, begun, canUndo, canRedo, settings, lines.length],
    ];
    const holds = (names) => {
      const record = new BattleRecord(FORD);
      for (const [number, name] of names.entries()) deeds[name](record, number);
      expect(seen(reopened(record))).toEqual(seen(record));
    };
    const runs = fc.array(fc.constantFrom(...Object.keys(deeds), "undo", "step"), { maxLength: 20, size: "max" });
    fc.assert(fc.property(runs, holds), { seed: 1, numRuns: 80 });
  });
});
