// What a unit can do in place of an attack: ruling H10.
import { addEffect, effectOf } from "../../battle/effects.ts";
import { mark } from "../../battle/events.ts";
import { reveal } from "../../battle/presence.ts";
import { counted } from "../../problems/words.ts";
import { ownBonus } from "./attack.ts";
import { modified, oppose, report, terrainCheck, throwFor } from "./checks.ts";
import { type Declaration, type Edge, type HyperBattle, mixOf, type Strike, type Unit } from "./kit.ts";
import { GOOD_GROUND, outpaces } from "./movement.ts";

const AID_AC = 10;
/** The usual 1d8+1, rounded down. */
const POTION_HP = 5;

function gain(unit: Unit, edge: Pick<Edge, "name" | "foe" | "round"> & Partial<Edge>): void {
  unit.state.edges = [...unit.state.edges, { attack: 0, ac: 0, feint: false, ...edge }];
}

function feint(battle: HyperBattle, unit: Unit, foe: Unit): void {
  const { gullibility, baseAttack } = mixOf(foe).skills;
  const bluff = modified(throwFor(battle, unit, "Bluff", "bluff"), gullibility ?? 0, "against beasts");
  const wits = modified(throwFor(battle, foe, "Sense Motive", "senseMotive"), baseAttack, "base attack");
  if (oppose(battle, "feint", bluff, "see through", wits))
    gain(unit, { name: "feint", foe: foe.id, round: battle.round + 1, feint: true });
}

function aid(battle: HyperBattle, unit: Unit, { friend, boon }: Declaration, foe: Unit): void {
  const reasons = battle.reasons();
  const natural = battle.dice.d20("aid another", unit.id);
  const total = natural + ownBonus(unit, mixOf(unit).melee as Strike, false, reasons);
  const thrown = { unit, label: "Aid", natural, reasons, total };
  if (report(battle, "aid", thrown, mark("AC", AID_AC), total >= AID_AC, battle.force(friend)))
    gain(battle.force(friend), { name: "aided", foe: foe.id, round: battle.round, [boon]: 2 });
}

function read(battle: HyperBattle, unit: Unit, foe: Unit): void {
  const insight = throwFor(battle, unit, "Sense Motive", "senseMotive");
  if (oppose(battle, "read", insight, "mask", throwFor(battle, foe, "Bluff", "bluff")))
    gain(unit, { name: "read their movements", foe: foe.id, round: battle.round + 1, attack: 2, ac: 2 });
}

/** What there is to mend in a unit as the round begins: its fallen, or a small unit's lost hit points. */
export function mendable({ figures, state }: Unit): number {
  return figures.small ? Math.ceil((figures.hp * state.wounds) / 100) : figures.count - state.heads;
}

/** The most potions that a unit can use this round: each soldier gives one, and none is wasted. */
export function potionsOfUse(unit: Unit): number {
  const { potions, heads } = unit.state;
  return Math.min(potions, heads, unit.figures.small ? Math.ceil(mendable(unit) / POTION_HP) : mendable(unit));
}

function mend(battle: HyperBattle, helper: Unit, unit: Unit, amount: number): void {
  const { figures, state } = unit;
  const mended = Math.max(0, Math.min(amount, mendable(unit) + Math.min(0, figures.small ? state.hurt : state.slain)));
  if (figures.small) state.hurt -= mended;
  else state.slain -= mended;
  battle.events?.push({
    type: "tend",
    force: helper.id,
    target: unit.id,
    what: `${counted(mended, figures.small ? "hit point" : "soldier")} restored`,
  });
}

/** Carries out the part of an order that comes before the round's attacks. */
export function manoeuvre(battle: HyperBattle, unit: Unit, order: Declaration): void {
  const { type, potions } = order;
  if (potions > 0) {
    unit.state.potions -= potions;
    mend(battle, unit, unit, unit.figures.small ? POTION_HP * potions : potions);
  }
  if (type === "ground") {
    if (terrainCheck(battle, unit, "ground")) addEffect(battle, unit, effectOf({ name: GOOD_GROUND, ac: 2 }));
  } else if (type === "tend") {
    const friend = battle.force(order.friend);
    if (friend.present && battle.field.distance(unit, friend) <= 1) mend(battle, unit, friend, order.amount);
    else battle.events?.push({ type: "lapse", force: unit.id });
  } else if (type === "feint" || type === "aid" || type === "read") {
    const foe = battle.force(order.target);
    const near = battle.field.distance(unit, foe) <= 1 && !outpaces(battle, foe, unit, order);
    if (!foe.present || (type !== "read" && !near)) battle.events?.push({ type: "lapse", force: unit.id });
    else if (type === "read") read(battle, unit, foe);
    else {
      reveal(battle, unit);
      if (type === "feint") feint(battle, unit, foe);
      else aid(battle, unit, order, foe);
    }
  }
}
