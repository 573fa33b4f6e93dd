// Whether the answers are good ones: checks that take too many battles for the tests.
import { readFileSync } from "node:fs";
import { Roller } from "../src/dice/roller.ts";
import { oddsOf } from "../src/forecast/interval.ts";
import { edited } from "../src/forecast/vary.ts";
import { percent } from "../src/forecast/words.ts";
import {
  balancing,
  forecast,
  Game,
  muster,
  musterFile,
  preview,
  readBattleFile,
  suggest,
  systems,
} from "../src/index.ts";
import { forecast as onEveryCore, onThreads } from "../src/node/index.ts";
import { mirrorBattle } from "../test/mirror.ts";
import { generatedBattle } from "./generated.ts";
import { about, atMost, cpuSeconds, example, exampleBattle, median, type Row } from "./measure.ts";

/** The time for each offer's first order, through the first rounds of a battle. */
function previewTimes(game: Game, turns: number): number[] {
  const times: number[] = [];
  game.playOn(({ round }) => round >= 2);
  for (let turn = 0; turn < turns && game.state.outcome === null; turn++) {
    const { battle, state } = game;
    const offers = state.active < 0 ? [] : battle.system.offers(battle, battle.force(state.active));
    for (const { options } of offers)
      for (const { order } of options.slice(0, 1)) times.push(1000 * cpuSeconds(() => preview(state, order)));
    game.give(game.automaticOrder() ?? { type: "proceed" });
  }
  return times;
}

export function previews(): Row[] {
  const cases = {
    "the rematch": (key: string): Game => new Game(exampleBattle("rematch", key)),
    "200 forces": (key: string): Game => new Game(muster(generatedBattle(200, key)).state),
  };
  return Object.entries(cases).flatMap(([name, game]) => {
    const times = systems().flatMap(({ key }) => previewTimes(game(key), 20));
    const slow = times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)] ?? 0;
    return [
      {
        what: `A preview in ${name}, under every system: the median of ${times.length}`,
        figure: `${about(median(times))} ms`,
      },
      atMost("The same, 19 times in 20", slow, 50, " ms"),
    ];
  });
}

export function coverage(): Row[] {
  const seeds = 200;
  const covered = readFileSync("test/known-odds.jsonl", "utf8")
    .trim()
    .split("\n")
    .flatMap((line, index) => {
      const { battle, win } = JSON.parse(line);
      const { state } = muster(battle);
      return Array.from({ length: seeds }, (_, seed) => {
        const { low = 1, high = 0 } = forecast(state, { trials: 1_000, seed: index * seeds + seed }).sides[0] ?? {};
        return low <= win[0] && win[0] <= high;
      });
    });
  const share = covered.filter(Boolean).length / covered.length;
  const what = `95% intervals that cover the exact odds, of ${about(covered.length)}`;
  return [{ what, figure: percent(share), target: "94% to 96%", met: Math.abs(share - 0.95) <= 0.01 }];
}

const BALANCES = [
  ["rematch", "Aurilia", "Axe orcs", "hp"],
  ["reference-duel", "East", "Legion", "hp"],
  ["reference-duel", "East", "Horde", "ac"],
  ["reference-duel", "East", "Horde", "drill"],
  ["orcs-and-elves", "", "", "count"],
  ["border-keep", "", "", "hp"],
] as const;

export async function balanced(): Promise<Row[]> {
  const misses: number[] = [];
  for (const [name, named, force, key] of BALANCES) {
    const file = readBattleFile(example(name));
    const [first] = file.sides;
    for (const win of [0.3, 0.5, 0.7]) {
      const side = named || (first?.name ?? "");
      const found = await onThreads(
        balancing(file, { side, win, force: force || (first?.forces[0]?.name ?? ""), key }),
      );
      if (found.verdict !== "reached") continue;
      const afresh = await onEveryCore(musterFile(edited(file, found.edits)).state, { seed: 2 });
      misses.push(100 * Math.abs((afresh.sides.find((one) => one.name === side)?.win ?? 0) - win));
    }
  }
  const what = `The worst miss on another seed, of the ${misses.length} in ${3 * BALANCES.length} balances that the rules allow`;
  return [atMost(what, Math.max(...misses), 2, " points")];
}

/** Far fewer battles behind each order than at the table, so that this takes minutes and not hours. */
const THOUGHT = 800;

/** Whether the side that follows Suggest wins. It is asked for every order, to the end. */
function winsByAdvice(game: Game, side: number): boolean {
  for (let usual = game.automaticOrder(); usual !== null; usual = game.automaticOrder()) {
    const { state, steps } = game;
    const ours = state.forces[state.active]?.side === side;
    const advice = ours ? suggest(state, { trials: THOUGHT, seed: 1e6 + steps.length }) : null;
    const result = game.give(advice?.suggestions[0]?.order ?? usual);
    if (result.kind === "refused") throw new Error(`A suggestion was refused: ${result.reason}`);
  }
  return game.state.outcome?.team === side;
}

export function suggested(): Row[] {
  const battles = Number(process.env.BENCH_BATTLES ?? 20);
  const start = mirrorBattle("auto", "auto");
  let wins = 0;
  for (let seed = 0; seed < battles; seed++) {
    if (winsByAdvice(new Game({ ...start, dice: new Roller(seed).save() }), seed % 2)) wins++;
    process.stderr.write(`Suggest has won ${wins} of ${seed + 1}\r`);
  }
  const { win, low, high } = oddsOf(wins, battles);
  const figure = `${percent(win, 0)} (${percent(low, 0)} to ${percent(high, 0)})`;
  const what = `Suggest against \`auto\`, Aurilia on both sides, in ${battles} battles`;
  return [{ what, figure, target: "60% or more", met: win >= 0.6 }];
}
