import { addEffect, effectOf, hasEffect } from "../../battle/effects.ts";
import { because, type Roll, rollOf } from "../../battle/events.ts";
import { targetRefusal } from "../../battle/presence.ts";
import type { Dice } from "../../dice/notation.ts";
import { breakCover, inReach, strike } from "../layered/attack.ts";
import { drillCheck, PASSED } from "../layered/drill.ts";
import type { Casting, LayeredBattle, LayeredForce, Weapon } from "../layered/kit.ts";
import { heal, wound } from "../layered/layers.ts";
import { rout } from "../layered/rout.ts";
import { canCast } from "../layered/targets.ts";

export function castingNamed({ figures }: LayeredForce, name: string): number {
  return figures.castings.findIndex((casting) => casting.name === name);
}

/** Why a force cannot cast this spell on that target now, or null. */
export function castRefusal(battle: LayeredBattle, force: LayeredForce, index: number, id: number): string | null {
  const casting = force.figures.castings[index];
  if (casting === undefined) return "It has no such spell.";
  if (!canCast(battle, force, index)) {
    return casting.recharge === null
      ? `It has no ${casting.name} left.`
      : `Its breath is back in round ${force.state.casts[index]}.`;
  }
  const target = battle.forces[id];
  if (casting.target === "self") return id === force.id ? null : `It can cast ${casting.name} only on itself.`;
  if (casting.target === "friend" && !(target?.present && target.team === force.team))
    return `It can cast ${casting.name} only on a friend.`;
  const refusal = casting.target === "enemy" ? targetRefusal(battle, force, id) : null;
  return (
    refusal ??
    (inReach(battle, force, casting.reach, battle.force(id)) ? null : `Out of range or sight: ${target?.plan.name}.`)
  );
}

/** The share of a spell's damage that can touch this force. */
export function shareThatHarms({ name, energy, energyShare }: Casting, target: LayeredForce): number {
  if (target.effects.length > 0 && name === "magic missile" && hasEffect(target, "shield")) return 0;
  return energy !== null && target.figures.immune.includes(energy) ? 1 - energyShare : 1;
}

function roll(battle: LayeredBattle, force: LayeredForce, label: string, dice: Dice, rolls: Roll[] | null): number {
  const reasons = battle.reasons();
  const rolled = battle.dice.roll(dice.count, dice.faces, label.toLowerCase(), force.id);
  const total = rolled + because(reasons, dice.bonus, "Might");
  rolls?.push(rollOf(label, dice, rolled, reasons));
  return Math.max(1, total);
}

export function rayOf({ name, reach }: Casting, damage: Dice): Weapon {
  return {
    name,
    kind: "ranged",
    dice: { ...damage, bonus: 0 },
    might: damage.bonus,
    threat: 20,
    multiplier: 2,
    increment: 0,
    reach,
    trait: "ray",
  };
}

/** One casting for the whole force. */
export function cast(battle: LayeredBattle, force: LayeredForce, index: number, target: LayeredForce): void {
  const casting = force.figures.castings[index] as Casting;
  const { name, damage, healing, recharge } = casting;
  const hostile = casting.target === "enemy";
  if (hostile) breakCover(battle, force);
  const rolls = battle.events === null ? null : [];
  const share = shareThatHarms(casting, target);
  const rolled = damage === null || casting.ray || share === 0 ? 0 : roll(battle, force, "Damage", damage, rolls);
  const healed = healing === null ? 0 : roll(battle, force, "Healing", healing, rolls);
  const left =
    recharge === null
      ? (force.state.casts[index] as number) - 1
      : battle.round + roll(battle, force, "Recharge", recharge, rolls);
  force.state.casts = force.state.casts.with(index, left);
  battle.events?.push({ type: "cast", force: force.id, target: target.id, spell: name, hostile, rolls: rolls ?? [] });

  if (share === 0 || (casting.fear && target.figures.fearless && damage === null)) {
    battle.events?.push({ type: "unharmed", force: target.id });
  } else if (damage !== null && casting.ray) {
    strike(battle, force, rayOf(casting, damage), target, "turn");
  } else {
    if (healed > 0) heal(battle, target, healed);
    befall(battle, force, casting, target, Math.floor(rolled * share));
  }
}

/** Every save is a Drill check. */
function befall(
  battle: LayeredBattle,
  force: LayeredForce,
  casting: Casting,
  target: LayeredForce,
  damage: number,
): void {
  const { name, save, dc, effect, rounds } = casting;
  const saved = save !== "none" && drillCheck(battle, target, "save", dc, battle.reasons(), name) === PASSED;
  const taken = saved ? (save === "half" ? damage >> 1 : 0) : damage;
  if (taken > 0) wound(battle, target, taken, true);
  if (saved || !target.present) return;
  if (casting.fear && !target.figures.fearless && !target.state.routing) rout(battle, target);
  if (effect === null) return;
  // It lasts through that many of its bearer's coming turns.
  const { turnOrder, round } = battle;
  const actsLater = target !== force && turnOrder.indexOf(target.id) > battle.turn;
  const speed =
    name === "slow"
      ? -Math.floor(target.speed / 2)
      : name === "haste"
        ? Math.min(effect.speed, target.speed)
        : effect.speed;
  addEffect(
    battle,
    target,
    effectOf({ name, ...effect, speed, until: round + rounds - (actsLater ? 1 : 0), onTurn: true }),
  );
}
