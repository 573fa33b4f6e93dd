// What a GM should know before trusting these rules with a battle.
import { averageRoll } from "../../dice/notation.ts";
import { numeral } from "../../problems/words.ts";
import { average } from "../../troops/creature.ts";
import { weightOf } from "./forming.ts";
import type { SquadBattle, Unit } from "./kit.ts";
import { kindOf, rankOf, SQUAD } from "./organisation.ts";
import { canHit } from "./targets.ts";

const MOST_FITTING = 2_500;

function inPlay({ forces }: SquadBattle): Unit[] {
  return forces.filter(({ gone }) => gone === null);
}

export function misfit(battle: SquadBattle): string | null {
  const units = inPlay(battle);
  const heads = units.reduce((sum, { figures }) => sum + figures.count, 0);
  return heads > MOST_FITTING
    ? `No unit is larger than 128, so ${numeral(heads)} soldiers make ${units.length} units; the squad rules suit a few hundred a side.`
    : null;
}

/** The hit points that a unit's soldiers have in the file for each individual that they count as; 0 if it gives none. */
function toughness({ plan: { troops }, figures }: Unit): number {
  return troops.length === 0 || figures.organisation === 1 ? 0 : average(troops, (troop) => troop.hp / weightOf(troop));
}

export function surprises(battle: SquadBattle): string[] {
  const units = inPlay(battle);
  const tough = battle.forces.map(toughness);
  const first = (holds: (unit: Unit, foe: Unit) => boolean, words: (unit: Unit, foe: Unit) => string): string[] => {
    for (const unit of units) {
      const foe = units.find((other) => other.team !== unit.team && holds(unit, other));
      if (foe !== undefined) return [words(unit, foe)];
    }
    return [];
  };
  return [
    ...first(
      ({ figures: own }, { figures: theirs }) =>
        rankOf(own.organisation) === SQUAD && rankOf(theirs.organisation) > SQUAD && own.hd > theirs.hd,
      (unit, foe) =>
        `Numbers count for little: ${unit.plan.name}, a squad of ${unit.figures.count}, has ${unit.figures.hd} hit dice, and ${foe.plan.name}, a ${kindOf(foe.figures.organisation)} of ${foe.figures.count}, only ${foe.figures.hd}.`,
    ),
    ...first(
      (unit, foe) => (tough[foe.id] as number) > 0 && (tough[unit.id] as number) >= 3 * (tough[foe.id] as number),
      (unit, foe) =>
        `The troops' own hit points, AC and weapons do not count, so the soldiers of ${unit.plan.name} are no better than those of ${foe.plan.name}.`,
    ),
    ...first(
      (unit, foe) => !canHit(battle, unit, foe),
      (unit, foe) => `A natural 20 is not special, so ${unit.plan.name} can never hit ${foe.plan.name}.`,
    ),
    ...first(
      ({ figures }, foe) =>
        foe.figures.organisation !== 1 &&
        figures.castings.some(
          ({ does, dice, times }) => does === "damage" && times > 1 && averageRoll(dice) * times >= foe.state.most,
        ),
      (unit, foe) =>
        `Spells are multiplied by half the casters, so one from ${unit.plan.name} can destroy ${foe.plan.name}.`,
    ),
  ];
}
