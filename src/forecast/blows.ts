// The exact odds of an order's attack rolls, found by running the rules on each face of the d20.
import type { AttackEvent, BattleEvent, Modifier, Roll } from "../battle/events.ts";
import { chanceOnD20 } from "../command/odds.ts";
import type { Hand } from "../dice/roller.ts";
import type { Rehearsal } from "./rehearsal.ts";

export type Range = readonly [least: number, most: number];

/** A d20 roll against a number. */
export interface Throw {
  /** The weapon, or what the check is for. */
  readonly label: string;
  readonly chance: number;
  /** The least face that succeeds; null if none does. */
  readonly needs: number | null;
  readonly modifiers: readonly Modifier[];
  readonly against: Roll["against"];
}

export interface Blow extends Throw {
  /** What a hit deals, and a critical one; null where there is none. */
  readonly damage: Range | null;
  readonly critical: Range | null;
}

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

export function attacksBy(force: number, events: readonly BattleEvent[]): AttackEvent[] {
  return events.filter((event): event is AttackEvent => event.type === "attack" && event.force === force);
}

/** Dice on which a force misses with its first attacks, rolls this face for the next, and then rolls as told. */
function loaded(force: number, swing: number, face: number, confirms: boolean, high: boolean): Hand {
  let swings = 0;
  return ({ count, faces, purpose, force: roller }) => {
    if (roller !== force) return null;
    if (purpose === "attack") return swings++ === swing ? face : 1;
    if (swings === 0) return null;
    if (swings !== swing + 1) return count;
    return (count === 1 && faces === 20 && purpose !== "damage" ? confirms : high) ? count * faces : count;
  };
}

function rangeOf(attacks: readonly AttackEvent[]): Range | null {
  const amounts = attacks.map(({ damage }) => damage);
  return amounts.length === 0 ? null : [Math.min(...amounts), Math.max(...amounts)];
}

/** The most attacks of one order that are worked out. */
const MOST_BLOWS = 6;

/** Each attack of the order. `trial` is one in which it comes to blows, as a charge may not. */
export function blowsOf(rehearsal: Rehearsal, trial: number): Blow[] {
  const { force } = rehearsal;
  const thrown = (swing: number, face: number, confirms: boolean, high: boolean): AttackEvent[] =>
    attacksBy(force, rehearsal.run(trial, loaded(force, swing, face, confirms, high))).slice(swing, swing + 1);
  const misses = attacksBy(force, rehearsal.run(trial, loaded(force, 0, 1, false, false)));
  return misses.slice(0, MOST_BLOWS).map(({ weapon, rolls: [roll] }, swing) => {
    const hitting = FACES.filter((face) => thrown(swing, face, false, false)[0]?.hit);
    const hits = [
      ...hitting.slice(0, 1).flatMap((face) => thrown(swing, face, false, false)),
      ...hitting.slice(-2).flatMap((face) => thrown(swing, face, false, true)),
      ...hitting.slice(-1).flatMap((face) => [...thrown(swing, face, true, false), ...thrown(swing, face, true, true)]),
    ];
    return {
      label: weapon,
      chance: hitting.length / FACES.length,
      needs: hitting[0] ?? null,
      modifiers: roll?.modifiers ?? [],
      against: roll?.against ?? null,
      damage: rangeOf(hits.filter(({ critical }) => !critical)),
      critical: rangeOf(hits.filter(({ critical }) => critical)),
    };
  });
}

/** The first d20 that a force throws against a number before any attack: the check for a charge, or a called shot. */
export function checkIn(force: number, events: readonly BattleEvent[]): Throw | null {
  const first = events.find((event) => (event.force === force || event.target === force) && event.rolls?.length);
  const roll = first?.force !== force || first.type === "attack" ? undefined : first.rolls?.[0];
  if (roll === undefined || roll.dice !== "1d20" || roll.against === null) return null;
  const { label, modifiers, against, total, rolled } = roll;
  const chance = Math.round(20 * chanceOnD20(total - rolled, against.value)) / 20;
  return { label, chance, needs: Math.round(21 - 20 * chance), modifiers, against };
}
