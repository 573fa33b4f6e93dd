import type { Roll } from "../../battle/events.ts";
import { batterRefusal, harmStructure, hpLeft } from "../../battle/structures.ts";
import { averageRoll, dice } from "../../dice/notation.ts";
import type { Structure } from "../../field/ground.ts";
import { hasClearShot } from "../../field/lines.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { breakCover, diceOf, rollDamage } from "../layered/attack.ts";
import type { LayeredBattle, LayeredForce, Weapon } from "../layered/kit.ts";
import { spend } from "../layered/turns.ts";

/** Shots do half damage to a structure, unless they come from a siege engine; then its hardness comes off. */
function harmDone(weapon: Weapon, damage: number, { hardness }: Structure): number {
  return Math.max(
    0,
    (weapon.kind === "ranged" && weapon.trait !== "siege" ? Math.floor(damage / 2) : damage) - hardness,
  );
}

export function structureRefusal(
  battle: LayeredBattle,
  force: LayeredForce,
  id: number,
  kind: AttackKind,
): string | null {
  const weapon = kind === "melee" ? force.figures.melee : force.figures.ranged;
  if (weapon === null) return `It has no ${kind} weapon.`;
  const refusal = batterRefusal(battle, force, id, weapon.kind);
  if (refusal !== null) return refusal;
  const { field } = battle;
  const structure = field.structures[id] as Structure;
  const distance = field.distance(force, structure);
  return distance <= 1 || (distance <= weapon.reach && hasClearShot(field, force, structure, false))
    ? null
    : `Out of reach: ${structure.name}.`;
}

/** A structure does not dodge, so every attack of the turn lands, and none is a critical. */
export function batter(battle: LayeredBattle, force: LayeredForce, id: number, kind: AttackKind): void {
  const weapon = (kind === "melee" ? force.figures.melee : force.figures.ranged) as Weapon;
  const structure = battle.field.structures[id] as Structure;
  const swings = force.state.actions === 2 ? force.figures.swings : 1;
  spend(force, 2, true);
  breakCover(battle, force);
  const rolls: Roll[] | null = battle.events === null ? null : [];
  let damage = 0;
  for (let swing = 0; swing < swings; swing++) {
    const rolled = rollDamage(battle, force, weapon, 1, rolls);
    const harm = harmDone(weapon, rolled, structure);
    const last = rolls?.pop();
    if (last !== undefined)
      rolls?.push({
        ...last,
        modifiers: [...last.modifiers, { value: harm - last.total, reason: "hardness" }],
        total: harm,
      });
    damage += harm;
  }
  battle.events?.push({ type: "batter", force: force.id, structure: id, damage, percent: false, rolls: rolls ?? [] });
  harmStructure(battle, id, damage);
}

/** Roughly how many turns a force's weapon takes to break a structure down; Infinity if it cannot. */
export function turnsToBreak(
  battle: LayeredBattle,
  force: LayeredForce,
  id: number,
  weapon = force.figures.melee,
): number {
  if (weapon === null || batterRefusal(battle, force, id, weapon.kind) !== null) return Number.POSITIVE_INFINITY;
  const structure = battle.field.structures[id] as Structure;
  const { count, faces } = diceOf(force, weapon);
  const usual = harmDone(weapon, averageRoll(dice(count, faces, weapon.might)), structure);
  const most = harmDone(weapon, count * faces + weapon.might, structure);
  return hpLeft(battle, id) / (force.figures.swings * Math.max(usual, most / 4));
}
