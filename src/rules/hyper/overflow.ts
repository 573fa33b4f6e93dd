// Structures' percentages, and casualties past 100%: rulings H8 and H9.
import { harmStructure, hpLeft, stands } from "../../battle/structures.ts";
import type { Structure } from "../../field/ground.ts";
import { folded } from "../../problems/words.ts";
import { HAIR, type HyperBattle, type Unit } from "./kit.ts";
import { percentOf } from "./losses.ts";

/** The per cent that structures take this round, by id. */
export type Battering = Map<number, number>;

export function addBattering(battering: Battering, structure: number, percent: number): void {
  battering.set(structure, (battering.get(structure) ?? 0) + percent);
}

export function percentLeft(battle: HyperBattle, structure: number): number {
  return (100 * hpLeft(battle, structure)) / (battle.field.structures[structure] as Structure).hp;
}

type Victim = Unit | Structure;

function names(one: Victim, other: Victim): boolean {
  const own = "plan" in other ? other.plan.name : other.name;
  return "plan" in one && one.figures.near.some((name) => folded(name) === folded(own));
}

function isNear({ field, options }: HyperBattle, one: Victim, other: Victim): boolean {
  if (one === other) return false;
  return field.mapped ? field.distance(one, other) <= options.overflowRange : names(one, other) || names(other, one);
}

/** The part of a unit's rolled percentage that it has no soldiers left to take. */
function excessOf(unit: Unit): number {
  const { rolled, wounds } = unit.state;
  return rolled === 0 ? 0 : Math.min(rolled, percentOf(unit) + wounds - 100);
}

function spill(battle: HyperBattle, from: Victim, excess: number, battering: Battering): void {
  const { structures } = battle.field;
  const near: Victim[] = [
    ...battle.forces.filter((unit) => unit.present && isNear(battle, from, unit)),
    ...structures.filter((structure, id) => isNear(battle, from, structure) && stands(battle, id)),
  ];
  const factions = new Set(near.map(({ team }) => team)).size;
  for (const victim of near) {
    const percent = excess / factions / near.filter(({ team }) => team === victim.team).length;
    if ("plan" in victim) {
      victim.state.rolled += percent;
      battle.events?.push({ type: "overflow", target: victim.id, percent });
    } else {
      const structure = structures.indexOf(victim);
      addBattering(battering, structure, percent);
      battle.events?.push({ type: "overflow", structure, percent });
    }
  }
}

/** Shares out every excess. All are measured first, so that none overflows again. */
export function overflow(battle: HyperBattle, battering: Battering): void {
  const spills: [Victim, number][] = [];
  for (const id of battle.turnOrder) {
    const unit = battle.force(id);
    const excess = unit.present ? excessOf(unit) : 0;
    if (excess > HAIR) spills.push([unit, excess]);
  }
  if (battering.size > 0)
    for (const [id, percent] of battering) {
      const excess = percent - percentLeft(battle, id);
      if (excess > HAIR) spills.push([battle.field.structures[id] as Structure, excess]);
    }
  for (const [from, excess] of spills) spill(battle, from, excess, battering);
}

/** The structures' losses land. */
export function crumble(battle: HyperBattle, battering: Battering): void {
  for (const [id, percent] of battering) {
    const { hp } = battle.field.structures[id] as Structure;
    harmStructure(battle, id, percent >= percentLeft(battle, id) - HAIR ? hp : (hp * percent) / 100);
  }
  battering.clear();
}
