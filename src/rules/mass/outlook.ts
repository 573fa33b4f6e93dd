import { MOST_WEIGHED } from "../../command/odds.ts";
import { NOBODY } from "../../dice/roller.ts";
import type { LayeredBattle, LayeredForce } from "../layered/kit.ts";

/** What a force's general sees on looking round. */
export interface Outlook {
  nearest: LayeredForce | null;
  distance: number;
  /** The nearest enemy that could fall on it in melee next turn. */
  threat: LayeredForce | null;
  threatDistance: number;
  /** The damage a round that could reach it in melee, and by shots. */
  danger: number;
  shot: number;
  /** The squares that it can advance and still be out of every melee enemy's reach. */
  room: number;
}

export function outlookOf(battle: LayeredBattle, force: LayeredForce): Outlook {
  const outlook: Outlook = {
    nearest: null,
    distance: 1000,
    threat: null,
    threatDistance: 1000,
    danger: 0,
    shot: 0,
    room: 1000,
  };
  const foes = battle.foes(force);
  const { field } = battle;
  const count = field.mapped ? foes.length : Math.min(foes.length, MOST_WEIGHED);
  for (let index = 0; index < count; index++) {
    const foe = battle.force(foes[index] as number);
    const distance = field.distance(force, foe);
    if (distance < outlook.distance) {
      outlook.nearest = foe;
      outlook.distance = distance;
    }
    if (foe.state.routing) continue;
    const { ranged, menace } = foe.figures;
    if (!foe.figures.closes) {
      if (ranged !== null && distance <= ranged.reach && (foe.quarry === force.id || foe.quarry === NOBODY))
        outlook.shot += (menace / 100) | 0;
      continue;
    }
    // An enemy that is set on another is no threat, and nor is one that has shown no wish to come on.
    if (
      foe.quarry === NOBODY
        ? battle.round > 2 && distance > 1
        : foe.quarry !== force.id && battle.force(foe.quarry).present
    )
      continue;
    const beyond = distance - 1 - ((foe.speed / 5) | 0) * 2;
    outlook.room = Math.min(outlook.room, beyond - 1);
    if (beyond > 0) continue;
    outlook.danger += (menace / 100) | 0;
    if (distance < outlook.threatDistance) {
      outlook.threat = foe;
      outlook.threatDistance = distance;
    }
  }
  return outlook;
}
