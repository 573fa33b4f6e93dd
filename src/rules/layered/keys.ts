import { z } from "zod";
import { LIMITS } from "../../problems/limits.ts";
import { sizeWord, wholeNumber } from "../../troops/leaves.ts";
import { TRAITS } from "./checklist.ts";
import type { Laws } from "./kit.ts";

export function flag(usual: boolean, title: string, description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(usual).meta({ title, description });
}

/** The most soldiers of each Size, from Fine to Colossal. */
export const SIZE_TABLE: readonly number[] = [1, 12, 37, 75, 250, 700, 1250, 1800, 2500];

export const COMMON_OPTIONS = {
  criticals: flag(true, "Critical hits", "A hit in the threat range that is confirmed multiplies dice and Might."),
  iterativeAttacks: flag(
    true,
    "Iterative attacks",
    "A full attack has one more attack for each 5 points of base attack above 1, four at most.",
  ),
  fumbles: flag(
    false,
    "Fumbles",
    "A natural 1 disorients an attacker, and bars a broken force from rallying for 1d4 rounds.",
  ),
  rallyDc: z.enum(["flat", "size"]).default("flat").meta({
    title: "Rally DC",
    description: "flat is DC 15; size adds the Sizes by which the biggest enemy is bigger.",
  }),
  heavyBlow: z
    .union([z.enum(["off"]), z.number().gt(0).max(1)])
    .default("off")
    .meta({
      title: "Heavy blow",
      description: "A hit of this share of a layer, such as 0.45, calls for a rout check.",
    }),
  sizeTable: z
    .array(wholeNumber(1, LIMITS.soldiersInForce))
    .length(SIZE_TABLE.length)
    .refine(
      (tops) => tops.every((top, size) => top > (tops[size - 1] ?? 0)),
      "Each Size must hold more soldiers than the one before.",
    )
    .default([...SIZE_TABLE])
    .meta({
      title: "Size table",
      description:
        "The most soldiers of each of the nine Sizes, from Fine to Colossal. Grand Scale counts them in hundreds.",
    }),
  creatureSize: flag(
    false,
    "Creature size",
    "A force mostly of Huge or Colossal creatures is one or two Sizes bigger; of Tiny or Fine ones, smaller.",
  ),
  mixedClasses: flag(
    false,
    "Mixed classes",
    "Each class but the largest adds its Sizes above Medium, at least 1, to every Drill DC.",
  ),
  sharedCommand: flag(
    true,
    "Shared command",
    "A general named on several forces needs a Drill check each turn for all but the first.",
  ),
  survival: z.enum(["death", "maimOnFumble", "deathOnFumble"]).default("death").meta({
    title: "Survival",
    description:
      "What a failed Fortitude save in a destroyed force means: death; death, but a maiming on a natural 1; or a maiming, but death on a natural 1.",
  }),
  survivalOnRout: flag(false, "Survival on rout", "The characters of a force that flees the field make the save too."),
  considerableShare: z.number().gt(0).max(1).default(0.1).meta({
    title: "Considerable numbers",
    description: "The share of a force that counts as considerable numbers in the Might and AC checklists.",
  }),
};

export type CommonOptions = z.output<z.ZodObject<typeof COMMON_OPTIONS>> & Pick<Laws, "roundLimit">;

export const CHECKLIST_KEYS = {
  traits: z.array(z.enum(TRAITS)).optional().meta({
    title: "Traits",
    description: "Items of the Might and AC checklists to tick, beside those that its soldiers have.",
  }),
  specialDamage: wholeNumber(0).optional().meta({
    title: "Special attack",
    description: "The least damage of its best special attack or spell: +1 Might for each full 10.",
  }),
};

export const COMMON_STATS = {
  size: sizeWord
    .optional()
    .meta({ title: "Size", description: "The force's Size, in place of the one that its head count gives." }),
  hp: wholeNumber(1).optional().meta({
    title: "Hit points",
    description: "The hit points of one layer, or of a whole unit under the squad rules.",
  }),
  ac: wholeNumber().optional().meta({ title: "AC", description: "The final AC, with the general's part in it." }),
  speed: wholeNumber(0, 1000).optional().meta({ title: "Speed", description: "In feet." }),
};

export type CommonStats = z.output<z.ZodObject<typeof COMMON_STATS>>;

type Own = Pick<
  Laws,
  | "morale"
  | "desertOn"
  | "calledShotPenalty"
  | "formations"
  | "carryOver"
  | "mercy"
  | "rallied"
  | "footprints"
  | "baseAttack"
  | "leadership"
>;

/** Both systems' laws are made here, so that they have one layout. */
export function lawsOf(given: CommonOptions, own: Own, hundreds: boolean): Laws {
  const { roundLimit, criticals, iterativeAttacks, fumbles, rallyDc, survival, survivalOnRout, sharedCommand } = given;
  return {
    roundLimit,
    criticals,
    iterativeAttacks,
    fumbles,
    rallyDc,
    survival,
    survivalOnRout,
    sharedCommand,
    heavyBlow: given.heavyBlow === "off" ? 0 : given.heavyBlow,
    ...own,
    mustering: { ...given, headsInOne: hundreds ? 100 : 1 },
  };
}

/** The options that a force is worked out by. */
export function musteringOf<O extends CommonOptions = CommonOptions>(laws: Laws): O & { readonly headsInOne: number } {
  return laws.mustering as O & { readonly headsInOne: number };
}
