// The one way from the GM's battle to the players. Whatever they are shown or handed is made from what this gives.

import type { Battle, BattleState } from "../../battle/battle.ts";
import type { Force } from "../../battle/force.ts";
import { InputError } from "../../problems/problem.ts";
import { openBattle } from "../../rules/index.ts";
import { applyChanges } from "../changes.ts";
import { verdictFor } from "../chronicle-names.ts";
import type { Game, Step } from "../game.ts";
import { type Herald, seenForce, seenStructures } from "./field.ts";
import { isConcealed, Knowledge } from "./knowledge.ts";
import { Story } from "./story.ts";
import { turnInSight } from "./turn.ts";
import { type Audience, type PlayersView, type SeenField, SIGHTS } from "./view.ts";

/** A game read up to some step. */
interface Reading {
  /** What the reading depends on beside the steps. */
  readonly terms: readonly unknown[];
  readonly known: Knowledge;
  readonly story: Story;
  state: BattleState;
  steps: number;
  last: Step | undefined;
}

/** Watches a game for the players. It keeps its place only to be quick: a view depends on the game and the audience. */
export class Witness {
  private readonly herald: Herald;
  private reading: Reading | null = null;

  constructor(herald: Herald) {
    this.herald = herald;
  }

  /** With the last so many lines of the story, or all of it. */
  view(game: Game, audience: Audience, lines = Number.POSITIVE_INFINITY): PlayersView {
    const reading = this.read(game, audience);
    const { known, story } = reading;
    const { battle } = game;
    const { setup, system, outcome } = battle;
    const turn = turnInSight(battle, (id) => battle.force(id).present && known.pictures(battle.force(id)));
    const active = known.forces.get(turn.active) ?? null;
    const { forces, structures } = this.field(reading, battle, turn.order);
    const { square, unit } = system.scale(battle.options);
    return {
      name: setup.name,
      rules: system.title,
      scale: { square, unit },
      map: setup.map,
      sides: [...known.sides.keys()].map((id) => ({
        name: setup.sides[id]?.name ?? "",
        own: known.isOwnTeam(setup.sides[id]?.team ?? -1),
      })),
      forces: forces.map((force) =>
        force.id === active
          ? { ...force, conditions: force.conditions.filter((one) => !turn.shed.includes(one)) }
          : force,
      ),
      structures,
      round: turn.round,
      active,
      verdict: outcome && verdictFor(outcome.team < 0 ? undefined : known.teamName(outcome.team)),
      lines: story.lines.slice(-lines),
    };
  }

  /** The field as the players saw it in one of the game's earlier states. */
  fieldAt(game: Game, audience: Audience, state: BattleState): SeenField {
    return this.field(this.read(game, audience), openBattle(state), state.turnOrder);
  }

  /** The players' own forces that they know of, whose cards they may hold, each with its side's place in their view. */
  ownForces(game: Game, audience: Audience): { readonly force: Force; readonly livery: number }[] {
    const { known } = this.read(game, audience);
    const own = game.battle.forces.filter((force) => known.pictures(force) && known.isOwn(force.id));
    return own.map((force) => ({ force, livery: known.sides.get(force.side) ?? 0 }));
  }

  private field({ known, story }: Reading, battle: Battle, order: readonly number[]): SeenField {
    const places = new Map(order.map((id, place) => [id, place]));
    const rank = ({ id, present }: Force): number =>
      (present ? places.get(id) : undefined) ??
      order.length + (present ? 0 : known.forces.size) + (known.forces.get(id) ?? 0);
    const forces = battle.forces
      .filter((force) => known.pictures(force))
      .sort((one, other) => rank(one) - rank(other))
      .map((force) => seenForce(known, story, this.herald, battle, force));
    return { forces, structures: seenStructures(known, battle) };
  }

  private read(game: Game, audience: Audience): Reading {
    const { battle, first, steps } = game;
    if (battle.setup.sides[audience.side] === undefined)
      throw new InputError("The players' side is not in this battle.");
    if (!SIGHTS.includes(audience.enemy)) throw new InputError(`The enemy is seen as ${SIGHTS.join(", ")}.`);
    const standing = battle.forces.map((force) => (isConcealed(force, audience) ? "" : force.team));
    const terms = [first, battle.setup, audience.side, audience.enemy, standing.join()];
    let { reading } = this;
    if (
      reading === null ||
      reading.last !== steps[reading.steps - 1] ||
      reading.terms.some((term, place) => term !== terms[place])
    ) {
      const known = new Knowledge(battle, first, audience);
      reading = { terms, known, story: new Story(known), state: first, steps: 0, last: undefined };
      this.reading = reading;
    }
    reading.known.battle = battle;
    for (const step of steps.slice(reading.steps)) {
      const before = reading.state;
      reading.state = applyChanges(before, step.changes, "after");
      reading.story.follow(step.events, reading.known.follow(before, reading.state, step.events));
      reading.last = step;
      reading.steps++;
    }
    return reading;
  }
}
