// Realms, forces and battles by the names that a GM types.
import { sameName } from "../muster/names.ts";
import { didYouMean, listed } from "../problems/words.ts";
import { refuse } from "./draft.ts";
import { isServing, type RosterForce, rosterOf, type Standings } from "./state.ts";

/** The place of a name in a list. Throws InputError if it is not there. */
export function placeOf(what: string, name: string, names: readonly string[]): number {
  const place = names.findIndex((one) => sameName(one) === sameName(name));
  const choices = names.length > 0 && names.length <= 8 ? ` Choose ${listed(names, "or")}.` : "";
  return place >= 0 ? place : refuse(`There is no ${what} named "${name}".${didYouMean(name, names) || choices}`);
}

export function realmNamed({ realms }: Standings, name: string): number {
  return placeOf(
    "realm",
    name,
    realms.map((realm) => realm.name),
  );
}

export function forceNamed({ forces }: Standings, name: string): number {
  const serving = forces.filter(isServing);
  return (
    serving[
      placeOf(
        "force",
        name,
        serving.map(({ entry }) => entry.name),
      )
    ]?.id ?? -1
  );
}

/** A force's name stands for itself, and a realm's for those of its forces that `fit`. */
export function forcesNamed(
  state: Standings,
  names: readonly string[],
  fit: (force: RosterForce) => boolean,
): number[] {
  const serving = state.forces.filter(isServing);
  const known = [...serving.map(({ entry }) => entry.name), ...state.realms.map(({ name }) => name)];
  return names.flatMap((name) => {
    const place = placeOf("force or realm", name, known);
    return (
      serving[place]?.id ??
      rosterOf(state, place - serving.length)
        .filter(fit)
        .map(({ id }) => id)
    );
  });
}
