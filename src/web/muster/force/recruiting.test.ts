import { expect, test } from "vitest";
import { editBattleFile } from "../../../muster/edit.ts";
import { readDraft } from "../../../muster/edit-draft.ts";
import { muster } from "../../../muster/muster.ts";
import { raise, search } from "./recruiting.ts";

const BLANK = `creatures: { Bog orc: { creature: orc, hp: 9 } }
sides:
  - { name: Town, forces: [] }
  - { name: Horde, forces: [] }
`;
const file = readDraft(BLANK);

test.each([
  ["1,200 HOBGOBLINS", { count: 1200, creature: "hobgoblin warrior" }],
  ["ogres x12", { count: 12, creature: "ogre" }],
  ["40 hobgobblins", { count: 40, creature: "hobgoblin warrior" }],
  ["5 bog", { count: 5, creature: "Bog orc" }],
  ["30 Zzyx raiders", { count: 30, name: "Zzyx raiders" }],
])("the search's first answer to %s is the troops that are meant", (typed, line) => {
  expect(search(file, typed)[0].levy[0][0].troops).toEqual([line]);
});

test.each([
  ["100 ogre", "Ogres"],
  ["1 ogre", "Ogre"],
  ["100 ogres", "Ogres"],
  ["50 spearman", "Spearmen"],
  ["50 man-at-arms", "Men-at-arms"],
  ["50 dire wolf", "Dire wolves"],
  ["50 harpy", "Harpies"],
  ["50 knight", "Knights"],
  ["50 lizardfolk", "Lizardfolk"],
  ["5 bog", "Bog orcs"],
])("%s make a force named %s", (typed, name) => {
  expect(search(file, typed)[0].levy[0][0].name).toBe(name);
});

test("one sentence musters both armies, each force under a name of its own", () => {
  const [{ levy }] = search(file, "150 militia and 20 orcs against 300 orcs");
  const { sides } = muster(editBattleFile(BLANK, raise(file, 0, null, levy))).file;
  expect(sides.map(({ forces }) => forces.map(({ name }) => name))).toEqual([["Militia", "Orcs"], ["Orcs 2"]]);
});
