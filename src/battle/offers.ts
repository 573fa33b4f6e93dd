import type { Battle } from "./battle.ts";
import type { Force } from "./force.ts";
import type { ForceOrder, Offer, Option } from "./orders.ts";
import { stands } from "./structures.ts";
import type { Kit } from "./system.ts";

/** An offer of those candidates that the rules allow. With none, it gives the first one's refusal, or else `otherwise`. */
export function offerOf<K extends Kit>(
  battle: Battle<K>,
  heading: Pick<Offer, "label" | "group" | "hint" | "blanks">,
  candidates: readonly Option<K["order"]>[],
  otherwise = "There is nothing to choose.",
): Offer<K["order"]> {
  const refusals = candidates.map(({ order }) => battle.system.refuse(battle, order));
  const options = candidates.filter((_, index) => refusals[index] === null);
  return { ...heading, options, refusal: options.length > 0 ? null : (refusals[0] ?? otherwise) };
}

/** A candidate for each of these forces. */
export function forceOptions<O extends ForceOrder>(
  battle: Battle,
  ids: readonly number[],
  order: (target: number) => O,
): Option<O>[] {
  return ids.map((target) => ({ label: battle.force(target).plan.name, order: order(target), target }));
}

/** A candidate for each standing structure that is not the force's own. */
export function structureOptions<O extends ForceOrder>(
  battle: Battle,
  force: Force,
  order: (structure: number) => O,
): Option<O>[] {
  return battle.field.structures.flatMap(({ name, team }, structure) =>
    team !== force.team && stands(battle, structure) ? [{ label: name, order: order(structure), structure }] : [],
  );
}

/** The ids of the forces on the field that fight beside this one, itself included. */
export function friendsOf(battle: Battle, force: Force): number[] {
  return battle.forces.filter((other) => other.present && other.team === force.team).map(({ id }) => id);
}
