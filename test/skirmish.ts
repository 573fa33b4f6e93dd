// Small battles under the squad rules, played with scripted dice.
import { expect } from "vitest";
import { Game, muster, type Order, script } from "../src/index.ts";

type Entry = Record<string, unknown>;

/** A file in which the forces of Us are named A, B, C and those of Them X, Y, Z. */
export function skirmishFile(ours: Entry[], theirs: Entry[] = [{ organisation: 4 }], rest: Entry = {}): Entry {
  const named = (names: string, forces: Entry[]): Entry[] =>
    forces.map((force, index) => ({ name: names[index], ...force }));
  const { us, them, ...file } = rest;
  return {
    rules: "squad",
    sides: [
      { name: "Us", forces: named("ABCDEFGHIJ", ours), ...(us as Entry) },
      { name: "Them", forces: named("XYZ", theirs), ...(them as Entry) },
    ],
    ...file,
  };
}

export function skirmish(ours: Entry[], theirs?: Entry[], rest?: Entry, seed = 1): Game {
  return new Game(muster(skirmishFile(ours, theirs, rest), { seed }).state);
}

/** A battle that has begun with no roll: every force has 30 hp unless it says, and they act as listed. */
export function inTurn(ours: Entry[], theirs: Entry[] = [{ organisation: 4 }], rest: Entry = {}): Game {
  const stated = (forces: Entry[]): Entry[] => forces.map((force) => ({ stats: { hp: 30 }, ...force }));
  const turnOrder = [..."ABCDEFGHIJ".slice(0, ours.length), ..."XYZ".slice(0, theirs.length)];
  const game = skirmish(stated(ours), stated(theirs), { turnOrder, ...rest });
  play(game, { type: "proceed" });
  return game;
}

/** Gives an order, to the active force unless it names one. It must take exactly these rolls. */
export function play(game: Game, order: Entry, ...rolls: number[]): void {
  const dice = script(rolls);
  const result = game.give({ force: game.state.active, ...order } as Order, { hand: dice.hand });
  expect(result).toMatchObject({ kind: "done" });
  expect(dice.left).toEqual([]);
}

export function refusalOf(game: Game, order: Entry): string | null {
  const result = game.give({ force: game.state.active, ...order } as Order);
  return result.kind === "refused" ? result.reason : null;
}

/** The card's figures for each force that is still in the battle. */
export function statsOf({ battle }: Game): Entry[] {
  return battle.forces.filter(({ gone }) => gone === null).map((force) => battle.system.card(battle, force).stats);
}

export function hpOf({ battle }: Game, id: number): number {
  return battle.system.standing(battle, battle.force(id)).bar.now;
}
