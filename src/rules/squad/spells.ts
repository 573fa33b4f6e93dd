import { effectsOn } from "../../battle/effects.ts";
import { because, D20, mark, type Roll, rollOf } from "../../battle/events.ts";
import { targetRefusal } from "../../battle/presence.ts";
import type { Dice } from "../../dice/notation.ts";
import { inReach, turnOn } from "./attack.ts";
import type { Casting, SquadBattle, Unit } from "./kit.ts";
import { savingThrow } from "./spellbook.ts";
import { heal, wound } from "./wounds.ts";

/** The most hit dice of a creature standing alone that sleep can take. */
const MOST_FOR_SLEEP = 4;

export function castingNamed({ figures }: Unit, name: string): number {
  return figures.castings.findIndex((casting) => casting.name === name);
}

export function canCast({ round }: SquadBattle, { figures, state }: Unit, index: number): boolean {
  const left = state.casts[index] as number;
  return figures.castings[index]?.recharge === null ? left > 0 : left <= round;
}

export function isProof({ does, energy }: Casting, { figures }: Unit): boolean {
  if (does === "sleep") return figures.fearless || (figures.organisation === 1 && figures.hd > MOST_FOR_SLEEP);
  return energy !== null && figures.immune.includes(energy);
}

function patientRefusal(unit: Unit, patient: Unit | undefined): string | null {
  if (!patient?.present || patient.team !== unit.team) return "It can heal only a friend on the field.";
  return patient.state.hp === 0 ? `It is too late for ${patient.plan.name}.` : null;
}

export function castRefusal(battle: SquadBattle, unit: Unit, spell: string, id: number): string | null {
  const index = castingNamed(unit, spell);
  const casting = unit.figures.castings[index];
  if (casting === undefined) return "It has no such spell.";
  if (!canCast(battle, unit, index))
    return casting.recharge ? `Its breath is back in round ${unit.state.casts[index]}.` : `It has no ${spell} left.`;
  const refusal =
    casting.does === "healing"
      ? patientRefusal(unit, Number.isInteger(id) ? battle.forces[id] : undefined)
      : targetRefusal(battle, unit, id);
  if (refusal !== null || inReach(battle, unit, casting.reach, battle.force(id))) return refusal;
  return `Out of range or sight: ${battle.force(id).plan.name}.`;
}

function rollTimes(
  battle: SquadBattle,
  unit: Unit,
  label: string,
  dice: Dice,
  times: number,
  rolls: Roll[] | null,
): number {
  const reasons = battle.reasons();
  const rolled = battle.dice.roll(dice.count, dice.faces, label.toLowerCase(), unit.id);
  const one = Math.max(1, rolled + because(reasons, dice.bonus, "bonus"));
  if (reasons !== null) because(reasons, one * (times - 1), `for ×${times}`);
  rolls?.push(rollOf(label, dice, rolled, reasons));
  return one * times;
}

export function saves(battle: SquadBattle, unit: Unit, spell: string, dc: number | null, modifier: number): boolean {
  const reasons = battle.reasons();
  const needed = dc ?? savingThrow(unit.figures.hd);
  const natural = battle.dice.d20("saving throw", unit.id);
  const passed = natural + effectsOn(unit, "checks", null, reasons) + because(reasons, modifier, "GM") >= needed;
  battle.events?.push({
    type: "save",
    force: unit.id,
    spell,
    passed,
    rolls: [rollOf("Saving throw", D20, natural, reasons, mark("save", needed))],
  });
  return passed;
}

const LABELS = { damage: "Damage", healing: "Healing", sleep: "Hit dice affected" } as const;

/** One caster's roll, multiplied for the whole unit. */
export function cast(battle: SquadBattle, unit: Unit, index: number, target: Unit): void {
  const casting = unit.figures.castings[index] as Casting;
  const { name, does, recharge } = casting;
  const { state } = unit;
  const hostile = does !== "healing";
  if (hostile) turnOn(battle, unit, target);
  const rolls = battle.events === null ? null : [];
  const amount = rollTimes(battle, unit, LABELS[does], casting.dice, casting.times, rolls);
  const left =
    recharge === null
      ? (state.casts[index] as number) - 1
      : battle.round + rollTimes(battle, unit, "Recharge", recharge, 1, rolls);
  state.casts = state.casts.with(index, left);
  battle.events?.push({ type: "cast", force: unit.id, target: target.id, spell: name, hostile, rolls: rolls ?? [] });

  if (!hostile) heal(battle, target, amount);
  else if (isProof(casting, target) || (does === "sleep" && amount < target.figures.hd))
    battle.events?.push({ type: "unharmed", force: target.id });
  else if (does === "sleep") target.state.drowsy = true;
  else
    wound(
      battle,
      target,
      casting.save && saves(battle, target, name, null, 0) ? Math.floor(amount / 2) : amount,
      false,
    );
}
