import { listed, numeral } from "../problems/words.ts";
import { average, headCount, type Troop } from "../troops/creature.ts";
import type { Character } from "./force.ts";
import type { ForcePlan } from "./plan.ts";
import type { CardRow, Clerk } from "./system.ts";

/** An average or a fraction of a statistic: the nearest whole number, halves up. The hair mends sums of thirds. */
export function rounded(value: number): number {
  return Math.floor(value + 0.5 + 1e-9);
}

/** An average as a card shows it: `11.75`. */
export function decimal(value: number): string {
  return String(Number(value.toFixed(2))).replace("-", "−");
}

/** Shares a whole number out in proportion, the largest remainders first. No share passes its weight if the total does not. */
export function apportion(weights: readonly number[], total: number): number[] {
  const sum = weights.reduce((all, weight) => all + weight, 0);
  const exact = weights.map((weight) => (sum === 0 ? 0 : (weight * total) / sum));
  const shares = exact.map(Math.floor);
  const left = sum === 0 ? 0 : total - shares.reduce((all, share) => all + share, 0);
  const byRemainder = exact.map((share, index) => ({ index, over: share % 1 })).sort((a, b) => b.over - a.over);
  for (const { index } of byRemainder.slice(0, left)) shares[index] = (shares[index] as number) + 1;
  return shares;
}

/** So many survivors, by line of troops, where all lines suffer alike. */
export function evenSurvivors({ troops }: ForcePlan, heads: number): number[] {
  return apportion(
    troops.map(({ count }) => count),
    heads,
  );
}

/** The same lines with other counts; empty ones are dropped. */
export function recounted(troops: readonly Troop[], counts: readonly number[]): Troop[] {
  return troops.map((troop, line) => ({ ...troop, count: counts[line] ?? 0 })).filter(({ count }) => count > 0);
}

/** Deals troops into parts of the given head counts, each a fair mix. */
export function deal(troops: readonly Troop[], sizes: readonly number[]): Troop[][] {
  let left = troops.map(({ count }) => count);
  return sizes.map((size) => {
    const taken = apportion(left, size);
    left = left.map((count, line) => count - (taken[line] ?? 0));
    return recounted(troops, taken);
  });
}

/** The parts of a divided force: `Levy 1`, `Levy 2`. The first keeps the heroes and the general; the rest get like officers. */
export function divided(plan: ForcePlan, parts: readonly (readonly Troop[])[]): ForcePlan[] {
  const officer = { ...plan.general, name: null, player: false };
  return parts.map((troops, index) => ({
    ...plan,
    name: `${plan.name} ${index + 1}`,
    troops,
    extraPerDay: plan.extraPerDay * (headCount(troops) / headCount(plan.troops) || 1 / parts.length),
    ...(index > 0 && { general: officer, heroes: [] }),
  }));
}

/** Divides a force evenly into as few parts as have at most so many soldiers, and tells the clerk. */
export function dividedEvenly(plan: ForcePlan, most: number, clerk: Clerk): ForcePlan[] {
  const count = headCount(plan.troops);
  const sizes = apportion(new Array<number>(Math.ceil(count / most)).fill(1), count);
  clerk.note(
    `${plan.name} (${numeral(count)} soldiers) is divided into ${sizes.length} forces: one has at most ${numeral(most)}.`,
  );
  return divided(plan, deal(plan.troops, sizes));
}

/** A force is as slow as its slowest soldier, and flies only if all do. */
export function paceOf(troops: readonly Troop[]): {
  readonly speed: number;
  readonly flies: boolean;
  readonly reason: string;
} {
  if (troops.length === 0) return { speed: 30, flies: false, reason: "The usual speed" };
  const flies = troops.every(({ fly }) => fly > 0);
  const speeds = troops.map((troop) => (flies ? Math.max(troop.fly, troop.speed) : troop.speed));
  const speed = Math.min(...speeds);
  const slowest = speeds.every((one) => one === speed) ? "" : `The slowest: ${troops[speeds.indexOf(speed)]?.name}`;
  return { speed, flies, reason: slowest };
}

export function speedRow(speed: number, flies: boolean, reason: string): CardRow {
  const squares = `${Math.floor(speed / 5)} squares a move`;
  return {
    label: "Speed",
    figure: `${speed} ft${flies ? ", flying" : ""}`,
    reason: reason ? `${reason}; ${squares}` : squares,
  };
}

/** The casters' average level, or the general's where no soldier is a caster. */
export function casterLevelOf({ troops, general }: ForcePlan): number {
  const casters = troops.filter(({ casterLevel }) => casterLevel > 0);
  return casters.length === 0 ? general.level : rounded(average(casters, ({ casterLevel }) => casterLevel));
}

/** The general and the heroes. */
export function charactersOf({ general, heroes }: ForcePlan): Character[] {
  const others = heroes.filter(({ name }) => name !== general.name);
  return [
    {
      name: general.name,
      role: "general",
      fort: general.fort,
      player: general.player || others.length < heroes.length,
    },
    ...others.map(({ name, fort }): Character => ({ name, role: "hero", fort, player: true })),
  ];
}

/** The troops' special abilities, less those that a system `uses`: "breath", "immune", "fearless", "mount", "spells". */
export function ignoredAbilities(
  plan: ForcePlan,
  uses: readonly string[],
  counts: (quality: string) => boolean = () => false,
): string[] {
  const { troops, spells } = plan;
  const allFly = troops.every(({ fly }) => fly > 0);
  const ignored = (key: string, words: string | false): string[] => (words && !uses.includes(key) ? [words] : []);
  const all = troops.flatMap((troop) => [
    ...ignored("fly", troop.fly > 0 && !allFly && "flight (not all can fly)"),
    ...ignored("breath", troop.breath !== null && "breath weapon"),
    ...ignored("immune", troop.immune.length > 0 && `immunity to ${listed(troop.immune)}`),
    ...ignored("fearless", troop.fearless && "fearlessness"),
    ...ignored("mount", (troop.mount?.melee.length ?? 0) > 0 && "the mount's attacks"),
    ...troop.qualities.filter((quality) => !counts(quality) && !isFigured(troop, quality)),
  ]);
  return [...new Set([...all, ...ignored("spells", spells.length > 0 && "spells")])];
}

/** A stat block lists some qualities in words that the troop also has as figures, and those speak for them. */
function isFigured({ breath, immune }: Troop, quality: string): boolean {
  if (/^breath\b/.test(quality)) return breath !== null;
  return immune.some((energy) => quality === `immunity to ${energy}` || quality === `${energy} immunity`);
}
