// When the automatic commander changes formation.
import { attackOrder, drillChance } from "../layered/commander.ts";
import {
  type Formation,
  type LayeredBattle,
  type LayeredForce,
  type LayeredOrder,
  OPEN,
  type Weapon,
} from "../layered/kit.ts";
import { formationDc } from "./formations.ts";
import type { Outlook } from "./outlook.ts";

function meritOf({ melee, ranged, attack }: Formation, force: LayeredForce, outlook: Outlook): number {
  return melee * outlook.danger + ranged * outlook.shot + attack * ((force.figures.menace / 100) | 0);
}

/** The formation that best meets what threatens a force, if it is not in it and is likely to pass the check. */
function betterFormation(battle: LayeredBattle, force: LayeredForce, outlook: Outlook): LayeredOrder | null {
  const { state } = force;
  if (state.formed === battle.round || state.stance !== OPEN) return null;
  let best: Formation | null = null;
  let most = meritOf(state.formation, force, outlook) + 1;
  for (const formation of battle.options.formations) {
    const merit = meritOf(formation, force, outlook);
    if (merit <= most || drillChance(battle, force, formationDc(force, formation.dc, null)) < 0.5) continue;
    best = formation;
    most = merit;
  }
  return best === null ? null : { type: "formation", force: force.id, formation: best.name };
}

/** Whether a force can spare the move action for a change of formation before it attacks. */
export function mayReform({ state, figures }: LayeredForce): boolean {
  return state.actions === 2 && figures.swings <= 2;
}

/** An attack, after a change of formation where that pays. */
export function formedAttack(
  battle: LayeredBattle,
  force: LayeredForce,
  outlook: Outlook,
  weapon: Weapon,
  target: LayeredForce,
): LayeredOrder {
  const change = mayReform(force) ? betterFormation(battle, force, outlook) : null;
  return change ?? attackOrder(force, weapon, target);
}

/** A force with nothing better to do goes on the defensive if it is threatened. */
export function guardOrder(battle: LayeredBattle, force: LayeredForce, outlook: Outlook): LayeredOrder | null {
  const { standard, stance, formed } = force.state;
  const threatened = outlook.danger > 0 || outlook.shot > 0;
  if (threatened && standard && stance === OPEN && formed !== battle.round)
    return { type: "defend", force: force.id, whole: force.state.actions === 2 };
  return betterFormation(battle, force, outlook);
}
