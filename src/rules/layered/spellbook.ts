import { z } from "zod";
import { casterLevelOf, rounded } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import { averageRoll, type Dice, dice, parseDice } from "../../dice/notation.ts";
import { LIMITS } from "../../problems/limits.ts";
import { folded } from "../../problems/words.ts";
import { type Breath, ENERGIES } from "../../troops/creature.ts";
import { diceText, nameText, wholeNumber } from "../../troops/leaves.ts";
import type { Casting } from "./kit.ts";
import { FEET_IN_SQUARE } from "./modifiers.ts";

function number(title: string, description: string, least = -1000): z.ZodOptional<z.ZodNumber> {
  return wholeNumber(least, 100_000).optional().meta({ title, description });
}

const spell = z.strictObject({
  level: wholeNumber(0, 20).meta({
    title: "Level",
    description: "The spell's level. A save's DC is 10 + this, unless the force states one.",
  }),
  target: z
    .enum(["enemy", "friend", "self"])
    .optional()
    .meta({ title: "Target", description: "Whom it is cast on. By default a friend if it heals, and else an enemy." }),
  range: number("Range", "In feet. Under 200 it reaches adjacent squares only.", 0),
  rangePerLevel: z
    .number()
    .min(0)
    .max(1000)
    .optional()
    .meta({ title: "Range a level", description: "More feet for each caster level." }),
  damage: diceText
    .optional()
    .meta({ title: "Damage", description: "Its dice, or one set of them if they grow with the caster's level." }),
  healing: diceText.optional().meta({ title: "Healing", description: "The same, for a spell that heals." }),
  levelsPerSet: number("Levels a set", "One set of dice for each so many caster levels, or part of them.", 1),
  firstLevel: number("First level", "The caster level from which those levels are counted; 1 by default.", 1),
  mostSets: number("Most sets", "The most sets of dice.", 1),
  levelBonus: number("Level bonus", "Adds the caster level to the roll, up to this much.", 0),
  save: z
    .enum(["none", "half", "negates"])
    .optional()
    .meta({ title: "Save", description: "What a Drill save does. None by default." }),
  energy: z
    .enum(ENERGIES)
    .optional()
    .meta({ title: "Energy", description: "A force that is immune to it takes no damage." }),
  energyShare: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .meta({ title: "Energy share", description: "The share of the damage that is of that energy; all by default." }),
  ray: z.boolean().optional().meta({ title: "Ray", description: "It needs a ranged touch attack." }),
  fear: z.boolean().optional().meta({ title: "Fear", description: "A force that fails its save routs." }),
  attack: number("Attack", "Added to the target's attacks while it lasts."),
  ac: number("AC", "Added to the target's AC while it lasts."),
  might: number("Might", "Added to the target's damage while it lasts."),
  checks: number("Checks", "Added to the target's Drill checks while it lasts."),
  speed: number("Speed", "Feet added to the target's speed while it lasts."),
  rounds: number("Rounds", "Its duration in ordinary combat rounds, 20 to the minute.", 0),
  roundsPerLevel: number("Rounds a level", "More such rounds for each caster level.", 0),
});

export type Spell = z.output<typeof spell>;

export const SPELL_DEFINITIONS = {
  spells: z
    .record(nameText, spell)
    .optional()
    .meta({ title: "Spells", description: "The GM's own spells for Mass Combat, by name." }),
};

const CLOSE = { range: 25, rangePerLevel: 2.5 };
const MEDIUM = { range: 100, rangePerLevel: 10 };
const LONG = { range: 400, rangePerLevel: 40 };
const MINUTE = 20;
const DIE_A_LEVEL = { damage: "1d6", levelsPerSet: 1, save: "half" } as const;
const CURE: Spell = { level: 1, healing: "1d8", levelBonus: 5 };

const SPELLS: Readonly<Record<string, Spell>> = {
  "magic missile": { level: 1, ...MEDIUM, damage: "1d4+1", levelsPerSet: 2, mostSets: 5, energy: "force" },
  "burning hands": { level: 1, range: 15, ...DIE_A_LEVEL, damage: "1d4", mostSets: 5, energy: "fire" },
  "scorching ray": {
    level: 2,
    ...CLOSE,
    damage: "4d6",
    levelsPerSet: 4,
    firstLevel: 3,
    mostSets: 3,
    energy: "fire",
    ray: true,
  },
  fireball: { level: 3, ...LONG, ...DIE_A_LEVEL, mostSets: 10, energy: "fire" },
  "lightning bolt": { level: 3, range: 120, ...DIE_A_LEVEL, mostSets: 10, energy: "electricity" },
  "ice storm": { level: 4, ...LONG, damage: "5d6", energy: "cold", energyShare: 0.4 },
  "cone of cold": { level: 5, range: 60, ...DIE_A_LEVEL, mostSets: 15, energy: "cold" },
  "flame strike": { level: 5, ...MEDIUM, ...DIE_A_LEVEL, mostSets: 15, energy: "fire", energyShare: 0.5 },
  "mage armor": { level: 1, target: "friend", ac: 4, roundsPerLevel: 60 * MINUTE },
  shield: { level: 1, target: "self", ac: 4, roundsPerLevel: MINUTE },
  bless: { level: 1, target: "friend", range: 50, attack: 1, roundsPerLevel: MINUTE },
  haste: { level: 3, target: "friend", ...CLOSE, attack: 1, ac: 1, speed: 30, roundsPerLevel: 1 },
  slow: { level: 3, ...CLOSE, save: "negates", attack: -1, ac: -1, roundsPerLevel: 1 },
  fear: { level: 4, range: 30, save: "negates", fear: true },
  "cure wounds": CURE,
  "cure light wounds": CURE,
  "mass cure": { ...CURE, level: 5, ...CLOSE, levelBonus: 25 },
};

/** The shipped spells and the GM's own, which come first. */
export function spellbook(own: Readonly<Record<string, Spell>> = {}): Map<string, readonly [string, Spell]> {
  return new Map(Object.entries({ ...SPELLS, ...own }).map(([name, one]) => [folded(name), [name, one]]));
}

const NO_CASTING: Casting = {
  name: "",
  target: "enemy",
  reach: 1,
  damage: null,
  healing: null,
  save: "none",
  dc: 0,
  energy: null,
  energyShare: 1,
  ray: false,
  fear: false,
  effect: null,
  rounds: 1,
  recharge: null,
};

function squaresIn(feet: number): number {
  return Math.max(1, Math.floor(feet / FEET_IN_SQUARE));
}

function diceAt(
  text: string | undefined,
  { levelsPerSet, firstLevel = 1, mostSets, levelBonus = 0 }: Spell,
  level: number,
): Dice | null {
  if (text === undefined) return null;
  const { count, faces, bonus } = parseDice(text);
  const earned = levelsPerSet === undefined ? 1 : Math.ceil((level - firstLevel + 1) / levelsPerSet);
  const sets = Math.max(1, Math.min(earned, mostSets ?? earned, Math.floor(LIMITS.diceInRoll / Math.max(1, count))));
  return dice(count * sets, faces, bonus * sets + Math.min(level, levelBonus));
}

function castingOf(name: string, one: Spell, level: number, dc: number | null): Casting {
  const { attack = 0, ac = 0, might = 0, checks = 0, speed = 0 } = one;
  return {
    ...NO_CASTING,
    name,
    target: one.target ?? (one.healing === undefined ? "enemy" : "friend"),
    reach: squaresIn((one.range ?? 0) + (one.rangePerLevel ?? 0) * level),
    damage: diceAt(one.damage, one, level),
    healing: diceAt(one.healing, one, level),
    save: one.save ?? "none",
    dc: dc ?? 10 + one.level,
    energy: one.energy ?? null,
    energyShare: one.energyShare ?? 1,
    ray: one.ray ?? false,
    fear: one.fear ?? false,
    effect: attack || ac || might || checks || speed ? { attack, ac, damage: might, checks, speed } : null,
    rounds: Math.max(1, rounded(((one.rounds ?? 0) + (one.roundsPerLevel ?? 0) * level) / MINUTE)),
  };
}

function breathOf({ damage, energy, dc, range, recharge }: Breath): Casting {
  return { ...NO_CASTING, name: "breath", reach: squaresIn(range), damage, save: "half", dc, energy, recharge };
}

/** A force's spells that the book knows, and its strongest breath, each with its casts. */
export function castingsOf(
  plan: ForcePlan,
  own: Readonly<Record<string, Spell>> | undefined,
): { castings: Casting[]; casts: number[] } {
  const book = plan.spells.length === 0 ? null : spellbook(own);
  const known = plan.spells.flatMap(({ name, casts, dc }) => {
    const found = book?.get(folded(name));
    return found === undefined ? [] : [{ casting: castingOf(found[0], found[1], casterLevelOf(plan), dc), casts }];
  });
  const breaths = plan.troops
    .flatMap(({ breath }) => breath ?? [])
    .sort((a, b) => averageRoll(b.damage) - averageRoll(a.damage));
  const all = [...known, ...breaths.slice(0, 1).map((breath) => ({ casting: breathOf(breath), casts: 0 }))];
  return { castings: all.map(({ casting }) => casting), casts: all.map(({ casts }) => casts) };
}
