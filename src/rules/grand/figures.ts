import { z } from "zod";
import { charactersOf, decimal, rounded } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import { abilityModifier } from "../../troops/creature.ts";
import { wholeNumber } from "../../troops/leaves.ts";
import { checklistAc, checklistMight, traitsOf } from "../layered/checklist.ts";
import { averageHp, musteredFrom } from "../layered/figures.ts";
import { COMMON_OPTIONS, COMMON_STATS, type CommonOptions, musteringOf } from "../layered/keys.ts";
import type { Laws, LayeredMustered } from "../layered/kit.ts";
import { castingsOf, type Spell } from "../layered/spellbook.ts";

export const GRAND_OPTIONS = {
  ...COMMON_OPTIONS,
  turn: z.enum(["month", "week"]).default("month").meta({
    title: "Turn",
    description: "A month has squares of 112 miles and a third of the soldiers' hit points; a week has 28 miles.",
  }),
  weekHp: z.enum(["half", "twoThirds"]).default("half").meta({
    title: "Hit points by the week",
    description: "The share of the soldiers' hit points that a layer has in weekly turns.",
  }),
  morale: z.enum(["rout", "loyalty", "off"]).default("rout").meta({
    title: "Morale",
    description: "What losses call for: a rout check, a loyalty check (Grand Scale only), or nothing.",
  }),
  desertOn: z.enum(["failure", "fumble"]).default("failure").meta({
    title: "Desertion",
    description:
      "Under loyalty: a failure leaves the war and a natural 1 changes sides; or only a natural 1 has an effect, and it is to leave.",
  }),
};

export type GrandOptions = CommonOptions &
  z.output<z.ZodObject<typeof GRAND_OPTIONS>> & { readonly spells?: Record<string, Spell> };

export const GRAND_STATS = {
  ...COMMON_STATS,
  might: wholeNumber().optional().meta({ title: "Might", description: "Added to the damage die of the force's Size." }),
};

const SHARES = { month: [1 / 3, "a third"], half: [1 / 2, "half"], twoThirds: [2 / 3, "two thirds"] } as const;

export function workOut(plan: ForcePlan, count: number, laws: Laws): LayeredMustered {
  const { turn, weekHp, considerableShare, spells } = musteringOf<GrandOptions>(laws);
  const stats = plan.stats as z.output<z.ZodObject<typeof GRAND_STATS>>;
  const intelligence = abilityModifier(plan.general.int);
  const { castings } = castingsOf(plan, spells);
  const traits = traitsOf(plan, castings, considerableShare);
  const might = checklistMight(plan, traits, castings);
  const ac = checklistAc(traits, intelligence);
  const hp = averageHp(plan.troops);
  const [share, shareName] = SHARES[turn === "month" ? turn : weekHp];
  return musteredFrom(plan, count, laws, {
    characters: charactersOf(plan),
    layer: Math.max(1, rounded(rounded(hp) * share)),
    ac: ac.value,
    dexterity: 0,
    armour: 0,
    leadership: intelligence,
    baseAttack: plan.drill,
    melee: {
      name: "attack",
      kind: "melee",
      dice: null,
      might: stats.might ?? might.value,
      threat: 20,
      multiplier: 2,
      increment: 0,
      reach: 1,
      trait: null,
    },
    ranged: null,
    castings: [],
    casts: [],
    reasons: {
      layer: `Soldiers' average ${decimal(hp)}, of which ${shareName}`,
      ac: ac.reason,
      melee: stats.might === undefined ? might.reason : "As the file states",
    },
  });
}
