// Which enemies are near a force.
import type { Battle } from "./battle.ts";
import type { Force } from "./force.ts";
import type { ForceOf, Kit } from "./system.ts";

/**
 * The ids of the enemies in sight that may be adjacent, in the order of the file. Among many, it is quicker to look at
 * the squares around than to go through them all.
 */
export function closeFoes(battle: Battle, force: Force): readonly number[] {
  const foes = battle.foes(force);
  const { w, h } = force.shape;
  return foes.length <= (w + 2) * (h + 2) || !battle.field.mapped ? foes : foesAround(battle, force);
}

function foesAround(battle: Battle, { x, y, shape, team }: Force): number[] {
  const ids: number[] = [];
  for (let row = y - 1; row <= y + shape.h; row++) {
    for (let column = x - 1; column <= x + shape.w; column++) {
      const id = battle.field.holderOf(column, row);
      if (id < 0 || battle.force(id).team === team || battle.force(id).hidden || ids.includes(id)) continue;
      let place = ids.push(id) - 1;
      for (; place > 0 && (ids[place - 1] as number) > id; place--) ids[place] = ids[place - 1] as number;
      ids[place] = id;
    }
  }
  return ids;
}

/** The nearest enemy that a force can see; the first listed among equals. */
export function nearestFoe<K extends Kit>(battle: Battle<K>, force: Force): ForceOf<K> | null {
  const close = closeFoes(battle, force);
  let nearest: ForceOf<K> | null = null;
  let least = Number.MAX_SAFE_INTEGER;
  // The box round a ragged force may hold an enemy that is not the nearest.
  for (const id of close.length > 0 && force.shape.cells === null ? close : battle.foes(force)) {
    const foe = battle.force(id);
    const distance = battle.field.distance(force, foe);
    if (distance >= least) continue;
    nearest = foe;
    least = distance;
    if (distance <= 1) break;
  }
  return nearest;
}
