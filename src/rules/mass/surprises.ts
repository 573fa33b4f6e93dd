import { counted } from "../../problems/words.ts";
import type { LayeredBattle, LayeredForce } from "../layered/kit.ts";
import { type Army, armiesOf, harmOf, OVERWHELMING, roundsToDestroy, sumOf } from "../layered/matchup.ts";
import { menace } from "../layered/targets.ts";

/** How many times stronger than its enemies an army is; without `capped`, if its hits could take more than a layer. */
function edgeOf({ forces, foes }: Army, capped = true): number {
  return roundsToDestroy(foes, forces, true) / roundsToDestroy(forces, foes, capped);
}

/** It is in far more and far smaller forces than its enemy, and that is what gives it a chance. */
function splitting(army: Army): string | null {
  const many = army.forces.filter((force) => menace(force) > 0);
  const few = army.foes.filter((force) => menace(force) > 0);
  const headsEach = (forces: readonly LayeredForce[]): number =>
    sumOf(forces, ({ figures }) => figures.count) / forces.length;
  if (many.length < 2 * few.length || !(2 * headsEach(many) <= headsEach(few))) return null;
  // In as few forces as its enemy it would have that share of its attacks, and about that share of its layers.
  const edge = edgeOf(army);
  if (edge < 1 / OVERWHELMING || edge * (few.length / many.length) ** 2 > OVERWHELMING) return null;
  return `Damage ignores Size, so the ${many.length} small forces of ${army.name} strike far more often than the enemy's ${counted(few.length, "large force")}.`;
}

/** Half its damage is lost, and with all of it the army would win a battle that is now in doubt, or worse. */
function waste(army: Army): string | null {
  const { forces, foes } = army;
  const [edge, unhindered] = [edgeOf(army), edgeOf(army, false)];
  if (foes.every(({ state }) => state.size === 0)) return null;
  if (!(unhindered >= 2 * edge && unhindered > 1 && edge < OVERWHELMING)) return null;
  const lost = (force: LayeredForce): number => harmOf(force, foes, false) - harmOf(force, foes, true);
  const worst = forces.reduce((most, force) => (lost(force) > lost(most) ? force : most));
  return `A hit takes one layer at most, so most of the damage of ${worst.plan.name} is wasted.`;
}

const STEADFAST = 13;

/** Nobody is likely to break, in a battle so even that a rout would have turned it. */
function steadfastness({ options }: LayeredBattle, armies: readonly Army[]): string | null {
  const mortal = armies.flatMap(({ forces }) => forces).filter(({ figures }) => !figures.fearless);
  const steady = mortal.every(({ figures }) => figures.drill + figures.leadership - figures.mixed >= STEADFAST);
  const even = armies.every((army) => edgeOf(army) < OVERWHELMING);
  return options.morale !== "off" && mortal.length > 0 && steady && even
    ? `A Drill modifier of +${STEADFAST} fails DC 15 only on a natural 1, so routs will be rare here.`
    : null;
}

export function surprises(battle: LayeredBattle): string[] {
  const armies = armiesOf(battle);
  const lines = [armies.map(splitting).find(Boolean), armies.map(waste).find(Boolean), steadfastness(battle, armies)];
  return lines.filter((line) => typeof line === "string");
}
