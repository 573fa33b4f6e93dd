import { automaticOrder } from "../src/battle/conduct.ts";
import { DIFFICULT } from "../src/field/ground.ts";
import { squaresOf } from "../src/field/shape.ts";
import { type Battle, chronicle, type Game, type Order } from "../src/index.ts";
import { Chance, chanceOrder, chanceRuling } from "./chance-battles.ts";

/** What is wrong with a battle as it stands; nothing, if the rules are sound. */
function faultsIn(battle: Battle): string[] {
  const { system, field } = battle;
  const faults: string[] = [];
  const taken = new Map<number, string>();
  for (const force of battle.forces) {
    const { name } = force.plan;
    const { health, bar } = system.standing(battle, force);
    const heads = system.headCount(force);
    if (!(health >= 0 && health <= 1 && bar.now >= 0 && bar.now <= bar.most))
      faults.push(`${name} has ${bar.now} of ${bar.most}, health ${health}`);
    if (!Number.isInteger(heads) || heads < 0 || heads > force.figures.count)
      faults.push(`${name} has ${heads} of ${force.figures.count} soldiers`);
    if (force.gone === "destroyed" && heads > 0) faults.push(`${name} is destroyed with ${heads} soldiers`);
    if (force.present && force.gone !== null) faults.push(`${name} is both present and ${force.gone}`);
    if (!force.present || !field.mapped) continue;
    if (field.hindrance(force, force.x, force.y) > DIFFICULT) faults.push(`${name} stands where it cannot`);
    for (const at of squaresOf(force)) {
      if (taken.has(at)) faults.push(`${name} and ${taken.get(at)} share a square`);
      taken.set(at, name);
    }
  }
  if (battle.round > battle.options.roundLimit) faults.push("the round limit has passed");
  if (battle.outcome === null && battle.active >= 0 && !battle.force(battle.active).present)
    faults.push("an absent force has the turn");
  return faults;
}

const MOST_STEPS = 50_000;

/**
 * Plays a battle to its end: for so many steps a mix of offered orders, rulings and the commander's orders, and then
 * the commander's alone. It throws at the first fault. `each` sees the game after every one of the mixed steps.
 */
export function playByChance(game: Game, seed: number, mixed: number, each: (game: Game) => void = () => {}): void {
  const chance = new Chance(seed ^ 0x5bd1e995);
  for (let step = 0; game.state.outcome === null; step++) {
    if (step > MOST_STEPS) throw new Error("The battle does not end.");
    const ruling = step < mixed && chance.oneIn(5);
    const order: Order = ruling
      ? chanceRuling(chance, game)
      : step < mixed && chance.oneIn(2)
        ? chanceOrder(chance, game)
        : automaticOrder(game.battle);
    const before = game.state;
    const result = game.give(order);
    const faults = result.kind === "done" ? faultsIn(game.battle) : [];
    if (result.kind === "refused" && !ruling) faults.push(`refused: ${result.reason}`);
    if (result.kind === "refused" && game.state !== before) faults.push("a refused order changed the battle");
    if (faults.length > 0)
      throw new Error(`Step ${step}, ${JSON.stringify(order).slice(0, 300)}: ${faults.join("; ")}`);
    if (step < mixed) each(game);
  }
  const garbled = chronicle(game).find(({ story, result }) => /undefined|NaN|null|\[object/.test(story + result));
  if (garbled !== undefined) throw new Error(`The chronicle says: ${garbled.story} ${garbled.result}`);
}
