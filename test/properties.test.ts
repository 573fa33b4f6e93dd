import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fightOut } from "../src/battle/conduct.ts";
import { Game, openBattle, readSave, systems, writeSave } from "../src/index.ts";
import { Chance, chanceBattle } from "./chance-battles.ts";
import { playByChance } from "./invariants.ts";

function forSeeds(numRuns, check) {
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), check), { numRuns, seed: 2027 });
}

const text = JSON.stringify;

describe.each(systems().map(({ key }) => key))("any battle under the %s rules", (rules) => {
  it("ends, with no two forces on a square and hit points in range, whatever legal orders are given", () => {
    forSeeds(40, (seed) => {
      const game = new Game(chanceBattle(seed, rules));
      playByChance(game, seed, 60);
      expect(game.state.outcome).not.toBeNull();
    });
  });

  it("is not changed by a refused order", () => {
    forSeeds(10, (seed) => {
      playByChance(new Game(chanceBattle(seed, rules)), seed, 20, (game) => {
        const before = text(game.state);
        const lines = game.lines.length;
        const force = game.state.active;
        const illegal = [
          { type: "attack", force, target: force },
          { type: "attack", force, target: 9999 },
          { type: "move", force, path: [-5] },
          { type: "dance", force },
          { type: "hold", force: "first" },
          { type: "set", force, key: "speed", value: Number.NaN },
        ];
        for (const order of illegal)
          expect(game.give(order)).toMatchObject({ kind: "refused", reason: expect.any(String) });
        expect([text(game.state), game.lines.length]).toEqual([before, lines]);
      });
    });
  });

  it("goes back through every state by undo, and forward again by redo", () => {
    forSeeds(8, (seed) => {
      const game = new Game(chanceBattle(seed, rules));
      const states = [structuredClone(game.state)];
      playByChance(game, seed, 40, () => {
        states[game.steps.length] = structuredClone(game.state);
      });
      const last = structuredClone(game.state);
      while (game.undo()) if (states[game.steps.length]) expect(game.state).toEqual(states[game.steps.length]);
      while (game.redo()) if (states[game.steps.length]) expect(game.state).toEqual(states[game.steps.length]);
      expect(game.state).toEqual(last);
    });
  });

  it("goes on just the same after it is saved and opened at any step", () => {
    forSeeds(12, (seed) => {
      const stop = new Chance(seed).between(1, 30);
      const game = new Game(chanceBattle(seed, rules));
      let save = writeSave(game);
      let steps = 0;
      playByChance(game, seed, stop, () => {
        [save, steps] = [writeSave(game), game.steps.length];
      });
      const opened = readSave(save, "battle.jsonl");
      opened.playOn();
      expect(opened.state).toEqual(game.state);
      expect(opened.steps.slice(steps).map(({ events }) => text(events))).toEqual(
        game.steps.slice(steps).map(({ events }) => text(events)),
      );
    });
  });

  it("is fought in a forecast exactly as in play, however often the forecast is reset", () => {
    forSeeds(15, (seed) => {
      const state = chanceBattle(seed, rules);
      const game = new Game(state);
      game.playOn();
      const battle = openBattle(state);
      fightOut(battle);
      battle.reset();
      battle.dice.restore(state.dice);
      fightOut(battle);
      // Only in play does a player character's death wait for the GM.
      expect(JSON.parse(text(battle.state()))).toEqual(JSON.parse(text(game.state).replaceAll('"dying"', '"dead"')));
    });
  });

  it("reaches the round limit less than once in a hundred", () => {
    const battles = Array.from({ length: 600 }, (_, seed) => openBattle(chanceBattle(seed, rules, true)));
    for (const battle of battles) fightOut(battle);
    expect(battles.filter(({ outcome }) => outcome.ending === "limit").length).toBeLessThan(6);
  });
});
