import { NOBODY } from "../dice/roller.ts";
import { groundOf } from "../field/ground.ts";
import { square, xOf, yOf } from "../field/shape.ts";
import { sure } from "../problems/problem.ts";
import type { Battle } from "./battle.ts";
import { dialsOf } from "./dials.ts";
import { addEffect, effectOf, effectsOn, removeEffect } from "./effects.ts";
import { because, D20, mark, type Reasons, rollOf } from "./events.ts";
import { copyForce, type Force, setFate } from "./force.ts";
import { placeName } from "./march.ts";
import type { Ruling } from "./orders.ts";
import { changeSide, decide, enlist, enter, finish, leave, meet } from "./presence.ts";
import { harmStructure } from "./structures.ts";

type Of<T extends Ruling["type"]> = Extract<Ruling, { type: T }>;

/** Carries out a legal ruling. */
export function rule(battle: Battle, ruling: Ruling): void {
  const entered = battle.forces.map(({ present, gone }) => present || gone !== null);
  (RULINGS[ruling.type] as (battle: Battle, ruling: Ruling) => void)(battle, ruling);
  battle.lookAgain();
  if (battle.round === 0) return;
  decide(battle);
  if (battle.outcome === null)
    battle.system.resume(
      battle,
      battle.forces.filter(({ id, present }) => present && !entered[id]),
    );
}

const RULINGS: { readonly [T in Ruling["type"]]: (battle: Battle, ruling: Of<T>) => void } = {
  set,
  deed,
  check,
  add,
  place,
  revise,
  modify: (battle, ruling) => {
    const until = ruling.rounds === undefined ? null : Math.max(1, battle.round) + ruling.rounds - 1;
    addEffect(battle, battle.force(ruling.force), effectOf({ ...ruling, until }));
  },
  unmodify: (battle, { force, name }) => removeEffect(battle, battle.force(force), name),
  remove: (battle, { force }) => leave(battle, battle.force(force), "removed"),
  end: (battle, { side = NOBODY }) => finish(battle, battle.setup.sides[side]?.team ?? NOBODY, "ruling"),
  mercy: (battle, { choice }) => {
    battle.outcome = { ...sure(battle.outcome), mercy: choice };
    battle.events?.push({ type: "mercy", choice });
  },
  fate: (battle, { force, character, fate }) => {
    setFate(battle.force(force), character, fate);
    battle.events?.push({ type: "survival", force, character, fate, rolls: [] });
  },
  note: (battle, { text, secret = false }) => battle.events?.push({ type: "note", text, secret }),
};

function set(battle: Battle, { force: id, key, value }: Of<"set">): void {
  const force = battle.force(id);
  const dial = sure(dialsOf(battle, force).find((one) => one.key === key));
  battle.events?.push({
    type: "ruling",
    force: id,
    text: `${force.plan.name}: ${dial.label} set from ${dial.value} to ${value}`,
  });
  dial.set(battle, force, value);
}

function deed(battle: Battle, { deed, amount, force, structure, party = false, by }: Of<"deed">): void {
  if (party) battle.partyRound = battle.round;
  const victim = force === undefined ? { structure: sure(structure) } : { target: force };
  battle.events?.push({ type: "deed", ...victim, deed, amount, party, ...(by !== undefined && { by }), rolls: [] });
  if (force !== undefined) battle.system.suffer(battle, battle.force(force), deed, amount);
  else harmStructure(battle, sure(structure), deed === "damage" ? amount : -amount);
}

function check(battle: Battle, ruling: Of<"check">): void {
  const known = battle.system.checks(battle.options).find(({ key }) => key === ruling.check);
  const force = battle.force(ruling.force);
  const { dc = null, modifier = 0, against, theirModifier = 0 } = ruling;
  if (known?.make !== undefined && against === undefined) {
    known.make(battle, force, dc, modifier);
    return;
  }

  const name = known?.label ?? ruling.check;
  const throwFor = (one: Force, extra: number, reasons: Reasons): { natural: number; total: number } => {
    const natural = battle.dice.d20(name, one.id);
    const own = known?.bonus(battle, one, reasons) ?? effectsOn(one, "checks", null, reasons);
    return { natural, total: natural + own + because(reasons, extra, "GM") };
  };
  const reasons = battle.reasons();
  const mine = throwFor(force, modifier, reasons);
  let goal = dc === null ? null : mark("DC", dc);
  if (against !== undefined) {
    const theirReasons = battle.reasons();
    const theirs = throwFor(battle.force(against), theirModifier, theirReasons);
    goal = mark("opposed", theirs.total, [{ value: theirs.natural, reason: "rolled" }, ...(theirReasons ?? [])]);
  }
  // A tie in an opposed check leaves things as they were.
  const passed = goal && (against === undefined ? mine.total >= goal.value : mine.total > goal.value);
  const rolls = [rollOf(name, D20, mine.natural, reasons, goal)];
  battle.events?.push({
    type: "check",
    force: force.id,
    ...(against !== undefined && { target: against }),
    name,
    passed,
    rolls,
  });
}

function add(battle: Battle, { mustered, side, at, hidden = false, effects = [] }: Of<"add">): void {
  const force = enlist(battle, mustered, side);
  const { width, height } = battle.field;
  const edge = battle.setup.sides[side]?.edge;
  const x = edge === "west" ? 0 : edge === "east" ? width - 1 : width >> 1;
  const y = edge === "north" ? 0 : edge === "south" ? height - 1 : height >> 1;
  const where = at ?? (battle.field.mapped ? square(x, y) : 0);
  Object.assign(force, { hidden, effects, x: xOf(where), y: yOf(where) });
  join(battle, force);
}

/** A force that is due comes in at once. */
function join(battle: Battle, force: Force): void {
  battle.events?.push({ type: "ruling", force: force.id, text: `${force.plan.name} added to the battle` });
  if (force.plan.arrives <= Math.max(1, battle.round)) bringIn(battle, force);
}

function bringIn(battle: Battle, force: Force): void {
  if (!enter(battle, force)) return;
  battle.events?.push({ type: "arrive", force: force.id });
  meet(battle, force);
}

function place(battle: Battle, { force: id, at }: Of<"place">): void {
  const force = battle.force(id);
  const to = at ?? square(force.x, force.y);
  if (battle.field.mapped)
    battle.events?.push({ type: "ruling", force: id, text: `${force.plan.name} placed at ${placeName(to)}` });
  if (force.present) {
    battle.field.put(force, xOf(to), yOf(to));
    meet(battle, force);
    return;
  }
  if (force.gone === "destroyed") battle.system.refit(battle, force, force);
  Object.assign(force, { x: xOf(to), y: yOf(to), flight: 0 });
  bringIn(battle, force);
}

function revise(battle: Battle, { setup, changed, added, dropped }: Of<"revise">): void {
  battle.events?.push({ type: "ruling", text: "The muster was revised" });
  battle.setup = setup;
  battle.options = setup.options;
  for (const id of dropped) if (battle.force(id).gone === null) leave(battle, battle.force(id), "removed");
  for (const revised of changed) {
    const force = battle.force(revised.id);
    const { side, hidden, effects, x, y, plan, speed, flies } = revised;
    if (force.gone !== "destroyed") battle.system.refit(battle, force, revised);
    Object.assign(force, { side, hidden, effects, x, y, plan, speed, flies });
  }
  for (const force of battle.forces)
    if (force.team !== setup.sides[force.side]?.team) changeSide(battle, force, force.side);
  battle.lookAgain();
  // Each takes the field anew, so that none is left on a new wall or on another.
  const present = battle.forces.filter((force) => force.present);
  for (const force of present) force.present = false;
  battle.harm = harmAfterRevision(battle);
  battle.field = battle.survey();
  for (const force of present) enter(battle, force);
  for (const fresh of added) {
    const force = copyForce(
      { ...fresh, id: battle.forces.length, present: false },
      battle.system.copyState(fresh.state),
    );
    battle.forces.push(force);
    join(battle, force);
  }
}

/** A revision may renumber the structures, so their damage goes by name. A new name in an old one's place is a renaming. */
function harmAfterRevision({ setup, field, harm }: Battle): Record<number, number> {
  const before = field.structures.map(({ name }) => name);
  const after = groundOf(setup.map, setup.structures).structures.map(({ name }) => name);
  const ids = new Map(after.map((name, id) => [name, id]));
  const renamed = (id: number): number | undefined =>
    id < setup.structures.length && !before.includes(after[id] as string) ? id : undefined;
  return Object.fromEntries(
    Object.entries(harm).flatMap(([old, lost]) => {
      const id = ids.get(before[Number(old)] ?? "") ?? renamed(Number(old));
      return id === undefined ? [] : [[id, lost]];
    }),
  );
}
