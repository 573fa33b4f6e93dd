import { evenSurvivors, rounded } from "../../battle/mustering.ts";
import type { Deed } from "../../battle/plan.ts";
import { decide, leave } from "../../battle/presence.ts";
import { fitFootprint } from "./footprint.ts";
import type { LayeredBattle, LayeredFigures, LayeredForce, LayeredMustered } from "./kit.ts";
import { checkMorale } from "./rout.ts";
import { rollSurvival } from "./survival.ts";

/** One hit. A layer falls at exactly 0; the excess is lost, unless the laws carry it over. `shown` adds the damage to the story. */
export function wound(battle: LayeredBattle, force: LayeredForce, damage: number, shown = false): void {
  const { state } = force;
  const { layer } = force.figures;
  const { carryOver, heavyBlow } = battle.options;
  const before = state.size;
  let size = before;
  let hp = state.hp - damage;
  if (hp <= 0) {
    const excess = carryOver ? 0 - hp : 0;
    const further = excess < layer ? 0 : (excess / layer) | 0;
    size -= 1 + further;
    hp = layer - excess + further * layer;
  }
  state.resting = false;
  if (battle.events !== null) noteWound(battle, force, shown ? damage : null, size === before ? hp : 0);
  if (size < 0) destroy(battle, force);
  else if (size < before) {
    resize(battle, force, size, hp);
    if (battle.options.morale !== "off") shake(battle, force);
  } else {
    state.hp = hp;
    if (heavyBlow > 0 && damage / layer >= heavyBlow) shake(battle, force);
  }
}

function noteWound(battle: LayeredBattle, force: LayeredForce, damage: number | null, hp: number): void {
  battle.events?.push({ type: "wound", force: force.id, damage, hp, layer: force.figures.layer });
}

function shake(battle: LayeredBattle, force: LayeredForce): void {
  checkMorale(battle, force);
  if (battle.options.morale === "loyalty") decide(battle);
}

export function resize(battle: LayeredBattle, force: LayeredForce, size: number, hp: number): void {
  const { state } = force;
  const from = state.size;
  state.size = size;
  state.hp = hp;
  state.slain = 0;
  if (battle.events !== null) {
    if (size !== from) battle.events.push({ type: "resized", force: force.id, from, to: size });
    noteWound(battle, force, null, hp);
  }
  const { footprints } = battle.options;
  if (footprints[size] !== footprints[from]) fitFootprint(battle, force);
}

function destroy(battle: LayeredBattle, force: LayeredForce): void {
  force.state.size = 0;
  force.state.hp = 0;
  leave(battle, force, "destroyed");
  rollSurvival(battle, force);
  decide(battle);
}

/** Healing restores the present layer only. */
export function heal(battle: LayeredBattle, force: LayeredForce, amount: number): void {
  resize(battle, force, force.state.size, Math.min(force.figures.layer, force.state.hp + amount));
}

export function hpInAll({ figures, state }: LayeredForce): number {
  return state.size * figures.layer + state.hp;
}

/** The head count falls in step with a layer's hit points, from this Size's count to the next smaller Size's. */
function headsAt({ heads, layer }: LayeredFigures, size: number, hp: number): number {
  const foot = heads[size] as number;
  return rounded(foot + (((heads[size + 1] as number) - foot) * hp) / layer);
}

export function headCount({ figures, state }: LayeredForce): number {
  return state.hp === 0 ? 0 : Math.max(1, headsAt(figures, state.size, state.hp) - state.slain);
}

export function survivors(force: LayeredForce): number[] {
  return evenSurvivors(force.plan, headCount(force));
}

/** Soldiers killed or brought back one by one: the layers follow the head count. */
function recount(battle: LayeredBattle, force: LayeredForce, count: number): void {
  const { figures, state } = force;
  if (count <= 0) {
    destroy(battle, force);
    return;
  }
  const size = figures.heads.findLastIndex((foot) => foot < count);
  const foot = figures.heads[size] as number;
  const hp = Math.ceil((figures.layer * (count - foot)) / ((figures.heads[size + 1] as number) - foot));
  const dropped = size < state.size;
  resize(battle, force, size, hp);
  state.slain = headsAt(figures, size, hp) - count;
  if (dropped) shake(battle, force);
}

export function suffer(battle: LayeredBattle, force: LayeredForce, deed: Deed, amount: number): void {
  if (deed === "damage") wound(battle, force, amount);
  else if (deed === "heal") heal(battle, force, amount);
  else if (deed === "restore") recount(battle, force, Math.min(force.figures.count, headCount(force) + amount));
  else {
    force.state.resting = false;
    recount(battle, force, headCount(force) - amount);
  }
}

/** New figures, with as many Sizes and hit points lost as before, and as many spells spent. */
export function refit(battle: LayeredBattle, force: LayeredForce, { figures, state: fresh }: LayeredMustered): void {
  const { state, figures: old } = force;
  const destroyed = state.hp === 0;
  state.casts = figures.castings.map(({ name, recharge }, index) => {
    const before = old.castings.findIndex((casting) => casting.name === name);
    const allowed = force.plan.spells.find((spell) => spell.name === name)?.casts;
    const left = state.casts[before];
    if (left === undefined) return fresh.casts[index] ?? 0;
    return recharge !== null || allowed === undefined || fresh === state
      ? left
      : Math.max(0, (fresh.casts[index] ?? 0) - allowed + left);
  });
  state.size = destroyed ? 0 : Math.max(0, figures.size - old.size + state.size);
  state.hp = destroyed ? 1 : Math.max(1, figures.layer - old.layer + state.hp);
  if (destroyed) state.routing = false;
  force.figures = figures;
  fitFootprint(battle, force);
}
