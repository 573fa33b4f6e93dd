// Journals made by chance and then rewritten, to show what the players' view does not depend on.
import { type BattleEvent, type BattleState, Game, type Order } from "../src/index.ts";
import { Chance, chanceBattle, chanceOrder, chanceRuling } from "./chance-battles.ts";

export interface Moment {
  readonly order: Order | { readonly type: "revise" };
  readonly events: readonly BattleEvent[];
  readonly state: BattleState;
}

export function momentsOf(game: Game): Moment[] {
  return Array.from(game.history(), ({ step: { order, events }, state }) => ({ order, events, state }));
}

export function gameOf(first: BattleState, moments: readonly Moment[]): Game {
  const game = new Game(first);
  for (const { order, events, state } of moments) game.record({ order, events }, state);
  return game;
}

/** A battle with a force in hiding, played by the commander, by whim and by rulings. Those in hiding mostly keep still. */
export function secretiveGame(seed: number, rules: string, steps: number): Game {
  const chance = new Chance(seed);
  const drawn = chanceBattle(seed, rules);
  const lurker = chance.pick(drawn.forces);
  const forces = drawn.forces.map((force) => (force === lurker ? { ...force, hidden: true } : force));
  const game = new Game({ ...drawn, forces });
  for (let step = 0; step < steps && game.state.outcome === null; step++) {
    const { active } = game.state;
    if (chance.oneIn(8)) game.give(chanceRuling(chance, game));
    else if (chance.oneIn(25)) game.give({ type: "note", text: "The baron is a traitor.", secret: true });
    else if (game.state.forces[active]?.hidden && !chance.oneIn(4)) game.give({ type: "hold", force: active });
    else game.give(chance.oneIn(3) ? chanceOrder(chance, game) : (game.automaticOrder() as Order));
  }
  return game;
}

/** A copy of plain data in which `change` has been offered every number, with its key. */
export function withNumbers<T>(value: T, change: (number: number, key: string) => number): T {
  return JSON.parse(JSON.stringify(value), (key, one) => (typeof one === "number" ? change(one, key) : one));
}
