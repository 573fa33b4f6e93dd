// What a report is written from. The players' edition is made from their view, and from nothing else.

import type { Battle, BattleState } from "../../battle/battle.ts";
import type { Force } from "../../battle/force.ts";
import { chronicle, describeRoll } from "../../play/chronicle.ts";
import { verdictFor } from "../../play/chronicle-names.ts";
import type { Game } from "../../play/game.ts";
import type { Audience, SeenForce, SeenLine } from "../../play/players/view.ts";
import { capitalised, counted } from "../../problems/words.ts";
import { openBattle } from "../../rules/index.ts";
import { type Glyph, glyphOf } from "../map/glyphs.ts";
import { type Scene, sceneOf } from "../map/scene.ts";
import { witness } from "../players-view.ts";
import { glyphSeen, sceneSeen } from "../seen.ts";

/** A force at the end. Figures are null where they are withheld. */
export interface Loss {
  readonly name: string;
  readonly side: number;
  readonly glyph: Glyph;
  readonly state: string;
  readonly mustered: number | null;
  readonly lost: number | null;
  /** Null too for one that was reformed, whose soldiers count in the forces that it became. */
  readonly left: number | null;
  readonly notes: string;
}

export interface Passage extends Pick<SeenLine, "round" | "story" | "result" | "weight"> {
  readonly by: { readonly side: number; readonly glyph: Glyph } | null;
  readonly rolls: readonly string[];
}

export interface Account {
  readonly name: string;
  /** `Mass Combat · Players' edition, for Aurilia`. */
  readonly caption: string;
  /** `Victory for Aurilia after 4 rounds`. */
  readonly outcome: string;
  readonly sides: readonly string[];
  readonly losses: readonly Loss[];
  readonly passages: readonly Passage[];
  /** The field as it stands, or in one of the game's earlier states. */
  scene(state?: BattleState): Scene;
}

function outcomeWords(verdict: string | null, round: number): string {
  if (verdict !== null) return `${verdict} after ${counted(round, "round")}`;
  return round === 0 ? "The battle has not begun" : `Undecided, in round ${round}`;
}

function heads(gone: Force["gone"], mustered: number, left: number): Pick<Loss, "mustered" | "lost" | "left"> {
  return { mustered, lost: Math.max(0, mustered - left), left: gone === "reformed" ? null : left };
}

function stateWords(first: string, conditions: readonly string[]): string {
  return capitalised([first, ...conditions].join(", ").toLowerCase());
}

function lossOf(battle: Battle, force: Force): Loss {
  const { plan, side, present, gone, hidden } = force;
  const { conditions } = battle.system.standing(battle, force);
  return {
    name: plan.name,
    side,
    glyph: glyphOf(plan),
    state: stateWords(gone ?? (present ? "on the field" : `due in round ${plan.arrives}`), [
      ...(hidden ? ["hidden"] : []),
      ...conditions,
    ]),
    ...heads(gone, force.figures.count, battle.system.headCount(force)),
    notes: plan.notes,
  };
}

function gmAccount(game: Game): Account {
  const { battle } = game;
  const { setup, outcome, system } = battle;
  const verdict = outcome && verdictFor(setup.teams[outcome.team]);
  return {
    name: setup.name,
    caption: `${system.title} · GM’s edition`,
    outcome: outcomeWords(verdict, battle.round),
    sides: setup.sides.map(({ name }) => name),
    losses: battle.forces.map((force) => lossOf(battle, force)),
    passages: chronicle(game).map(({ round, event, story, result, rolls, weight }) => {
      const force = battle.forces[event.force ?? -1];
      const secret = "secret" in event && event.secret === true;
      return {
        ...{ round, result, weight },
        story: secret ? `Secret: ${story}` : story,
        by: force === undefined ? null : { side: force.side, glyph: glyphOf(force.plan) },
        rolls: rolls.map(describeRoll),
      };
    }),
    scene: (state) => sceneOf(state === undefined ? battle : openBattle(state)),
  };
}

function lossSeen(force: SeenForce): Loss {
  const { name, side, gone, word, figures, conditions } = force;
  return {
    ...{ name, side, notes: "" },
    glyph: glyphSeen(force),
    state: stateWords(gone ?? word ?? "on the field", conditions),
    ...(figures === null ? { mustered: null, lost: null, left: null } : heads(gone, figures.mustered, figures.left)),
  };
}

function playersAccount(game: Game, audience: Audience): Account {
  const watcher = witness();
  const view = watcher.view(game, audience);
  const forces = view.forces.toSorted((one, other) => one.id - other.id);
  const byId = new Map(forces.map((force) => [force.id, { side: force.side, glyph: glyphSeen(force) }]));
  return {
    name: view.name,
    caption: `${view.rules} · Players’ edition`,
    outcome: outcomeWords(view.verdict, view.round),
    sides: view.sides.map(({ name }) => name),
    losses: forces.map(lossSeen),
    passages: view.lines.map(({ round, force, story, result, rolls, weight }) => ({
      ...{ round, story, result, weight },
      by: byId.get(force ?? -1) ?? null,
      rolls: rolls.map((roll) => describeRoll(roll).replace(/ +/g, " ")),
    })),
    scene: (state) => sceneSeen(view.map, state === undefined ? view : watcher.fieldAt(game, audience, state)),
  };
}

/** With no audience, the GM's edition. */
export function accountOf(game: Game, audience?: Audience): Account {
  return audience === undefined ? gmAccount(game) : playersAccount(game, audience);
}

export interface Host {
  readonly name: string;
  readonly side: number;
  readonly forces: readonly Loss[];
  /** Mustered, lost and left, if they are known for all its forces. */
  readonly totals: readonly (number | null)[];
}

/** The losses by side. */
export function hostsOf({ sides, losses }: Account): Host[] {
  return sides.flatMap((name, side) => {
    const forces = losses.filter((loss) => loss.side === side);
    const sum = (key: "lost" | "left"): number => forces.reduce((total, loss) => total + (loss[key] ?? 0), 0);
    const known = forces.every(({ lost }) => lost !== null);
    const totals = known ? [sum("lost") + sum("left"), sum("lost"), sum("left")] : [null, null, null];
    return forces.length === 0 ? [] : [{ name, side, forces, totals }];
  });
}

/** The story by round, with whatever came before the first under 0. */
export function roundsOf({ passages }: Account): Map<number, Passage[]> {
  const rounds = new Map<number, Passage[]>();
  for (const passage of passages) {
    if (!rounds.has(passage.round)) rounds.set(passage.round, []);
    rounds.get(passage.round)?.push(passage);
  }
  return rounds;
}

export function roundTitle(round: number): string {
  return round === 0 ? "Before the battle" : `Round ${round}`;
}
