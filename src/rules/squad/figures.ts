import { charactersOf, paceOf } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import { averageRoll, type Dice, dice } from "../../dice/notation.ts";
import { ONE_SQUARE } from "../../field/shape.ts";
import { ENERGIES, headCount, type Troop } from "../../troops/creature.ts";
import { weightOf } from "./forming.ts";
import { freshState, type Motivation, type MusteredUnit, type SquadFigures, type SquadOptions } from "./kit.ts";
import { individualsIn, kindOf, type Organisation, partsInWords, partsOf } from "./organisation.ts";
import { castingsOf } from "./spellbook.ts";

type Statistics = Pick<SquadFigures, "hd" | "ac" | "melee" | "ranged" | "reasons">;

/** Each kind's hit dice and damage before its parts are added, and its ascending AC. */
const BASES = {
  individual: { hd: 1, ac: 12, damage: 0 },
  squad: { hd: 2, ac: 12, damage: 0 },
  platoon: { hd: 4, ac: 14, damage: 2 },
  company: { hd: 4, ac: 16, damage: 4 },
} as const;

/** The descending AC for an ascending one. */
export function descending(ac: number): number {
  return 19 - ac;
}

function statisticsOf(organisation: Organisation): Statistics {
  const kind = kindOf(organisation);
  const { hd, ac, damage } = BASES[kind];
  const parts = partsOf(organisation).length;
  const words = partsInWords(organisation);
  const base = damage === 0 ? "1d6" : `1d6 + ${damage}`;
  return {
    hd: hd + parts,
    ac,
    melee: dice(1, 6, damage + parts),
    ranged: dice(1, 6, damage + (parts >> 1)),
    reasons:
      parts === 0
        ? sameReason("A henchman's")
        : {
            hd: `${hd} + ${words}`,
            ac: `A ${kind}'s`,
            melee: `${base} + ${words}`,
            ranged: `${base} + half of ${words}`,
          },
  };
}

function sameReason(reason: string): Statistics["reasons"] {
  return { hd: reason, ac: reason, melee: reason, ranged: reason };
}

/** There is one attack roll a round, so only its main weapon of each kind counts. */
function ownStatistics(creature: Troop): Statistics {
  const ranged = creature.ranged[0]?.damage ?? null;
  return {
    hd: weightOf(creature),
    ac: creature.ac,
    melee: creature.melee[0]?.damage ?? (ranged === null ? dice(1, 6) : null),
    ranged,
    reasons: sameReason("Its own, since it stands alone"),
  };
}

/** The figures that follow from who is with a unit. A general who is a player character is a hero too. */
export function leadership(
  plan: ForcePlan,
  options: SquadOptions,
): Pick<SquadFigures, "motivation" | "characters"> & { readonly reason: string } {
  const { general, heroes } = plan;
  const all = general.player ? [...heroes, { name: general.name ?? "Its general", level: general.level }] : heroes;
  const [best] = all.toSorted((a, b) => b.level - a.level);
  const on = (roll: Motivation): number => (options.motivation.includes(roll) ? (best?.level ?? 0) >> 1 : 0);
  return {
    motivation: { attack: on("attack"), damage: on("damage"), initiative: on("initiative") },
    characters: charactersOf(plan),
    reason: best === undefined ? "" : `Half the level of ${best.name} (${best.level})`,
  };
}

export function isMagicUser({ casterLevel, spells }: Troop): boolean {
  return casterLevel > 0 || spells.length > 0;
}

export function hasMagicUsers({ spells, troops }: ForcePlan): boolean {
  return spells.length > 0 || troops.some(isMagicUser);
}

function wouldShoot({ melee, ranged }: Troop): boolean {
  const usual = (damage: Dice | undefined): number => (damage === undefined ? 0 : averageRoll(damage));
  return usual(ranged[0]?.damage) > usual(melee[0]?.damage);
}

/** Works out one unit, whose plan has its own soldiers and no others. */
export function workOut(plan: ForcePlan, organisation: Organisation, options: SquadOptions): MusteredUnit {
  const { troops } = plan;
  const [first] = troops;
  const monster = organisation === 1 && first !== undefined && weightOf(first) > 1;
  const { hd, ac, melee, ranged, reasons } = monster ? ownStatistics(first) : statisticsOf(organisation);
  const { speed, flies, reason: pace } = paceOf(troops);
  const { motivation, characters, reason: hero } = leadership(plan, options);
  const all = (has: (troop: Troop) => boolean): boolean => first !== undefined && troops.every(has);
  const figures: SquadFigures = {
    count: headCount(troops) || individualsIn(organisation),
    characters,
    reasons: {
      ...reasons,
      initiative: organisation === 1 ? "An individual adds nothing" : partsInWords(organisation),
      speed: pace,
      hero,
    },
    organisation,
    hd,
    hp: null,
    ac,
    melee,
    ranged,
    initiative: partsOf(organisation).length,
    motivation,
    magicUsers: hasMagicUsers(plan),
    castings: castingsOf(plan, individualsIn(organisation)),
    immune: ENERGIES.filter((energy) => all(({ immune }) => immune.includes(energy))),
    fearless: all(({ fearless }) => fearless),
    archers: ranged !== null && 2 * headCount(troops.filter(wouldShoot)) > headCount(troops),
  };
  return { plan, figures, state: freshState(figures, options), shape: ONE_SQUARE, speed, flies };
}

/** The same unit with hit points that are not rolled. */
export function withHitPoints(unit: MusteredUnit, hp: number, reason: string, options: SquadOptions): MusteredUnit {
  const figures = { ...unit.figures, hp, reasons: { ...unit.figures.reasons, most: reason } };
  return { ...unit, figures, state: freshState(figures, options) };
}
