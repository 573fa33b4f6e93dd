import { because, D20, rollOf } from "../../battle/events.ts";
import type { LayeredBattle, LayeredForce } from "./kit.ts";

function rollFor(battle: LayeredBattle, force: LayeredForce): number {
  const reasons = battle.reasons();
  const natural = battle.dice.d20("initiative", force.id);
  force.state.initiative = natural + because(reasons, force.figures.initiative, "general");
  battle.events?.push({ type: "initiative", force: force.id, rolls: [rollOf("Initiative", D20, natural, reasons)] });
  return force.state.initiative;
}

/** Sorts ids by rank, the highest first. Those that tie roll off. */
function ranked(battle: LayeredBattle, ids: number[], ranks: number[]): number[] {
  for (let next = 1; next < ids.length; next++) {
    const id = ids[next] as number;
    const rank = ranks[next] as number;
    let place = next;
    for (; place > 0 && (ranks[place - 1] as number) < rank; place--) {
      ids[place] = ids[place - 1] as number;
      ranks[place] = ranks[place - 1] as number;
    }
    ids[place] = id;
    ranks[place] = rank;
  }
  for (let start = 0, end = 1; start < ids.length; start = end++) {
    while (end < ids.length && ranks[end] === ranks[start]) end++;
    if (end - start === 1) continue;
    const tied = ids.slice(start, end);
    ids.splice(
      start,
      tied.length,
      ...ranked(
        battle,
        tied,
        tied.map((id) => battle.dice.d20("initiative re-roll", id)),
      ),
    );
  }
  return ids;
}

/** The order of the whole battle: the file's own, or else by the roll, ties going to the higher modifier. */
export function rollInitiative(battle: LayeredBattle): readonly number[] {
  const fixed = battle.setup.turnOrder;
  if (fixed?.length === battle.forces.length) return fixed;
  const ids: number[] = [];
  const ranks: number[] = [];
  for (const force of battle.forces) {
    if (fixed?.includes(force.id)) continue;
    ids.push(force.id);
    ranks.push(rollFor(battle, force) * 512 + Math.max(-255, Math.min(255, force.figures.initiative)));
  }
  return fixed === null ? ranked(battle, ids, ranks) : [...fixed, ...ranked(battle, ids, ranks)];
}

/** A force that the GM has added takes its place by a roll of its own, or last where the file gives the order. */
export function joinTurnOrder(battle: LayeredBattle, force: LayeredForce): void {
  const { turnOrder } = battle;
  const roll = battle.setup.turnOrder === null ? rollFor(battle, force) : Number.NEGATIVE_INFINITY;
  const slower = turnOrder.findIndex((id) => battle.force(id).state.initiative < roll);
  const place = slower < 0 ? turnOrder.length : slower;
  battle.turnOrder = turnOrder.toSpliced(place, 0, force.id);
  if (place <= battle.turn) battle.turn++;
}
