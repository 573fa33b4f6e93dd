import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { begun } from "../../test/proving-ground.ts";
import { Game, muster } from "../index.ts";
import { stakesOf } from "./stakes.ts";

const ATTACK = { type: "attack", target: "X" };

function asked(bout, written, answers = [], rolls = [0]) {
  const [order, table] = [bout.order(written), { rolls, answers }];
  return stakesOf(bout.game.state, order, table, bout.game.give(order, table).question);
}

it("names the target and the number needed for an attack and its critical, and only the target for damage", () => {
  const bout = begun({ A: { general: { bab: 2 } } });
  expect(asked(bout, ATTACK)).toMatchObject({ target: "X", needs: { least: 13 }, roll: { against: { value: 15 } } });
  expect(asked(bout, ATTACK, [20])).toMatchObject({ target: "X", needs: { least: 13 } });
  expect(asked(bout, ATTACK, [13])).toMatchObject({ target: "X", needs: null, roll: { modifiers: [{ value: 2 }] } });
});

it("counts a natural 20 as a hit, and a natural 1 as a miss", () => {
  expect(asked(begun({ X: { stats: { ac: 40 } } }), ATTACK).needs).toEqual({ least: 20 });
  expect(asked(begun({ A: { general: { bab: 30 } } }), ATTACK).needs).toEqual({ least: 2 });
});

it("tells nothing of a roll that the other side has still to make", () => {
  const check = { type: "check", force: "A", check: "Tug of war", against: "X" };
  expect(asked(begun(), check)).toMatchObject({ target: "X", needs: null, roll: { against: null } });
});

it("says when the die cannot matter", () => {
  const needs = (dc) => asked(begun(), { type: "check", force: "A", check: "Swim", dc }).needs;
  expect([needs(1), needs(30)]).toEqual(["anything", "impossible"]);
});

it.each(["crow-hill", "marions-pass", "orcs-and-elves", "bridge-skirmish"])(
  "in %s, is borne out by each roll, and leaves the battle as it would have gone",
  (name) => {
    const { state } = muster(readFileSync(`examples/${name}.yaml`, "utf8"), { seed: 1 });
    const [game, unasked] = [new Game(state), new Game(state)];
    let borneOut = 0;
    while (game.state.outcome === null && borneOut < 40) {
      const [order, answers, foretold] = [game.automaticOrder(), [], []];
      let result = game.give(order, { rolls: [0, 1], answers });
      for (; result.kind === "asks"; result = game.give(order, { rolls: [0, 1], answers })) {
        const { question, events } = result;
        const stakes = stakesOf(game.state, order, { rolls: [0, 1], answers }, question);
        if (["attack", "morale"].includes(question.purpose)) foretold.push([events.length, stakes.needs]);
        answers.push(null);
      }
      for (const [place, needs] of foretold) {
        const { hit, passed, rolls } = result.step.events.slice(place).find((event) => event.rolls);
        const [{ rolled }] = rolls;
        expect(hit ?? passed).toBe(needs === "anything" || rolled >= needs.least || rolled <= needs.most);
        borneOut++;
      }
      unasked.give(order);
    }
    expect(borneOut).toBeGreaterThan(3);
    expect(game.state).toEqual(unasked.state);
  },
);
