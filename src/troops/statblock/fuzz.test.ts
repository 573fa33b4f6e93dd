import fc from "fast-check";
import { expect, test } from "vitest";
import * as samples from "../../../test/stat-blocks.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { InputError } from "../../problems/problem.ts";
import { formatAttacks, parseAttacks } from "../attack.ts";
import { creatureFigures } from "../figures.ts";
import { resolveTroop } from "../troop.ts";
import { readStatBlocks, statBlockFigures, statBlocksYaml } from "./index.ts";

const SEED = 35;
const scrap = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom(
      ..."0179d+-−/x×()[],;:*½% \t\n",
      "20",
      "999999999",
      "1d6",
      " or ",
      " and ",
      " ft",
      " melee",
      " hp",
      "AC ",
      "HD ",
      "bow",
    ),
  },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
);

/** One of the texts, with a few stretches replaced by scraps of notation. */
function damaged(texts, edits) {
  const edit = fc.tuple(fc.nat(5000), fc.nat(5), scrap);
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { maxLength: edits, size: "max" })).map(([text, changes]) =>
    changes.reduce((now, [place, length, put]) => {
      const at = place % (now.length + 1);
      return now.slice(0, at) + put + now.slice(at + length);
    }, text),
  );
}

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

test("damaged dice are refused, or read as dice that can be written and read back", () => {
  fc.assert(
    fc.property(damaged(["2d6+3", "d%", "7", "1D20 + -5", ""], 4), (text) => {
      const dice = unlessRefused(() => parseDice(text));
      if (dice) expect(parseDice(formatDice(dice))).toEqual(dice);
    }),
    { seed: SEED, numRuns: 5000 },
  );
});

test("a damaged attack is refused, or read as attacks that can be written and read back", () => {
  const texts = [
    "2 claws +7 (1d6+4) and bite +2 (1d8+2)",
    "rifle +6/+1 (2d6+2/19-20/x3) 150 ft",
    "+1 longbow +3",
    "2d6",
  ];
  fc.assert(
    fc.property(damaged(texts, 4), fc.constantFrom("melee", "ranged"), (text, kind) => {
      const attacks = unlessRefused(() => parseAttacks(text, kind));
      if (attacks) expect(parseAttacks(formatAttacks(attacks), kind)).toEqual(attacks);
    }),
    { seed: SEED, numRuns: 5000 },
  );
});

test("whatever is read from a damaged stat block is a creature that a battle file takes", () => {
  const oneLine = "Rats (6): AC 5; MV 12; HD 2; hp 9; THAC0 18; #AT 2; D 2-8/1-4";
  fc.assert(
    fc.property(damaged([...Object.values(samples), oneLine], 25), (text) => {
      const { blocks } = readStatBlocks(text);
      for (const block of blocks)
        expect(resolveTroop(creatureFigures.parse(statBlockFigures(block))).hp).toBeGreaterThan(0);
      expect(statBlocksYaml(blocks)).toMatch(/^creatures:/);
    }),
    { seed: SEED, numRuns: 1500 },
  );
});
