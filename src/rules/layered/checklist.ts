import type { ForcePlan } from "../../battle/plan.ts";
import { signed } from "../../problems/words.ts";
import { average, type Troop } from "../../troops/creature.ts";
import { COLOSSAL, HUGE } from "../../troops/size.ts";
import type { Casting } from "./kit.ts";

const has =
  (quality: RegExp) =>
  (troop: Troop): boolean =>
    troop.qualities.some((one) => quality.test(one));
const weapons = (troop: Troop): Troop["melee"] => [...troop.melee, ...troop.ranged];
const bulk = (troop: Troop): number => Math.max(troop.size, troop.mount?.size ?? 0);

const DEADLY = /^instant death/;
const REDUCTION = /damage reduction/;
const REGENERATION = /regeneration|fast healing/;
const SPELL_RESISTANCE = /spell resistance|immun\w+ to magic|magic immunity/;
const ENERGY_RESISTANCE = /^resist|energy resistance/;
const INCORPOREAL = /incorporeal/;

/** Which soldiers have each trait. */
const BEARERS = {
  "siege weapons": (troop) => weapons(troop).some(({ siege }) => siege),
  "huge creatures": (troop) => bulk(troop) >= HUGE,
  "colossal creatures": (troop) => bulk(troop) === COLOSSAL,
  "epic weapons": (troop) => weapons(troop).some(({ name }) => Number(/^\+(\d+)/.exec(name)?.[1]) >= 6),
  "instant death": has(DEADLY),
  "medium armour": (troop) => troop.armour === "medium" || troop.armour === "heavy",
  "heavy armour": (troop) => troop.armour === "heavy",
  shields: (troop) => troop.shield !== "none",
  "heavy shields": (troop) => troop.shield === "heavy",
  "natural armour": (troop) => troop.naturalArmour > 0,
  "damage reduction": has(REDUCTION),
  regeneration: has(REGENERATION),
  "spell resistance": has(SPELL_RESISTANCE),
  "energy resistance": (troop) => troop.immune.length > 0 || has(ENERGY_RESISTANCE)(troop),
  incorporeal: has(INCORPOREAL),
  "protective spells": () => false,
} as const satisfies Record<string, (troop: Troop) => boolean>;

export type Trait = keyof typeof BEARERS;
export const TRAITS = Object.keys(BEARERS) as [Trait, ...Trait[]];

/** These count however few have them. The rest need considerable numbers. */
const EVEN_A_FEW: readonly Trait[] = ["siege weapons", "instant death"];

export function isOnChecklist(quality: string): boolean {
  return [DEADLY, REDUCTION, REGENERATION, SPELL_RESISTANCE, ENERGY_RESISTANCE, INCORPOREAL].some((known) =>
    known.test(quality),
  );
}

/** The traits that the GM has ticked, and those that the soldiers have. */
export function traitsOf(plan: ForcePlan, castings: readonly Casting[], considerable: number): Set<Trait> {
  const { traits = [] } = plan.keys as { readonly traits?: readonly Trait[] };
  const share = (bears: (troop: Troop) => boolean): number => average(plan.troops, (troop) => (bears(troop) ? 1 : 0));
  const found = TRAITS.filter(
    (trait) => share(BEARERS[trait]) >= (EVEN_A_FEW.includes(trait) ? Number.MIN_VALUE : considerable - 1e-9),
  );
  const warded =
    castings.some(({ effect }) => (effect?.ac ?? 0) > 0) && !(share((troop) => troop.casterLevel > 0) < considerable);
  return new Set([...traits, ...found, ...(warded ? (["protective spells"] as const) : [])]);
}

export interface Tally {
  readonly value: number;
  readonly reason: string;
}

/** Each line gives the first of its traits that is ticked: they do not stack. */
type Checklist = readonly (readonly (readonly [Trait, number])[])[];

function tally(
  base: number,
  list: Checklist,
  traits: ReadonlySet<Trait>,
  more: readonly (readonly [string, number])[],
): Tally {
  const ticked = [
    ...list.flatMap((line) => line.filter(([trait]) => traits.has(trait)).slice(0, 1)),
    ...more.filter(([, value]) => value !== 0),
  ];
  return {
    value: ticked.reduce((sum, [, value]) => sum + value, base),
    reason: [`Starts at ${base}`, ...ticked.map(([name, value]) => `${signed(value)} ${name}`)].join(", "),
  };
}

const MIGHT: Checklist = [
  [["siege weapons", 1]],
  [
    ["colossal creatures", 2],
    ["huge creatures", 1],
  ],
  [["epic weapons", 1]],
  [["instant death", 2]],
];

/** Only the best damaging special attack counts, by the least that it can deal. */
export function checklistMight(plan: ForcePlan, traits: ReadonlySet<Trait>, castings: readonly Casting[]): Tally {
  const { specialDamage = 0 } = plan.keys as { readonly specialDamage?: number };
  const least = Math.max(
    specialDamage,
    ...castings.map(({ damage }) => (damage === null ? 0 : damage.count + damage.bonus)),
  );
  return tally(2, MIGHT, traits, [["special attack", Math.floor(least / 10)]]);
}

const AC: Checklist = [
  [
    ["heavy armour", 2],
    ["medium armour", 1],
  ],
  [
    ["heavy shields", 2],
    ["shields", 1],
  ],
  [["natural armour", 1]],
  [["damage reduction", 1]],
  [["regeneration", 1]],
  [["spell resistance", 1]],
  [["energy resistance", 1]],
  [["incorporeal", 1]],
  [["protective spells", 1]],
  [
    ["colossal creatures", -2],
    ["huge creatures", -1],
  ],
];

export function checklistAc(traits: ReadonlySet<Trait>, intelligence: number): Tally {
  return tally(10, AC, traits, [["general's Int", intelligence]]);
}
