import { describe, expect, it } from "vitest";
import { formatDice, InputError, parseDice, script } from "../index.ts";
import { Roller } from "./roller.ts";

describe("dice notation", () => {
  it.each([
    ["2D6 + 3", "2d6+3"],
    ["d8", "1d8"],
    ["1d4 − 1", "1d4-1"],
    ["1d20+-5", "1d20-5"],
    ["1d6+2-2", "1d6"],
    [" 3 d 6 ", "3d6"],
    ["d%", "1d100"],
    ["7", "7"],
    ["1000d1000", "1000d1000"],
  ])("reads %j as %s", (text, dice) => {
    expect(formatDice(parseDice(text))).toBe(dice);
  });

  it.each(["", "d", "1d6 2", "1d6+", "2d6+1d4", "1.5d6", "0d6", "1d0", "1001d6", "1d1001"])("refuses %j", (text) => {
    expect(() => parseDice(text)).toThrow(InputError);
  });
});

describe("the roller", () => {
  const twenty = (roller) => Array.from({ length: 20 }, () => roller.d20("test", 0));

  it("gives the same rolls for the same seed and trial, and others for any other", () => {
    const stream = (seed, trial) => {
      const roller = new Roller();
      roller.seed(seed, trial);
      return twenty(roller).join();
    };
    expect(stream(7, 3)).toBe(stream(7, 3));
    expect(new Set([stream(7, 3), stream(7, 4), stream(8, 3), stream(3, 7)]).size).toBe(4);
  });

  it("goes on from a saved state", () => {
    const [one, other] = [new Roller(1), new Roller(2)];
    other.restore(one.save());
    expect(twenty(other)).toEqual(twenty(one));
  });

  it("shows every face as often, in the first roll of neighbouring trials too", () => {
    const roller = new Roller();
    const counts = new Array(20).fill(0);
    for (let trial = 0; trial < 40_000; trial++) {
      roller.seed(1, trial);
      counts[roller.d20("test", 0) - 1]++;
    }
    // Chi-squared with 19 degrees of freedom passes 44 once in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0)).toBeLessThan(44);
  });

  it("takes a script's sums in order, and throws on one that is missing or impossible", () => {
    const roller = new Roller();
    const dice = script([12, 13]);
    roller.hand = dice.hand;
    expect([roller.roll(2, 6, "damage", 0), dice.left]).toEqual([12, [13]]);
    expect(() => roller.roll(2, 6, "damage", 0)).toThrow("The script gives 13 for 2d6 (damage).");
    expect(() => roller.d20("attack", 0)).toThrow("The script has no roll left for 1d20 (attack).");
  });
});
