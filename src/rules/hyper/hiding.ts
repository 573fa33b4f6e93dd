// Hide against Spot, and surprise: rulings A9 and H10.
import { hasEffect } from "../../battle/effects.ts";
import { mark } from "../../battle/events.ts";
import { reveal } from "../../battle/presence.ts";
import { stands } from "../../battle/structures.ts";
import { RAMPART, WOODS } from "../../field/ground.ts";
import { inReach } from "./attack.ts";
import { modified, report, type Throw, throwFor } from "./checks.ts";
import { type Declaration, declarationOf, type HyperBattle, strikeOf, type Unit } from "./kit.ts";
import { besideFoe, standingAt } from "./movement.ts";

/** Further off than this, in squares, a unit makes no Spot check. */
const SIGHT = 20;

/** Why a unit cannot hide where it stands, or null. */
export function hidingRefusal(battle: HyperBattle, unit: Unit): string | null {
  if (unit.hidden) return "It is already hidden.";
  const screened =
    battle.field.standsOn(unit, WOODS | RAMPART) ||
    hasEffect(unit, "cover") ||
    hasEffect(unit, "concealment") ||
    battle.setup.structures.some(({ shelters }, id) => shelters.includes(unit.id) && stands(battle, id));
  if (!screened) return "It needs woods, ramparts, a shelter, cover or concealment to hide in.";
  return besideFoe(battle, unit) !== null ? "It cannot hide with an enemy beside it." : null;
}

/** Each of these units rolls one Hide, and each of their enemies one Spot. Gives those that nobody saw. */
function escapeNotice(battle: HyperBattle, hiders: readonly Unit[]): Unit[] {
  const hides = hiders.map((unit) => throwFor(battle, unit, "Hide", "hide"));
  for (const hide of hides) report(battle, "hide", hide, null, true, null);
  const seen = new Set<Unit>();
  for (const id of battle.turnOrder) {
    const watcher = battle.force(id);
    let spot: Throw | null = null;
    for (const hide of watcher.present ? hides : []) {
      const distance = battle.field.distance(watcher, hide.unit);
      if (hide.unit.team === watcher.team || distance > SIGHT || seen.has(hide.unit)) continue;
      spot ??= throwFor(battle, watcher, "Spot", "spot");
      const look = modified(spot, 1 - distance, "distance");
      if (report(battle, "spot", look, mark("Hide", hide.total), look.total > hide.total, hide.unit))
        seen.add(hide.unit);
    }
  }
  return hiders.filter((unit) => !seen.has(unit));
}

/** The enemy that a unit's declared attack will reach if that enemy stands still. */
function victimOf(battle: HyperBattle, unit: Unit): Unit | null {
  const { type, target, weapon, path } = unit.state.order as Declaration;
  const strike = type === "attack" || type === "charge" ? strikeOf(unit, weapon) : null;
  if (strike === null) return null;
  const foe = battle.force(target);
  return inReach(battle, standingAt(unit, path), strike, foe, foe.flies) ? foe : null;
}

export function surprise(battle: HyperBattle, attacker: Unit, victim: Unit): void {
  reveal(battle, attacker);
  if (victim.state.surprised) return;
  victim.state.surprised = true;
  battle.events?.push({ type: "surprise", force: attacker.id, target: victim.id });
}

/** Before anyone moves: the hidden may be spotted, and those that strike unseen stop their victims from acting. */
export function springAmbushes(battle: HyperBattle): void {
  const lurkers = battle.turnOrder.map((id) => battle.force(id)).filter((unit) => unit.present && unit.hidden);
  const exposed = lurkers.filter((unit) => !unit.state.overlooked || victimOf(battle, unit) === null);
  const unseen = exposed.length === 0 ? [] : escapeNotice(battle, exposed);
  for (const unit of exposed) if (!unseen.includes(unit)) reveal(battle, unit);
  for (const unit of unseen) unit.state.overlooked = true;
  const ambushes = lurkers.map((unit) => [unit, unit.hidden ? victimOf(battle, unit) : null] as const);
  for (const [unit, victim] of ambushes) {
    if (victim === null) continue;
    surprise(battle, unit, victim);
    victim.state.order = declarationOf({ type: "hold", force: victim.id });
  }
}

/** After the attacks, the units that were ordered to hide try to. */
export function slipAway(battle: HyperBattle, hiders: readonly Unit[]): void {
  const able = hiders.filter((unit) => unit.present && hidingRefusal(battle, unit) === null);
  for (const unit of escapeNotice(battle, able)) {
    unit.hidden = true;
    unit.state.overlooked = true;
    battle.lookAgain();
  }
}
