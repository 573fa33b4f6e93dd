import { expect, it } from "vitest";
import { example, standUp } from "../../test/duels.ts";
import { forecast, muster, systems, whatMatters } from "../index.ts";

const force = (name, stats = {}) => ({ name, stats: { size: "tiny", hp: 8, ac: 12, melee: "1d6", ...stats } });
const stateOf = (first = force("Foot")) =>
  muster(standUp([first, force("Horse")], [force("Giants", { size: "huge", hp: 9 })])).state;
const matters = whatMatters(stateOf(), { trials: 1_280, seed: 3 });
const find = (subject, label) => matters.changes.find((one) => one.subject === subject && one.label === label);

it.each([
  ["+1 AC", { ac: 13 }],
  ["+1 Might", { melee: "1d6+1" }],
])("%s moves the odds exactly as the same change in the file does, on the same dice", (label, stats) => {
  const changed = forecast(stateOf(force("Foot", stats)), { trials: 1_280, seed: 3 });
  expect(find("Foot", label).change).toBeCloseTo(changed.sides[0].win - matters.win, 10);
});

it("one more Size is worth about what it is in the file, where it also brings a special unit", () => {
  const changed = forecast(stateOf(force("Foot", { size: "small" })), { trials: 1_280, seed: 3 });
  const { change, margin } = find("Foot", "One more Size");
  expect(Math.abs(change - (changed.sides[0].win - matters.win))).toBeLessThan(margin);
});

it("shows a change that does nothing as noise, and a large one as real", () => {
  expect(find("Foot", "+1 Drill")).toMatchObject({ change: 0, noise: true });
  expect(find("Foot", "Without it")).toMatchObject({ noise: false });
  expect(find("Foot", "Without it").change).toBeLessThan(-0.2);
  expect(find("Giants", "+1 Might").change).toBeLessThan(0);
});

it("weighs a whole side too, and never takes away its last force", () => {
  expect(find("Us", "+1 AC").change).toBeGreaterThan(find("Foot", "+1 AC").change);
  expect([find("Giants", "Without it"), find("Them", "+1 AC")]).toEqual([undefined, undefined]);
});

it("states margins that hold the true change", () => {
  const truth =
    forecast(stateOf(force("Foot", { ac: 13 })), { trials: 20_000 }).sides[0].win -
    forecast(stateOf(), { trials: 20_000 }).sides[0].win;
  const { change, margin } = find("Foot", "+1 AC");
  expect(Math.abs(change - truth)).toBeLessThan(margin + 0.01);
  // Two forecasts on different dice would be ±5 points apart.
  expect(margin).toBeLessThan(0.035);
});

it.each(systems().map(({ key }) => key))("treats the parts of a divided force as one under %s rules", (rules) => {
  const { changes } = whatMatters(muster(example("gorondar"), { rules }).state, { trials: 1, side: "the horde" });
  expect(changes.filter(({ side, label }) => side === 1 && label === "+1 AC")).toHaveLength(1);
});
