import { charactersOf, decimal, rounded } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import { reachOf } from "../../battle/range.ts";
import { type Dice, dice } from "../../dice/notation.ts";
import { signed } from "../../problems/words.ts";
import { parseAttacks } from "../../troops/attack.ts";
import {
  type Attack,
  type AttackKind,
  abilityModifier,
  average,
  headCount,
  type Troop,
} from "../../troops/creature.ts";
import { checklistMight, type Tally, traitsOf } from "../layered/checklist.ts";
import { averageHp, musteredFrom, sizeOf } from "../layered/figures.ts";
import { musteringOf } from "../layered/keys.ts";
import type { Laws, LayeredMustered, Weapon } from "../layered/kit.ts";
import { FEET_IN_SQUARE } from "../layered/modifiers.ts";
import { castingsOf } from "../layered/spellbook.ts";
import type { MassOptions, MassStats } from "./keys.ts";
import { asCharacter, specialUnitsOf } from "./special-units.ts";

const DIE_FACES = [4, 6, 8, 10, 12, 20];

/** The carriers' own dice if all have the same, or else the die nearest their average top roll, ties down. */
function damageDie(carriers: readonly Troop[], kind: AttackKind): { readonly die: Dice; readonly reason: string } {
  const damage = (troop: Troop): Dice => (troop[kind][0] as Attack).damage;
  const { count, faces } = damage(carriers[0] as Troop);
  if (carriers.every((troop) => damage(troop).count === count && damage(troop).faces === faces))
    return { die: dice(count, faces), reason: "" };
  const top = average(carriers, (troop) => damage(troop).count * damage(troop).faces);
  const nearest = DIE_FACES.reduce((best, other) =>
    Math.abs(other - top) < Math.abs(best - top) - 1e-9 ? other : best,
  );
  return { die: dice(1, nearest), reason: `Top rolls average ${decimal(top)}: a d${nearest}` };
}

/** The weapon that most soldiers carry, ties to the first listed. */
function commonest(
  carriers: readonly Troop[],
  kind: AttackKind,
): { readonly attack: Attack; readonly mounted: boolean } {
  const tallies = new Map<string, { attack: Attack; mounted: boolean; count: number }>();
  for (const troop of carriers) {
    const attack = troop[kind][0] as Attack;
    const key = [attack.name.toLowerCase(), attack.threat, attack.multiplier, attack.increment].join();
    const tally = tallies.get(key) ?? { attack, mounted: troop.mount !== null, count: 0 };
    tally.count += troop.count;
    tallies.set(key, tally);
  }
  return [...tallies.values()].reduce((most, other) => (other.count > most.count ? other : most));
}

function traitOf({ name, kind, siege }: Attack, mounted: boolean): Weapon["trait"] {
  if (siege) return "siege";
  if (kind === "ranged") return null;
  if (/\blance/i.test(name)) return mounted ? "lance" : null;
  return /(?<!short ?)spear|trident|halberd|urgrosh|\bpike/i.test(name) ? "spear" : null;
}

function weaponOf(attack: Attack, mounted: boolean, die: Dice, might: number, options: MassOptions): Weapon {
  const { name, kind, threat, multiplier } = attack;
  const increment = options.rangePenalties ? attack.increment : 0;
  return {
    name,
    kind,
    dice: die,
    might,
    threat,
    multiplier,
    increment,
    reach: reachOf(attack, FEET_IN_SQUARE),
    trait: traitOf(attack, mounted),
  };
}

function armed(
  plan: ForcePlan,
  kind: AttackKind,
  options: MassOptions,
  checklist: Tally | null,
): readonly [Weapon | null, string] {
  const stated = (plan.stats as MassStats)[kind];
  if (stated !== undefined) {
    const [attack] = parseAttacks(stated, kind);
    return [
      attack === undefined
        ? null
        : weaponOf(attack, false, { ...attack.damage, bonus: 0 }, attack.damage.bonus, options),
      "",
    ];
  }
  const carriers = plan.troops.filter((troop) => troop[kind].length > 0);
  if (carriers.length === 0) return [null, ""];
  const { die, reason } = damageDie(carriers, kind);
  const { attack, mounted } = commonest(carriers, kind);
  // Those who carry no such weapon count as well, and bring it down.
  const exact = average(plan.troops, (troop) => troop[kind][0]?.damage.bonus ?? 0);
  const might = checklist?.value ?? rounded(exact);
  const share =
    headCount(carriers) < headCount(plan.troops) ? `${headCount(carriers)} of ${headCount(plan.troops)} carry one` : "";
  const why = checklist
    ? `Might ${might}: ${checklist.reason.toLowerCase()}`
    : exact === might
      ? `Might ${signed(might)}`
      : `Might ${decimal(exact)} rounds to ${signed(might)}`;
  return [weaponOf(attack, mounted, die, might, options), [share, reason, why].filter(Boolean).join("; ")];
}

/** The Dex modifier that is in a soldier's AC, as far as it is known. */
function dexterityOf({ ac, flatFooted, abilities }: Troop): number {
  return ac > flatFooted ? ac - flatFooted : Math.min(0, abilityModifier(abilities.dex));
}

export function workOut(plan: ForcePlan, count: number, laws: Laws): LayeredMustered {
  const options = musteringOf<MassOptions>(laws);
  const { troops, general } = plan;
  const mean = (figure: (troop: Troop) => number, usual: number): number =>
    troops.length === 0 ? usual : average(troops, figure);
  const { castings, casts } = castingsOf(plan, options.spells);
  const checklist = options.checklistMight
    ? checklistMight(plan, traitsOf(plan, castings, options.considerableShare), castings)
    : null;
  const [melee, meleeReason] = armed(plan, "melee", options, checklist);
  const [ranged, rangedReason] = armed(plan, "ranged", options, checklist);
  const hp = averageHp(troops);
  const ac = mean((troop) => troop.ac - (options.dexterityToAc ? 0 : dexterityOf(troop)), 10);
  const wisdom = abilityModifier(general.wis);
  return musteredFrom(plan, count, laws, {
    characters: [...charactersOf(plan), ...specialUnitsOf(plan, sizeOf(plan, count, laws).size).map(asCharacter)],
    layer: Math.max(1, rounded(hp)),
    ac: rounded(ac) + wisdom,
    dexterity: options.dexterityToAc ? rounded(mean(dexterityOf, 0)) : 0,
    armour: rounded(mean((troop) => troop.ac - troop.touch, 0)),
    leadership: abilityModifier(general.cha),
    baseAttack: general.bab,
    melee,
    ranged,
    castings,
    casts,
    reasons: {
      layer: `Soldiers' average ${decimal(hp)}`,
      ac: `Soldiers' average ${decimal(ac)}${options.dexterityToAc ? "" : " without Dex"}, general's Wis ${signed(wisdom)}`,
      melee: meleeReason,
      ranged: rangedReason,
    },
  });
}
