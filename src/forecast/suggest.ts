import type { Battle, BattleState } from "../battle/battle.ts";
import { refusal } from "../battle/conduct.ts";
import type { Force } from "../battle/force.ts";
import { NOBODY } from "../dice/roller.ts";
import { InputError } from "../problems/problem.ts";
import { openBattle } from "../rules/index.ts";
import { asSeenBy, candidatesFor } from "./candidates.ts";
import { Judge, type Runner, type Suggestion } from "./judge.ts";
import { Reporter } from "./report.ts";
import { merged, type Tally } from "./tally.ts";
import { checkSampling, type Sampling, type Work, workOut } from "./work.ts";

export interface SuggestOptions extends Sampling {
  /** The id of a force that awaits orders; the one whose turn it is, unless stated. */
  readonly force?: number | undefined;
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
const FIRST_TRIALS = 2;
const MOST_TRIALS = 60_000;
const TURNS = 2_000_000;

function forceInHand(battle: Battle, id: number): Force {
  if (battle.outcome !== null) throw new InputError("The battle is over.");
  if (battle.round === 0) throw new InputError("The battle has not begun, so no force awaits orders.");
  if (id === NOBODY) throw new InputError("Every force has its orders. Name one to think again about.");
  if (!battle.system.awaiting(battle).includes(id))
    throw new InputError(`It is not the turn of ${battle.forces[id]?.plan.name ?? "that force"}.`);
  return battle.force(id);
}

/** Plays every candidate out on the same dice, drops the worse half, and plays the rest out twice as often. */
export function* suggesting(state: BattleState, options: SuggestOptions = {}): Work<Advice> {
  checkSampling(options);
  const { force = state.active, seed = 0 } = options;
  const real = openBattle(state);
  const { team } = forceInHand(real, force);
  const seen = asSeenBy(state, team);
  let advice: Advice = { force, seed, weighed: 0, trials: 0, suggestions: [] };
  if (seen.outcome !== null) return advice;

  const battle = openBattle(seen);
  const judge = new Judge(seen, team);
  let field: (Omit<Runner, "tally"> & { readonly tally?: Tally })[] = candidatesFor(battle, battle.force(force))
    .map((candidate, index) => ({ candidate, usual: index === 0 }))
    .filter(({ candidate }) => refusal(real, candidate.order) === null);
  const weighed = field.length;
  const heats = Math.max(0, Math.ceil(Math.log2(weighed / FINALISTS))) + 1;
  let budget = options.trials;
  let from = 0;
  // Heat 0 only learns what a battle costs.
  for (let heat = 0; heat <= heats && weighed > 0; heat++) {
    const count = heat === 0 ? FIRST_TRIALS : Math.ceil((budget ?? 0) / heats / field.length);
    const before = advice;
    const tallies: Tally[] = yield {
      batches: field.map(({ candidate }) => ({ state: seen, opening: candidate.order, seed, from, count })),
      span: [Math.max(0, heat - 1) / heats, heat / heats],
      sofar: () => before,
    };
    from += count;
    budget ??= Math.min(MOST_TRIALS, new Reporter(seen).affords(tallies.reduce(merged), TURNS));
    const runners = field.map((runner, index) => ({ ...runner, tally: merged(runner.tally, tallies[index] as Tally) }));
    const suggestions = judge.verdict(judge.best(runners, FINALISTS));
    advice = { force, seed, weighed, trials: before.trials + count * field.length, suggestions };
    field = heat === 0 ? runners : judge.best(runners, Math.max(FINALISTS, Math.ceil(field.length / 2)));
  }
  return advice;
}

/** The few best orders for a force, each with the odds after it. It sees only what the force's side can see. */
export function suggest(state: BattleState, options: SuggestOptions = {}): Advice {
  return workOut(suggesting(state, options));
}
