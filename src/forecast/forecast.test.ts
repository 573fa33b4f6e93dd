import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chanceBattle } from "../../test/chance-battles.ts";
import { example, standUp } from "../../test/duels.ts";
import {
  compare,
  forecast,
  forecasting,
  Game,
  muster,
  readBattleFile,
  readSave,
  replay,
  systems,
  writeSave,
} from "../index.ts";
import { Crew } from "./crew.ts";
import { oddsOf } from "./interval.ts";
import { Arena } from "./trials.ts";
import { binned, percent } from "./words.ts";

const duel = muster(example("reference-duel")).state;
const rematch = muster(example("rematch")).state;
const keys = systems().map(({ key }) => key);

describe("a forecast", () => {
  it.each(keys)("is what playing its trials as games gives, under %s rules", (rules) => {
    for (let seed = 0; seed < 6; seed++) {
      const state = chanceBattle(seed, rules);
      const odds = forecast(state, { trials: 4, seed });
      const games = [0, 1, 2, 3].map((trial) => replay(state, seed, trial));
      const mean = (of) => games.reduce((sum, game) => sum + Number(of(game.battle)), 0) / 4;
      expect(odds.sides.map(({ win }) => win)).toEqual(
        odds.sides.map(({ team }) => mean((end) => end.outcome.team === team)),
      );
      expect(odds.limit.chance).toBe(mean((end) => end.outcome.ending === "limit"));
      expect(odds.rounds.mean).toBe(mean((end) => end.round));
      expect(odds.attacks).toBeGreaterThanOrEqual(
        games.flatMap(({ steps }) => steps.flatMap(({ events }) => events)).filter(({ type }) => type === "attack")
          .length,
      );
      for (const { id, count, lost, breaks, destroyed } of odds.forces) {
        expect(breaks.chance).toBe(mean((end) => end.force(id).broke));
        expect(destroyed.chance).toBe(mean((end) => end.force(id).gone === "destroyed"));
        if (mean((end) => end.force(id).gone === "reformed") === 0)
          expect(lost).toBeCloseTo(Math.max(0, count - mean((end) => end.system.headCount(end.force(id)))));
      }
    }
  });

  it("is the same however its trials are shared out, and whoever answers first", async () => {
    const alone = forecast(rematch, { trials: 150, seed: 4 });
    const stints = fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 5 });
    const shared = fc.asyncProperty(stints, fc.scheduler(), async (all, scheduler) => {
      const crew = new Crew(() => 0);
      for (const stint of all) {
        const arena = new Arena();
        const fight = async (batch) => {
          let looks = 0;
          return arena.fight(batch, () => looks++ >= stint);
        };
        crew.join({ knows: () => true, fight: scheduler.scheduleFunction(fight) });
      }
      expect(await scheduler.waitFor(crew.run(forecasting(rematch, { trials: 150, seed: 4 })))).toEqual(alone);
    });
    await fc.assert(shared, { numRuns: 8, seed: 1 });
  });

  it("settles for a wider margin in a battle of a great many turns", () => {
    const side = (name) => ({ name, forces: [{ name, tactic: "stand", stats: { size: "fine", hp: 1600, ac: 10 } }] });
    const options = { morale: "off", roundLimit: 1000 };
    const odds = forecast(muster({ rules: "grand", options, sides: [side("East"), side("West")] }).state);
    expect(odds.trials * odds.rounds.mean * 2).toBeLessThan(11_000_000);
    expect(odds.margin).toBeGreaterThan(0.005);
    expect(odds.margin).toBeLessThanOrEqual(0.02);
  });

  it("runs to ±0.5 points unless told otherwise, and stops at the same trial for a seed", () => {
    const odds = forecast(duel, { seed: 9 });
    expect(odds.margin).toBeLessThanOrEqual(0.005);
    expect(odds.margin).toBeGreaterThan(0.004);
    expect(forecast(duel, { seed: 9 })).toEqual(odds);
    expect(forecast(duel, { seed: 10 }).sides[0].win).not.toBe(odds.sides[0].win);
    expect(odds.attacks / odds.trials).toBeCloseTo(15.3, 0);
  });

  it("has intervals that cover the exact odds about 95% of the time", () => {
    const known = readFileSync("test/known-odds.jsonl", "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const covered = known.flatMap(({ battle, win }, line) => {
      const { state } = muster(battle);
      return Array.from({ length: 50 }, (_, seed) => {
        const { low, high } = forecast(state, { trials: 150, seed: 50 * line + seed }).sides[0];
        return low <= win[0] && win[0] <= high;
      });
    });
    expect(Math.abs(covered.filter(Boolean).length / covered.length - 0.95)).toBeLessThan(0.025);
  });

  it("uses Wilson's interval, which is not empty at 0%", () => {
    expect(oddsOf(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
    expect(oddsOf(0, 20)).toEqual({ win: 0, low: 0, high: expect.closeTo(0.1611, 4) });
  });

  it("names a trial for each outcome, which plays out so", () => {
    const odds = forecast(rematch, { trials: 300, seed: 2 });
    const end = (trial) => replay(rematch, 2, trial).state;
    expect(odds.sides.map(({ trial }) => end(trial).outcome.team)).toEqual([0, 1]);
    const [{ force, dies }] = odds.characters;
    expect(end(dies.trial).forces[force].fates[0]).toBe("dead");
    expect(end(odds.forces[6].breaks.trial).forces[6].broke).toBe(true);
    expect(end(odds.rounds.spread[0].trial).round).toBe(odds.rounds.spread[0].round);
    expect(binned(odds.rounds, 9).reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  });

  const doomed = { stats: { size: "fine", hp: 1, ac: 0 }, general: { name: "Ada", fort: 4 } };
  const killer = { name: "Killer", stats: { size: "fine", hp: 9, ac: 10, melee: "1d4" } };

  it("gives a general of two forces one chance of dying: DC 15 at +4 is 50%", () => {
    const file = standUp(
      [
        { name: "One", ...doomed },
        { name: "Two", ...doomed },
      ],
      [killer],
    );
    const { characters } = forecast(muster(file).state, { trials: 20_000 });
    expect(characters).toMatchObject([{ name: "Ada", dies: { chance: expect.closeTo(0.5, 1.6) } }]);
  });

  it("does not call a general safe where the rules have no say in it", () => {
    const odds = forecast(muster(example("rematch"), { rules: "squad" }).state, { trials: 20 });
    expect(odds.characters.find(({ name }) => name === "Hogarth").dies).toBeNull();
  });

  it("counts an alliance's win for each ally", () => {
    const side = (name, alliance) => ({ name, alliance, forces: [{ ...killer, name }] });
    const odds = forecast(muster({ sides: [side("A", "League"), side("B"), side("C", "League")] }).state, {
      trials: 500,
    });
    expect(odds.teams.map(({ name }) => name)).toEqual(["League", "B"]);
    expect(odds.sides.map(({ win }) => win)).toEqual([0, 1, 0].map((team) => odds.teams[team].win));
    expect(odds.teams[0].win + odds.teams[1].win + odds.draw).toBeCloseTo(1);
  });

  it("tells a draw at the round limit", () => {
    const unarmed = (name) => [{ name, stats: doomed.stats }];
    const file = standUp(unarmed("A"), unarmed("B"), { options: { morale: "off", roundLimit: 3 } });
    expect(forecast(muster(file).state)).toMatchObject({ draw: 1, limit: { chance: 1 }, rounds: { median: 3 } });
  });

  it("gives the chance that a structure falls", () => {
    const siege = muster(example("great-siege")).state;
    const { structures } = forecast(siege, { trials: 40 });
    const fallen = structures.findIndex(({ falls }) => falls.trial !== null);
    expect(replay(siege, 0, structures[fallen].falls.trial).state.harm[fallen]).toBe(siege.setup.structures[fallen].hp);
  });

  it.each(keys)("starts from a %s battle in progress, the same after saving, and leaves it untouched", (rules) => {
    const game = new Game(muster(example("rematch"), { rules }).state);
    game.playOn(({ round, turn }) => round === 1 && turn >= 2);
    const save = writeSave(game);
    expect(forecast(readSave(save, "save").state, { trials: 30 })).toEqual(forecast(game.state, { trials: 30 }));
    expect(writeSave(game)).toBe(save);
  });

  it("is sure of a battle that is over", () => {
    const { state } = replay(duel, 0, 0);
    expect(forecast(state).teams[state.outcome.team]).toMatchObject({ win: 1, low: 1, high: 1 });
  });

  it("refuses senseless numbers", () => {
    for (const options of [
      { trials: 0 },
      { trials: 1.5 },
      { trials: 2e9 },
      { seed: -1 },
      { margin: 0 },
      { margin: 1e-9 },
    ])
      expect(() => forecast(duel, options)).toThrow(/must be/);
  });
});

it("the systems side by side are each system's own forecast, or the reason that there is none", () => {
  const all = compare(readBattleFile(example("gorondar")), { trials: 20 });
  expect(all.map((one) => one.forecast)).toEqual(
    keys.map((rules) => forecast(muster(example("gorondar"), { rules }).state, { trials: 20 })),
  );
  expect(all.find(({ rules }) => rules === "grand").forecast.misfit).toMatch(/wrong system/);
  const hyper = compare(readBattleFile(example("reference-duel")), { trials: 20 }).find(
    ({ rules }) => rules === "hyper",
  );
  expect(hyper).toMatchObject({ forecast: null, problems: expect.arrayContaining([expect.stringMatching(/troops/)]) });
});

it("a chance is never rounded to a certainty", () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map((chance) => percent(chance))).toEqual([
    "0%",
    "<0.1%",
    "50.0%",
    ">99.9%",
    "100%",
  ]);
});
