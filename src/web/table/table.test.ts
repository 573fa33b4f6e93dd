import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gap, square } from "../../field/shape.ts";
import { Game, muster } from "../../index.ts";
import { chronicle } from "../../play/chronicle.ts";
import { systems } from "../../rules/index.ts";
import { viewOf } from "./forces/view.ts";
import { aimAt, plainPlan } from "./orders/plan.ts";
import { obeying, planned, shareOf } from "./orders/runs.ts";
import { sumOf } from "./stage/typed-dice.ts";
import { Scribe } from "./story/scribe.ts";

const example = (name, rules) =>
  new Game(muster(readFileSync(`examples/${name}.yaml`, "utf8"), { seed: 1, rules }).state);

function begun(rows, at, weapon = "melee: spear (1d8)") {
  const force = (name, place) =>
    `{ name: ${name}, at: [${place}], troops: [{ count: 100, name: Man, hp: 30, ${weapon} }] }`;
  const text = `rules: mass
options: { morale: off }
map: { rows: ${JSON.stringify(rows)} }
turnOrder: [Levy, Foe]
sides: [{ name: A, forces: [${force("Levy", "0, 0")}] }, { name: B, forces: [${force("Foe", at)}] }]`;
  const game = new Game(muster(text).state);
  game.give({ type: "proceed" });
  return game;
}

function click({ battle }, aim) {
  const force = battle.force(battle.active);
  return plainPlan(battle, force, battle.system.offers(battle, force), aim);
}

function carryOut(game, run) {
  for (let order = run(game); order !== null; order = run(game))
    expect(game.give(order)).toMatchObject({ kind: "done" });
}

describe("a plain click", () => {
  test("on an enemy over open ground charges, and over rough ground moves and then attacks", () => {
    expect(click(begun(["....."], "4, 0"), { target: 1 })).toMatchObject({ offer: { label: "Charge" } });
    const game = begun(["..:.."], "4, 0");
    carryOut(game, planned(click(game, { target: 1 })));
    expect(game.steps.slice(1).map(({ order }) => order.type)).toEqual(["move", "attack"]);
  });

  test("brings shooters only as near as they need to be", () => {
    const plan = click(begun([".".repeat(14)], "13, 0", "ranged: longbow (1d8)"), { target: 1 });
    expect(plan.first.option.at).toBe(square(3, 0));
  });

  test("on an enemy who is too far goes round the water toward it", () => {
    const rows = [".~.", ...Array(14).fill(".~."), "..."];
    expect(click(begun(rows, "2, 0"), { target: 1 }).option.at).toBe(square(0, 12));
  });

  test("beyond any move does nothing", () => {
    const game = begun([".".repeat(20)], "19, 0");
    expect(click(game, aimAt(game.battle, square(15, 0)))).toBeNull();
  });

  test.each(systems().map(({ key }) => key))(
    "on the nearest enemy, turn after turn, fights under %s, and looking changes nothing",
    (rules) => {
      const game = example("crow-hill", rules);
      while (game.state.outcome === null && game.steps.length < 150) {
        const { battle, steps } = game;
        const before = steps.length;
        const force = battle.forces[battle.active];
        if (force !== undefined) {
          const [target] = battle
            .foes(force)
            .toSorted((one, other) => gap(force, battle.force(one)) - gap(force, battle.force(other)));
          const state = JSON.stringify(battle.state());
          click(game, { target });
          expect(JSON.stringify(battle.state())).toBe(state);
          carryOut(game, obeying(force.id, { words: "", aim: { target }, offer: null }));
        }
        if (steps.length === before) game.give(game.automaticOrder());
      }
      expect(game.steps.some(({ events }) => events.some(({ type }) => type === "attack"))).toBe(true);
    },
  );
});

test("a group that is sent to a square keeps its order of march", () => {
  const { battle } = example("crow-hill");
  const intent = { words: "", aim: { at: square(14, 7) }, offer: null };
  expect([0, 1].map((id) => shareOf(battle, 0, id, intent).aim.at)).toEqual([square(14, 7), square(14, 9)]);
});

test.each([
  ["7", 7],
  [" 3 4 ", 7],
  ["3+4", 7],
  ["6, 6", 12],
  ["1", null],
  ["13", null],
  ["7 1", null],
  ["1 1 1", null],
  ["3.5", null],
  ["-4", null],
])("2d6 typed as %j is %s", (typed, sum) => {
  expect(sumOf(typed, { count: 2, faces: 6 })).toBe(sum);
});

test("the chronicle on the table has the words of the exported one, through undo, redo and a new course", () => {
  const game = example("crow-hill");
  const scribe = new Scribe();
  const changes = [
    () => game.playOn(({ round }) => round > 2),
    () => Array.from({ length: 9 }, () => game.undo()),
    () => game.redo(),
    () => game.give({ type: "note", text: "Rain." }),
    () => game.playOn(),
  ];
  for (const change of changes) {
    change();
    const whole = chronicle(game);
    expect(scribe.latest(game, 20)).toEqual({ entries: whole.slice(-20), earlier: whole.length - 20 });
  }
});

test("a force's row shows a deed that is to take effect with the round, until it has", () => {
  const game = example("orcs-and-elves");
  const tags = () => viewOf(game.battle, game.battle.force(1)).turn;
  game.give({ type: "proceed" });
  game.give({ type: "deed", force: 1, deed: "kill", amount: 12 });
  expect(tags()).toEqual(["Losing 12%"]);
  game.playOn(({ round }) => round > 1);
  expect(tags().join()).not.toContain("Losing");
});
