import { cover, effectsOn, highGround } from "../../battle/effects.ts";
import { because, D20, mark, type Reasons, type Roll, rollOf } from "../../battle/events.ts";
import { reveal } from "../../battle/presence.ts";
import type { Dice } from "../../dice/notation.ts";
import { hasClearShot } from "../../field/lines.ts";
import { halves } from "../../field/shape.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { damageOf, isAsleep, MISSILE_REACH, type SquadBattle, type Unit } from "./kit.ts";
import { wound } from "./wounds.ts";

const AGAINST_SLEEPERS = 4;

export function reachOf(kind: AttackKind): number {
  return kind === "melee" ? 1 : MISSILE_REACH;
}

/** The squares between two units on a map. Each fills one, which makes this much quicker than the field's own count. */
export function squaresBetween(one: Unit, other: Unit): number {
  return halves(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) >> 1;
}

export function inReach({ field }: SquadBattle, unit: Unit, reach: number, target: Unit): boolean {
  if (!field.mapped) return true;
  const distance = squaresBetween(unit, target);
  return distance <= 1 || (distance <= reach && hasClearShot(field, unit, target, target.flies));
}

/** Melee for an adjacent target where the unit has it, and else missiles. */
export function usualWeapon(battle: SquadBattle, unit: Unit, target: Unit): AttackKind {
  const { melee, ranged } = unit.figures;
  return melee !== null && (ranged === null || battle.field.distance(unit, target) <= 1) ? "melee" : "ranged";
}

export function attackBonus(battle: SquadBattle, unit: Unit, kind: AttackKind, target: Unit, reasons: Reasons): number {
  const { hd, motivation } = unit.figures;
  return (
    because(reasons, hd, "HD") +
    because(reasons, motivation.attack, "hero") +
    effectsOn(unit, "attack", kind, reasons) +
    (kind === "melee" ? highGround(battle, unit, target, reasons) : 0) +
    (isAsleep(battle, target) ? because(reasons, AGAINST_SLEEPERS, "target asleep") : 0)
  );
}

/** Ascending. */
export function armourClass(battle: SquadBattle, unit: Unit, kind: AttackKind, target: Unit, reasons: Reasons): number {
  return target.figures.ac + effectsOn(target, "ac", kind, reasons) + cover(battle, unit, target, kind, reasons);
}

export function damageBonus(unit: Unit, kind: AttackKind, reasons: Reasons): number {
  return (
    because(reasons, (damageOf(unit, kind) as Dice).bonus, unit.figures.organisation === 1 ? "bonus" : "numbers") +
    because(reasons, unit.figures.motivation.damage, "hero") +
    effectsOn(unit, "damage", kind, reasons)
  );
}

/** A hit deals at least 1. */
export function rollDamage(battle: SquadBattle, unit: Unit, kind: AttackKind, rolls: Roll[] | null): number {
  const dice = damageOf(unit, kind) as Dice;
  const reasons = battle.reasons();
  const rolled = battle.dice.roll(dice.count, dice.faces, "damage", unit.id);
  const total = rolled + damageBonus(unit, kind, reasons);
  rolls?.push(rollOf("Damage", dice, rolled, reasons));
  return Math.max(1, total);
}

/** Marks the enemy on whom a unit's blow or spell falls, and gives the unit away if it was hidden. */
export function turnOn(battle: SquadBattle, unit: Unit, target: Unit): void {
  if (unit.hidden) reveal(battle, unit);
  unit.quarry = target.id;
  unit.state.struck = target.id;
}

/** The unit's one attack roll. No natural roll is special. */
export function attack(battle: SquadBattle, unit: Unit, kind: AttackKind, target: Unit): void {
  turnOn(battle, unit, target);
  battle.attacks++;
  const reasons = battle.reasons();
  const defences = battle.reasons();
  const natural = battle.dice.d20("attack", unit.id);
  const ac = armourClass(battle, unit, kind, target, defences);
  const hit = natural + attackBonus(battle, unit, kind, target, reasons) >= ac;
  const rolls = battle.events === null ? null : [rollOf("Attack", D20, natural, reasons, mark("AC", ac, defences))];
  const damage = hit ? rollDamage(battle, unit, kind, rolls) : 0;
  battle.events?.push({
    type: "attack",
    force: unit.id,
    target: target.id,
    weapon: kind === "melee" ? "melee" : "missiles",
    kind,
    occasion: "turn",
    hit,
    critical: false,
    damage,
    percent: false,
    rolls: rolls ?? [],
  });
  if (hit) wound(battle, target, damage, true);
}
