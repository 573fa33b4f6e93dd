import { z } from "zod";
import { attackText, nameText, wholeNumber } from "../../troops/leaves.ts";
import { CHECKLIST_KEYS, COMMON_OPTIONS, COMMON_STATS, type CommonOptions, flag } from "../layered/keys.ts";
import { SPELL_DEFINITIONS } from "../layered/spellbook.ts";

export const MASS_OPTIONS = {
  ...COMMON_OPTIONS,
  morale: z
    .enum(["rout", "off"])
    .default("rout")
    .meta({ title: "Morale", description: "Whether losses call for rout checks." }),
  dexterityToAc: flag(true, "Dexterity to AC", "The soldiers' Dex modifier counts toward the force's AC."),
  rangePenalties: flag(true, "Range penalties", "−2 for each range increment after the first."),
  checklistMight: flag(
    false,
    "Checklist Might",
    "Might comes from Grand Scale's checklist, not from the soldiers' weapons.",
  ),
  calledShotPenalty: wholeNumber(0, 100)
    .default(10)
    .meta({ title: "Called shot penalty", description: "Taken from an attack that is aimed at a special unit." }),
};

function modifier(title: string, description: string): z.ZodOptional<z.ZodNumber> {
  return wholeNumber(-100, 100).optional().meta({ title, description });
}

export const MASS_DEFINITIONS = {
  ...SPELL_DEFINITIONS,
  formations: z
    .record(
      nameText,
      z.strictObject({
        dc: modifier("DC", "Added to the DC of taking it up."),
        melee: modifier("AC against melee", "Added to AC against melee attacks."),
        ranged: modifier("AC against shots", "Added to AC against ranged attacks."),
        attack: modifier("Attack", "Added to the force's own attacks."),
      }),
    )
    .optional()
    .meta({ title: "Formations", description: "The GM's own formations for Mass Combat, by name." }),
};

/** The scores that every special unit starts with, in some order. */
const SPECIAL_SCORES = [15, 14, 13, 12, 10, 8];

const specialUnit = z.strictObject({
  name: nameText.meta({ title: "Name", description: "What the story calls it." }),
  class: nameText
    .optional()
    .meta({ title: "Class", description: "Its class, which gives its hit points and Fortitude. Fighter by default." }),
  level: wholeNumber(1, 100)
    .optional()
    .meta({ title: "Level", description: "No higher than the general's; half of it by default." }),
  con: wholeNumber(8, 15)
    .refine((score) => SPECIAL_SCORES.includes(score), "A special unit's scores are 15, 14, 13, 12, 10 and 8.")
    .optional()
    .meta({ title: "Constitution", description: "One of 15, 14, 13, 12, 10 and 8; 14 by default." }),
  fort: wholeNumber()
    .optional()
    .meta({ title: "Fortitude", description: "In place of the save that its class and level give." }),
});

export type SpecialUnit = z.output<typeof specialUnit>;

export const MASS_FORCE_KEYS = {
  ...CHECKLIST_KEYS,
  specialUnits: z
    .array(specialUnit)
    .max(8)
    .optional()
    .meta({ title: "Special units", description: "Names for its special units: it has one for each Size above Fine." }),
  gmControlled: z
    .boolean()
    .optional()
    .meta({ title: "The GM's own force", description: "Lets a special unit be of higher level than the general." }),
};

export const MASS_STATS = {
  ...COMMON_STATS,
  melee: attackText("melee")
    .optional()
    .meta({ title: "Melee", description: "The final melee attack. Its damage modifier is the Might." }),
  ranged: attackText("ranged")
    .optional()
    .meta({ title: "Ranged", description: "The final ranged attack. Its damage modifier is the Might." }),
};

type Read<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export type MassOptions = CommonOptions & Read<typeof MASS_OPTIONS> & Read<typeof MASS_DEFINITIONS>;
export type MassKeys = Read<typeof MASS_FORCE_KEYS>;
export type MassStats = Read<typeof MASS_STATS>;
