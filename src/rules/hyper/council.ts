// What a side's commander works out once a round, so that a great battle costs no more an order than a small one.
import { NOBODY } from "../../dice/roller.ts";
import { ROW, type Square } from "../../field/shape.ts";
import { LIMITS } from "../../problems/limits.ts";
import { EACH_FURTHER, meanPercent } from "./attack.ts";
import { FRIGHTENED, type HyperBattle, isSpent, mixOf, type Strike, strikeOf, type Unit } from "./kit.ts";

const USUAL_AC = 15;
const USUAL_BONUS = 8;
/** As many as can be told apart beside the teams' bits. */
const SITTINGS = 1 << (30 - LIMITS.sides);

export function fullBonus({ bonus, further }: Strike): number {
  return bonus + EACH_FURTHER * further;
}

function usualPercent(strike: Strike | null, ac: number): number {
  return strike === null ? 0 : meanPercent(fullBonus(strike) - ac, strike.multiplier);
}

export function isLeaving(unit: Unit): boolean {
  return unit.state.fear >= FRIGHTENED || (unit.plan.tactic !== "stand" && isSpent(unit));
}

/** The per cent that would take a unit out of the fight this round. */
function toFinish(battle: HyperBattle, { figures, state, plan }: Unit): number {
  const breakAt = plan.tactic === "stand" ? 0 : figures.breakAt;
  const percent = figures.small
    ? 100 * (1 - breakAt) - state.wounds
    : 100 - (100 * Math.max(breakAt * figures.count, battle.options.individualScale)) / state.heads;
  return Math.max(2, figures.fearless ? percent : Math.min(50, percent));
}

/** A commander's notes. They follow from the state, so they are no part of it. */
export class Council {
  /** By unit: what one per cent taken from it is worth. All of a side reckon alike, so they concentrate. */
  private readonly worth: number[] = [];
  /** By team and unit: the per cent that is still needed beyond the attacks declared so far. */
  private readonly needed: number[] = [];
  private readonly ranked: (number[] | null)[] = [];
  /** By square: the number of the sitting, and a bit for each team that has sent a unit there. */
  private readonly claims: Int32Array;
  private sitting = 0;
  private round = 0;
  private heard = 0;

  constructor({ field }: HyperBattle) {
    this.claims = new Int32Array(ROW * field.height);
  }

  adjourn(): void {
    this.round = 0;
  }

  /** Starts afresh in a new round, and takes in the orders given since it last sat. */
  sit(battle: HyperBattle): void {
    const { forces, turnOrder } = battle;
    if (this.round !== battle.round || this.heard > battle.turn) this.open(battle);
    for (; this.heard < battle.turn; this.heard++) {
      const unit = battle.force(turnOrder[this.heard] as number);
      const { order } = unit.state;
      if (order !== null && order.path.length > 0) this.claim(unit, order.path[order.path.length - 1] as Square);
      if (order === null || order.target === NOBODY || (order.type !== "attack" && order.type !== "charge")) continue;
      const place = unit.team * forces.length + order.target;
      const percent = usualPercent(strikeOf(unit, order.weapon), mixOf(battle.force(order.target)).ac);
      this.needed[place] = (this.needed[place] as number) - percent;
    }
  }

  private open(battle: HyperBattle): void {
    const { forces } = battle;
    const teams = battle.setup.teams.length;
    this.round = battle.round;
    this.heard = 0;
    this.sitting = (this.sitting + 1) % SITTINGS;
    if (this.sitting === 0) this.claims.fill(0);
    while (this.needed.length < teams * forces.length) this.needed.push(0);
    for (let team = 0; team < teams; team++) this.ranked[team] = null;
    for (const unit of forces) {
      this.worth[unit.id] = 0;
      if (!unit.present) continue;
      const { melee, ranged } = mixOf(unit);
      const needed = toFinish(battle, unit);
      const menace = 1 + Math.max(usualPercent(melee, USUAL_AC), usualPercent(ranged, USUAL_AC));
      this.worth[unit.id] = isLeaving(unit) ? 0.001 : menace / (needed + 5);
      // Somewhat more than enough, since dice run low as often as high.
      for (let team = 0; team < teams; team++) this.needed[team * forces.length + unit.id] = 1.25 * needed + 2;
    }
  }

  private claim({ team }: Unit, at: Square): void {
    const old = this.claims[at] as number;
    this.claims[at] = (old >> LIMITS.sides === this.sitting ? old : this.sitting << LIMITS.sides) | (1 << team);
  }

  /** Whether a friend has been ordered to this square. */
  isClaimed({ team }: Unit, at: Square): boolean {
    const claim = this.claims[at] as number;
    return claim >> LIMITS.sides === this.sitting && (claim & (1 << team)) !== 0;
  }

  private isDoomed(battle: HyperBattle, team: number, foe: number): boolean {
    return (this.needed[team * battle.forces.length + foe] as number) <= 0;
  }

  worthOf(battle: HyperBattle, unit: Unit, foe: Unit): number {
    const worth = this.worth[foe.id] as number;
    return this.isDoomed(battle, unit.team, foe.id) ? worth / 10 : worth;
  }

  /** The enemies in sight, the most promising last, less those at the end on whom enough has been declared. */
  ranking(battle: HyperBattle, { team }: Unit): readonly number[] {
    const ranked = this.ranked[team] ?? this.rank(battle, team);
    while (ranked.length > 1 && this.isDoomed(battle, team, ranked[ranked.length - 1] as number)) ranked.pop();
    return ranked;
  }

  private rank(battle: HyperBattle, team: number): number[] {
    const promise = battle.forces.map(
      (foe) => (this.worth[foe.id] as number) * (0.01 + meanPercent(USUAL_BONUS - mixOf(foe).ac, 2)),
    );
    const ranked = battle.turnOrder
      .filter((id) => battle.force(id).present && !battle.force(id).hidden && battle.force(id).team !== team)
      .sort((one, other) => (promise[one] as number) - (promise[other] as number));
    this.ranked[team] = ranked;
    return ranked;
  }
}

const councils = new WeakMap<HyperBattle, Council>();

export function councilOf(battle: HyperBattle): Council {
  let council = councils.get(battle);
  if (council === undefined) {
    council = new Council(battle);
    councils.set(battle, council);
  }
  council.sit(battle);
  return council;
}

/** Call when anything changes but a first declaration. */
export function dismissCouncil(battle: HyperBattle): void {
  councils.get(battle)?.adjourn();
}
