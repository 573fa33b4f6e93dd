import type { BattleState } from "../battle/battle.ts";
import { refusal } from "../battle/conduct.ts";
import { NOBODY } from "../dice/roller.ts";
import { InputError } from "../problems/problem.ts";
import { openBattle } from "../rules/index.ts";
import { asSeenBy, type Candidate, candidatesFor } from "./candidates.ts";
import { marginOf, type Odds, oddsOf } from "./interval.ts";
import { Reporter } from "./report.ts";
import { merged, type Tally, winsOf } from "./tally.ts";
import { checkSampling, type Sampling, type Work, workOut } from "./work.ts";

export interface SuggestOptions extends Sampling {
  /** The id of a force that awaits orders; the one whose turn it is, unless stated. */
  readonly force?: number | undefined;
}

/** An order, and its side's odds after it with the automatic commander fighting on. */
export interface Suggestion extends Candidate, Odds {
  readonly trials: number;
  /** The share of its side's soldiers that is then lost, on average. */
  readonly lost: number;
  /** It is what the automatic commander would order. */
  readonly usual: boolean;
  /** Its odds cannot be told from the first suggestion's. */
  readonly asGood: boolean;
}

export interface Advice {
  readonly force: number;
  readonly seed: number;
  /** How many orders were played out, and in how many battles in all. */
  readonly weighed: number;
  readonly trials: number;
  /** The best first; none where no enemy is in sight to be reckoned with. */
  readonly suggestions: readonly Suggestion[];
}

const FINALISTS = 4;
const FIRST_TRIALS = 8;
const MOST_TRIALS = 60_000;
const TURNS = 2_000_000;

/** Losses tell orders apart sooner than wins do, and are all that tells once the end is sure. */
const WEIGHT_OF_LOSSES = 0.3;

interface Runner {
  readonly candidate: Candidate;
  readonly usual: boolean;
  readonly tally?: Tally;
}

/** Plays every candidate out on the same dice, drops the worse half, and plays the rest out twice as often. */
export function* suggesting(state: BattleState, options: SuggestOptions = {}): Work<Advice> {
  checkSampling(options);
  const { force = state.active, seed = 0 } = options;
  const real = openBattle(state);
  if (state.outcome !== null) throw new InputError("The battle is over.");
  if (state.round === 0) throw new InputError("The battle has not begun, so no force awaits orders.");
  if (force === NOBODY) throw new InputError("Every force has its orders. Name one to think again about.");
  if (!real.system.awaiting(real).includes(force))
    throw new InputError(`It is not the turn of ${state.forces[force]?.plan.name ?? "that force"}.`);
  const { team } = real.force(force);
  const seen = asSeenBy(state, team);
  const battle = openBattle(seen);
  let advice: Advice = { force, seed, weighed: 0, trials: 0, suggestions: [] };
  if (seen.outcome !== null) return advice;

  const reporter = new Reporter(seen);
  const lostBy = (tally: Tally, ours: boolean): number => {
    const forces = reporter.forces(tally).filter(({ id }) => (battle.force(id).team === team) === ours);
    return forces.reduce((sum, { lost }) => sum + lost, 0) / (forces.reduce((sum, { count }) => sum + count, 0) || 1);
  };
  const worth = (tally: Tally): number =>
    (winsOf(tally, team) + winsOf(tally, NOBODY) / 4) / tally.trials +
    WEIGHT_OF_LOSSES * (lostBy(tally, false) - lostBy(tally, true));

  let field: Runner[] = candidatesFor(battle, battle.force(force))
    .map((candidate, index) => ({ candidate, usual: index === 0 }))
    .filter(({ candidate }) => refusal(real, candidate.order) === null);
  const weighed = field.length;
  const heats = Math.max(0, Math.ceil(Math.log2(weighed / FINALISTS))) + 1;
  let budget = options.trials ?? 0;
  let from = 0;
  // Heat 0 only learns what a battle costs.
  for (let heat = 0; heat <= heats && weighed > 0; heat++) {
    const count = heat === 0 ? FIRST_TRIALS : Math.ceil(budget / heats / field.length);
    const before = advice;
    const tallies: Tally[] = yield {
      batches: field.map(({ candidate }) => ({ state: seen, opening: candidate.order, seed, from, count })),
      span: [Math.max(0, heat - 1) / heats, heat / heats],
      sofar: () => (heat > 1 ? before : null),
    };
    from += count;
    if (options.trials === undefined && heat === 0)
      budget = Math.min(MOST_TRIALS, reporter.affords(tallies.reduce(merged), TURNS));
    const ranked = field
      .map((runner, index) => ({ ...runner, tally: merged(runner.tally, tallies[index] as Tally) }))
      .map((runner) => ({ ...runner, worth: worth(runner.tally) }))
      .sort((a, b) => b.worth - a.worth || Number(b.usual) - Number(a.usual));
    // The commander's own order stays to the end, as the mark to beat.
    const keep = (most: number): typeof ranked => {
      const rivals = ranked.filter(({ usual }) => !usual).slice(0, most - 1);
      return ranked.filter((runner) => runner.usual || rivals.includes(runner));
    };
    const rows = keep(FINALISTS)
      .map(({ candidate, usual, tally }) => {
        return { ...candidate, ...oddsOf(winsOf(tally, team), from), trials: from, lost: lostBy(tally, true), usual };
      })
      .sort((a, b) => Math.round(100 * b.win) - Math.round(100 * a.win));
    const best = rows[0] as Odds;
    const asGood = (odds: Odds): boolean => best.win - odds.win <= Math.hypot(marginOf(best), marginOf(odds));
    const suggestions = rows.map((row) => ({ ...row, asGood: asGood(row) }));
    advice = { force, seed, weighed, trials: before.trials + count * field.length, suggestions };
    field = heat === 0 ? ranked : keep(Math.max(FINALISTS, Math.ceil(field.length / 2)));
  }
  return advice;
}

/** The few best orders for a force, each with the odds after it. It sees only what the force's side can see. */
export function suggest(state: BattleState, options: SuggestOptions = {}): Advice {
  return workOut(suggesting(state, options));
}
