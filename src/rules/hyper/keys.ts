import { z } from "zod";
import type { FileKeys } from "../../battle/system.ts";
import { LIMITS } from "../../problems/limits.ts";
import { nameText, wholeNumber } from "../../troops/leaves.ts";

const share = z.number().min(0).max(1);

const FORCE_KEYS = {
  breakAt: share.optional().meta({
    title: "Quits at",
    description: "This unit's own share, in place of the option breakAt. 0 fights to the last.",
  }),
  potions: wholeNumber(0, LIMITS.soldiersInForce).optional().meta({
    title: "Potions",
    description: "Healing potions that it carries. Each brings one of its fallen back.",
  }),
  near: z.array(nameText).max(LIMITS.forces).optional().meta({
    title: "Near",
    description: "Without a map, the units and structures that share overflow with it.",
  }),
};

export type UnitKeys = z.infer<z.ZodObject<typeof FORCE_KEYS>>;

export const FILE_KEYS: FileKeys = {
  options: {
    individualScale: wholeNumber(0, 20).default(15).meta({
      title: "Individual scale",
      description: "A unit that falls to this many or fewer is handed to the GM. Up to 20.",
    }),
    breakAt: share.default(0.5).meta({
      title: "Quits at",
      description: "The automatic commander quits the field with a unit that is down to this share of its count.",
    }),
    overflowRange: wholeNumber(0, LIMITS.mapSquares).default(2).meta({
      title: "Overflow range",
      description: "Casualties past 100% fall on everything within so many squares of the target.",
    }),
  },
  definitions: {},
  force: FORCE_KEYS,
  stats: {},
};
