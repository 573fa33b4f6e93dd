// Names as they stand inside a sentence. Whoever begins a sentence with one capitalises it.

import type { ForcePlan } from "../battle/plan.ts";
import type { Troop } from "../troops/creature.ts";

const BODIES =
  /^(army|artillery|band|battalion|brigade|cavalry|cohort|column|company|fleet|garrison|guard|horde|host|infantry|legion|levy|militia|mob|pack|phalanx|platoon|regiment|rearguard|squad|swarm|undead|vanguard|warband|watch)$/;
const PLURAL = /[^isu]s$|men$|folk$|magi$/;
const WORKS = /^(barbican|barricade|bridge|building|gate|gatehouse|keep|palisade|postern|tower|walls?)$/;
/** An article, an owner or a number already says which one is meant. */
const DETERMINED = /^(the|an?|our|their|his|her|my) |['’]s?\s|\d$/i;

/** `the horde`, for `The horde`. */
export function inSentence(name: string): string {
  return name.replace(/^The /, "the ");
}

/** The noun that a name turns on: `knights`, of `Knights of the Rose`. */
function headOf(name: string): string {
  const [phrase = ""] = name.toLowerCase().split(/ (?:of|the|from|on|at) /);
  return phrase.split(" ").at(-1) ?? "";
}

function withArticle(name: string, common: boolean): string {
  return common && !DETERMINED.test(name) ? `the ${name}` : inSentence(name);
}

function loneOf({ troops: [first, second] }: Pick<ForcePlan, "troops">): Troop | undefined {
  return first?.count === 1 && second === undefined ? first : undefined;
}

export function isItsOwnGeneral(plan: Pick<ForcePlan, "general" | "troops">): boolean {
  return loneOf(plan)?.name === plan.general.name;
}

/** `the Elven archers` and `the Ogre`, but `Hogarth's orcs`, `Orcs 2` and `Old Ember`. */
export function forceInSentence({ name, troops }: Pick<ForcePlan, "name" | "troops">): string {
  const lone = loneOf({ troops });
  if (lone !== undefined) return withArticle(name, lone.creature === name.toLowerCase());
  return withArticle(name, BODIES.test(headOf(name)) || PLURAL.test(headOf(name)));
}

/** `the North gate`, but `Stormhold`. */
export function structureInSentence(name: string): string {
  return withArticle(name, WORKS.test(headOf(name)));
}

/** `Victory for the horde`; with no victor, `A draw`. */
export function verdictFor(victor: string | undefined): string {
  return victor === undefined ? "A draw" : `Victory for ${inSentence(victor)}`;
}
