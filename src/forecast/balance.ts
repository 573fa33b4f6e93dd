import type { BattleFile } from "../muster/keys.ts";
import { InputError } from "../problems/problem.ts";
import { Curve, middleOf, type Pair, type Point, REACHED } from "./curve.ts";
import { marginOf, type Odds, oddsOf } from "./interval.ts";
import { teamNamed } from "./names.ts";
import { Reporter } from "./report.ts";
import { type Tally, winsOf } from "./tally.ts";
import { type Edit, Figure, type Variable } from "./vary.ts";
import { checkSampling, type Sampling, type Work, workOut } from "./work.ts";

export interface BalanceOptions extends Sampling {
  readonly side: string;
  /** The chance that the side should have, from 0 to 1. */
  readonly win: number;
  /** The force as the file names it, and its figure: count, drill, hp or ac. */
  readonly force: string;
  readonly key: string;
  readonly rules?: string | undefined;
}

/**
 * `reached`: the value gives the odds, to within 2 points. Otherwise it is the nearest, because the curve `jumps` past
 * them between two neighbouring values, they are `beyond` every value, or the curve is `flat`.
 */
export type Verdict = "searching" | "reached" | "jumps" | "beyond" | "flat";

/** Its `win`, `low` and `high` are the side's odds at the value, from a seed that the search did not use. */
export interface Balance extends Odds {
  readonly side: string;
  readonly target: number;
  readonly force: string;
  readonly key: Variable;
  /** The file's value; null where the rules roll it. */
  readonly now: number | null;
  readonly value: number;
  readonly verdict: Verdict;
  /** The two values that the curve jumps between. */
  readonly jump: Pair | null;
  /** Every value that was tried, from the least. */
  readonly curve: readonly Point[];
  /** Why no greater value could be tried, if the rules said so. */
  readonly bound: string | null;
  /** What to write into the battle file. */
  readonly edits: readonly Edit[];
  readonly seed: number;
}

/** The search stops at a value this near. */
const NEAR = 0.005;
const GLANCE = 200;
const SHARP = 12_800;
const LEAST_SHARP = 3_200;
const TURNS = 4_000_000;
const MOST_STEPS = 160;

/** A value, and the trials that it should have had. */
type Step = readonly [value: number, trials: number];

/** The next thing to learn; null when the search is done. */
function nextStep(curve: Curve, target: number, sharp: number): Step | null {
  const miss = ({ win }: Point): number => Math.abs(win - target);
  const glance = (value: number | null): Step | null => (value === null ? null : [value, Math.min(sharp, GLANCE)]);
  const sharper = (point: Point | undefined): Step | null =>
    point !== undefined && point.trials < sharp ? [point.value, Math.min(sharp, 4 * point.trials)] : null;
  const doubtful = (point: Point): boolean => point.trials < sharp && miss(point) < 1.3 * marginOf(point);
  const closingIn = (pair: Pair): Step | null =>
    sharper(pair.toSorted((a, b) => miss(a) - miss(b)).find(doubtful)) ??
    glance(pair[1].value - pair[0].value > 1 ? middleOf(pair) : null) ??
    // Both sides of a jump are quoted, so both deserve a fair look.
    sharper(pair.find(({ trials }) => trials < LEAST_SHARP));

  const best = curve.nearest(target);
  if (best.trials >= sharp && miss(best) <= NEAR) return null;
  const [nearest, ...others] = curve.crossings(target);
  const onward = nearest ? closingIn(nearest) : doubtful(best) ? null : glance(curve.further(target));
  const step = onward ?? sharper(best);
  if (step !== null || miss(best) <= REACHED - NEAR) return step;
  return others.map(closingIn).find((other) => other !== null) ?? glance(curve.between());
}

export function* balancing(file: BattleFile, options: BalanceOptions): Work<Balance> {
  checkSampling(options);
  const { win: target, seed = 0 } = options;
  if (!(target >= 0 && target <= 1)) throw new InputError("The chance to win must be from 0 to 1.");
  const figure = new Figure(file, options.force, options.key, options.rules);
  const { name: side, team } = teamNamed(figure.state, options.side);
  const curve = new Curve(figure, team, seed);
  const jumpAt = (value: number): Pair | null => {
    const jumps = curve.crossings(target).filter(([left, right]) => right.value - left.value === 1);
    return jumps.find((pair) => pair.some((point) => point.value === value)) ?? jumps[0] ?? null;
  };
  const answer = (value: number, odds: Odds, verdict: Verdict): Balance => ({
    side,
    target,
    force: figure.force,
    key: figure.key,
    now: figure.writing.now,
    value,
    win: odds.win,
    low: odds.low,
    high: odds.high,
    verdict,
    jump: verdict === "jumps" ? jumpAt(value) : null,
    curve: curve.points,
    bound: curve.bound,
    edits: figure.writing.edits(value),
    seed,
  });
  const sofar = (): Balance | null => {
    const best = curve.points.length > 1 ? curve.nearest(target) : null;
    return best && answer(best.value, best, "searching");
  };
  let steps = 0;
  // How long the search will be is not known, so each step takes a share of what is left.
  const span = (): [number, number] => [0.8 * (1 - 0.94 ** steps), 0.8 * (1 - 0.94 ** ++steps)];
  function* learn(value: number, trials: number): Work<Tally, Balance> {
    const [tally] = yield { batches: [curve.batch(value, trials)], span: span(), sofar };
    return curve.add(value, tally as Tally);
  }

  const glance = Math.min(options.trials ?? GLANCE, GLANCE);
  const first = yield* learn(curve.start, glance);
  const affordable = new Reporter(figure.at(curve.start)).affords(first, TURNS);
  const sharp = options.trials ?? Math.max(LEAST_SHARP, Math.min(SHARP, affordable));
  for (const value of curve.survey())
    yield* learn(value, Math.min(sharp, Math.max(GLANCE, Math.min(800, affordable >> 6))));
  for (let step = nextStep(curve, target, sharp); step && steps < MOST_STEPS; step = nextStep(curve, target, sharp))
    yield* learn(...step);

  // The search chose the value partly for its luck, so the odds that are quoted come from other dice.
  const { value } = curve.nearest(target);
  const afresh = { state: figure.at(value), seed: (seed + 0x9e3779b9) >>> 0, from: 0, count: sharp };
  const [tally] = yield { batches: [afresh], span: [0.8, 1], sofar };
  const odds = oddsOf(winsOf(tally as Tally, team), sharp);
  const missed = jumpAt(value) !== null ? "jumps" : curve.flat ? "flat" : "beyond";
  return answer(value, odds, Math.abs(odds.win - target) <= Math.max(REACHED, marginOf(odds)) ? "reached" : missed);
}

/** The head count, Drill, hp or AC of a force that gives a side the odds that are wanted, or else the nearest. */
export function balance(file: BattleFile, options: BalanceOptions): Balance {
  return workOut(balancing(file, options));
}
