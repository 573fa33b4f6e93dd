import { expect, it } from "vitest";
import { example, standUp } from "../../test/duels.ts";
import { balance, forecast, musterFile, readBattleFile } from "../index.ts";
import { edited } from "./vary.ts";
import { balanceNote } from "./words.ts";

const spears = (name, count, hp = 30) => ({
  name,
  general: { bab: 3 },
  troops: [{ count, name, hp, ac: 13, melee: "spear (1d8)" }],
});
const fileOf = (ours, theirs, rest) => readBattleFile(standUp(ours, theirs, rest));
const even = fileOf([spears("Levy", 100)], [spears("Raiders", 100)]);
const asked = { side: "Us", force: "Levy", trials: 3_200 };

it.each([0.25, 0.8])("a battle balanced to %d is within 2 points of it on another seed", (win) => {
  const file = fileOf(
    [spears("Levy", 13, 90)],
    [{ name: "Raiders", general: { bab: 3 }, stats: { size: "fine", hp: 150, ac: 13, melee: "3d20" } }],
  );
  const theirs = { side: "us", force: "raiders", key: "HP", win };
  const found = balance(file, theirs);
  expect(found).toMatchObject({ verdict: "reached", now: 150, side: "Us", force: "Raiders" });
  const afresh = forecast(musterFile(edited(file, found.edits)).state, { seed: 77 });
  expect(Math.abs(afresh.sides[0].win - win)).toBeLessThan(0.02);
});

it("says where the rules make the curve jump, and gives the nearer side of the jump", () => {
  const found = balance(even, { ...asked, key: "count", win: 0.74 });
  expect(found.jump.map(({ value }) => value)).toEqual([250, 251]);
  expect(found).toMatchObject({ verdict: "jumps", value: 251 });
  expect(balanceNote(found)).toMatch(/jumps from \d+% at 250 to \d+% at 251/);
});

it("keeps the file's value when the near side of a jump is no better", () => {
  expect(balance(even, { ...asked, key: "count", win: 0.6 })).toMatchObject({ verdict: "jumps", value: 100 });
});

it("says when no value gets there, and why it can go no further", () => {
  const found = balance(fileOf([spears("Levy", 900, 5)], [spears("Raiders", 100, 12)]), {
    ...asked,
    key: "count",
    win: 0.9,
  });
  expect(found.verdict).toBe("beyond");
  expect(found.curve.at(-1).value).toBe(2500);
  expect(found.value).toBeGreaterThan(1800);
  expect(balanceNote(found)).toMatch(/No head count from .* to 2,500 gives Us 90%.*2,500/);
});

it("says when the figure makes no difference, and leaves it as it is", () => {
  const small = fileOf([spears("Levy", 1, 9)], [spears("Raiders", 1, 9)]);
  expect(balance(small, { ...asked, key: "drill", win: 0.9 })).toMatchObject({ verdict: "flat", value: 10 });
});

it("searches a curve that rises and falls for a value that a first look misses", () => {
  const file = fileOf([spears("Levy", 16)], [spears("Raiders", 40)], { rules: "squad", options: {} });
  const odds = (value) =>
    forecast(musterFile(edited(file, [{ path: ["sides", 1, "forces", 0, "troops", 0, "count"], value }])).state, {
      trials: 4_000,
      seed: 9,
    }).sides[0].win;
  for (const count of [24, 48]) {
    const found = balance(file, { side: "Us", force: "Raiders", key: "count", win: odds(count) });
    expect(found.verdict).toBe("reached");
    expect(Math.abs(odds(found.value) - odds(count))).toBeLessThan(0.035);
  }
});

it("scales several troop lines in proportion", () => {
  const troops = [
    { count: 30, creature: "orc", hp: 4 },
    { count: 10, creature: "orc", hp: 8 },
  ];
  const file = fileOf([{ name: "Levy", troops }], [spears("Raiders", 100, 12)]);
  const byCount = balance(file, { ...asked, key: "count", win: 0.5, trials: 200 });
  expect(byCount.edits[0].value + byCount.edits[1].value).toBe(byCount.value);
  expect(Math.abs(byCount.edits[0].value - 0.75 * byCount.value)).toBeLessThan(1);
  const byHp = balance(file, { ...asked, key: "hp", win: 0.9, trials: 200 });
  expect(byHp.edits.map(({ value }) => value)).toEqual([0.8, 1.6].map((share) => Math.round(share * byHp.value)));
});

it("sets a unit's own hit points under rules that ignore its soldiers'", () => {
  const found = balance(fileOf([spears("Levy", 8)], [spears("Raiders", 8)]), {
    ...asked,
    key: "hp",
    win: 0.8,
    rules: "squad",
    trials: 800,
  });
  expect(found).toMatchObject({ now: null, edits: [{ path: ["sides", 0, "forces", 0, "stats", "hp"] }] });
  expect(Math.abs(found.win - 0.8)).toBeLessThan(0.06);
});

it("refuses a wrong name, figure or chance, and says what would do", () => {
  const wrong = (options) => () => balance(even, { ...asked, key: "hp", win: 0.5, ...options });
  expect(wrong({ force: "Levi" })).toThrow('There is no force named "Levi". Did you mean "Levy"?');
  expect(wrong({ side: "Nobody" })).toThrow("Use Us or Them.");
  expect(wrong({ key: "speed" })).toThrow("use count, drill, hp or ac");
  expect(wrong({ win: 50 })).toThrow("from 0 to 1");
  const duel = readBattleFile(example("reference-duel"));
  expect(() => balance(duel, { side: "East", force: "Horde", key: "count", win: 0.5 })).toThrow(
    "no head count to vary",
  );
});
