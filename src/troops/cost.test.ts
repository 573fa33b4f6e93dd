import { expect, test } from "vitest";
import { costOf, formatGold, totalCost, trainingCost } from "./cost.ts";
import { FINE, MEDIUM } from "./size.ts";
import { resolveTroop } from "./troop.ts";

const cost = (...lines) => costOf(lines.map((line) => resolveTroop(line)));
const riders = {
  count: 100,
  mount: "light warhorse",
  equipment: ["longsword", "chainmail", "light wooden shield", "military saddle"],
};

test("the article's hundred riders cost 33,885 gp, then 85 a day, 595 a week and 2,380 a month", () => {
  const { firstDay, perDay, perWeek, perMonth } = cost(riders);
  expect([firstDay, perDay, perWeek, perMonth].map(formatGold)).toEqual(["33,885 gp", "85 gp", "595 gp", "2,380 gp"]);
});

test("a mount is bought and fed once, whether it is under mount, equipment or both", () => {
  const equipment = [...riders.equipment, "Warhorse, light"];
  expect(cost({ ...riders, equipment }).firstDay).toBe(3_388_500);
  expect(cost({ count: 100, equipment }).firstDay).toBe(3_388_500);
});

test("like things make one line, and the untrained are paid less", () => {
  const { bought, daily } = cost({ count: 10, creature: "levy" }, { count: 5, weapon: "spear" });
  expect(bought).toContainEqual({ item: "spear", count: 15, each: 200, total: 3000 });
  expect(daily.map(({ item, total }) => [item, total])).toEqual([
    ["pay, untrained", 100],
    ["rations", 750],
    ["pay, trained", 150],
  ]);
});

test("a change of arms changes the price", () => {
  expect(cost({ creature: "orc" }).raising).toBe(10_100);
  expect(cost({ creature: "orc", weapon: "greataxe", armour: "chainmail" }).raising).toBe(17_100);
});

test.each([
  [{ equipment: ["masterwork longsword"] }, 315],
  [{ equipment: ["+2 full plate"] }, 5650],
  [{ size: "large", equipment: ["+1 greatclub", "hide"] }, 2340],
  [{ mount: "heavy warhorse", equipment: ["chainmail barding"] }, 1000],
  [{ equipment: ["rifle 1,250 gp", "powder (5 sp)"] }, 1250.5],
])("%j is raised for %d gp", (line, gp) => {
  expect(cost(line).raising).toBe(gp * 100);
});

test("an engine is bought once, and each of its crew is armed, paid and fed", () => {
  expect(cost({ count: 2, creature: "heavy catapult" })).toMatchObject({ raising: 160_000 + 8 * 1200, perDay: 8 * 80 });
});

test("a bought beast eats feed and draws no pay, and a mount with no price is shown as such", () => {
  expect(cost({ count: 10, creature: "war dog" })).toMatchObject({ raising: 150_000, perDay: 50 });
  expect(cost({ mount: "worg" }).bought).toEqual([{ item: "worg", count: 1, each: null, total: 0 }]);
});

test("extras are paid daily, and forces add up", () => {
  const stabled = costOf([resolveTroop(riders)], 5000);
  expect(totalCost([stabled, cost(riders)])).toMatchObject({ raising: 6_760_000, perDay: 22_000, perMonth: 616_000 });
});

test("each point of Drill takes a week and 10 gp for each Size", () => {
  expect(trainingCost(FINE, 2, 3)).toEqual({ weeks: 1, days: 7, fee: 1000 });
  expect(trainingCost(MEDIUM, 5, 15)).toEqual({ weeks: 10, days: 70, fee: 50_000 });
  expect(trainingCost(MEDIUM, 15, 5).fee).toBe(0);
});

test("gold is written to the copper", () => {
  expect([5, 150, -123_456].map(formatGold)).toEqual(["0.05 gp", "1.50 gp", "−1,234.56 gp"]);
});
