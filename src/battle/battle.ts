import { type GeneratorState, NOBODY, Roller } from "../dice/roller.ts";
import { Field } from "../field/field.ts";
import type { Structure } from "../field/ground.ts";
import type { CoreEvent, Ending, Mercy, Reasons } from "./events.ts";
import { copyForce, type Force } from "./force.ts";
import type { Setup } from "./plan.ts";
import type { ForceOf, Kit, RuleSystem } from "./system.ts";

export interface Outcome {
  /** NOBODY for a draw. */
  readonly team: number;
  readonly ending: Ending;
  /** The victor's choice, once it is made. */
  readonly mercy: Mercy | null;
}

/** All of a battle at one moment, as plain data. */
export interface BattleState {
  readonly setup: Setup;
  readonly forces: readonly Force[];
  /** 0 until the battle begins. */
  readonly round: number;
  /** Force ids in the order that they act, and the place in it that play has reached. */
  readonly turnOrder: readonly number[];
  readonly turn: number;
  /** The force whose order is awaited, or NOBODY. */
  readonly active: number;
  /** The forces that have readied an action, and may cut into another's turn. */
  readonly readied: readonly number[];
  /** The hit points that structures have lost, by id. */
  readonly harm: Readonly<Record<number, number>>;
  /** The last round in which the party's deeds were entered. */
  readonly partyRound: number;
  readonly outcome: Outcome | null;
  readonly dice: GeneratorState;
}

/** A choice that falls to a force in the middle of an order. */
export interface Choice {
  readonly force: number;
  readonly question: string;
  readonly answers: readonly string[];
  /** What the automatic commander would answer. */
  readonly suggested: number;
}

/** Gives a human's answer, or null to leave it to the automatic commander. */
export type Ask = (choice: Choice) => number | null;

/** The forces on the field that each team can see, and those that are hidden. */
interface Lookout {
  readonly foes: readonly (readonly number[])[];
  readonly lurkers: readonly number[];
  /** No force is hidden or still to arrive, two teams are on the field, and no side has a party or a round to hold until. */
  readonly routine: boolean;
}

export function unbegun(setup: Setup, forces: readonly Force[], seed: number): BattleState {
  const dice = new Roller(seed).save();
  return {
    setup,
    forces,
    round: 0,
    turnOrder: [],
    turn: 0,
    active: NOBODY,
    readied: [],
    harm: {},
    partyRound: 0,
    outcome: null,
    dice,
  };
}

/** A battle that the rules can change: a working copy of a state, with its field and dice. */
export class Battle<K extends Kit = Kit> {
  readonly system: RuleSystem<K>;
  setup: Setup<K["options"]>;
  options: K["options"];
  field: Field;
  readonly dice = new Roller();
  readonly forces: ForceOf<K>[] = [];
  round = 0;
  turnOrder: readonly number[] = [];
  turn = 0;
  active = NOBODY;
  readied: readonly number[] = [];
  harm: Readonly<Record<number, number>> = {};
  partyRound = 0;
  outcome: Outcome | null = null;
  /** Null in a forecast, which then pays nothing for events. */
  events: (CoreEvent | K["event"])[] | null = null;
  /** Null when no human is there to choose. */
  ask: Ask | null = null;
  /** Attack rolls made since this copy was made. */
  attacks = 0;

  private lookout: Lookout | null = null;
  private readonly start: BattleState;
  private readonly startForces: readonly ForceOf<K>[];
  private readonly startLookout: Lookout;
  private readonly startFlags: Uint8Array;

  constructor(system: RuleSystem<K>, state: BattleState) {
    this.system = system;
    this.setup = state.setup;
    this.options = state.setup.options;
    this.start = state;
    this.startForces = state.forces.map((force) => copyForce(force, system.copyState(force.state)));
    this.forces.push(...this.startForces);
    this.harm = state.harm;
    this.field = this.survey();
    this.startFlags = this.field.flags;
    this.startLookout = this.look();
    this.dice.restore(state.dice);
    this.reset();
  }

  /** Goes back to the state that it was made from, all but its dice. */
  reset(): void {
    const { start, startForces, forces, field, system } = this;
    if (field.mapped) for (const force of forces) if (force.present) field.lift(force);
    if (forces.length > startForces.length) forces.length = startForces.length;
    for (let id = 0; id < startForces.length; id++) {
      const first = startForces[id] as ForceOf<K>;
      const force = copyForce(first, system.copyState(first.state));
      forces[id] = force;
      if (force.present) field.stamp(force);
    }
    field.flags = this.startFlags;
    this.lookout = this.startLookout;
    this.round = start.round;
    this.turnOrder = start.turnOrder;
    this.turn = start.turn;
    this.active = start.active;
    this.readied = start.readied;
    this.harm = start.harm;
    this.partyRound = start.partyRound;
    this.outcome = start.outcome;
  }

  /** The battle as it stands. It shares its forces with this copy, so take it last. */
  state(): BattleState {
    const { setup, forces, round, turnOrder, turn, active, readied, harm, partyRound, outcome } = this;
    return {
      setup,
      forces,
      round,
      turnOrder,
      turn,
      active,
      readied,
      harm,
      partyRound,
      outcome,
      dice: this.dice.save(),
    };
  }

  /** A field for the present setup, with its rubble and its forces. */
  survey(): Field {
    const field = new Field(this.setup.map, this.setup.structures);
    field.bodies = this.forces;
    field.raze(fallen(field.structures, this.harm));
    for (const force of this.forces) if (force.present) field.stamp(force);
    return field;
  }

  force(id: number): ForceOf<K> {
    return this.forces[id] as ForceOf<K>;
  }

  /** The ids of the enemies that a force can see, in the order of the file. */
  foes(force: Force): readonly number[] {
    return (this.lookout ?? this.look()).foes[force.team] as readonly number[];
  }

  /** The ids of all hidden forces on the field. */
  lurkers(): readonly number[] {
    return (this.lookout ?? this.look()).lurkers;
  }

  /** Whether a round can end and the next begin with nothing to see to but effects. */
  isRoutine(): boolean {
    return (this.lookout ?? this.look()).routine;
  }

  /** Call when a force is added, enters, leaves, hides, is revealed or changes sides. */
  lookAgain(): void {
    this.lookout = null;
  }

  private look(): Lookout {
    const foes: number[][] = [];
    for (let team = this.setup.teams.length; team > 0; team--) foes.push([]);
    const lurkers: number[] = [];
    let routine = true;
    for (const force of this.forces) {
      if (!force.present) routine &&= force.gone !== null;
      else if (force.hidden) lurkers.push(force.id);
      else for (let team = 0; team < foes.length; team++) if (team !== force.team) foes[team]?.push(force.id);
    }
    for (const { holdUntil, party, team } of this.setup.sides)
      routine &&= holdUntil === null && party === null && foes[team]?.length !== 0;
    this.lookout = { foes, lurkers, routine: routine && lurkers.length === 0 };
    return this.lookout;
  }

  /** A list for a rule's modifiers, if events are being kept. */
  reasons(): Reasons {
    return this.events === null ? null : [];
  }
}

export function fallen(structures: readonly Structure[], harm: Readonly<Record<number, number>>): Structure[] {
  return Object.entries(harm).flatMap(([id, lost]) => {
    const structure = structures[Number(id)];
    return structure !== undefined && lost >= structure.hp ? [structure] : [];
  });
}
