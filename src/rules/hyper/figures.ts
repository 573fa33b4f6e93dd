// From a force's troops to a unit's figures: rulings H2 and H4.
import { charactersOf, decimal, paceOf, rounded } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import { reachOf } from "../../battle/range.ts";
import { harmsStone } from "../../battle/structures.ts";
import type { Clerk, MusteredOf } from "../../battle/system.ts";
import { ONE_SQUARE } from "../../field/shape.ts";
import { listed } from "../../problems/words.ts";
import {
  type Attack,
  type AttackKind,
  abilityModifier,
  average,
  type Creature,
  headCount,
  type Troop,
} from "../../troops/creature.ts";
import type { UnitKeys } from "./keys.ts";
import {
  copyState,
  FEET_IN_SQUARE,
  type HyperKit,
  type HyperOptions,
  type Mix,
  type Skills,
  STEADY,
  type Strike,
} from "./kit.ts";

/** The troop lines of one creature type. */
type Kind = readonly Troop[];

function kindsOf(troops: readonly Troop[]): Kind[] {
  const kinds = new Map<string | null, Troop[]>();
  for (const troop of troops) kinds.set(troop.creature, [...(kinds.get(troop.creature) ?? []), troop]);
  return [...kinds.values()];
}

function nameOf(kind: Kind): string {
  const names = [...new Set(kind.map(({ name }) => name))];
  return names.length > 3 ? `${names[0]} and the like` : listed(names);
}

/** A mount is a creature type of its own, though it is no head to be counted. */
function mountsOf(troops: readonly Troop[]): Troop[] {
  return troops.flatMap(({ mount, count }) =>
    mount === null ? [] : [{ ...mount, count, creature: mount.name.toLowerCase(), mount: null }],
  );
}

function highestOf(attacks: readonly Attack[]): Attack {
  return attacks.reduce((best, one) =>
    (topOf(one) - topOf(best) || one.multiplier - best.multiplier) > 0 ? one : best,
  );
}

function topOf({ bonuses }: Attack): number {
  return Math.max(...bonuses);
}

function swingsOf(attacks: readonly Attack[]): number {
  return attacks.reduce((sum, { count, bonuses }) => sum + count * bonuses.length, 0);
}

function strikeFrom(kinds: readonly Kind[], troops: readonly Troop[], kind: AttackKind): Strike | null {
  // A type fights with the full attack of its best line.
  const routines = kinds.flatMap((lines) =>
    lines
      .map((line) => line[kind])
      .filter((attacks) => attacks.length > 0)
      .sort((a, b) => topOf(highestOf(b)) - topOf(highestOf(a)) || swingsOf(b) - swingsOf(a))
      .slice(0, 1),
  );
  if (routines.length === 0) return null;
  const highest = highestOf(routines.flat());
  return {
    kind,
    name: highest.name,
    bonus: topOf(highest),
    multiplier: highest.multiplier,
    increment: highest.increment,
    reach: kind === "melee" ? 1 : reachOf(highest, FEET_IN_SQUARE),
    further: swingsOf(routines.flat()) - 1,
    partners: routines.length - 1,
    harmsStone: harmsStone(troops, kind),
    siege: troops.some((troop) => troop[kind][0]?.siege),
  };
}

function isMindless({ abilities }: Creature): boolean {
  return abilities.int === null && abilities.wis !== null && abilities.con === null;
}

function skillsOf(troops: readonly Troop[]): Skills {
  const usual = (figure: (troop: Troop) => number): number => rounded(average(troops, figure));
  const beasts = troops.every(({ abilities }) => (abilities.int ?? 10) <= 2);
  return {
    hide: usual(({ skills }) => skills.hide),
    spot: usual(({ skills }) => skills.spot),
    bluff: usual(({ abilities }) => abilityModifier(abilities.cha)),
    senseMotive: usual(({ abilities }) => abilityModifier(abilities.wis)),
    baseAttack: usual(({ bab }) => bab),
    gullibility: troops.every(isMindless) ? null : beasts ? -8 : 0,
  };
}

function mixFrom(left: readonly Kind[], all: readonly Troop[]): Mix {
  const weakest = left[0] as Kind;
  const troops = left.flat();
  const kinds = kindsOf([...troops, ...mountsOf(troops)]);
  const plainAverage = (figure: (troop: Troop) => number): number =>
    kinds.reduce((sum, kind) => sum + average(kind, figure), 0) / kinds.length;
  const ac = rounded(plainAverage((troop) => troop.ac));
  const each = kinds.map((kind) => `${nameOf(kind)} ${decimal(average(kind, (troop) => troop.ac))}`);
  return {
    weakest: nameOf(weakest),
    lines: weakest.map((troop) => all.indexOf(troop)),
    hp: average(weakest, ({ hp }) => hp),
    stronger: headCount(troops) - headCount(weakest),
    ac,
    dodge: Math.max(0, ac - rounded(plainAverage(({ flatFooted }) => flatFooted))),
    melee: strikeFrom(kinds, troops, "melee"),
    ranged: strikeFrom(kinds, troops, "ranged"),
    skills: skillsOf(troops),
    acReason: kinds.length > 1 ? `The plain average of ${listed(each)}` : "Its soldiers' average",
  };
}

function mixesOf(troops: readonly Troop[]): Mix[] {
  const by = (figure: "hp" | "ac", a: Kind, b: Kind): number =>
    average(a, (troop) => troop[figure]) - average(b, (troop) => troop[figure]);
  const kinds = kindsOf(troops).sort((a, b) => by("hp", a, b) || by("ac", a, b) || (nameOf(a) < nameOf(b) ? -1 : 1));
  return kinds.map((_, lost) => mixFrom(kinds.slice(lost), troops));
}

export function musterUnit(plan: ForcePlan, options: HyperOptions, clerk: Clerk): MusteredOf<HyperKit>[] {
  const { troops } = plan;
  const count = headCount(troops);
  if (count === 0) {
    clerk.object(`${plan.name} needs troops: Hyper-Simplified counts heads, and takes nothing from stats.`);
    return [];
  }
  const fearless = troops.every((troop) => troop.fearless);
  const { breakAt = fearless ? 0 : options.breakAt, potions = 0, near = [] } = plan.keys as UnitKeys;
  const { speed, flies, reason } = paceOf(troops);
  const figures = {
    count,
    characters: charactersOf(plan),
    reasons: { speed: reason },
    mixes: mixesOf(troops),
    small: count <= options.individualScale,
    hp: troops.reduce((sum, troop) => sum + troop.count * troop.hp, 0),
    fearless,
    mounted: troops.some(({ mount }) => mount !== null),
    run: troops.some((troop) => (troop.mount ?? troop).armour === "heavy") ? 3 : 4,
    breakAt,
    potions,
    near,
  };
  const state = copyState({
    heads: count,
    mix: 0,
    wounds: 0,
    fear: STEADY,
    order: null,
    last: null,
    rolled: 0,
    slain: 0,
    hurt: 0,
    marched: 0,
    surprised: false,
    overlooked: false,
    edges: [],
    potions,
    lull: 0,
  });
  return [{ plan, figures, state, shape: ONE_SQUARE, speed, flies }];
}
