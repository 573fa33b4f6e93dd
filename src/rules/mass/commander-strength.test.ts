import { expect, it } from "vitest";
import { mirrorBattle } from "../../../test/mirror.ts";
import { forecast } from "../../index.ts";

function odds(west, east, trials) {
  return forecast(mirrorBattle(west, east), { trials, seed: 1 }).sides.map(({ win }) => win);
}

it("auto beats the same army under attack in at least 65% of battles, from either side", () => {
  expect(odds("auto", "attack", 1000)[0]).toBeGreaterThan(0.65);
  expect(odds("attack", "auto", 1000)[1]).toBeGreaterThan(0.65);
});

it("auto against auto is even", () => {
  for (const win of odds("auto", "auto", 6000)) expect(Math.abs(win - 0.5)).toBeLessThan(0.03);
});
