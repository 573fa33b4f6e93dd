import type { Character } from "../../battle/force.ts";
import { dividedEvenly, paceOf, rounded } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import type { Clerk } from "../../battle/system.ts";
import { chanceOnD20 } from "../../command/odds.ts";
import { averageRoll, type Dice } from "../../dice/notation.ts";
import { block } from "../../field/shape.ts";
import { counted, numeral, signed } from "../../problems/words.ts";
import { abilityModifier, average, ENERGIES, headCount, type Troop } from "../../troops/creature.ts";
import { COLOSSAL, MEDIUM, SIZES } from "../../troops/size.ts";
import { DICE_BY_SIZE } from "./attack.ts";
import { type CommonStats, musteringOf, SIZE_TABLE } from "./keys.ts";
import {
  freshState,
  type Laws,
  type LayeredFigures,
  type LayeredMustered,
  type LayeredSystem,
  type Weapon,
} from "./kit.ts";

/** The usual head count of each Size. */
const USUAL_HEADS = [1, 5, 25, 50, 100, 500, 1000, 1600, 2500];

export function mostSoldiers(laws: Laws): number {
  const { sizeTable, headsInOne } = musteringOf(laws);
  return (sizeTable[COLOSSAL] as number) * headsInOne;
}

function bandOf(count: number, laws: Laws): number {
  const { sizeTable, headsInOne } = musteringOf(laws);
  const band = sizeTable.findIndex((most) => rounded(count / headsInOne) <= most);
  return band < 0 ? COLOSSAL : band;
}

/** The head count at the foot of each layer of a force of this Size, and last its usual count. */
export function headsBySize(size: number, laws: Laws): number[] {
  const { sizeTable, headsInOne } = musteringOf(laws);
  const usual = sizeTable.every((most, band) => most === SIZE_TABLE[band]) ? USUAL_HEADS : sizeTable;
  return [0, ...usual.slice(0, size + 1).map((heads) => heads * headsInOne)];
}

/** Where the count does not belong to the Size, as with giants, all the layers' counts are scaled to it. */
function headsOf(size: number, count: number, laws: Laws): number[] {
  const heads = headsBySize(size, laws);
  const scale = bandOf(count, laws) === size ? 1 : count / (heads[size + 1] as number);
  return [...heads.slice(0, -1).map((foot) => Math.min(count - 1, Math.floor(foot * scale))), count];
}

/** Every two sizes from Medium, in more than half the soldiers, are one Size of the force. */
function bulkOf(troops: readonly Troop[]): number {
  const most = (fits: (size: number) => boolean): boolean => average(troops, ({ size }) => (fits(size) ? 1 : 0)) > 0.5;
  const steps = [2, 1, -2, -1].find((step) =>
    most((size) => (step > 0 ? size >= MEDIUM + 2 * step : size <= MEDIUM + 2 * step)),
  );
  return steps ?? 0;
}

function mixedClassesOf(troops: readonly Troop[], laws: Laws): number {
  const counts = new Map<string, number>();
  for (const troop of troops) {
    const name = troop.class?.toLowerCase() ?? (troop.casterLevel > 0 ? "caster" : "warrior");
    counts.set(name, (counts.get(name) ?? 0) + troop.count);
  }
  const lesser = [...counts.values()].sort((a, b) => b - a).slice(1);
  return lesser.reduce((sum, count) => sum + Math.max(1, bandOf(count, laws) - MEDIUM), 0);
}

export function swingsOf(baseAttack: number, laws: Laws): number {
  return laws.iterativeAttacks ? Math.max(1, Math.min(4, Math.ceil(baseAttack / 5))) : 1;
}

const USUAL_AC = 16;

/** What the automatic commander makes of a force's weapons. */
export function reckoning({
  melee,
  ranged,
  size,
  baseAttack,
  wit,
  swings,
}: LayeredFigures): Pick<LayeredFigures, "menace" | "closes"> {
  const blow = (weapon: Weapon | null): number =>
    weapon === null ? 0 : Math.max(1, averageRoll(weapon.dice ?? (DICE_BY_SIZE[size] as Dice)) + weapon.might);
  let hits = 0;
  for (let swing = 0; swing < swings; swing++) hits += chanceOnD20(baseAttack + wit - 5 * swing, USUAL_AC);
  // A bow is worth keeping to unless the blade is much the better; a javelin is not.
  const edge = ranged !== null && ranged.reach > 3 ? 1.3 : 0.8;
  return {
    menace: rounded(100 * hits * Math.max(blow(melee), blow(ranged))),
    closes: ranged?.trait !== "siege" && blow(melee) > edge * blow(ranged),
  };
}

/** The Size of a force of so many, and why. */
export function sizeOf(plan: ForcePlan, count: number, laws: Laws): { readonly size: number; readonly reason: string } {
  const { size } = plan.stats as CommonStats;
  if (size !== undefined) return { size: SIZES.indexOf(size), reason: "As the file states" };
  const bulk = musteringOf(laws).creatureSize ? bulkOf(plan.troops) : 0;
  const reason = counted(count, "soldier") + (bulk === 0 ? "" : `, ${signed(bulk)} for their size`);
  return { size: Math.max(0, Math.min(COLOSSAL, bandOf(count, laws) + bulk)), reason };
}

/** What each system works out in its own way. */
export type OwnFigures = Pick<
  LayeredFigures,
  "layer" | "ac" | "dexterity" | "armour" | "leadership" | "baseAttack" | "melee" | "ranged" | "castings" | "reasons"
> & { readonly characters: readonly Character[]; readonly casts: readonly number[] };

/** Completes a force from its system's own figures. The file's `stats` have the last word. */
export function musteredFrom(plan: ForcePlan, count: number, laws: Laws, own: OwnFigures): LayeredMustered {
  const { troops, general } = plan;
  const stats = plan.stats as CommonStats;
  const { size, reason } = sizeOf(plan, count, laws);
  const pace = paceOf(troops);
  const most = (has: (troop: Troop) => boolean): boolean => average(troops, (troop) => (has(troop) ? 1 : 0)) > 0.5;
  const stated = Object.keys(stats).map((key) => [key === "hp" ? "layer" : key, "As the file states"]);
  const figures: LayeredFigures = {
    count,
    characters: own.characters,
    reasons: { ...own.reasons, size: reason, speed: pace.reason, ...Object.fromEntries(stated) },
    size,
    layer: stats.hp ?? own.layer,
    heads: headsOf(size, count, laws),
    ac: stats.ac ?? own.ac,
    dexterity: own.dexterity,
    armour: own.armour,
    drill: plan.drill,
    leadership: own.leadership,
    wit: abilityModifier(general.int),
    baseAttack: own.baseAttack,
    swings: swingsOf(own.baseAttack, laws),
    initiative: general.initiative,
    melee: own.melee,
    ranged: own.ranged,
    castings: own.castings,
    immune: ENERGIES.filter((energy) => most(({ immune }) => immune.includes(energy))),
    fearless: most(({ fearless }) => fearless),
    mixed: musteringOf(laws).mixedClasses ? mixedClassesOf(troops, laws) : 0,
    menace: 0,
    closes: false,
  };
  return {
    plan,
    figures: Object.assign(figures, reckoning(figures)),
    state: freshState(figures, own.casts),
    shape: block(laws.footprints[size] as number),
    speed: stats.speed ?? pace.speed,
    flies: pace.flies,
  };
}

/** The soldiers' average hit points; 4 for a force that has only figures and states none. */
export function averageHp(troops: readonly Troop[]): number {
  return troops.length === 0 ? 4 : average(troops, ({ hp }) => hp);
}

/** Works a force out as one, or as several where it is too large and may be divided. */
export function musterUnder(
  system: LayeredSystem,
  plan: ForcePlan,
  laws: Laws,
  clerk: Clerk,
  advice: string,
): LayeredMustered[] {
  const { size } = plan.stats as CommonStats;
  const count = headCount(plan.troops);
  const most = mostSoldiers(laws);
  if (count === 0) {
    if (size !== undefined)
      return [system.workOut(plan, headsBySize(SIZES.indexOf(size), laws).at(-1) as number, laws)];
    clerk.object(`${system.title} needs the force's troops, or its size under stats.`);
    return [];
  }
  if (count <= most || size !== undefined) return [system.workOut(plan, count, laws)];
  if (clerk.divides)
    return dividedEvenly(plan, most, clerk)
      .map(withOwnUnits)
      .map((part) => system.workOut(part, headCount(part.troops), laws));
  clerk.object(
    `${numeral(count)} soldiers are too many for one force in ${system.title}, where the most is ${numeral(most)}. ${advice}`,
    "troops",
  );
  return [];
}

/** Of the parts of a force, only the first keeps the named special units, who stay with the general. */
export function withOwnUnits(part: ForcePlan, index: number): ForcePlan {
  return index === 0 ? part : { ...part, keys: { ...part.keys, specialUnits: [] } };
}
