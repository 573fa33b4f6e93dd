import { HILL, RAMPART, type Structure, WOODS } from "../field/ground.ts";
import type { AttackKind } from "../troops/creature.ts";
import type { Battle } from "./battle.ts";
import { because, type Reasons } from "./events.ts";
import type { Effect, Force } from "./force.ts";
import { stands } from "./structures.ts";

export function effectOf(
  given: Pick<Effect, "name"> & { readonly [K in keyof Effect]?: Effect[K] | undefined },
): Effect {
  const {
    name,
    attack = 0,
    ac = 0,
    damage = 0,
    checks = 0,
    speed = 0,
    against = null,
    until = null,
    onTurn = false,
  } = given;
  return { name, attack, ac, damage, checks, speed, against, until, onTurn };
}

/** An effect replaces one of the same name. */
export function addEffect(battle: Battle, force: Force, effect: Effect): void {
  force.effects = [...force.effects.filter(({ name }) => name !== effect.name), effect];
  battle.events?.push({ type: "effect", force: force.id, name: effect.name, begins: true });
}

export function removeEffect(battle: Battle, force: Force, name: string): void {
  force.effects = force.effects.filter((effect) => effect.name !== name);
  if (force.present) battle.events?.push({ type: "effect", force: force.id, name, begins: false });
}

export function hasEffect(force: Force, name: string): boolean {
  for (const effect of force.effects) if (effect.name === name) return true;
  return false;
}

/** Ends the effects whose time is up: those that end with the force's turn, or those that end with the round. */
export function expireEffects(battle: Battle, force: Force, onTurn: boolean): void {
  for (const effect of force.effects) {
    if (effect.onTurn === onTurn && effect.until !== null && effect.until <= battle.round)
      removeEffect(battle, force, effect.name);
  }
}

/** What a force's effects add to a figure, in an attack of the given kind. */
export function effectsOn(
  force: Force,
  figure: "attack" | "ac" | "damage" | "checks" | "speed",
  kind: AttackKind | null,
  reasons: Reasons,
): number {
  return force.effects.length === 0 ? 0 : sumEffects(force.effects, figure, kind, reasons);
}

function sumEffects(
  effects: readonly Effect[],
  figure: "attack" | "ac" | "damage" | "checks" | "speed",
  kind: AttackKind | null,
  reasons: Reasons,
): number {
  let sum = 0;
  for (const effect of effects) {
    if (kind === null || effect.against === null || effect.against === kind)
      sum += because(reasons, effect[figure], effect.name);
  }
  return sum;
}

/** The squares in one of a force's moves. */
export function squaresInMove(force: Force): number {
  return Math.max(0, ((force.speed + effectsOn(force, "speed", null, null)) / 5) | 0);
}

const COVER = 4;

/** The AC that ground or a structure gives a target. Cover counts once, so it adds nothing to a modifier of that name. */
export function cover(battle: Battle, attacker: Force, target: Force, kind: AttackKind, reasons: Reasons): number {
  if (battle.field.bare) return 0;
  const source = coverFrom(battle, attacker, target, kind);
  return source === null || hasEffect(target, "cover") ? 0 : because(reasons, COVER, source);
}

function coverFrom(battle: Battle, attacker: Force, target: Force, kind: AttackKind): string | null {
  const { field } = battle;
  if (field.standsOn(target, RAMPART) && !field.standsOn(attacker, RAMPART)) return "ramparts";
  if (kind === "ranged" && field.standsOn(target, WOODS)) return "woods";
  const { structures } = battle.setup;
  for (let id = 0; id < structures.length; id++) {
    const { shelters } = structures[id] as Structure;
    if (shelters.length > 0 && shelters.includes(target.id) && stands(battle, id)) return "shelter";
  }
  return null;
}

/** What high ground adds to a melee attack. */
export function highGround({ field }: Battle, attacker: Force, target: Force, reasons: Reasons): number {
  return !field.plain && field.standsOn(attacker, HILL) && !field.standsOn(target, HILL)
    ? because(reasons, 1, "high ground")
    : 0;
}
