import { wholeRefusal } from "../../battle/dials.ts";
import { deal, divided, recounted, rounded } from "../../battle/mustering.ts";
import type { ForcePlan, General, Hero } from "../../battle/plan.ts";
import { enlist, enter, leave, meet } from "../../battle/presence.ts";
import { LIMITS } from "../../problems/limits.ts";
import { numeral } from "../../problems/words.ts";
import type { KnownSpell } from "../../troops/creature.ts";
import { withOwnUnits } from "./figures.ts";
import { type LayeredBattle, type LayeredForce, systemOf } from "./kit.ts";
import { headCount, survivors } from "./layers.ts";

/** The plan of what is left of a force: its living soldiers and its unspent spells, with its Size to be found anew. */
function remnant(force: LayeredForce): ForcePlan {
  const { plan, figures, state } = force;
  const spells = figures.castings.flatMap(({ name, dc, recharge }, index): KnownSpell[] =>
    recharge === null ? [{ name, dc, casts: state.casts[index] ?? 0 }] : [],
  );
  const stats = Object.fromEntries(Object.entries(plan.stats).filter(([key]) => key !== "size"));
  return { ...plan, troops: recounted(plan.troops, survivors(force)), drill: figures.drill, spells, stats };
}

/** New forces take the place of old ones, on the map and in the order. They have spent their turn in forming. */
function replace(
  battle: LayeredBattle,
  old: readonly LayeredForce[],
  parts: readonly (readonly [ForcePlan, number])[],
): number[] {
  const first = old[0] as LayeredForce;
  for (const force of old) leave(battle, force, "reformed");
  const ids = parts.map(([plan, count]) => {
    const force = enlist(battle, systemOf(battle).workOut(plan, count, battle.options), first.side);
    Object.assign(force, { x: first.x, y: first.y, effects: first.effects, hidden: old.every(({ hidden }) => hidden) });
    Object.assign(force.state, { initiative: first.state.initiative, shared: first.state.shared });
    if (enter(battle, force)) meet(battle, force);
    return force.id;
  });
  battle.turnOrder = battle.turnOrder.toSpliced(battle.turn, 0, ...ids);
  battle.turn += ids.length;
  return ids;
}

export function splitRefusal(battle: LayeredBattle, force: LayeredForce, count: number): string | null {
  if (headCount(force) < 2) return "One soldier cannot be split.";
  if (battle.forces.length + 2 > LIMITS.forces) return `A battle has at most ${LIMITS.forces} forces.`;
  return wholeRefusal("The soldiers who leave", count, 1, headCount(force) - 1);
}

export function split(battle: LayeredBattle, force: LayeredForce, count: number): void {
  const whole = remnant(force);
  const counts = [headCount(force) - count, count];
  const parts = divided(whole, deal(whole.troops, counts)).map((part, index): [ForcePlan, number] => [
    { ...withOwnUnits(part, index), name: freeName(battle, part.name) },
    counts[index] as number,
  ]);
  const others = replace(battle, [force], parts);
  battle.events?.push({ type: "split", force: force.id, others });
}

function freeName(battle: LayeredBattle, wanted: string): string {
  return battle.forces.some(({ plan }) => plan.name === wanted) ? freeName(battle, `${wanted}b`) : wanted;
}

export function mergeRefusal(battle: LayeredBattle, force: LayeredForce, id: number): string | null {
  const other = Number.isInteger(id) ? battle.forces[id] : undefined;
  if (other === undefined || other === force || !other.present || other.side !== force.side)
    return "It can merge only with another force of its side.";
  if (battle.field.distance(force, other) > 1) return "It can merge only with an adjacent force.";
  if (other.state.routing) return "It cannot merge with a routing force.";
  if ((force.plan.troops.length === 0) !== (other.plan.troops.length === 0)) {
    return "A force that is given by its figures alone cannot merge with one that is given by its troops.";
  }
  if (battle.forces.length >= LIMITS.forces) return `A battle has at most ${LIMITS.forces} forces.`;
  const most = systemOf(battle).mostSoldiers(battle.options);
  return headCount(force) + headCount(other) > most ? `A force has at most ${numeral(most)} soldiers.` : null;
}

/** A player character who gives up a command stays on as a hero. */
function playerOf({ name, level, fort, player }: General, others: readonly { readonly name: string | null }[]): Hero[] {
  return player && name !== null && others.every((other) => other.name !== name) ? [{ name, level, fort }] : [];
}

/** The force that gives the order keeps its name and its general. */
export function merge(battle: LayeredBattle, force: LayeredForce, other: LayeredForce): void {
  const [one, two] = [remnant(force), remnant(other)];
  const count = headCount(force) + headCount(other);
  const plan: ForcePlan = {
    ...one,
    troops: [...one.troops, ...two.troops],
    heroes: [...one.heroes, ...two.heroes, ...playerOf(two.general, [one.general, ...two.heroes])],
    spells: [...one.spells, ...two.spells.filter(({ name }) => !one.spells.some((spell) => spell.name === name))],
    drill: rounded((one.drill * headCount(force) + two.drill * headCount(other)) / count),
    extraPerDay: one.extraPerDay + two.extraPerDay,
  };
  replace(battle, [force, other], [[plan, count]]);
  battle.events?.push({ type: "merge", force: force.id, others: [other.id] });
}
