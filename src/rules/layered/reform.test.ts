// Splitting and merging (M19).
import { expect, it } from "vitest";
import { begun } from "../../../test/proving-ground.ts";

const men = (count, figures = {}, more = {}) => ({ troops: [{ count, hp: 20, melee: "1d8", ...figures }], ...more });
const split = (count) => ({ type: "split", count });
const MERGE = { type: "merge", target: "B" };

it("splits a force into two that are worked out afresh, and takes the whole turn", () => {
  const bout = begun({ A: men(500, {}, { general: { name: "Ada", bab: 4 } }) }).give(split(50));
  expect(bout.card("A 1").stats).toMatchObject({ count: 450, size: "large", attacks: [4] });
  expect(bout.card("A 2").stats).toMatchObject({ count: 50, size: "small", specialUnits: 3 });
  expect(["A 1", "A 2"].map((name) => bout.force(name).plan.general.name)).toEqual(["Ada", null]);
  expect([bout.active, bout.hold().active, bout.hold().active]).toEqual(["X", "A 1", "A 2"]);
});

it("never restores a lost soldier by splitting", () => {
  const bout = begun({ A: men(100) }).harm("A", 10);
  expect(bout.refusal(split(75))).toMatch(/from 1 to 74/);
  bout.give(split(25));
  expect([bout.heads("A 1"), bout.heads("A 2")]).toEqual([50, 25]);
});

it("cannot split one soldier, or after a move", () => {
  expect(begun({ A: men(1) }).refusal(split(1))).toBe("One soldier cannot be split.");
  expect(begun({ map: "A..X" }).move("e").refusal(split(1))).toMatch(/whole turn/);
});

it("sets the parts side by side", () => {
  const bout = begun({ map: "..... .A... ....X", A: men(100) }).give(split(50));
  expect(bout.game.battle.field.distance(bout.force("A 1"), bout.force("A 2"))).toBe(1);
});

it("keeps spent spells spent", () => {
  const bout = begun({ A: men(100, { casterLevel: 1 }, { spells: ["magic missile"] }) });
  const cast = { type: "cast", spell: "magic missile", target: "X" };
  expect(bout.give(cast, 1).hold(2).give(split(50)).hold().refusal(cast)).toMatch(/no magic missile left/);
});

it("merges two forces into one that is worked out from all their soldiers", () => {
  const B = men(100, { hp: 8, ac: 16, speed: 20, melee: "1d8+3" }, { drill: 16 });
  const bout = begun({ A: men(200), B }).give(MERGE);
  const figures = { count: 300, size: "large", hp: 16, ac: 12, speed: 20, drill: 12, melee: { might: 1 } };
  expect(bout.card("A").stats).toMatchObject(figures);
  expect([bout.strength("B"), bout.active]).toEqual(["reformed", "X"]);
});

it("keeps a player character who gives up a command as a hero", () => {
  const B = men(50, {}, { general: { name: "Bea", player: true, fort: 7 } });
  const { characters } = begun({ A: men(50), B })
    .give(MERGE)
    .force("A").figures;
  expect(characters).toContainEqual({ name: "Bea", role: "hero", fort: 7, player: true });
});

it("merges only with an adjacent, steady force, and within the largest Size", () => {
  expect(begun({ map: "A.B..X" }).refusal(MERGE)).toMatch(/adjacent/);
  expect(begun({ B: {} }).set("B", "routing", true).refusal(MERGE)).toMatch(/routing/);
  expect(begun({ A: men(2000), B: men(501) }).refusal(MERGE)).toMatch(/at most 2,500/);
  expect(begun().refusal({ type: "merge", target: "X" })).toMatch(/of its side/);
});
