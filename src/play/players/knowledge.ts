import type { Battle, BattleState } from "../../battle/battle.ts";
import type { BattleEvent } from "../../battle/events.ts";
import type { Force } from "../../battle/force.ts";
import { NOBODY } from "../../dice/roller.ts";
import type { Audience, Sight } from "./view.ts";

/** Whether the players could see a force when the event at this place in a step happened. */
export type Sighting = (force: number, event: number) => boolean;

/** A force that is hidden now, or still to arrive, is left out of the past as well: hiding takes effect at once. */
export function isConcealed({ id, hidden, present, gone }: Force, { veiled = [] }: Audience): boolean {
  return hidden || (!present && gone === null) || veiled.includes(id);
}

/** The forces and sides that the players have met, numbered in the order that they met them. */
export class Knowledge {
  readonly enemy: Sight;
  /** From the battle's ids to the view's. */
  readonly forces = new Map<number, number>();
  readonly sides = new Map<number, number>();
  /** The battle as it stands, which says what everything is called and whose it is. */
  battle: Battle;
  private readonly audience: Audience;

  constructor(battle: Battle, first: BattleState, audience: Audience) {
    this.battle = battle;
    this.audience = audience;
    this.enemy = audience.enemy;
    const there = first.forces.filter((force) => force.present && this.shows(force));
    const sides = [audience.side, ...there.map(({ side }) => side)];
    for (const side of sides.sort((one, other) => one - other)) this.meetSide(side);
    for (const force of there) this.meet(force);
  }

  /** Takes in a step, and says who was in sight at each of its events. */
  follow(before: BattleState, after: BattleState, events: readonly BattleEvent[]): Sighting {
    const entrances = new Map<number, number>();
    for (const [place, { type, force = NOBODY }] of events.entries())
      if (type === "reveal" || type === "arrive") entrances.set(force, place);
    const seen = (force: Force): boolean =>
      this.shows(force) && (force.present || entrances.has(force.id) || this.forces.has(force.id));
    for (const force of after.forces)
      if ((force !== before.forces[force.id] || entrances.has(force.id)) && seen(force)) this.meet(force);
    return (id, place) => {
      const force = after.forces[id];
      if (force === undefined || !seen(force)) return false;
      return place >= (entrances.get(id) ?? (before.forces[id]?.hidden ? events.length : 0));
    };
  }

  /** Whether a force, as it was at some moment, belongs in the players' picture of that moment. */
  pictures(force: Force): boolean {
    return this.forces.has(force.id) && !isConcealed(force, this.audience);
  }

  isOwnTeam(team: number): boolean {
    return team === this.battle.setup.sides[this.audience.side]?.team;
  }

  isOwn(force: number): boolean {
    return this.isOwnTeam(this.battle.forces[force]?.team ?? NOBODY);
  }

  /** Whether they may have the figures of a team's forces and structures. */
  reads(team: number | undefined): boolean {
    return this.enemy === "exact" || this.isOwnTeam(team ?? NOBODY);
  }

  /** An alliance's name would give away an ally who has not been met. */
  teamName(team: number): string {
    const { sides, teams } = this.battle.setup;
    const members = sides.flatMap((side, id) => (side.team === team ? [{ name: side.name, id }] : []));
    const met = members.filter(({ id }) => this.sides.has(id));
    return (met.length > 1 || met.length === members.length ? teams[team] : met[0]?.name) ?? "the enemy";
  }

  private shows(force: Force): boolean {
    return !force.hidden && !isConcealed(this.battle.forces[force.id] ?? force, this.audience);
  }

  private meet({ id, side }: Force): void {
    if (!this.forces.has(id)) this.forces.set(id, this.forces.size);
    this.meetSide(side);
  }

  private meetSide(side: number): void {
    if (!this.sides.has(side)) this.sides.set(side, this.sides.size);
  }
}
