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

export function* comparing(file: BattleFile, options: ForecastOptions = {}): Work<Compared[]> {
  checkSampling(options);
  const rows: Compared[] = [];
  const all = systems();
  for (const [index, system] of all.entries()) {
    const row = { rules: system.key, title: system.title, round: "", forecast: null, problems: [], notes: [] };
    try {
      const { state, notes } = musterFile(file, { rules: system.key, source: "" });
      const { round } = system.scale(state.setup.options);
      const withIt = (forecast: Forecast | null): Compared[] => [...rows, { ...row, round, notes, forecast }];
      const span = [index / all.length, (index + 1) / all.length] as const;
      const forecast = yield* within(forecasting(state, options), span, (part) => (part ? withIt(part) : [...rows]));
      rows.push({ ...row, round, notes, forecast });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      rows.push({ ...row, problems: error.problems.map(({ cause }) => cause) });
    }
  }
  return rows;
}

/** The odds of one battle file under every system. */
export function compare(file: BattleFile, options: ForecastOptions = {}): Compared[] {
  return workOut(comparing(file, options));
}
