import type { BattleState } from "../battle/battle.ts";
import { NOBODY } from "../dice/roller.ts";
import type { Candidate } from "./candidates.ts";
import { type Odds, oddsOf } from "./interval.ts";
import { Reporter } from "./report.ts";
import { difference, type Tally, winsOf } from "./tally.ts";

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

/** A candidate, and the battles that have been played out after it. All have had the same trials. */
export interface Runner {
  readonly candidate: Candidate;
  readonly usual: boolean;
  readonly tally: Tally;
}

/** Losses tell orders apart sooner than wins do, and are all that tells once the end is sure. */
const WEIGHT_OF_LOSSES = 0.3;
const WORTH_OF_A_DRAW = 0.25;

/** The standard errors by which one order must lead another to be called better. */
const CLEAR = 2;

/** Ranks orders for one team. */
export class Judge {
  private readonly state: BattleState;
  private readonly team: number;
  private readonly reporter: Reporter;

  constructor(state: BattleState, team: number) {
    this.state = state;
    this.team = team;
    this.reporter = new Reporter(state);
  }

  /** So many runners, the best first. The commander's own order is always among them, as the mark to beat. */
  best(runners: readonly Runner[], most: number): Runner[] {
    const worths = new Map(runners.map((runner) => [runner, this.worth(runner)]));
    const ranked = runners.toSorted((a, b) => (worths.get(b) as number) - (worths.get(a) as number));
    const rivals = ranked.filter(({ usual }) => !usual).slice(0, most - 1);
    return ranked.filter((runner) => runner.usual || rivals.includes(runner));
  }

  /**
   * The commander's order gives way only to one that is clearly better. Among so many one is always ahead by luck, and
   * a force that followed luck would dither a won battle away.
   */
  verdict(finalists: readonly Runner[]): Suggestion[] {
    const usual = finalists.find((runner) => runner.usual);
    const byWins = finalists.toSorted((a, b) => winsOf(b.tally, this.team) - winsOf(a.tally, this.team));
    const first = byWins.find((runner) => usual === undefined || this.beats(runner, usual)) ?? (usual as Runner);
    return [first, ...byWins.filter((runner) => runner !== first)].map((runner) => ({
      ...runner.candidate,
      ...oddsOf(winsOf(runner.tally, this.team), runner.tally.trials),
      trials: runner.tally.trials,
      lost: this.lost(runner, true),
      usual: runner.usual,
      asGood: !this.beats(first, runner),
    }));
  }

  private beats(one: Runner, other: Runner): boolean {
    const { change, error } = difference(other.tally, one.tally, this.team);
    // A share of an army varies by about a quarter from battle to battle.
    const noise = error + (WEIGHT_OF_LOSSES * 0.25) / Math.sqrt(one.tally.trials);
    return change >= 0 && this.worth(one) - this.worth(other) > CLEAR * noise;
  }

  private worth(runner: Runner): number {
    const { tally } = runner;
    const results = (winsOf(tally, this.team) + WORTH_OF_A_DRAW * winsOf(tally, NOBODY)) / tally.trials;
    return results + WEIGHT_OF_LOSSES * (this.lost(runner, false) - this.lost(runner, true));
  }

  /** The share that is lost of the team's soldiers, or of everyone else's. */
  private lost({ tally }: Runner, ours: boolean): number {
    const forces = this.reporter.forces(tally).filter(({ id }) => (this.state.forces[id]?.team === this.team) === ours);
    return forces.reduce((sum, { lost }) => sum + lost, 0) / (forces.reduce((sum, { count }) => sum + count, 0) || 1);
  }
}
