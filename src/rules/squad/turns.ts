import { decide } from "../../battle/presence.ts";
import { beginRound, endRound, takeToll } from "../../battle/rounds.ts";
import { NOBODY } from "../../dice/roller.ts";
import { rollInitiative } from "./initiative.ts";
import { isAsleep, type SquadBattle, type Unit } from "./kit.ts";
import { reckon, rollHitPoints, wake } from "./wounds.ts";

function rollNewcomers(battle: SquadBattle): void {
  for (const unit of battle.forces) if (!unit.state.rolled) rollHitPoints(battle, unit);
}

export function begin(battle: SquadBattle): void {
  rollNewcomers(battle);
  decide(battle);
  if (battle.outcome !== null) return;
  startRound(battle);
  nextTurn(battle);
}

function startRound(battle: SquadBattle): void {
  beginRound(battle, null);
  for (const unit of battle.forces) if (unit.state.wakes === battle.round && unit.present) wake(battle, unit);
  battle.turnOrder = rollInitiative(battle);
  battle.turn = -1;
}

function unitAt(battle: SquadBattle, turn: number): Unit {
  return battle.force(battle.turnOrder[turn] as number);
}

/** A unit at 0 hp still strikes with those that it ties with, but it runs no further. */
function canAct(battle: SquadBattle, unit: Unit): boolean {
  return unit.present && !isAsleep(battle, unit) && !(unit.state.fleeing && unit.state.hp === 0);
}

/** Once the last of the tied units has acted, all their blows tell together. */
function endMoment(battle: SquadBattle): void {
  const { turn, turnOrder } = battle;
  const { initiative } = unitAt(battle, turn).state;
  if (turn + 1 < turnOrder.length && unitAt(battle, turn + 1).state.initiative === initiative) return;
  let departed = false;
  for (let earlier = turn; earlier >= 0; earlier--) {
    const { state, present } = unitAt(battle, earlier);
    if (state.initiative !== initiative) break;
    departed ||= !present;
    if (state.struck === NOBODY) continue;
    const target = battle.force(state.struck);
    state.struck = NOBODY;
    reckon(battle, target);
    departed ||= !target.present;
  }
  if (departed) decide(battle);
}

/** Passes the turn on to the next unit that can take an order, through the end of the round if need be. */
export function nextTurn(battle: SquadBattle): void {
  while (battle.outcome === null) {
    if (battle.turn >= 0) endMoment(battle);
    if (battle.outcome !== null) return;
    if (++battle.turn < battle.turnOrder.length) {
      const unit = unitAt(battle, battle.turn);
      if (!canAct(battle, unit)) continue;
      unit.state.moved = false;
      battle.active = unit.id;
      return;
    }
    takeToll(battle);
    endRound(battle);
    if (battle.outcome === null) startRound(battle);
  }
}

/** A unit that the GM has added rolls its hit points now, and its initiative with the rest in the next round. */
export function resume(battle: SquadBattle): void {
  rollNewcomers(battle);
  const struck = new Set(battle.forces.map(({ state }) => state.struck));
  // One that was taken off the field as it fell, and has been put back, is barely standing.
  for (const { id, present, state } of battle.forces) if (present && state.hp === 0 && !struck.has(id)) state.hp = 1;
  if (!canAct(battle, battle.force(battle.active))) nextTurn(battle);
}
