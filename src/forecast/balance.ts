import type { BattleFile } from "../muster/keys.ts";
import { InputError } from "../problems/problem.ts";
import { Curve, type Point, REACHED } from "./curve.ts";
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
  readonly jump: readonly [Point, Point] | null;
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
const MOST_STEPS = 80;

/** The next thing to learn: a value, and the trials that it should then have. Null when the search is done. */
function nextStep(curve: Curve, target: number, sharp: number): readonly [number, number] | null {
  const sharper = ({ value, trials }: Point): [number, number] => [value, Math.min(sharp, 4 * trials)];
  const doubtful = (point: Point): boolean =>
    point.trials < sharp && Math.abs(point.win - target) < 1.3 * marginOf(point);
  const best = curve.nearest(target);
  if (best.trials >= sharp && Math.abs(best.win - target) <= NEAR) return null;
  const crossing = curve.crossing(target);
  if (crossing === null) {
    const further = doubtful(best) ? null : curve.further(target);
    if (further !== null) return [further, Math.min(sharp, GLANCE)];
    return best.trials < sharp ? sharper(best) : null;
  }
  const [left, right] = crossing;
  const unsure = crossing.toSorted((a, b) => Math.abs(a.win - target) - Math.abs(b.win - target)).find(doubtful);
  if (unsure !== undefined) return sharper(unsure);
  if (right.value - left.value > 1) return [Math.floor((left.value + right.value) / 2), Math.min(sharp, GLANCE)];
  // Both sides of a jump are quoted, so both deserve a fair look.
  const rough = crossing.find(({ trials }) => trials < Math.min(sharp, LEAST_SHARP));
  return rough !== undefined ? sharper(rough) : best.trials < sharp ? sharper(best) : null;
}

export function* balancing(file: BattleFile, options: BalanceOptions): Work<Balance> {
  checkSampling(options);
  const { win: target, seed = 0 } = options;
  if (!(target >= 0 && target <= 1)) throw new InputError("The chance to win must be from 0 to 1.");
  const figure = new Figure(file, options.force, options.key, options.rules);
  const { name: side, team } = teamNamed(figure.state, options.side);
  const curve = new Curve(figure, team, seed);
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
    jump: verdict === "jumps" ? curve.crossing(target) : null,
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
  const missed = curve.crossing(target) !== null ? "jumps" : curve.flat ? "flat" : "beyond";
  return answer(value, odds, Math.abs(odds.win - target) <= Math.max(REACHED, marginOf(odds)) ? "reached" : missed);
}

/** The head count, Drill, hp or AC of a force that gives a side the odds that are wanted, or else the nearest. */
export function balance(file: BattleFile, options: BalanceOptions): Balance {
  return workOut(balancing(file, options));
}
