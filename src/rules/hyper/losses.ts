// What a round's percentages and deeds come to: rulings H3 to H6.
import { apportion, rounded } from "../../battle/mustering.ts";
import type { Deed } from "../../battle/plan.ts";
import { leave } from "../../battle/presence.ts";
import type { MusteredOf } from "../../battle/system.ts";
import { listed, numeral } from "../../problems/words.ts";
import {
  copyState,
  FRIGHTENED,
  HAIR,
  type HyperBattle,
  type HyperKit,
  type Mix,
  mixOf,
  PANICKED,
  SHAKEN,
  STEADY,
  type Unit,
} from "./kit.ts";

/** A deed waits for the end of the round, like every other loss. */
export function suffer(_: HyperBattle, { state }: Unit, deed: Deed, amount: number): void {
  if (deed === "kill" || deed === "restore") state.slain += deed === "kill" ? amount : -amount;
  else state.hurt += deed === "damage" ? amount : -amount;
}

/** The heads that the round's deeds take from a unit of soldiers. Healing brings back only those who have fallen. */
function headsByDeeds(unit: Unit): number {
  const { figures, state } = unit;
  if (state.hurt === 0) return Math.min(state.slain, state.heads);
  const fallen = figures.count - state.heads + state.slain + rounded((state.heads * state.rolled) / 100);
  const felled = state.hurt > 0 ? felledBy(unit, state.hurt) : -rounded(-state.hurt / mixOf(unit).hp);
  return Math.min(state.slain + Math.max(felled, -Math.max(0, fallen)), state.heads);
}

/** Damage works up from the weakest type. */
function felledBy({ figures, state }: Unit, damage: number): number {
  let heads = state.heads;
  let left = damage;
  for (const { stronger, hp } of figures.mixes) {
    const felled = Math.min(Math.max(0, heads - stronger), left / hp);
    heads -= felled;
    left -= felled * hp;
  }
  return rounded(state.heads - heads);
}

/** The round's whole percentage so far, unrounded. */
export function percentOf(unit: Unit): number {
  const { figures, state } = unit;
  if (state.slain === 0 && state.hurt === 0) return state.rolled;
  if (!figures.small) return state.rolled + (100 * headsByDeeds(unit)) / state.heads;
  const slain = Math.max(state.slain, state.heads - figures.count);
  return state.rolled + (100 * slain) / figures.count + (100 * state.hurt) / figures.hp;
}

function fearAt(percent: number): number {
  return percent >= 70 - HAIR ? PANICKED : percent >= 50 - HAIR ? FRIGHTENED : percent >= 30 - HAIR ? SHAKEN : STEADY;
}

export function frighten(battle: HyperBattle, unit: Unit, fear: number): void {
  unit.state.fear = fear;
  if (fear >= FRIGHTENED) unit.broke = true;
  if (fear !== STEADY) battle.events?.push({ type: "fear", force: unit.id, fear });
}

/** Sets the head count, and with it the types that are left. Those past the mustered count swell the weakest. */
export function setHeads(unit: Unit, heads: number): void {
  const { figures, state, plan } = unit;
  if (heads > figures.count) {
    const { lines, hp } = figures.mixes[0] as Mix;
    const more = heads - figures.count;
    const troops = plan.troops.map((troop, line) =>
      line === lines[0] ? { ...troop, count: troop.count + more } : troop,
    );
    unit.plan = { ...plan, troops };
    unit.figures = { ...figures, count: heads, hp: figures.hp + more * hp };
  }
  state.heads = heads;
  state.mix = 0;
  while (state.mix < figures.mixes.length - 1 && heads <= mixOf(unit).stronger) state.mix++;
}

/** A unit's losses land, and set its fear for the next round. True if it had any. */
export function takeLosses(battle: HyperBattle, unit: Unit): boolean {
  const { figures, state } = unit;
  state.fear = STEADY;
  if (state.rolled === 0 && state.slain === 0 && state.hurt === 0) return false;
  const { small } = figures;
  const percent = percentOf(unit);
  const before = small ? 100 - state.wounds : state.heads;
  const mix = state.mix;
  if (small) {
    const heads = Math.min(figures.count, state.heads - state.slain);
    const dead = heads <= 0 || state.wounds + percent >= 100 - HAIR;
    state.wounds = dead ? 100 : Math.max(0, state.wounds + percent);
    setHeads(unit, dead ? 0 : heads);
  } else setHeads(unit, Math.max(0, before - rounded((before * state.rolled) / 100) - headsByDeeds(unit)));
  state.rolled = state.slain = state.hurt = 0;
  const after = small ? 100 - state.wounds : state.heads;
  battle.events?.push({ type: "losses", force: unit.id, percent, before, after, small });
  if (state.heads === 0) return true;
  if (battle.events !== null)
    for (const { weakest } of figures.mixes.slice(mix, state.mix))
      battle.events.push({ type: "type lost", force: unit.id, name: weakest, ac: mixOf(unit).ac });
  if (!figures.fearless) state.fear = fearAt(percent);
  return after < before;
}

/** Takes a unit off the field if none, or too few, are left. */
export function dropIfFew(battle: HyperBattle, unit: Unit): void {
  const { heads } = unit.state;
  if (heads === 0) leave(battle, unit, "destroyed");
  else if (heads <= battle.options.individualScale && !unit.figures.small) {
    leave(battle, unit, "handed over");
    battle.events?.push({ type: "hand-over", force: unit.id, survivors: survivorsInWords(unit) });
  }
}

/** By line of `plan.troops`. The lines of one type share its losses. */
export function survivors({ plan, figures, state }: Unit): number[] {
  const left = plan.troops.map(() => 0);
  for (const { lines, stronger } of figures.mixes) {
    const counts = lines.map((line) => plan.troops[line]?.count ?? 0);
    const mustered = counts.reduce((sum, count) => sum + count, 0);
    const shares = apportion(counts, Math.min(mustered, Math.max(0, state.heads - stronger)));
    for (const [place, line] of lines.entries()) left[line] = shares[place] as number;
  }
  return left;
}

export function survivorsInWords(unit: Unit): string {
  return listed(
    survivors(unit).flatMap((count, line) =>
      count > 0 ? [`${numeral(count)} × ${unit.plan.troops[line]?.name}`] : [],
    ),
  );
}

/** New figures, with the same heads lost and the same share of wounds. */
export function refit(battle: HyperBattle, unit: Unit, { plan, figures }: MusteredOf<HyperKit>): void {
  const { state } = unit;
  const lost = unit.figures.count - state.heads;
  const drunk = unit.figures.potions - state.potions;
  const least = figures.small || state.heads > 0 ? 1 : battle.options.individualScale + 1;
  const heads = Math.min(figures.count, Math.max(least, figures.count - lost));
  const wounds = figures.small ? Math.min(99, Math.max(state.wounds, 100 - (100 * heads) / figures.count)) : 0;
  Object.assign(unit, { plan, figures });
  unit.state = copyState({ ...state, wounds, potions: Math.max(0, figures.potions - drunk) });
  setHeads(unit, heads);
}
