import { parseDice } from "../dice/notation.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { listed, numeral } from "../problems/words.ts";
import type { Battle } from "./battle.ts";
import type { Force } from "./force.ts";
import type { DialValue } from "./orders.ts";
import { TACTICS, type Tactic } from "./plan.ts";
import { changeSide, reveal } from "./presence.ts";
import { makeRoom } from "./structures.ts";
import type { Dial, ForceOf, Kit } from "./system.ts";

export function numberDial<K extends Kit>(
  key: string,
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  set: (force: ForceOf<K>, value: number, battle: Battle<K>) => void,
): Dial<K> {
  return {
    key,
    label,
    value,
    takes: { kind: "number", least, most },
    set: (battle, force, to) => set(force, Number(to), battle),
  };
}

export function flagDial<K extends Kit>(
  key: string,
  label: string,
  value: boolean,
  set: (force: ForceOf<K>, value: boolean, battle: Battle<K>) => void,
): Dial<K> {
  return { key, label, value, takes: { kind: "flag" }, set: (battle, force, to) => set(force, to === true, battle) };
}

/** The setter gets the word's place in the list. */
export function wordDial<K extends Kit>(
  key: string,
  label: string,
  value: string,
  words: readonly string[],
  set: (force: ForceOf<K>, index: number, battle: Battle<K>) => void,
): Dial<K> {
  return {
    key,
    label,
    value,
    takes: { kind: "word", words },
    set: (battle, force, to) => set(force, words.indexOf(String(to)), battle),
  };
}

/** Any statistic or modifier. */
export const ANY_FIGURE = [-LIMITS.figure, LIMITS.figure] as const;

/** Replaces some of a force's figures, and says on its card that the GM did. */
export function overrule<K extends Kit>(force: ForceOf<K>, key: string, figures: Partial<K["figures"]>): void {
  force.figures = { ...force.figures, ...figures, reasons: { ...force.figures.reasons, [key]: "Set by the GM" } };
}

/** Everything that the GM can set on a force: the system's figures and conditions, then those that all share. */
export function dialsOf(battle: Battle, force: Force): Dial[] {
  const sides = battle.setup.sides.map(({ name }) => name);
  return [
    ...battle.system.dials(battle, force),
    numberDial("speed", "Speed (ft)", force.speed, [0, 1000], (one, speed) => {
      one.speed = speed;
      overrule(one, "speed", {});
    }),
    flagDial("flies", "Flies", force.flies, (one, flies, now) => {
      one.flies = flies;
      makeRoom(now);
    }),
    flagDial("hidden", "Hidden", force.hidden, (one, hidden, now) => {
      if (!hidden && one.present) reveal(now, one);
      one.hidden = hidden;
      now.lookAgain();
    }),
    wordDial("tactic", "Tactic", force.plan.tactic, TACTICS, (one, index) => {
      one.plan = { ...one.plan, tactic: TACTICS[index] as Tactic };
    }),
    wordDial("side", "Side", sides[force.side] ?? "", sides, (one, side, now) => changeSide(now, one, side)),
    numberDial("arrives", "Arrives in round", force.plan.arrives, [1, LIMITS.rounds], (one, arrives) => {
      one.plan = { ...one.plan, arrives };
    }),
  ];
}

export function wholeRefusal(what: string, value: unknown, least: number, most: number): string | null {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
  return fits ? null : `${what} must be a whole number from ${numeral(least)} to ${numeral(most)}.`;
}

/** Why a dial cannot be set to this value, or null. */
export function dialRefusal({ label, takes }: Dial, value: DialValue): string | null {
  if (takes.kind === "number") return wholeRefusal(label, value, takes.least, takes.most);
  if (takes.kind === "flag") return typeof value === "boolean" ? null : `${label} must be true or false.`;
  if (takes.kind === "word")
    return takes.words.includes(String(value)) ? null : `${label} must be ${listed(takes.words, "or")}.`;
  try {
    parseDice(String(value));
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
