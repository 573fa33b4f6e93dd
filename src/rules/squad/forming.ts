// Which soldiers stand in which unit. A creature is never divided, and nobody is left out.
import { recounted } from "../../battle/mustering.ts";
import { LIMITS } from "../../problems/limits.ts";
import { headCount, type Troop } from "../../troops/creature.ts";
import { resolveTroop } from "../../troops/troop.ts";
import { individualsIn, largestUnit, type Organisation } from "./organisation.ts";

export interface Formed {
  readonly organisation: Organisation;
  readonly troops: readonly Troop[];
}

/** The individuals that one creature counts as in a unit, which are its hit dice. */
export function weightOf({ hitDice }: Troop): number {
  return Math.max(1, Math.min(Math.floor(hitDice), LIMITS.diceInRoll));
}

export function strengthOf(troops: readonly Troop[]): number {
  return troops.reduce((sum, troop) => sum + troop.count * weightOf(troop), 0);
}

/** Stand-ins for the soldiers of a unit that is given by its organisation alone. */
export function henchmen(count: number): Troop[] {
  return [resolveTroop({ name: "Henchman", count })];
}

/** How many of each line fill so many places. The last creature may be more than the places that are left for it. */
function draft(troops: readonly Troop[], places: number): number[] {
  let left = places;
  const taken = troops.map((troop) => {
    const count = Math.min(troop.count, Math.floor(left / weightOf(troop)));
    left -= count * weightOf(troop);
    return count;
  });
  if (left === 0) return taken;
  const spare = troops.filter((troop, line) => troop.count > (taken[line] as number));
  const line = troops.indexOf(spare.reduce((least, troop) => (weightOf(troop) < weightOf(least) ? troop : least)));
  return taken.with(line, (taken[line] as number) + 1);
}

/**
 * Fills the `wanted` units, and forms the rest into the largest that they make, of at most `most` individuals.
 * It stops as soon as there are more than any battle can hold.
 */
export function formUp(
  troops: readonly Troop[],
  wanted: readonly Organisation[],
  most: number,
  step: number,
): Formed[] {
  const units: Formed[] = [];
  const orders = [...wanted];
  for (let left = troops; left.length > 0 && units.length <= LIMITS.forces; ) {
    const strength = strengthOf(left);
    const organisation = orders.shift() ?? largestUnit(Math.min(strength, most), step);
    if (individualsIn(organisation) > strength) continue;
    const taken = draft(left, individualsIn(organisation));
    const own = recounted(left, taken);
    units.push({ organisation: headCount(own) === 1 ? 1 : organisation, troops: own });
    left = recounted(
      left,
      left.map(({ count }, line) => count - (taken[line] as number)),
    );
  }
  return units;
}
