// A rough weighing of armies, by which a forecast tells whether a quirk of the rules bears on who wins.
import { chanceOnD20 } from "../../command/odds.ts";
import { averageRoll } from "../../dice/notation.ts";
import { diceOf } from "./attack.ts";
import { attacksOf } from "./card.ts";
import type { LayeredBattle, LayeredForce } from "./kit.ts";
import { hpInAll } from "./layers.ts";
import { weaponsOf } from "./offers.ts";
import { menace } from "./targets.ts";

export interface Army {
  readonly name: string;
  readonly forces: readonly LayeredForce[];
  /** The forces of all other teams. */
  readonly foes: readonly LayeredForce[];
}

/** An army that is so many times the stronger wins whatever the quirks. */
export const OVERWHELMING = 3;

/** Each team that is still in the battle, if it has an enemy. */
export function armiesOf({ setup, forces }: LayeredBattle): Army[] {
  const left = forces.filter(({ gone }) => gone === null);
  return setup.teams
    .map((name, team) => ({
      name,
      forces: left.filter((force) => force.team === team),
      foes: left.filter((force) => force.team !== team),
    }))
    .filter((army) => army.forces.length > 0 && army.foes.length > 0);
}

export function sumOf(forces: readonly LayeredForce[], figure: (force: LayeredForce) => number): number {
  return forces.reduce((sum, force) => sum + figure(force), 0);
}

/** The damage of a force's usual hit. */
export function blowOf(force: LayeredForce): number {
  return Math.max(
    0,
    ...weaponsOf(force).map((weapon) => Math.max(1, averageRoll(diceOf(force, weapon)) + weapon.might)),
  );
}

/** Of a great army, so many forces are weighed, evenly spread. */
const SAMPLE = 12;

/** The damage that a force deals these enemies in a round; `capped`, where a hit takes one layer at most. */
export function harmOf(force: LayeredForce, foes: readonly LayeredForce[], capped: boolean): number {
  const spells = menace(force) > force.figures.menace ? menace(force) / 100 : 0;
  const attacks = attacksOf(force);
  const blow = blowOf(force);
  const against = ({ figures: { ac, layer } }: LayeredForce): number => {
    const most = capped ? layer : Number.POSITIVE_INFINITY;
    const hits = attacks.reduce((sum, bonus) => sum + chanceOnD20(bonus, ac), 0);
    return Math.max(hits * Math.min(blow, most), Math.min(spells, most));
  };
  const sample = foes.length <= SAMPLE ? foes : foes.filter((_, place) => (place * SAMPLE) % foes.length < SAMPLE);
  return sumOf(sample, against) / sample.length;
}

/** The rounds that some forces need to destroy others. */
export function roundsToDestroy(
  forces: readonly LayeredForce[],
  foes: readonly LayeredForce[],
  capped: boolean,
): number {
  return sumOf(foes, hpInAll) / sumOf(forces, (force) => harmOf(force, foes, capped));
}
