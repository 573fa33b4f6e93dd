import { enter } from "../../battle/presence.ts";
import { cellCount } from "../../field/field.ts";
import {
  block,
  gap,
  gapFrom,
  ONE_SQUARE,
  type Placed,
  placedOn,
  type Square,
  squaresOf,
  xOf,
  yOf,
} from "../../field/shape.ts";
import type { LayeredBattle, LayeredForce } from "./kit.ts";

/** Gives a force the squares that its present Size fills. One that shrinks keeps those nearest the enemy. */
export function fitFootprint(battle: LayeredBattle, force: LayeredForce): void {
  const side = battle.options.footprints[force.state.size] as number;
  const filled = cellCount(force.shape);
  if (filled === side * side) return;
  const { field } = battle;
  if (!field.mapped || !force.present) {
    force.shape = block(side);
  } else if (filled < side * side) {
    field.lift(force);
    force.shape = block(side);
    // With no room to grow, it waits off the field until there is some.
    force.present = enter(battle, force);
    battle.lookAgain();
  } else {
    const whole = force.shape.cells === null && force.shape.w === force.shape.h;
    const kept = whole ? nearestBlock(battle, force, side) : nearestSquares(battle, force, side * side);
    field.put(force, kept.x, kept.y, kept.shape);
  }
}

/** All the enemies that are as near as the nearest. */
function nearestFoes(battle: LayeredBattle, force: LayeredForce): LayeredForce[] {
  let nearest: LayeredForce[] = [];
  let least = Number.MAX_SAFE_INTEGER;
  for (const id of battle.foes(force)) {
    const foe = battle.force(id);
    const distance = gap(force, foe);
    if (distance < least) nearest = [foe];
    else if (distance === least) nearest.push(foe);
    least = Math.min(least, distance);
  }
  return nearest;
}

/** The place that stays nearest the enemy, and then nearest them all. A toss settles ties, so no side of the map is favoured. */
function nearestOf(battle: LayeredBattle, places: readonly Placed[], foes: readonly LayeredForce[]): Placed {
  let best = places[0] as Placed;
  let least = Number.MAX_SAFE_INTEGER;
  let ties = 0;
  for (const place of places) {
    let nearest = 1000;
    let sum = 0;
    for (const foe of foes) {
      const distance = gapFrom(place.x, place.y, place.shape, foe);
      nearest = Math.min(nearest, distance);
      sum += distance;
    }
    const score = 1000 * nearest + sum;
    if (score > least) continue;
    ties = score < least ? 1 : ties + 1;
    least = score;
    if (ties === 1 || battle.dice.die(ties) === 1) best = place;
  }
  return best;
}

function nearestBlock(battle: LayeredBattle, force: LayeredForce, side: number): Placed {
  const shape = side === 1 ? ONE_SQUARE : block(side);
  const places: Placed[] = [];
  for (let y = force.y; y + side <= force.y + force.shape.h; y++) {
    for (let x = force.x; x + side <= force.x + force.shape.w; x++) places.push({ x, y, shape });
  }
  return nearestOf(battle, places, nearestFoes(battle, force));
}

function nearestSquares(battle: LayeredBattle, force: LayeredForce, count: number): Placed {
  const foes = nearestFoes(battle, force);
  let rest = squaresOf(force).map((at): Placed => ({ x: xOf(at), y: yOf(at), shape: ONE_SQUARE }));
  const kept: Placed[] = [];
  while (kept.length < count) {
    const joined = kept.length === 0 ? rest : rest.filter((place) => kept.some((other) => gap(place, other) === 1));
    const next = nearestOf(battle, joined, foes);
    kept.push(next);
    rest = rest.filter((place) => place !== next);
  }
  return placedOn(kept.flatMap((place): Square[] => squaresOf(place)));
}
