// What is kept of many battles: whole numbers in a row of slots, so that tallies add up the same in any order.
import type { Battle, BattleState, Outcome } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { stands } from "../battle/structures.ts";

export interface Tally {
  trials: number;
  attacks: number;
  /** By slot: how often a thing happened, or a sum. */
  readonly counts: Float64Array;
  /** By slot: the first trial in which it happened. */
  readonly firsts: Float64Array;
}

/** Wins are counted in lanes by trial number. Two tallies on the same dice then show how noisy their difference is. */
export const LANES = 64;

/** A force's slots. */
export const LEFT = 0;
export const BROKE = 1;
export const DESTROYED = 2;
const FORCE_SLOTS = 3;

const UNNAMED = -1;

export interface Named {
  readonly name: string;
  /** The first force that it is with. */
  readonly force: number;
}

/** Which slot of a tally counts what, for the battles that start from one state. */
export class Slots {
  readonly characters: Named[] = [];
  readonly limit: number;
  readonly lastRound: number;
  private readonly forceCount: number;
  private readonly structureCount: number;
  private readonly rounds: number;
  private readonly forces: number;
  private readonly structures: number;
  private readonly named: number;
  /** By force and character: a place in `characters`. One general may lead several forces. */
  private readonly whoIs: number[][];
  /** By character: the battle in which it last died, so that it dies once. */
  private readonly mourned: number[];
  private battles = 0;

  constructor({ setup, forces, round }: BattleState) {
    const places = new Map<string, number>();
    this.whoIs = forces.map(({ id, side, gone, figures }) =>
      figures.characters.map(({ name }) => {
        if (name === null || gone !== null) return UNNAMED;
        const key = `${side} ${name}`;
        if (!places.has(key)) places.set(key, this.characters.push({ name, force: id }) - 1);
        return places.get(key) as number;
      }),
    );
    this.mourned = this.characters.map(() => 0);
    this.forceCount = forces.length;
    this.structureCount = setup.structures.length;
    this.lastRound = Math.max(round + 1, setup.options.roundLimit);
    this.limit = this.outcome(setup.teams.length);
    this.rounds = this.limit + 1;
    this.forces = this.round(this.lastRound + 1);
    this.structures = this.force(forces.length);
    this.named = this.structure(this.structureCount);
  }

  /** The first of the lanes of a team's wins; of NOBODY's, for draws. */
  outcome(team: number): number {
    return (team + 1) * LANES;
  }

  round(round: number): number {
    return this.rounds + round;
  }

  force(id: number): number {
    return this.forces + id * FORCE_SLOTS;
  }

  structure(id: number): number {
    return this.structures + id;
  }

  /** Its deaths. */
  character(place: number): number {
    return this.named + place;
  }

  empty(): Tally {
    const size = this.character(this.characters.length);
    return { trials: 0, attacks: 0, counts: new Float64Array(size), firsts: new Float64Array(size).fill(Infinity) };
  }

  /** Takes down a battle that has ended. A tally's trials must come in rising order. */
  count(tally: Tally, battle: Battle, trial: number): void {
    const { forces, system } = battle;
    const { team, ending } = battle.outcome as Outcome;
    this.battles++;
    tally.trials++;
    mark(tally, this.outcome(team) + (trial % LANES), trial);
    mark(tally, this.round(battle.round), trial);
    if (ending === "limit") mark(tally, this.limit, trial);
    for (let id = 0; id < this.forceCount; id++) {
      const force = forces[id] as Force;
      const slot = this.force(id);
      if (force.gone === "destroyed") mark(tally, slot + DESTROYED, trial);
      else if (force.gone !== "reformed") add(tally, slot + LEFT, system.headCount(force));
      if (force.broke) mark(tally, slot + BROKE, trial);
      if (force.fates.length > 0 && this.characters.length > 0) this.countFates(tally, force, trial);
    }
    if (forces.length > this.forceCount) this.countParts(tally, battle);
    for (let id = 0; id < this.structureCount; id++) if (!stands(battle, id)) mark(tally, this.structure(id), trial);
  }

  private countFates(tally: Tally, { id, fates }: Force, trial: number): void {
    const places = this.whoIs[id] as number[];
    for (let index = 0; index < places.length; index++) {
      const place = places[index] as number;
      if (place === UNNAMED) continue;
      if ((fates[index] !== "dead" && fates[index] !== "dying") || this.mourned[place] === this.battles) continue;
      this.mourned[place] = this.battles;
      mark(tally, this.character(place), trial);
    }
  }

  /** The soldiers of a force that broke up in the battle are still that force's. */
  private countParts(tally: Tally, { forces, system }: Battle): void {
    const whole = forces.slice(0, this.forceCount).filter(({ gone }) => gone === "reformed");
    for (const part of forces.slice(this.forceCount)) {
      const kin = whole.filter(({ plan }) => plan.origin === part.plan.origin);
      const parent = kin.findLast(({ plan }) => part.plan.name.startsWith(plan.name)) ?? kin.at(-1);
      if (parent !== undefined && part.gone !== "reformed")
        add(tally, this.force(parent.id) + LEFT, system.headCount(part));
    }
  }
}

function add({ counts }: Tally, slot: number, amount: number): void {
  counts[slot] = (counts[slot] as number) + amount;
}

function mark({ counts, firsts }: Tally, slot: number, trial: number): void {
  const before = counts[slot] as number;
  if (before === 0) firsts[slot] = trial;
  counts[slot] = before + 1;
}

/** The two together. Either may be missing, where nothing has been fought yet. */
export function merged(one: Tally | undefined, other: Tally): Tally {
  if (one === undefined) return other;
  const counts = one.counts.slice();
  const firsts = one.firsts.slice();
  for (let slot = 0; slot < counts.length; slot++) {
    counts[slot] = (counts[slot] as number) + (other.counts[slot] as number);
    firsts[slot] = Math.min(firsts[slot] as number, other.firsts[slot] as number);
  }
  return { trials: one.trials + other.trials, attacks: one.attacks + other.attacks, counts, firsts };
}

/** A team's wins in each lane. These slots are the same for every state. */
function lanesOf({ counts }: Tally, team: number): Float64Array {
  return counts.subarray((team + 1) * LANES, (team + 2) * LANES);
}

export function winsOf(tally: Tally, team: number): number {
  return lanesOf(tally, team).reduce((sum, wins) => sum + wins, 0);
}

export interface Difference {
  readonly change: number;
  /** Its standard error. */
  readonly error: number;
}

/** How far a team's chance moves between two tallies of the same trials. The dice that they share cancel lane by lane. */
export function difference(base: Tally, changed: Tally, team: number): Difference {
  const before = lanesOf(base, team);
  const gains = lanesOf(changed, team).map((wins, lane) => wins - (before[lane] as number));
  const gain = gains.reduce((sum, one) => sum + one, 0);
  const variance = gains.reduce((sum, one) => sum + (one - gain / LANES) ** 2, 0) / (LANES - 1);
  return { change: gain / base.trials, error: Math.sqrt(LANES * variance) / base.trials };
}
