import { expireEffects, hasEffect } from "../../battle/effects.ts";
import { type BattleEvent, because } from "../../battle/events.ts";
import { decide } from "../../battle/presence.ts";
import { beginRound, endRound, takeToll } from "../../battle/rounds.ts";
import { drillCheck, PASSED } from "./drill.ts";
import { joinTurnOrder, rollInitiative } from "./initiative.ts";
import { type LayeredBattle, type LayeredForce, OPEN, underOneGeneral } from "./kit.ts";
import { resize } from "./layers.ts";
import { unready } from "./reactions.ts";
import { faceTheEnemy } from "./rout.ts";

export function begin(battle: LayeredBattle): void {
  battle.turnOrder = rollInitiative(battle);
  findSharedGenerals(battle);
  faceTheEnemy(battle, battle.forces);
  decide(battle);
  if (battle.outcome !== null) return;
  startRound(battle);
  nextTurn(battle);
}

function arrive(battle: LayeredBattle, force: LayeredForce): void {
  faceTheEnemy(battle, [force]);
  decide(battle);
}

function startRound(battle: LayeredBattle): void {
  battle.turn = -1;
  beginRound(battle, arrive);
}

/** Passes the turn on to the next force that can take an order, through the end of the round if need be. */
export function nextTurn(battle: LayeredBattle): void {
  while (battle.outcome === null) {
    if (++battle.turn < battle.turnOrder.length) {
      const force = battle.force(battle.turnOrder[battle.turn] as number);
      if (!force.present) continue;
      battle.active = force.id;
      // A force that has delayed takes up the turn that it began, unless it has broken since.
      if ((force.state.delayed === battle.round && force.state.actions > 0) || beginTurn(battle, force)) return;
      if (force.effects.length > 0) expireEffects(battle, force, true);
    } else {
      takeToll(battle);
      if (battle.outcome === null) endRound(battle);
      if (battle.outcome === null) startRound(battle);
    }
  }
}

/** False if the force loses its turn. */
function beginTurn(battle: LayeredBattle, force: LayeredForce): boolean {
  const { state } = force;
  state.stance = OPEN;
  state.disoriented = false;
  state.standard = true;
  state.actions = force.effects.length > 0 && hasEffect(force, "slow") ? 1 : 2;
  if (battle.readied.length > 0 && battle.readied.includes(force.id)) unready(battle, force);
  if (state.resting) recover(battle, force);
  return !state.shared || state.routing || hearsOrders(battle, force);
}

/** A whole turn's defence, with no harm since, wins back a Size. The layer keeps its hit points. */
function recover(battle: LayeredBattle, force: LayeredForce): void {
  const { state } = force;
  state.resting = false;
  if (state.size < force.figures.size) resize(battle, force, state.size + 1, state.hp);
}

function findSharedGenerals({ forces, options }: LayeredBattle): void {
  if (!options.sharedCommand) return;
  for (let id = 1; id < forces.length; id++) {
    const force = forces[id] as LayeredForce;
    if (force.plan.general.name === null) continue;
    for (let other = 0; other < id; other++)
      if (underOneGeneral(force, forces[other] as LayeredForce)) force.state.shared = true;
  }
}

const COMMAND_DC = 15;

/** Of the forces under one general, all but the first need a Drill check every turn, or they hold. */
function hearsOrders(battle: LayeredBattle, force: LayeredForce): boolean {
  const led = battle.forces.filter((other) => other.present && underOneGeneral(force, other));
  if (led[0] === force || !battle.options.sharedCommand || force.plan.general.name === null) return true;
  const reasons = battle.reasons();
  const dc = COMMAND_DC + because(reasons, 2 * (led.length - 1), "more forces");
  const heard = drillCheck(battle, force, "command", dc, reasons) === PASSED;
  if (battle.events !== null) nameUnseenLeaders(battle.events, led.slice(0, led.indexOf(force)));
  if (!heard) force.state.actions = 0;
  return heard;
}

/** A check that is made only because the general is with a hidden force tells of that force. */
function nameUnseenLeaders(events: BattleEvent[], ahead: readonly LayeredForce[]): void {
  if (ahead.every(({ hidden }) => hidden))
    events.push({ ...(events.pop() as BattleEvent), others: ahead.map(({ id }) => id) });
}

/** Takes a move action, or with `standard` a standard one. Anything but flight ends a run of flight. */
export function spend(force: LayeredForce, actions: number, standard: boolean): void {
  const { state } = force;
  state.actions = Math.max(0, state.actions - actions);
  if (standard) state.standard = false;
  state.resting = false;
  force.flight = 0;
}

/** After an order: the turn ends once the force has nothing left to do. */
export function afterOrder(battle: LayeredBattle, force: LayeredForce): void {
  if (battle.outcome !== null || (force.present && force.state.actions > 0)) return;
  if (force.effects.length > 0) expireEffects(battle, force, true);
  nextTurn(battle);
}

/** Moves a force's turn to just after another's. If that one has acted, it waits for the next round. */
export function delay(battle: LayeredBattle, force: LayeredForce, after: number): void {
  const rest = battle.turnOrder.filter((id) => id !== force.id);
  const place = rest.indexOf(after) + 1;
  battle.turnOrder = rest.toSpliced(place, 0, force.id);
  if (place > battle.turn) battle.turn--;
  force.state.delayed = battle.round;
  battle.events?.push({ type: "delay", force: force.id });
  nextTurn(battle);
}

export function resume(battle: LayeredBattle, arrived: readonly LayeredForce[]): void {
  const placed = new Set(battle.turnOrder);
  const added = battle.forces.filter(({ id }) => !placed.has(id));
  for (const force of added) joinTurnOrder(battle, force);
  findSharedGenerals(battle);
  faceTheEnemy(battle, arrived);
  decide(battle);
  afterOrder(battle, battle.force(battle.turnOrder[battle.turn] as number));
}
