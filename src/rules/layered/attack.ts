import { cover, effectsOn, hasEffect, highGround } from "../../battle/effects.ts";
import { because, D20, mark, type Occasion, type Reasons, type Roll, rollOf } from "../../battle/events.ts";
import { reveal } from "../../battle/presence.ts";
import { rangePenalty } from "../../battle/range.ts";
import { type Dice, dice } from "../../dice/notation.ts";
import { hasClearShot } from "../../field/lines.ts";
import {
  CHARGED,
  DEFENDING,
  FIGHTING_DEFENSIVELY,
  type LayeredBattle,
  type LayeredForce,
  OPEN,
  type Weapon,
} from "./kit.ts";
import { wound } from "./layers.ts";

export const FEET_IN_SQUARE = 100;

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

/** What a force adds to its best attack roll against this target. */
export function attackBonus(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  target: LayeredForce,
  reasons: Reasons,
): number {
  const { figures, state } = force;
  let bonus = because(reasons, figures.baseAttack, battle.options.baseAttack) + because(reasons, figures.wit, "Int");
  if (state.formation.attack !== 0) bonus += because(reasons, state.formation.attack, state.formation.name);
  if (state.stance === FIGHTING_DEFENSIVELY) bonus += because(reasons, -4, "fighting defensively");
  if (weapon.kind === "melee") {
    if (target.state.routing) bonus += because(reasons, 4, "helpless enemy");
    if (!battle.field.plain) bonus += highGround(battle, force, target, reasons);
  } else if (weapon.increment > 0) {
    bonus += rangePenalty(weapon.increment, battle.field.distance(force, target), FEET_IN_SQUARE, reasons);
  }
  return bonus + effectsOn(force, "attack", weapon.kind, reasons);
}

const STANCE_AC = [0, 4, 2, -2];
const STANCE_NAMES = ["", "defending", "fighting defensively", "charged"];

/** A target's AC against this attacker and weapon. */
export function armourClass(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  target: LayeredForce,
  reasons: Reasons,
): number {
  const { figures, state } = target;
  const { kind } = weapon;
  let ac = figures.ac;
  const formation = kind === "melee" ? state.formation.melee : state.formation.ranged;
  if (formation !== 0) ac += because(reasons, formation, `${state.formation.name} formation`);
  if (state.stance !== OPEN)
    ac += because(reasons, STANCE_AC[state.stance] as number, STANCE_NAMES[state.stance] as string);
  if (state.routing) ac += because(reasons, -5 - figures.dexterity, "routing");
  if (state.disoriented) ac += because(reasons, -2, "disoriented");
  return ac + effectsOn(target, "ac", kind, reasons) + cover(battle, force, target, kind, reasons);
}

/** Attacking gives a force away, and turns a full defence into fighting defensively. */
export function breakCover(battle: LayeredBattle, force: LayeredForce): void {
  if (force.hidden) reveal(battle, force);
  if (force.state.stance === DEFENDING) force.state.stance = FIGHTING_DEFENSIVELY;
}

export const MISS = 0;
export const HIT = 1;
const CRITICAL = 2;
const FUMBLE = -1;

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
  let ac = armourClass(battle, force, weapon, target, acReasons);
  if (weapon.trait === "ray") ac += because(acReasons, -target.figures.armour, "touch");
  battle.attacks++;
  const natural = battle.dice.d20("attack", force.id);
  rolls?.push(rollOf("Attack", D20, natural, reasons, mark("AC", ac, acReasons)));
  if (natural === 1) return FUMBLE;
  if (natural < 20 && natural + bonus < ac) return MISS;
  if (natural < weapon.threat || !battle.options.criticals) return HIT;
  const again = battle.dice.d20("roll to confirm the critical", force.id);
  rolls?.push(rollOf("Confirm", D20, again, reasons, mark("AC", ac)));
  return again === 20 || (again > 1 && again + bonus >= ac) ? CRITICAL : HIT;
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
  rolls?.push(rollOf("Damage", dice(count * times, faces), rolled, reasons));
  return Math.max(1, damage);
}

export function fumble(battle: LayeredBattle, force: LayeredForce, verdict: number): void {
  if (verdict !== FUMBLE || !battle.options.fumbles || force.state.disoriented) return;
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
  const charging = occasion === "charge";
  const verdict = rollToHit(
    battle,
    force,
    weapon,
    target,
    charging ? 2 : 0 - 5 * swing,
    charging ? "charge" : "later attack",
    rolls,
  );
  let damage = 0;
  if (verdict >= HIT) {
    const times =
      (verdict === CRITICAL ? weapon.multiplier : 1) +
      (weapon.trait !== null && isDoubled(weapon, target, occasion) ? 1 : 0);
    damage = rollDamage(battle, force, weapon, times, rolls);
  }
  battle.events?.push({
    type: "attack",
    force: force.id,
    target: target.id,
    weapon: weapon.name,
    kind: weapon.kind,
    occasion,
    hit: verdict >= HIT,
    critical: verdict === CRITICAL,
    damage,
    percent: false,
    rolls: rolls ?? [],
  });
  if (damage > 0) wound(battle, target, damage);
  else fumble(battle, force, verdict);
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
  for (const id of battle.foes(force)) if (inReach(battle, force, reach, battle.force(id))) return battle.force(id);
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
