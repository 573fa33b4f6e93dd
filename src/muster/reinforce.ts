import type { BattleState } from "../battle/battle.ts";
import type { Ruling } from "../battle/orders.ts";
import { square } from "../field/shape.ts";
import { LIMITS } from "../problems/limits.ts";
import { systemNamed } from "../rules/index.ts";
import { Faults } from "./faults.ts";
import type { ForceEntry } from "./keys.ts";
import { offMap } from "./map.ts";
import { sameName } from "./names.ts";
import { effectsOf, Planner } from "./plan.ts";
import { readAs, readBattleFile } from "./read.ts";
import { schemas } from "./schema.ts";
import { Quartermaster } from "./units.ts";

/**
 * The GM's orders that add a force to a battle: one, or several if it must be divided. The force is written as under a
 * side's `forces`, as text or as data, and may use the battle file's own creatures and spells.
 */
export function musterForce({ setup, forces }: BattleState, side: number, force: string | object): Ruling[] {
  const faults = new Faults();
  const { value: entry } = readAs<ForceEntry>(schemas().force, force, faults);
  const planner = new Planner(readBattleFile(setup.source), systemNamed(setup.rules), faults);
  const taken = new Set(forces.flatMap(({ plan }) => [sameName(plan.name), sameName(plan.origin)]));
  if (taken.has(sameName(entry.name))) faults.add(["name"], `There is already a force named "${entry.name}".`);
  const { at, hidden = false } = entry;
  const off = at && setup.map && offMap(entry.name, at, [1, 1], setup.map);
  if (off) faults.add(["at"], off);
  const units = new Quartermaster(planner, true, taken, LIMITS.forces - forces.length).unitsOf(entry, []);
  faults.raise();
  const place = at && setup.map && { at: square(...at) };
  return units.map((mustered) => ({ type: "add", side, mustered, ...place, hidden, effects: effectsOf(entry) }));
}
