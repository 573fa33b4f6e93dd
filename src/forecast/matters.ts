import type { BattleState } from "../battle/battle.ts";
import { InputError } from "../problems/problem.ts";
import { openBattle } from "../rules/index.ts";
import { type Change, changesIn, LABELS } from "./changes.ts";
import { teamNamed } from "./names.ts";
import { Reporter } from "./report.ts";
import { type Difference, difference, LANES, merged, type Tally, winsOf } from "./tally.ts";
import { checkSampling, type Sampling, type Work, workOut } from "./work.ts";

export interface MattersOptions extends Sampling {
  /** The side whose chance is meant; the first unless stated. */
  readonly side?: string | undefined;
}

export interface Weighed extends Omit<Change, "rulings"> {
  /** How far the chance moves. */
  readonly change: number;
  /** Half the width of its 99% interval, which is wider than usual since many changes are tried at once. */
  readonly margin: number;
  /** It is too small to be told from no change at all. */
  readonly noise: boolean;
}

export interface Matters {
  readonly side: string;
  readonly seed: number;
  /** For each change. */
  readonly trials: number;
  /** The side's chance as things stand. */
  readonly win: number;
  /** By side and force, in the order of the file. */
  readonly changes: readonly Weighed[];
  /** The smaller forces that were not weighed one by one. */
  readonly passedOver: number;
}

/** Student's t for 99%, with one degree of freedom fewer than there are lanes. */
const T = 2.656;
const FIRST_TRIALS = 2 * LANES;
const MOST_TRIALS = 512 * LANES;
const TURNS = 24_000_000;

function judged({ change, error }: Difference): Pick<Weighed, "change" | "margin" | "noise"> {
  return { change, margin: T * error, noise: Math.abs(change) <= T * error };
}

export function* weighing(state: BattleState, options: MattersOptions = {}): Work<Matters> {
  checkSampling(options);
  if (state.outcome !== null) throw new InputError("The battle is over, so nothing moves its odds.");
  const { seed = 0 } = options;
  const { name: side, team } = teamNamed(state, options.side ?? state.setup.sides[0]?.name ?? "");
  const { changes, passedOver } = changesIn(openBattle(state));
  const variants = [[], ...changes.map(({ rulings }) => rulings)];
  const inLanes = (trials: number): number => Math.ceil(trials / LANES) * LANES;

  let goal = inLanes(options.trials ?? MOST_TRIALS);
  let tallies: Tally[] = [];
  let known: Matters | null = null;
  // Each stage takes all the changes as far, so that the answer so far is always a fair one.
  for (let from = 0; from < goal; ) {
    const to = Math.min(goal, Math.max(FIRST_TRIALS, 3 * from));
    const before = known;
    const fresh: Tally[] = yield {
      batches: variants.map((rulings) => ({ state, rulings, seed, from, count: to - from })),
      span: [from / goal, to / goal],
      sofar: () => before,
    };
    const earlier = tallies;
    tallies = fresh.map((tally, index) => merged(earlier[index], tally));
    const [base, ...changed] = tallies as [Tally, ...Tally[]];
    if (from === 0 && options.trials === undefined)
      goal = Math.min(goal, inLanes(new Reporter(state).affords(base, TURNS / variants.length)));
    const weighed = changes.map(({ rulings: _, ...change }, index) => ({
      ...change,
      ...judged(difference(base, changed[index] as Tally, team)),
    }));
    known = { side, seed, trials: to, win: winsOf(base, team) / to, changes: weighed, passedOver };
    from = to;
  }
  return known as Matters;
}

/** How far a side's odds move for +1 Drill, AC or Might, one more Size, or without a force. */
export function whatMatters(state: BattleState, options: MattersOptions = {}): Matters {
  return workOut(weighing(state, options));
}

/** The changes as a grid: a row for each side or force, and a column for each kind of change. */
export function gridOf({ changes }: Matters): { readonly labels: string[]; readonly rows: Weighed[][] } {
  const rows = new Map<string, Weighed[]>();
  for (const change of changes) {
    const key = `${change.side} ${change.whole} ${change.subject}`;
    rows.set(key, [...(rows.get(key) ?? []), change]);
  }
  return { labels: LABELS.filter((label) => changes.some((one) => one.label === label)), rows: [...rows.values()] };
}
