import type { BattleState } from "../battle/battle.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { marginOf, type Odds, oddsOf } from "./interval.ts";
import { merged, type Tally, winsOf } from "./tally.ts";
import type { Batch } from "./trials.ts";
import type { Figure } from "./vary.ts";

export interface Point extends Odds {
  readonly value: number;
  readonly trials: number;
}

export type Pair = readonly [Point, Point];

export function middleOf([left, right]: Pair): number {
  return Math.floor((left.value + right.value) / 2);
}

/** Odds this near the target count as reaching it. */
export const REACHED = 0.02;

/** The first look: multiples of a head count or of hp, and steps from a Drill or an AC. */
const FACTORS = [0.125, 0.25, 0.5, 0.7, 1.4, 2, 3, 4];
const OFFSETS = [-12, -8, -5, -2, 2, 5, 8, 12];

/** Where the search begins for a figure that the rules roll. */
const GUESS = 20;

/** A d20 cannot tell greater bonuses apart, and no GM wants a soldier a thousand times as tough. */
const MOST_OFFSET = 60;
const MOST_FACTOR = 1000;

/** A team's chance against the value of a figure, as far as it has been tried. Every value gets the same dice. */
export class Curve {
  readonly start: number;
  /** From the least value. */
  points: readonly Point[] = [];
  bound: string | null = null;
  private readonly figure: Figure;
  private readonly team: number;
  private readonly seed: number;
  private readonly scales: boolean;
  private readonly tallies = new Map<number, Tally>();
  private last: { readonly value: number; readonly state: BattleState } | null = null;
  private least: number;
  private most: number;

  constructor(figure: Figure, team: number, seed: number) {
    this.figure = figure;
    this.team = team;
    this.seed = seed;
    this.start = figure.writing.now ?? GUESS;
    this.scales = figure.key === "count" || figure.key === "hp";
    this.least = Math.min(figure.writing.least, this.start);
    const limit = figure.key === "count" ? LIMITS.soldiersInForce : LIMITS.figure;
    this.most = Math.min(limit, this.scales ? this.start * MOST_FACTOR : this.start + MOST_OFFSET);
  }

  /** The values for a first look at the whole curve. Each is checked only when it is asked for. */
  *survey(): Generator<number> {
    const { start } = this;
    const wanted = this.scales ? FACTORS.map((times) => Math.round(start * times)) : OFFSETS.map((by) => start + by);
    for (const value of wanted) {
      const found = this.allowed(value);
      if (!this.tallies.has(found)) yield found;
    }
  }

  /** The battles that bring a value up to so many trials. */
  batch(value: number, trials: number): Batch {
    const from = this.tallies.get(value)?.trials ?? 0;
    return { state: this.stateAt(value), seed: this.seed, from, count: trials - from };
  }

  add(value: number, fought: Tally): Tally {
    const tally = merged(this.tallies.get(value), fought);
    this.tallies.set(value, tally);
    const point = { value, trials: tally.trials, ...oddsOf(winsOf(tally, this.team), tally.trials) };
    this.points = [...this.points.filter((other) => other.value !== value), point].sort((a, b) => a.value - b.value);
    return tally;
  }

  /** The point whose odds are nearest. Of several that are as good, it is the least change from the file. */
  nearest(target: number): Point {
    const miss = ({ win }: Point): number => Math.abs(win - target);
    const best = this.points.reduce((one, other) => (miss(other) < miss(one) ? other : one));
    const favoured = [
      this.start,
      ...this.crossings(target)
        .flat()
        .map(({ value }) => value),
    ];
    // Past a jump the curve is often level, and luck alone would choose a value far along it, or a change that does nothing.
    const leeway = (point: Point): number =>
      miss(best) > REACHED && favoured.includes(point.value) ? marginOf(point) : 0.002;
    const alike = this.points.filter((point) => miss(point) <= miss(best) + leeway(point));
    return alike.reduce((one, other) => (this.distance(other) < this.distance(one) ? other : one));
  }

  /** The neighbouring points that lie on each side of the target, those nearest the file's value first. */
  crossings(target: number): Pair[] {
    const distance = (pair: Pair): number => Math.min(...pair.map((point) => this.distance(point)));
    return this.pairs()
      .filter(([left, right]) => left.win < target !== right.win < target)
      .sort((a, b) => distance(a) - distance(b));
  }

  /**
   * A value in the widest gap of a curve that both rises and falls, as one of squads forming into platoons does. It
   * may meet the target anywhere. Null for a curve that goes one way, or has no gap left.
   */
  between(): number | null {
    const pairs = this.pairs();
    const ragged = pairs.some(([a, b]) => a.high < b.low) && pairs.some(([a, b]) => b.high < a.low);
    // A gap is the more promising the nearer it is to the file's value.
    const promise = ([a, b]: Pair): number => (b.value - a.value) / (8 + Math.min(this.distance(a), this.distance(b)));
    const [gap] = pairs.filter(([a, b]) => b.value - a.value > 1).sort((a, b) => promise(b) - promise(a));
    return ragged && gap !== undefined ? middleOf(gap) : null;
  }

  /** A value past an end of the curve, at the end that is nearer the target; null if there is none. */
  further(target: number): number | null {
    const [first, last] = [this.points[0], this.points.at(-1)] as [Point, Point];
    const down = (): number => this.allowed(this.scales ? first.value >> 2 : first.value - 12);
    const up = (): number => this.allowed(this.scales ? last.value * 4 : last.value + 12);
    const gain = Math.abs(first.win - target) - Math.abs(last.win - target);
    const clear = Math.abs(gain) > marginOf(first) + marginOf(last);
    for (const way of clear ? [gain > 0 ? up : down] : [up, down]) {
      const value = way();
      if (!this.tallies.has(value)) return value;
    }
    return null;
  }

  /** No value can be told from any other. */
  get flat(): boolean {
    const { points } = this;
    return (
      points.length > 1 && Math.max(...points.map(({ low }) => low)) <= Math.min(...points.map(({ high }) => high))
    );
  }

  private pairs(): Pair[] {
    return this.points.slice(1).map((right, index) => [this.points[index] as Point, right]);
  }

  private distance({ value }: Point): number {
    return Math.abs(value - this.start);
  }

  private stateAt(value: number): BattleState {
    if (this.last?.value !== value) this.last = { value, state: this.figure.at(value) };
    return this.last.state;
  }

  private objection(value: number): string | null {
    try {
      this.stateAt(value);
      return null;
    } catch (error) {
      if (error instanceof InputError) return error.problems[0]?.cause ?? "";
      throw error;
    }
  }

  /** The value, or else the nearest on the way to it that the rules allow. */
  private allowed(wanted: number): number {
    let bad = Math.max(this.least, Math.min(this.most, wanted));
    if (this.objection(bad) === null) return bad;
    let good = this.start;
    while (Math.abs(bad - good) > 1) {
      const middle = Math.floor((good + bad) / 2);
      if (this.objection(middle) === null) good = middle;
      else bad = middle;
    }
    if (bad < good) this.least = good;
    else [this.most, this.bound] = [good, this.objection(bad)];
    return good;
  }
}
