// The simultaneous round: ruling H1.

import { nearestFoe } from "../../battle/neighbours.ts";
import { decide, leave } from "../../battle/presence.ts";
import { beginRound, endRound, takeToll } from "../../battle/rounds.ts";
import { NOBODY } from "../../dice/roller.ts";
import type { Structure } from "../../field/ground.ts";
import { inReach, strikeStructure, strikeUnit } from "./attack.ts";
import { dismissCouncil } from "./council.ts";
import { slipAway, springAmbushes, surprise } from "./hiding.ts";
import {
  type Declaration,
  declarationOf,
  FRIGHTENED,
  type HyperBattle,
  type HyperOrder,
  type Strike,
  strikeOf,
  type Unit,
} from "./kit.ts";
import { dropIfFew, frighten, takeLosses } from "./losses.ts";
import { manoeuvre } from "./manoeuvres.ts";
import { besideFoe, moveAll, outpaces } from "./movement.ts";
import { chargePath, refuse } from "./orders.ts";
import { addBattering, type Battering, crumble, overflow } from "./overflow.ts";

function compare(one: string, other: string): number {
  return one < other ? -1 : one > other ? 1 : 0;
}

/** Units declare and roll by side and then by name, so that their order in the file decides nothing. */
function callRoll(battle: HyperBattle): void {
  const { sides, turnOrder } = battle.setup;
  const sideName = ({ side }: Unit): string => sides[side]?.name ?? "";
  const byName = battle.forces
    .toSorted((a, b) => compare(sideName(a), sideName(b)) || compare(a.plan.name, b.plan.name))
    .map(({ id }) => id);
  battle.turnOrder = turnOrder === null ? byName : [...new Set([...turnOrder.filter((id) => id >= 0), ...byName])];
}

function awaitNext(battle: HyperBattle, from: number): void {
  const { turnOrder } = battle;
  let turn = from;
  for (; turn < turnOrder.length; turn++) {
    const { present, state } = battle.force(turnOrder[turn] as number);
    if (present && state.order === null) break;
  }
  battle.turn = turn;
  battle.active = turn < turnOrder.length ? (turnOrder[turn] as number) : NOBODY;
}

export function awaiting(battle: HyperBattle): number[] {
  return battle.outcome === null ? battle.turnOrder.filter((id) => battle.force(id).present) : [];
}

/** An order is only noted. Nothing comes of it, and no event tells of it, until the round is resolved. */
export function declare(battle: HyperBattle, order: HyperOrder): void {
  const unit = battle.force(order.force);
  if (unit.state.order !== null) dismissCouncil(battle);
  const unplotted = order.type === "charge" && battle.field.mapped && !order.path?.length;
  const path = unplotted ? chargePath(battle, unit, battle.force(order.target as number)) : null;
  unit.state.order = declarationOf(path === null ? order : { ...order, path });
  awaitNext(battle, battle.turn);
}

/** After a ruling, a unit whose order can no longer be carried out must be given another. */
export function resume(battle: HyperBattle): void {
  for (const { present, state } of battle.forces)
    if (state.order !== null && (!present || refuse(battle, state.order) !== null)) state.order = null;
  callRoll(battle);
  dismissCouncil(battle);
  awaitNext(battle, 0);
}

/** Whom an attack falls on once all have moved. A melee attack that cannot reach its target turns on an enemy beside it. */
function struck(battle: HyperBattle, unit: Unit, order: Declaration, strike: Strike): Unit | null {
  const target = battle.force(order.target);
  if (target.present && inReach(battle, unit, strike, target, target.flies))
    return outpaces(battle, target, unit, order) ? null : target;
  return strike.kind === "melee" ? besideFoe(battle, unit) : null;
}

function attack(battle: HyperBattle, unit: Unit, order: Declaration, battering: Battering): void {
  const strike = strikeOf(unit, order.weapon) as Strike;
  if (order.type === "batter") {
    if (inReach(battle, unit, strike, battle.field.structures[order.structure] as Structure, false)) {
      const percent = strikeStructure(battle, unit, order, strike);
      if (percent > 0) addBattering(battering, order.structure, percent);
      return;
    }
  } else {
    const target = struck(battle, unit, order, strike);
    if (target !== null) {
      strikeUnit(battle, unit, order, strike, target);
      return;
    }
  }
  battle.events?.push({ type: "lapse", force: unit.id });
}

function attacks({ type }: Declaration): boolean {
  return type === "attack" || type === "charge" || type === "batter";
}

/** An enemy that has walked into the reach of a hidden unit's attack has moved, but does nothing more. */
function surpriseComers(battle: HyperBattle): void {
  const ambushes = battle.lurkers().map((id) => {
    const unit = battle.force(id);
    const order = unit.state.order as Declaration;
    const aimed = attacks(order) && order.target !== NOBODY;
    return [unit, aimed ? struck(battle, unit, order, strikeOf(unit, order.weapon) as Strike) : null] as const;
  });
  for (const [unit, victim] of ambushes) if (victim !== null) surprise(battle, unit, victim);
}

/** Without a map all are equally near, and the party goes for the biggest. */
function partysFoe(battle: HyperBattle, host: Unit): Unit | null {
  if (battle.field.mapped) return nearestFoe(battle, host);
  let biggest: Unit | null = null;
  for (const id of battle.turnOrder) {
    const foe = battle.force(id);
    if (foe.present && !foe.hidden && foe.team !== host.team && foe.state.heads > (biggest?.state.heads ?? 0))
      biggest = foe;
  }
  return biggest;
}

/** Empty between rounds. One round is resolved at a time, so all battles share it. */
const battering: Battering = new Map();

function fight(battle: HyperBattle): void {
  const { turnOrder } = battle;
  let hiders: Unit[] | null = null;
  for (const id of turnOrder) {
    const unit = battle.force(id);
    const { order, surprised } = unit.state;
    if (order === null || surprised || !unit.present) continue;
    if (order.type === "hide") hiders = [...(hiders ?? []), unit];
    if (order.type !== "attack" || order.potions > 0) manoeuvre(battle, unit, order);
  }
  for (const id of turnOrder) {
    const unit = battle.force(id);
    const { order, surprised } = unit.state;
    if (order !== null && !surprised && attacks(order)) attack(battle, unit, order, battering);
  }
  takeToll(battle, partysFoe);
  if (hiders !== null) slipAway(battle, hiders);
}

/** All the losses land together, and those who are gone leave. */
function reckon(battle: HyperBattle): void {
  overflow(battle, battering);
  let harmed = battering.size > 0;
  if (harmed) crumble(battle, battering);
  for (const id of battle.turnOrder) {
    const unit = battle.force(id);
    // One that crossed the edge of the map this round still has the party's deeds to count.
    if (unit.state.order === null) continue;
    const afraid = unit.state.fear >= FRIGHTENED;
    harmed = takeLosses(battle, unit) || harmed;
    if (!unit.present) continue;
    const escapes = unit.flight > 0 && !battle.field.mapped && unit.state.heads > 0;
    if (escapes) leave(battle, unit, afraid ? "fled" : "withdrew");
    else dropIfFew(battle, unit);
    if (unit.present) frighten(battle, unit, unit.state.fear);
  }
  for (const { state, hidden } of battle.forces) {
    state.last = state.order;
    state.order = null;
    state.marched = 0;
    state.surprised = false;
    state.overlooked &&= hidden;
    state.lull = harmed ? 0 : state.lull + 1;
    if (state.edges.length > 0) state.edges = state.edges.filter(({ round }) => round > battle.round);
  }
}

function resolve(battle: HyperBattle): void {
  // A round that stopped to ask for a die may have left some behind.
  if (battering.size > 0) battering.clear();
  if (battle.lurkers().length > 0) springAmbushes(battle);
  moveAll(battle);
  if (battle.lurkers().length > 0) surpriseComers(battle);
  fight(battle);
  reckon(battle);
  dismissCouncil(battle);
  endRound(battle);
}

/** Begins the battle, or resolves what has been declared and opens the next round. */
export function proceed(battle: HyperBattle): void {
  if (battle.round > 0) resolve(battle);
  else {
    callRoll(battle);
    decide(battle);
  }
  if (battle.outcome !== null) return;
  beginRound(battle, null);
  awaitNext(battle, 0);
}
