// The d20 that a unit rolls for anything but an attack.
import { effectsOn } from "../../battle/effects.ts";
import { because, D20, type Mark, mark, type Reasons, rollOf } from "../../battle/events.ts";
import { fearPenalty } from "./attack.ts";
import { type HyperBattle, mixOf, type Trial, type Unit } from "./kit.ts";

export const SKILL_NAMES = { hide: "Hide", spot: "Spot", bluff: "Bluff", senseMotive: "Sense Motive" } as const;
export type Skill = keyof typeof SKILL_NAMES;

const TERRAIN_DC = 15;

/** With no skill, only its fear and its modifiers count. */
export function checkBonus(unit: Unit, skill: Skill | null, reasons: Reasons): number {
  return (
    (skill === null ? 0 : because(reasons, mixOf(unit).skills[skill], SKILL_NAMES[skill])) +
    fearPenalty(unit, reasons) +
    effectsOn(unit, "checks", null, reasons)
  );
}

/** A check that has been rolled, and is yet to be compared with anything. */
export interface Throw {
  readonly unit: Unit;
  readonly label: string;
  readonly natural: number;
  readonly reasons: Reasons;
  readonly total: number;
}

export function throwFor(battle: HyperBattle, unit: Unit, label: string, skill: Skill | null): Throw {
  const reasons = battle.reasons();
  const natural = battle.dice.d20(label, unit.id);
  return { unit, label, natural, reasons, total: natural + checkBonus(unit, skill, reasons) };
}

export function modified(thrown: Throw, value: number, reason: string): Throw {
  const reasons = thrown.reasons && [...thrown.reasons];
  return { ...thrown, reasons, total: thrown.total + because(reasons, value, reason) };
}

export function report(
  battle: HyperBattle,
  trial: Trial,
  { unit, label, natural, reasons }: Throw,
  against: Mark | null,
  passed: boolean,
  target: Unit | null,
): boolean {
  battle.events?.push({
    type: "trial",
    trial,
    force: unit.id,
    ...(target !== null && { target: target.id }),
    passed,
    rolls: [rollOf(label, D20, natural, reasons, against)],
  });
  return passed;
}

/** An opposed check. A tie leaves things as they were. */
export function oppose(battle: HyperBattle, trial: Trial, mine: Throw, answer: Trial, theirs: Throw): boolean {
  const won = mine.total > theirs.total;
  report(battle, answer, theirs, null, !won, mine.unit);
  return report(battle, trial, mine, mark(theirs.label, theirs.total), won, theirs.unit);
}

/** Using the ground, or crossing it. */
export function terrainCheck(battle: HyperBattle, unit: Unit, trial: "ground" | "cross"): boolean {
  const thrown = throwFor(battle, unit, trial === "cross" ? "Crossing terrain" : "Using terrain", null);
  return report(battle, trial, thrown, mark("DC", TERRAIN_DC), thrown.total >= TERRAIN_DC, null);
}
