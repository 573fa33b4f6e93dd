import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { warmuster } from "./command.ts";

const TRIALS = 200_000;
const known = readFileSync(new URL("known-odds.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line, index) => ({ line: index + 1, ...JSON.parse(line) }));

it.each(known)("the $battle.rules battle on line $line agrees with its exact odds", ({ battle, win, draw }) => {
  const call = `forecast - --trials ${TRIALS} --seed 1 --threads 1 --json`;
  const odds = JSON.parse(warmuster(call, { input: JSON.stringify(battle) }).stdout);
  expect(odds.trials).toBe(TRIALS);
  const found = [...odds.sides.map((side) => side.win), odds.draw];
  for (const [index, exact] of [...win, draw].entries()) {
    expect(Math.abs(found[index] - exact)).toBeLessThanOrEqual(4.5 * Math.sqrt((exact * (1 - exact)) / TRIALS));
  }
});
