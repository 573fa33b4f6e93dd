import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Bout, begun } from "../../../test/proving-ground.ts";
import { forecast, muster } from "../../index.ts";

const text = readFileSync("examples/red-dragon.yaml", "utf8");
const DRAGON = "Old Ember";

it("sets a Fine dragon against a Colossal army, with open odds", () => {
  const bout = new Bout(text);
  expect([bout.card(DRAGON).stats.size, bout.card("The royal host").stats.size]).toEqual(["fine", "colossal"]);
  for (const { win } of forecast(muster(text).state, { trials: 300, seed: 1 }).sides) expect(win).toBeGreaterThan(0.2);
});

it.each([1, 2, 3])("has the dragon fly the river, breathe, and never check for a rout (seed %i)", (seed) => {
  const bout = new Bout(text, seed);
  const orders = bout.watch(DRAGON);
  const events = bout.game.steps.flatMap((step) => step.events).filter(({ force }) => force === bout.force(DRAGON).id);
  // The river has no ford.
  expect(bout.place(DRAGON)[0]).toBeLessThan(31);
  expect(orders.map(({ spell }) => spell)).toContain("breath");
  expect(events.filter(({ trial, gait }) => trial === "rout" || gait === "flee" || gait === "retreat")).toEqual([]);
});

it("does not run from a Colossal mob of peasants", () => {
  const A = { troops: [{ count: 1, creature: "colossal red dragon" }] };
  const bout = begun({ A, X: { drill: 2, troops: [{ count: 2500, melee: "1d6" }] }, options: { morale: "rout" } });
  bout.harm("A", 600).watch("A");
  expect([bout.winner, bout.force("A").broke]).toEqual(["Us", false]);
});
