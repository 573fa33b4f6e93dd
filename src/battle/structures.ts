import { nearestRoom } from "../field/deploy.ts";
import type { Structure } from "../field/ground.ts";
import { xOf, yOf } from "../field/shape.ts";
import type { AttackKind, Troop } from "../troops/creature.ts";
import { LARGE } from "../troops/size.ts";
import { type Battle, fallen } from "./battle.ts";
import type { Force } from "./force.ts";

export function hpLeft(battle: Battle, structure: number): number {
  return (battle.field.structures[structure]?.hp ?? 0) - (battle.harm[structure] ?? 0);
}

export function stands(battle: Battle, structure: number): boolean {
  return hpLeft(battle, structure) > 0;
}

/** Takes hit points from a structure, or, if negative, mends it. A fallen one leaves difficult ground. */
export function harmStructure(battle: Battle, id: number, amount: number): void {
  const { field } = battle;
  const { hp } = field.structures[id] as Structure;
  const stood = stands(battle, id);
  battle.harm = { ...battle.harm, [id]: Math.min(hp, Math.max(0, (battle.harm[id] ?? 0) + amount)) };
  if (stood === stands(battle, id)) return;
  field.raze(fallen(field.structures, battle.harm));
  if (stood) battle.events?.push({ type: "razed", structure: id });
  else makeRoom(battle);
}

/** Moves aside every force that can no longer stand where it is. */
export function makeRoom({ field, forces }: Battle): void {
  for (const force of field.mapped ? forces : []) {
    if (!force.present) continue;
    const at = nearestRoom(field, force, force.x, force.y);
    if (at >= 0) field.put(force, xOf(at), yOf(at));
  }
}

/** Only siege engines, and Large or bigger creatures, harm stone. A mount does not count. */
export function harmsStone(troops: readonly Troop[], kind: AttackKind): boolean {
  return troops.some((troop) => troop[kind][0] !== undefined && (troop[kind][0].siege || troop.size >= LARGE));
}

/** Why a force cannot attack this structure, range aside, or null. */
export function batterRefusal(battle: Battle, force: Force, id: number, kind: AttackKind): string | null {
  const structure = Number.isInteger(id) ? battle.field.structures[id] : undefined;
  if (structure === undefined || !stands(battle, id)) return "There is no such structure standing.";
  if (structure.stone && !harmsStone(force.plan.troops, kind))
    return "Only siege engines and Large or bigger creatures harm stone.";
  return null;
}
