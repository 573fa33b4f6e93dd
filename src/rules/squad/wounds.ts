import { effectsOn } from "../../battle/effects.ts";
import { because, mark, rollOf } from "../../battle/events.ts";
import { evenSurvivors, rounded } from "../../battle/mustering.ts";
import type { Deed } from "../../battle/plan.ts";
import { leave } from "../../battle/presence.ts";
import { dice } from "../../dice/notation.ts";
import { copyState, isAsleep, type MusteredUnit, type SquadBattle, type Unit } from "./kit.ts";

/** The rounds that a sleep spell lasts after the one in which it is cast. */
const SLEEP_ROUNDS = 10;

export function rollHitPoints(battle: SquadBattle, unit: Unit): void {
  const { state, figures } = unit;
  const { hitDie } = battle.options;
  const hp = battle.dice.roll(figures.hd, hitDie, "hit points", unit.id);
  state.rolled = true;
  state.hp = hp;
  state.most = hp;
  battle.events?.push({
    type: "hitPoints",
    force: unit.id,
    rolls: [rollOf("Hit points", dice(figures.hd, hitDie), hp, null)],
  });
}

/** Takes hit points, and wakes a sleeper. The rest waits for `reckon`. `told` is whether an event has given the damage. */
export function wound(battle: SquadBattle, unit: Unit, damage: number, told: boolean): void {
  const { state } = unit;
  state.hp = Math.max(0, state.hp - damage);
  battle.events?.push({ type: "wound", force: unit.id, damage: told ? null : damage, hp: state.hp, most: state.most });
  if (state.hp > 0 && isAsleep(battle, unit)) wake(battle, unit);
}

export function heal(battle: SquadBattle, unit: Unit, amount: number): void {
  const { state } = unit;
  state.hp = Math.min(state.most, state.hp + amount);
  battle.events?.push({ type: "wound", force: unit.id, damage: null, hp: state.hp, most: state.most });
}

export function wake(battle: SquadBattle, unit: Unit): void {
  unit.state.wakes = 0;
  battle.events?.push({ type: "awake", force: unit.id });
}

export function fallAsleep(battle: SquadBattle, unit: Unit): void {
  unit.state.drowsy = false;
  unit.state.wakes = battle.round + SLEEP_ROUNDS + 1;
  battle.events?.push({ type: "asleep", force: unit.id });
}

/** What a moment's blows come to: the unit is destroyed, falls asleep, or tests its morale. */
export function reckon(battle: SquadBattle, unit: Unit): void {
  const { state } = unit;
  if (!unit.present) return;
  if (state.hp === 0) {
    leave(battle, unit, "destroyed");
    return;
  }
  const score = battle.options.moraleScore;
  if (score !== "off" && 2 * state.hp <= state.most && !state.tested && !state.fleeing && !unit.figures.fearless) {
    state.tested = true;
    testMorale(battle, unit, score, 0);
  }
  if (state.drowsy) fallAsleep(battle, unit);
}

const MORALE_DICE = dice(2, 6);

/** A unit flees if 2d6 rolls above the score, so its bonuses go on the score. */
export function testMorale(battle: SquadBattle, unit: Unit, score: number, modifier: number): void {
  const reasons = battle.reasons();
  const most = score + effectsOn(unit, "checks", null, reasons) + because(reasons, modifier, "GM");
  const rolled = battle.dice.roll(2, 6, "morale", unit.id);
  const passed = rolled <= most;
  battle.events?.push({
    type: "morale",
    force: unit.id,
    passed,
    rolls: [rollOf("Morale", MORALE_DICE, rolled, null, mark("score", most, reasons))],
  });
  if (!passed) setFleeing(unit, true);
}

export function setFleeing(unit: Unit, fleeing: boolean): void {
  unit.state.fleeing = fleeing;
  unit.broke ||= fleeing;
}

function headsByHp({ figures, state }: Unit): number {
  return rounded((figures.count * state.hp) / state.most);
}

/** The soldiers fall in step with the hit points, though the unit fights on at full strength. */
export function headCount(unit: Unit): number {
  return unit.gone === "destroyed" || unit.state.hp === 0 ? 0 : Math.max(1, headsByHp(unit) - unit.state.slain);
}

export function survivors(unit: Unit): number[] {
  return evenSurvivors(unit.plan, headCount(unit));
}

/** Soldiers killed or brought back are their share of the hit points. */
function recount(battle: SquadBattle, unit: Unit, change: number): void {
  const { state, figures } = unit;
  const heads = Math.max(0, Math.min(figures.count, headCount(unit) + change));
  const hp = Math.ceil((heads * state.most) / figures.count);
  if (change < 0) wound(battle, unit, Math.max(0, state.hp - hp), false);
  else heal(battle, unit, Math.max(0, hp - state.hp));
  state.slain = Math.max(0, headsByHp(unit) - heads);
}

export function suffer(battle: SquadBattle, unit: Unit, deed: Deed, amount: number): void {
  if (deed === "damage") wound(battle, unit, amount, true);
  else if (deed === "heal") heal(battle, unit, amount);
  else recount(battle, unit, deed === "kill" ? -amount : amount);
  if (deed === "damage" || deed === "kill") reckon(battle, unit);
}

/** Gives a unit a new full strength, of which it has lost the same share. */
export function rescale({ state }: Unit, most: number): void {
  state.hp = Math.max(1, rounded((state.hp * most) / state.most));
  state.most = most;
}

export function refit(battle: SquadBattle, unit: Unit, mustered: MusteredUnit): void {
  const { figures: old, state } = unit;
  const { figures } = mustered;
  unit.figures = figures;
  if (battle.round === 0) {
    unit.state = copyState(mustered.state);
    return;
  }
  rescale(unit, figures.hp ?? Math.max(1, rounded((state.most * figures.hd) / old.hd)));
  state.casts = figures.castings.map(({ name, casts }) => {
    const was = old.castings.findIndex((casting) => casting.name === name);
    return Math.max(0, casts + (state.casts[was] ?? 0) - (old.castings[was]?.casts ?? 0));
  });
}
