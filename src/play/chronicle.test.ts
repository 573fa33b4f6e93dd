import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Bout, begun } from "../../test/proving-ground.ts";
import { chronicle, describeRoll } from "../index.ts";

const A = { general: { bab: 11 } };

it("tells a full attack in one line, with what it left", () => {
  expect(begun({ A }).assault("X", 10, 1, 2, 15, 2).told).toEqual(["A struck X twice. | 7 damage; 13 of 20 hp left"]);
});

it("gives a fallen layer a line of its own, and no stale hit points before it", () => {
  expect(begun({ A }).assault("X", 10, 8, 15, 8, 2).told.slice(0, 2)).toEqual([
    "A struck X twice. | 20 damage",
    expect.stringMatching(/X.*\| Medium to Small; 20 of 20 hp left$/),
  ]);
});

it("keeps the damage of a spell that destroys its target", () => {
  const bout = begun({
    A: { troops: [{ count: 9, casterLevel: 5 }], spells: ["fireball"] },
    X: { stats: { size: "fine" } },
  });
  expect(bout.give({ type: "cast", spell: "fireball", target: "X" }, 25, 2, 20).told).toEqual([
    "A cast fireball at X.",
    "X took the full force of the fireball. | 25 damage",
    "The last of X fell.",
    "The general of X survived.",
    "Us won the field.",
  ]);
});

it("tells the fates of unnamed special units in one line, with all their rolls", () => {
  const fates = (...rolls) => {
    const bout = begun({ X: { specialUnits: [{ name: "Bo" }] } })
      .set("X", "size", "fine")
      .harm("X", 20, 20, 20, ...rolls);
    return chronicle(bout.game)
      .slice(-3, -1)
      .map(({ story, result, rolls }) => [story, result, rolls.length]);
  };
  expect(fates(20, 1, 1)).toEqual([
    ["Bo survived.", "", 1],
    ["Special units of X met with mixed fortunes.", "1 survived, 2 dead", 3],
  ]);
  expect(fates(1, 1, 1)[1]).toEqual(["Special units of X died.", "3 dead", 3]);
});

it("shows each roll's arithmetic with its reasons", () => {
  const bout = begun({ A: { general: { bab: 5, int: 8 } } })
    .set("X", "formation", "loose")
    .strike("X", 14, 6);
  expect(bout.rolls.map(describeRoll)).toEqual([
    "Attack d20 [14] + 5 base attack − 1 Int = 18 vs AC 13 (−2 loose formation)",
    "Damage d8 [6] + 2 Might = 8",
  ]);
});

it("gives a deed to the hero who did it, or else to the party", () => {
  const { game } = begun();
  const deed = { type: "deed", deed: "damage", force: 1, amount: 1, party: true };
  expect(game.give({ ...deed, by: "" })).toMatchObject({ kind: "refused" });
  game.give({ ...deed, by: "Kara" });
  game.give(deed);
  const stories = chronicle(game).map(({ story }) => story);
  expect(stories.slice(-2)).toEqual(["Kara struck at X.", "The party struck at X."]);
});

it("tells the fate of a lone creature under its own name, not that of its kind", () => {
  const bout = begun({ X: { stats: undefined, troops: [{ count: 1, creature: "ogre" }] } });
  expect(bout.harm("X", 500, 1).told).toContain("X died.");
});

it("writes a total below nothing with a minus sign", () => {
  const [roll] = begun({ A: { general: { bab: 0, int: 2 } } }).strike("X", 2).rolls;
  expect(describeRoll(roll)).toBe("Attack d20 [2] − 4 Int = −2 vs AC 15");
});

it.each([
  ["Elven archers", 50, "the Elven archers"],
  ["7th legion", 50, "the 7th legion"],
  ["Knights of the Rose", 50, "the Knights of the Rose"],
  ["The royal host", 50, "the royal host"],
  ["Hogarth's orcs", 50, "Hogarth's orcs"],
  ["Orcs 2", 50, "Orcs 2"],
  ["A Company", 50, "A Company"],
  ["Ogre", 1, "the Ogre"],
  ["Silas", 1, "Silas"],
  ["Grub the ogre", 1, "Grub the ogre"],
])("names %s, who are %i, as %s", (name, count, told) => {
  const sides = [
    { name: "The crown", forces: [{ name, troops: [{ count, creature: "ogre" }] }] },
    { name: "Them", forces: [{ name: "X", troops: [{ count: 9, creature: "orc" }] }] },
  ];
  const { game } = new Bout(JSON.stringify({ sides }));
  game.give({ type: "proceed" });
  game.give({ type: "deed", deed: "damage", force: 0, amount: 1 });
  game.give({ type: "end", side: 0 });
  const stories = chronicle(game).map(({ story }) => story);
  expect(stories).toContain(`Harm came to ${told}.`);
  expect(stories.at(-1)).toBe("The crown won the field.");
});

it("does not use one wording twice running", () => {
  const bout = begun();
  expect(new Set([1, 2].map(() => [bout.assault("X", 15, 1).told[0].split("|")[0], bout.hold()][0])).size).toBe(2);
});

it("tells a whole battle in sentences that have no figures, round by round", () => {
  const { game } = new Bout(readFileSync("examples/rematch.yaml", "utf8"));
  game.playOn();
  const entries = chronicle(game);
  for (const { story } of entries) expect(story).toMatch(/^[A-Z]\D*\.$/);
  expect(entries.map(({ round }) => round)).toEqual(entries.map(({ round }) => round).toSorted((a, b) => a - b));
  expect(entries.at(-1)).toMatchObject({ story: expect.stringMatching(/won the field/), round: game.state.round });
});
