import { z } from "zod";
import { wholeNumber } from "../../troops/leaves.ts";
import { MOTIVATIONS } from "./kit.ts";

export const SQUAD_OPTIONS = {
  squadStep: wholeNumber(1, 4)
    .refine((step) => step !== 3, "The squad step is 1, 2 or 4.")
    .default(2)
    .meta({
      title: "Squad step",
      description: "2 allows squads of 4, 6 and 8; 4 allows only 4 and 8; 1 allows any from 4 to 8.",
    }),
  hitDie: wholeNumber(1, 100)
    .default(8)
    .meta({ title: "Hit die", description: "The sides of the dice that hit points are rolled on." }),
  moraleScore: z
    .union([z.enum(["off"]), wholeNumber(2, 12)])
    .default("off")
    .meta({
      title: "Morale score",
      description: "Given a score from 2 to 12, a unit that falls to half its hit points flees if 2d6 rolls above it.",
    }),
  motivation: z
    .array(z.enum(MOTIVATIONS))
    .max(MOTIVATIONS.length)
    .default(["attack"])
    .meta({ title: "Motivation", description: "The rolls to which a hero adds half their level." }),
};

const individuals = wholeNumber(1);
const squads = z.array(individuals).max(100);

export const SQUAD_FORCE_KEYS = {
  organisation: z
    .union([individuals, squads, z.array(squads).max(100)])
    .optional()
    .meta({
      title: "Organisation",
      description:
        "8 is a squad, [8, 8, 6] a platoon and [[8, 8], [8, 6]] a company; with 1, each soldier stands alone. Left out, the troops are formed up.",
    }),
};

export const SQUAD_STATS = {
  hp: wholeNumber(1)
    .optional()
    .meta({ title: "Hit points", description: "The hit points of the whole unit, in place of the roll." }),
};
