import { Roller } from "../dice/roller.ts";
import { sameName } from "../muster/names.ts";
import { InputError } from "../problems/problem.ts";
import type { CampaignEvent, Happening } from "./events.ts";
import { type CampaignState, isServing, type Realm, type RosterForce, type Standings } from "./state.ts";

/** Refuses the order in hand, which has changed only its draft. */
export function refuse(reason: string): never {
  throw new InputError(reason);
}

/** How an event names a force. */
export function about({ id, realm, entry }: RosterForce): { realm: number; force: number; name: string } {
  return { realm, force: id, name: entry.name };
}

/** A copy of a campaign for one order to change, with the events so far. */
export class Draft {
  readonly state: CampaignState;
  readonly events: CampaignEvent[] = [];
  /** Differs for every order that the campaign is ever given, even one that takes the place of another undone. */
  readonly serial: number;

  constructor(state: Standings, serial: number) {
    const copies = <T>(list: readonly T[]): T[] => list.map((one) => ({ ...one }));
    this.serial = serial;
    this.state = {
      ...state,
      realms: copies(state.realms),
      forces: copies(state.forces),
      battles: copies(state.battles),
      captives: [...state.captives],
      casualties: [...state.casualties],
    };
  }

  tell(happening: Happening, day = this.state.day): void {
    this.events.push({ ...happening, day });
  }

  d20(): number {
    const dice = new Roller();
    dice.restore(this.state.dice);
    const natural = dice.die(20);
    this.state.dice = dice.save();
    return natural;
  }

  realm(id: number): Realm {
    return this.state.realms[id] ?? refuse("There is no such realm.");
  }

  /** A force that is on a roster, and not away at a battle. */
  atHome(id: number): RosterForce {
    const force = this.state.forces[id] ?? refuse("There is no such force.");
    if (!isServing(force)) refuse(`${force.entry.name} is no longer on the roster.`);
    if (force.away === null) return force;
    const battle = this.state.battles[force.away]?.name;
    return refuse(`${force.entry.name} is away at ${battle}. Bring back the result, or recall the forces.`);
  }

  /** One that is not in training either. */
  idle(id: number): RosterForce {
    const force = this.atHome(id);
    return force.training ? refuse(`${force.entry.name} is in training. Wait for its end, or stop it.`) : force;
  }

  /** The names of all forces on the rosters but one, as they are compared. */
  names(except?: RosterForce): Set<string> {
    const others = this.state.forces.filter((force) => force !== except && isServing(force));
    return new Set(others.map(({ entry }) => sameName(entry.name)));
  }

  unusedName(name: string, except?: RosterForce): string {
    return this.names(except).has(sameName(name)) ? refuse(`There is already a force named "${name}".`) : name;
  }
}
