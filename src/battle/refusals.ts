import { nearestRoom } from "../field/deploy.ts";
import { xOf, yOf } from "../field/shape.ts";
import { LIMITS } from "../problems/limits.ts";
import { didYouMean, listed } from "../problems/words.ts";
import type { Battle } from "./battle.ts";
import { ANY_FIGURE, dialRefusal, dialsOf, wholeRefusal } from "./dials.ts";
import { hasEffect } from "./effects.ts";
import { MERCIES } from "./events.ts";
import type { Force } from "./force.ts";
import type { Ruling } from "./orders.ts";
import { DEEDS } from "./plan.ts";

type Refusals = {
  readonly [T in Ruling["type"]]: (battle: Battle, ruling: Extract<Ruling, { type: T }>) => string | null;
};

const NO_SUCH_FORCE = "There is no such force.";
const LONGEST_NOTE = 10_000;

/** Runs a check on the force that an order names, if there is one. */
export function withForce(battle: Battle, id: unknown, check: (force: Force) => string | null): string | null {
  const force = typeof id === "number" ? battle.forces[id] : undefined;
  return force === undefined ? NO_SUCH_FORCE : check(force);
}

function absence(force: Force): string | null {
  return force.present ? null : `${force.plan.name}: not on the field.`;
}

function textRefusal(what: string, text: unknown, most: number): string | null {
  return typeof text === "string" && text.trim() !== "" && text.length <= most
    ? null
    : `${what} needs 1 to ${most} characters.`;
}

function figuresRefusal(figures: Readonly<Record<string, number | undefined>>): string | null {
  const given = Object.entries(figures).filter(([, value]) => value !== undefined);
  return given.map(([what, value]) => wholeRefusal(what, value, ...ANY_FIGURE)).find(Boolean) ?? null;
}

function sideRefusal(battle: Battle, side: number): string | null {
  return wholeRefusal("The side", side, 0, battle.setup.sides.length - 1);
}

function crowding(battle: Battle, more: number): string | null {
  return battle.forces.length + more > LIMITS.forces ? `A battle has at most ${LIMITS.forces} forces.` : null;
}

const REFUSALS: Refusals = {
  set: (battle, { force, key, value }) =>
    withForce(battle, force, (one) => {
      if (one.gone !== null) return absence(one);
      const dials = dialsOf(battle, one);
      const dial = dials.find((other) => other.key === key);
      if (dial !== undefined) return dialRefusal(dial, value);
      return `A force has no "${key}" to set.${didYouMean(
        String(key),
        dials.map((other) => other.key),
      )}`;
    }),
  deed: (battle, { deed, amount, force, structure, by }) => {
    if (!DEEDS.includes(deed)) return `A deed is ${listed(DEEDS, "or")}.`;
    const refusal =
      wholeRefusal("The amount", amount, 1, LIMITS.soldiersInForce) ??
      (by === undefined ? null : textRefusal("The doer's name", by, LIMITS.nameLength));
    if (refusal !== null || force !== undefined) return refusal ?? withForce(battle, force, absence);
    if (typeof structure !== "number" || battle.field.structures[structure] === undefined)
      return "A deed needs a force or a structure.";
    return deed === "damage" || deed === "heal" ? null : "A structure has no soldiers.";
  },
  check: (battle, { force, check, dc, modifier, against, theirModifier }) =>
    withForce(battle, force, absence) ??
    (against === undefined ? null : withForce(battle, against, absence)) ??
    textRefusal("A check's name", check, LIMITS.nameLength) ??
    figuresRefusal({ "The DC": dc, "The modifier": modifier, "Their modifier": theirModifier }),
  modify: (battle, { force, name, rounds, attack, ac, damage, checks, speed, against = null }) =>
    withForce(battle, force, () => textRefusal("A modifier's name", name, LIMITS.nameLength)) ??
    (rounds === undefined ? null : wholeRefusal("The rounds", rounds, 1, LIMITS.rounds)) ??
    (against === null || against === "melee" || against === "ranged"
      ? null
      : "A modifier is against melee or ranged attacks.") ??
    figuresRefusal({ Attack: attack, AC: ac, Damage: damage, Checks: checks, Speed: speed }),
  unmodify: (battle, { force, name }) =>
    withForce(battle, force, (one) => (hasEffect(one, name) ? null : `${one.plan.name} has no modifier "${name}".`)),
  add: (battle, { side, mustered, at = 0 }) =>
    sideRefusal(battle, side) ??
    wholeRefusal("The square", at, 0, 0xffff) ??
    crowding(battle, 1) ??
    (battle.forces.some(({ plan }) => plan.name === mustered.plan.name)
      ? `There is already a force named "${mustered.plan.name}".`
      : null),
  place: (battle, { force, at }) =>
    withForce(battle, force, (one) => {
      const { field } = battle;
      if (one.gone === "reformed") return `The soldiers of ${one.plan.name} are now in other forces.`;
      if (one.present && (at === undefined || !field.mapped)) return `${one.plan.name}: already on the field.`;
      if (!field.mapped) return null;
      if (at === undefined) return nearestRoom(field, one, one.x, one.y) < 0 ? "There is no room on the map." : null;
      return Number.isInteger(at) && field.fits(one, xOf(at), yOf(at), true)
        ? null
        : `There is no room for ${one.plan.name} there.`;
    }),
  remove: (battle, { force }) => withForce(battle, force, (one) => (one.gone === null ? null : absence(one))),
  revise: (battle, { setup, added }) => {
    const { rules, map, sides } = battle.setup;
    if (setup.rules !== rules) return "A battle that has begun cannot change its rules. Start a copy.";
    if (setup.map?.width !== map?.width || setup.map?.height !== map?.height) {
      return "A battle that has begun cannot change the size of its map. Start a copy.";
    }
    return setup.sides.length < sides.length
      ? "A battle that has begun cannot lose a side. Start a copy."
      : crowding(battle, added.length);
  },
  end: (battle, { side }) => (side === undefined ? null : sideRefusal(battle, side)),
  mercy: ({ outcome }, { choice }) => {
    if (outcome === null || outcome.team < 0) return "There is no victor to choose.";
    return MERCIES.includes(choice) ? null : `The victor chooses ${listed(MERCIES, "or")}.`;
  },
  fate: (battle, { force, character, fate }) =>
    withForce(battle, force, (one) =>
      one.figures.characters[character] === undefined ? "There is no such character." : null,
    ) ??
    (["well", "survived", "maimed", "dead"].includes(fate) ? null : "A character is well, survived, maimed or dead."),
  note: (_, { text }) => textRefusal("A note", text, LONGEST_NOTE),
};

export function isRuling(order: { readonly type: string }): order is Ruling {
  return Object.hasOwn(REFUSALS, order.type);
}

const AFTERMATH: readonly string[] = ["mercy", "fate", "note", "end"];

/** Why the GM cannot give this ruling, or null. */
export function rulingRefusal(battle: Battle, ruling: Ruling): string | null {
  if (battle.outcome !== null && !AFTERMATH.includes(ruling.type))
    return "The battle is over. Undo to go back into it.";
  if (battle.round === 0 && (ruling.type === "deed" || ruling.type === "check")) return "The battle has not begun.";
  return (REFUSALS[ruling.type] as (battle: Battle, ruling: Ruling) => string | null)(battle, ruling);
}
