import type { BattleState } from "../battle/battle.ts";
import { sameName } from "../muster/names.ts";
import { InputError } from "../problems/problem.ts";
import { didYouMean, listed } from "../problems/words.ts";

/** The place of a name among a battle's sides or forces, in any letter case. */
export function placeOf(name: string, names: readonly string[], what: string): number {
  const place = names.findIndex((other) => sameName(other) === sameName(name));
  if (place >= 0) return place;
  const hint = didYouMean(name, names) || (names.length > 12 ? "" : ` Use ${listed(names, "or")}.`);
  throw new InputError(`There is no ${what} named "${name}".${hint}`);
}

/** A side's team, by the side's name or its alliance's. */
export function teamNamed({ setup }: BattleState, name: string): { readonly name: string; readonly team: number } {
  const all = [...setup.sides, ...setup.teams.map((name, team) => ({ name, team }))];
  const names = [...new Set(all.map((one) => one.name))];
  const meant = names[placeOf(name, names, "side")];
  return all.find((one) => one.name === meant) as (typeof all)[number];
}
