import type { BattleState } from "../battle/battle.ts";
import type { RuleSystem } from "../battle/system.ts";
import type { BattleFile } from "../muster/keys.ts";
import { musterFile } from "../muster/muster.ts";
import { InputError } from "../problems/problem.ts";
import { systems } from "../rules/index.ts";
import { type ForecastOptions, forecasting } from "./forecast.ts";
import type { Forecast } from "./report.ts";
import { checkSampling, type Work, within, workOut } from "./work.ts";

/** A battle under one system. */
export interface Compared {
  readonly rules: string;
  readonly title: string;
  /** What one of its rounds is: `minute`. */
  readonly round: string;
  /** Null where the battle cannot be fought under it. */
  readonly forecast: Forecast | null;
  /** Why it cannot. */
  readonly problems: readonly string[];
  /** What mustering had to say, such as that a force was divided. */
  readonly notes: readonly string[];
}

/** A first look at every system, so that a slow one does not keep the others from being shown. */
const GLANCE = 24;

function musteredUnder(file: BattleFile, system: RuleSystem): { readonly row: Compared; readonly state?: BattleState } {
  const row = { rules: system.key, title: system.title, round: "", forecast: null, problems: [], notes: [] };
  try {
    const { state, notes } = musterFile(file, { rules: system.key, source: "" });
    return { row: { ...row, round: system.scale(state.setup.options).round, notes }, state };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { row: { ...row, problems: error.problems.map(({ cause }) => cause) } };
  }
}

export function* comparing(file: BattleFile, options: ForecastOptions = {}): Work<Compared[]> {
  checkSampling(options);
  let rows: Compared[] = [];
  const fought: (readonly [number, BattleState])[] = [];
  const withIt = (index: number, forecast: Forecast | null): Compared[] =>
    rows.map((row, place) =>
      place === index && forecast && forecast.trials >= (row.forecast?.trials ?? 0) ? { ...row, forecast } : row,
    );
  for (const [index, system] of systems().entries()) {
    const { row, state } = musteredUnder(file, system);
    rows = [...rows, row];
    if (state === undefined) continue;
    fought.push([index, state]);
    const glance = forecasting(state, { ...options, trials: Math.min(GLANCE, options.trials ?? GLANCE) });
    rows = withIt(index, yield* within(glance, [0, 0], (part) => withIt(index, part)));
  }
  for (const [turn, [index, state]] of fought.entries()) {
    const span = [turn / fought.length, (turn + 1) / fought.length] as const;
    rows = withIt(index, yield* within(forecasting(state, options), span, (part) => withIt(index, part)));
  }
  return rows;
}

/** The odds of one battle file under every system. */
export function compare(file: BattleFile, options: ForecastOptions = {}): Compared[] {
  return workOut(comparing(file, options));
}
