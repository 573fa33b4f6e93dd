import { LIMITS } from "../problems/limits.ts";
import { DAYS_IN_WEEK, trainingCost } from "../troops/cost.ts";
import { about, type Draft, refuse } from "./draft.ts";
import type { OrderOf } from "./orders.ts";
import { sizeOf } from "./review.ts";
import type { Training } from "./state.ts";
import { receive, spend } from "./treasury.ts";

export function lastDayOf({ next, weeks }: Training): number {
  return next + (weeks - 1) * DAYS_IN_WEEK;
}

/** The fee is paid now, and Drill rises as each week ends. */
export function train(draft: Draft, { force: id, by }: OrderOf<"train">): void {
  const force = draft.idle(id);
  const { lore, day } = draft.state;
  const { name, drill } = force.entry;
  if (drill + by > LIMITS.figure) refuse(`${name} can be trained no further.`);
  const { weeks, fee } = trainingCost(sizeOf(lore, force.entry), drill, drill + by);
  draft.tell({ type: "training", ...about(force), weeks });
  spend(draft, draft.realm(force.realm), name, [["training", fee]]);
  force.training = { next: day + DAYS_IN_WEEK, weeks, feeEachWeek: fee / weeks };
}

/** The fee for the weeks that have not begun comes back. */
export function stopTraining(draft: Draft, order: OrderOf<"stopTraining">): void {
  const force = draft.atHome(order.force);
  const { next, weeks, feeEachWeek } = force.training ?? refuse(`${force.entry.name} is not in training.`);
  const begun = next - draft.state.day < DAYS_IN_WEEK ? 1 : 0;
  force.training = null;
  draft.tell({ type: "training", ...about(force), weeks: 0 });
  receive(draft, draft.realm(force.realm), "training", (weeks - begun) * feeEachWeek, force.entry.name);
}

/** Gives each force the Drill that it has earned by this day. */
export function drillUntil(draft: Draft, day: number): void {
  const earners = draft.state.forces.flatMap((force) => {
    const { training } = force;
    if (training === null || training.next > day) return [];
    const earned = Math.min(training.weeks, Math.floor((day - training.next) / DAYS_IN_WEEK) + 1);
    return [{ force, training, earned, on: lastDayOf({ ...training, weeks: earned }) }];
  });
  for (const { force, training, earned, on } of earners.sort((one, other) => one.on - other.on)) {
    const weeks = training.weeks - earned;
    force.entry = { ...force.entry, drill: force.entry.drill + earned };
    force.training = weeks === 0 ? null : { ...training, weeks, next: on + DAYS_IN_WEEK };
    draft.tell({ type: "drilled", ...about(force), drill: force.entry.drill }, on);
  }
}
