import type { BattleState } from "../battle/battle.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { trialsFor } from "./interval.ts";
import { type Forecast, Reporter } from "./report.ts";
import { merged, type Tally } from "./tally.ts";
import { checkSampling, type Sampling, type Work, workOut } from "./work.ts";

export interface ForecastOptions extends Sampling {
  /** Without `trials`, it goes on until every side's interval is ± this. Unless stated: 0.005, or up to 0.02 in a great battle. */
  readonly margin?: number | undefined;
}

const MARGIN = 0.005;
const FIRST_TRIALS = 400;

/** A great battle settles for the margin that so many turns give, so long as that is no wider than this. */
const MOST_TURNS = 10_000_000;
const WIDEST_MARGIN = 0.02;

/** A lopsided battle's odds are sharp at once, but its losses are not: it gets this many trials if they are cheap. */
const AMPLE_TRIALS = 10_000;
const CHEAP_TURNS = 1_000_000;

export function* forecasting(state: BattleState, options: ForecastOptions = {}): Work<Forecast> {
  checkSampling(options);
  const { trials, seed = 0, margin = MARGIN } = options;
  if (!(margin > 0 && trialsFor(0.5, margin) <= LIMITS.trials))
    throw new InputError("The margin must be a chance, and no less than 0.0001.");
  const reporter = new Reporter(state);
  let all: Tally | undefined;
  let goal = trials ?? FIRST_TRIALS;
  let most = Number.POSITIVE_INFINITY;
  for (;;) {
    const before = all;
    const from = before?.trials ?? 0;
    const whole = trials ?? (from === 0 ? trialsFor(0.5, margin) : goal);
    const [tally] = yield {
      batches: [{ state, seed, from, count: goal - from }],
      span: [from / whole, Math.min(1, goal / whole)],
      sofar: ([part]) => {
        const known = part === undefined ? before : merged(before, part);
        return known === undefined ? null : reporter.report(known, seed);
      },
    };
    all = merged(before, tally as Tally);
    const report = reporter.report(all, seed);
    if (trials !== undefined || state.outcome !== null) return report;
    // Only whole stages are looked at, so where it stops depends on the seed alone.
    const ample = Math.min(AMPLE_TRIALS, reporter.affords(all, CHEAP_TURNS));
    if (from === 0 && options.margin === undefined)
      most = Math.max(trialsFor(0.5, WIDEST_MARGIN), reporter.affords(all, MOST_TURNS));
    if (goal >= most || (report.margin <= margin && (from > 0 || goal >= ample))) return report;
    const needed = Math.max(ample, goal + 1, ...report.teams.map(({ win }) => trialsFor(win, margin)));
    goal = Math.ceil(Math.min(most, needed) / 200) * 200;
  }
}

/** The odds of a battle from where it stands, with the automatic commander on every side. */
export function forecast(state: BattleState, options: ForecastOptions = {}): Forecast {
  return workOut(forecasting(state, options));
}
