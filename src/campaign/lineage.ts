// Whose soldiers each unit of a battle has, however the units were divided, split and merged.
import type { BattleState } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { apportion } from "../battle/mustering.ts";
import type { RuleSystem } from "../battle/system.ts";
import type { Game } from "../play/game.ts";
import { less } from "./lines.ts";
import { sum } from "./state.ts";

/** So many soldiers of one kind, who took the field in one unit. */
export interface Contingent {
  /** The id of that unit. */
  readonly root: number;
  /** The name of their line of troops. */
  readonly kind: string;
  readonly count: number;
  /** The share of them who were alive when their unit was formed. Some rules keep the fallen on a new unit's rolls. */
  readonly living: number;
}

/** `count` is those who are left, `of` so many. */
export type Remnant = Contingent & { readonly of: number };

/** A unit's soldiers by kind: all on its rolls, or those who are left. One that has only figures is of one kind. */
function kindsOf(unit: Force, counts: readonly number[], all: number): Map<string, number> {
  const kinds = new Map<string, number>();
  for (const [line, { name }] of unit.plan.troops.entries())
    kinds.set(name, (kinds.get(name) ?? 0) + (counts[line] ?? 0));
  return kinds.size === 0 ? kinds.set("", all) : kinds;
}

function rollsOf(unit: Force): Map<string, number> {
  const counts = unit.plan.troops.map(({ count }) => count);
  return kindsOf(unit, counts, unit.figures.count);
}

export class Lineage {
  private readonly system: RuleSystem;
  /** For each unit that was formed out of others, whom it was formed of. */
  private readonly formed = new Map<number, Contingent[]>();
  /** The side that each unit was first on. */
  private readonly sides = new Map<number, number>();
  /** The battle as each round began, the first being at 0. */
  readonly rounds: BattleState[] = [];

  constructor(game: Game) {
    this.system = game.battle.system;
    let before = game.first;
    for (const { id, side } of before.forces) this.sides.set(id, side);
    for (const { state } of game.history()) {
      while (this.rounds.length < state.round) this.rounds.push(before);
      const fresh = state.forces.slice(before.forces.length);
      for (const { id, side } of fresh) this.sides.set(id, side);
      if (fresh.length > 0) {
        const old = state.forces.filter(({ id, gone }) => gone === "reformed" && before.forces[id]?.gone !== gone);
        if (old.length > 0) this.reform(old, fresh);
      }
      before = state;
    }
  }

  /** Whether it took the field itself, and was not formed there out of others. */
  isRoot({ id }: Force): boolean {
    return !this.formed.has(id);
  }

  firstSide(root: number): number {
    return this.sides.get(root) ?? 0;
  }

  /** Those who took the field in a unit, or whom it was formed of. */
  mustered(unit: Force): Contingent[] {
    return (
      this.formed.get(unit.id) ?? [...rollsOf(unit)].map(([kind, count]) => ({ root: unit.id, kind, count, living: 1 }))
    );
  }

  /** Those who are left in it. Contingents of one kind share its losses. */
  survivors(unit: Force): Remnant[] {
    const mustered = this.mustered(unit);
    const left = kindsOf(unit, this.system.survivors(unit), this.system.headCount(unit));
    return [...left].flatMap(([kind, count]) => dealt(ofKind(mustered, kind), count));
  }

  private reform(old: readonly Force[], fresh: readonly Force[]): void {
    const survivors = old.flatMap((unit) => this.survivors(unit));
    const rolls = fresh.map(rollsOf);
    for (const { id } of fresh) this.formed.set(id, []);
    for (const kind of new Set(rolls.flatMap((kinds) => [...kinds.keys()]))) {
      const wanted = rolls.map((kinds) => kinds.get(kind) ?? 0);
      const remnants = ofKind(survivors, kind);
      const unfilled = sum(wanted) - sum(remnants.map(({ count }) => count));
      const fallen = apportion(
        remnants.map(({ of, count }) => of - count),
        Math.max(0, unfilled),
      );
      const pool = remnants.map(({ root, kind: name, count: alive }, at): Contingent => {
        const count = alive + (fallen[at] ?? 0);
        return { root, kind: name, count, living: alive / (count || 1) };
      });
      let left = pool.map(({ count }) => count);
      for (const [place, { id }] of fresh.entries()) {
        const taken = apportion(left, wanted[place] ?? 0);
        left = less(left, taken);
        this.formed
          .get(id)
          ?.push(...pool.map((one, at) => ({ ...one, count: taken[at] ?? 0 })).filter(({ count }) => count));
      }
    }
  }
}

/** All of them, if a unit knows its soldiers by a name that none of them has. */
function ofKind<T extends Contingent>(contingents: readonly T[], kind: string): readonly T[] {
  const like = contingents.filter((one) => one.kind === kind);
  return like.length > 0 ? like : contingents;
}

/** Shares survivors among contingents by the living that each brought, and gives none more than it has on the rolls. */
function dealt(among: readonly Contingent[], count: number): Remnant[] {
  const counts = among.map((one) => one.count);
  const fair = apportion(
    among.map((one) => one.count * one.living),
    count,
  );
  const shares = fair.map((share, place) => Math.min(share, counts[place] ?? 0));
  const room = less(counts, shares);
  const over = apportion(room, Math.min(sum(room), count - sum(shares)));
  return among.map((one, place) => ({ ...one, of: one.count, count: (shares[place] ?? 0) + (over[place] ?? 0) }));
}
