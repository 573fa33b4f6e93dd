// A force's entry becomes one unit or several, as the system in play sees fit.
import type { Mustered } from "../battle/force.ts";
import { apportion, recounted } from "../battle/mustering.ts";
import type { ForcePlan } from "../battle/plan.ts";
import type { Clerk } from "../battle/system.ts";
import { LIMITS } from "../problems/limits.ts";
import { headCount } from "../troops/creature.ts";
import type { Path } from "./faults.ts";
import { type ForceEntry, forceKeys } from "./keys.ts";
import { freeName } from "./names.ts";
import type { Planner } from "./plan.ts";

/** No system's objection can follow from a fault in one of these. */
const HARMLESS = Object.keys(forceKeys.shape).filter((key) => key !== "troops" && key !== "spells");

/** Works out forces one after another, and keeps their names apart and their number within the limit. */
export class Quartermaster {
  private readonly planner: Planner;
  private readonly divides: boolean;
  private readonly taken: Set<string>;
  private room: number;

  /** `taken` has the names that parts may not have, and `room` is how many more forces the battle can hold. */
  constructor(planner: Planner, divides: boolean, taken: Set<string>, room: number) {
    this.planner = planner;
    this.divides = divides;
    this.taken = taken;
    this.room = room;
  }

  unitsOf(entry: ForceEntry, path: Path): Mustered[] {
    if (this.room < 0) return [];
    const { system, options, faults, notes } = this.planner;
    const plan = this.planner.planOf(entry, path);
    const unsure = ["rules", "options", "creatures"].some((key) => faults.touches([key]));
    if (faults.touches(path, HARMLESS) || faults.lost(["rules"])) return [];
    const clerk: Clerk = {
      divides: this.divides,
      note: (text) => notes.add(text),
      object: (cause, ...keys) => unsure || faults.add([...path, ...keys], cause),
    };
    const units = this.overflows(plan) ? null : system.muster(plan, options, clerk);
    this.room -= units?.length ?? Number.POSITIVE_INFINITY;
    if (units === null || this.room < 0) {
      const advice = units?.length === 1 ? "" : " Use rules for a larger scale, or fewer soldiers.";
      faults.add(
        path,
        `With ${plan.name}, the battle has more than ${LIMITS.forces} forces under ${system.title}.${advice}`,
      );
      return [];
    }
    return units.map((unit) =>
      unit.plan.name === plan.name
        ? unit
        : { ...unit, plan: { ...unit.plan, name: freeName(unit.plan.name, this.taken) } },
    );
  }

  /** Tries ever larger samples of a great host, so that millions are never divided only to be refused. */
  private overflows(plan: ForcePlan): boolean {
    const { system, options } = this.planner;
    const counts = plan.troops.map(({ count }) => count);
    const clerk: Clerk = { divides: this.divides, note: () => {}, object: () => {} };
    for (let sample = 20_000; 2 * sample < headCount(plan.troops); sample *= 4) {
      const troops = recounted(plan.troops, apportion(counts, sample));
      if (system.muster({ ...plan, troops }, options, clerk).length > LIMITS.forces) return true;
    }
    return false;
  }
}
