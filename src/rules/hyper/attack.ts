// The one roll: ruling H2, with the modifiers of H10.
import { cover, effectsOn, highGround } from "../../battle/effects.ts";
import { because, D20, mark, type Reasons, rollOf } from "../../battle/events.ts";
import { reveal } from "../../battle/presence.ts";
import { rangePenalty } from "../../battle/range.ts";
import type { Structure } from "../../field/ground.ts";
import { hasClearShot } from "../../field/lines.ts";
import type { Placed } from "../../field/shape.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { type Declaration, FEARS, FEET_IN_SQUARE, type HyperBattle, mixOf, type Strike, type Unit } from "./kit.ts";

export const EACH_FURTHER = 5;
export const CHARGE = 2;

export function fearPenalty({ state }: Unit, reasons: Reasons): number {
  return state.fear === 0 ? 0 : because(reasons, -2, FEARS[state.fear] as string);
}

/** What a unit adds to its d20, whatever it aims at. */
export function ownBonus(unit: Unit, strike: Strike, full: boolean, reasons: Reasons): number {
  return (
    because(reasons, strike.bonus, strike.name) +
    (full
      ? because(reasons, EACH_FURTHER * strike.further, "further attacks")
      : because(reasons, EACH_FURTHER * strike.partners, "other creatures")) +
    fearPenalty(unit, reasons) +
    effectsOn(unit, "attack", strike.kind, reasons)
  );
}

export function rangeBonus(strike: Strike, distance: number, reasons: Reasons): number {
  return strike.kind === "melee" ? 0 : rangePenalty(strike.increment, distance, FEET_IN_SQUARE, reasons);
}

function edgeOver(battle: HyperBattle, unit: Unit, foe: Unit, figure: "attack" | "ac", reasons: Reasons): number {
  let sum = 0;
  for (const edge of unit.state.edges)
    if (edge.foe === foe.id && edge.round === battle.round) sum += because(reasons, edge[figure], edge.name);
  return sum;
}

/** The bonus against an enemy at a distance, but for the manner of the attack. */
export function attackBonus(
  battle: HyperBattle,
  unit: Unit,
  strike: Strike,
  full: boolean,
  foe: Unit,
  distance: number,
  reasons: Reasons,
): number {
  return (
    ownBonus(unit, strike, full, reasons) +
    (strike.kind === "melee" ? highGround(battle, unit, foe, reasons) : rangeBonus(strike, distance, reasons)) +
    (unit.state.edges.length === 0 ? 0 : edgeOver(battle, unit, foe, "attack", reasons))
  );
}

/** A target's AC as an enemy can know it, before the orders are shown. */
export function knownAc(battle: HyperBattle, attacker: Unit, target: Unit, kind: AttackKind, reasons: Reasons): number {
  return (
    mixOf(target).ac +
    effectsOn(target, "ac", kind, reasons) +
    cover(battle, attacker, target, kind, reasons) +
    (target.state.edges.length === 0 ? 0 : edgeOver(battle, target, attacker, "ac", reasons))
  );
}

function hasFeinted(battle: HyperBattle, { state }: Unit, foe: Unit): boolean {
  return (
    state.edges.length > 0 &&
    state.edges.some((edge) => edge.feint && edge.foe === foe.id && edge.round === battle.round)
  );
}

/** What a target's own manoeuvre, or being caught out, does to its AC. */
function stanceAc(battle: HyperBattle, attacker: Unit, target: Unit, kind: AttackKind, reasons: Reasons): number {
  const { order, surprised } = target.state;
  const { dodge } = mixOf(target);
  const charging = order?.type === "charge" ? because(reasons, -CHARGE, "charging") : 0;
  if (surprised) return charging + because(reasons, -dodge, "flat-footed");
  if (kind === "melee" && hasFeinted(battle, attacker, target)) return charging + because(reasons, -dodge, "feinted");
  if (order === null) return 0;
  if (order.type === "run" || (order.type === "flee" && target.flight > 0)) return because(reasons, -dodge, "running");
  if (order.type === "defend") return because(reasons, 4, "total defence");
  return charging + (order.defensively ? because(reasons, 2, "fighting defensively") : 0);
}

function mannerBonus({ type, defensively }: Declaration, reasons: Reasons): number {
  return (
    (type === "charge" ? because(reasons, CHARGE, "charge") : 0) +
    (defensively ? because(reasons, -4, "fighting defensively") : 0)
  );
}

export function inReach({ field }: HyperBattle, unit: Unit, strike: Strike, target: Placed, flies: boolean): boolean {
  const distance = field.distance(unit, target);
  return distance <= 1 || (distance <= strike.reach && hasClearShot(field, unit, target, flies));
}

function casualties(unit: Unit, strike: Strike, natural: number, margin: number): number {
  if (natural + margin <= 0) return 0;
  const percent = Math.max(0, natural + margin + effectsOn(unit, "damage", strike.kind, null));
  return natural === 20 ? percent * strike.multiplier : percent;
}

/** The mean casualties of a roll whose bonus is `margin` above the defence. */
export function meanPercent(margin: number, multiplier: number): number {
  const best = 20 + margin;
  if (best <= 0) return 0;
  return ((margin >= 0 ? 210 + 20 * margin : (best * (best + 1)) / 2) + best * (multiplier - 1)) / 20;
}

/** Rolls a unit's attack, and adds it to what the target will lose at the end of the round. */
export function strikeUnit(battle: HyperBattle, unit: Unit, order: Declaration, strike: Strike, target: Unit): void {
  const reasons = battle.reasons();
  const guards = battle.reasons();
  const { kind } = strike;
  const distance = battle.field.distance(unit, target);
  const bonus = attackBonus(battle, unit, strike, order.full, target, distance, reasons) + mannerBonus(order, reasons);
  const ac = knownAc(battle, unit, target, kind, guards) + stanceAc(battle, unit, target, kind, guards);
  const natural = battle.dice.d20("attack", unit.id);
  const percent = casualties(unit, strike, natural, bonus - ac);
  battle.attacks++;
  unit.quarry = target.id;
  target.state.rolled += percent;
  reveal(battle, unit);
  battle.events?.push({
    type: "attack",
    force: unit.id,
    target: target.id,
    weapon: strike.name,
    kind,
    occasion: order.type === "charge" ? "charge" : "turn",
    hit: percent > 0,
    critical: percent > 0 && natural === 20,
    damage: percent,
    percent: true,
    rolls: [rollOf("Attack", D20, natural, reasons, mark("AC", ac, guards))],
  });
}

export function defenceOf({ hardness }: Structure): number {
  return hardness + 10;
}

/** Rolls an attack on a structure, and gives the per cent of its hit points that it will lose. */
export function strikeStructure(battle: HyperBattle, unit: Unit, order: Declaration, strike: Strike): number {
  const structure = battle.field.structures[order.structure] as Structure;
  const reasons = battle.reasons();
  const bonus =
    ownBonus(unit, strike, order.full, reasons) +
    rangeBonus(strike, battle.field.distance(unit, structure), reasons) +
    mannerBonus(order, reasons);
  const natural = battle.dice.d20("attack", unit.id);
  const percent = casualties(unit, strike, natural, bonus - defenceOf(structure));
  battle.attacks++;
  reveal(battle, unit);
  battle.events?.push({
    type: "batter",
    force: unit.id,
    structure: order.structure,
    damage: percent,
    percent: true,
    rolls: [rollOf("Attack", D20, natural, reasons, mark("defence", defenceOf(structure)))],
  });
  return percent;
}
