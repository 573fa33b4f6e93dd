// Combining and disbanding. New units take the place of the old, and have lost the same share of their hit points.
import { wholeRefusal } from "../../battle/dials.ts";
import { divided, rounded } from "../../battle/mustering.ts";
import type { ForcePlan } from "../../battle/plan.ts";
import { enlist, enter, leave, meet } from "../../battle/presence.ts";
import { LIMITS } from "../../problems/limits.ts";
import { capitalised } from "../../problems/words.ts";
import type { KnownSpell, Troop } from "../../troops/creature.ts";
import { withHitPoints, workOut } from "./figures.ts";
import { type Formed, formUp, henchmen } from "./forming.ts";
import { fatesIn, heroesOf, keepFates } from "./heroes.ts";
import { isOutOfIt, type SquadBattle, type Unit } from "./kit.ts";
import {
  COMPANY,
  FULL_SQUAD,
  grouped,
  INDIVIDUAL,
  KINDS,
  partsOf,
  rankOf,
  SQUAD,
  squadOf,
  suitsMagicUsers,
  TOO_MANY_MAGIC_USERS,
} from "./organisation.ts";
import { spellNamed } from "./spellbook.ts";
import { castingNamed } from "./spells.ts";

function sum(units: readonly Unit[], figure: (unit: Unit) => number): number {
  return units.reduce((all, unit) => all + figure(unit), 0);
}

/** A figure's mean over all the soldiers of these units. */
function mean(units: readonly Unit[], figure: (unit: Unit) => number): number {
  return sum(units, (unit) => unit.figures.count * figure(unit)) / sum(units, (unit) => unit.figures.count);
}

/** Everyone on the rolls of these units, with like lines joined. */
function troopsOf(units: readonly Unit[]): Troop[] {
  const lines = new Map<string, Troop>();
  for (const { plan, figures } of units) {
    for (const troop of plan.troops.length > 0 ? plan.troops : henchmen(figures.count)) {
      const key = JSON.stringify({ ...troop, count: 0 });
      lines.set(key, { ...troop, count: troop.count + (lines.get(key)?.count ?? 0) });
    }
  }
  return [...lines.values()];
}

/** Like units become the parts of a larger one; or smaller ones join a unit as more of its parts. */
function combined({ options }: SquadBattle, units: readonly Unit[]): Formed[] {
  const all = units.map(({ figures }) => figures.organisation);
  const ranks = all.map(rankOf);
  const rank = Math.min(...ranks);
  const parts = all.flatMap((unit) => (rankOf(unit) === rank ? [unit] : partsOf(unit)));
  return formUp(troopsOf(units), rank === INDIVIDUAL ? [] : grouped(parts), FULL_SQUAD, options.squadStep);
}

/** The last of its parts leave. What stays is rounded down, and breaks into its parts if it is too small. */
function disbanded({ options: { squadStep } }: SquadBattle, unit: Unit, leaving: number): Formed[] {
  const { organisation } = unit.figures;
  const parts = partsOf(organisation);
  const staying = parts.length - leaving;
  if (rankOf(organisation) === SQUAD) return formUp(troopsOf([unit]), [squadOf(staying, squadStep) || 1], 1, squadStep);
  const wanted = [...grouped(parts.slice(0, staying)), ...parts.slice(staying)];
  return formUp(troopsOf([unit]), wanted, FULL_SQUAD, squadStep);
}

/** Why a unit can have nothing to do with this friend now, or null. */
export function neighbourRefusal(battle: SquadBattle, unit: Unit, id: number): string | null {
  const other = Number.isInteger(id) ? battle.forces[id] : undefined;
  if (other === undefined || other === unit || !other.present || other.side !== unit.side)
    return "That needs another unit of its side.";
  if (battle.field.distance(unit, other) > 1) return `Not adjacent: ${other.plan.name}.`;
  return other.state.hp === 0 || isOutOfIt(battle, other) ? `Falling, fleeing or asleep: ${other.plan.name}.` : null;
}

function roomRefusal(battle: SquadBattle, formed: readonly Formed[]): string | null {
  return battle.forces.length + formed.length > LIMITS.forces ? `A battle has at most ${LIMITS.forces} forces.` : null;
}

export function combineRefusal(battle: SquadBattle, unit: Unit, others: readonly number[]): string | null {
  if (!Array.isArray(others) || others.length === 0 || new Set(others).size < others.length)
    return "Name each of the units that it combines with, once.";
  const refusal = others.map((id) => neighbourRefusal(battle, unit, id)).find(Boolean);
  if (refusal) return refusal;
  const units = [unit, ...others.map((id) => battle.force(id))];
  const { magicUsers } = unit.figures;
  if (units.some(({ figures }) => figures.magicUsers !== magicUsers))
    return "Magic-users combine only with magic-users.";
  const ranks = units.map(({ figures }) => rankOf(figures.organisation));
  const [least, most] = [Math.min(...ranks), Math.max(...ranks)];
  if (least === COMPANY) return "There is no unit larger than a company.";
  if (most > least + 1) return `A ${KINDS[most]} is made of ${KINDS[most - 1]}s, not of ${KINDS[least]}s.`;
  const formed = combined(battle, units);
  if (formed.length >= units.length) return `They make no ${most > least ? "larger " : ""}${KINDS[least + 1]}.`;
  if (magicUsers && !formed.every(({ organisation }) => suitsMagicUsers(organisation))) return TOO_MANY_MAGIC_USERS;
  return roomRefusal(battle, formed);
}

export function disbandRefusal(battle: SquadBattle, unit: Unit, leaving: number | undefined): string | null {
  const { organisation } = unit.figures;
  const { length } = partsOf(organisation);
  if (length === 0) return "An individual cannot disband.";
  return (
    wholeRefusal(capitalised(`${KINDS[rankOf(organisation) - 1]}s that leave`), leaving ?? length, 1, length) ??
    roomRefusal(battle, disbanded(battle, unit, leaving ?? length))
  );
}

/** Each spell as often as the soldiers can still cast it on average, so that re-forming never adds a cast. */
function spellsLeft(units: readonly Unit[]): KnownSpell[] {
  const all = units.flatMap(({ plan }) => plan.spells);
  return [...new Map(all.map((spell) => [spell.name, spell])).values()].map((spell) => {
    const name = spellNamed(spell.name);
    if (name === undefined) return spell;
    return { ...spell, casts: Math.floor(mean(units, (unit) => unit.state.casts[castingNamed(unit, name)] ?? 0)) };
  });
}

function plansFor(battle: SquadBattle, old: readonly Unit[], formed: readonly Formed[]): ForcePlan[] {
  const { plan } = old[0] as Unit;
  const whole: ForcePlan = {
    ...plan,
    troops: formed.flatMap(({ troops }) => troops),
    heroes: heroesOf(old),
    spells: spellsLeft(old),
    extraPerDay: sum(old, (unit) => unit.plan.extraPerDay),
  };
  const nameless = old.every((unit) => unit.plan.troops.length === 0);
  const taken = new Set(battle.forces.map((unit) => unit.plan.name));
  let number = 0;
  return divided(
    whole,
    formed.map(({ troops }) => troops),
  ).map((part) => {
    do number++;
    while (taken.has(`${plan.origin} ${number}`));
    return { ...part, name: `${plan.origin} ${number}`, troops: nameless ? [] : part.troops };
  });
}

/** The new units have as many hit points for each hit die as the old ones had. They first act in the next round. */
function replace(
  battle: SquadBattle,
  type: "combine" | "disband",
  old: readonly Unit[],
  formed: readonly Formed[],
): void {
  const [first, ...rest] = old as readonly [Unit, ...Unit[]];
  const { options } = battle;
  const perDie = sum(old, ({ state }) => state.most) / sum(old, ({ figures }) => figures.hd);
  const share = mean(old, ({ state, figures }) => state.hp / state.most - state.slain / figures.count);
  const breathBack = Math.max(...old.map((unit) => unit.state.casts[castingNamed(unit, "breath")] ?? 0));
  const plans = plansFor(battle, old, formed);
  for (const unit of old) leave(battle, unit, "reformed");
  const units = formed.map(({ organisation }, index) => {
    const fresh = workOut(plans[index] as ForcePlan, organisation, options);
    const most = Math.max(1, rounded(perDie * fresh.figures.hd));
    const unit = enlist(
      battle,
      withHitPoints(fresh, most, "As many a hit die as before it re-formed", options),
      first.side,
    );
    Object.assign(unit, { x: first.x, y: first.y, effects: first.effects, hidden: old.every(({ hidden }) => hidden) });
    unit.state.hp = Math.max(1, rounded(most * share));
    unit.state.tested = 2 * unit.state.hp <= most && old.some(({ state }) => state.tested);
    unit.state.casts = unit.figures.castings.map(({ casts, recharge }) => (recharge === null ? casts : breathBack));
    keepFates(unit, fatesIn(old));
    enter(battle, unit);
    return unit;
  });
  battle.events?.push({ type, force: first.id, others: [...units, ...rest].map(({ id }) => id), formed: units.length });
  for (const unit of units) if (unit.present) meet(battle, unit);
}

export function combine(battle: SquadBattle, unit: Unit, others: readonly number[]): void {
  const units = [unit, ...others.map((id) => battle.force(id))];
  replace(battle, "combine", units, combined(battle, units));
}

export function disband(battle: SquadBattle, unit: Unit, leaving = partsOf(unit.figures.organisation).length): void {
  replace(battle, "disband", [unit], disbanded(battle, unit, leaving));
}
