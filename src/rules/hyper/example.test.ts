import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { attack, Minutes, totals } from "../../../test/minutes.ts";
import { fightOut } from "../../battle/conduct.ts";
import { muster, openBattle } from "../../index.ts";

const example = (name: string): string =>
  readFileSync(new URL(`../../../examples/${name}.yaml`, import.meta.url), "utf8");

const ELVES = "Elven bowmen";
const ORCS = "Orc warband";

describe("the orcs against the elves", () => {
  it("goes as the article tells it", () => {
    const play = new Minutes(example("orcs-and-elves"));
    const [elves, orcs] = [play.unit(ELVES).id, play.unit(ORCS).id];
    const volley = attack(ORCS, { weapon: "ranged" });
    const kill = (force: number, amount: number) =>
      play.give({ type: "deed", deed: "kill", amount, force, party: true });

    const search = play.round({}, [14, 9]);
    expect(search.flatMap(({ rolls = [] }) => rolls.map(({ label, total }) => `${label} ${total}`))).toEqual([
      "Hide 15",
      "Spot 10",
    ]);
    expect(play.unit(ELVES).hidden).toBe(true);

    // The orcs' order is lost to surprise, or their AC would be 17.
    expect(totals(play.round({ [ELVES]: volley, [ORCS]: { type: "defend" } }, [20]))).toEqual([[23, 13]]);
    expect(play.heads(ELVES, ORCS)).toEqual([50, 70]);
    expect(play.conditions(ORCS)).toEqual(["Shaken"]);

    // The article's cover is +2.
    play.give({ type: "modify", force: elves, name: "cover", ac: 2, rounds: 1 });
    kill(orcs, 20);
    const third = play.round({ [ELVES]: volley, [ORCS]: { type: "charge", target: ELVES } }, [7, 15]);
    expect(totals(third)).toEqual([
      [10, 11],
      [19, 17],
    ]);
    expect(play.story()).toContain("28.6% lost: 70 to 50");
    expect(play.heads(ELVES, ORCS)).toEqual([49, 50]);
    expect(play.conditions(ORCS)).toEqual([]);

    // It gives the charging orcs AC 12 for 11, and 25 for 26.
    play.give({ type: "modify", force: orcs, name: "the article's sums", ac: 1, attack: -1, rounds: 1 });
    kill(elves, 10);
    kill(orcs, 23);
    const fourth = play.round(
      { [ELVES]: { ...volley, defensively: true }, [ORCS]: { type: "charge", target: ELVES } },
      [17, 20],
    );
    expect(totals(fourth)).toEqual([
      [16, 12],
      [25, 17],
    ]);
    expect(play.story()).toContain("36.4% lost: 49 to 31");
    expect(play.story()).toContain("50% lost: 50 to 25");
    expect([play.conditions(ELVES), play.conditions(ORCS)]).toEqual([["Shaken"], ["Frightened"]]);

    expect(play.refusal(ORCS, attack(ELVES))).toBe("It is Frightened, and must flee.");
    expect(totals(play.round({ [ELVES]: volley, [ORCS]: { type: "flee" } }, [7]))).toEqual([[8, 13]]);
    expect(play.heads(ELVES, ORCS)).toEqual([31, 25]);
    expect(play.unit(ORCS)).toMatchObject({ gone: "fled", broke: true });
    expect(play.game.state).toMatchObject({ round: 5, outcome: { team: 0 } });
  });
});

describe("the great siege", () => {
  const { state } = muster(example("great-siege"));

  it("sets 10,000 against 2,000 in about 30 units", () => {
    const heads = (side: number) =>
      state.forces.reduce((sum, one) => sum + (one.side === side ? one.figures.count : 0), 0);
    expect([heads(0), heads(1), state.forces.length]).toEqual([2000, 10_000, 28]);
  });

  it("can go either way, seldom runs out of time, and sometimes costs the gate", () => {
    const battle = openBattle(state);
    const gate = battle.field.structures.findIndex(({ kind }) => kind === "gate");
    const trials = 500;
    const tally = { town: 0, host: 0, limit: 0, gate: 0 };
    for (let trial = 0; trial < trials; trial++) {
      battle.reset();
      battle.dice.seed(1, trial);
      fightOut(battle);
      if (battle.outcome?.team === 0) tally.town++;
      if (battle.outcome?.team === 1) tally.host++;
      if (battle.outcome?.ending === "limit") tally.limit++;
      if (battle.harm[gate] === battle.field.structures[gate]?.hp) tally.gate++;
    }
    expect(Math.min(tally.town, tally.host) / trials).toBeGreaterThan(0.2);
    expect(tally.limit / trials).toBeLessThan(0.02);
    expect(tally.gate / trials).toBeGreaterThan(0.1);
    expect(tally.gate / trials).toBeLessThan(0.9);
  }, 30_000);
});
