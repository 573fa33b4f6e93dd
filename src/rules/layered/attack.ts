import { effectsOn, hasEffect } from "../../battle/effects.ts";
import {
  type AttackEvent,
  because,
  D20,
  mark,
  type Occasion,
  type Reasons,
  type Roll,
  rollOf,
} from "../../battle/events.ts";
import { reveal } from "../../battle/presence.ts";
import { reaches } from "../../dice/d20.ts";
import { type Dice, dice } from "../../dice/notation.ts";
import { hasClearShot } from "../../field/lines.ts";
import { CHARGED, DEFENDING, FIGHTING_DEFENSIVELY, type LayeredBattle, type LayeredForce, type Weapon } from "./kit.ts";
import { wound } from "./layers.ts";
import { armourClass, attackBonus } from "./modifiers.ts";

/** Grand Scale's damage, from Fine to Colossal. */
export const DICE_BY_SIZE: readonly Dice[] = [
  dice(1, 3),
  dice(1, 4),
  dice(1, 6),
  dice(1, 8),
  dice(1, 10),
  dice(2, 6),
  dice(2, 8),
  dice(3, 6),
  dice(3, 8),
];

export function diceOf(force: LayeredForce, weapon: Weapon): Dice {
  return weapon.dice ?? (DICE_BY_SIZE[force.state.size] as Dice);
}

export function inReach({ field }: LayeredBattle, force: LayeredForce, reach: number, target: LayeredForce): boolean {
  const distance = field.distance(force, target);
  return distance <= 1 || (distance <= reach && hasClearShot(field, force, target, target.flies));
}

/** Attacking gives a force away, and turns a full defence into fighting defensively. */
export function breakCover(battle: LayeredBattle, force: LayeredForce): void {
  if (force.hidden) reveal(battle, force);
  if (force.state.stance === DEFENDING) force.state.stance = FIGHTING_DEFENSIVELY;
}

const MISS = 0;
export const HIT = 1;
const CRITICAL = 2;
export const FUMBLE = -1;

/** Rolls to hit and, for a weapon that can score one, to confirm a critical. The rolls are added to `rolls`. */
export function rollToHit(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  target: LayeredForce,
  modifier: number,
  reason: string,
  rolls: Roll[] | null,
): number {
  const reasons = battle.reasons();
  const acReasons = battle.reasons();
  const bonus = attackBonus(battle, force, weapon, target, reasons) + because(reasons, modifier, reason);
  const ac = armourClass(battle, force, weapon, target, acReasons);
  battle.attacks++;
  const natural = battle.dice.d20("attack", force.id);
  if (rolls !== null) rolls.push(rollOf("Attack", D20, natural, reasons, mark("AC", ac, acReasons)));
  if (!reaches(natural, bonus, ac)) return natural === 1 ? FUMBLE : MISS;
  return natural >= weapon.threat && battle.options.criticals ? confirm(battle, force, bonus, ac, reasons, rolls) : HIT;
}

function confirm(
  battle: LayeredBattle,
  force: LayeredForce,
  bonus: number,
  ac: number,
  reasons: Reasons,
  rolls: Roll[] | null,
): number {
  const natural = battle.dice.d20("roll to confirm the critical", force.id);
  rolls?.push(rollOf("Confirm", D20, natural, reasons, mark("AC", ac)));
  return reaches(natural, bonus, ac) ? CRITICAL : HIT;
}

/** Dice and Might, rolled so many times over. A hit deals at least 1. */
export function rollDamage(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  times: number,
  rolls: Roll[] | null,
): number {
  const { count, faces } = diceOf(force, weapon);
  const reasons = battle.reasons();
  const rolled = battle.dice.roll(count * times, faces, "damage", force.id);
  let damage = rolled + because(reasons, weapon.might * times, "Might");
  if (force.effects.length > 0)
    damage += because(reasons, effectsOn(force, "damage", weapon.kind, null) * times, "modifiers");
  if (rolls !== null) rolls.push(rollOf("Damage", dice(count * times, faces), rolled, reasons));
  return Math.max(1, damage);
}

export function fumble(battle: LayeredBattle, force: LayeredForce): void {
  if (!battle.options.fumbles || force.state.disoriented) return;
  force.state.disoriented = true;
  battle.events?.push({ type: "disoriented", force: force.id });
}

/** A lance in a charge, and a spear set against one, deal their damage once more. */
function isDoubled(weapon: Weapon, target: LayeredForce, occasion: Occasion): boolean {
  return weapon.trait === "lance"
    ? occasion === "charge"
    : weapon.trait === "spear" && occasion === "readied" && target.state.stance === CHARGED;
}

/** One attack, from the roll to the wound. `swing` is 0 for a force's best attack, and each later one is 5 less. */
export function strike(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  target: LayeredForce,
  occasion: Occasion,
  swing = 0,
): void {
  breakCover(battle, force);
  const rolls = battle.events === null ? null : [];
  const modifier = occasion === "charge" ? 2 : 0 - 5 * swing;
  const verdict = rollToHit(battle, force, weapon, target, modifier, modifier > 0 ? "charge" : "later attack", rolls);
  const times = verdict === CRITICAL ? weapon.multiplier : 1;
  const extra = weapon.trait !== null && isDoubled(weapon, target, occasion) ? 1 : 0;
  const damage = verdict >= HIT ? rollDamage(battle, force, weapon, times + extra, rolls) : 0;
  if (rolls !== null) battle.events?.push(attackEvent(force, weapon, target, occasion, verdict, damage, rolls));
  if (damage > 0) wound(battle, target, damage);
  else if (verdict === FUMBLE) fumble(battle, force);
}

function attackEvent(
  force: LayeredForce,
  { name, kind }: Weapon,
  target: LayeredForce,
  occasion: Occasion,
  verdict: number,
  damage: number,
  rolls: Roll[],
): AttackEvent {
  const [hit, critical] = [verdict >= HIT, verdict === CRITICAL];
  return {
    type: "attack",
    force: force.id,
    target: target.id,
    weapon: name,
    kind,
    occasion,
    hit,
    critical,
    damage,
    percent: false,
    rolls,
  };
}

/** All of a force's attacks. It goes on against a target that breaks, and turns to the next enemy if the target is gone. */
export function fullAttack(battle: LayeredBattle, force: LayeredForce, weapon: Weapon, first: LayeredForce): void {
  let target: LayeredForce | null = first;
  const { swings } = force.figures;
  // Haste adds an attack at the best bonus.
  for (let swing = force.effects.length > 0 && hasEffect(force, "haste") ? -1 : 0; swing < swings; swing++) {
    if (!target.present || target.team === force.team)
      target = battle.outcome === null ? nextTarget(battle, force, weapon) : null;
    if (target === null) return;
    strike(battle, force, weapon, target, "turn", Math.max(0, swing));
  }
}

/** The first-listed enemy in reach. */
export function firstInReach(battle: LayeredBattle, force: LayeredForce, reach: number): LayeredForce | null {
  const foes = battle.foes(force);
  for (let index = 0; index < foes.length; index++) {
    const foe = battle.force(foes[index] as number);
    if (inReach(battle, force, reach, foe)) return foe;
  }
  return null;
}

function nextTarget(battle: LayeredBattle, force: LayeredForce, weapon: Weapon): LayeredForce | null {
  if (battle.ask === null) return firstInReach(battle, force, weapon.reach);
  const foes = battle
    .foes(force)
    .map((id) => battle.force(id))
    .filter((foe) => inReach(battle, force, weapon.reach, foe));
  const answers = foes.map(({ plan }) => plan.name);
  const chosen =
    foes.length > 1
      ? battle.ask({ force: force.id, question: "Whom does the full attack turn to?", answers, suggested: 0 })
      : 0;
  return foes[chosen ?? 0] ?? null;
}
