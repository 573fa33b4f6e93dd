import { describe, expect, test } from "vitest";
import { dice } from "../dice/notation.ts";
import { formatAttacks, parseAttacks } from "./attack.ts";

describe("an attack in a battle file", () => {
  test("has its count, iterative bonuses, dice and critical", () => {
    expect(parseAttacks("2 claws +7 (1d6+4) and falchion +3/−2 (2d4−1/18–20/×3)", "melee")).toMatchObject([
      { name: "claws", count: 2, bonuses: [7], damage: dice(1, 6, 4), threat: 20, multiplier: 2, increment: 0 },
      { name: "falchion", count: 1, bonuses: [3, -2], damage: dice(2, 4, -1), threat: 18, multiplier: 3 },
    ]);
  });

  test("takes its range and flags from a known weapon", () => {
    expect(parseAttacks("javelin +1 (1d6+3)", "ranged")).toMatchObject([{ increment: 30, thrown: true, siege: false }]);
    expect(parseAttacks("ballista", "ranged")).toMatchObject([{ increment: 120, thrown: false, siege: true }]);
    expect(parseAttacks("spear (1d8)", "melee")).toMatchObject([{ increment: 0, thrown: false }]);
  });

  test.each([
    ["melee", "longsword +3", "longsword +3 (1d8/19-20)"],
    ["melee", "longsword (1d8+1)", "longsword +0 (1d8+1)"],
    ["melee", "2D6 + 3", "attack +0 (2d6+3)"],
    ["melee", "spear +2 1d8+1/x3", "spear +2 (1d8+1/x3)"],
    ["melee", "+1 longsword +5 (1d8+1/19-20 plus 1d6 fire)", "+1 longsword +5 (1d8+1/19-20)"],
    ["melee", "slam +8 (2d6 + 3d6 acid)", "slam +8 (2d6)"],
    ["melee", "ball and chain +2 (2-7)", "ball and chain +2 (1d6+1)"],
    ["melee", "Slam+2 melee (1d6+1) or club +2 melee (1d6)", "Slam +2 (1d6+1)"],
    ["melee", "touch +6 melee or +8 against spirits (1d6)", "touch +6 (1d6)"],
    ["melee", "none", ""],
    ["ranged", "axe +4 melee (1d8) or sling +1 ranged (1d4)", "sling +1 (1d4)"],
    ["ranged", "rifle (2d6+2/x3) 150 ft", "rifle +0 (2d6+2/x3) 150 ft"],
    ["ranged", "cannon (6d6), 1,000 ft. siege", "cannon +0 (6d6) 1000 ft siege"],
    ["ranged", "chakram +2 (1d8) 30 ft thrown", "chakram +2 (1d8) 30 ft thrown"],
    ["ranged", "crossbow, light +2", "crossbow, light +2 (1d8/19-20)"],
    ["ranged", "1d6", "attack +0 (1d6) 60 ft"],
  ] as const)("reads %s %j as %j, and reads that back", (kind, text, written) => {
    const attacks = parseAttacks(text, kind);
    expect(formatAttacks(attacks)).toBe(written);
    expect(parseAttacks(written, kind)).toEqual(attacks);
  });

  test.each([
    ["ranged", "rifle (2d6)", /needs a range increment.*150 ft/],
    ["melee", "longswrod", /Did you mean "longsword"/],
    ["melee", "longsword (1d)", /"1d", which cannot be read/],
    ["melee", "1d8+1d6", /"\+1d6", which cannot be read/],
    ["melee", "spear 2 (1d8)", /"2", which cannot be read/],
    ["melee", "spear (1d8/19-21)", /cannot be read/],
    ["melee", "claw +7 (1d6 and bite +2 (1d8)", /cannot be read/],
    ["melee", "spear (1d8) twice", /"twice", which cannot be read/],
    ["melee", "sling +1 ranged (1d4)", /has no melee attack/],
    ["melee", "500 claws (1d4)", /1 to 100 attacks/],
    ["melee", "claw ".repeat(1000), /at most/],
  ] as const)("refuses %s attack %#, and says why", (kind, text, cause) => {
    expect(() => parseAttacks(text, kind)).toThrow(cause);
  });
});
