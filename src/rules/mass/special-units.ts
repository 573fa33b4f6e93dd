import { type Character, setFate } from "../../battle/force.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import type { Clerk } from "../../battle/system.ts";
import { counted } from "../../problems/words.ts";
import { abilityModifier } from "../../troops/creature.ts";
import { breakCover, FUMBLE, fumble, HIT, rollToHit } from "../layered/attack.ts";
import { sizeTitle } from "../layered/card.ts";
import type { LayeredBattle, LayeredForce, Weapon } from "../layered/kit.ts";
import { checkMorale } from "../layered/rout.ts";
import type { MassKeys, SpecialUnit } from "./keys.ts";

/** Each class's hit die, and whether Fortitude is its good save. */
const CLASSES = new Map<string, readonly [number, boolean]>([
  ["barbarian", [12, true]],
  ["bard", [6, false]],
  ["cleric", [8, true]],
  ["druid", [8, true]],
  ["fighter", [10, true]],
  ["monk", [8, true]],
  ["paladin", [10, true]],
  ["ranger", [8, true]],
  ["rogue", [6, false]],
  ["sorcerer", [4, false]],
  ["wizard", [4, false]],
]);

export interface BuiltUnit {
  readonly name: string | null;
  readonly class: string;
  readonly level: number;
  readonly hp: number;
  readonly fort: number;
}

function build(given: Partial<SpecialUnit>, generalsLevel: number): BuiltUnit {
  const { name = null, class: kind = "fighter", level = Math.ceil(generalsLevel / 2), con = 14 } = given;
  const [die, hardy] = CLASSES.get(kind.toLowerCase()) ?? [8, true];
  const fort = given.fort ?? (hardy ? 2 + Math.floor(level / 2) : Math.floor(level / 3)) + abilityModifier(con);
  // The whole die at first level, and the average after it.
  const hp = Math.max(level, Math.floor(die + ((level - 1) * (die + 1)) / 2) + level * abilityModifier(con));
  return { name, class: kind, level, hp, fort };
}

/** One for each Size above Fine: first those that the file names. */
export function specialUnitsOf(plan: ForcePlan, size: number): BuiltUnit[] {
  const { specialUnits = [] } = plan.keys as MassKeys;
  return Array.from({ length: size }, (_, index) => build(specialUnits[index] ?? {}, plan.general.level));
}

export function asCharacter({ name, fort }: BuiltUnit): Character {
  return { name, role: "special unit", fort, player: false };
}

export function checkSpecialUnits(plan: ForcePlan, size: number, clerk: Clerk): void {
  const { specialUnits = [], gmControlled = false } = plan.keys as MassKeys;
  if (specialUnits.length > size) {
    clerk.object(
      `A ${sizeTitle(size)} force has ${counted(size, "special unit")}, not ${specialUnits.length}.`,
      "specialUnits",
    );
  }
  for (const [index, { name, level = 1 }] of specialUnits.entries()) {
    if (gmControlled || level <= plan.general.level) continue;
    const cause = `${name} is of level ${level}, above the general's ${plan.general.level}. Only a force with gmControlled: true may have that.`;
    clerk.object(cause, "specialUnits", index, "level");
  }
}

/** The places in `characters` of the special units that are still on their feet. */
export function standingUnits({ figures, fates }: LayeredForce): number[] {
  return figures.characters.flatMap(({ role }, index) =>
    role === "special unit" && (fates[index] ?? "well") === "well" ? [index] : [],
  );
}

/** It deals no damage: a hit knocks a special unit out, and forces a rout check that is harder for each one lost. */
export function calledShot(battle: LayeredBattle, force: LayeredForce, weapon: Weapon, target: LayeredForce): void {
  breakCover(battle, force);
  const rolls = battle.events === null ? null : [];
  const verdict = rollToHit(
    battle,
    force,
    { ...weapon, threat: 21 },
    target,
    -battle.options.calledShotPenalty,
    "called shot",
    rolls,
  );
  const character = verdict >= HIT ? (standingUnits(target)[0] as number) : null;
  battle.events?.push({ type: "calledShot", force: force.id, target: target.id, character, rolls: rolls ?? [] });
  if (character === null) {
    if (verdict === FUMBLE) fumble(battle, force);
    return;
  }
  setFate(target, character, "knocked out");
  checkMorale(battle, target, target.fates.filter((fate) => fate === "knocked out").length);
}
