import type { Battle, BattleState } from "../battle/battle.ts";
import { stands } from "../battle/structures.ts";
import { NOBODY } from "../dice/roller.ts";
import { openBattle } from "../rules/index.ts";
import { marginOf, type Odds, oddsOf } from "./interval.ts";
import { BROKE, DESTROYED, LANES, LEFT, Slots, type Tally, winsOf } from "./tally.ts";

/** How often something happens, and the number of a trial in which it does: see `replay`. */
export interface Chance {
  readonly chance: number;
  readonly trial: number | null;
}

export interface TeamOdds extends Odds {
  readonly name: string;
  readonly trial: number | null;
}

export interface SideOdds extends TeamOdds {
  /** Its place in `teams`. Allies each count the alliance's win as theirs. */
  readonly team: number;
}

export interface ForceOutlook {
  readonly id: number;
  readonly name: string;
  readonly side: string;
  /** Its soldiers now, and how many of them it loses on average. */
  readonly count: number;
  readonly lost: number;
  readonly breaks: Chance;
  readonly destroyed: Chance;
}

export interface CharacterOutlook {
  readonly name: string;
  readonly force: number;
  /** Null where the rules leave the fate of the beaten to the GM. */
  readonly dies: Chance | null;
}

export interface Length {
  readonly mean: number;
  readonly median: number;
  /** Four battles in five end between these rounds. */
  readonly low: number;
  readonly high: number;
  /** From the earliest end to the latest. */
  readonly spread: readonly (Chance & { readonly round: number })[];
}

export interface Forecast {
  readonly rules: string;
  readonly seed: number;
  readonly trials: number;
  /** Attack rolls in all. */
  readonly attacks: number;
  /** Half the width of the widest interval. */
  readonly margin: number;
  readonly sides: readonly SideOdds[];
  /** Alliances, and the sides that stand alone. */
  readonly teams: readonly TeamOdds[];
  readonly draw: number;
  readonly drawTrial: number | null;
  /** The draws that come of running out of rounds. */
  readonly limit: Chance;
  readonly rounds: Length;
  /** Those that are on the field or still to arrive. */
  readonly forces: readonly ForceOutlook[];
  readonly characters: readonly CharacterOutlook[];
  readonly structures: readonly { readonly name: string; readonly falls: Chance }[];
  readonly surprises: readonly string[];
  readonly misfit: string | null;
}

/** Reads the tallies of the battles that start from one state. */
export class Reporter {
  private readonly battle: Battle;
  private readonly slots: Slots;
  /** The rules have a roll for the survival of the beaten. */
  private readonly mortal: boolean;
  private readonly remarks: Pick<Forecast, "surprises" | "misfit">;

  constructor(state: BattleState) {
    const battle = openBattle(state);
    this.battle = battle;
    this.slots = new Slots(state);
    this.mortal = battle.system.checks(battle.options).some(({ key }) => key === "survival");
    this.remarks = { surprises: battle.system.surprises(battle), misfit: battle.system.misfit(battle) };
  }

  report(tally: Tally, seed: number): Forecast {
    const { battle, slots } = this;
    const { setup } = battle;
    const teams = setup.teams.map((name, team): TeamOdds => {
      const { win, ...interval } = oddsOf(winsOf(tally, team), tally.trials);
      const bounds = battle.outcome === null ? interval : { low: win, high: win };
      return { name, win, ...bounds, trial: firstIn(tally, slots.outcome(team), LANES) };
    });
    return {
      rules: setup.rules,
      seed,
      trials: tally.trials,
      attacks: tally.attacks,
      margin: Math.max(...teams.map(marginOf)),
      sides: setup.sides.map(({ name, team }) => ({ ...(teams[team] as TeamOdds), name, team })),
      teams,
      draw: winsOf(tally, NOBODY) / tally.trials,
      drawTrial: firstIn(tally, slots.outcome(NOBODY), LANES),
      limit: chanceIn(tally, slots.limit),
      rounds: this.length(tally),
      forces: this.forces(tally),
      characters: slots.characters.map(({ name, force }, place) => ({
        name,
        force,
        dies: this.mortal ? chanceIn(tally, slots.character(place)) : null,
      })),
      structures: setup.structures.flatMap(({ name }, id) =>
        stands(battle, id) ? [{ name, falls: chanceIn(tally, slots.structure(id)) }] : [],
      ),
      ...this.remarks,
    };
  }

  forces(tally: Tally): ForceOutlook[] {
    const { forces, setup, system } = this.battle;
    return forces
      .filter(({ gone }) => gone === null)
      .map((force) => {
        const slot = this.slots.force(force.id);
        const count = system.headCount(force);
        return {
          id: force.id,
          name: force.plan.name,
          side: setup.sides[force.side]?.name ?? "",
          count,
          lost: Math.max(0, count - (tally.counts[slot + LEFT] as number) / tally.trials),
          breaks: chanceIn(tally, slot + BROKE),
          destroyed: chanceIn(tally, slot + DESTROYED),
        };
      });
  }

  /** How many such battles come to so many turns of a force. It sizes work by its cost, and needs no clock. */
  affords(tally: Tally, turns: number): number {
    const rounds = Math.max(1, this.length(tally).mean - this.battle.round + 1);
    return Math.ceil(turns / (rounds * Math.max(1, this.forces(tally).length)));
  }

  private length(tally: Tally): Length {
    const { slots } = this;
    const all = Array.from({ length: slots.lastRound + 1 }, (_, round) => ({
      round,
      ...chanceIn(tally, slots.round(round)),
    }));
    const seen = ({ trial }: Chance): boolean => trial !== null;
    const spread = all.slice(all.findIndex(seen), all.findLastIndex(seen) + 1);
    const [low, median, high] = [0.1, 0.5, 0.9].map((share) => quantile(spread, share).round) as [
      number,
      number,
      number,
    ];
    const rounds = spread.reduce((sum, { round }) => sum + round * (tally.counts[slots.round(round)] as number), 0);
    return { mean: rounds / tally.trials, median, low, high, spread };
  }
}

/** The entry of a spread by which this share of the whole is reached. */
export function quantile<T extends { readonly chance: number }>(spread: readonly T[], share: number): T {
  let sum = 0;
  for (const entry of spread) {
    sum += entry.chance;
    if (sum >= share) return entry;
  }
  return spread.at(-1) as T;
}

function firstIn({ firsts }: Tally, slot: number, slots = 1): number | null {
  const first = Math.min(...firsts.subarray(slot, slot + slots));
  return Number.isFinite(first) ? first : null;
}

function chanceIn(tally: Tally, slot: number): Chance {
  return { chance: (tally.counts[slot] as number) / tally.trials, trial: firstIn(tally, slot) };
}
