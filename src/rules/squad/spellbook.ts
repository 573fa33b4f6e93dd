import { casterLevelOf } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import { averageRoll, type Dice, dice } from "../../dice/notation.ts";
import { LIMITS } from "../../problems/limits.ts";
import { folded } from "../../problems/words.ts";
import { headCount } from "../../troops/creature.ts";
import { type Casting, FEET_IN_SQUARE } from "./kit.ts";

interface Spell extends Pick<Casting, "does" | "save" | "energy"> {
  /** In feet. */
  readonly range: number;
  dice(casterLevel: number): Dice;
}

/** Whoever can cast a third-level spell is of the fifth level at least. */
const BLAST = {
  does: "damage",
  range: 240,
  save: true,
  dice: (level: number): Dice => dice(Math.min(Math.max(5, level), LIMITS.diceInRoll), 6),
} as const;

const CURE: Spell = { does: "healing", range: 0, save: false, energy: null, dice: () => dice(1, 6, 1) };

function missiles(level: number): Dice {
  const count = 1 + 2 * Math.floor(Math.min(level, LIMITS.diceInRoll) / 5);
  return dice(count, 4, count);
}

const SPELLS: Readonly<Record<string, Spell>> = {
  "magic missile": { does: "damage", range: 150, save: false, energy: "force", dice: missiles },
  sleep: { does: "sleep", range: 240, save: false, energy: null, dice: () => dice(2, 8) },
  fireball: { ...BLAST, energy: "fire" },
  "lightning bolt": { ...BLAST, energy: "electricity" },
  "cure light wounds": CURE,
  "cure wounds": CURE,
};

export const SPELL_NAMES: readonly string[] = Object.keys(SPELLS);

/** The book's name for a spell, if it has the spell. */
export function spellNamed(name: string): string | undefined {
  return SPELL_NAMES.find((known) => folded(known) === folded(name));
}

function halfOf(casters: number): number {
  return Math.max(1, casters >> 1);
}

function squaresIn(feet: number): number {
  return Math.max(1, Math.floor(feet / FEET_IN_SQUARE));
}

function breathOf({ troops }: ForcePlan): Casting[] {
  const breathers = troops.filter(({ breath }) => breath !== null);
  const [breath] = breathers
    .flatMap((troop) => troop.breath ?? [])
    .sort((a, b) => averageRoll(b.damage) - averageRoll(a.damage));
  if (breath === undefined) return [];
  const { damage, range, energy, recharge } = breath;
  const [times, reach] = [halfOf(headCount(breathers)), squaresIn(range)];
  return [{ name: "breath", does: "damage", dice: damage, times, reach, save: true, energy, casts: 0, recharge }];
}

/** A unit's spells that the book knows, and its strongest breath. */
export function castingsOf(plan: ForcePlan, individuals: number): Casting[] {
  const known = new Map<string, Casting>();
  for (const written of plan.spells) {
    const name = spellNamed(written.name);
    if (name === undefined) continue;
    const { does, range, save, energy, dice: diceAt } = SPELLS[name] as Spell;
    const casts = written.casts + (known.get(name)?.casts ?? 0);
    const [times, reach] = [halfOf(individuals), squaresIn(range)];
    known.set(name, {
      name,
      does,
      dice: diceAt(casterLevelOf(plan)),
      times,
      reach,
      save,
      energy,
      casts,
      recharge: null,
    });
  }
  return [...known.values(), ...breathOf(plan)];
}

const SAVING_THROWS = [17, 16, 14, 13, 12, 11, 9, 8, 6, 5, 4, 3];

/** What a d20 must reach to save, by hit dice. */
export function savingThrow(hd: number): number {
  return SAVING_THROWS[Math.min(hd, SAVING_THROWS.length) - 1] as number;
}
