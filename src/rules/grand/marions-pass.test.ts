import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Bout } from "../../../test/proving-ground.ts";
import { readBattleFile, script } from "../../index.ts";

const [LEGION, HORDE] = ["7th legion", "Drefnr's horde"];

it("replays the battle of Marion's Pass", () => {
  const file = readBattleFile(readFileSync("examples/marions-pass.yaml", "utf8"));
  const bout = new Bout({ ...file, options: { iterativeAttacks: false, morale: "off" } }).give({ type: "proceed" });
  const outcome = (name) => [
    bout.tests[0],
    bout.events.find(({ type }) => type === "attack").damage,
    bout.strength(name),
  ];
  const blow = (name, ...rolls) => bout.assault(name, ...rolls) && outcome(name);
  expect(bout.card(LEGION).stats).toMatchObject({ count: 160_000, dice: "3d6", might: 6 });
  expect(bout.card(HORDE).stats).toMatchObject({ count: 100_000, dice: "2d8", might: 7 });

  expect(blow(LEGION, 11, 15)).toEqual(["Attack 23 vs 15", 22, "Large 11"]);
  expect(blow(HORDE, 5, 7)).toEqual(["Attack 20 vs 14", 13, "Huge 1"]);
  expect(bout.rolls.at(-1).dice).toBe("2d6");

  expect(blow(LEGION, 19, 9)).toEqual(["Attack 31 vs 15", 16, "Medium 6"]);
  bout.give({ type: "defend", whole: true });

  expect(blow(LEGION, 6)).toEqual(["Attack 18 vs 19", 0, "Large 6"]);
  expect(blow(HORDE, 20, 10, 15)).toEqual(["Attack 35 vs 14", 27, "Medium 2"]);

  expect(blow(LEGION, 4, 8)).toEqual(["Attack 16 vs 15", 15, "Medium 2"]);
  expect(bout.force("5th legion").present).toBe(false);
  expect(blow(HORDE, 10, 8)).toEqual(["Attack 25 vs 14", 14, "Small 2"]);

  // Gorondar takes the parting blow, and then shows mercy.
  expect(bout.force("5th legion").present).toBe(true);
  const dice = script([3, 4]);
  bout.game.give(bout.order({ type: "retreat" }), { hand: dice.hand, commands: [0], answers: [0, 1] });
  expect(dice.left).toEqual([]);
  expect(outcome(HORDE)).toEqual(["Attack 18 vs 14", 10, "withdrew"]);
  expect(bout.standing(HORDE)).toMatchObject({ headline: "Tiny", bar: { now: 6 } });
  expect([bout.round, bout.winner]).toEqual([5, "Aurilia"]);
});
