import { because, D20, mark, type Reasons, type Roll, rollOf } from "../../battle/events.ts";
import { land, SCALING_DC } from "../../battle/march.ts";
import { reveal } from "../../battle/presence.ts";
import { batterRefusal, harmStructure, hpLeft } from "../../battle/structures.ts";
import type { Structure } from "../../field/ground.ts";
import { hasClearShot } from "../../field/lines.ts";
import type { Square } from "../../field/shape.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { damageBonus, reachOf, rollDamage } from "./attack.ts";
import { damageOf, type SquadBattle, type Unit } from "./kit.ts";

export function hasEngines({ plan }: Unit): boolean {
  return plan.troops.some(({ ranged }) => ranged[0]?.siege);
}

/** Missiles do half damage to a structure, unless the unit has siege engines; then its hardness comes off. */
function harmDone(unit: Unit, kind: AttackKind, damage: number, { hardness }: Structure, reasons: Reasons): number {
  const lost = kind === "melee" || hasEngines(unit) ? 0 : Math.ceil(damage / 2);
  return Math.max(0, damage + because(reasons, -lost, "missiles") + because(reasons, -hardness, "hardness"));
}

export function structureRefusal(battle: SquadBattle, unit: Unit, id: number, kind: AttackKind): string | null {
  const refusal = batterRefusal(battle, unit, id, kind);
  if (refusal !== null) return refusal;
  const structure = battle.field.structures[id] as Structure;
  const away = battle.field.distance(unit, structure);
  if (away > reachOf(kind)) return `Out of reach: ${structure.name}.`;
  return away <= 1 || hasClearShot(battle.field, unit, structure, false) ? null : "A wall is in the way.";
}

/** A structure does not dodge, so there is no attack roll. */
export function batter(battle: SquadBattle, unit: Unit, id: number, kind: AttackKind): void {
  reveal(battle, unit);
  const rolled: Roll[] | null = battle.events === null ? null : [];
  const reasons = battle.reasons();
  const structure = battle.field.structures[id] as Structure;
  const damage = harmDone(unit, kind, rollDamage(battle, unit, kind, rolled), structure, reasons);
  battle.events?.push({
    type: "batter",
    force: unit.id,
    structure: id,
    damage,
    percent: false,
    rolls: (rolled ?? []).map((roll) => ({
      ...roll,
      modifiers: [...roll.modifiers, ...(reasons ?? [])],
      total: damage,
    })),
  });
  harmStructure(battle, id, damage);
}

/** Roughly how many turns a unit takes to break a structure down; Infinity if it cannot. */
export function turnsToBreak(battle: SquadBattle, unit: Unit, id: number, kind: AttackKind): number {
  const dice = damageOf(unit, kind);
  if (dice === null || batterRefusal(battle, unit, id, kind) !== null) return Number.POSITIVE_INFINITY;
  const harm = (rolled: number): number =>
    harmDone(unit, kind, rolled + damageBonus(unit, kind, null), battle.field.structures[id] as Structure, null);
  const usual = harm((dice.count * (dice.faces + 1)) / 2);
  return hpLeft(battle, id) / Math.max(usual, harm(dice.count * dice.faces) / 4);
}

/** These rules have no Drill, so it is a plain d20. */
export function scale(battle: SquadBattle, unit: Unit, to: Square): void {
  const natural = battle.dice.d20("scaling", unit.id);
  const passed = natural >= SCALING_DC;
  battle.events?.push({
    type: "scale",
    force: unit.id,
    passed,
    rolls: [rollOf("Scaling", D20, natural, null, mark("DC", SCALING_DC))],
  });
  if (passed) land(battle, unit, to);
}
