// The two sides of an attack roll: what the attacker adds, and the AC that it must reach.
import { cover, effectsOn, highGround } from "../../battle/effects.ts";
import { because, type Reasons } from "../../battle/events.ts";
import { rangePenalty } from "../../battle/range.ts";
import { FIGHTING_DEFENSIVELY, type LayeredBattle, type LayeredForce, OPEN, type Weapon } from "./kit.ts";

export const FEET_IN_SQUARE = 100;

/** What a force adds to its best attack roll against this target. */
export function attackBonus(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  target: LayeredForce,
  reasons: Reasons,
): number {
  const { figures, state } = force;
  let bonus = because(reasons, figures.baseAttack, battle.options.baseAttack) + because(reasons, figures.wit, "Int");
  if (state.formation.attack !== 0 || state.stance !== OPEN || force.effects.length > 0)
    bonus += ownState(force, weapon, reasons);
  if (weapon.increment > 0 || target.state.routing || !battle.field.plain)
    bonus += vantage(battle, force, weapon, target, reasons);
  return bonus;
}

function ownState(force: LayeredForce, weapon: Weapon, reasons: Reasons): number {
  const { formation, stance } = force.state;
  return (
    because(reasons, formation.attack, formation.name) +
    because(reasons, stance === FIGHTING_DEFENSIVELY ? -4 : 0, "fighting defensively") +
    effectsOn(force, "attack", weapon.kind, reasons)
  );
}

function vantage(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  target: LayeredForce,
  reasons: Reasons,
): number {
  if (weapon.kind === "melee") {
    return (
      because(reasons, target.state.routing ? 4 : 0, "helpless enemy") + highGround(battle, force, target, reasons)
    );
  }
  return weapon.increment === 0
    ? 0
    : rangePenalty(weapon.increment, battle.field.distance(force, target), FEET_IN_SQUARE, reasons);
}

const STANCE_AC = [0, 4, 2, -2];
const STANCE_NAMES = ["", "defending", "fighting defensively", "charged"];

/** A target's AC against this attacker and weapon. */
export function armourClass(
  battle: LayeredBattle,
  force: LayeredForce,
  weapon: Weapon,
  target: LayeredForce,
  reasons: Reasons,
): number {
  const { figures, state } = target;
  let ac = figures.ac;
  if (
    state.formation.melee !== 0 ||
    state.formation.ranged !== 0 ||
    state.stance !== OPEN ||
    state.routing ||
    state.disoriented
  ) {
    ac += posture(target, weapon, reasons);
  }
  if (target.effects.length > 0) ac += effectsOn(target, "ac", weapon.kind, reasons);
  if (!battle.field.bare) ac += cover(battle, force, target, weapon.kind, reasons);
  return weapon.trait === null ? ac : ac + because(reasons, weapon.trait === "ray" ? 0 - armourOf(target) : 0, "touch");
}

/** What a ray passes through: armour, shields and hide, and the two spells that stand in for them. */
function armourOf({ figures, effects }: LayeredForce): number {
  let armour = figures.armour;
  for (const { name, ac } of effects) if (name === "mage armor" || name === "shield") armour += ac;
  return armour;
}

function posture({ figures, state }: LayeredForce, weapon: Weapon, reasons: Reasons): number {
  const { formation, stance } = state;
  return (
    because(
      reasons,
      weapon.kind === "melee" ? formation.melee : formation.ranged,
      reasons === null ? "" : `${formation.name} formation`,
    ) +
    because(reasons, STANCE_AC[stance] as number, STANCE_NAMES[stance] as string) +
    because(reasons, state.routing ? -5 - figures.dexterity : 0, "routing") +
    because(reasons, state.disoriented ? -2 : 0, "disoriented")
  );
}
