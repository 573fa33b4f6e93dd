import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type BattleState, forecast, Game, muster } from "../src/index.ts";
import { numeral } from "../src/problems/words.ts";

/** A line of the benchmark's table. */
export interface Row {
  readonly what: string;
  readonly figure: string;
  readonly target?: string;
  readonly met?: boolean;
}

export type Part = () => Row[] | Promise<Row[]>;

export function example(name: string): string {
  return readFileSync(`examples/${name}.yaml`, "utf8");
}

export function exampleBattle(name: string, rules?: string): BattleState {
  return muster(example(name), { rules }).state;
}

/** A battle after so many of the automatic commander's steps. */
export function gameAfter(file: string | object, steps: number): Game {
  const game = new Game(muster(file, { seed: 1 }).state);
  game.playOn(() => game.steps.length >= steps);
  return game;
}

/** Seconds of processor time, which other programs on the machine disturb far less than they do the clock. */
export function cpuSeconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export async function wallSeconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

const SPELL = 0.5;
const SPELLS = 5;

/** How many a second of something, in the best of a few spells after a warm-up. `work` does so many. */
export function rate(work: (count: number) => unknown): number {
  let count = 1;
  while (cpuSeconds(() => work(count)) < SPELL / 2) count *= 2;
  return count / Math.min(...Array.from({ length: SPELLS }, () => cpuSeconds(() => work(count))));
}

export interface Speed {
  readonly battles: number;
  readonly attacks: number;
  readonly rounds: number;
}

/** Battles and attack rolls a second through the library's `forecast`, on one core. */
export function speedOf(state: BattleState): Speed {
  let last = forecast(state, { trials: 1 });
  const battles = rate((trials) => {
    last = forecast(state, { trials });
  });
  return { battles, attacks: (battles * last.attacks) / last.trials, rounds: last.rounds.mean };
}

/** To three figures: `1,230,000`. */
export function about(value: number): string {
  return numeral(Number(value.toPrecision(3)));
}

export function atLeast(what: string, ratio: number, target: number): Row {
  return { what, figure: `${about(ratio)}×`, target: `${target}× or more`, met: ratio >= target };
}

export function atMost(what: string, value: number, target: number, unit: string): Row {
  return { what, figure: `${about(value)}${unit}`, target: `${target}${unit} or less`, met: value <= target };
}

const built = new Set<string>();

/** Builds the command or the app, once in a run. */
export function build(part: "cli" | "web"): void {
  if (!built.has(part)) execFileSync("npm", ["run", "--silent", `build:${part}`]);
  built.add(part);
}
